"""Leaves numbers out of a tour so that plain deductions, with no guess, bring them all back.

A *gap* is a run of missing numbers. A missing number's *places* are the free squares that lie
the right number of jumps, over free squares, from the known numbers at both ends of its gap.

- Only place: a number with one place goes there.
- Only number: a free square that is a place of just one number takes that number.

Every step is forced, so a task that these rules solve has exactly one completion.
"""

from collections.abc import Iterable
from itertools import pairwise
from random import Random
from typing import NamedTuple

from worksheets.base.levels import Level
from worksheets.base.squares import Size, Square
from worksheets.puzzles.knight.bitboards import Bitboard
from worksheets.puzzles.knight.rules import Route, is_tour


class GapRules(NamedTuple):
    blank_share: float
    longest_gap: int
    only_number: bool


GAP_RULES: dict[Level, GapRules] = {
    "beginner": GapRules(0.25, 1, only_number=False),
    "easy": GapRules(0.40, 2, only_number=False),
    "medium": GapRules(0.52, 3, only_number=False),
    "hard": GapRules(0.62, 4, only_number=True),
    "expert": GapRules(0.75, 6, only_number=True),
}

_ATTEMPTS = 8

_Placed = dict[int, int]
"""The square of each known number, as a bit."""


def leave_gaps(size: Size, route: Route, level: Level, rng: Random) -> frozenset[int]:
    """The indices of the tour that stay printed, among them the first and the last."""
    rules = GAP_RULES[level]
    board = Bitboard(size)
    whole = {index: board.bit(square) for index, square in enumerate(route)}
    blanks = round(rules.blank_share * len(route))

    def merit(printed: _Placed) -> tuple[bool, bool, int]:
        needs_both = rules.only_number and not _solve(board, dict(printed), False, whole)
        has_longest = _longest_gap(printed) >= rules.longest_gap - rules.only_number
        return needs_both, has_longest, len(route) - len(printed)

    best = whole
    for _ in range(_ATTEMPTS):
        best = max(best, _thin_out(board, whole, blanks, rules, rng), key=merit)
        if merit(best) == (rules.only_number, True, blanks):
            break
    return frozenset(best)


def deduce(size: Size, givens: dict[int, Square], only_number: bool = True) -> Route | None:
    """The tour that the rules lead to from these indices, or None if they do not lead to one."""
    if not givens or not all(0 <= n < size.area and size.holds(at) for n, at in givens.items()):
        return None
    board = Bitboard(size)
    placed = {index: board.bit(square) for index, square in givens.items()}
    if not _solve(board, placed, only_number, range(size.area)):
        return None
    route = tuple(board.square(placed[index]) for index in range(size.area))
    return route if is_tour(route, size) else None


def _thin_out(
    board: Bitboard, whole: _Placed, blanks: int, rules: GapRules, rng: Random
) -> _Placed:
    printed = whole
    for index in rng.sample(range(1, len(whole) - 1), len(whole) - 2):
        if len(whole) - len(printed) == blanks:
            break
        fewer = {other: bit for other, bit in printed.items() if other != index}
        # Once this number is back, the rest follows as it did before.
        if _longest_gap(fewer) <= rules.longest_gap and _solve(
            board, dict(fewer), rules.only_number, [index]
        ):
            printed = fewer
    return printed


def _longest_gap(printed: _Placed) -> int:
    return max(after - before - 1 for before, after in pairwise(printed))


def _solve(board: Bitboard, placed: _Placed, only_number: bool, wanted: Iterable[int]) -> bool:
    """Add to `placed` until it holds the wanted numbers, or no rule applies."""
    wanted = set(wanted)
    while not wanted <= placed.keys():
        places = _places(board, placed)
        forced = {number: bits for number, bits in places.items() if bits.bit_count() == 1}
        if only_number and not forced:
            forced = _only_numbers(places)
        if not forced:
            return False
        placed.update(forced)
    return True


def _places(board: Bitboard, placed: _Placed) -> dict[int, int]:
    free = board.whole
    for bit in placed.values():
        free &= ~bit
    missing = [number for number in range(board.whole.bit_count()) if number not in placed]
    places = dict.fromkeys(missing, free)
    for numbers, side in ((missing, -1), (missing[::-1], 1)):
        for number in numbers:
            neighbour = placed.get(number + side, places.get(number + side))
            if neighbour is not None:
                places[number] &= board.reach(neighbour)
    return places


def _only_numbers(places: dict[int, int]) -> _Placed:
    once = twice = 0
    for bits in places.values():
        twice |= once & bits
        once |= bits
    alone = {number: bits & ~twice for number, bits in places.items()}
    return {number: bits for number, bits in alone.items() if bits.bit_count() == 1}
