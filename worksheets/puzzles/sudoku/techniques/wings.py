"""XY-wing and XYZ-wing: whichever symbol the pivot takes, one cell of the three takes z."""

from collections.abc import Iterator
from itertools import combinations

from worksheets.puzzles.sudoku.solving.steps import Step
from worksheets.puzzles.sudoku.techniques.marks import Marks, each_with

_NAMES = {2: "xy-wing", 3: "xyz-wing"}


def wings(marks: Marks, pivot_candidates: int) -> Iterator[Step]:
    candidates, peers = marks.candidates, marks.peers
    with_two = {cell for cell, symbols in candidates.items() if len(symbols) == 2}
    for pivot, symbols in candidates.items():
        if len(symbols) != pivot_candidates:
            continue
        near = [cell for cell in with_two & peers[pivot] if len(candidates[cell] | symbols) == 3]
        for first, second in combinations(sorted(near), 2):
            shared = candidates[first] & candidates[second]
            if len(shared) != 1 or symbols - shared != candidates[first] ^ candidates[second]:
                continue
            (z,), (x,), (y,) = shared, candidates[first] - shared, candidates[second] - shared
            in_sight = peers[first] & peers[second]
            if z in symbols:
                in_sight &= peers[pivot]
            # Three cells in one unit are a naked triple.
            if marks.units_around[frozenset((pivot, first, second))]:
                continue
            if barred := [cell for cell in in_sight if z in candidates.get(cell, ())]:
                yield marks.step(
                    _NAMES[pivot_candidates],
                    [x, y, z],
                    [pivot, first, second],
                    [marks.units_around[frozenset((pivot, wing))][0] for wing in (first, second)],
                    removes=each_with(z, barred),
                )
