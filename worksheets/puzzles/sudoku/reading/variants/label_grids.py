"""Reads outlines that are written as a grid of labels, with the sums or givens next to them."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from worksheets.files.rows import FileTable, Row
from worksheets.puzzles.sudoku.grid import SIZES, rows_of
from worksheets.puzzles.sudoku.reading.cells import FoundPuzzle, plain
from worksheets.puzzles.sudoku.reading.variants.labels import (
    FoundRegions,
    groups_of,
    killer_from,
    labels_in,
    likeness,
    look_like_outlines,
    regions_from,
)
from worksheets.puzzles.sudoku.reading.variants.number_grids import NumberGrid, Surroundings
from worksheets.puzzles.sudoku.rules import Group, Rules, unit_sum

# A line such as "- - - -" is no divider, but a row of a killer without any sum.
_DIVIDER = re.compile(r"(?=.*(?:--|==|\+))[-+=~:|*_' ]+")
_FEWEST_DAMAGED_ROWS = 3
_MOST_CAGES_A_CELL = 0.75
"""With nearly a cage for each cell, a solution would pass for the sums."""
_MOST_CAGES_WITHOUT_SUM = 0.3
"""If a larger share of the cages has no sum, the numbers are not their sums."""


class TakenOutlines(NamedTuple):
    """Regions or a killer, which have been taken out of a file's rows."""

    items: tuple[FoundPuzzle | FoundRegions, ...]
    lines: frozenset[int]
    """The lines of which nothing is left to read."""


class _LabelGrid(NamedTuple):
    """Rows that follow each other, with as many labels in each as there are rows."""

    rows: Sequence[Row]
    labels: list[str]
    groups: list[Group]
    surroundings: Surroundings


def read_label_grid(rows: Sequence[Row], suspect: Row, table: FileTable) -> TakenOutlines | None:
    """Read the outlines that the suspect row is part of, if it is. `rows` are those around it."""
    rows = [row for row in rows if not _DIVIDER.fullmatch(plain(row.text))]
    grids = []
    for grid in _label_grids(rows, rows.index(suspect), table):
        if _has_regions(grid):
            return _take_jigsaw(grid, table)
        if sums := _exact_sums(grid):
            return _take_killer(grid, sums, table)
        grids.append(grid)
    if any(suspect in grid.rows and look_like_outlines(rows_of(grid.labels)) for grid in grids):
        return _take_with_a_slip(max(grids, key=lambda grid: likeness(rows_of(grid.labels))), table)
    _refuse_if_ragged(rows[rows.index(suspect) :], table)
    return None


def _label_grids(rows: Sequence[Row], suspect: int, table: FileTable) -> Iterator[_LabelGrid]:
    """Yield each grid of labels that has the row `suspect`, then each that begins soon after it."""
    size = len(labels_in(rows[suspect].text))
    if size < min(SIZES):
        return
    upwards = reversed(range(max(0, suspect - size + 1), suspect + 1))
    for top in chain(upwards, range(suspect + 1, suspect + size)):
        square = rows[top : top + size]
        if len(square) == size and all(len(labels_in(row.text)) == size for row in square):
            labels = [label for row in square for label in labels_in(row.text)]
            yield _LabelGrid(square, labels, groups_of(labels), Surroundings(square, rows, table))


def _has_regions(grid: _LabelGrid) -> bool:
    """Tell whether each group has a label of its own, and as many cells as a row."""
    size = len(grid.rows)
    return len(set(grid.labels)) == size and all(len(cells) == size for cells in grid.groups)


def _exact_sums(grid: _LabelGrid) -> NumberGrid | None:
    """Return the numbers nearby that give each group one sum, and add up as a full grid does."""
    if len(grid.groups) > _MOST_CAGES_A_CELL * len(grid.labels):
        return None
    size = len(grid.rows)
    for sums in grid.surroundings.number_grids():
        if sum(sums.cells) == size * unit_sum(size) and _share_without_sum(grid, sums) == 0:
            return sums
    return None


def _share_without_sum(grid: _LabelGrid, sums: NumberGrid) -> float:
    """Return the share of the groups that have no number, or more than one."""
    counts = [len([cell for cell in cells if sums.cells[cell]]) for cells in grid.groups]
    return 1 - counts.count(1) / len(counts)


def _take_with_a_slip(grid: _LabelGrid, table: FileTable) -> TakenOutlines:
    """Read faulty outlines as what they most resemble, so that the refusal names the fault.

    A sum that is merely wrong passes, and is left for the solver to name.
    """
    nearby = grid.surroundings.number_grids()
    sums = min(nearby, key=lambda numbers: _share_without_sum(grid, numbers), default=None)
    # A slip may split off two more groups from regions, but cages are more than that.
    has_cages = len(grid.groups) > len(grid.rows) + 2
    if has_cages and sums and _share_without_sum(grid, sums) <= _MOST_CAGES_WITHOUT_SUM:
        return _take_killer(grid, sums, table)
    return _take_jigsaw(grid, table)


def _take_jigsaw(grid: _LabelGrid, table: FileTable) -> TakenOutlines:
    """Read regions, and in a spreadsheet also the puzzle that stands next to them."""
    regions = regions_from(grid.labels, table.where(grid.rows[0].line))
    rules = Rules(regions=regions.groups)
    if givens := grid.surroundings.find_givens(rules):
        puzzle = FoundPuzzle(givens.cells, table.where(givens.rows[0].line), rules=rules)
        lines = _lines_of(*givens.rows, *grid.rows)
        return TakenOutlines((puzzle, regions._replace(is_used=True)), lines)
    return TakenOutlines((regions,), _lines_of(*grid.rows))


def _take_killer(grid: _LabelGrid, sums: NumberGrid, table: FileTable) -> TakenOutlines:
    """Read cages and their sums as a killer."""
    lines = _lines_of(*grid.rows, *sums.rows)
    return TakenOutlines((killer_from(grid.groups, sums.cells, table.where(min(lines))),), lines)


def _lines_of(*rows: Row) -> frozenset[int]:
    return frozenset(row.line for row in rows)


def _refuse_if_ragged(rows: Sequence[Row], table: FileTable) -> None:
    """Refuse rows that begin like outlines, but have lost or gained a cell or a row."""
    size = len(labels_in(rows[0].text))
    ragged = []
    for row in rows[:size]:
        labels = labels_in(row.text)
        if not labels or abs(len(labels) - size) > 2 or _has_empty_cells(row, labels):
            return
        ragged.append(labels)
        if len(ragged) >= _FEWEST_DAMAGED_ROWS and look_like_outlines(ragged):
            raise table.refusal(rows[0].line, "sudoku.outlines-shape")


def _has_empty_cells(row: Row, labels: Sequence[str]) -> bool:
    """Tell whether a spreadsheet's row has gaps, or so few values that they were run together."""
    filled = [column for column, cell in enumerate(row.cells) if cell]
    if len(filled) < 2:
        return False
    return len(filled) < len(labels) or filled[-1] - filled[0] >= len(filled)
