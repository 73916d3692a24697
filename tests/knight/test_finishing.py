from random import Random

import pytest

from tests.checkers import knight
from worksheets.base.squares import Size
from worksheets.puzzles.knight.rules import jumps
from worksheets.puzzles.knight.tours.backtracking import completions
from worksheets.puzzles.knight.tours.existence import starts
from worksheets.puzzles.knight.tours.finding import find_tour
from worksheets.puzzles.knight.tours.finishing import finish


def wander(size, begun, rng):
    """Jump at random until stuck."""
    route = list(begun)
    while free := [square for square in jumps(route[-1], size) if square not in route]:
        route.append(rng.choice(free))
    return tuple(route)


def kept(size, begun, closed, rng):
    tour, taken_back = finish(size, begun, closed, rng)
    keep = len(begun) - taken_back
    assert knight.is_tour(tour, *size, closed)
    assert keep >= 1
    assert tour[:keep] == begun[:keep]
    assert not taken_back or tour[keep] != begun[keep]
    return keep


@pytest.mark.parametrize(("size", "count"), [((3, 4), 16), ((3, 7), 104), ((4, 5), 164)])
def test_known_counts_of_open_tours(size, count):
    size = Size(*size)
    found = [tour for start in size.squares() for tour in completions(size, (start,))]
    assert len(found) == len(set(found)) == count
    assert all(knight.is_tour(tour, *size) for tour in found)


@pytest.mark.parametrize(("start", "count"), [((0, 0), 304), ((2, 2), 64), ((1, 1), 56)])
def test_known_counts_on_five_by_five(start, count):
    assert len(completions(Size(5, 5), (start,))) == count


@pytest.mark.parametrize(("size", "count"), [((5, 6), 8), ((3, 10), 16)])
def test_known_counts_of_closed_tours(size, count):
    # The first jump from the corner fixes the direction.
    assert len(completions(Size(*size), ((0, 0), (1, 2)), closed=True)) == count


def test_completions_are_those_of_the_checker():
    begun = ((0, 0), (1, 2), (0, 4))
    expected = knight.fillings(4, 5, dict(enumerate(begun)))
    assert sorted(completions(Size(4, 5), begun)) == sorted(expected)
    assert len(completions(Size(5, 5), begun, most=3)) == 3


@pytest.mark.parametrize(
    ("rows", "columns", "closed"),
    [(5, 5, False), (3, 7, False), (4, 5, False), (5, 6, False), (5, 6, True), (6, 6, True)],
)
def test_the_fewest_moves_are_taken_back(rows, columns, closed):
    size, rng = Size(rows, columns), Random(0)
    for _ in range(25):
        tour = find_tour(size, rng.choice(starts(size, closed)), closed, rng)
        begun = wander(size, tour[: rng.randint(1, size.area)], rng)
        keep = kept(size, begun, closed, rng)
        assert keep == len(begun) or not completions(size, begun[: keep + 1], closed, most=1)


@pytest.mark.parametrize("size", [Size(8, 8), Size(3, 100), Size(100, 4), Size(30, 30)])
def test_a_route_that_can_be_finished_is_kept(size):
    rng = Random(0)
    tour = find_tour(size, (0, 0), False, rng)
    for length in (1, 2, size.area // 2, size.area - 9, size.area - 1, size.area):
        assert kept(size, tour[:length], False, rng) == length


def test_an_open_tour_is_taken_back_until_it_can_close():
    size, rng = Size(8, 8), Random(1)
    tour = find_tour(size, (3, 3), False, rng)
    assert not knight.is_tour(tour, *size, closed=True)
    assert kept(size, tour, True, rng) < size.area


def test_a_nearly_whole_route_on_the_largest_board():
    size, rng = Size(100, 100), Random(0)
    begun = wander(size, find_tour(size, (0, 0), True, rng)[:9_900], rng)
    assert kept(size, begun, True, rng) >= 9_900


def test_a_single_square_is_a_tour():
    assert finish(Size(1, 1), ((0, 0),), False, Random(0)) == (((0, 0),), 0)
