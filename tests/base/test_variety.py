from itertools import count
from random import Random

import pytest

from worksheets.base.variety import shortage


def source(size, seed):
    rng = Random(seed)
    return (rng.randrange(size) for _ in count())


@pytest.mark.parametrize("size", [1, 2, 7, 60])
def test_a_small_source_is_counted_exactly(size):
    assert {shortage(source(size, seed), 500) for seed in range(20)} == {(size, True)}


@pytest.mark.parametrize("wanted", [61, 100, 400, 5000])
def test_a_source_that_is_just_large_enough_is_not_called_short(wanted):
    assert not any(shortage(source(wanted * 5 // 4, seed), wanted) for seed in range(50))


@pytest.mark.parametrize("size", [300, 2000])
def test_a_clear_shortage_is_found_from_few_draws_and_its_advice_is_within_the_source(size):
    for seed in range(20):
        draws = count()
        counted = (item for item, _ in zip(source(size, seed), draws, strict=True))
        assert size // 8 < shortage(counted, 10 * size).within_reach <= size
        assert next(draws) < size
