"""The rule of 45: whole units have a known sum, and so have the cells that the cages leave over."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from worksheets.puzzles.sudoku.grid import geometry
from worksheets.puzzles.sudoku.rules import Cage, unit_sum
from worksheets.puzzles.sudoku.solving.digit_sums import fit, kept_with_repeats
from worksheets.puzzles.sudoku.solving.engine import Layout
from worksheets.puzzles.sudoku.solving.steps import Step
from worksheets.puzzles.sudoku.techniques.cages import rest_of
from worksheets.puzzles.sudoku.techniques.marks import Marks

_MOST_CELLS = 5
_MOST_BLANKS = 3


class _Remainder(NamedTuple):
    units: range
    cage: Cage
    """The cells in the units whose cages stick out, or those that stick out. Digits may repeat."""
    scope: int


def one_cell(marks: Marks, name: str, *, several_lines: bool) -> Iterator[Step]:
    state = marks.state
    for units, cage, scope in _remainders(marks.layout, several_lines):
        if (state & scope).bit_count() == 1:
            yield rest_of(cage, marks.grid).entry(marks, name, units)


def several_cells(marks: Marks, name: str, *, several_lines: bool) -> Iterator[Step]:
    for units, cage, scope in _remainders(marks.layout, several_lines):
        if 1 < (marks.state & scope).bit_count() <= _MOST_BLANKS:
            rest = rest_of(cage, marks.grid)
            fields = marks.layout.fields(marks.state, rest.blanks)
            if all(
                len(marks.peers[c].intersection(rest.blanks)) == len(fields) - 1
                for c in rest.blanks
            ):
                kept = fit(marks.size, fields, rest.total).kept
            else:
                kept = kept_with_repeats(fields, rest.total)
            if kept != fields and (step := rest.step(marks, name, kept, units)):
                yield step


@lru_cache(16)
def _remainders(layout: Layout, several_lines: bool) -> list[_Remainder]:
    """Those with the fewest cells come first."""
    cages = [(_as_bits(cells), total) for cells, total in layout.geometry.rules.cages]
    found = []
    for units, area in _areas(layout.size, several_lines):
        inner = touching = inner_sum = touching_sum = 0
        for cells, total in cages:
            if shared := cells & area:
                touching, touching_sum = touching | cells, touching_sum + total
                if shared == cells:
                    inner, inner_sum = inner | cells, inner_sum + total
        whole = len(units) * unit_sum(layout.size)
        for left, total in (
            (area ^ inner, whole - inner_sum),
            (area ^ touching, touching_sum - whole),
        ):
            if 0 < left.bit_count() <= _MOST_CELLS:
                cage = Cage(_as_cells(left), total)
                found.append(_Remainder(units, cage, layout.needs_of[cage.cells]))
    return sorted(found, key=lambda one: len(one.cage.cells))


@cache
def _areas(size: int, several_lines: bool) -> list[tuple[range, int]]:
    """Each unit, or each run of neighbouring lines that covers up to half of the grid."""
    units = geometry(size).units
    runs = [range(unit, unit + 1) for unit in range(len(units))]
    if several_lines:
        runs = [
            range(first, first + count)
            for count in range(2, size // 2 + 1)
            for start in (0, size)
            for first in range(start, start + size - count + 1)
        ]
    return [(run, sum(_as_bits(units[unit].cells) for unit in run)) for run in runs]


def _as_bits(cells: tuple[int, ...]) -> int:
    return sum([1 << cell for cell in cells])


def _as_cells(bits: int) -> tuple[int, ...]:
    cells = []
    while bits:
        cells.append(bits.bit_length() - 1)
        bits ^= 1 << cells[-1]
    return tuple(reversed(cells))
