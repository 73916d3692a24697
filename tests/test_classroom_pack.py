"""The main job, judged from the files alone."""

from pathlib import Path
from types import SimpleNamespace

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


def numbered_boards(path):
    found = zip(pdf.bookmarks(path), pdf.boards_by_bookmark(path), strict=True)
    tasks = [(title, boards) for (title, _), boards in found if title[0].isdigit() and boards]
    return {int(title.split()[0]): boards for title, boards in tasks}


def printed_tasks(sheet, key):
    """Each task's boards on the sheet and in the key."""
    stored, asked, solved = pdf.records(sheet), numbered_boards(sheet), numbered_boards(key)
    questions = [
        (task["exercise"], records)
        for task, records in zip(stored["tasks"], stored["sheets"][0]["tasks"], strict=True)
        if task["exercise"] != "text" and task["show"] == "question"
    ]
    assert asked.keys() <= solved.keys()
    return [
        SimpleNamespace(
            number=n, exercise=name, records=records, asked=asked.get(n, []), solved=solved[n]
        )
        for n, (name, records) in zip(solved, questions, strict=True)
    ]


def check_place(task):
    assert not any(board.queens for board in task.asked)
    assert [board.queens for board in task.solved] == queens.solutions(task.asked[0].rows)


def check_complete(task):
    for question, answer in zip(task.asked, task.solved, strict=True):
        completions = [s for s in queens.solutions(question.rows) if question.queens <= s]
        assert question.queens and completions == [answer.queens]


def check_fundamental(task):
    assert " ".join(map(columns, task.solved)) == TWELVE


def check_fill(task):
    for question, answer in zip(task.asked, task.solved, strict=True):
        tours = knight.fillings(question.rows, question.columns, question.numbered)
        assert list(tours) == [tuple(answer.route)]
        assert answer.light == set(question.texts)


def check_tour(task):
    """The sheet has spare copies of the board, and the key also has the tour as a drawing."""
    [record], question = task.records, task.asked[0]
    tours = [board.route for board in task.solved if board.texts]
    assert tours and all(spare.texts == question.texts != {} for spare in task.asked)
    for tour in tours:
        assert knight.is_tour(tour, question.rows, question.columns, record["closed"])
        assert question.route == tour[: len(question.route)] != tour


def check_sudoku(task):
    for question, answer in zip(task.asked, task.solved, strict=True):
        assert sudoku.all_solutions(question.grid()) == [answer.grid()]
        assert answer.grid(only=answer.light) == question.grid()
        assert question.cell >= 8.5 * pdf.MM - 0.01


CHECKS = {
    "queens.place": check_place,
    "queens.complete": check_complete,
    "queens.fundamental": check_fundamental,
    "knight.fill": check_fill,
    "knight.tour": check_tour,
    "sudoku.solve": check_sudoku,
}


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("lang", ["en", "de"])
def test_the_printed_key_solves_the_printed_sheet(cli, lang, paper):
    sheet, key = cli(f"build --lang {lang} --paper {paper} --seed 11 --json").json["files"]
    assert pdf.faults(sheet) == pdf.faults(key) == []
    tasks = printed_tasks(sheet, key)
    assert {task.exercise for task in tasks} == set(CHECKS)
    for task in tasks:
        assert len(task.solved) >= len(task.records) > 0
        CHECKS[task.exercise](task)
    badge = "Lösungen" if lang == "de" else "Answer key"
    assert all(badge in text for text in pdf.page_texts(key))


@pytest.mark.parametrize(("lang", "paper"), [("en", "a4"), ("de", "letter")])
def test_the_small_and_the_large_sudokus_have_a_page_each(lang, paper):
    [sheet] = worksheets.build("classroom-pack", lang=lang, paper=paper, seed=52, key="none").files
    *_, small, large = pages = pdf.page_texts(sheet)
    assert len(pages) == 6
    assert [(page.count("a)"), page.count("b)")) for page in (small, large)] == [(1, 1), (1, 1)]


def test_every_board_is_written_as_an_svg_that_shows_the_same(cli):
    files = cli("build --figures svg --seed 11 --json").json["files"]
    folder = Path("output/classroom-pack-figures")
    assert files[:2] == [str(Path(f"output/classroom-pack{end}.pdf")) for end in ("", "-key")]
    assert sorted(map(Path, files[2:])) == sorted(folder.iterdir())
    tasks = printed_tasks(*files[:2])

    def drawn(task, side):
        return sorted(folder.glob(f"task-{task.number:02}*-{side}*.svg"))

    for task in tasks:
        has_spares = task.exercise in ("queens.place", "knight.tour")
        assert len(drawn(task, "question")) == (1 if has_spares else len(task.asked))
        assert len(drawn(task, "answer")) == len(task.solved)

    def last_part(exercise):
        task = [task for task in tasks if task.exercise == exercise][-1]
        printed, paths = task.asked[-1], (drawn(task, side)[-1] for side in ("question", "answer"))
        return printed, *(svg.board(path, printed.rows, printed.columns) for path in paths)

    printed, question, answer = last_part("sudoku.solve")
    assert question.grid() == printed.grid() == answer.grid(only=answer.light)
    assert sudoku.is_solution(question.grid(), answer.grid())
    printed, question, answer = last_part("queens.complete")
    assert queens.is_solution(answer.queens, printed.rows)
    given = {at for at, piece in answer.pieces.items() if piece == "♕"}
    assert given == question.queens == printed.queens


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_gallery_is_a_one_page_handout_with_no_key(paper):
    [handout] = worksheets.build("queens-12", paper=paper).files
    [text] = pdf.page_texts(handout)
    assert " ".join(map(columns, pdf.boards(handout))) == TWELVE
    assert "10 family of 4" in " ".join(text.split()) and "Name" not in text


@pytest.mark.parametrize("template", [template.name for template in worksheets.list_templates()])
@pytest.mark.parametrize(("lang", "paper"), [("en", "letter"), ("de", "a4")])
@pytest.mark.slow
def test_every_template_prints_without_a_fault(template, lang, paper):
    for file in worksheets.build(template, lang=lang, paper=paper, seed=3).files:
        assert pdf.faults(file) == []


def test_the_numbers_that_the_lesson_quotes_are_right():
    text = pdf.text(worksheets.build("queens-lesson").files[0])
    tested = sum(event in ("refuse", "place") for event, *_ in queens.search(8))
    assert f"{8**8:,} ways" in text and f"{tested:,} squares" in text
