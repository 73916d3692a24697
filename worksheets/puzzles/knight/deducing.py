"""Brings back the missing numbers of a tour by plain deductions, with no guess.

A *gap* is a run of missing numbers. A missing number's *places* are the free squares that lie
the right number of jumps, over free squares, from the known numbers at both ends of its gap.

- Only place: a number with one place goes there.
- Only number: a free square that is a place of just one number takes that number.

Every step is forced, so a task that these rules solve has exactly one completion.
"""

from collections.abc import Iterable
from functools import cache, reduce
from itertools import pairwise
from operator import or_
from typing import NamedTuple

from worksheets.base.squares import Square
from worksheets.puzzles.knight.bitboards import Bitboard
from worksheets.puzzles.knight.holes import AnyBoard
from worksheets.puzzles.knight.rules import Route, is_tour

Placed = dict[int, int]
"""The square of each known number, as a bit."""

_Span = tuple[int, int, int | None, int | None]
"""The numbers before and after a gap, and their squares unless they are beyond the tour's ends."""


def deduce(board: AnyBoard, givens: dict[int, Square], only_number: bool = True) -> Route | None:
    """The tour that the rules lead to from these indices, or None if they do not lead to one."""
    if not givens or not all(0 <= n < board.area and board.holds(at) for n, at in givens.items()):
        return None
    solver = Solver(board)
    placed = {index: solver.bitboard.bit(square) for index, square in givens.items()}
    if not solver.solve(placed, only_number, range(board.area)):
        return None
    route = tuple(solver.bitboard.square(placed[index]) for index in range(board.area))
    return route if is_tour(route, board) else None


class _Gap(NamedTuple):
    places: list[tuple[int, int]]
    """Each missing number, with its places."""
    only_places: list[tuple[int, int]]
    once: int
    twice: int
    """The squares that are places of at least one, and of at least two, of its numbers."""


class Solver:
    """Thinning out meets the same gaps among the same free squares again, so it keeps them."""

    def __init__(self, board: AnyBoard) -> None:
        self.bitboard, self._area = Bitboard(board), board.area
        self._gap = cache(self._work_out)

    def solve(self, placed: Placed, only_number: bool, wanted: Iterable[int]) -> bool:
        """Add to `placed` until it holds the wanted numbers, or no rule applies."""
        wanted, whole = set(wanted), self.bitboard.whole
        known = [-1, *sorted(placed), self._area]
        spans = [(a, b, placed.get(a), placed.get(b)) for a, b in pairwise(known) if b - a > 1]
        # A gap's places depend only on which squares of its zone are free.
        zones = {span: self._gap(span, whole).once for span in spans}
        free = whole & ~reduce(or_, placed.values())
        while not wanted <= placed.keys():
            gaps = [self._gap(span, zone & free) for span, zone in zones.items()]
            forced = [pair for gap in gaps for pair in gap.only_places]
            if only_number and not forced:
                forced = _only_numbers(gaps)
            if not forced:
                return False
            placed.update(forced)
            for _, bit in forced:
                free &= ~bit
            zones = _remaining(zones, gaps, placed, {number for number, _ in forced})
        return True

    def _work_out(self, span: _Span, free: int) -> _Gap:
        before, after, first, last = span
        places = dict.fromkeys(range(before + 1, after), free)
        for numbers, neighbour in ((places, first), (reversed(places), last)):
            for number in numbers:
                if neighbour is not None:
                    places[number] &= self.bitboard.reach(neighbour)
                neighbour = places[number]
        once = twice = 0
        for bits in places.values():
            twice |= once & bits
            once |= bits
        listed = list(places.items())
        return _Gap(listed, [pair for pair in listed if pair[1].bit_count() == 1], once, twice)


def _remaining(
    zones: dict[_Span, int], gaps: list[_Gap], placed: Placed, new: set[int]
) -> dict[_Span, int]:
    """The gaps after these numbers have split or closed some."""
    remaining = {}
    for (span, zone), gap in zip(zones.items(), gaps, strict=True):
        before, after = span[:2]
        if new.isdisjoint(range(before, after)):
            remaining[span] = zone
            continue
        known = [number for number, _ in gap.places if number in new]
        for a, b in pairwise([before, *known, after]):
            if b - a > 1:
                remaining[a, b, placed.get(a), placed.get(b)] = gap.once
    return remaining


def _only_numbers(gaps: list[_Gap]) -> list[tuple[int, int]]:
    once = twice = 0
    for gap in gaps:
        twice |= gap.twice | once & gap.once
        once |= gap.once
    alone = ((n, bits & ~twice) for gap in gaps if gap.once & ~twice for n, bits in gap.places)
    return [(number, bits) for number, bits in alone if bits.bit_count() == 1]
