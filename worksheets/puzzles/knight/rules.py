"""Says how a knight jumps, and what makes a route legal.

A *route* is a sequence of jumps that enters no square twice. A *tour* is a route over the whole
board; it is *closed* if its last square is a jump away from its first.
"""

from functools import lru_cache
from itertools import pairwise
from typing import Any

from worksheets.base.phrases import Name
from worksheets.base.problems import refusal
from worksheets.base.squares import Coordinates, Square, square_text, square_words
from worksheets.puzzles.knight.holes import AnyBoard, holes_in, size_of

LARGEST_SIDE = 100

Route = tuple[Square, ...]

OFFSETS = ((-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1))
"""The rows down and columns right of each jump, in reading order. Ties are broken in this order."""


def is_jump(a: Square, b: Square) -> bool:
    # Only sides of 1 and 2 have the product 2.
    return abs((a[0] - b[0]) * (a[1] - b[1])) == 2


def colour(square: Square) -> int:
    """Return 0 for the colour of the top left corner, and else 1. Every jump changes the colour."""
    return (square[0] + square[1]) % 2


def jumps(square: Square, board: AnyBoard) -> tuple[Square, ...]:
    """Return the board's squares that are a jump away, in reading order.

    >>> from worksheets.base.squares import Size
    >>> jumps((0, 0), Size(8, 8))
    ((1, 2), (2, 1))
    """
    row, column = square
    targets = ((row + down, column + right) for down, right in OFFSETS)
    return tuple(target for target in targets if board.holds(target))


@lru_cache(maxsize=8)
def jump_table(board: AnyBoard) -> dict[Square, tuple[Square, ...]]:
    """Return the `jumps` of every square. The table is shared: do not change it."""
    return {square: jumps(square, board) for square in board.squares()}


def onward_counts(route: Route, board: AnyBoard) -> dict[Square, int]:
    """Return the free squares a jump from the route's end, each with its jumps to free squares.

    >>> from worksheets.base.squares import Size
    >>> onward_counts(((0, 0),), Size(3, 4))
    {(1, 2): 1, (2, 1): 2}
    """
    visited = set(route)
    return {
        square: sum(onward not in visited for onward in jumps(square, board))
        for square in jumps(route[-1], board)
        if square not in visited
    }


def check_route(
    option: str, route: Route, board: AnyBoard, coordinates: Coordinates = "chess"
) -> None:
    """Refuse a route that a knight cannot take. Move 1 is the jump from the first square."""

    def name(square: Square) -> Name:
        return square_words(square, size_of(board), coordinates)

    if not route:
        raise refusal("knight.no-squares", option)
    for square in route:
        if square in holes_in(board):
            raise refusal("knight.on-a-hole", option, square=name(square))
        if not board.holds(square):
            size = str(size_of(board))
            raise refusal("knight.off-the-board", option, square=square_text(square), size=size)
    visited = {route[0]}
    for number, (origin, target) in enumerate(pairwise(route), 1):
        move: dict[str, Any] = {"number": number, "origin": name(origin), "target": name(target)}
        if not is_jump(origin, target):
            raise refusal("knight.not-a-jump", option, **move)
        if target in visited:
            raise refusal("knight.square-twice", option, **move)
        visited.add(target)


def is_tour(route: Route, board: AnyBoard, closed: bool = False) -> bool:
    """Tell whether the route is a tour. Unless it must be `closed`, it may end anywhere."""
    return (
        len(route) == len(set(route)) == board.area
        and all(board.holds(square) for square in route)
        and all(is_jump(a, b) for a, b in pairwise(route))
        and (not closed or is_jump(route[-1], route[0]))
    )
