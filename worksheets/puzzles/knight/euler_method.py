"""Closes a tour by Euler's method.

To *turn* a tour is to join its end to an earlier square that is a jump away, the *pivot*, and to
reverse the part after that square. That gives the tour a new end. It is turned until its end lies a
jump away from its start.
"""

from random import Random

from worksheets.base.squares import Size
from worksheets.puzzles.knight.rules import Route, is_jump, jumps
from worksheets.puzzles.knight.tours.finding import find_tour

_MOST_TOURS = 500
_TURNS_FOR_A_TOUR = 20
_USUAL_PIVOT_COUNT = 3


def pivots(route: Route) -> list[int]:
    """Return the indices at which the route can be turned."""
    return [index for index, square in enumerate(route[:-2]) if is_jump(square, route[-1])]


def turn(route: Route, pivot: int) -> Route:
    """Return the route as far as the pivot's index, and then the rest of it backwards."""
    if not 0 <= pivot < len(route) - 2 or not is_jump(route[pivot], route[-1]):
        raise ValueError(f"The route cannot be turned at index {pivot}.")
    return route[: pivot + 1] + route[:pivot:-1]


def ways_to_close(route: Route, turns: int) -> list[tuple[int, ...]]:
    """Return each sequence of so many pivots that closes the tour at last, and not before.

    Each pivot is an index into the route as the turns before it have left it.
    """
    if is_jump(route[0], route[-1]):
        return [()] if turns == 0 else []
    if turns == 0:
        return []
    return [
        (pivot, *later_pivots)
        for pivot in pivots(route)
        for later_pivots in ways_to_close(turn(route, pivot), turns - 1)
    ]


def tour_to_close(size: Size, turns: int, rng: Random, *, any_work: bool = False) -> Route:
    """Return an open tour that so many turns close in exactly one way, and fewer turns in none.

    Unless `any_work` is set, the tours of one board are about equally hard to close. The board
    must have closed tours.
    """
    squares = list(size.squares())
    for _ in range(_MOST_TOURS):
        # Turns can be undone, so turning a closed tour gives ones that can be closed.
        route = find_tour(size, rng.choice(squares), True, rng)
        for _ in range(_TURNS_FOR_A_TOUR):
            route = turn(route, rng.choice(pivots(route)))
            if any(ways_to_close(route, fewer) for fewer in range(turns)):
                continue
            ways = ways_to_close(route, turns)
            if len(ways) == 1 and (any_work or _is_usual_work(size, route, ways[0])):
                return route
    raise ValueError(f"No tour of the {size} board was found that takes {turns} turns to close.")


def _is_usual_work(size: Size, route: Route, way: tuple[int, ...]) -> bool:
    """Whether pupils have a real choice of pivots, and must renumber a fair share of the tour.

    A tour that ends in a corner has only one pivot, and one that starts in a corner has only one
    square for the new end.
    """
    if len(pivots(route)) != _USUAL_PIVOT_COUNT:
        return False
    if len(way) > 1:
        # Two turns always take a search, and small boards have few such tours to choose from.
        return True
    starts_in_a_corner = len(jumps(route[0], size)) == 2
    renumbered = len(route) - 1 - way[0]
    return not starts_in_a_corner and len(route) / 4 <= renumbered <= len(route) * 3 / 4
