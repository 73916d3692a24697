"""The rule of 45, in a killer: each unit of a 9×9 grid adds up to 45.

So an *area* of whole units has a known sum. Take away the cages that lie wholly inside it, and the
cells that are left have a known sum. The same goes for the cells by which its cages stick out. Each
of those two groups is a *remainder*. It works like a cage, but its digits may repeat.

An area is one unit, or with `several_lines` a run of neighbouring rows or columns. A set of cells
is a number here, whose bit n stands for cell n.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from worksheets.puzzles.sudoku.grid import geometry
from worksheets.puzzles.sudoku.rules import Cage, Group, unit_sum
from worksheets.puzzles.sudoku.solving.digit_sums import fillings, usable_with_repeats
from worksheets.puzzles.sudoku.solving.engine import Engine
from worksheets.puzzles.sudoku.solving.exact_cover import Scope
from worksheets.puzzles.sudoku.solving.steps import Step
from worksheets.puzzles.sudoku.techniques.cages import OpenCage
from worksheets.puzzles.sudoku.techniques.pencil_marks import PencilMarks

_MOST_CELLS = 5
_MOST_BLANKS = 3


class _LeftOver(NamedTuple):
    units: range
    """The units of the area."""
    cage: Cage
    scope: Scope
    """The scope of the cage's cells."""


def find_entries(marks: PencilMarks, several_lines: bool) -> Iterator[Step]:
    """Yield a step for each remainder that has only one blank cell."""
    technique = "rule-of-45-lines" if several_lines else "rule-of-45"
    state = marks.state
    for units, cage, scope in _remainders(marks.engine, several_lines):
        if (state & scope).bit_count() == 1:
            yield from OpenCage(marks, cage, units).find_entry(technique)


def find_removals(marks: PencilMarks, several_lines: bool) -> Iterator[Step]:
    """Yield a step for each remainder whose few blank cells have candidates that miss its sum."""
    technique = "rule-of-45-lines-cells" if several_lines else "rule-of-45-cells"
    for units, cage, scope in _remainders(marks.engine, several_lines):
        if not 1 < (marks.state & scope).bit_count() <= _MOST_BLANKS:
            continue
        remainder = OpenCage(marks, cage, units)
        candidates = remainder.candidates()
        if _are_all_peers(marks, remainder.blanks):
            usable = fillings(marks.size, candidates, remainder.rest).usable
        else:
            usable = usable_with_repeats(candidates, remainder.rest)
        if usable != candidates:
            yield from remainder.find_removal(technique, usable)


def _are_all_peers(marks: PencilMarks, cells: Group) -> bool:
    """Tell whether each of the cells is a peer of all the others, so that no digit can repeat."""
    return all(len(marks.peers[cell].intersection(cells)) == len(cells) - 1 for cell in cells)


@lru_cache(16)
def _remainders(engine: Engine, several_lines: bool) -> list[_LeftOver]:
    """Return the small remainders of all areas, those with the fewest cells first."""
    cages = [(_as_bits(cells), total) for cells, total in engine.geometry.rules.cages]
    remainders = []
    for units, area in _areas(engine.size, several_lines):
        # The cells and the sums of the cages that touch the area, and of those wholly inside it.
        touching = touching_sum = inner = inner_sum = 0
        for cells, total in cages:
            if shared := cells & area:
                touching |= cells
                touching_sum += total
                if shared == cells:
                    inner |= cells
                    inner_sum += total
        area_sum = len(units) * unit_sum(engine.size)
        left_inside = (area ^ inner, area_sum - inner_sum)
        sticking_out = (area ^ touching, touching_sum - area_sum)
        for cells, total in (left_inside, sticking_out):
            if 0 < cells.bit_count() <= _MOST_CELLS:
                cage = Cage(_as_cells(cells), total)
                remainders.append(_LeftOver(units, cage, engine.scope_of[cage.cells]))
    return sorted(remainders, key=lambda remainder: len(remainder.cage.cells))


@cache
def _areas(size: int, several_lines: bool) -> list[tuple[range, int]]:
    """Return the units and the cells of each area. A run of lines covers up to half of the grid."""
    units = geometry(size).units
    if several_lines:
        runs = [
            direction[first : first + count]
            for count in range(2, size // 2 + 1)
            for direction in (range(size), range(size, 2 * size))  # The rows, and the columns.
            for first in range(size - count + 1)
        ]
    else:
        runs = [range(unit, unit + 1) for unit in range(len(units))]
    return [(run, sum(_as_bits(units[unit].cells) for unit in run)) for run in runs]


def _as_bits(cells: Group) -> int:
    """Return a number with a bit for each of the cells."""
    return sum([1 << cell for cell in cells])


def _as_cells(bits: int) -> Group:
    """Return the cells that `_as_bits` has turned into this number."""
    cells = []
    while bits:
        last_cell = bits.bit_length() - 1
        cells.append(last_cell)
        bits ^= 1 << last_cell
    return tuple(reversed(cells))
