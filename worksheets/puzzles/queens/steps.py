"""The search as schools teach it, one step at a time. Traces, trees and slides are views of it.

It fills the rows from the top and tries each row's squares from the left. Where a square is
free it places a queen and goes on to the next row; afterwards it takes that queen back.
"""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from worksheets.base.squares import Square
from worksheets.puzzles.queens.rules import attackers


class Step(NamedTuple):
    kind: Literal["refuse", "place", "take-back", "solution"]
    square: Square
    """For a solution, the queen that completed it."""
    queens: tuple[Square, ...]
    """Those that the search has placed, after this step."""


def steps(size: int, given: Sequence[Square] = ()) -> Iterator[Step]:
    """The whole search. Rows with a given queen are passed over."""
    rows = [row for row in range(size) if row not in dict(given)]
    queens: tuple[Square, ...] = ()
    column = 0
    while queens or (rows and column < size):
        if len(queens) == len(rows):
            yield Step("solution", queens[-1], queens)
        if len(queens) == len(rows) or column == size:
            last, queens = queens[-1], queens[:-1]
            column = last[1] + 1
            yield Step("take-back", last, queens)
            continue
        square = (rows[len(queens)], column)
        if attackers(square, [*given, *queens]):
            column += 1
            yield Step("refuse", square, queens)
        else:
            queens, column = (*queens, square), 0
            yield Step("place", square, queens)
