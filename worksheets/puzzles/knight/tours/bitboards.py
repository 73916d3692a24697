"""Holds a set of squares as the bits of one integer, so that a few shifts make all jumps at once.

Each row is followed by two unused bits, which catch the jumps over the left and right edges.
A 3×4 board uses these bits:

     0  1  2  3  .  .
     6  7  8  9  .  .
    12 13 14 15  .  .
"""

from collections.abc import Iterable, Iterator

from worksheets.base.squares import Square
from worksheets.puzzles.knight.holes import AnyBoard
from worksheets.puzzles.knight.rules import OFFSETS


class Bitboard:
    """Converts between a board's squares and bits, and jumps from sets of bits."""

    def __init__(self, board: AnyBoard) -> None:
        self._width = board.columns + 2
        # A shift one way is a jump down, and the other way is the opposite jump up.
        self._shifts = [down * self._width + right for down, right in OFFSETS if down > 0]
        self.all_squares = self.bits(board.squares())

    def bit(self, square: Square) -> int:
        return 1 << (square[0] * self._width + square[1])

    def bits(self, squares: Iterable[Square]) -> int:
        return sum(self.bit(square) for square in set(squares))

    def square(self, bit: int) -> Square:
        return divmod(bit.bit_length() - 1, self._width)

    def reach(self, squares: int) -> int:
        """Return the squares that are a jump away from any of these."""
        reached = 0
        for shift in self._shifts:
            reached |= squares << shift | squares >> shift
        return reached & self.all_squares

    def reach_twice(self, squares: int) -> int:
        """Return the squares that are a jump away from at least two of these."""
        once = twice = 0
        for shift in self._shifts:
            down, up = squares << shift, squares >> shift
            twice |= (once & (down | up)) | (down & up)
            once |= down | up
        return twice & self.all_squares

    def connects(self, origin: int, squares: int) -> bool:
        """Tell whether a knight on `origin` can get to all the squares without leaving them."""
        unreached, frontier = squares, origin
        while frontier := self.reach(frontier) & unreached:
            unreached ^= frontier
        return not unreached


def each_bit(squares: int) -> Iterator[int]:
    """Yield the bit of each square in the set, in reading order."""
    while squares:
        lowest = squares & -squares
        squares ^= lowest
        yield lowest
