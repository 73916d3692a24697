"""Finds a tour from any start that has one."""

from random import Random

from worksheets.base.squares import Square
from worksheets.puzzles.knight.backtracking import backtrack
from worksheets.puzzles.knight.covers import Cover
from worksheets.puzzles.knight.existence import obstacle, starts
from worksheets.puzzles.knight.holed_tours import random_tour
from worksheets.puzzles.knight.holes import AnyBoard, HoledBoard
from worksheets.puzzles.knight.rules import Route
from worksheets.puzzles.knight.splicing import splice

_ATTEMPTS = 200
_PATIENCE = 200
_STEPS_A_SQUARE = 3_000


def find_tour(board: AnyBoard, start: Square, closed: bool, rng: Random) -> Route:
    """A tour from a start that has one. Unless `closed`, it may end anywhere."""
    if isinstance(board, HoledBoard) and (tour := random_tour(board, start, closed, rng)):
        return tour
    if isinstance(board, HoledBoard) or not board.holds(start) or obstacle(board, start, closed):
        raise ValueError(f"The {board} board has no such tour from {start}.")
    if board.area == 1:
        return (start,)
    for _ in range(_ATTEMPTS):
        cover = Cover(board, (start,), closed, rng)
        if cover.fill() and splice(cover, rng, _PATIENCE, _STEPS_A_SQUARE * board.area):
            return (start, *cover.path())
    # Slow, but it cannot miss the tour that is known to exist.
    return next(backtrack(board, (start,), closed))


def any_tour(board: AnyBoard, rng: Random) -> Route:
    return find_tour(board, rng.choice(starts(board, closed=False)), False, rng)
