"""Every 4×4 puzzle of a kind. They are few enough that a long run can use them up."""

from collections.abc import Callable
from itertools import chain, combinations, permutations

from worksheets.puzzles.sudoku.generating.symmetry import orbits
from worksheets.puzzles.sudoku.grid import Grid
from worksheets.puzzles.sudoku.rules import Rules
from worksheets.puzzles.sudoku.solving.search import solutions

SIZE = 4
_RELABELLINGS = [(0, *symbols) for symbols in permutations(range(1, SIZE + 1))]


def every_puzzle(
    givens: range, symmetry: str, rules: Rules, fits: Callable[[Grid], bool], most: int
) -> list[Grid] | None:
    """The puzzles that fit, or None if there are more than `most`."""
    # Swapping symbols changes no verdict, so only grids with 1234 on top need judging.
    grids = solutions((1, 2, 3, 4) + (0,) * 12, 100, rules)
    groups = orbits(SIZE, symmetry)
    found = []
    counts = [count // len(groups[0]) for count in givens if count % len(groups[0]) == 0]
    for chosen in chain.from_iterable(combinations(groups, count) for count in counts):
        cells = set(chain(*chosen))
        for grid in grids:
            puzzle = tuple(symbol if cell in cells else 0 for cell, symbol in enumerate(grid))
            if len(solutions(puzzle, 2, rules)) == 1 and fits(puzzle):
                found.append(puzzle)
        if len(found) * len(_RELABELLINGS) > most:
            return None
    return [
        tuple(table[symbol] for symbol in puzzle) for puzzle in found for table in _RELABELLINGS
    ]
