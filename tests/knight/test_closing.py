from dataclasses import replace
from random import Random

import pytest

from tests.checkers import knight
from tests.tasks import generated
from worksheets.base.squares import Size
from worksheets.model.blocks import questions_in
from worksheets.model.exercise import View
from worksheets.puzzles import exercise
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


@pytest.mark.parametrize("turns", [1, 2])
@pytest.mark.parametrize("size", [(3, 10), (5, 6), (6, 6)])
def test_every_tour_leaves_three_squares_to_try(size, turns):
    for seed in range(12):
        route = tour_to_close(Size(*size), turns, Random(seed))
        assert len(turned_tours(route, size)) == 3


def test_a_tour_for_one_turn_starts_in_no_corner_and_has_about_half_to_renumber():
    for seed in range(20):
        route = tour_to_close(Size(6, 6), 1, Random(seed))
        [index] = [n for n, t in turned_tours(route, (6, 6)).items() if knight.is_jump(t[0], t[-1])]
        assert 9 <= len(route[index + 1 :]) <= 27
        assert route[0] not in {(0, 0), (0, 5), (5, 0), (5, 5)}


def test_tours_of_any_work_are_left_for_a_task_with_many_parts():
    routes = [tour_to_close(Size(5, 6), 1, Random(seed), any_work=True) for seed in range(20)]
    assert {1, 2, 3} <= {len(turned_tours(route, (5, 6))) for route in routes}


def test_a_closed_tour_needs_no_turn():
    tour = find_tour(Size(6, 6), (2, 2), True, Random(0))
    assert [ways_to_close(tour, turns) for turns in range(3)] == [[()], [], []]


def closing_question(**changes):
    """Return a tour's question, with the number and the name of the square that closes it."""
    record = replace(generated("knight.close", {}, 1), **changes)
    route = record.route
    [index] = [n for n, t in turned_tours(route, (6, 6)).items() if knight.is_jump(t[0], t[-1])]
    [question] = questions_in(exercise("knight.close").present(record, View("en")).question)
    names = [f"{'abcdef'[column]}{6 - row}" for row, column in (route[index], route[-1])]
    return question, index + 1, *names


def test_the_question_names_squares_since_the_numbers_change():
    question, _, square, end = closing_question()
    assert question.prompt.endswith(f"jump to {end}?") and question.room.labels == (
        "name of the square",
    )
    assert [tuple(response.listed()) for response in question.responses] == [(square,)]


@pytest.mark.parametrize("changes", [{"asks_for_squares": False}, {"coordinates": "none"}])
def test_an_earlier_sheet_and_a_board_without_names_ask_for_the_number_in_the_open_tour(changes):
    question, number, *_ = closing_question(**changes)
    assert "in the open tour" in question.prompt and question.room.labels == ("number",)
    assert [tuple(response.listed()) for response in question.responses] == [(number,)]
