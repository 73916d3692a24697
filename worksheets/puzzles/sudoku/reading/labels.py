"""Splits a row of a file into its values, whatever separates them."""

import re
from functools import lru_cache

from worksheets.files.rows import Row
from worksheets.puzzles.sudoku.grid import SIZES
from worksheets.puzzles.sudoku.reading.symbols import BLANKS, plain

_VALUE = re.compile(r"""[^\s,;:|+!/\\"'()\[\]{}]+""")
_NO_FRACTION = re.compile(r"(?<=\b[0-9])\.0\b|(?<=\b[0-9]{2})\.0\b")
_NOTE = re.compile(r"[A-ZÄÖÜ][a-zäöüß]{3,}|[a-zäöüß]{4,}")
_TITLE = re.compile(r"[A-Z][a-z]{3}")
_NUMBER = re.compile(r"[0-9]{1,2}")
_SMALL_PUZZLE = re.compile(r"[0-4]{15,17}")
# Simple Sudoku saves a player's moves like this, and the same letter begins each line.
_COMMENT_OR_MOVE = re.compile(r"#|//|%|[IE][0-9]{3,6}$")
_LONGEST_LABEL = 3


def values_in(text: str) -> list[str]:
    """Split a row at every separator.

    >>> values_in("[1, 1.0 | A;12]")
    ['1', '1', 'A', '12']
    """
    return _VALUE.findall(_NO_FRACTION.sub("", plain(text).partition(" #")[0]))


@lru_cache(256)
def labels_in(text: str) -> tuple[str, ...]:
    """Return a row's labels, or none if it has a blank or is no row of a grid.

    >>> labels_in("AAB BCC"), labels_in("Cages;10;10;7;7"), labels_in("1 . 2 2")
    (('A', 'A', 'B', 'B', 'C', 'C'), ('10', '10', '7', '7'), ())
    """
    values = values_in(text)
    if _COMMENT_OR_MOVE.match(text) or not "".join(values).isalnum():
        return ()
    labels = _without_notes(values)
    if len(labels) < min(SIZES) or max(map(len, labels)) > _LONGEST_LABEL:
        characters = "".join(values)
        if _SMALL_PUZZLE.fullmatch(characters) or _TITLE.match(characters):
            return ()
        labels = list(characters)
    return tuple(labels) if len(labels) <= max(SIZES) else ()


def numbers_in(row: Row, left: int | None, size: int) -> list[int]:
    """Return a row's numbers, with 0 for a blank, or none if it holds anything else.

    In a spreadsheet a blank may be an empty cell, and the grid begins in the column `left`.
    """
    values = _without_notes(values_in(row.text))
    if left is not None and len(values) != size:
        cells = ["".join(values_in(cell)) for cell in row.cells[left : left + size]]
        if list(filter(None, cells)) != values or (any(row.cells) and not values):
            return []
        values = [cell or "0" for cell in cells] + ["0"] * (size - len(cells))
    if not all(value in BLANKS or _NUMBER.fullmatch(value) for value in values):
        return []
    return [int(value) if value.isdigit() else 0 for value in values]


def first_column(row: Row) -> int:
    """Return the column in which the labels of a spreadsheet's row begin."""
    return next((n for n, cell in enumerate(row.cells) if cell and not _NOTE.match(cell)), 0)


def _without_notes(values: list[str]) -> list[str]:
    return [value for value in values if not _NOTE.fullmatch(value)]
