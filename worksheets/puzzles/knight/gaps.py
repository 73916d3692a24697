"""Leaves numbers out of a tour so that the rules in `deducing.py` bring them all back."""

from itertools import count, pairwise
from random import Random
from typing import NamedTuple

from worksheets.base.levels import Level
from worksheets.puzzles.knight.deducing import Placed, Solver
from worksheets.puzzles.knight.holes import AnyBoard
from worksheets.puzzles.knight.rules import Route
from worksheets.puzzles.knight.tours import any_tour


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

_ATTEMPTS_A_TOUR, _MOST_TOURS, _TRADES_A_SQUARE = 8, 6, 3


class Gapped(NamedTuple):
    route: Route
    printed: tuple[int, ...]
    """The indices that stay printed, among them the first and the last."""


def tour_with_gaps(board: AnyBoard, level: Level, rng: Random) -> Gapped:
    """Copies are equal in work, so a tour that cannot spare enough numbers yields to another."""
    tried = []
    for _ in range(_MOST_TOURS):
        route = any_tour(board, rng)
        tried.append(Gapped(route, tuple(sorted(leave_gaps(board, route, level, rng)))))
        if board.area - len(tried[-1].printed) == _blanks(board, level):
            break
    return min(tried, key=lambda one: len(one.printed))


def leave_gaps(board: AnyBoard, route: Route, level: Level, rng: Random) -> frozenset[int]:
    """The indices of the tour that stay printed, among them the first and the last."""
    rules, solver, blanks = GAP_RULES[level], Solver(board), _blanks(board, level)
    whole = {index: solver.bitboard.bit(square) for index, square in enumerate(route)}

    def merit(printed: Placed) -> tuple[bool, bool, int]:
        needs_both = rules.only_number and not solver.solve(dict(printed), False, whole)
        has_longest = _longest_gap(printed) >= rules.longest_gap - rules.only_number
        return needs_both, has_longest, len(route) - len(printed)

    best = whole
    for _ in range(_ATTEMPTS_A_TOUR):
        best = max(best, _thin_out(solver, whole, blanks, rules, rng), key=merit)
        if merit(best) == (rules.only_number, True, blanks):
            break
    return frozenset(best)


def _blanks(board: AnyBoard, level: Level) -> int:
    return min(round(GAP_RULES[level].blank_share * board.area), board.area - 2)


def _thin_out(solver: Solver, whole: Placed, blanks: int, rules: GapRules, rng: Random) -> Placed:
    printed, inner = dict(whole), range(1, len(whole) - 1)

    def leave_out(indices: list[int]) -> int:
        """How many of them could go."""
        at_first = len(printed)
        for index in indices:
            before, after = _beside(printed, index)
            if len(whole) - len(printed) < blanks and after - before - 1 <= rules.longest_gap:
                del printed[index]
                # Once this number is back, the rest follows as it did before.
                if not solver.solve(dict(printed), rules.only_number, [index]):
                    printed[index] = whole[index]
        return at_first - len(printed)

    leave_out(rng.sample(inner, len(inner)))
    # Where that falls short, one more number may take the place of both its neighbours. If it
    # replaces just one, that makes room for the next trade.
    for _ in range(_TRADES_A_SQUARE * len(whole)):
        if len(whole) - len(printed) == blanks or len(whole) == len(printed):
            break
        index = rng.choice([index for index in inner if index not in printed])
        printed[index] = whole[index]
        neighbours = [other for other in _beside(printed, index) if other in inner]
        if not leave_out(rng.sample(neighbours, len(neighbours))):
            del printed[index]
    return printed


def _beside(printed: Placed, index: int) -> tuple[int, int]:
    """The printed indices before and after an inner one."""
    return (
        next(other for other in count(index - 1, -1) if other in printed),
        next(other for other in count(index + 1) if other in printed),
    )


def _longest_gap(printed: Placed) -> int:
    return max(after - before - 1 for before, after in pairwise(sorted(printed)))
