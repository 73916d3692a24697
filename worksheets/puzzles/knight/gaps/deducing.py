"""Brings back the missing numbers of a tour by plain deductions, with no guess.

A missing number's *places* are the free squares that lie the right number of jumps, over free
squares, from the known numbers at both ends of its gap. There are two rules:

- Only place: a number with one place goes there.
- Only number: a free square that is a place of just one number takes that number.

Every step is forced, so a task that these rules solve has exactly one completion. Squares and sets
of squares are bits here, as `tours/bitboards.py` explains.
"""

from collections.abc import Iterable
from functools import cache, reduce
from itertools import pairwise
from operator import or_
from typing import NamedTuple

from worksheets.base.squares import Square
from worksheets.puzzles.knight.holes import AnyBoard
from worksheets.puzzles.knight.rules import Route, is_tour
from worksheets.puzzles.knight.tours.bitboards import Bitboard

KnownSquares = dict[int, int]
"""The bit of the square of each index that is known."""

_Gap = tuple[int, int, int | None, int | None]
"""The known indices before and after a gap, and then their squares.

Beyond an end of the tour, the square is None. A NamedTuple would slow down the innermost loop.
"""


def deduce(board: AnyBoard, givens: dict[int, Square], only_number: bool = True) -> Route | None:
    """Return the tour that the rules lead to from the given squares, or None if they lead to none.

    Without `only_number`, just the rule "only place" is used.
    """
    is_on_board = all(0 <= index < board.area and board.holds(at) for index, at in givens.items())
    if not givens or not is_on_board:
        return None
    deducer = Deducer(board)
    known = {index: deducer.bitboard.bit(square) for index, square in givens.items()}
    if not deducer.fill_in(known, only_number, wanted=range(board.area)):
        return None
    route = tuple(deducer.bitboard.square(known[index]) for index in range(board.area))
    return route if is_tour(route, board) else None


class _GapPlaces(NamedTuple):
    """Where the missing numbers of one gap can go."""

    by_index: list[tuple[int, int]]
    """Each missing index, with its places."""
    forced: list[tuple[int, int]]
    """Each index that has only one place, with that place."""
    once: int
    """The squares that are a place of at least one index."""
    twice: int
    """The squares that are a place of at least two."""


class Deducer:
    """Applies the two rules on one board.

    It remembers the places of each gap, since thinning out a tour meets the same gaps many times.
    """

    def __init__(self, board: AnyBoard) -> None:
        self.bitboard = Bitboard(board)
        self._area = board.area
        self._places = cache(self._find_places)

    def fill_in(self, known: KnownSquares, only_number: bool, wanted: Iterable[int]) -> bool:
        """Add to `known` until it has the wanted indices. Return False if the rules stop short."""
        wanted = set(wanted)
        all_squares = self.bitboard.all_squares
        bounds = [-1, *sorted(known), self._area]
        gaps = [(a, b, known.get(a), known.get(b)) for a, b in pairwise(bounds) if b - a > 1]
        # A gap's *zone* holds every square that it could use. Asking only about the free squares
        # within the zone lets the remembered places serve far more often.
        zones = {gap: self._places(gap, all_squares).once for gap in gaps}
        free = all_squares & ~reduce(or_, known.values())
        while not wanted <= known.keys():
            all_places = [self._places(gap, zone & free) for gap, zone in zones.items()]
            forced = [pair for places in all_places for pair in places.forced]
            if only_number and not forced:
                forced = _forced_by_only_number(all_places)
            if not forced:
                return False
            known.update(forced)
            for _, square in forced:
                free &= ~square
            zones = _remaining_zones(zones, all_places, known, {index for index, _ in forced})
        return True

    def _find_places(self, gap: _Gap, free: int) -> _GapPlaces:
        """Return the places of the gap's indices, by spreading out from each of its ends."""
        before, after, square_before, square_after = gap
        places = dict.fromkeys(range(before + 1, after), free)
        for indices, neighbours in ((places, square_before), (reversed(places), square_after)):
            for index in indices:
                if neighbours is not None:
                    places[index] &= self.bitboard.reach(neighbours)
                neighbours = places[index]
        once = twice = 0
        for squares in places.values():
            twice |= once & squares
            once |= squares
        by_index = list(places.items())
        forced = [(index, squares) for index, squares in by_index if squares.bit_count() == 1]
        return _GapPlaces(by_index, forced, once, twice)


def _remaining_zones(
    zones: dict[_Gap, int], all_places: list[_GapPlaces], known: KnownSquares, new: set[int]
) -> dict[_Gap, int]:
    """Return the gaps, each with its zone, that are left once the `new` indices are known."""
    remaining = {}
    for (gap, zone), places in zip(zones.items(), all_places, strict=True):
        before, after = gap[:2]
        if new.isdisjoint(range(before, after)):
            remaining[gap] = zone
            continue
        new_within = [index for index, _ in places.by_index if index in new]
        for a, b in pairwise([before, *new_within, after]):
            if b - a > 1:
                remaining[a, b, known.get(a), known.get(b)] = places.once
    return remaining


def _forced_by_only_number(all_places: list[_GapPlaces]) -> list[tuple[int, int]]:
    """Return each index that is the only one to reach some square, with that square."""
    once = twice = 0
    for places in all_places:
        twice |= places.twice | (once & places.once)
        once |= places.once
    reached_once = once & ~twice
    forced = []
    for places in all_places:
        if places.once & reached_once:
            for index, squares in places.by_index:
                if (squares & reached_once).bit_count() == 1:
                    forced.append((index, squares & reached_once))
    return forced
