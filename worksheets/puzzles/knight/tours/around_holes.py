"""Finds tours on a board with holes, where no theorem tells which exist and a search must."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from random import Random

from worksheets.base.problems import refusal
from worksheets.base.squares import Square
from worksheets.puzzles.knight.holes import AnyBoard, HoledBoard
from worksheets.puzzles.knight.rules import Route
from worksheets.puzzles.knight.tours import OutOfStepsError
from worksheets.puzzles.knight.tours.proving import tour_or_none

MOST_STEPS = 1_000_000
"""A search of so many steps takes about a second."""
_STEPS_FOR_A_RANDOM_TOUR = 100_000
_STEPS_FOR_A_QUICK_LOOK = 20_000
"""The limit for a question that is asked of every square, or of every board."""


def search_or_refuse(board: HoledBoard, begun: Route, closed: bool, rng: Random) -> Route | None:
    """Return a tour that starts with `begun`, or None if there is none. Refuse if in doubt."""
    try:
        return tour_or_none(board, begun, closed, rng, MOST_STEPS)
    except OutOfStepsError:
        raise refusal("knight.cannot-tell", "holes") from None


@lru_cache(maxsize=256)
def known_tour(board: HoledBoard, start: Square | None, closed: bool) -> Route | None:
    """Return a tour from `start`, or from anywhere without one, or None if there is none.

    The search has its own fixed seed, so that no user's seed decides whether a board has a tour.
    """
    if board.area == 1:
        return None if closed else tuple(board.squares())
    if not closed:
        return search_or_refuse(board, (start,) if start else (), closed, Random(0))
    # A closed tour passes every square, so one serves all starts.
    if start is None:
        return search_or_refuse(board, (next(board.squares()),), closed, Random(0))
    loop = known_tour(board, None, closed)
    if loop is None:
        return None
    index = loop.index(start)
    return loop[index:] + loop[:index]


def soon_finds_tour(board: AnyBoard, begun: Route = ()) -> bool:
    """Tell whether a short search finds an open tour. False proves nothing."""
    try:
        return bool(tour_or_none(board, begun, False, Random(0), _STEPS_FOR_A_QUICK_LOOK))
    except OutOfStepsError:
        return False


def working_starts(board: HoledBoard, closed: bool, squares: Iterable[Square]) -> Iterator[Square]:
    """Yield those of the squares from which a tour is soon found.

    If the board has a tour, at least one of all its squares is yielded.
    """
    tour = known_tour(board, None, closed)
    if tour is None:
        return
    for square in squares:
        if closed or square == tour[0] or soon_finds_tour(board, (square,)):
            yield square


@lru_cache(maxsize=32)
def all_working_starts(board: HoledBoard, closed: bool) -> tuple[Square, ...]:
    return tuple(working_starts(board, closed, board.squares()))


def random_tour(board: HoledBoard, start: Square, closed: bool, rng: Random) -> Route | None:
    """Return a random tour from `start`. If the search is unlucky, a known tour stands in."""
    if board.area > 1:
        with suppress(OutOfStepsError):
            return tour_or_none(board, (start,), closed, rng, _STEPS_FOR_A_RANDOM_TOUR)
    from_anywhere = known_tour(board, None, closed)
    if from_anywhere and from_anywhere[0] == start:
        return from_anywhere
    return known_tour(board, start, closed)
