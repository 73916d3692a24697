"""Reads the squares that a user names in an option, and names squares in a refusal."""

from collections.abc import Iterable

from worksheets.base.phrases import AllOf
from worksheets.base.problems import refusal
from worksheets.base.squares import Coordinates, Square, TypedSquares, parse_squares, square_words
from worksheets.puzzles.queens.rules import board


def parse_distinct_squares(
    option: str, typed: TypedSquares | None, size: int, coordinates: Coordinates
) -> tuple[Square, ...]:
    """Return the squares that were typed for an option, and refuse one that comes twice."""
    squares = parse_squares(option, typed or (), board(size))
    for index, square in enumerate(squares):
        if square in squares[:index]:
            name = square_words(square, board(size), coordinates)
            raise refusal("square-twice", option, square=name)
    return squares


def squares_in_words(squares: Iterable[Square], size: int, coordinates: Coordinates) -> AllOf:
    """Return the squares' names for a problem, whose language is not yet known."""
    return AllOf(square_words(square, board(size), coordinates) for square in squares)
