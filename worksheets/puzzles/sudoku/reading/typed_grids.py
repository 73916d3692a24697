"""Reads grids that are typed row by row, with a character for every blank."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from worksheets.base.phrases import AnyOf
from worksheets.base.problems import WorksheetError
from worksheets.files.rows import FileTable
from worksheets.puzzles.sudoku.grid import SIZES, SYMBOLS
from worksheets.puzzles.sudoku.reading.cells import (
    LONGEST_ROW,
    STRAY_IN_4X4,
    STRAY_IN_9X9,
    STRAY_IN_ANY_GRID,
    FoundPuzzle,
    as_cells,
    one_cell,
    puzzle_from,
    repeats_in_a_box,
)
from worksheets.puzzles.sudoku.reading.line_puzzles import LONGEST_ID, read_line, wrong_length

_SEPARATORS_AS_SPACES = str.maketrans(dict.fromkeys("|+!:,;/\\\"'`()[]{}\t", " "))
# This finds a word, a player's move as Simple Sudoku saves it, or a date.
_PROSE = re.compile(
    r"[A-WYZ][a-wyz]{2}|[q-wyz][a-z]|^[IE]\d{3,6}$"
    r"|^(\d\d?[./-]\d\d?[./-]20\d\d|20\d\d-\d\d-\d\d|20\d\d ?[/-] ?(20)?\d\d)( [\d:]+)?$"
)
_SHORTEST_ROW = 3
_LONGEST_DAMAGED_ROW = LONGEST_ROW + 2
_COORDINATES = (SYMBOLS, "0" + SYMBOLS, "ABCDEFGHIJKLMNOPQRSTUVW.Y", "ABCDEFGHJ")
"""The ways to count rows or columns, as cells. So an X is a blank, and the last way skips the I."""


class GridRow(NamedTuple):
    line: int
    cells: str
    text: str = ""
    """The row as it was typed. A row from a spreadsheet has no text."""


def cells_of(text: str) -> str:
    """Return the cells of a typed row, without its separators.

    >>> cells_of("| 5 3 _ | x 7 0 |"), cells_of("12 . . 4 16 . 1 . . 10")
    ('53..70', 'C..4G.1..A')
    """
    words = text.translate(_SEPARATORS_AS_SPACES).split()
    joined = "".join(words)
    # Nine short words are cells, among them numbers above 9. No grid has nine boxes in a row.
    if len(joined) > len(words) >= 9 and max(map(len, words)) <= 2:
        return "".join([one_cell(word) or as_cells(word) for word in words])
    return as_cells(joined)


def is_prose(text: str) -> bool:
    """Tell whether a line has a word, a date or a move, and so is no row of any grid."""
    return bool(_PROSE.search(text))


def cells_if_row(text: str) -> str | None:
    """Return the cells of a line that looks like a row, even a damaged one, or None for a title."""
    if is_prose(text):
        return None
    cells = cells_of(text)
    if len(cells) <= _LONGEST_DAMAGED_ROW:
        has_letters = len(cells) > 9
        most_strays = len(cells) // 3
    else:
        # So many cells are a whole puzzle, or an id.
        has_letters = len(cells) > LONGEST_ID
        most_strays = len(cells) // 8
    strays = (STRAY_IN_ANY_GRID if has_letters else STRAY_IN_9X9).findall(cells)
    return cells if cells and len(strays) <= most_strays else None


def read_rows(rows: list[GridRow], table: FileTable) -> Iterator[FoundPuzzle]:
    """Yield the puzzles in rows that no title interrupts, or refuse the first damaged one."""
    rows = without_coordinates(_without_dividers(rows))
    start = 0
    while start < len(rows):
        first = rows[start]
        size = len(first.cells)
        if size > _LONGEST_DAMAGED_ROW or _is_whole_4x4(rows, start):
            yield read_line(first.cells, table.where(first.line))
            start += 1
        elif _begins_grid(rows, start):
            yield read_grid(rows[start : start + size], table)
            start += size
        elif _is_title(rows, start):
            start += 1
        else:
            raise _damage_at(rows, start, table)


def read_grid(rows: list[GridRow], table: FileTable) -> FoundPuzzle:
    """Return the puzzle that has exactly these rows."""
    if _has_drawn_outlines(rows):
        raise table.refusal(rows[0].line, "sudoku.outlines-drawn")
    cells = "".join([row.cells for row in rows])
    return puzzle_from(cells, lambda index: table.where(rows[index].line))


def may_be_divider(row: GridRow) -> bool:
    """Tell whether a row has only dashes or the like, which may be a drawn line or blanks."""
    return bool(row.text) and not row.text.strip("-_*| ")


def _without_dividers(rows: list[GridRow]) -> list[GridRow]:
    """Leave out the lines of dashes, but keep those that are the blank rows of a grid."""
    certain = [row for row in rows if not may_be_divider(row)]
    if len(certain) == len(rows):
        return rows
    # A blank row is as wide as the other rows, and is typed with the same characters.
    widths = {len(row.cells) for row in certain}
    characters = set(" ".join(row.text for row in certain)) | {" "}
    with_blank_rows = [
        row
        for row in rows
        if not may_be_divider(row) or (len(row.cells) in widths and characters >= set(row.text))
    ]
    if len(with_blank_rows) > len(certain) and _makes_better_grids(with_blank_rows, certain):
        return with_blank_rows
    return certain


def _makes_better_grids(more_rows: list[GridRow], fewer_rows: list[GridRow]) -> bool:
    """Tell whether `more_rows` make whole grids, which must be sound if `fewer_rows` do too."""
    # A short line above the grid, such as its size, is a title.
    more = [row.cells for row in more_rows if len(row.cells) >= _SHORTEST_ROW]
    fewer = [row.cells for row in fewer_rows if len(row.cells) >= _SHORTEST_ROW]
    size = len(fewer[0]) if fewer else 0
    if size not in SIZES or len(more) % size or any(len(cells) != size for cells in more):
        return False
    grids = ("".join(more[start : start + size]) for start in range(0, len(more), size))
    return len(fewer) % size != 0 or not any(map(repeats_in_a_box, grids))


def without_coordinates(rows: list[GridRow]) -> list[GridRow]:
    """Drop 1, 2, 3… or A, B, C… from above and beside a single grid."""
    if not min(SIZES) <= len(rows) <= max(SIZES) + 1:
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
    """Tell whether the cells run 1, 2, 3… or A, B, C…, as coordinates do."""
    return any(coordinates.startswith(cells) for coordinates in _COORDINATES)


def _has_drawn_outlines(rows: list[GridRow]) -> bool:
    """Tell whether the bars between the cells stand elsewhere from row to row, beyond a slip."""
    if len(rows) > 9 or ("|" not in rows[0].text and "|" not in rows[1].text):
        return False
    between_bars = (row.text.replace(" ", "").strip("|").split("|") for row in rows)
    return len({tuple(map(len, runs)) for runs in between_bars}) > 2


def _is_whole_4x4(rows: list[GridRow], index: int) -> bool:
    """Tell whether a line of 16 cells is a 4×4 puzzle, and not a row of a 16×16 grid.

    A 4×4 puzzle and the lines after it have no symbol above 4, but for a few slips.
    """
    if len(rows[index].cells) != 16 or len(STRAY_IN_4X4.findall(rows[index].cells)) > 2:
        return False
    nearby = [row.cells for row in rows[index : index + 16] if len(row.cells) == 16]
    return len(STRAY_IN_4X4.findall("".join(nearby))) < 8


def _begins_grid(rows: list[GridRow], start: int) -> bool:
    """Tell whether a row and those after it make a square of one of the sizes."""
    size = len(rows[start].cells)
    end = start + size
    if size not in SIZES or [len(row.cells) for row in rows[start:end]] != [size] * size:
        return False
    # A grid that lacks a row must not borrow the first row of the next, across a blank line.
    goes_on = end < len(rows) and len(rows[end].cells) == size and not _has_gap_before(rows, end)
    return not (goes_on and _has_gap_before(rows, end - 1))


def _has_gap_before(rows: list[GridRow], index: int) -> bool:
    """Tell whether a line, such as an empty one, stands between a row and the row before it."""
    return rows[index].line > rows[index - 1].line + 1


def _is_title(rows: list[GridRow], index: int) -> bool:
    """Tell whether a row that begins no grid is a number or a code, such as "12." or "7b 2025"."""
    cells = rows[index].cells
    width = len(cells)
    if width < _SHORTEST_ROW:
        return True
    # A long run of digits is a damaged row, and so is a line as wide as the row above it.
    most_strays = width // 4 if width >= 12 else 0
    if width >= 8 and len(STRAY_IN_9X9.findall(cells)) <= most_strays:
        return False
    if index > 0 and len(rows[index - 1].cells) == width:
        return False
    if index + 1 == len(rows):
        return True
    # The rows below must make whole grids without this line, or be of quite another width.
    size = len(rows[index + 1].cells)
    height = 0
    while index + 1 + height < len(rows) and len(rows[index + 1 + height].cells) == size:
        height += 1
    return height % size == 0 or abs(size - width) > 2 or _is_whole_4x4(rows, index + 1)


def _damage_at(rows: list[GridRow], start: int, table: FileTable) -> WorksheetError:
    """Return the error that best says why no grid begins at this row."""
    first = rows[start]
    width = len(first.cells)
    if width > 10 and width != 16 and not STRAY_IN_4X4.search(first.cells):
        return wrong_length(width, table.where(first.line))  # It is a 4×4 puzzle on one line.
    nearby_widths = Counter(len(row.cells) for row in rows[max(start - 1, 0) : start + 5])
    size = max(nearby_widths, key=lambda other: (nearby_widths[other], other in SIZES))
    if size not in SIZES:
        if len(rows) == 1:
            return wrong_length(size, table.where(first.line))
        return wrong_width(size, first.line, table)
    for row in rows[start : start + size]:
        if len(row.cells) != size:
            return table.refusal(row.line, "sudoku.row-length", count=len(row.cells), size=size)
    # If there are rows enough, the last of them belongs to the next grid.
    height = min(len(rows) - start, size - 1)
    if height == 1 and start >= size and not _has_gap_before(rows, start):
        return table.refusal(first.line, "sudoku.row-too-many", size=size)
    return table.refusal(first.line, "sudoku.grid-height", count=height, size=size)


def wrong_width(count: int, line: int, table: FileTable) -> WorksheetError:
    """Return the error for a grid that is `count` cells wide, which does not suit it."""
    code = "sudoku.width-and-symbols" if count in SIZES else "sudoku.grid-width"
    return table.refusal(line, code, count=count, sizes=AnyOf(SIZES))
