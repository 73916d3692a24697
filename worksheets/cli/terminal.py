"""Prints to any console: one that is not UTF-8, one that is closed, or none at all."""

import codecs
import errno
import io
import os
import re
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from worksheets.base.problems import refusal
from worksheets.base.signals import stop_gently
from worksheets.base.workers import progress
from worksheets.files.reasons import reason_for

_PLAIN = {"×": "x", "–": "-", "·": "*", "“": '"', "”": '"', "„": '"', "…": "...", "ß": "ss"}
_PLAIN |= {"\u202f": " ", "\xa0": " ", "’": "'"}
_PLAIN |= {"ä": "ae", "ö": "oe", "ü": "ue", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue"}
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_PATIENCE_SECONDS = 0.7

_bar = ExitStack()


class PipeClosed(Exception):
    """The reader has all it wants, as with `| head`."""


def prepare() -> None:
    stop_gently()
    codecs.register_error("plain", _plain)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="plain")


def _plain(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end]
    return "".join(_PLAIN.get(c) or ascii(c)[1:-1] for c in lacking), error.end


def show(text: str) -> None:
    _close_bar()
    try:
        print(_harmless(text), flush=True)
    except OSError as error:
        closed = silenced()
        # Windows reports a closed pipe as an invalid argument.
        if error.errno in (errno.EPIPE, errno.EINVAL):
            raise closed from None
        raise refusal("no-standard-output", reason=reason_for(error)) from None


def warn(text: str) -> None:
    _close_bar()
    with suppress(OSError):
        print(_harmless(text), file=sys.stderr, flush=True)


def _close_bar() -> None:
    # Its terminal may have been closed.
    with suppress(OSError):
        _bar.close()


def silenced() -> PipeClosed:
    """Python flushes standard output once more as it ends, which must not fail again."""
    with suppress(OSError, ValueError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return PipeClosed()


def _harmless(text: str) -> str:
    """A file's name could hold codes that a terminal obeys."""
    return _CONTROLS.sub(lambda match: ascii(match[0])[1:-1], text)


@contextmanager
def progress_bar() -> Iterator[None]:
    """On a terminal, a bar appears once a run has taken a while, even within one puzzle."""
    if sys.stderr is None or not sys.stderr.isatty():
        yield
        return
    from rich import progress as rich
    from rich.console import Console

    bar = rich.Progress(
        rich.SpinnerColumn("line"), rich.BarColumn(), rich.MofNCompleteColumn(),
        rich.TimeElapsedColumn(), console=Console(stderr=True), transient=True,
        redirect_stdout=False, redirect_stderr=False,
    )  # fmt: skip
    task, timer = bar.add_task("", total=None), threading.Timer(_PATIENCE_SECONDS, bar.start)
    token = progress.set(lambda done, total: bar.update(task, completed=done, total=total))
    for ending in (bar.live.stop, timer.join, timer.cancel):
        _bar.callback(ending)
    timer.start()
    try:
        yield
    finally:
        progress.reset(token)
        _close_bar()
