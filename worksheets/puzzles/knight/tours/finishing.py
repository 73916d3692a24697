"""Finishes a route that somebody began, taking back moves where it is walled in."""

from bisect import bisect_left
from random import Random
from typing import NamedTuple

from worksheets.puzzles.knight.holes import AnyBoard, HoledBoard
from worksheets.puzzles.knight.rules import Route, is_tour
from worksheets.puzzles.knight.tours import OutOfStepsError
from worksheets.puzzles.knight.tours.around_holes import search_or_refuse
from worksheets.puzzles.knight.tours.backtracking import Remainder, completions
from worksheets.puzzles.knight.tours.covers import PathAndLoops
from worksheets.puzzles.knight.tours.finding import find_tour
from worksheets.puzzles.knight.tours.splicing import splice

# Where splicing fails, backtracking has the last word: in full on a small board, and for a
# while on a larger one that has few squares left.
_AREA_FOR_FULL_SEARCH = 36
_FREE_FOR_SHORT_SEARCH = 100
_SHORT_SEARCH_STEPS = 20_000
_PATIENCE = 400
_STEPS_FOR_AN_ATTEMPT = 1_500_000
_STEPS_IN_ALL = 8_000_000


class FinishedTour(NamedTuple):
    route: Route
    taken_back: int
    """How many moves of the begun route the tour does without."""


def finish(board: AnyBoard, begun: Route, closed: bool, rng: Random) -> FinishedTour:
    """Return a tour that keeps as much of a legal route as the search can.

    The route must start on a square from which a tour exists.
    """
    if is_tour(begun, board, closed):
        return FinishedTour(begun, 0)
    if len(begun) == 1:
        return FinishedTour(find_tour(board, begun[0], closed, rng), 0)
    finisher = _Finisher(board, closed, rng)
    # If a beginning can be finished, so can every shorter one. So step back in growing
    # strides until one works. The strides grow faster once the steps are used up.
    too_long = _shortest_hopeless_length(board, begun, closed)
    stride = 1
    while True:
        length = max(1, too_long - stride)
        if tour := finisher.attempt(begun[:length]):
            break
        too_long = length
        stride *= 2 if finisher.steps < _STEPS_IN_ALL else 16
    # Then halve the distance between the longest that works and the shortest that failed.
    kept = _common_length(begun, tour)
    while kept + 1 < too_long and finisher.steps < _STEPS_IN_ALL:
        length = (kept + too_long) // 2
        if better := finisher.attempt(begun[:length]):
            tour = better
            kept = _common_length(begun, tour)
        else:
            too_long = length
    return FinishedTour(tour, len(begun) - kept)


class _Finisher:
    """Tries to finish routes, and adds up the steps that all its attempts take."""

    def __init__(self, board: AnyBoard, closed: bool, rng: Random) -> None:
        self.board, self.closed, self.rng = board, closed, rng
        self.steps = 0

    def attempt(self, begun: Route) -> Route | None:
        """Return a tour that starts with `begun`, if one is found."""
        board, closed = self.board, self.closed
        if len(begun) == 1:
            return find_tour(board, begun[0], closed, self.rng)
        if isinstance(board, HoledBoard):
            return search_or_refuse(board, begun, closed, self.rng)
        cover = PathAndLoops(board, begun, closed, self.rng)
        is_covered = cover.fill()
        is_joined = is_covered and splice(cover, self.rng, _PATIENCE, _STEPS_FOR_AN_ATTEMPT)
        self.steps += cover.steps
        if is_joined:
            return begun + cover.path()
        if not is_covered or board.area - len(begun) > _FREE_FOR_SHORT_SEARCH:
            return None
        most_steps = None if board.area <= _AREA_FOR_FULL_SEARCH else _SHORT_SEARCH_STEPS
        try:
            tours = completions(board, begun, closed, most=1, most_steps=most_steps)
        except OutOfStepsError:
            return None
        return tours[0] if tours else None


def _shortest_hopeless_length(board: AnyBoard, begun: Route, closed: bool) -> int:
    """Return the length of the shortest beginning of the route that is plainly walled in.

    If there is none, return one more than the route's length.
    """

    def is_hopeless(length: int) -> bool:
        remainder = Remainder(board, begun[:length], closed)
        return length == board.area or remainder.is_hopeless(remainder.here, remainder.free)

    return bisect_left(range(len(begun) + 1), True, lo=2, key=is_hopeless)


def _common_length(begun: Route, tour: Route) -> int:
    """Return for how many squares the tour follows the begun route."""
    for index, square in enumerate(begun):
        if square != tour[index]:
            return index
    return len(begun)
