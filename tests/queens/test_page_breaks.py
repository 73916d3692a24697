"""Children's larger boards do not leave a scrap of a task on a page of its own."""

import pytest

import worksheets
from tests.readback import pdf
from tests.readback.figures import Side
from tests.tasks import generated
from worksheets.model.exercise import View
from worksheets.model.questions import asked
from worksheets.puzzles import exercise


@pytest.mark.parametrize(("lang", "paper"), [("en", "a4"), ("de", "letter")])
def test_a_trace_for_children_fits_on_one_sheet_of_paper(lang, paper):
    options = {"wording": "simple", "lang": lang, "paper": paper, "seed": 41}
    sheet, _ = worksheets.sheet("queens", "trace", **options).files
    assert len(pdf.page_texts(sheet)) == 2


def test_children_have_the_solution_beside_each_board_that_they_draw_on():
    record = generated("queens.families", {"size": 5}, 0)
    shown = exercise("queens.families").present(record, View("en", junior=True))
    solution = set(enumerate(record.original))
    boards = Side(asked(shown.question)).boards[:4]
    assert [board.queens for board in boards] == [solution, set(), solution, set()]
