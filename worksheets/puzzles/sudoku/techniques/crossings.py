"""Crossover and the law of leftovers, which only diagonals and irregular regions allow."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from worksheets.puzzles.sudoku.grid import Geometry
from worksheets.puzzles.sudoku.rules import Group
from worksheets.puzzles.sudoku.solving.steps import Step
from worksheets.puzzles.sudoku.techniques.marks import Marks, each_with

_MOST_LEFTOVERS = 4


def crossover(marks: Marks) -> Iterator[Step]:
    for unit in marks.diagonals:
        for symbol, cells in marks.places[unit].items():
            if len(cells) > 1 and (
                barred := marks.layout.places_in_sight(marks.state, cells, symbol)
            ):
                removes = each_with(symbol, barred)
                yield marks.step("crossover", [symbol], sorted(cells), [unit], removes=removes)


class _Leftovers(NamedTuple):
    lines: range
    inside: Group
    outside: Group


def leftovers(marks: Marks) -> Iterator[Step]:
    candidates, grid = marks.candidates, marks.grid
    for lines, inside, outside in _leftovers(marks.layout.geometry):
        removes = []
        for cells, others in ((inside, outside), (outside, inside)):
            possible = {s for other in others for s in candidates.get(other) or (grid[other],)}
            removes += [(c, s) for c in cells for s in candidates.get(c, ()) if s not in possible]
        if removes:
            symbols = sorted({symbol for _, symbol in removes})
            yield marks.step(
                "leftovers",
                symbols,
                inside + outside,
                lines,
                removes=removes,
                chain=(inside, outside),
            )


@lru_cache(8)
def _leftovers(shape: Geometry) -> list[_Leftovers]:
    """Where the lines along an edge are nearly covered by as many regions."""
    size, found = shape.size, []
    for start in (0, size):
        for cut in range(start + 1, start + size):
            lines = min(range(start, cut), range(cut, start + size), key=len)
            band = {cell for line in lines for cell in shape.units[line].cells}
            regions = [one for one in shape.rules.regions if 2 * len(band.intersection(one)) > size]
            covered = {cell for region in regions for cell in region}
            if len(regions) == len(lines) and 0 < len(band - covered) <= _MOST_LEFTOVERS:
                inside, outside = sorted(band - covered), sorted(covered - band)
                found.append(_Leftovers(lines, tuple(inside), tuple(outside)))
    return sorted(found, key=lambda one: len(one.inside))
