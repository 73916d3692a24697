from random import Random

import pytest

from tests.checkers import knight
from tests.tasks import generated
from worksheets import WorksheetError
from worksheets.base.squares import Size
from worksheets.puzzles.knight.rules import onward_counts
from worksheets.puzzles.knight.stranding import stranded_run
from worksheets.puzzles.knight.tours.existence import starts
from worksheets.puzzles.knight.warnsdorff_rule import best_squares, follow_rule, ties


def allowed(route, size):
    counts = onward_counts(route, size)
    return [square for square, count in counts.items() if count == min(counts.values())]


def every_run(route, size):
    squares = allowed(route, size)
    return [end for square in squares for end in every_run((*route, square), size)] or [route]


def test_a_tie_goes_to_the_first_in_reading_order():
    size = Size(8, 8)
    route = follow_rule(size, ((7, 0),))
    assert route[1] == (5, 1)
    for length in range(1, len(route)):
        assert best_squares(size, route[:length]) == allowed(route[:length], size)
        assert route[length] == allowed(route[:length], size)[0]
    assert best_squares(size, route) == []


def test_a_knight_without_a_jump_stays():
    assert follow_rule(Size(3, 3), ((1, 1),)) == ((1, 1),)


def test_random_ties_strand_about_23_percent_on_five_by_five():
    size, rng = Size(5, 5), Random(0)
    runs = [follow_rule(size, (start,), rng) for start in starts(size, closed=False) * 100]
    assert 0.19 < sum(len(route) < 25 for route in runs) / len(runs) < 0.27


@pytest.mark.parametrize("size", [(5, 5), (5, 6), (6, 6), (7, 5), (7, 7), (8, 8), (10, 10)])
def test_a_stranded_run_has_one_place_to_go_back_to(size):
    size = Size(*size)
    route, keep, rescue = stranded_run(size, Random(0))
    assert len(route) < size.area
    assert not allowed(route, size)
    options = {length: allowed(route[:length], size) for length in range(1, len(route))}
    assert all(route[length] in squares for length, squares in options.items())
    assert ties(size, route) == [length for length in options if len(options[length]) > 1]

    assert ties(size, route)[-2 if size == (5, 5) else -1] == keep
    assert sorted((route[keep], rescue[keep])) == options[keep]
    rescues = every_run((*route[:keep], rescue[keep]), size)
    assert rescue == rescues[0]
    assert all(knight.is_tour(tour, *size) for tour in rescues)
    assert all(len(end) < size.area for end in every_run(route[: keep + 1], size))


def test_on_five_by_five_no_run_is_mended_at_its_last_tie():
    size = Size(5, 5)
    runs = [route for start in starts(size, closed=False) for route in every_run((start,), size)]
    for route in runs:
        if len(route) < 25:
            assert all(len(end) < 25 for end in every_run(route[: ties(size, route)[-1]], size))


@pytest.mark.parametrize("size", [Size(4, 8), Size(8, 4), Size(11, 8)])
def test_other_boards_are_refused(size):
    with pytest.raises(WorksheetError, match=str(size)):
        generated("knight.stuck", {"size": str(size)}, 0)
