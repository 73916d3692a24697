"""Euler's way of closing a tour: turn its end until it lies a jump away from the start."""

from random import Random

from worksheets.base.squares import Size
from worksheets.puzzles.knight.rules import Route, is_jump
from worksheets.puzzles.knight.tours import find_tour

_TOURS = 500
_TURNS_A_TOUR = 20


def turn(route: Route, index: int) -> Route:
    """Join the end to `route[index]`, a jump away, and reverse the part after that square."""
    if not 0 <= index < len(route) - 2 or not is_jump(route[index], route[-1]):
        raise ValueError(f"The route cannot be turned at index {index}.")
    return route[: index + 1] + route[:index:-1]


def pivots(route: Route) -> list[int]:
    """The indices at which the route can be turned."""
    return [index for index, square in enumerate(route[:-2]) if is_jump(square, route[-1])]


def ways_to_close(route: Route, turns: int) -> list[tuple[int, ...]]:
    """The sequences of indices that close the tour with their last turn, and not before.

    Each index counts along the route as the turns before it have left it.
    """
    reached: list[tuple[tuple[int, ...], Route]] = [((), route)]
    for _ in range(turns):
        reached = [
            ((*indices, index), turn(before, index))
            for indices, before in reached
            if not _is_closed(before)
            for index in pivots(before)
        ]
    return [indices for indices, after in reached if _is_closed(after)]


def closable(size: Size, turns: int, rng: Random) -> tuple[Route, tuple[int, ...]]:
    """An open tour that fewer turns cannot close, and the only way to close it with `turns`.

    The board must have closed tours.
    """
    squares = list(size.squares())
    for _ in range(_TOURS):
        # Turns can be undone, so turning a closed tour gives ones that can be closed.
        route = find_tour(size, rng.choice(squares), True, rng)
        for _ in range(_TURNS_A_TOUR):
            route = turn(route, rng.choice(pivots(route)))
            if any(ways_to_close(route, fewer) for fewer in range(turns)):
                continue
            if len(ways := ways_to_close(route, turns)) == 1:
                return route, ways[0]
    raise ValueError(f"No tour of the {size} board was found that takes {turns} turns to close.")


def _is_closed(route: Route) -> bool:
    return is_jump(route[0], route[-1])
