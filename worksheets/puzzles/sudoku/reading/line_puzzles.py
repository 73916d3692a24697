"""Reads puzzles that stand on one line, with or without ids, ratings and comments around them.

A *word* here is a run of at least 15 characters without a separator. Each word on a line is a
puzzle, a solution, a damaged puzzle that must be refused, or something else such as an id.
"""

import re
from math import isqrt

from worksheets.base.phrases import Name, Phrase, phrase
from worksheets.base.problems import WorksheetError, quoted, refusal
from worksheets.files.rows import FileTable
from worksheets.puzzles.sudoku.reading.cells import (
    AREAS,
    BLANKS,
    LONGEST_ROW,
    STRAY_IN_4X4,
    STRAY_IN_9X9,
    STRAY_IN_ANY_GRID,
    FoundPuzzle,
    as_cells,
    continues,
    puzzle_from,
)

CANDIDATES_OF_9X9 = 9 * 81
LONGEST_ID = 69
"""A longer word cannot be a hexadecimal id, so its letters may be the symbols of a large grid."""
_LONGEST_DAMAGED_4X4 = 20
_LONGEST_DAMAGED_9X9 = 120

_WORD = re.compile(r"""[^\s,;:|"'`=#&<>()\[\]{}/\\]{15,}""")
_THREE_GIVENS = re.compile(r"(?:[.0]*+[^.0]){3}")
# A spreadsheet keeps 15 digits of a number. It writes the rest as an exponent, or as zeros.
_ROUNDED = re.compile(r"\b[0-9](?:[.,][0-9]+)?[eE]\+(?:1[2-9]|[2-9][0-9]|[0-9]{3})\b")
_ROUNDED_IN_FULL = re.compile(r"[1-9][0-9]{14}0{45,}")
_HEXADECIMAL_ID = re.compile(r"[0-9a-fA-F-]*[a-fA-F][0-9a-fA-F-]*")
_EQUAL_NEIGHBOURS = re.compile(r"(\w)(?=\1)")
_BLANKS_AS_ZERO_BYTES = bytes.maketrans(b".0", bytes(2))


def read_words(text: str, table: FileTable, line: int) -> list[FoundPuzzle]:
    """Return the puzzles among the words of a line. A title or a row of a grid has none."""
    all_words = _WORD.findall(text)
    words = [word for word in all_words if _is_meant_as_puzzle(word, is_alone=word == text)]
    if not words and any(map(_is_like_outlines, all_words)):
        raise table.refusal(line, "sudoku.outlines-shape")
    if not words and "+" not in text:  # Every rounded number has a plus.
        return []
    where = table.where(line)
    grids = [cells for cells in map(as_cells, words) if len(cells) in AREAS]
    unsolved = [cells for cells in grids if "." in cells or "0" in cells]
    # Beside a puzzle, a damaged word may be an id or a rounded solution. Otherwise it is refused.
    if unsolved:
        grids = unsolved
    elif number := _ROUNDED.search(text):
        raise refusal("sudoku.rounded", place=where, number=quoted(number[0]))
    elif damaged := [word for word in words if len(word) not in AREAS]:
        raise wrong_length(len(damaged[0]), where)
    longest = max(map(len, grids), default=0)
    # A shorter word with only a few zeros is an id.
    grids = [cells for cells in grids if len(cells) == longest or _has_many_blanks(cells)]
    puzzles = [read_line(cells, where) for cells in grids]
    if puzzles and len(all_words) > len(puzzles):
        for word in all_words:
            _check_word_beside(word, grids, where)
    return puzzles


def read_line(cells: str, where: Name) -> FoundPuzzle:
    """Return the puzzle whose cells stand on one line, or refuse it with what is wrong."""
    if len(cells) not in AREAS:
        raise wrong_length(len(cells), where)
    if _ROUNDED_IN_FULL.fullmatch(cells):
        raise refusal("sudoku.rounded", place=where, number=quoted(cells))
    return puzzle_from(cells, lambda row: where)


def _is_meant_as_puzzle(word: str, is_alone: bool) -> bool:
    """Tell whether a word is a puzzle, even a damaged one, and no drawn line, long word or id."""
    length = len(word)
    if is_alone and length <= LONGEST_ROW:
        return False  # It may be a row, so `typed_grids.py` decides.
    cells = as_cells(word)
    if not _THREE_GIVENS.match(cells):
        # A nearly empty grid differs from a drawn line only in its blanks and its exact length.
        return length in AREAS and length > LONGEST_ROW and word[0] in ".0"
    if length <= _LONGEST_DAMAGED_4X4:
        # A 4×4 puzzle has one kind of blank, unlike a time such as 2024-01-02_13-30.
        blanks = [character for character in word if character in BLANKS + "0"]
        extra_cells = max(0, length - min(AREAS))
        has_small_digits = len(STRAY_IN_4X4.findall(cells)) <= 1 + extra_cells
        return has_small_digits and len(blanks) > 2 and len(set(blanks)) == 1
    stray = STRAY_IN_9X9 if length <= LONGEST_ID else STRAY_IN_ANY_GRID
    return length > LONGEST_ROW and len(stray.findall(cells)) <= length / 8


def _check_word_beside(word: str, puzzles: list[str], where: Name) -> None:
    """Refuse a word as large as a grid beside some puzzles, unless it is a solution or an id."""
    cells = as_cells(word)
    if cells in puzzles:
        return
    if same_size := [puzzle for puzzle in puzzles if len(puzzle) == len(cells)]:
        givens = (puzzle.encode().translate(_BLANKS_AS_ZERO_BYTES) for puzzle in same_size)
        is_solution = any(continues(cells.encode(), grid) for grid in givens)
        if not is_solution and not _may_be_an_id(word):
            raise refusal("sudoku.unread-beside", place=where, value=quoted(word))
    elif _is_like_outlines(word):
        raise refusal("sudoku.outlines-shape", place=where)
    elif len(cells) > LONGEST_ROW and _has_many_blanks(cells):
        is_rounded = _ROUNDED_IN_FULL.fullmatch(cells)
        if _is_meant_as_puzzle(word, is_alone=False) and not is_rounded:
            raise wrong_length(len(cells), where)


def _may_be_an_id(word: str) -> bool:
    """Tell whether a word that is as long as its puzzle is a title, a number or a hash."""
    if len(word) == 4 * 4:
        return len(set(word)) > 4
    # A UUID is as long as a 6×6 puzzle, and a SHA-256 hash as long as an 8×8 one.
    return len(word) in (6 * 6, 8 * 8) and bool(_HEXADECIMAL_ID.fullmatch(word))


def _has_many_blanks(cells: str) -> bool:
    """Tell whether at least a third of the cells are blank."""
    return cells.count(".") + cells.count("0") >= len(cells) / 3


def _is_like_outlines(word: str) -> bool:
    """Tell whether a word repeats its letters as only the outlines of regions or cages do."""
    if not word.isalnum() or len(set(word)) < 4 or _has_many_blanks(as_cells(word)):
        return False
    return len(word) > LONGEST_ROW and len(_EQUAL_NEIGHBOURS.findall(word)) >= len(word) / 3


def wrong_length(count: int, where: Name) -> WorksheetError:
    """Return the error for a puzzle on one line that has `count` cells."""
    if count == CANDIDATES_OF_9X9:
        return refusal("sudoku.pencil-marks", place=where)
    return refusal("sudoku.line-length", place=where, count=count, needed=cells_needed(count))


def cells_needed(count: int) -> Phrase:
    """Return a sentence that says how many cells a puzzle with `count` was likely meant to have."""
    area = min(AREAS, key=lambda area: abs(area - count))
    # Most puzzles are 9×9, however much of one is lost.
    if abs(area - count) > 2 and count <= _LONGEST_DAMAGED_9X9:
        area = 9 * 9
    return phrase("sudoku.cells-needed", size=isqrt(area), area=area)
