"""Finds outlines that are written as a grid of labels, and the numbers that go with them."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from worksheets.files.rows import Row, Table
from worksheets.puzzles.sudoku.grid import SIZES
from worksheets.puzzles.sudoku.reading.labels import labels_in
from worksheets.puzzles.sudoku.reading.numbers_near import (
    Numbers,
    givens_near,
    is_in_cells,
    numbers_near,
)
from worksheets.puzzles.sudoku.reading.outlines import (
    LEAST_LIKENESS,
    Regions,
    are_regions,
    groups_of,
    killer_from,
    likeness,
    regions_from,
)
from worksheets.puzzles.sudoku.reading.symbols import FoundPuzzle, plain
from worksheets.puzzles.sudoku.rules import Group, Rules, unit_sum

_RULE = re.compile(r"(?=.*(?:--|==|\+))[-+=~:|*_' ]+")
_FEWEST_DAMAGED_ROWS = 3
_MOST_CAGES_A_CELL = 0.75
_MOST_CAGES_WITHOUT_SUM = 0.3
"""If a larger share of the cages has no sum, the numbers are not their sums."""


class Taken(NamedTuple):
    """What was taken out of a file's rows."""

    pieces: tuple[FoundPuzzle | Regions, ...]
    lines: frozenset[int]
    """The lines of which nothing is left to read."""


class _Square(NamedTuple):
    """Rows that follow each other, with as many labels in each as there are rows."""

    rows: Sequence[Row]
    labels: list[str]
    groups: list[Group]


def outline_grid(rows: Sequence[Row], suspect: Row, table: Table) -> Taken | None:
    """Read the outlines that the suspect row is part of, if it is. `rows` are those around it."""
    rows = [row for row in rows if not _RULE.fullmatch(plain(row.text))]
    squares = []
    for square in _squares(rows, rows.index(suspect)):
        if are_regions(square.groups) and len(set(square.labels)) == len(square.rows):
            return _as_jigsaw(square, rows, table)
        if sums := _fitting_sums(square, rows, table):
            return _as_killer(square, sums, table)
        squares.append(square)
    if any(suspect in one.rows and _likeness_of(one) > LEAST_LIKENESS for one in squares):
        return _with_a_slip(max(squares, key=_likeness_of), rows, table)
    _refuse_ragged(rows[rows.index(suspect) :], table)
    return None


def _squares(rows: Sequence[Row], suspect: int) -> Iterator[_Square]:
    """Yield each square that has the suspect row, and then each that begins soon after it."""
    size = len(labels_in(rows[suspect].text))
    if size < min(SIZES):
        return
    tops = chain(range(suspect, max(suspect - size, -1), -1), range(suspect + 1, suspect + size))
    for top in tops:
        own = rows[top : top + size]
        if len(own) == size and all(len(labels_in(row.text)) == size for row in own):
            labels = [label for row in own for label in labels_in(row.text)]
            yield _Square(own, labels, groups_of(labels))


def _fitting_sums(square: _Square, rows: Sequence[Row], table: Table) -> Numbers | None:
    """Return the numbers that give each group one sum, and add up as a full grid does."""
    # A solution would pass for the sums of a grid in which each cell is a cage of its own.
    if len(square.groups) > _MOST_CAGES_A_CELL * len(square.labels):
        return None
    size = len(square.rows)
    for sums in numbers_near(square.rows, rows, table):
        if sum(sums.cells) == size * unit_sum(size) and not _without_sum(square, sums):
            return sums
    return None


def _likeness_of(square: _Square) -> float:
    return likeness([labels_in(row.text) for row in square.rows])


def _with_a_slip(square: _Square, rows: Sequence[Row], table: Table) -> Taken:
    """Refuse outlines with what is wrong in them. A wrong sum is left for the solver to name."""
    near = numbers_near(square.rows, rows, table)
    sums = min(near, key=lambda one: _without_sum(square, one), default=None)
    has_cages = len(square.groups) > len(square.rows) + 2
    if has_cages and sums and _without_sum(square, sums) <= _MOST_CAGES_WITHOUT_SUM:
        return _as_killer(square, sums, table)
    return _as_jigsaw(square, rows, table)


def _refuse_ragged(rows: Sequence[Row], table: Table) -> None:
    """Refuse rows that begin like outlines, but have lost or gained a cell or a row."""
    size, ragged = len(labels_in(rows[0].text)), []
    for row in rows[:size]:
        labels = labels_in(row.text)
        if not labels or abs(len(labels) - size) > 2 or _has_empty_cells(row, labels):
            return
        ragged.append(labels)
        if len(ragged) >= _FEWEST_DAMAGED_ROWS and likeness(ragged) > LEAST_LIKENESS:
            raise table.refusal(rows[0].line, "sudoku.outlines-shape")


def _has_empty_cells(row: Row, labels: Sequence[str]) -> bool:
    """Tell whether a spreadsheet's row has gaps, or so few values that they were run together."""
    filled = [column for column, cell in enumerate(row.cells) if cell]
    if len(filled) < 2:
        return False
    return len(filled) < len(labels) or filled[-1] - filled[0] >= len(filled)


def _as_jigsaw(square: _Square, rows: Sequence[Row], table: Table) -> Taken:
    """Read regions, and in a spreadsheet also the puzzle that stands next to them.

    The usual reader finds the edges of a grid with empty cells by its boxes, and a jigsaw has none.
    """
    regions = regions_from(square.labels, table.where(square.rows[0].line))
    rules = Rules(regions=regions.groups)
    if is_in_cells(square.rows) and (givens := givens_near(square.rows, rows, rules, table)):
        found = FoundPuzzle(givens.cells, table.where(givens.rows[0].line), rules=rules)
        lines = _lines_of(*givens.rows, *square.rows)
        return Taken((found, regions._replace(is_used=True)), lines)
    return Taken((regions,), _lines_of(*square.rows))


def _as_killer(square: _Square, sums: Numbers, table: Table) -> Taken:
    lines = _lines_of(*square.rows, *sums.rows)
    return Taken((killer_from(square.groups, sums.cells, table.where(min(lines))),), lines)


def _lines_of(*rows: Row) -> frozenset[int]:
    return frozenset(row.line for row in rows)


def _without_sum(square: _Square, sums: Numbers) -> float:
    """Return the share of the groups that have no number, or more than one."""
    counts = [sum(sums.cells[cell] > 0 for cell in cells) for cells in square.groups]
    return 1 - counts.count(1) / len(counts)
