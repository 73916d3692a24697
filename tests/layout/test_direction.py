"""A right-to-left document starts on the right, but its boards and programs are not mirrored."""

import io

import docx
import pytest

from tests.layout.documents import METRICS, document_of, shapes_of
from worksheets import puzzles
from worksheets.base.papers import LAYOUTS
from worksheets.drawing.page import PlacedFigure, PlacedText
from worksheets.model.blocks import Board, Code, Gap, Lines, Question, Span, Styled, Table
from worksheets.model.document import Task
from worksheets.writers.word.writing import write_word

FIGURE = puzzles.puzzle("queens").emblem
QUESTION = Question("כמה?", Lines(1), "", label="1.")
PROGRAM = Code((("x = ", Gap("1"), " + y"), ("    done",)))
BLOCKS = [
    QUESTION,
    Styled((Span("אחת "), Span("שתיים", bold=True))),
    Table(("first", "second"), (("3", "4"),)),
    PROGRAM,
    Board(FIGURE),
]
TASK = Task("text", 1, 7, "שלום", parts=[BLOCKS])


def texts(direction, layout="pages"):
    shapes = shapes_of(document_of(TASK, direction=direction, layout=layout))
    return {shape.text: shape for shape in shapes if isinstance(shape, PlacedText)}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_text_starts_on_the_right_with_its_label_before_it(layout):
    placed = texts("rtl", layout)
    assert placed["כמה?"].anchor == placed["1."].anchor == "end"
    assert placed["1."].x > placed["כמה?"].x
    assert placed["7"].x > placed["שלום"].x
    assert placed["first"].x > placed["second"].x
    assert placed["אחת "].x > placed["שתיים"].x


def test_a_program_moves_to_the_right_as_a_whole():
    usual, turned = texts("ltr"), texts("rtl")
    pieces = ("x = ", " + y", "    done")
    moves = [turned[piece].x - usual[piece].x for piece in pieces]
    assert moves[0] > 100 and moves == pytest.approx([moves[0]] * 3)
    assert {turned[piece].anchor for piece in pieces} == {"start"}


def test_a_board_moves_to_the_right_unchanged():
    shapes = shapes_of(document_of(TASK, direction="rtl"))
    [board] = [shape for shape in shapes if isinstance(shape, PlacedFigure)]
    assert board.figure == FIGURE and board.scale > 0
    start = METRICS.size[0] - METRICS.margin - METRICS.indent
    assert board.x + FIGURE.box.width * board.scale == pytest.approx(start)


@pytest.mark.parametrize("direction", ["ltr", "rtl"])
def test_word_turns_all_but_programs(direction):
    data = write_word(document_of(TASK, direction=direction), METRICS)
    body = docx.Document(io.BytesIO(data)).element.body
    is_rtl = direction == "rtl"
    styles = set(body.xpath("//w:pPr[w:bidi/@w:val=1]/w:pStyle/@w:val"))
    assert ({"Heading2", "Question", "TableText"} <= styles) == is_rtl
    turned_back = set(body.xpath("//w:pPr[w:bidi/@w:val=0]/w:pStyle/@w:val"))
    assert turned_back == ({"Code"} if is_rtl else set())
    assert len(body.xpath("//w:bidiVisual")) == (len(body.xpath("//w:tbl")) if is_rtl else 0)
    assert bool(body.xpath("w:sectPr/w:bidi")) == is_rtl
