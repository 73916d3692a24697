"""How a knight jumps, and what makes a route legal.

A *route* is a sequence of jumps that enters no square twice. A *tour* is a route over the whole
board; it is *closed* if its last square is a jump away from its first.
"""

from functools import lru_cache
from itertools import pairwise
from typing import Any

from worksheets.base.phrases import Name
from worksheets.base.problems import (
    refusal,
)
from worksheets.base.squares import Coordinates, Square, square_words
from worksheets.puzzles.knight.holes import AnyBoard, holes_in, size_of

LARGEST = 100

Route = tuple[Square, ...]

# In reading order, which is also the stated rule for ties.
OFFSETS = ((-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1))


def is_jump(a: Square, b: Square) -> bool:
    return abs((a[0] - b[0]) * (a[1] - b[1])) == 2


def colour(square: Square) -> int:
    """0 for the colour of the top left corner, else 1. Every jump changes it."""
    return (square[0] + square[1]) % 2


def jumps(square: Square, board: AnyBoard) -> tuple[Square, ...]:
    """The squares a jump away, in reading order.

    >>> from worksheets.base.squares import Size
    >>> jumps((0, 0), Size(8, 8))
    ((1, 2), (2, 1))
    """
    row, column = square
    targets = ((row + down, column + right) for down, right in OFFSETS)
    return tuple(target for target in targets if board.holds(target))


@lru_cache(maxsize=8)
def jump_table(board: AnyBoard) -> dict[Square, tuple[Square, ...]]:
    """`jumps` of every square. The table is shared: do not change it."""
    return {square: jumps(square, board) for square in board.squares()}


def onward_counts(route: Route, board: AnyBoard) -> dict[Square, int]:
    """The free jumps from the route's end, each with its number of jumps to free squares.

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
    for row, column in route:
        if (row, column) in holes_in(board):
            raise refusal("knight.on-a-hole", option, square=name((row, column)))
        if not board.holds((row, column)):
            raise refusal(
                "knight.off-the-board", option, square=f"{row}:{column}", size=str(size_of(board))
            )
    visited = {route[0]}
    for number, (origin, target) in enumerate(pairwise(route), 1):
        move: dict[str, Any] = {"number": number, "origin": name(origin), "target": name(target)}
        if not is_jump(origin, target):
            raise refusal("knight.not-a-jump", option, **move)
        if target in visited:
            raise refusal("knight.square-twice", option, **move)
        visited.add(target)


def is_tour(route: Route, board: AnyBoard, closed: bool = False) -> bool:
    """Without `closed`, a tour counts wherever it ends."""
    return (
        len(route) == len(set(route)) == board.area
        and all(board.holds(square) for square in route)
        and all(is_jump(a, b) for a, b in pairwise(route))
        and (not closed or is_jump(route[-1], route[0]))
    )
