"""How the queens' responses add up to criteria."""

import pytest

from tests.tasks import generated
from worksheets.model.answer_places import answer_places
from worksheets.model.exercise import View
from worksheets.puzzles import exercise


@pytest.mark.parametrize("name", ["queens.tree", "queens.all"])
def test_the_responses_of_many_boards_are_marked_by_one_criterion(name):
    shown = exercise(name).present(generated(name, {}, 0), View("en"))
    boards = next(answer_places(shown.question))
    assert len(boards.responses) > 5
    assert [(one.points, one.credit) for one in boards.criteria] == [(5, "less-for-mistakes")]
