"""Turns the bytes of a user's file into text."""

import codecs

from worksheets.base.accents import composed
from worksheets.base.phrases import Name
from worksheets.base.problems import (
    refusal,
)
from worksheets.files.kinds import looks_binary, refuse_other_kinds
from worksheets.files.rows import at_line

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


def decode(data: bytes, name: Name, *, may_guess: bool = False) -> str:
    """
    The file's text in NFC, with "\\n" at the end of each line.

    An old code page that cannot be told from another is refused, unless the caller has no use
    for the letters and says `may_guess`.
    """
    refuse_other_kinds(data, name)
    encoding = _marked_encoding(data) or _wide_encoding(data)
    if not encoding and looks_binary(data[:_SAMPLE_BYTES]):
        raise refusal("file-not-text", file=name)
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
            raise refusal(
                "bad-character", place=at_line(name, line), encoding=encoding.upper()
            ) from None
    for character in _INVISIBLE:
        text = text.replace(character, "")
    for line_end in _LINE_ENDS:
        text = text.replace(line_end, "\n")
    return composed(text)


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
