"""Depth-first search through every way of finishing a route. Exact, but only for small boards."""

from collections.abc import Iterator
from itertools import count

from worksheets.puzzles.knight.bitboards import Bitboard, each_bit
from worksheets.puzzles.knight.holes import AnyBoard
from worksheets.puzzles.knight.proving import OutOfStepsError
from worksheets.puzzles.knight.rules import Route, colour, is_tour


class Remainder:
    """The free squares that a route has left, and those on which its tour may end."""

    def __init__(self, board: AnyBoard, begun: Route, closed: bool) -> None:
        self.bitboard = bitboard = Bitboard(board)
        self.here = bitboard.bit(begun[-1])
        self.free = bitboard.whole ^ bitboard.bits(begun)
        last_colour = (colour(begun[0]) + board.area - 1) % 2
        self.ends = bitboard.bits(
            square for square in board.squares() if colour(square) == last_colour
        )
        if closed:
            self.ends &= bitboard.reach(bitboard.bit(begun[0]))
        if sum(colour(at) == colour(begun[0]) for at in board.squares()) != (board.area + 1) // 2:
            self.ends = 0

    def is_hopeless(self, here: int, free: int) -> bool:
        """A quick test, with at least one square free. Passing it proves nothing."""
        # A square with one way in and no other way out can only be the last.
        dead_ends = free & ~self.bitboard.reach_twice(free | here)
        return (
            dead_ends.bit_count() > 1
            or bool(dead_ends & ~self.ends)
            or not free & self.ends
            or not self.bitboard.connects(here, free)
        )

    def options(self, here: int, free: int) -> list[int]:
        """The jumps worth trying; Warnsdorff's choice is the last."""
        if self.is_hopeless(here, free):
            return []
        reach = self.bitboard.reach
        return sorted(
            each_bit(reach(here) & free), key=lambda bit: -(reach(bit) & free).bit_count()
        )


def backtrack(
    board: AnyBoard, begun: Route, closed: bool, most_steps: int | None = None
) -> Iterator[Route]:
    """Every tour that starts with `begun`. Raises `OutOfStepsError` after `most_steps` jumps."""
    if len(begun) == board.area:
        if is_tour(begun, board, closed):
            yield begun
        return
    remainder = Remainder(board, begun, closed)
    free = remainder.free
    added: list[int] = []
    untried = [remainder.options(remainder.here, free)]
    for _ in count() if most_steps is None else range(most_steps):
        while not untried[-1]:
            if not added:
                return
            untried.pop()
            free |= added.pop()
        here = untried[-1].pop()
        added.append(here)
        free ^= here
        untried.append(remainder.options(here, free) if free else [])
        if not free:
            yield begun + tuple(map(remainder.bitboard.square, added))
    raise OutOfStepsError
