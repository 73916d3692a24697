"""Finishes a route that somebody began, taking back moves where it is walled in."""

from bisect import bisect_left
from itertools import islice
from random import Random
from typing import NamedTuple

from worksheets.puzzles.knight.backtracking import Remainder, backtrack
from worksheets.puzzles.knight.covers import Cover
from worksheets.puzzles.knight.holed_tours import settle
from worksheets.puzzles.knight.holes import AnyBoard, HoledBoard
from worksheets.puzzles.knight.proving import OutOfStepsError
from worksheets.puzzles.knight.rules import Route, is_tour
from worksheets.puzzles.knight.splicing import splice
from worksheets.puzzles.knight.tours import find_tour

# Where splicing fails, backtracking has the last word: in full on a small board, and for a
# while on a larger one that has few squares left.
_AREA_FOR_FULL_SEARCH = 36
_FREE_FOR_SHORT_SEARCH = 100
_SHORT_SEARCH_STEPS = 20_000
_PATIENCE = 400
_STEPS_AN_ATTEMPT = 1_500_000
_STEPS_IN_ALL = 8_000_000


class Finished(NamedTuple):
    route: Route
    taken_back: int


def finish(board: AnyBoard, begun: Route, closed: bool, rng: Random) -> Finished:
    """A tour that keeps as much of a legal route as the search can. Its start has no obstacle."""
    if is_tour(begun, board, closed):
        return Finished(begun, 0)
    search = _Search(board, begun, closed, rng)
    # If a beginning can be finished, so can every shorter one. So step back in growing
    # strides until one works, then halve the distance to the shortest that failed.
    too_long = _shortest_hopeless(board, begun, closed)
    stride = 1
    while (tour := search.attempt(keep := max(1, too_long - stride))) is None:
        too_long = keep
        stride *= 2 if search.steps < _STEPS_IN_ALL else 16
    while (kept := _shared(begun, tour)) + 1 < too_long and search.steps < _STEPS_IN_ALL:
        keep = (kept + too_long) // 2
        if better := search.attempt(keep):
            tour = better
        else:
            too_long = keep
    return Finished(tour, len(begun) - kept)


def completions(
    board: AnyBoard, begun: Route, closed: bool = False, most: int | None = None
) -> list[Route]:
    """All tours that start with `begun`, or `most` of them. For up to about 36 free squares."""
    return list(islice(backtrack(board, begun, closed), most))


class _Search:
    def __init__(self, board: AnyBoard, begun: Route, closed: bool, rng: Random) -> None:
        self.board, self.begun, self.closed, self.rng = board, begun, closed, rng
        self.steps = 0

    def attempt(self, keep: int) -> Route | None:
        """A tour that starts with the first `keep` squares, if one is found."""
        board, kept, closed = self.board, self.begun[:keep], self.closed
        if keep == 1:
            return find_tour(board, kept[0], closed, self.rng)
        if isinstance(board, HoledBoard):
            return settle(board, kept, closed, self.rng)
        cover = Cover(board, kept, closed, self.rng)
        covered = cover.fill()
        joined = covered and splice(cover, self.rng, _PATIENCE, _STEPS_AN_ATTEMPT)
        self.steps += cover.steps
        if joined:
            return kept + cover.path()
        if not covered or board.area - keep > _FREE_FOR_SHORT_SEARCH:
            return None
        most_steps = None if board.area <= _AREA_FOR_FULL_SEARCH else _SHORT_SEARCH_STEPS
        try:
            return next(backtrack(board, kept, closed, most_steps), None)
        except OutOfStepsError:
            return None


def _shortest_hopeless(board: AnyBoard, begun: Route, closed: bool) -> int:
    """The length of the shortest beginning that is plainly walled in, or one more than all."""

    def is_hopeless(keep: int) -> bool:
        remainder = Remainder(board, begun[:keep], closed)
        return keep == board.area or remainder.is_hopeless(remainder.here, remainder.free)

    return bisect_left(range(len(begun) + 1), True, lo=2, key=is_hopeless)


def _shared(begun: Route, tour: Route) -> int:
    return next((n for n, square in enumerate(begun) if square != tour[n]), len(begun))
