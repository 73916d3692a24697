"""Reads a user's file, and turns its bytes into text."""

import codecs
import sys
import unicodedata
from pathlib import Path
from typing import BinaryIO

from worksheets.base.errors import WorksheetError
from worksheets.base.limits import MOST_INPUT_BYTES
from worksheets.files.kinds import looks_binary, refuse_other_kinds

# UTF-32 comes first, since its little-endian mark begins with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_LINE_ENDS = ("\r\r\n", "\r\n", "\r", "\x85", "\u2028", "\u2029")
# Padding, the end mark of DOS, and the byte-order marks of files that were joined.
_INVISIBLE = ("\0", "\x1a", "\ufeff")
_SAMPLE_BYTES = 4096


def at_home(path: Path) -> Path:
    """Recipes and Windows shells leave a leading ~ as it is."""
    return Path.home().joinpath(*path.parts[1:]) if path.parts[:1] == ("~",) else path


def read_bytes(path: Path) -> bytes:
    path = at_home(path)
    try:
        # Windows reports a folder as a lack of permission.
        if path.is_dir():
            raise WorksheetError(f"{path} is a folder. Name a file in it.")
        with path.open("rb") as file:
            return _read_within_limit(file, str(path))
    except (FileNotFoundError, NotADirectoryError):
        # Notepad adds this ending, and Windows hides it.
        if Path(f"{path}.txt").is_file():
            raise WorksheetError(f"{path} does not exist. Did you mean {path}.txt?") from None
        raise WorksheetError(
            f"{path} does not exist. Check the folder and the name, with its ending."
        ) from None
    except PermissionError:
        raise WorksheetError(
            f"{path} cannot be read: permission was denied. Close it in other programs, or copy "
            "it to a folder of your own."
        ) from None
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or "its name is not valid"
        raise WorksheetError(f"{path} cannot be read: {reason}.") from None


def read_stdin() -> bytes:
    try:
        return _read_within_limit(sys.stdin.buffer, "The standard input")
    except (AttributeError, OSError, ValueError):
        raise WorksheetError("The standard input cannot be read. Name a file instead.") from None


def _read_within_limit(file: BinaryIO, name: str) -> bytes:
    # A pipe or a device does not tell its size, so read one byte too many.
    data = file.read(MOST_INPUT_BYTES + 1)
    if len(data) > MOST_INPUT_BYTES:
        raise WorksheetError(
            f"{name} is larger than the limit of {MOST_INPUT_BYTES // 10**6} MB. "
            "Split it into smaller files."
        )
    return data


def decode(data: bytes, name: str, *, may_guess: bool = False) -> str:
    """
    The file's text in NFC, with "\\n" at the end of each line.

    An old code page that cannot be told from another is refused, unless the caller has no use
    for the letters and says `may_guess`.
    """
    refuse_other_kinds(data, name)
    encoding = _marked_encoding(data) or _wide_encoding(data)
    if not encoding and looks_binary(data[:_SAMPLE_BYTES]):
        raise WorksheetError(f"{name} is not a text file. Save it as plain text in UTF-8.")
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        if not encoding:
            from worksheets.files.code_pages import decode_code_page

            text = decode_code_page(data, name, may_guess=may_guess)
        elif may_guess:
            text = data.decode(encoding, "replace")
        else:
            line = data[: error.start].decode(encoding, "replace").count("\n") + 1
            raise WorksheetError(
                f"{name}, line {line}: a character is not valid {encoding.upper()}. "
                "Check that line, and save the file again as UTF-8."
            ) from None
    for character in _INVISIBLE:
        text = text.replace(character, "")
    for line_end in _LINE_ENDS:
        text = text.replace(line_end, "\n")
    return unicodedata.normalize("NFC", text)


def _marked_encoding(data: bytes) -> str | None:
    return next((encoding for mark, encoding in _MARKS if data.startswith(mark)), None)


def _wide_encoding(data: bytes) -> str | None:
    """Without a mark, UTF-16 and UTF-32 show in the zero bytes of spaces, digits and line ends."""
    sample = data[:_SAMPLE_BYTES]
    if 0 not in sample:
        return None
    shares = {}
    for encoding in ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be"):
        try:
            text = codecs.getincrementaldecoder(encoding)().decode(sample, final=sample == data)
        except UnicodeDecodeError:
            continue
        plain = text.encode("ascii", "ignore")
        keeps_lines = b"\n" in plain or b"\n" not in sample or 2 * len(plain) > len(text)
        if 12 * len(plain) > len(text) and keeps_lines and not looks_binary(plain):
            shares[encoding] = len(plain) / len(text)
    return max(shares, key=shares.__getitem__, default=None)
