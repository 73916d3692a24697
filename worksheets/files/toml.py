"""Reads TOML that was typed in Notepad or pasted from a word processor."""

import re
import tomllib
from collections.abc import Iterator
from itertools import islice
from typing import Any

from worksheets.base.phrases import Name
from worksheets.base.problems import Problem, WorksheetError, problem, quoted, refusal
from worksheets.files.backslashes import Doubt, doubts
from worksheets.files.decoding import decode
from worksheets.files.rows import at_line
from worksheets.files.source import InputFile

_CURLY_QUOTES = "“”„‟‘’‚‛«»"
_HIGHEST_FORMAT = 10**18
_PLACE = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)$")
_PIECE = re.compile(
    # A text that is never closed runs to the end, so that nothing is searched twice.
    r"""(?P<escaping>"{3}(?:[^"\\]+|\\.|"(?!""))*"{0,5}|"(?:[^"\\\n]+|\\[^\n])*"?)"""
    r"""|'{3}(?:[^']+|'(?!''))*'{0,5}|'[^'\n]*'?|\#[^\n]*"""
    r"|(?P<fence>^[^\S\n]{0,8}(?:`{3,9}|~{3,9})[^\n`]{0,60}$)"
    r"|(?P<space>[\xa0\u2000-\u200a\u202f\u205f\u3000])"
    r"|(?P<invisible>[\xad\u200b-\u200f\u2060])",
    re.DOTALL | re.MULTILINE,
)
_VALUE = re.compile(r"^[^\S\n]*(?:\[\[|\[[\w.]+\]$|[\w.-]+[^\S\n]*=)", re.MULTILINE)
_MOST_NOTICES = 3


def read_toml(file: InputFile) -> tuple[dict[str, Any], str]:
    """The file's table, and its text for finding line numbers."""
    text = decode(file.data, file.name)
    try:
        try:
            table = tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            table = tomllib.loads(text := _as_if_typed(text))
    except tomllib.TOMLDecodeError as error:
        lines = text.rstrip("\n").split("\n")
        place = _PLACE.search(str(error))
        number = min(int(place[1]), len(lines)) if place and place[1] else len(lines)
        complaint = _PLACE.sub("", str(error))
        raise _explained(lines[number - 1], complaint, at_line(file.name, number)) from None
    except (RecursionError, ValueError):
        raise refusal("toml-too-deep", place=file.name) from None
    for line, doubt in _doubts(text):
        if doubt.is_sure:
            raise WorksheetError(_told("backslash-in-text", doubt, at_line(file.name, line)))
    return table, text


def backslash_notices(text: str, name: Name) -> list[Problem]:
    """For a file that `read_toml` takes: where a backslash may or may not be meant."""
    first = islice(_doubts(text), _MOST_NOTICES)
    return [_told("backslash-read", doubt, at_line(name, line)) for line, doubt in first]


def _told(code: str, doubt: Doubt, place: Name) -> Problem:
    typed = doubt.typed[:40]
    return problem(code, place=place, typed=typed, escape=typed[:2], doubled="\\" + typed)


def _doubts(text: str) -> Iterator[tuple[int, Doubt]]:
    line, counted = 1, 0
    for piece in _PIECE.finditer(text) if "\\" in text else ():
        for doubt in doubts(piece["escaping"] or ""):
            offset = piece.start() + doubt.offset
            line, counted = line + text.count("\n", counted, offset), offset
            yield line, doubt


def _as_if_typed(text: str) -> str:
    """Without what pasting adds. Texts in quotes and the numbers of the lines stay as they are."""
    blocks, start = [], 0
    for piece in _PIECE.finditer(text):
        if piece["fence"]:
            blocks.append(text[start : piece.start()])
            start = piece.end()
    blocks.append(text[start:])
    if len(blocks) > 2:
        # A chat or a web page has sentences around the fences. Whatever may be a value stays.
        blocks[::2] = (b if _VALUE.search(b) else "\n" * b.count("\n") for b in blocks[::2])
    return _PIECE.sub(_plain, "".join(blocks))


def _plain(piece: re.Match[str]) -> str:
    return " " if piece["space"] else "" if piece["invisible"] else piece[0]


def _explained(line: str, complaint: str, place: Name) -> WorksheetError:
    key, equals, value = (part.strip() for part in line.partition("="))
    for mark in (value[:1], value[-1:], key[:1]):
        if mark and mark in _CURLY_QUOTES:
            return refusal("curly-quote", place=place, mark=mark)
    if "\\" in line and (value.startswith('"') or re.search("(?i)escaped|hex value", complaint)):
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
