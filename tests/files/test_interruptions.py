"""However a run ends while it writes, every file is whole. Only a hard kill may split a set."""

import os
import signal
import stat
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

import pytest

from worksheets import WorksheetError
from worksheets.files.targets import choose_target
from worksheets.files.writing import write_set

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals or links")

TAILS = (".pdf", "-key.pdf", "-figures/1.svg")
WRITER = f"""
import os, signal, sys
from worksheets.base import signals
from worksheets.files.targets import choose_target
from worksheets.files.writing import write_set
moves, replace = 0, os.replace
def counted(*paths):
    global moves
    replace(*paths)
    moves += 1
    exec(sys.argv[2], globals())
os.replace = counted
exec(sys.argv[1])
target = choose_target("class/a.pdf", "", [".pdf"])
old_files = [target.beside(tail) for tail in {TAILS}]
try:
    write_set(target, [(tail, b"new") for tail in {TAILS}], find_old_files=lambda: old_files)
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


@pytest.fixture
def own_lock(monkeypatch, tmp_path_factory):
    """Keeps a test that holds the lock from holding up the tests in other processes."""
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path_factory.mktemp("locks")))


def writer(after_each_move, setup="", **options):
    return subprocess.Popen([sys.executable, "-c", WRITER, setup, after_each_move], **options)


def write(output, tails=(".pdf",), old_files=()):
    target = choose_target(output, "b", [".pdf"])
    contents = [(tail, b"new") for tail in tails]
    return write_set(target, contents, find_old_files=lambda: [*map(Path, old_files)])


def contents():
    assert not list(Path("class").glob(".*"))
    files = (path for path in Path("class").rglob("*") if path.is_file())
    return {path.relative_to("class").as_posix(): path.read_text() for path in files}


def refusal_code(function, *arguments):
    with pytest.raises(WorksheetError) as error:
        function(*arguments)
    [problem] = error.value.problems
    return problem.code


@pytest.mark.parametrize("moves", [1, 2, 3])
def test_a_hard_kill_leaves_every_file_whole_and_the_sheet_to_the_last(moves):
    assert writer(f"if moves == {moves}: os._exit(9)").wait() == 9
    replaced = list(OLD)[-moves:]
    left = {name: Path("class", name).read_text() for name in OLD}
    assert left == OLD | dict.fromkeys(replaced, "new")
    assert writer("").wait() == 0, "The killed run holds no lock."


def test_a_failed_run_brings_back_removed_files_and_takes_away_new_ones(monkeypatch):
    replace = os.replace

    def fail_at_the_sheet(source, destination):
        if Path(destination).name == "a.pdf":
            raise PermissionError
        replace(source, destination)

    monkeypatch.setattr(os, "replace", fail_at_the_sheet)
    os.utime("class/a-key.pdf", (10**9, 10**9))
    tails = (".pdf", "-more/1.svg")
    assert refusal_code(write, "class/a.pdf", tails, ["class/a-key.pdf"]) == "file-in-use"
    assert contents() == OLD and not Path("class/a-more").exists()
    assert Path("class/a-key.pdf").stat().st_mtime == 10**9


def test_a_failed_run_leaves_no_new_folder():
    def failing():
        yield ".pdf", b"new"
        raise MemoryError

    with pytest.raises(MemoryError):
        write_set(choose_target("new/deeper/a.pdf", "", [".pdf"]), failing())
    assert not Path("new").exists()


def test_a_protected_file_is_refused(monkeypatch):
    sheet = Path("class/a.pdf")
    sheet.chmod(stat.S_IREAD)
    if os.access(sheet, os.W_OK):  # The superuser may write any file.
        monkeypatch.setattr(os, "access", lambda path, _: path != sheet)
    assert refusal_code(write, sheet) == "file-in-use" and contents() == OLD


def test_a_drive_that_has_no_permissions_to_set(monkeypatch):
    def refuse(*_, **__):
        raise PermissionError

    monkeypatch.setattr(os, "chmod", refuse)
    write("class/a.pdf")
    assert contents() == OLD | {"a.pdf": "new"}


@posix
def test_a_link_is_replaced_and_what_it_leads_to_is_spared():
    Path("class/b.pdf").symlink_to("a.pdf")
    write("class/b.pdf")
    assert contents() == OLD | {"b.pdf": "new"}


def test_a_run_that_is_still_painting_holds_up_no_other():
    def slowly():
        yield ".pdf", b"slow"
        write("class/")
        yield "-key.pdf", b"slow"

    write_set(choose_target("class/", "b", [".pdf"]), slowly())
    assert contents() == OLD | {"b.pdf": "new", "b-2.pdf": "slow", "b-2-key.pdf": "slow"}


def while_another_run_has_the_lock(action):
    has_lock, may_end = threading.Event(), threading.Event()

    def linger():
        has_lock.set()
        may_end.wait(60)
        return []

    target = choose_target("class/other.pdf", "", [".pdf"])
    other = threading.Thread(
        target=lambda: write_set(target, [(".pdf", b"other")], find_old_files=linger)
    )
    other.start()
    assert has_lock.wait(60)
    try:
        action()
    finally:
        may_end.set()
        other.join()
    assert contents() == OLD | {"other.pdf": "other"}


def test_a_run_gives_up_if_another_does_not_finish_writing(own_lock, monkeypatch):
    def give_up():
        monkeypatch.setattr("worksheets.files.writing._LOCK_SECONDS", 0.1)
        assert refusal_code(write, "class/a.pdf") == "folder-locked"

    while_another_run_has_the_lock(give_up)


def test_ctrl_c_ends_the_wait_for_another_run(own_lock):
    def contents_then_ctrl_c():
        yield ".pdf", b"new"
        signal.raise_signal(signal.SIGINT)

    def interrupt():
        start = time.monotonic()
        with pytest.raises(KeyboardInterrupt):
            write_set(choose_target("class/a.pdf", "", [".pdf"]), contents_then_ctrl_c())
        assert time.monotonic() - start < 20

    while_another_run_has_the_lock(interrupt)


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
