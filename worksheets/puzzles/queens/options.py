"""Options that several of the queens' exercises and commands have."""

from worksheets.base.problems import refusal
from worksheets.base.squares import (
    Coordinates,
    Size,
    Square,
    TypedSquares,
    parse_squares,
    square_words,
)


def named_squares(
    option: str, typed: TypedSquares | None, size: int, coordinates: Coordinates
) -> tuple[Square, ...]:
    board = Size(size, size)
    squares = parse_squares(option, typed or (), board)
    for index, square in enumerate(squares):
        if square in squares[:index]:
            raise refusal("square-twice", option, square=square_words(square, board, coordinates))
    return squares
