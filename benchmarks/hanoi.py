"""Times the Towers of Hanoi, and prints a Markdown table. Run it as `python benchmarks/hanoi.py`.

Each command is a process of its own, so its time includes starting Python.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial

from worksheets import solve_hanoi

RUNS = 3
COMMANDS = [
    "solve --disks 16",
    "solve --disks 16 --json",
    "solve --disks 10 --variant adjacent --json",
    "solve --disks 64 --pegs 4 --json",
    "solve --disks 64 --count-only",
    f"solve --start {'ABC' * 21}A --goal {'CB' * 32} --count-only",
    "solve --start AAAAAAAB --goal DDDDDDDD --pegs 4",
    "solve --disks 8 --pegs 4 --variant adjacent",
    "draw --disks 64 --moves 12345678901234567890",
    "draw --disks 6",
    "draw --disks 7 --graph",
    "sheet --count 4 --copies 30 --jobs 1",
]
REFUSED = ["solve --disks 64", "solve --start ABCABCABC --pegs 4", "draw --disks 64 --steps"]


def textbook(disks: int, source: str, target: str, spare: str) -> Iterator[tuple[int, str, str]]:
    if disks:
        yield from textbook(disks - 1, source, spare, target)
        yield disks, source, target
        yield from textbook(disks - 1, spare, target, source)


def least_time(work: Callable[[], object]) -> float:
    """CPU seconds, with those of any child process where the system tells them."""

    def clock() -> float:
        times = os.times()
        return time.process_time() + times.children_user + times.children_system

    timings = []
    for _ in range(RUNS):
        began = clock()
        work()
        timings.append(clock() - began)
    return min(timings)


def run(words: str, folder: str) -> None:
    command = [sys.executable, "-m", "worksheets", "hanoi", *words.split()]
    env = os.environ | {"WORKSHEETS_DATA": str(folder)}
    status = subprocess.run(
        command, cwd=folder, env=env, capture_output=True, check=False
    ).returncode
    if status != (2 if words in REFUSED else 0):
        raise SystemExit(f"`hanoi {words}` ended with status {status}.")


def main() -> None:
    if solve_hanoi(16).moves != list(textbook(16, "A", "C", "B")):
        raise SystemExit("The moves of 16 disks are wrong.")
    print("| What | CPU seconds |\n|---|--:|")
    print(f"| `solve_hanoi(16)` | {least_time(lambda: solve_hanoi(16)):.3f} |")
    plain = least_time(lambda: list(textbook(16, "A", "C", "B")))
    print(f"| The textbook recursion, 16 disks | {plain:.3f} |")
    with tempfile.TemporaryDirectory() as folder:
        for words in (*COMMANDS, *REFUSED):
            shown = " ".join(w if len(w) <= 20 else f"{w[:6]}…" for w in words.split())
            remark = " (refused)" if words in REFUSED else ""
            print(f"| `hanoi {shown}`{remark} | {least_time(partial(run, words, folder)):.2f} |")


if __name__ == "__main__":
    main()
