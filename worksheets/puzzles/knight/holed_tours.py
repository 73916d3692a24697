"""Tours on a board with holes, where no theorem tells which exist and a search must."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from random import Random

from worksheets.base.problems import refusal
from worksheets.base.squares import Square
from worksheets.puzzles.knight.holes import AnyBoard, HoledBoard
from worksheets.puzzles.knight.proving import OutOfStepsError, tour_or_none
from worksheets.puzzles.knight.rules import Route

# About a second, and a fiftieth of that for a question that is asked of every square or board.
MOST_STEPS, FEW_STEPS = 1_000_000, 20_000


def settle(board: HoledBoard, begun: Route, closed: bool, rng: Random) -> Route | None:
    """A tour that starts with `begun`, or None if there is none. Refuses if it cannot tell."""
    try:
        return tour_or_none(board, begun, closed, rng, MOST_STEPS)
    except OutOfStepsError:
        raise refusal("knight.cannot-tell", "holes") from None


@lru_cache(maxsize=256)
def known_tour(board: HoledBoard, start: Square | None, closed: bool) -> Route | None:
    """The same whatever the seed, so that no seed decides whether a board has a tour."""
    if board.area == 1:
        return None if closed else tuple(board.squares())
    if start is None:
        return settle(board, (next(board.squares()),) * closed, closed, Random(0))
    if not closed:
        return settle(board, (start,), closed, Random(0))
    loop = known_tour(board, None, closed)
    return loop and loop[loop.index(start) :] + loop[: loop.index(start)]


def soon_has_tour(board: AnyBoard, begun: Route = ()) -> bool:
    """Whether a short search finds an open one. False proves nothing."""
    with suppress(OutOfStepsError):
        return bool(tour_or_none(board, begun, False, Random(0), FEW_STEPS))
    return False


def working_starts(board: HoledBoard, closed: bool, squares: Iterable[Square]) -> Iterator[Square]:
    """Those on which a tour is found soon. Of all squares, at least one, if there is a tour."""
    if tour := known_tour(board, None, closed):
        yield from (at for at in squares if closed or at == tour[0] or soon_has_tour(board, (at,)))


@lru_cache(maxsize=32)
def known_starts(board: HoledBoard, closed: bool) -> tuple[Square, ...]:
    return tuple(working_starts(board, closed, board.squares()))


def random_tour(board: HoledBoard, start: Square, closed: bool, rng: Random) -> Route | None:
    """Where the search is unlucky, a known tour stands in."""
    with suppress(OutOfStepsError):
        if board.area > 1:
            return tour_or_none(board, (start,), closed, rng, 5 * FEW_STEPS)
    usual = known_tour(board, None, closed)
    return usual if usual and usual[0] == start else known_tour(board, start, closed)
