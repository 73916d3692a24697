"""Lists every 4×4 puzzle of a kind. There are so few that a large batch can use them up."""

from collections.abc import Callable, Iterator
from itertools import chain, combinations, permutations

from worksheets.puzzles.sudoku.generating.symmetry import orbits
from worksheets.puzzles.sudoku.grid import Grid, from_line, keep_only
from worksheets.puzzles.sudoku.rules import Rules
from worksheets.puzzles.sudoku.solving.search import has_one_solution, solutions

SIZE = 4
_NUMBER_OF_FULL_GRIDS = 288
_RELABELLINGS = [(0, *symbols) for symbols in permutations(range(1, SIZE + 1))]
"""Each way to swap the symbols, as the new symbol for a blank and for each old one."""


def list_puzzles(
    givens: range, symmetry: str, rules: Rules, is_wanted: Callable[[Grid], bool], most: int
) -> list[Grid] | None:
    """Return every wanted puzzle with one solution, or None if there are more than `most`."""
    # To swap symbols changes no verdict, so only the grids with 1234 on top need judging.
    full_grids = solutions(from_line("1234............"), _NUMBER_OF_FULL_GRIDS, rules)
    puzzles = []
    for cells in _patterns_of_givens(givens, symmetry):
        for full_grid in full_grids:
            puzzle = keep_only(full_grid, cells)
            if has_one_solution(puzzle, rules) and is_wanted(puzzle):
                puzzles.append(puzzle)
        if len(puzzles) * len(_RELABELLINGS) > most:
            return None
    return [
        tuple(relabelling[symbol] for symbol in puzzle)
        for puzzle in puzzles
        for relabelling in _RELABELLINGS
    ]


def _patterns_of_givens(givens: range, symmetry: str) -> Iterator[list[int]]:
    """Yield each choice of cells that has the symmetry, and an allowed number of givens."""
    all_orbits = orbits(SIZE, symmetry)
    cells_an_orbit = len(all_orbits[0])
    for count in givens:
        if count % cells_an_orbit == 0:
            for chosen in combinations(all_orbits, count // cells_an_orbit):
                yield list(chain.from_iterable(chosen))
