from itertools import pairwise
from random import Random

import pytest

from tests.checkers import knight
from worksheets.base.levels import LEVELS
from worksheets.base.squares import Size
from worksheets.puzzles.knight.gaps.deducing import deduce
from worksheets.puzzles.knight.gaps.thinning import GAP_RULES, indices_to_print
from worksheets.puzzles.knight.tours.finding import find_tour


def task(size, level, seed=0):
    rng = Random(seed)
    tour = find_tour(size, (0, 0), False, rng)
    return tour, {index: tour[index] for index in indices_to_print(size, tour, level, rng)}


def longest_gap(givens):
    return max(after - before - 1 for before, after in pairwise(sorted(givens)))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("size", [Size(3, 4), Size(5, 5), Size(6, 5), Size(6, 6), Size(8, 8)])
def test_the_stated_rules_find_the_only_completion(size, level):
    tour, givens = task(size, level)
    assert {0, size.area - 1} <= givens.keys()
    assert longest_gap(givens) <= GAP_RULES[level].longest_gap
    assert deduce(size, givens, GAP_RULES[level].only_number) == tour
    assert knight.count_fillings(*size, givens) == 1


@pytest.mark.parametrize("size", [Size(3, 4), Size(5, 5), Size(8, 8), Size(12, 12)])
def test_each_level_prints_fewer_numbers(size):
    printed = [len(task(size, level)[1]) for level in LEVELS]
    assert all(more > fewer for more, fewer in pairwise(printed))


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_the_top_levels_need_the_second_rule(level):
    _, givens = task(Size(8, 8), level)
    assert deduce(Size(8, 8), givens, only_number=False) is None


def test_deduce_never_guesses():
    size, rng = Size(4, 5), Random(0)
    tour = find_tour(size, (0, 0), False, rng)
    counts = set()
    for _ in range(60):
        givens = {index: tour[index] for index in rng.sample(range(20), 5)}
        count = knight.count_fillings(*size, givens)
        assert deduce(size, givens) in ((tour, None) if count == 1 else (None,))
        counts.add(count)
    assert counts == {1, 2}


def test_deduce_refuses_givens_that_contradict():
    size = Size(5, 5)
    tour, givens = task(size, "easy")
    assert deduce(size, {}) is None
    assert deduce(size, givens | {0: tour[-1]}) is None
    assert deduce(size, givens | {0: (-1, 0)}) is None
    assert deduce(size, givens | {25: (0, 0)}) is None
    assert deduce(size, dict(enumerate(size.squares()))) is None
