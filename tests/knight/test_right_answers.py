"""The responses in cases that the shared test of responses does not reach."""

import json
from dataclasses import replace

from tests.checkers import knight
from tests.knight import response_checks
from tests.knight.key_checks import best_jumps
from tests.readback.figures import Side
from tests.tasks import generated
from worksheets.base.squares import Size
from worksheets.compose.marking.answers import response_data
from worksheets.model.answer_places import answer_places
from worksheets.model.exercise import View
from worksheets.model.questions import answered, asked
from worksheets.puzzles import exercise
from worksheets.puzzles.knight import right_answers


def sides_and_responses(name, record):
    shown = exercise(name).present(record, View("en"))
    places = answer_places(shown.question)
    data = [response_data(one, one.points) for place in places for one in place.responses]
    return Side(asked(shown.question)), Side(answered(shown)), json.loads(json.dumps(data))


def test_a_tour_by_the_rule_has_one_right_answer():
    record = generated("knight.tour", {"size": 5, "by_rule": True}, 1)
    question, _, [numbering] = sides_and_responses("knight.tour", record)
    [board] = question.boards
    route = board.route
    while len(route) < 25:
        route.append(best_jumps(board, route, route[-1])[1][0])
    assert numbering["right"] == [response_checks.numbered(board, route)]


def test_with_white_corners_a_tour_starts_on_white():
    record = replace(generated("knight.colors", {}, 1), white_corners=True)
    question, answer, responses = sides_and_responses("knight.colors", record)
    response_checks.colors(question, answer, responses)
    assert responses[-2]["right"] == ["white"]


def test_a_search_that_is_cut_short_lists_no_tour(monkeypatch):
    size, begun = Size(3, 7), ((0, 0),)
    every = sorted(map(tuple, knight.tours_from(*size, (), begun)))
    assert sorted(right_answers.tours_to_list(size, begun)) == every != []
    monkeypatch.setattr(right_answers, "_MOST_STEPS", 150)
    assert right_answers.tours_to_list(size, begun) == []
