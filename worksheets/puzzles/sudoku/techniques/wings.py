"""XY-wing and XYZ-wing.

A *pivot* cell has the candidates x and y. Two of its peers, the *wings*, have x and z, and y and z.
Whichever symbol the pivot takes, one wing must take z, so z is removed from the peers of both
wings. In an XYZ-wing the pivot may take z itself, so those cells must be its peers too.
"""

from collections.abc import Iterator
from itertools import combinations

from worksheets.puzzles.sudoku.solving.steps import Step
from worksheets.puzzles.sudoku.techniques.pencil_marks import PencilMarks, symbol_in

_NAMES = {2: "xy-wing", 3: "xyz-wing"}


def find_wings(marks: PencilMarks, pivot_candidates: int) -> Iterator[Step]:
    """Yield the XY-wings if the pivot is to have two candidates, and the XYZ-wings if three."""
    candidates = marks.candidates
    peers = marks.peers
    with_two = {cell for cell, symbols in candidates.items() if len(symbols) == 2}
    for pivot, symbols in candidates.items():
        if len(symbols) != pivot_candidates:
            continue
        wings = [cell for cell in with_two & peers[pivot] if len(candidates[cell] | symbols) == 3]
        for first, second in combinations(sorted(wings), 2):
            shared = candidates[first] & candidates[second]
            if len(shared) != 1 or symbols - shared != candidates[first] ^ candidates[second]:
                continue
            # Three such cells in one unit are a naked triple.
            if marks.units_around[frozenset((pivot, first, second))]:
                continue
            [x] = candidates[first] - shared
            [y] = candidates[second] - shared
            [z] = shared
            in_sight = peers[first] & peers[second]
            if z in symbols:
                in_sight &= peers[pivot]
            if barred := [cell for cell in in_sight if z in candidates.get(cell, ())]:
                pairs = (frozenset((pivot, first)), frozenset((pivot, second)))
                yield marks.make_step(
                    _NAMES[pivot_candidates],
                    symbols=[x, y, z],
                    cells=[pivot, first, second],
                    units=[marks.units_around[pair][0] for pair in pairs],
                    removes=symbol_in(z, barred),
                )
