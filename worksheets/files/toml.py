"""Reads TOML that was typed in Notepad or pasted from a word processor."""

import re
import tomllib
from typing import Any

from worksheets.base.phrases import Name
from worksheets.base.problems import WorksheetError, quoted, refusal
from worksheets.files.decoding import decode
from worksheets.files.rows import at_line
from worksheets.files.source import InputFile

_CURLY_QUOTES = "“”„‟‘’‚‛«»"
_HIGHEST_FORMAT = 10**18
_PLACE = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)$")


def read_toml(file: InputFile) -> tuple[dict[str, Any], str]:
    """The file's table, and its text for finding line numbers."""
    text = decode(file.data, file.name)
    try:
        return tomllib.loads(text), text
    except tomllib.TOMLDecodeError as error:
        lines = text.rstrip("\n").split("\n")
        place = _PLACE.search(str(error))
        number = min(int(place[1]), len(lines)) if place and place[1] else len(lines)
        complaint = _PLACE.sub("", str(error))
        raise _explained(lines[number - 1], complaint, at_line(file.name, number)) from None
    except (RecursionError, ValueError):
        raise refusal("toml-too-deep", place=file.name) from None


def _explained(line: str, complaint: str, place: Name) -> WorksheetError:
    key, equals, value = (part.strip() for part in line.partition("="))
    for mark in (value[:1], value[-1:], key[:1]):
        if mark and mark in _CURLY_QUOTES:
            return refusal("curly-quote", place=place, mark=mark)
    if "\N{NO-BREAK SPACE}" in line.partition('"')[0]:
        return refusal("no-break-space", place=place)
    if "\\" in value and value.startswith('"'):
        return refusal("backslash", place=place)
    if "overwrite" in complaint or "twice" in complaint:
        return refusal("key-twice", place=place, key=quoted(key))
    if equals and value and value[0] not in "\"'[{":
        return refusal("unquoted-value", place=place, value=quoted(value))
    return refusal("unreadable-line", place=place, line=quoted(line.strip()))


def check_format(number: object, newest: int, place: Name | None) -> None:
    """Refuse a stored format version that this release does not know."""
    if type(number) is not int or not 1 <= number <= _HIGHEST_FORMAT:
        raise refusal("not-a-format", place=place, value=quoted(number), newest=newest)
    if number > newest:
        raise refusal("format-too-new", place=place, number=number, newest=newest)
