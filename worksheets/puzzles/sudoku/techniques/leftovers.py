"""The law of leftovers, in a jigsaw.

A *band* of lines along an edge holds each symbol as often as the same number of regions does. If
those regions nearly cover the band, then the few cells of the band that they miss hold the same
symbols as their few cells beyond it. So a symbol that one part cannot hold is removed from the
other.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from worksheets.puzzles.sudoku.grid import Candidate, Geometry
from worksheets.puzzles.sudoku.rules import Group
from worksheets.puzzles.sudoku.solving.steps import Step
from worksheets.puzzles.sudoku.techniques.pencil_marks import PencilMarks

_MOST_LEFTOVERS = 4


class _Band(NamedTuple):
    lines: range
    inside: Group
    """The cells of the lines that the regions miss."""
    outside: Group
    """The cells of the regions beyond the lines."""


def find_leftovers(marks: PencilMarks) -> Iterator[Step]:
    """Yield a step for each band whose leftover cells have a candidate to remove."""
    for lines, inside, outside in _bands(marks.engine.geometry):
        removes = _unmatched(marks, inside, outside) + _unmatched(marks, outside, inside)
        if removes:
            yield marks.make_step(
                "leftovers",
                symbols=sorted({symbol for _, symbol in removes}),
                cells=inside + outside,
                units=lines,
                removes=removes,
                chain=(inside, outside),
            )


def _unmatched(marks: PencilMarks, cells: Group, others: Group) -> list[Candidate]:
    """Return the candidates of the cells whose symbol none of the others holds or can hold."""
    candidates = marks.candidates
    possible: set[int] = set()
    for other in others:
        possible.update(candidates.get(other) or [marks.grid[other]])
    blanks = [cell for cell in cells if cell in candidates]
    return [(cell, symbol) for cell in blanks for symbol in candidates[cell] - possible]


@lru_cache(8)
def _bands(shape: Geometry) -> list[_Band]:
    """Return the bands that regions nearly cover, those with the fewest leftovers first."""
    size = shape.size
    bands = []
    for direction in (range(size), range(size, 2 * size)):  # The rows, and then the columns.
        for cut in range(1, size):
            lines = min(direction[:cut], direction[cut:], key=len)
            cells = {cell for line in lines for cell in shape.units[line].cells}
            mostly_inside = [
                region for region in shape.rules.regions if len(cells & set(region)) > size / 2
            ]
            covered = {cell for region in mostly_inside for cell in region}
            inside = tuple(sorted(cells - covered))
            if len(mostly_inside) == len(lines) and 0 < len(inside) <= _MOST_LEFTOVERS:
                bands.append(_Band(lines, inside, outside=tuple(sorted(covered - cells))))
    return sorted(bands, key=lambda band: len(band.inside))
