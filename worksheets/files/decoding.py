"""Turns the bytes of a user's file into text."""

import re
from itertools import islice
from typing import NamedTuple

from worksheets.base.accents import composed
from worksheets.base.phrases import AllOf, Name
from worksheets.base.problems import Problem, problem, quoted, refusal
from worksheets.files.kinds import refuse_other_kinds
from worksheets.files.rows import at_line

_UNICODE = (
    "ascii", "utf-8", "utf-8-sig",
    "utf-16", "utf-16-le", "utf-16-be",
    "utf-32", "utf-32-le", "utf-32-be",
)  # fmt: skip
_OLD_ENCODINGS = {
    "cp1252": "Windows-1252",
    "mac-roman": "Mac Roman",
    "cp850": "DOS 850",
    "cp1250": "Windows-1250",
    "cp1251": "Windows-1251",
    "cp1253": "Windows-1253",
    "cp1254": "Windows-1254",
    "cp1255": "Windows-1255",
    "cp1256": "Windows-1256",
    "cp932": "Shift JIS",
    "cp949": "Windows-949",
    "gb18030": "GB 18030",
    "big5hkscs": "Big5",
}
"""Python's name of each encoding, and the name that spreadsheet programs show."""

_LINE_ENDS = ("\r\r\n", "\r\n", "\r", "\x85", "\u2028", "\u2029")
# Padding, the end mark of DOS, and the byte-order marks of files that were joined.
_INVISIBLE = ("\0", "\x1a", "\ufeff")
_ACCENTED_WORD = re.compile(r"[A-Za-z]{0,20}[^\x00-\x7f][A-Za-z\x80-\U0010ffff]{0,20}")
_MOST_WORDS_SHOWN = 10
_SEARCHED_LETTERS = 10_000


class DecodedText(NamedTuple):
    text: str
    """The text with composed accents, and with "\\n" at the end of each line."""
    notices: tuple[Problem, ...]
    """For a file that is not Unicode, a notice that shows how its accented words were read."""


def decode(data: bytes, name: Name) -> DecodedText:
    """Return the text of a file, in whichever encoding it was saved."""
    # chardet takes a tenth of a second to load, and many runs read no user's file.
    import chardet

    refuse_other_kinds(data, name)
    encoding = chardet.detect(
        data,
        include_encodings=[*_UNICODE, *_OLD_ENCODINGS],
        max_bytes=len(data) + 1,
        compat_names=False,
    )["encoding"]
    if encoding is None:
        raise refusal("file-not-text", file=name)
    try:
        text = _tidied(data.decode(encoding))
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        shown = encoding.removesuffix("-sig").upper()
        raise refusal("bad-character", place=at_line(name, line), encoding=shown) from None
    if encoding in _UNICODE or text.isascii():
        return DecodedText(text, ())
    return DecodedText(text, (_encoding_notice(text, encoding, name),))


def _tidied(text: str) -> str:
    for character in _INVISIBLE:
        text = text.replace(character, "")
    for line_end in _LINE_ENDS:
        text = text.replace(line_end, "\n")
    return composed(text)


def _encoding_notice(text: str, encoding: str, name: Name) -> Problem:
    """Name the encoding and show some accented words, since a short file can mislead chardet."""
    lines = (line for line in text.splitlines() if not line.isascii())
    sample = " ".join(lines)[:_SEARCHED_LETTERS]
    words = dict.fromkeys(_ACCENTED_WORD.findall(sample))
    return problem(
        "read-in-old-encoding",
        file=name,
        encoding=_OLD_ENCODINGS.get(encoding, encoding),
        words=AllOf(map(quoted, islice(words, _MOST_WORDS_SHOWN))),
    )
