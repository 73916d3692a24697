"""Reads a user's file from the disk."""

import sys
from pathlib import Path

from worksheets.base.limits import MOST_INPUT_BYTES
from worksheets.base.phrases import phrase
from worksheets.base.problems import refusal
from worksheets.files.reasons import reason_for
from worksheets.files.source import InputFile, PathLike

# A pipe or a device does not tell its size, so read one byte too many.
_MOST_READ = MOST_INPUT_BYTES + 1
_LARGEST_OWN = 10**9


def at_home(path: Path) -> Path:
    """Recipes and Windows shells leave a leading ~ as it is."""
    return Path.home().joinpath(*path.parts[1:]) if path.parts[:1] == ("~",) else path


def read_file(name: PathLike) -> InputFile:
    """A dash stands for standard input."""
    if name == "-":
        return _standard_input()
    if name == "":
        raise refusal("empty-file-name")
    path = at_home(Path(name))
    try:
        # Windows reports a folder as a lack of permission.
        if path.is_dir():
            raise refusal("file-is-folder", file=str(path))
        with path.open("rb") as file:
            return InputFile(str(path), file.read(_MOST_READ))
    except (FileNotFoundError, NotADirectoryError):
        # Notepad adds this ending, and Windows hides it.
        code = "file-ends-in-txt" if Path(f"{path}.txt").is_file() else "file-missing"
        raise refusal(code, file=str(path)) from None
    except PermissionError:
        raise refusal("file-denied", file=str(path)) from None
    except (OSError, ValueError) as error:
        raise refusal("file-unreadable", file=str(path), reason=reason_for(error)) from None


def content_of(path: Path) -> bytes:
    """To see whose a file is. Empty if there is none, or it cannot be read."""
    try:
        return path.read_bytes() if path.is_file() and path.stat().st_size < _LARGEST_OWN else b""
    except (OSError, ValueError):
        return b""


def _standard_input() -> InputFile:
    try:
        return InputFile(phrase("standard-input"), sys.stdin.buffer.read(_MOST_READ))
    except (AttributeError, OSError, ValueError):
        raise refusal("no-standard-input") from None
