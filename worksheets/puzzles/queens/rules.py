"""A queen attacks along her row, her column and both diagonals."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import Literal

from worksheets.base.squares import Size, Square

LARGEST = 26
LARGEST_LISTED = 14

Placement = tuple[int, ...]
"""The column of the queen in each row, top row first. A whole one is a solution."""


def board(size: int) -> Size:
    return Size(size, size)


def squares_of(placement: Placement) -> list[Square]:
    return list(enumerate(placement))


def attacks(queen: Square, square: Square) -> bool:
    down, across = square[0] - queen[0], square[1] - queen[1]
    return queen != square and (down == 0 or across == 0 or abs(down) == abs(across))


def line_between(queen: Square, square: Square) -> Literal["row", "column", "diagonal"]:
    return "row" if queen[0] == square[0] else "column" if queen[1] == square[1] else "diagonal"


def attackers(square: Square, queens: Iterable[Square]) -> list[Square]:
    return [queen for queen in queens if attacks(queen, square)]


def attacked_squares(size: int, queens: Sequence[Square]) -> list[Square]:
    free = (square for square in board(size).squares() if square not in queens)
    return [square for square in free if attackers(square, queens)]


def conflicts(queens: Iterable[Square]) -> list[tuple[Square, Square]]:
    return [pair for pair in combinations(sorted(queens), 2) if attacks(*pair)]


def stand_on(size: int, queens: Sequence[Square]) -> bool:
    """Whether these are different squares of the board."""
    return len(set(queens)) == len(queens) and all(map(board(size).holds, queens))


def is_solution(placement: Placement, size: int) -> bool:
    queens = squares_of(placement)
    return len(queens) == size and stand_on(size, queens) and not conflicts(queens)
