"""A short, seeded run of the fuzzer in benchmarks/fuzz/, which also has to notice faults."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
FUZZER = ROOT / "benchmarks" / "fuzz"

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's timers and limits")


def python(*arguments):
    env = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (ROOT, FUZZER)))}
    return subprocess.run([sys.executable, *arguments], env=env, capture_output=True, text=True)


@pytest.mark.slow
def test_damaged_files_are_read_or_refused():
    targets = ["recipe", "theme", "figures", "squares", "records"]
    run = python(FUZZER, "--cases=20", *(f"--target={name}" for name in targets))
    assert run.returncode == 0, run.stderr
    rows = re.findall(r"\| (\w+) \| 20 \| (\d+) \| (\d+) \|", run.stdout)
    assert [name for name, _, _ in rows] == targets
    assert all(int(read) and int(refused) for _, read, refused in rows), run.stdout


def test_a_traceback_a_hang_and_too_much_memory_are_faults():
    script = """
from guard import cap_memory, judge

def spins(data):
    while True:
        try:
            data += b""
        except Exception:
            pass

cap_memory(500)
for read in (len, lambda data: data[1], spins, lambda data: bytearray(600 << 20)):
    verdict = judge(read, b"", patience=0.2)
    print(verdict.outcome, *verdict.cause.split()[:1])
"""
    found = python("-c", script).stdout.splitlines()
    assert found == ["read", "fault IndexError", "fault Hang", "fault MemoryError"]
