"""Fills a grid at random, as the solution of a new puzzle."""

from random import Random

from worksheets.puzzles.sudoku.grid import Grid
from worksheets.puzzles.sudoku.rules import CLASSIC
from worksheets.puzzles.sudoku.solving.engine import Layout
from worksheets.puzzles.sudoku.solving.search import Search

# At these sizes a search that looks only at the cells is the quicker one.
_FILLED_BY_CELLS = (8, 9)


def random_solution(layout: Layout, rng: Random) -> Grid | None:
    """A filled grid, or None if this try leads nowhere soon."""
    shape, size, draw = layout.geometry, layout.size, rng.random
    grid, is_classic = [0] * (size * size), shape.rules == CLASSIC
    # The boxes on the diagonal share no line, so they can be filled freely. One unit always can.
    free = shape.units[2 * size :: shape.box_rows + 1][: shape.box_rows]
    for unit in free if is_classic else shape.units[-1:]:
        ranks = [draw() for _ in unit.cells]
        for cell, index in zip(unit.cells, sorted(range(size), key=ranks.__getitem__), strict=True):
            grid[cell] = index + 1
    if is_classic and size in _FILLED_BY_CELLS:
        return layout.filled_by_cells(grid, draw)
    start = tuple(grid)
    for moves in Search(layout, start, layout.state_of(start), len(grid), rng):
        return layout.filled(start, moves)
    return None
