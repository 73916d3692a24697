"""Prints to any console: one that is not UTF-8, one that is closed, or none at all."""

import codecs
import errno
import io
import os
import re
import shutil
import sys
import textwrap
import threading
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress

from worksheets.base.problems import refusal
from worksheets.base.signals import stop_gently
from worksheets.base.workers import progress
from worksheets.files.reasons import reason_for

_IN_ASCII = {
    "×": "x", "–": "-", "·": "*", "…": "...", "\u202f": " ", "\xa0": " ",
    "“": '"', "”": '"', "„": '"', "’": "'",
    "ä": "ae", "ö": "oe", "ü": "ue", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue", "ß": "ss",
}  # fmt: skip
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_PATIENCE_SECONDS = 0.7
_NARROWEST_LINE, _WIDEST_LINE = 60, 100
_WIDEST_NAME = 26

_bar_closers = ExitStack()
"""The steps that take the progress bar off the screen, before anything is printed."""


class PipeClosed(Exception):
    """The reader has all it wants, as with `| head`."""


def prepare() -> None:
    """Make signals end the program gently, and let it print what the console's encoding lacks."""
    stop_gently()
    codecs.register_error("plain", _replace_unprintable)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="plain")


def _replace_unprintable(error: UnicodeError) -> tuple[str, int]:
    """Return ASCII for the characters that an encoding lacks, and the place to go on from."""
    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end]
    return "".join(_IN_ASCII.get(sign) or _escaped(sign) for sign in lacking), error.end


def show(text: str) -> None:
    """Print to standard output. Raise `PipeClosed` or a refusal if that fails."""
    _close_bar()
    try:
        print(_without_controls(text), flush=True)
    except OSError as error:
        _discard_further_output()
        # Windows reports a closed pipe as an invalid argument.
        if error.errno in (errno.EPIPE, errno.EINVAL):
            raise PipeClosed from None
        raise refusal("no-standard-output", reason=reason_for(error)) from None


def warn(text: str) -> None:
    """Print to standard error, if that is possible."""
    _close_bar()
    with suppress(OSError):
        print(_without_controls(text), file=sys.stderr, flush=True)


def columns(rows: Iterable[tuple[str, str]], indent: str = "") -> str:
    """Return pairs of a name and a text as two columns, wrapped to the terminal's width."""
    rows = list(rows)
    name_width = min(max(len(name) for name, _ in rows), _WIDEST_NAME)
    terminal_width = shutil.get_terminal_size((_WIDEST_LINE, 0)).columns
    line_width = min(max(terminal_width - 1, _NARROWEST_LINE), _WIDEST_LINE)
    return "\n".join(
        textwrap.fill(
            text,
            line_width,
            initial_indent=f"{indent}{name:{name_width}}  ",
            subsequent_indent=f"{indent}{'':{name_width}}  ",
            break_on_hyphens=False,
        )
        for name, text in rows
    )


def _discard_further_output() -> None:
    """Send standard output nowhere, so that Python's last flush of it cannot fail again."""
    with suppress(OSError, ValueError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _without_controls(text: str) -> str:
    """Escape the characters that a terminal would obey. A file's name may hold some."""
    return _CONTROLS.sub(lambda match: _escaped(match[0]), text)


def _escaped(character: str) -> str:
    r"""Return the character as Python would write it, such as `\x1b`."""
    return ascii(character)[1:-1]


@contextmanager
def progress_bar() -> Iterator[None]:
    """Show a bar once the block has taken a while, if standard error is a terminal."""
    if sys.stderr is None or not sys.stderr.isatty():
        yield
        return
    from rich import progress as rich
    from rich.console import Console

    bar = rich.Progress(
        rich.SpinnerColumn("line"),
        rich.BarColumn(),
        rich.MofNCompleteColumn(),
        rich.TimeElapsedColumn(),
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
    )
    task = bar.add_task("", total=None)
    token = progress.set(lambda done, total: bar.update(task, completed=done, total=total))
    # A timer starts the bar, so that it appears even while one puzzle takes long.
    timer = threading.Timer(_PATIENCE_SECONDS, bar.start)
    # These steps run from the last to the first.
    _bar_closers.callback(bar.live.stop)
    _bar_closers.callback(timer.join)
    _bar_closers.callback(timer.cancel)
    timer.start()
    try:
        yield
    finally:
        progress.reset(token)
        _close_bar()


def _close_bar() -> None:
    # The bar's terminal may have been closed.
    with suppress(OSError):
        _bar_closers.close()
