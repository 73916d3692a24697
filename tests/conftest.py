import gc
import json
import os
import signal
import subprocess
import sys
from dataclasses import dataclass
from random import Random

import pytest
from hypothesis import settings

from worksheets.cli.main import run

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")
# As in the program itself: searching for cycles would take much of the time.
gc.set_threshold(200_000)
# Otherwise every process that a test starts compiles the package again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# Started in the background or under nohup, they would inherit deafness to the signals under test.
for name, usual in (("SIGINT", signal.default_int_handler), ("SIGHUP", signal.SIG_DFL)):
    if hasattr(signal, name) and signal.getsignal(signal.Signals[name]) == signal.SIG_IGN:
        signal.signal(signal.Signals[name], usual)


@pytest.fixture(autouse=True, scope="session")
def no_real_data_folder(tmp_path_factory):
    """This covers the fixtures that several tests share, which run before `neutral_place`."""
    os.environ["WORKSHEETS_DATA"] = str(tmp_path_factory.mktemp("data"))


@pytest.fixture(autouse=True)
def neutral_place(tmp_path, tmp_path_factory, monkeypatch):
    """Every test runs in an empty folder, without the machine's locale, fonts, data or chance."""
    monkeypatch.setenv("WORKSHEETS_DATA", str(tmp_path_factory.mktemp("data")))
    fresh_seeds = Random(0)
    monkeypatch.setattr("worksheets.base.seeds.SystemRandom", lambda: fresh_seeds)
    monkeypatch.setattr("worksheets.api.system_fonts.folders", lambda: [tmp_path / "installed"])
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setenv("WORKSHEETS_DEBUG", "1")


@dataclass
class Outcome:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def cli(capsys):
    """Runs a command in this process. The first argument is split at spaces, the others not."""

    def call(words, *more):
        capsys.readouterr()
        status = run([*words.split(), *map(str, more)])
        return Outcome(status, *capsys.readouterr())

    return call


@pytest.fixture
def process():
    """Starts a command as a process of its own, after running `setup` in it."""
    started = []

    def start(words, setup="", env=None, **options):
        code = f"{setup}\nfrom worksheets.cli.main import main\nmain()"
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
        command = [sys.executable, "-c", code, *words.split()]
        started.append(subprocess.Popen(command, env=os.environ | (env or {}), **pipes))
        return started[-1]

    yield start
    for one in started:
        one.kill()
