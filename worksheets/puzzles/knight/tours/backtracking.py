"""Tries every way of finishing a route, depth first. That is exact, but suits few free squares.

Squares and sets of squares are bits here, as `bitboards.py` explains.
"""

from collections.abc import Iterator
from itertools import count, islice

from worksheets.puzzles.knight.holes import AnyBoard
from worksheets.puzzles.knight.rules import Route, colour, is_tour
from worksheets.puzzles.knight.tours import OutOfStepsError
from worksheets.puzzles.knight.tours.bitboards import Bitboard, each_bit


class Remainder:
    """The free squares that a route has left, and the squares on which its tour may end."""

    def __init__(self, board: AnyBoard, begun: Route, closed: bool) -> None:
        self.bitboard = bitboard = Bitboard(board)
        self.here = bitboard.bit(begun[-1])
        self.free = bitboard.all_squares ^ bitboard.bits(begun)
        # Colours alternate. So the start's colour must have half of the squares, rounded up, and
        # the number of squares tells the colour of the last one.
        like_start = bitboard.bits(at for at in board.squares() if colour(at) == colour(begun[0]))
        if like_start.bit_count() != (board.area + 1) // 2:
            self.ends = 0
        elif board.area % 2:
            self.ends = like_start
        else:
            self.ends = bitboard.all_squares ^ like_start
        if closed:
            self.ends &= bitboard.reach(bitboard.bit(begun[0]))

    def is_hopeless(self, here: int, free: int) -> bool:
        """Tell whether a knight on `here` plainly cannot visit the one or more `free` squares.

        The test is quick, and False proves nothing.
        """
        # A square with one way in and no other way out can only be the last.
        dead_ends = free & ~self.bitboard.reach_twice(free | here)
        return (
            dead_ends.bit_count() > 1
            or bool(dead_ends & ~self.ends)
            or not free & self.ends
            or not self.bitboard.connects(here, free)
        )

    def jumps_to_try(self, here: int, free: int) -> list[int]:
        """Return the squares worth jumping to. The one with the fewest onward jumps is last."""
        if not free or self.is_hopeless(here, free):
            return []
        reach = self.bitboard.reach
        targets = each_bit(reach(here) & free)
        return sorted(targets, key=lambda bit: -(reach(bit) & free).bit_count())


def completions(
    board: AnyBoard,
    begun: Route,
    closed: bool = False,
    *,
    most: int | None = None,
    most_steps: int | None = None,
) -> list[Route]:
    """Return all tours that start with `begun`, or the first `most` of them.

    Raise `OutOfStepsError` after `most_steps` jumps. Without that limit, keep to about 36 free
    squares.
    """
    if len(begun) == board.area:
        return [begun] if is_tour(begun, board, closed) else []
    return list(islice(_backtrack(board, begun, closed, most_steps), most))


def _backtrack(
    board: AnyBoard, begun: Route, closed: bool, most_steps: int | None
) -> Iterator[Route]:
    """Yield each tour that starts with `begun`, which leaves a square free."""
    remainder = Remainder(board, begun, closed)
    free = remainder.free
    added: list[int] = []
    # For the end of `begun` and for each added square, this holds the jumps not yet tried.
    untried = [remainder.jumps_to_try(remainder.here, free)]
    for _ in count() if most_steps is None else range(most_steps):
        while not untried[-1]:
            if not added:
                return
            untried.pop()
            free |= added.pop()
        here = untried[-1].pop()
        added.append(here)
        free ^= here
        untried.append(remainder.jumps_to_try(here, free))
        if not free:
            yield begun + tuple(map(remainder.bitboard.square, added))
    raise OutOfStepsError
