"""
What the characters of a puzzle mean.

Every layout is first brought to *cells*: a string with one character for each cell, which is
"." for a blank, a digit, or a capital for 10 and above. A "0" stays until the whole grid is
known, since it may be a blank or a symbol.
"""

import re
import unicodedata
from collections.abc import Callable
from functools import cache
from math import isqrt
from typing import NamedTuple

from worksheets.base.phrases import AnyOf, Name, phrase
from worksheets.base.problems import (
    quoted,
    refusal,
)
from worksheets.puzzles.sudoku.grid import SIZES, SYMBOLS, Grid, cell_words, geometry
from worksheets.puzzles.sudoku.rules import CLASSIC, Rules

BLANKS = "._*-xX?"
AREAS = frozenset(size * size for size in SIZES)

_BLANKS_AS_DOTS = str.maketrans(
    BLANKS + SYMBOLS[9:].lower(), "." * len(BLANKS) + SYMBOLS[9:].upper()
)
_FROM_ONE = bytes.maketrans(f".0{SYMBOLS}".encode(), bytes([0, *range(26)]))
_FROM_ZERO = bytes.maketrans(f".0{SYMBOLS}".encode(), bytes(range(27)))
_STRAY = {size: re.compile(f"[^.0{SYMBOLS[:size]}]") for size in SIZES}
_LOOKALIKES = str.maketrans(
    dict.fromkeys(map(chr, range(0x2500, 0x2580)), "+")
    | dict.fromkeys("│┃║┆┊╎¦", "|")
    | dict.fromkeys("─━═┄┈╌", "=")
    | dict.fromkeys("‐‑‒–—−", "-")
    | dict.fromkeys("·•∙⋅□☐◻○×", ".")
    | dict.fromkeys("„“”‚‘’", '"')
    | dict.fromkeys("\u200b\u200e\u200f\u2060\xad", "")
)


class FoundPuzzle(NamedTuple):
    grid: Grid
    where: Name
    """The place in the file, such as "puzzles.txt, line 5"."""
    symbols: str = "digits"
    """What a page should print, so that it matches the file: 0 to F for such a puzzle."""
    rules: Rules = CLASSIC
    is_placed_by_boxes: bool = False
    """Its edges in a spreadsheet were not marked, and were found by the classic rules."""


def plain(text: str) -> str:
    """Undo what word processors and web pages do to a puzzle, such as "…" for three blanks."""
    return text if text.isascii() else unicodedata.normalize("NFKC", text).translate(_LOOKALIKES)


def as_cells(characters: str) -> str:
    return characters.translate(_BLANKS_AS_DOTS)


def one_cell(value: str) -> str | None:
    """
    The cell for a value that stands by itself, if it is one.

    >>> [one_cell(value) for value in ("7", "7.0", "12", "c", "--", "26", "seven")]
    ['7', '7', 'C', 'C', '.', None, None]
    """
    if re.fullmatch(r"[0-9]{1,2}([.,]0+)?|[0-9]([.,][0-9]+)?[eE]\+0?[01]", value):
        number = float(value.replace(",", "."))
        return f"0{SYMBOLS}"[int(number)] if number.is_integer() and number <= 25 else None
    cells = as_cells(value)
    return cells[0] if len(cells) == 1 or cells == ".." else None


def to_found(cells: str, where_is: Callable[[int], Name]) -> FoundPuzzle:
    """`where_is` names the place in the file of a row of the grid, counted from 0."""
    size = isqrt(len(cells))
    if stray := _STRAY[size].search(cells):
        cell = stray.start()
        symbols = phrase("sudoku.digits" if size < 10 else "sudoku.letters", last=SYMBOLS[size - 1])
        raise refusal(
            "sudoku.stray-symbol",
            place=where_is(cell // size),
            symbol=_shown(stray[0]),
            cell=cell_words(cell, size),
            size=size,
            symbols=symbols,
        )
    from_zero = size > 9 and _counts_from_zero(cells, size, where_is)
    grid = tuple(cells.encode().translate(_FROM_ZERO if from_zero else _FROM_ONE))
    return FoundPuzzle(grid, where_is(0), f"0{SYMBOLS}"[:size] if from_zero else "digits")


def _shown(cell: str) -> AnyOf:
    return AnyOf([quoted(cell), SYMBOLS.index(cell) + 1] if cell in SYMBOLS[9:] else [quoted(cell)])


def _counts_from_zero(cells: str, size: int, where_is: Callable[[int], Name]) -> bool:
    # A symbol occurs at most once in each row; one more allows for a slip.
    if not 0 < cells.count("0") <= size + ("." in cells):
        return False
    last = SYMBOLS[size - 1]
    if last in cells and "." in cells:
        raise refusal(
            "sudoku.unclear-zero",
            place=where_is(cells.index("0") // size),
            last=last,
            before=SYMBOLS[size - 2],
        )
    return last not in cells


def has_repeat(cells: str) -> bool:
    """Whether a box holds a symbol twice, as it nearly always does in a grid cut out askew."""
    size = isqrt(len(cells))
    givens = [pair for pair in zip(_boxes(size), cells, strict=True) if pair[1] not in ".0"]
    return len(set(givens)) < len(givens)


@cache
def _boxes(size: int) -> list[int]:
    return [box.number for _, _, box in geometry(size).units_of]
