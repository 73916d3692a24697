"""Finds where each grid begins and ends in a spreadsheet.

Nothing marks the edge of a grid whose outer row or column is blank. But a *proper* puzzle, one
with a single solution, has at most one such row on each side, since two could be swapped. That
leaves few corners to try, and solving them or the drawn borders tell which is right.
"""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from itertools import chain, groupby, takewhile
from typing import NamedTuple

from worksheets.base.problems import WorksheetError
from worksheets.files.rows import FileTable, Row
from worksheets.puzzles.sudoku.reading.cells import FoundPuzzle, repeats_in_a_box
from worksheets.puzzles.sudoku.reading.typed_grids import GridRow, read_grid
from worksheets.puzzles.sudoku.solving.search import has_one_solution

EMPTY = " "
"""The character for an empty cell of a spreadsheet, which may be a blank or lie outside a grid."""
# Larger grids can be slow to solve, and have enough givens for their boxes to show a shift.
_LARGEST_TO_SOLVE = 12


class SpreadsheetRow(NamedTuple):
    line: int
    cells: str
    """A character for each column of the spreadsheet."""
    source: Row


class _Corner(NamedTuple):
    """The top left cell of a grid, as the index of its row and of its column."""

    top: int
    left: int


def cut_out(cells: str, left: int, size: int) -> str:
    """Return `size` cells of a row from the column `left` on, with a dot for each empty one."""
    return cells[left : left + size].ljust(size).replace(EMPTY, ".")


def read_by_edges(
    rows: list[SpreadsheetRow], columns: range, sizes: list[int], table: FileTable
) -> Iterator[FoundPuzzle]:
    """Read the grids whose symbols stand in these columns, at the first of the sizes that works.

    A later size is only taken if it makes the first puzzle proper.
    """
    smallest, *larger = (_EdgeFinder(rows, columns, size, table) for size in sizes)
    puzzles = smallest.read_grids()
    try:
        return chain([next(puzzles)], puzzles)
    except WorksheetError:
        for finder in larger:
            with suppress(WorksheetError):
                if _may_be_proper(next(finder.read_grids())):
                    return finder.read_grids()
        raise


def _may_be_proper(puzzle: FoundPuzzle) -> bool:
    """Tell whether a puzzle has one solution, or is too large to find that out quickly."""
    return len(puzzle.grid) > _LARGEST_TO_SOLVE**2 or has_one_solution(puzzle.grid)


class _EdgeFinder:
    """Finds the corner of each grid of one size in turn, from the top."""

    def __init__(
        self, rows: list[SpreadsheetRow], columns: range, size: int, table: FileTable
    ) -> None:
        self._rows = rows
        self._size = size
        self._table = table
        self._has_outer_columns = len(columns) == size
        self._is_filled = [bool(row.cells.strip()) for row in rows]
        # A grid may reach one blank column beyond its symbols, on either side.
        self._lefts = [
            left
            for left in (columns.start, columns.start - 1)
            if left >= 0 and left + size - columns.stop in (0, 1)
        ]

    def read_grids(self) -> Iterator[FoundPuzzle]:
        """Yield the puzzle of each grid, or refuse the first whose place is unclear."""
        first_free = 0
        for index, row in enumerate(self._rows):
            if self._is_filled[index] and index >= first_free:
                corner = self._find_corner(index, first_free)
                if self._uses_up_a_gap(corner):
                    raise self._table.refusal(row.line, "sudoku.unclear-corner")
                is_marked = self._has_outer_columns and self._has_outer_rows(corner)
                yield self._puzzle_at(corner)._replace(is_placed_by_boxes=not is_marked)
                first_free = corner.top + self._size

    def _find_corner(self, first_filled: int, first_free: int) -> _Corner:
        """Return the corner of the grid whose first symbols are in this row, or refuse the grid."""
        tops = [top for top in (first_filled, first_filled - 1) if top >= first_free]
        tops = [top for top in tops if self._has_rows_enough(top)]
        tops = [top for top in tops if self._leaves_whole_grids(top)] or tops
        corners = [_Corner(top, left) for top in tops for left in self._lefts]
        if len(corners) == 1 and self._has_outer_rows(corners[0]):
            return corners[0]
        sound = [corner for corner in corners if not self._repeats_in_a_box(corner)]
        proper = [corner for corner in sound if _may_be_proper(self._puzzle_at(corner))]
        if len(proper) == 1:
            return proper[0]
        drawn = [corner for corner in proper or sound or corners if self._is_drawn(corner)]
        if len(drawn) == 1:
            return drawn[0]
        # A grid that has lost a row looks like one with a blank outer row, but is not proper.
        with_outer_rows = [corner for corner in sound if self._has_outer_rows(corner)]
        if len(with_outer_rows) == 1 and not proper:
            return with_outer_rows[0]
        line = self._rows[first_filled].line
        height = self._is_filled[first_filled : first_filled + self._size].count(True)
        if len(sound) <= 1 and height < self._size:
            raise self._table.refusal(line, "sudoku.grid-height", count=height, size=self._size)
        raise self._table.refusal(line, "sudoku.unclear-corner")

    def _has_rows_enough(self, top: int) -> bool:
        """Tell whether a grid from this row down ends in at most one blank row."""
        end = top + self._size
        return end <= len(self._rows) and any(self._is_filled[end - 2 : end])

    def _leaves_whole_grids(self, top: int) -> bool:
        """Tell whether a grid from this row down cuts off none of the filled rows that touch it."""
        end = top + self._size
        filled_below = len(list(takewhile(bool, self._is_filled[end : end + self._size])))
        return filled_below in (0, self._size) or not self._is_filled[end - 1]

    def _has_outer_rows(self, corner: _Corner) -> bool:
        """Tell whether both the first and the last row of a grid have a symbol."""
        return self._is_filled[corner.top] and self._is_filled[corner.top + self._size - 1]

    def _uses_up_a_gap(self, corner: _Corner) -> bool:
        """Tell whether a grid's blank outer row is all that parts it from the next grid.

        Where the other grids stand apart, such a grid has more likely lost a row.
        """
        bottom = corner.top + self._size - 1
        for outer, beyond in ((corner.top, corner.top - 1), (bottom, bottom + 1)):
            has_neighbour = 0 <= beyond < len(self._rows) and self._is_filled[beyond]
            if has_neighbour and not self._is_filled[outer]:
                return not self._has_touching_grids
        return False

    @cached_property
    def _has_touching_grids(self) -> bool:
        """Tell whether any grids follow each other with no empty row between them."""
        runs = (list(run) for is_filled, run in groupby(self._is_filled) if is_filled)
        return any(len(run) > self._size + 1 for run in runs)

    def _is_drawn(self, corner: _Corner) -> bool:
        """Tell whether borders or separators enclose a grid, and leave no doubt about its rows."""
        end = corner.top + self._size
        beyond = [self._rows[row] for row in (corner.top - 1, end) if 0 <= row < len(self._rows)]
        if not self._has_outer_rows(corner) and any(row.source.drawn for row in beyond):
            return False
        right = corner.left + self._size - 1
        rows = self._rows[corner.top : end]
        return all(corner.left in row.source.drawn and right in row.source.drawn for row in rows)

    def _repeats_in_a_box(self, corner: _Corner) -> bool:
        return repeats_in_a_box("".join(row.cells for row in self._rows_at(corner)))

    def _puzzle_at(self, corner: _Corner) -> FoundPuzzle:
        return read_grid(self._rows_at(corner), self._table)

    def _rows_at(self, corner: _Corner) -> list[GridRow]:
        """Return the rows of the grid that has this corner."""
        rows = self._rows[corner.top : corner.top + self._size]
        return [GridRow(row.line, cut_out(row.cells, corner.left, self._size)) for row in rows]
