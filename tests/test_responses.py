"""Every place to answer in has a typed response, and its right answers are those of the key.

Each puzzle's `response_checks.py` works the answers out from the pupils' page with the independent
checkers, and compares them with the responses and with the printed key.
"""

import json

import pytest

from tests.per_puzzle import gathered
from tests.readback.figures import Side
from tests.tasks import generated
from worksheets.compose.marking.answers import response_data
from worksheets.model.answer_places import answer_places
from worksheets.model.blocks import Boxes, Ticks, questions_in
from worksheets.model.exercise import View
from worksheets.model.questions import answered, asked
from worksheets.puzzles import exercise

KEY_CHECKS = gathered("key_checks", "CHECKS")
RESPONSE_CHECKS = gathered("response_checks", "CHECKS")
CASES = [(name, options) for name, (_, variants) in KEY_CHECKS.items() for options in variants]
VIEWS = [View("en"), View("de"), View("en", junior=True)]


def responses_of(shown):
    return [one for place in answer_places(shown.question) for one in place.responses]


def test_every_exercise_has_a_check():
    assert RESPONSE_CHECKS.keys() == KEY_CHECKS.keys()


@pytest.mark.parametrize(("name", "options"), CASES, ids=str)
def test_the_responses_hold_the_right_answers(name, options):
    for seed, view in enumerate(VIEWS):
        shown = exercise(name).present(generated(name, options, seed, view.lang), view)
        data = [response_data(one, one.points) for one in responses_of(shown)]
        data = json.loads(json.dumps(data))
        assert data or not shown.asks
        for response in data:
            assert response["points"] > 0
            assert response["right"] or response["rule"]
        for question in questions_in(shown.question):
            check_that_the_responses_fit_the_room(question)
        RESPONSE_CHECKS[name](Side(asked(shown.question)), Side(answered(shown)), data)


def check_that_the_responses_fit_the_room(question):
    if isinstance(question.room, Boxes):
        assert len(question.responses) == len(question.room.labels)
    elif isinstance(question.room, Ticks):
        [response] = question.responses
        assert response.kind == "choice" and set(response.listed()) <= set(question.room.choices)
    else:
        assert question.responses
