"""Puzzles that stand on one line, with or without ids, ratings and comments around them."""

import re

from worksheets.base.phrases import Name, Phrase, phrase
from worksheets.base.problems import (
    WorksheetError,
    quoted,
    refusal,
)
from worksheets.files.rows import Table
from worksheets.puzzles.sudoku.reading.symbols import AREAS, BLANKS, Found, as_cells, to_found

_WORD = re.compile(r"""[^\s,;:|"'`=#&<>()\[\]{}/\\]{15,}""")
_NOT_SMALL = re.compile(r"[^.0-4]")
_NOT_DIGIT = re.compile(r"[^.0-9]")
_NOT_SYMBOL = re.compile(r"[^.0-9A-P]")
_THREE_GIVENS = re.compile(r"(?:[.0]*+[^.0]){3}")
_ROUNDED = re.compile(r"\b[0-9](?:[.,][0-9]+)?[eE]\+(?:1[2-9]|[2-9][0-9]|[0-9]{3})\b")
_ROUNDED_IN_FULL = re.compile(r"[1-9][0-9]{14}0{45,}")
_LONGEST_ROW = 25
CANDIDATES_OF_9X9 = 9 * 81


def puzzles_on_line(text: str, table: Table, line: int) -> list[Found]:
    """None is found on a title, or on a line that may be a row of a grid."""
    words = [word for word in _WORD.findall(text) if _is_meant_as_puzzle(word, text)]
    if not words and "+" not in text:
        return []
    where = table.where(line)
    whole = [cells for cells in map(as_cells, words) if len(cells) in AREAS]
    unsolved = [cells for cells in whole if "." in cells or "0" in cells]
    if not unsolved:
        # Beside a puzzle, a damaged word may be an id or a rounded solution.
        _refuse_rounded(text, where)
        for word in words:
            if len(word) not in AREAS:
                raise wrong_length(len(word), where)
    chosen = unsolved or whole
    longest = max(map(len, chosen), default=0)
    return [read_line(cells, where) for cells in chosen if len(cells) == longest]


def read_line(cells: str, where: Name) -> Found:
    if len(cells) not in AREAS:
        raise wrong_length(len(cells), where)
    if _ROUNDED_IN_FULL.fullmatch(cells):
        raise _rounded(cells, where)
    return to_found(cells, lambda row: where)


def _is_meant_as_puzzle(word: str, text: str) -> bool:
    """Tell a puzzle, even a damaged one, from a rule, a long word or a hexadecimal id."""
    length = len(word)
    if length <= _LONGEST_ROW and length == len(text):
        return False
    cells = as_cells(word)
    if not _THREE_GIVENS.match(cells):
        return length in AREAS and length > _LONGEST_ROW and word[0] in ".0"
    if length <= 20:
        # A 4×4 puzzle has one kind of blank, unlike a time such as 2024-01-02_13-30.
        blanks = [character for character in word if character in BLANKS + "0"]
        is_small = len(_NOT_SMALL.findall(cells)) <= max(1, length - 15)
        return is_small and len(blanks) > 2 and len(set(blanks)) == 1
    strays = (_NOT_DIGIT if length < 70 else _NOT_SYMBOL).findall(cells)
    return length > _LONGEST_ROW and 8 * len(strays) <= length


def _refuse_rounded(text: str, where: Name) -> None:
    if number := _ROUNDED.search(text):
        raise _rounded(number[0], where)


def _rounded(number: str, where: Name) -> WorksheetError:
    return refusal("sudoku.rounded", place=where, number=quoted(number))


def wrong_length(count: int, where: Name) -> WorksheetError:
    if count == CANDIDATES_OF_9X9:
        return refusal("sudoku.pencil-marks", place=where)
    return refusal("sudoku.line-length", place=where, count=count, needed=nearest_area(count))


def nearest_area(count: int) -> Phrase:
    nearest = min(AREAS, key=lambda area: abs(area - count))
    # Most puzzles are 9×9, however much of one is lost.
    area = nearest if abs(nearest - count) <= 2 or count > 120 else 81
    return phrase("sudoku.cells-needed", size=round(area**0.5), area=area)
