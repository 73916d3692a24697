"""The typed responses of the variants, sizes and symbols that the shared tests leave out."""

import json

import pytest

from tests.readback.figures import Side
from tests.sudoku.response_checks import CHECKS
from tests.tasks import generated
from worksheets.compose.marking.answers import response_data
from worksheets.model.answer_places import answer_places
from worksheets.model.exercise import View
from worksheets.model.questions import answered, asked
from worksheets.puzzles import exercise

WITH_A_GRID = ("solve", "mistake", "candidates", "next-step", "relabel", "ambiguous")
KILLER = {"variant": "killer", "size": 6}
CASES = [
    *(
        (name, options)
        for name in WITH_A_GRID
        for options in (
            {"variant": "diagonal", "size": 6},
            {"variant": "jigsaw", "size": 6},
            {"size": 9, "symbols": "shapes"},
            {"size": 8, "symbols": "letters"},
        )
    ),
    ("solve", KILLER),
    ("solve", {"size": 4, "symbols": "2, 4, 8, 16"}),
    ("solve", {"size": 16, "level": "beginner"}),
    ("mistake", KILLER),
    ("mistake", {"size": 12, "level": "beginner"}),
    ("candidates", {"size": 16, "level": "beginner"}),
    ("next-step", {"technique": "pointing", "symbols": "letters"}),
    ("next-step", {"technique": "naked-pair", "variant": "jigsaw"}),
    ("next-step", KILLER | {"technique": "rule-of-45"}),
    ("next-step", KILLER | {"technique": "cage-sum"}),
]


def presented(name, options):
    shown = exercise(name).present(generated(name, options, 1), View("en"))
    responses = [one for place in answer_places(shown.question) for one in place.responses]
    return shown, json.loads(json.dumps([response_data(one, one.points) for one in responses]))


@pytest.mark.parametrize(("name", "options"), CASES, ids=str)
def test_the_responses_hold_the_right_answers(name, options):
    shown, responses = presented(f"sudoku.{name}", options)
    CHECKS[f"sudoku.{name}"](Side(asked(shown.question)), Side(answered(shown)), responses)


@pytest.mark.parametrize(("symbols", "kind"), [("digits", "number"), ("letters", "text")])
def test_a_box_for_a_symbol_takes_a_number_only_in_a_grid_of_digits(symbols, kind):
    _, (_, box) = presented("sudoku.mistake", {"size": 4, "symbols": symbols})
    assert box["kind"] == kind
