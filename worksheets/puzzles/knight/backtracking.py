"""Depth-first search through every way of finishing a route. Exact, but only for small boards."""

from collections.abc import Iterator
from itertools import count

from worksheets.base.squares import Size
from worksheets.puzzles.knight.bitboards import Bitboard, each_bit
from worksheets.puzzles.knight.rules import Route, colour, is_tour


class Remainder:
    """The free squares that a route has left, and those on which its tour may end."""

    def __init__(self, size: Size, begun: Route, closed: bool) -> None:
        self.board = board = Bitboard(size)
        self.here = board.bit(begun[-1])
        self.free = board.whole ^ board.bits(begun)
        last_colour = (colour(begun[0]) + size.area - 1) % 2
        self.ends = board.bits(square for square in size.squares() if colour(square) == last_colour)
        if closed:
            self.ends &= board.reach(board.bit(begun[0]))
        if size.area % 2 and colour(begun[0]):
            self.ends = 0

    def is_hopeless(self, here: int, free: int) -> bool:
        """A quick test, with at least one square free. Passing it proves nothing."""
        # A square with one way in and no other way out can only be the last.
        dead_ends = free & ~self.board.reach_twice(free | here)
        return (
            dead_ends.bit_count() > 1
            or bool(dead_ends & ~self.ends)
            or not free & self.ends
            or not self.board.connects(here, free)
        )

    def options(self, here: int, free: int) -> list[int]:
        """The jumps worth trying; Warnsdorff's choice is the last."""
        if self.is_hopeless(here, free):
            return []
        reach = self.board.reach
        return sorted(
            each_bit(reach(here) & free), key=lambda bit: -(reach(bit) & free).bit_count()
        )


def backtrack(
    size: Size, begun: Route, closed: bool, most_steps: int | None = None
) -> Iterator[Route]:
    """Every tour that starts with `begun`, or those found within `most_steps` jumps."""
    if len(begun) == size.area:
        if is_tour(begun, size, closed):
            yield begun
        return
    remainder = Remainder(size, begun, closed)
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
            yield begun + tuple(map(remainder.board.square, added))
