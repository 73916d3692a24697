"""Finds a tour from any start that has one."""

from random import Random

from worksheets.base.squares import Size, Square
from worksheets.puzzles.knight.holes import AnyBoard, HoledBoard
from worksheets.puzzles.knight.rules import Route
from worksheets.puzzles.knight.tours.around_holes import random_tour
from worksheets.puzzles.knight.tours.backtracking import completions
from worksheets.puzzles.knight.tours.covers import PathAndLoops
from worksheets.puzzles.knight.tours.existence import obstacle
from worksheets.puzzles.knight.tours.splicing import splice

_ATTEMPTS = 200
_PATIENCE = 200
_STEPS_FOR_A_SQUARE = 3_000


def find_tour(board: AnyBoard, start: Square, closed: bool, rng: Random) -> Route:
    """Return a random tour from a start that has one. Unless `closed`, it may end anywhere."""
    if isinstance(board, HoledBoard):
        tour = random_tour(board, start, closed, rng)
    else:
        tour = _tour_of_whole_board(board, start, closed, rng)
    if tour is None:
        raise ValueError(f"The {board} board has no such tour from {start}.")
    return tour


def _tour_of_whole_board(size: Size, start: Square, closed: bool, rng: Random) -> Route | None:
    if not size.holds(start) or obstacle(size, start, closed):
        return None
    if size.area == 1:
        return (start,)
    for _ in range(_ATTEMPTS):
        cover = PathAndLoops(size, (start,), closed, rng)
        if cover.fill() and splice(cover, rng, _PATIENCE, _STEPS_FOR_A_SQUARE * size.area):
            return (start, *cover.path())
    # Backtracking is slow, but it cannot miss the tour that is known to exist.
    return completions(size, (start,), closed, most=1)[0]
