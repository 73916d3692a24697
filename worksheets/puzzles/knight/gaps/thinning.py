"""Leaves numbers out of a tour so that the rules in `deducing.py` bring them all back."""

from itertools import count, pairwise
from random import Random
from typing import NamedTuple

from worksheets.base.levels import Level
from worksheets.puzzles.knight.gaps.deducing import Deducer, KnownSquares
from worksheets.puzzles.knight.holes import AnyBoard
from worksheets.puzzles.knight.rules import Route
from worksheets.puzzles.knight.tours.existence import starts
from worksheets.puzzles.knight.tours.finding import find_tour


class GapRules(NamedTuple):
    blank_share: float
    longest_gap: int
    only_number: bool
    """Whether pupils need the rule "only number" besides "only place"."""


GAP_RULES: dict[Level, GapRules] = {
    "beginner": GapRules(blank_share=0.25, longest_gap=1, only_number=False),
    "easy": GapRules(blank_share=0.40, longest_gap=2, only_number=False),
    "medium": GapRules(blank_share=0.52, longest_gap=3, only_number=False),
    "hard": GapRules(blank_share=0.62, longest_gap=4, only_number=True),
    "expert": GapRules(blank_share=0.75, longest_gap=6, only_number=True),
}

_MOST_TOURS = 6
_ATTEMPTS_FOR_A_TOUR = 8
_TRADES_FOR_A_SQUARE = 3


class TourWithGaps(NamedTuple):
    route: Route
    printed: tuple[int, ...]
    """The indices that stay printed, among them the first and the last."""


class _Merit(NamedTuple):
    """How well a task suits its level. Earlier fields weigh more."""

    needs_only_number: bool
    has_long_gap: bool
    blanks: int


def tour_with_gaps(board: AnyBoard, level: Level, rng: Random) -> TourWithGaps:
    """Return a random tour with as many blanks as the level asks, or as near to that as found.

    Copies must be equal in work, so another tour is tried if one cannot spare enough numbers.
    """
    tried = []
    for _ in range(_MOST_TOURS):
        route = find_tour(board, rng.choice(starts(board, closed=False)), False, rng)
        printed = indices_to_print(board, route, level, rng)
        tried.append(TourWithGaps(route, printed))
        if board.area - len(printed) == _blanks_wanted(board, level):
            break
    return min(tried, key=lambda task: len(task.printed))


def indices_to_print(board: AnyBoard, route: Route, level: Level, rng: Random) -> tuple[int, ...]:
    """Thin out the tour a few times, and return the printed indices that suit the level best."""
    rules, blanks = GAP_RULES[level], _blanks_wanted(board, level)
    deducer = Deducer(board)
    whole_tour = {index: deducer.bitboard.bit(square) for index, square in enumerate(route)}
    long_gap = rules.longest_gap - 1 if rules.only_number else rules.longest_gap

    def merit(printed: KnownSquares) -> _Merit:
        return _Merit(
            rules.only_number and not deducer.fill_in(dict(printed), False, wanted=whole_tour),
            has_long_gap=_longest_gap(printed) >= long_gap,
            blanks=len(route) - len(printed),
        )

    best = whole_tour
    for _ in range(_ATTEMPTS_FOR_A_TOUR):
        best = max(best, _thin_out(deducer, whole_tour, blanks, rules, rng), key=merit)
        if merit(best) == _Merit(rules.only_number, has_long_gap=True, blanks=blanks):
            break
    return tuple(sorted(best))


def _blanks_wanted(board: AnyBoard, level: Level) -> int:
    return min(round(GAP_RULES[level].blank_share * board.area), board.area - 2)


def _thin_out(
    deducer: Deducer, whole_tour: KnownSquares, blanks: int, rules: GapRules, rng: Random
) -> KnownSquares:
    """Return the tour with up to `blanks` numbers left out at random, but never its two ends."""
    printed = dict(whole_tour)
    inner = range(1, len(whole_tour) - 1)
    fewest_printed = len(whole_tour) - blanks

    def leave_out(indices: list[int]) -> int:
        """Leave out each of these that the rules can bring back, and return how many went."""
        at_first = len(printed)
        for index in indices:
            before, after = _printed_neighbours(printed, index)
            if len(printed) > fewest_printed and after - before - 1 <= rules.longest_gap:
                del printed[index]
                # Once this number is back, the rest follows as it did before.
                if not deducer.fill_in(dict(printed), rules.only_number, wanted=[index]):
                    printed[index] = whole_tour[index]
        return at_first - len(printed)

    leave_out(rng.sample(inner, len(inner)))
    # Where that falls short, printing one more number may let both its neighbours go. If it
    # replaces just one, that makes room for the next trade.
    for _ in range(_TRADES_FOR_A_SQUARE * len(whole_tour)):
        if len(printed) in (fewest_printed, len(whole_tour)):
            break
        index = rng.choice([index for index in inner if index not in printed])
        printed[index] = whole_tour[index]
        neighbours = [other for other in _printed_neighbours(printed, index) if other in inner]
        if not leave_out(rng.sample(neighbours, len(neighbours))):
            del printed[index]
    return printed


def _printed_neighbours(printed: KnownSquares, index: int) -> tuple[int, int]:
    """Return the nearest printed indices before and after an inner index."""
    before = next(other for other in count(index - 1, -1) if other in printed)
    after = next(other for other in count(index + 1) if other in printed)
    return before, after


def _longest_gap(printed: KnownSquares) -> int:
    return max(after - before - 1 for before, after in pairwise(sorted(printed)))
