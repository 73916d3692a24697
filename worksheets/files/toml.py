"""Reads TOML that was typed in Notepad or pasted from a word processor."""

import re
import tomllib
from pathlib import Path
from typing import Any

from worksheets.base.errors import WorksheetError, quoted
from worksheets.files.reading import decode, read_bytes

_CURLY_QUOTES = "“”„‟‘’‚‛«»"
_PLACE = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)$")


def read_toml(path: Path) -> tuple[dict[str, Any], str]:
    """The file's table, and its text for finding line numbers."""
    text = decode(read_bytes(path), str(path))
    try:
        return tomllib.loads(text), text
    except tomllib.TOMLDecodeError as error:
        lines = text.rstrip("\n").split("\n")
        place = _PLACE.search(str(error))
        number = min(int(place[1]), len(lines)) if place and place[1] else len(lines)
        advice = _advice(lines[number - 1], _PLACE.sub("", str(error)))
        raise WorksheetError(f"{path}, line {number}: {advice}") from None
    except (RecursionError, ValueError):
        raise WorksheetError(f"{path}: a value is too long or too deeply nested.") from None


def _advice(line: str, complaint: str) -> str:
    key, equals, value = (part.strip() for part in line.partition("="))
    if curly := [
        mark for mark in (value[:1], value[-1:], key[:1]) if mark and mark in _CURLY_QUOTES
    ]:
        return f'{curly[0]} is a curly quote. Put text between straight quotes, like "this".'
    if "\N{NO-BREAK SPACE}" in line.partition('"')[0]:
        return "This line has a no-break space, as pasted text often does. Type its spaces again."
    if "\\" in value and value.startswith('"'):
        return "A backslash has a special meaning here. Write paths with / instead."
    if "overwrite" in complaint or "twice" in complaint:
        return f"{quoted(key)} is given twice. Remove one; each task starts with [[task]]."
    if equals and value and value[0] not in "\"'[{":
        return (
            f"{quoted(value)} cannot be read. Put text between straight quotes, like "
            '"this"; whole numbers, true and false stand without them.'
        )
    return f'{quoted(line.strip())} cannot be read ({complaint}). Write it like: key = "value"'


def check_format(number: object, newest: int, where: str) -> None:
    """Refuse a stored format version that this release does not know."""
    if type(number) is not int or number < 1:
        raise WorksheetError(
            f"{where}: {quoted(number)} is not a format. Use format = {newest}, without quotes."
        )
    if number > newest:
        raise WorksheetError(
            f"{where} has format {number}, but this version reads formats up to {newest}. "
            "Install a newer version of worksheets."
        )
