from random import Random

import pytest

from tests.checkers import knight
from worksheets.base.squares import Size
from worksheets.puzzles.knight.euler_method import tour_to_close, turn, ways_to_close
from worksheets.puzzles.knight.tours.finding import find_tour


def turned_tours(route, size):
    """Each reversal of an end part that leaves a tour, by trying them all."""
    tries = {n: (*route[: n + 1], *reversed(route[n + 1 :])) for n in range(len(route) - 2)}
    return {n: tour for n, tour in tries.items() if knight.is_tour(tour, *size)}


def test_a_turn_reverses_the_part_after_the_index():
    route = ((0, 0), (1, 2), (3, 3), (2, 1))
    assert turn(route, 0) == ((0, 0), (2, 1), (3, 3), (1, 2))
    for index in (-4, 1, 2, 3):
        with pytest.raises(ValueError, match="cannot be turned"):
            turn(route, index)


@pytest.mark.parametrize("turns", [1, 2])
@pytest.mark.parametrize("size", [(3, 10), (12, 3), (5, 6), (6, 6), (8, 8), (12, 12)])
def test_there_is_one_shortest_way_to_close(size, turns):
    for seed in range(3):
        route = tour_to_close(Size(*size), turns, Random(seed))
        assert knight.is_tour(route, *size)
        reached = {(): route}
        for _ in range(turns):
            assert not any(knight.is_tour(tour, *size, closed=True) for tour in reached.values())
            reached = {
                (*way, index): after
                for way, tour in reached.items()
                for index, after in turned_tours(tour, size).items()
            }
        ways = [way for way, tour in reached.items() if knight.is_tour(tour, *size, closed=True)]
        assert len(ways) == 1 and ways == ways_to_close(route, turns)


def test_a_closed_tour_needs_no_turn():
    tour = find_tour(Size(6, 6), (2, 2), True, Random(0))
    assert [ways_to_close(tour, turns) for turns in range(3)] == [[()], [], []]
