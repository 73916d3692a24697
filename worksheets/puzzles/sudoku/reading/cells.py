"""Turns the characters of a puzzle into a grid.

Every layout is first brought to *cells*: a string with one character for each cell, which is "."
for a blank, a digit, or a capital for 10 and above. A "0" stays until the whole grid is known,
since it may be a blank or a symbol.
"""

import re
import unicodedata
from collections.abc import Callable, Sequence
from itertools import compress
from math import isqrt
from typing import NamedTuple

from worksheets.base.phrases import AnyOf, Name, phrase
from worksheets.base.problems import WorksheetError, quoted, refusal
from worksheets.puzzles.sudoku.grid import SIZES, SYMBOLS, Grid, cell_words, geometry
from worksheets.puzzles.sudoku.rules import CLASSIC, Rules

BLANKS = "._*-xX?"
AREAS = frozenset(size * size for size in SIZES)
LONGEST_ROW = max(SIZES)
# Each of these finds a character among cells that a grid of some size cannot have.
STRAY_IN_4X4 = re.compile(r"[^.0-4]")
STRAY_IN_9X9 = re.compile(r"[^.0-9]")
STRAY_IN_ANY_GRID = re.compile(r"[^.0-9A-P]")
_STRAY_BY_SIZE = {size: re.compile(f"[^.0{SYMBOLS[:size]}]") for size in SIZES}

_LETTERS = SYMBOLS[9:]
_SYMBOLS_FROM_ZERO = "0" + SYMBOLS
_AS_CELLS = str.maketrans(BLANKS + _LETTERS.lower(), "." * len(BLANKS) + _LETTERS)
_ZERO_AS_BLANK = bytes.maketrans(f".0{SYMBOLS}".encode(), bytes([0, *range(len(SYMBOLS) + 1)]))
_ZERO_AS_SYMBOL = bytes.maketrans(f".0{SYMBOLS}".encode(), bytes(range(len(SYMBOLS) + 2)))
# A spreadsheet may write 12 as "12", "12,0" or "1.20E+01".
_SMALL_NUMBER = re.compile(r"[0-9]{1,2}([.,]0+)?|[0-9]([.,][0-9]+)?[eE]\+0?[01]")
_LOOKALIKES = str.maketrans(
    dict.fromkeys(map(chr, range(0x2500, 0x2580)), "+")  # Unicode's characters for drawing boxes.
    | dict.fromkeys("│┃║┆┊╎¦", "|")
    | dict.fromkeys("─━═┄┈╌", "=")
    | dict.fromkeys("‐‑‒–—−", "-")
    | dict.fromkeys("·•∙⋅□☐◻○×", ".")
    | dict.fromkeys("„“”‚‘’", '"')
    | dict.fromkeys("\u200b\u200e\u200f\u2060\xad", "")
)


class FoundPuzzle(NamedTuple):
    """A puzzle that has been read from a file."""

    grid: Grid
    where: Name
    """The place in the file, such as "puzzles.txt, line 5"."""
    symbols: str = "digits"
    """What a page should print, so that it matches the file: 0 to F for such a puzzle."""
    rules: Rules = CLASSIC
    is_placed_by_boxes: bool = False
    """Whether the grid's edges in a spreadsheet were unmarked, and found by the classic rules."""


def plain(text: str) -> str:
    """Undo what word processors and web pages do to a puzzle, such as "…" for three blanks."""
    return text if text.isascii() else unicodedata.normalize("NFKC", text).translate(_LOOKALIKES)


def as_cells(characters: str) -> str:
    """Write every sign for a blank as a dot, and the letters of symbols as capitals."""
    return characters.translate(_AS_CELLS)


def one_cell(value: str) -> str | None:
    """Return the cell for a value that stands by itself, or None if it cannot be one.

    >>> [one_cell(value) for value in ("7", "7.0", "12", "c", "--", "26", "seven")]
    ['7', '7', 'C', 'C', '.', None, None]
    """
    if _SMALL_NUMBER.fullmatch(value):
        number = float(value.replace(",", "."))
        is_symbol = number.is_integer() and number <= len(SYMBOLS)
        return _SYMBOLS_FROM_ZERO[int(number)] if is_symbol else None
    cells = as_cells(value)
    return cells[0] if len(cells) == 1 or cells == ".." else None


def puzzle_from(cells: str, place_of_row: Callable[[int], Name]) -> FoundPuzzle:
    """Return the puzzle with these cells, or refuse a character that is none of its symbols.

    `place_of_row` names the place in the file of a row of the grid, counted from 0.
    """
    size = isqrt(len(cells))
    if stray := _STRAY_BY_SIZE[size].search(cells):
        raise _stray_symbol(stray[0], stray.start(), size, place_of_row(stray.start() // size))
    if size > 9 and _is_zero_a_symbol(cells, size, place_of_row):
        grid = tuple(cells.encode().translate(_ZERO_AS_SYMBOL))
        return FoundPuzzle(grid, place_of_row(0), symbols=_SYMBOLS_FROM_ZERO[:size])
    return FoundPuzzle(tuple(cells.encode().translate(_ZERO_AS_BLANK)), place_of_row(0))


def _stray_symbol(character: str, cell: int, size: int, where: Name) -> WorksheetError:
    """Return the error for a character that is no symbol of a grid of this size."""
    spellings: list[object] = [quoted(character)]
    if character in _LETTERS:
        spellings.append(SYMBOLS.index(character) + 1)  # The file may have had this number.
    return refusal(
        "sudoku.stray-symbol",
        place=where,
        symbol=AnyOf(spellings),
        cell=cell_words(cell, size),
        size=size,
        symbols=phrase("sudoku.digits" if size <= 9 else "sudoku.letters", last=SYMBOLS[size - 1]),
    )


def _is_zero_a_symbol(cells: str, size: int, place_of_row: Callable[[int], Name]) -> bool:
    """Tell whether a large grid counts its symbols from 0, or refuse one where that is unclear."""
    # A symbol occurs at most once in each row. Beside other blanks, one more may be a slip.
    most_of_a_symbol = size + 1 if "." in cells else size
    if not 0 < cells.count("0") <= most_of_a_symbol:
        return False
    last = SYMBOLS[size - 1]
    if last in cells and "." in cells:
        where = place_of_row(cells.index("0") // size)
        raise refusal("sudoku.unclear-zero", place=where, last=last, before=SYMBOLS[size - 2])
    return last not in cells


def repeats_in_a_box(cells: str) -> bool:
    """Tell whether a box holds a symbol twice, as it nearly always does in a grid cut out askew."""
    size = isqrt(len(cells))
    for box in geometry(size).units[2 * size :]:
        givens = [cells[cell] for cell in box.cells if cells[cell] not in ".0"]
        if len(set(givens)) < len(givens):
            return True
    return False


def continues(later: Sequence[int], puzzle: Sequence[int]) -> bool:
    """Tell whether a grid, such as a solution, has all the givens of a puzzle that has blanks."""
    if len(later) != len(puzzle) or 0 not in puzzle:
        return False
    givens = bytes(puzzle).replace(b"\0", b"")
    return bytes(compress(later, puzzle)) == givens
