"""Reads TOML that was typed in Notepad, or pasted from a chat or a word processor."""

import re
import tomllib
from typing import Any

from worksheets.base.phrases import Name
from worksheets.base.problems import WorksheetError, quoted, refusal
from worksheets.files.decoding import DecodedText, decode
from worksheets.files.rows import at_line
from worksheets.files.source import InputFile
from worksheets.files.toml_backslashes import TEXT_OR_COMMENT, check_backslashes

_CURLY_QUOTES = "“”„‟‘’‚‛«»"
_HIGHEST_FORMAT = 10**18
_LINE_IN_ERROR = re.compile(r"\(at line (\d+), column \d+\)$")
_PIECE = re.compile(
    TEXT_OR_COMMENT
    + r"""
      | (?P<fence> ^[^\S\n]{0,8} (?:`{3,9} | ~{3,9}) [^\n`]{0,60}$ )
      | (?P<space> [\xa0\u2000-\u200a\u202f\u205f\u3000] )
      | (?P<invisible> [\xad\u200b-\u200f\u2060] )
    """,
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
"""Finds what pasting adds. Texts and comments match first, so that nothing in them is changed."""
_LINE_OF_TOML = re.compile(r"^[^\S\n]*(?:\[\[|\[[\w.]+\]$|[\w.-]+[^\S\n]*=)", re.MULTILINE)


def read_toml(file: InputFile) -> tuple[dict[str, Any], DecodedText]:
    """Return the file's table, and its text with the notices on how that was read."""
    text, notices = (file.data.decode(), ()) if file.is_shipped else decode(file.data, file.name)
    text = _without_code_fences(text)
    text = _PIECE.sub(_with_plain_spaces, text)
    try:
        table = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise _syntax_refusal(str(error), text, file.name) from None
    except (RecursionError, ValueError):
        raise refusal("toml-too-deep", place=file.name) from None
    return table, DecodedText(text, (*notices, *check_backslashes(text, file.name)))


def _without_code_fences(text: str) -> str:
    """Blank out Markdown's ``` lines and the sentences around them. Lines keep their numbers."""
    blocks = []
    start = 0
    for piece in _PIECE.finditer(text):
        if piece["fence"]:
            blocks.append(text[start : piece.start()])
            start = piece.end()
    blocks.append(text[start:])
    # With two fences or more, every other block lies outside them.
    if len(blocks) > 2:
        for index in range(0, len(blocks), 2):
            if not _LINE_OF_TOML.search(blocks[index]):
                blocks[index] = "\n" * blocks[index].count("\n")
    return "".join(blocks)


def _with_plain_spaces(piece: re.Match[str]) -> str:
    """Return a plain space for an unusual one, and nothing for an invisible character."""
    if piece["space"]:
        return " "
    if piece["invisible"]:
        return ""
    return piece[0]


def _syntax_refusal(complaint: str, text: str, file: Name) -> WorksheetError:
    """Turn tomllib's English complaint into a refusal that names the line and the likely slip."""
    lines = text.rstrip("\n").split("\n")
    # A complaint that names no line is about the end of the file.
    named_line = _LINE_IN_ERROR.search(complaint)
    number = min(int(named_line[1]), len(lines)) if named_line else len(lines)
    line = lines[number - 1]
    place = at_line(file, number)
    key, _, value = (part.strip() for part in line.partition("="))
    for mark in (value[:1], value[-1:], key[:1]):
        if mark and mark in _CURLY_QUOTES:
            return refusal("curly-quote", place=place, mark=mark)
    if "\\" in line and (value.startswith('"') or re.search("(?i)escaped|hex value", complaint)):
        return refusal("backslash", place=place)
    if "overwrite" in complaint or "twice" in complaint:
        return refusal("key-twice", place=place, key=quoted(key))
    if value and value[0] not in "\"'[{":
        return refusal("unquoted-value", place=place, value=quoted(value))
    return refusal("unreadable-line", place=place, line=quoted(line.strip()))


def check_format(number: object, newest: int, place: Name | None) -> None:
    """Refuse a stored format version that this release does not know."""
    if type(number) is not int or not 1 <= number <= _HIGHEST_FORMAT:
        raise refusal("not-a-format", place=place, value=quoted(number), newest=newest)
    if number > newest:
        raise refusal("format-too-new", place=place, number=number, newest=newest)
