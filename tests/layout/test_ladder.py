"""One ladder fits a task, and one arrangement serves pages and Word."""

import io

import docx
import pypdfium2
import pytest

import worksheets
from tests.layout.documents import document_of, shapes_of
from tests.readback import pdf
from worksheets.drawing.page import PlacedRect
from worksheets.layout.ladder import DoesNotFit, LadderLimits, fit
from worksheets.model.blocks import Boxes, Card, Lines, Words
from worksheets.model.document import Task

TASK = Task(parts=[[Words("Why?"), Lines(2)]], tip=Card("Tip", (Words("Look."),)))
LIMITS = LadderLimits(extras=["tip-and-lines", "none"], least_cell=[1, 0.5], spread=[1, 2])


def test_the_tip_goes_before_cells_shrink_and_cells_shrink_before_a_task_is_split():
    tried = []

    def place(task, step):
        tried.append((bool(task.tip), len(task.parts[0]), step.least_cell, step.spread))
        if step.spread == 1:
            raise DoesNotFit
        return task

    assert fit(TASK, LIMITS.steps(), place) == TASK
    assert tried == [
        (True, 2, 1, 1),
        (False, 1, 1, 1),
        (True, 2, 0.5, 1),
        (False, 1, 0.5, 1),
        (True, 2, 1, 2),
    ]


def test_a_box_whose_label_is_too_long_for_a_line_is_followed_by_the_others():
    boxes = Boxes(("a very long label " * 10, "short"))
    shapes = shapes_of(document_of(Task(parts=[[boxes]])))
    assert len([shape for shape in shapes if isinstance(shape, PlacedRect)]) == 2


@pytest.mark.parametrize("options", [{"count": 1}, {"count": 4, "size": 4}, {"count": 2}], ids=str)
def test_word_has_boards_of_the_size_that_pages_have(options):
    recipe = {"seed": 1, "paper": "a4", "task": [{"exercise": "sudoku.solve", **options}]}
    size = options.get("size", 9)
    sheet = pypdfium2.PdfDocument(worksheets.render(recipe, output="a.pdf")["a.pdf"])
    cell = max(board.cell for page in sheet for board in pdf.page_boards(page))
    word = docx.Document(io.BytesIO(worksheets.render(recipe, output="a.docx")["a.docx"]))
    widest = max(picture.width.pt for picture in word.inline_shapes)
    # A picture has a white edge of a fifth of a cell at most.
    assert size * cell < widest < (size + 0.21) * cell
