"""Grids typed row by row, with a character for every blank."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from worksheets.base.phrases import AnyOf
from worksheets.base.problems import (
    WorksheetError,
)
from worksheets.files.rows import Table
from worksheets.puzzles.sudoku.grid import SIZES, SYMBOLS
from worksheets.puzzles.sudoku.reading.lines import read_line, wrong_length
from worksheets.puzzles.sudoku.reading.symbols import (
    FoundPuzzle,
    as_cells,
    has_repeat,
    one_cell,
    to_found,
)

_MARKS = "|+!:,;/\\\"'`()[]{}\t"
_MARKS_AS_SPACES = str.maketrans(_MARKS, " " * len(_MARKS))
_STRAY = re.compile(r"[^.0-9]")
_STRAY_IN_LARGE = re.compile(r"[^.0-9A-P]")
_ABOVE_FOUR = re.compile(r"[^.0-4]")
# A word, a date, or a player's move as Simple Sudoku saves it.
_NOT_A_ROW = re.compile(
    r"[A-WYZ][a-wyz]{2}|[q-wyz][a-z]|^[IE]\d{3,6}$"
    r"|^(\d\d?[./-]\d\d?[./-]20\d\d|20\d\d-\d\d-\d\d|20\d\d ?[/-] ?(20)?\d\d)( [\d:]+)?$"
)
_SHORTEST_ROW = 3
_LABELS = (SYMBOLS, "0" + SYMBOLS, "ABCDEFGHIJKLMNOPQRSTUVW.Y", "ABCDEFGHJ")


class GridRow(NamedTuple):
    line: int
    cells: str
    text: str = ""


def cells_of(text: str) -> str:
    """
    >>> cells_of("| 5 3 _ | x 7 0 |"), cells_of("12 . . 4 16 . 1 . . 10")
    ('53..70', 'C..4G.1..A')
    """
    words = text.translate(_MARKS_AS_SPACES).split()
    joined = "".join(words)
    # Numbers above 9 need spaces, and no grid has that many boxes in a row.
    if len(joined) > len(words) >= 9 and max(map(len, words)) <= 2:
        cells = [one_cell(word) or as_cells(word) for word in words]
        return "".join(cells)
    return as_cells(joined)


def is_prose(text: str) -> bool:
    """Tell whether a line has a word, a date or a move, and so is no row of any grid."""
    return bool(_NOT_A_ROW.search(text))


def as_row(text: str) -> str | None:
    """The cells of a line that looks like a row, even a damaged one, and not like a title."""
    if is_prose(text):
        return None
    cells = cells_of(text)
    # Letters belong only in large grids. Between a row and a puzzle in length, they are an id.
    strays = (_STRAY if len(cells) < 10 or 27 < len(cells) < 70 else _STRAY_IN_LARGE).findall(cells)
    allowed = len(cells) // (8 if len(cells) > 27 else 3)
    return cells if cells and len(strays) <= allowed else None


def read_rows(rows: list[GridRow], table: Table) -> Iterator[FoundPuzzle]:
    """Read rows that no title interrupts. They may hold several grids."""
    certain = [row for row in rows if not may_be_rule(row)]
    if len(certain) < len(rows):
        typed = set("".join(row.text for row in certain))
        widths = {len(row.cells) for row in certain}
        with_blank_rows = [
            row
            for row in rows
            if not may_be_rule(row)
            or (len(row.cells) in widths and typed.issuperset(row.text.replace(" ", "")))
        ]
        if len(with_blank_rows) > len(certain) and _fits(with_blank_rows, certain):
            certain = with_blank_rows
    return _grids(without_labels(certain), table)


def may_be_rule(row: GridRow) -> bool:
    """A line of dashes is a rule, or an empty row in a grid whose blanks are dashes."""
    return bool(row.text) and not row.text.strip("-_*| ")


def _fits(rows: list[GridRow], otherwise: list[GridRow]) -> bool:
    # A short line above the grid, such as its size, is a title.
    rows, otherwise = (
        [row for row in own if len(row.cells) >= _SHORTEST_ROW] for own in (rows, otherwise)
    )
    size = len(otherwise[0].cells) if otherwise else 0
    if size not in SIZES or len(rows) % size or any(len(row.cells) != size for row in rows):
        return False
    return bool(len(otherwise) % size) or not any(
        has_repeat("".join(row.cells for row in rows[start : start + size]))
        for start in range(0, len(rows), size)
    )


def without_labels(rows: list[GridRow]) -> list[GridRow]:
    """Drop 1, 2, 3… or A, B, C… from above and beside a single grid."""
    if not 4 <= len(rows) <= 26:
        return rows
    heading = rows[0].cells.strip()
    has_heading = len(heading) == len(rows) - 1 and _counts_up(heading)
    body = rows[1:] if has_heading else rows
    if len(body) not in SIZES:
        return rows
    width = max(len(row.cells) for row in body)
    if width == len(body) + 1 and _counts_up("".join(row.cells[:1] for row in body)):
        return [row._replace(cells=row.cells[1:]) for row in body]
    return body if width <= len(body) else rows


def _counts_up(cells: str) -> bool:
    return any(labels.startswith(cells) for labels in _LABELS)


def _grids(rows: list[GridRow], table: Table) -> Iterator[FoundPuzzle]:
    start = 0
    while start < len(rows):
        first = rows[start]
        size = len(first.cells)
        if size > max(SIZES) + 2 or _is_small_puzzle(rows, start):
            yield read_line(first.cells, table.where(first.line))
            start += 1
        elif _is_grid(rows, start):
            yield read_grid(rows[start : start + size], table)
            start += size
        elif _is_title(rows, start):
            start += 1
        else:
            raise _damage(rows, start, table)


def read_grid(rows: list[GridRow], table: Table) -> FoundPuzzle:
    if _has_drawn_outlines(rows):
        raise table.refusal(rows[0].line, "sudoku.outlines-drawn")
    return to_found("".join([row.cells for row in rows]), lambda row: table.where(rows[row].line))


def _has_drawn_outlines(rows: list[GridRow]) -> bool:
    """Tell whether the bars between the cells stand elsewhere from row to row, beyond a slip."""
    if "|" not in rows[0].text and "|" not in rows[1].text:
        return False
    pieces = (row.text.replace(" ", "").strip("|").split("|") for row in rows)
    return len(rows) <= 9 and len({tuple(map(len, own)) for own in pieces}) > 2


def _is_small_puzzle(rows: list[GridRow], start: int) -> bool:
    """Sixteen cells are a whole 4×4 puzzle, or one row of a 16×16 grid."""
    if len(rows[start].cells) != 16 or len(_ABOVE_FOUR.findall(rows[start].cells)) > 2:
        return False
    nearby = [row.cells for row in rows[start : start + 16] if len(row.cells) == 16]
    return len(_ABOVE_FOUR.findall("".join(nearby))) < 8


def _is_grid(rows: list[GridRow], start: int) -> bool:
    size = len(rows[start].cells)
    end = start + size
    if size not in SIZES or [len(row.cells) for row in rows[start:end]] != [size] * size:
        return False
    # A grid that lacks a row must not borrow the first row of the next, across a blank line.
    follows = end < len(rows) and len(rows[end].cells) == size and not _gap_before(rows, end)
    return not (follows and _gap_before(rows, end - 1))


def _gap_before(rows: list[GridRow], index: int) -> bool:
    return rows[index].line > rows[index - 1].line + 1


def _is_title(rows: list[GridRow], index: int) -> bool:
    """A lone number or code, such as "12." or "7b 2025", that is no part of a grid."""
    cells = rows[index].cells
    width = len(cells)
    if width < _SHORTEST_ROW:
        return True
    if width >= 8 and len(_STRAY.findall(cells)) <= (width // 4 if width > 11 else 0):
        return False
    if index > 0 and len(rows[index - 1].cells) == width:
        return False
    if index + 1 == len(rows):
        return True
    size = len(rows[index + 1].cells)
    following = (len(rows[later].cells) for later in range(index + 1, len(rows)))
    height = len(list(takewhile(size.__eq__, following)))
    return height % size == 0 or abs(size - width) > 2 or _is_small_puzzle(rows, index + 1)


def _damage(rows: list[GridRow], start: int, table: Table) -> WorksheetError:
    first = rows[start]
    widths = Counter(len(row.cells) for row in rows[max(start - 1, 0) : start + 5])
    size = max(widths, key=lambda width: (widths[width], width in SIZES))
    if len(first.cells) > 10 and len(first.cells) != 16 and not _ABOVE_FOUR.search(first.cells):
        return wrong_length(len(first.cells), table.where(first.line))
    if size not in SIZES:
        if len(rows) == 1:
            return wrong_length(size, table.where(first.line))
        return wrong_width(size, first.line, table)
    end = min(start + size, len(rows))
    for row in rows[start:end]:
        if len(row.cells) != size:
            return wrong_row(len(row.cells), size, row.line, table)
    if end < len(rows):
        end -= 1
    if end - start == 1 and start >= size and not _gap_before(rows, start):
        return table.refusal(first.line, "sudoku.row-too-many", size=size)
    return wrong_height(end - start, size, first.line, table)


def wrong_row(count: int, size: int, line: int, table: Table) -> WorksheetError:
    return table.refusal(line, "sudoku.row-length", count=count, size=size)


def wrong_width(count: int, line: int, table: Table) -> WorksheetError:
    code = "sudoku.width-and-symbols" if count in SIZES else "sudoku.grid-width"
    return table.refusal(line, code, count=count, sizes=AnyOf(SIZES))


def wrong_height(count: int, size: int, line: int, table: Table) -> WorksheetError:
    return table.refusal(line, "sudoku.grid-height", count=count, size=size)
