"""The main job, judged from the files alone."""

from pathlib import Path

import pytest

import worksheets
from tests.checkers import knight, queens, sudoku
from tests.readback import pdf, svg

TWELVE = (
    "15863724 16837425 24683175 25713864 25741863 26174835 "
    "26831475 27368514 27581463 35281746 35841726 36258174"
)


def columns(board):
    return "".join(str(column + 1) for _, column in sorted(board.queens))


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("lang", ["en", "de"])
def test_the_printed_key_solves_the_printed_sheet(cli, lang, paper):
    sheet, key = cli(f"build --lang {lang} --paper {paper} --seed 11 --json").json["files"]
    asked, solved = pdf.boards(sheet), pdf.boards(key)
    assert pdf.faults(sheet) == pdf.faults(key) == []
    assert len(pdf.page_texts(sheet)) == 4

    assert not asked[0].queens and [b.queens for b in solved[:2]] == queens.solutions(4)
    for question, answer in zip(asked[1:5], solved[2:6], strict=True):
        completions = [s for s in queens.solutions(question.rows) if question.queens <= s]
        assert question.queens and completions == [answer.queens]

    tours = zip(asked[8:10], solved[19:22:2], (False, True), strict=True)
    for question, answer, closed in tours:
        assert knight.is_tour(answer.route, question.rows, question.columns, closed)
        assert question.route == answer.route[:1]

    assert len(asked[10:]) == 4
    for question, answer in zip(asked[10:], solved[22:], strict=True):
        assert sudoku.all_solutions(question.grid()) == [answer.grid()]
        assert answer.grid(only=answer.bold) == question.grid()
        assert question.cell >= 9 * pdf.MM - 0.01

    galleries = [" ".join(map(columns, pdf.page_boards(page))) for page in pdf.opened(key)]
    assert TWELVE in galleries
    badge = "Lösungen" if lang == "de" else "Answer key"
    assert all(badge in text for text in pdf.page_texts(key))


def test_every_board_is_written_as_an_svg_that_shows_the_same(cli):
    files = cli("build --figures svg --seed 11 --json").json["files"]
    folder = Path("output/classroom-pack-figures")
    assert files[:2] == [str(Path(f"output/classroom-pack{end}.pdf")) for end in ("", "-key")]
    assert sorted(map(Path, files[2:])) == sorted(folder.iterdir())
    asked, solved = pdf.boards(files[0]), pdf.boards(files[1])
    assert len(list(folder.glob("*.svg"))) == len(asked) + len(solved)

    question = svg.board(folder / "task-08b-sudoku-solve-question.svg", 9, 9)
    answer = svg.board(folder / "task-08b-sudoku-solve-answer.svg", 9, 9)
    assert question.grid() == asked[-1].grid() == answer.grid(only=answer.bold)
    assert sudoku.is_solution(question.grid(), answer.grid())
    completed = svg.board(folder / "task-02a-queens-complete-answer.svg", 6, 6)
    assert queens.is_solution(completed.queens, 6)
    assert {at for at, piece in completed.pieces.items() if piece == "♛"} == asked[1].queens


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_gallery_is_a_one_page_handout_with_no_key(paper):
    [handout] = worksheets.build("queens-12", paper=paper).files
    [text] = pdf.page_texts(handout)
    assert " ".join(map(columns, pdf.boards(handout))) == TWELVE
    assert "10 family of 4" in " ".join(text.split()) and "Name" not in text


@pytest.mark.parametrize("template", [template.name for template in worksheets.list_templates()])
@pytest.mark.parametrize(("lang", "paper"), [("en", "letter"), ("de", "a4")])
def test_every_template_prints_without_a_fault(template, lang, paper):
    for file in worksheets.build(template, lang=lang, paper=paper, seed=3).files:
        assert pdf.faults(file) == []


def test_the_numbers_that_the_lesson_quotes_are_right():
    from math import comb

    text = pdf.text(worksheets.build("queens-lesson").files[0])
    tested = sum(event in ("refuse", "place") for event, *_ in queens.search(8))
    assert f"{comb(64, 8):,} ways" in text and f"{tested:,} squares" in text
