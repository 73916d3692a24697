"""Finds the grid of sums, or of givens, that stands above or below a grid of labels."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from worksheets.files.rows import FileTable, Row
from worksheets.puzzles.sudoku.reading.cells import BLANKS
from worksheets.puzzles.sudoku.reading.variants.labels import NOTE, values_in
from worksheets.puzzles.sudoku.rules import Rules
from worksheets.puzzles.sudoku.solving.search import solutions

_NUMBER = re.compile(r"[0-9]{1,2}")
_GRIDS_WITHIN_REACH = 3


class NumberGrid(NamedTuple):
    rows: Sequence[Row]
    cells: tuple[int, ...]
    """The number in each cell, and 0 for a blank."""
    is_above: bool


class Surroundings:
    """The rows of a table around a grid of labels."""

    def __init__(self, label_rows: Sequence[Row], rows: Sequence[Row], table: FileTable) -> None:
        self._rows = rows
        self._table = table
        self._size = len(label_rows)
        self._first_line = label_rows[0].line
        self._last_line = label_rows[-1].line
        self._left = None
        """The first column of the labels, if each has a cell of a spreadsheet to itself."""
        if len(label_rows[0].cells) >= self._size:
            cells = enumerate(label_rows[0].cells)
            self._left = next((index for index, cell in cells if cell and not NOTE.match(cell)), 0)

    def number_grids(self) -> Iterator[NumberGrid]:
        """Yield each grid of numbers above the labels, and then below them, the nearest first."""
        size = self._size
        reach = _GRIDS_WITHIN_REACH * size
        rows = self._rows
        omits_empty_rows = self._table.sheet is not None or self._table.separator == "\t"
        if self._left is not None and omits_empty_rows:
            saved = {row.line: row for row in rows}
            lines = range(max(1, self._first_line - reach), self._last_line + reach)
            rows = [saved.get(line) or Row(line, [], "", range(0)) for line in lines]
        above = [row for row in rows if row.line < self._first_line][-reach:]
        below = [row for row in rows if row.line > self._last_line][:reach]
        for side in (above, below):
            numbers = [self._numbers_in(row) for row in side]
            tops = range(len(side) - size + 1)
            nearest_first = tops[::-1] if side is above else tops
            for top in nearest_first:
                if all(len(row) == size for row in numbers[top : top + size]):
                    cells = tuple(chain.from_iterable(numbers[top : top + size]))
                    yield NumberGrid(side[top : top + size], cells, is_above=side is above)

    def find_givens(self, rules: Rules) -> NumberGrid | None:
        """Return the grid in a spreadsheet that has one solution with these regions, if any has.

        The usual reader finds the edges of a grid by its boxes, which a jigsaw does not have.
        """
        if self._left is None:
            return None
        proper: list[NumberGrid] = []
        for grid in self.number_grids():
            if proper and proper[0].is_above != grid.is_above:
                break
            if givens := self._as_givens(grid, rules):
                proper.append(givens)
        if len({givens.cells for givens in proper}) > 1:
            line = min(givens.rows[0].line for givens in proper)
            raise self._table.refusal(line, "sudoku.unclear-corner")
        return proper[0] if proper else None

    def _as_givens(self, grid: NumberGrid, rules: Rules) -> NumberGrid | None:
        """Return the grid if it has one solution, and no numbers but that stand next to it.

        The rows of a solution between the grid and the labels are added to the grid's rows.
        """
        # A puzzle with one solution shows all of its symbols but one.
        if 0 not in grid.cells or not self._size - 1 <= max(grid.cells) <= self._size:
            return None
        if grid.is_above:
            line_beyond = grid.rows[0].line - 1
            lines_between = range(grid.rows[-1].line + 1, self._first_line)
        else:
            line_beyond = grid.rows[-1].line + 1
            lines_between = range(self._last_line + 1, grid.rows[0].line)
        between = self._rows_with_numbers(lines_between)
        # Numbers in the row beyond the grid may be a part of the puzzle that would be cut off.
        if self._rows_with_numbers([line_beyond]) or len(between) not in (0, self._size):
            return None
        solved = solutions(grid.cells, 2, rules)
        numbers_between = tuple(chain.from_iterable(map(self._numbers_in, between)))
        if len(solved) != 1 or numbers_between not in ((), solved[0]):
            return None
        return grid._replace(rows=[*grid.rows, *between])

    def _rows_with_numbers(self, lines: Sequence[int]) -> list[Row]:
        """Return the rows on these lines that hold numbers, and nothing else but blanks."""
        return [row for row in self._rows if row.line in lines and any(self._numbers_in(row))]

    def _numbers_in(self, row: Row) -> list[int]:
        """Return a row's numbers, with 0 for a blank, or none if it holds anything else."""
        values = [value for value in values_in(row.text) if not NOTE.fullmatch(value)]
        if self._left is not None and len(values) != self._size:
            # Some blanks are empty cells, so the values must be read by their columns.
            in_columns = row.cells[self._left : self._left + self._size]
            cells = ["".join(values_in(cell)) for cell in in_columns]
            is_title = any(row.cells) and not values
            if is_title or list(filter(None, cells)) != values:
                return []
            values = [cell or "0" for cell in cells] + ["0"] * (self._size - len(cells))
        if not all(value in BLANKS or _NUMBER.fullmatch(value) for value in values):
            return []
        return [int(value) if value.isdigit() else 0 for value in values]
