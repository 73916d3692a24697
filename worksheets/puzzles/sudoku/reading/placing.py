"""
Finds where each grid stands in a spreadsheet.

Nothing marks the edge of a grid whose outer row or column is blank. But a *proper* puzzle, one
with a single solution, has at most one such row on each side, since two could be swapped. That
leaves few places to try, and solving them or the drawn borders tell which is right.
"""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from itertools import chain, groupby, product
from typing import NamedTuple

from worksheets.base.problems import (
    WorksheetError,
)
from worksheets.files.rows import Row, Table
from worksheets.puzzles.sudoku.reading import grids
from worksheets.puzzles.sudoku.reading.grids import GridRow
from worksheets.puzzles.sudoku.reading.symbols import FoundPuzzle, has_repeat
from worksheets.puzzles.sudoku.solving.search import solutions

EMPTY = " "
# Larger grids can be slow to solve, and have enough givens for their boxes to show a shift.
_LARGEST_TO_SOLVE = 12


class SheetRow(NamedTuple):
    line: int
    cells: str
    source: Row


class _Place(NamedTuple):
    top: int
    left: int


def cut(cells: str, left: int, size: int) -> str:
    return cells[left : left + size].ljust(size).replace(EMPTY, ".")


def read_placed(sheets: list["Sheet"]) -> Iterator[FoundPuzzle]:
    """Each sheet supposes another size. One above the smallest must prove itself."""
    puzzles = sheets[0].puzzles()
    try:
        return chain([next(puzzles)], puzzles)
    except WorksheetError:
        for larger in sheets[1:]:
            with suppress(WorksheetError):
                if _may_be_proper(next(larger.puzzles())):
                    return larger.puzzles()
        raise


def _may_be_proper(found: FoundPuzzle) -> bool:
    return len(found.grid) > _LARGEST_TO_SOLVE**2 or len(solutions(found.grid)) == 1


class Sheet:
    """Finds the place of each grid in turn, from the top."""

    def __init__(self, rows: list[SheetRow], columns: range, size: int, table: Table) -> None:
        self.rows, self.size, self.table = rows, size, table
        self.has_outer_columns = len(columns) == size
        self.is_filled = [bool(row.cells.strip()) for row in rows]
        self.lefts = [
            left
            for left in (columns.start, columns.start - 1)
            if left >= 0 and 0 <= left + size - columns.stop <= 1
        ]

    def puzzles(self) -> Iterator[FoundPuzzle]:
        free = 0
        for first, is_filled in enumerate(self.is_filled):
            if is_filled and first >= free:
                place = self._place(first, free)
                if self._takes_the_gap(place):
                    raise self.table.refusal(self.rows[first].line, "sudoku.unclear-corner")
                is_marked = self.has_outer_columns and self._has_outer_rows(place)
                yield self._read(place)._replace(is_placed_by_boxes=not is_marked)
                free = place.top + self.size

    def _place(self, first: int, free: int) -> _Place:
        tops = [top for top in (first, first - 1) if top >= free and self._has_room(top)]
        tops = [top for top in tops if self._leaves_whole_grids(top)] or tops
        places = [_Place(*place) for place in product(tops, self.lefts)]
        if len(places) == 1 and self._has_outer_rows(places[0]):
            return places[0]
        sound = [place for place in places if not has_repeat(self._cells_at(place))]
        proper = [place for place in sound if _may_be_proper(self._read(place))]
        drawn = [place for place in proper or sound or places if self._is_drawn(place)]
        # A grid that has lost a row looks like one with a blank outer row, but is not proper.
        whole = [place for place in sound if self._has_outer_rows(place)]
        for chosen in (proper, drawn, [] if proper else whole):
            if len(chosen) == 1:
                return chosen[0]
        raise self._unclear(first, len(sound) > 1 or bool(proper))

    def _takes_the_gap(self, place: _Place) -> bool:
        """A grid that has lost a row can pass for one whose blank outer row touches the next."""
        first, last = place.top, place.top + self.size - 1
        return (
            any(
                0 <= beyond < len(self.rows)
                and self.is_filled[beyond]
                and not self.is_filled[outer]
                for outer, beyond in ((first, first - 1), (last, last + 1))
            )
            and not self._has_touching_grids
        )

    @cached_property
    def _has_touching_grids(self) -> bool:
        runs = (len(list(run)) for is_filled, run in groupby(self.is_filled) if is_filled)
        return any(length > self.size + 1 for length in runs)

    def _read(self, place: _Place) -> FoundPuzzle:
        return grids.read_grid(self._rows_at(place), self.table)

    def _has_room(self, top: int) -> bool:
        end = top + self.size
        return end <= len(self.rows) and any(self.is_filled[end - 2 : end])

    def _leaves_whole_grids(self, top: int) -> bool:
        end = top + self.size
        following = [*self.is_filled[end : end + self.size], False].index(False)
        return following % self.size == 0 or not self.is_filled[end - 1]

    def _has_outer_rows(self, place: _Place) -> bool:
        return self.is_filled[place.top] and self.is_filled[place.top + self.size - 1]

    def _is_drawn(self, place: _Place) -> bool:
        """Whether borders or separators enclose these cells, and leave no doubt of a row."""
        beyond = [
            row for row in (place.top - 1, place.top + self.size) if 0 <= row < len(self.rows)
        ]
        if not self._has_outer_rows(place) and any(self.rows[row].source.drawn for row in beyond):
            return False
        return all(
            place.left in row.source.drawn and place.left + self.size - 1 in row.source.drawn
            for row in self.rows[place.top : place.top + self.size]
        )

    def _rows_at(self, place: _Place) -> list[GridRow]:
        return [
            GridRow(row.line, cut(row.cells, place.left, self.size))
            for row in self.rows[place.top : place.top + self.size]
        ]

    def _cells_at(self, place: _Place) -> str:
        return "".join(row.cells for row in self._rows_at(place))

    def _unclear(self, first: int, has_choice: bool) -> WorksheetError:
        line = self.rows[first].line
        height = sum(self.is_filled[first : first + self.size])
        if not has_choice and height < self.size:
            return grids.wrong_height(height, self.size, line, self.table)
        return self.table.refusal(line, "sudoku.unclear-corner")
