"""However a run ends while it writes, the earlier files are whole, or come back with the next."""

import errno
import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from worksheets.files.locks import Lock
from worksheets.files.writing import target, write_set

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals or locks")

TAILS = (".pdf", "-key.pdf", "-figures/1.svg")
MOVES = 2 * len(TAILS)
WRITER = f"""
import os, signal, sys
from worksheets.base import signals
from worksheets.files.writing import target, write_set
moves = 0
def counted(move):
    def call(*paths):
        global moves
        move(*paths)
        moves += 1
        exec(sys.argv[2], globals())
    return call
os.replace, os.rename = counted(os.replace), counted(os.rename)
exec(sys.argv[1])
where = target("class/a.pdf", "", [".pdf"])
try:
    write_set(where, [(t, b"new") for t in {TAILS}], earlier=lambda: [*map(where.beside, {TAILS})])
except KeyboardInterrupt:
    sys.exit(130)
"""
OLD = {f"a{tail}": f"old{tail}" for tail in TAILS}
NEW = dict.fromkeys(OLD, "new")


@pytest.fixture(autouse=True)
def earlier_files(neutral_place):
    Path("class/a-figures").mkdir(parents=True)
    for name, content in OLD.items():
        Path("class", name).write_text(content)


def writer(after_each_move, setup="", **options):
    return subprocess.Popen([sys.executable, "-c", WRITER, setup, after_each_move], **options)


def killed_after(moves):
    assert writer(f"if moves == {moves}: os._exit(9)").wait() == 9


def next_run(folder="class"):
    written = write_set(target(f"{folder}/next.pdf", "", [".pdf"]), [(".pdf", b"")])
    written.files[0].unlink()
    return [notice.code for notice in written.notices]


def contents(folder="class"):
    assert not list(Path(folder).glob(".*"))
    files = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_text() for path in files}


@pytest.mark.parametrize("moves", range(1, MOVES))
def test_the_next_run_takes_back_what_a_killed_one_began(moves):
    killed_after(moves)
    assert next_run() == ["files-restored"] and contents() == OLD


def test_a_set_that_has_arrived_stays():
    killed_after(MOVES)
    assert next_run() == [] and contents() == NEW


def test_a_recovery_that_is_killed_too_in_a_folder_that_is_then_moved():
    killed_after(MOVES - 1)
    killed_after(3)
    shutil.move("class", "stick")
    assert next_run("stick") == ["files-restored"] and contents("stick") == OLD


def test_what_was_put_there_meanwhile_is_kept_apart_from_the_earlier_files():
    killed_after(MOVES - 1)
    Path("class/a-key.pdf").write_text("mine")
    assert next_run() == ["files-rescued"]
    assert contents() == {"a-key.pdf": "mine"} | {f"recovered/{n}": OLD[n] for n in OLD}


@pytest.mark.parametrize("journal", [None, "[[", "[1, 2, 3, 4]", [[], [], ["../out.pdf"], []]])
def test_files_without_a_sound_journal_are_brought_to_light(journal):
    hidden = Path("class/.worksheets-0123456789ab")
    hidden.mkdir()
    for name in (hidden / "0", hidden / "earlier-0-b-key.pdf", Path("class/.worksheets-lock")):
        name.write_text("left")
    if journal:
        (hidden / "journal.json").write_text(
            journal if type(journal) is str else json.dumps(journal)
        )
    assert next_run() == ["files-rescued"] and contents() == OLD | {"recovered/b-key.pdf": "left"}


def test_a_lock_has_one_holder_and_leaves_no_file():
    first, second = Lock(Path("class/.lock")), Lock(Path("class/.lock"))
    assert first.take() and not second.take()
    first.release()
    assert second.take() and not first.take()
    second.release()
    assert contents() == OLD


def test_a_run_that_is_still_at_work_is_left_alone():
    def slowly():
        yield ".pdf", b"slow"
        assert next_run() == []
        yield "-key.pdf", b"slow"

    write_set(target("class/b.pdf", "", [".pdf"]), slowly())
    assert contents() == OLD | {"b.pdf": "slow", "b-key.pdf": "slow"}


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"])
@pytest.mark.parametrize("setup", ["", "signals.stop_gently()"])
def test_signals_that_keep_coming_change_nothing(name, setup):
    if not hasattr(signal, name):
        pytest.skip("not on this system")
    status = writer(f"if moves > 1: signal.raise_signal(signal.{name})", setup).wait()
    assert contents() == OLD and status != 0
    assert (status == 130) == (bool(setup) or name == "SIGINT")


@posix
def test_under_nohup_the_run_goes_on():
    setup = "signal.signal(signal.SIGHUP, signal.SIG_IGN); signals.stop_gently()"
    assert writer("signal.raise_signal(signal.SIGHUP)", setup).wait() == 0 and contents() == NEW


@pytest.mark.skipif(sys.platform != "win32", reason="other systems send SIGHUP")
def test_a_window_that_is_closed():
    close = "threading.Thread(target=signals._callbacks[0], args=[2], daemon=True).start()"
    setup = "import threading, time; signals.stop_gently()"
    assert writer(f"if moves == 2: {close}; time.sleep(1)", setup).wait() == 130
    assert contents() == OLD


@pytest.mark.skipif(sys.platform != "win32", reason="other systems replace an open file")
def test_a_key_that_is_really_open():
    with Path("class/a-key.pdf").open():
        error = writer("", stderr=subprocess.PIPE).communicate()[1]
    assert b"a-key.pdf: it is open in another program" in error and contents() == OLD


@posix
def test_a_drive_without_locks(monkeypatch):
    def refuse(_):
        raise OSError(errno.ENOLCK, os.strerror(errno.ENOLCK))

    monkeypatch.setattr("worksheets.files.locks._lock", refuse)
    test_a_run_that_is_still_at_work_is_left_alone()
