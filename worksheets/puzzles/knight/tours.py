"""Finds a tour from any start that has one."""

from random import Random

from worksheets.base.squares import Size, Square
from worksheets.puzzles.knight.backtracking import backtrack
from worksheets.puzzles.knight.covers import Cover
from worksheets.puzzles.knight.existence import obstacle
from worksheets.puzzles.knight.rules import Route
from worksheets.puzzles.knight.splicing import splice

_ATTEMPTS = 200
_PATIENCE = 200
_STEPS_A_SQUARE = 3_000


def find_tour(size: Size, start: Square, closed: bool, rng: Random) -> Route:
    """A tour from a start without an `obstacle`. Unless `closed`, it may end anywhere."""
    if not size.holds(start) or obstacle(size, start, closed):
        raise ValueError(f"The {size} board has no such tour from {start}.")
    if size.area == 1:
        return (start,)
    for _ in range(_ATTEMPTS):
        cover = Cover(size, (start,), closed, rng)
        if cover.fill() and splice(cover, rng, _PATIENCE, _STEPS_A_SQUARE * size.area):
            return (start, *cover.path())
    # Slow, but it cannot miss the tour that is known to exist.
    return next(backtrack(size, (start,), closed))
