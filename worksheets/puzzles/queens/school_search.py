"""The backtracking search as schools teach it, one step at a time, for traces and slides.

The search fills the rows from the top and tries each row's squares from the left. Where a square
is safe it places a queen and goes on to the next row; afterwards it takes that queen back.
"""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from worksheets.base.squares import Square
from worksheets.puzzles.queens.rules import attackers


class SearchStep(NamedTuple):
    kind: Literal["refuse", "place", "take-back", "solution"]
    square: Square
    """The square that is refused, taken or left. For a solution, it is that of the last queen."""
    queens: tuple[Square, ...]
    """The queens on the board after this step, without the given ones."""


def rows_to_fill(size: int, given: Sequence[Square]) -> list[int]:
    """Return the rows that have no given queen."""
    taken = {row for row, _ in given}
    return [row for row in range(size) if row not in taken]


def search_steps(size: int, given: Sequence[Square] = ()) -> Iterator[SearchStep]:
    """Yield every step of the whole search. It passes over the rows with a given queen."""
    rows = rows_to_fill(size, given)
    if not rows:
        return
    queens: tuple[Square, ...] = ()
    column = 0
    while queens or column < size:
        is_solved = len(queens) == len(rows)
        if is_solved:
            yield SearchStep("solution", queens[-1], queens)
        if is_solved or column == size:
            last_queen = queens[-1]
            queens = queens[:-1]
            column = last_queen[1] + 1
            yield SearchStep("take-back", last_queen, queens)
            continue
        square = (rows[len(queens)], column)
        if attackers(square, [*given, *queens]):
            column += 1
            yield SearchStep("refuse", square, queens)
        else:
            queens = (*queens, square)
            column = 0
            yield SearchStep("place", square, queens)
