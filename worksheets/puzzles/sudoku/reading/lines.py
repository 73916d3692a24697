"""Puzzles that stand on one line, with or without ids, ratings and comments around them."""

import re
from itertools import compress

from worksheets.base.phrases import Name, Phrase, phrase
from worksheets.base.problems import (
    WorksheetError,
    quoted,
    refusal,
)
from worksheets.files.rows import Table
from worksheets.puzzles.sudoku.reading.symbols import AREAS, BLANKS, FoundPuzzle, as_cells, to_found

_WORD = re.compile(r"""[^\s,;:|"'`=#&<>()\[\]{}/\\]{15,}""")
_NOT_SMALL = re.compile(r"[^.0-4]")
_NOT_DIGIT = re.compile(r"[^.0-9]")
_NOT_SYMBOL = re.compile(r"[^.0-9A-P]")
_THREE_GIVENS = re.compile(r"(?:[.0]*+[^.0]){3}")
_ROUNDED = re.compile(r"\b[0-9](?:[.,][0-9]+)?[eE]\+(?:1[2-9]|[2-9][0-9]|[0-9]{3})\b")
_ROUNDED_IN_FULL = re.compile(r"[1-9][0-9]{14}0{45,}")
_HEXADECIMAL_ID = re.compile(r"[0-9a-fA-F-]*[a-fA-F][0-9a-fA-F-]*")
_EQUAL_NEIGHBOURS = re.compile(r"(\w)(?=\1)")
_BLANKS_AS_ZERO_BYTES = bytes.maketrans(b".0", bytes(2))
_LONGEST_ROW = 25
CANDIDATES_OF_9X9 = 9 * 81


def puzzles_on_line(text: str, table: Table, line: int) -> list[FoundPuzzle]:
    """None is found on a title, or on a line that may be a row of a grid."""
    every_word = _WORD.findall(text)
    words = [word for word in every_word if _is_meant_as_puzzle(word, text)]
    if not words and any(map(_is_like_outlines, every_word)):
        raise table.refusal(line, "sudoku.outlines-shape")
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
    # A shorter word with only a few zeros is an id.
    puzzles = [cells for cells in chosen if len(cells) == longest or _has_many_blanks(cells)]
    found = [read_line(cells, where) for cells in puzzles]
    if found and len(every_word) > len(found):
        for word in every_word:
            _check_beside(word, puzzles, where)
    return found


def _check_beside(word: str, puzzles: list[str], where: Name) -> None:
    """Refuse a word as large as a grid beside a puzzle, unless it is a solution or an id."""
    cells = as_cells(word)
    if cells in puzzles:
        return
    if same_size := [puzzle for puzzle in puzzles if len(puzzle) == len(cells)]:
        if not any(_solves(cells, puzzle) for puzzle in same_size) and not _may_be_an_id(word):
            raise refusal("sudoku.unread-beside", place=where, value=quoted(word))
    elif _is_like_outlines(word):
        raise refusal("sudoku.outlines-shape", place=where)
    elif len(cells) > _LONGEST_ROW and _has_many_blanks(cells):
        is_rounded = _ROUNDED_IN_FULL.fullmatch(cells)
        if not is_rounded and _is_meant_as_puzzle(word, ""):
            raise wrong_length(len(cells), where)


def _solves(full: str, puzzle: str) -> bool:
    """Tell whether a line of cells has all the givens of a puzzle."""
    givens = puzzle.encode().translate(_BLANKS_AS_ZERO_BYTES)
    return bytes(compress(full.encode(), givens)) == givens.replace(b"\0", b"")


def _may_be_an_id(word: str) -> bool:
    """Tell whether a word that is as long as its puzzle is a title, a number or a hash."""
    if len(word) == 16:
        return len(set(word)) > 4
    return len(word) in (36, 64) and bool(_HEXADECIMAL_ID.fullmatch(word))


def _has_many_blanks(cells: str) -> bool:
    return 3 * (cells.count(".") + cells.count("0")) >= len(cells)


def _is_like_outlines(word: str) -> bool:
    """Tell whether a word repeats its letters as only a line of labels does."""
    if not word.isalnum() or len(set(word)) < 4 or _has_many_blanks(as_cells(word)):
        return False
    return len(word) > _LONGEST_ROW and 3 * len(_EQUAL_NEIGHBOURS.findall(word)) >= len(word)


def read_line(cells: str, where: Name) -> FoundPuzzle:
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
