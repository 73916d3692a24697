from random import Random

import pytest

from tests.checkers import knight
from worksheets.base.squares import Size
from worksheets.puzzles.knight.tours import finding
from worksheets.puzzles.knight.tours.existence import starts
from worksheets.puzzles.knight.tours.finding import find_tour


def check_starts(size, most):
    rng = Random(str(size))
    for closed in (False, True):
        squares = starts(size, closed)
        for start in rng.sample(squares, min(most, len(squares))):
            tour = find_tour(size, start, closed, rng)
            assert tour[0] == start
            assert knight.is_tour(tour, *size, closed)


@pytest.mark.parametrize("rows", range(1, 13))
def test_boards_up_to_twelve(rows):
    for columns in range(1, 13):
        check_starts(Size(rows, columns), most=40 if rows * columns <= 40 else 4)


@pytest.mark.parametrize("width", [3, 4, 5, 6])
@pytest.mark.parametrize("length", [13, 50, 99, 100])
def test_narrow_boards(width, length):
    check_starts(Size(width, length), most=4)
    check_starts(Size(length, width), most=4)


@pytest.mark.parametrize("side", [99, 100])
def test_the_largest_boards(side):
    check_starts(Size(side, side), most=1)


def test_the_seed_decides_the_tour():
    found = [find_tour(Size(8, 8), (7, 0), True, Random(seed)) for seed in (0, 0, 1, 2, 3)]
    assert found[0] == found[1]
    assert len(set(found)) == 4


def test_backtracking_steps_in_if_splicing_fails(monkeypatch):
    monkeypatch.setattr(finding, "splice", lambda *_: False)
    assert knight.is_tour(find_tour(Size(5, 6), (0, 0), True, Random(0)), 5, 6, closed=True)


@pytest.mark.parametrize("start", [(0, 1), (5, 5)])
def test_an_impossible_request_is_refused(start):
    with pytest.raises(ValueError, match="no such tour"):
        find_tour(Size(5, 5), start, False, Random(0))
