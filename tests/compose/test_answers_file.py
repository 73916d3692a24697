"""`--answers` writes what the printed key says, as data."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

import worksheets
from tests.checkers import knight, sudoku
from tests.printouts.marking import boards_by_heading, printed_sheets
from tests.shaping.sheets import built, words
from tests.teaching.lessons import TEMPLATES, dealt
from worksheets.compose.marking.answers import answers_json
from worksheets.model.blocks import Lines, Question
from worksheets.model.responses import Criterion, Number

MOVES = {"exercise": "knight.moves", "count": 2}
SUDOKU = {"exercise": "sudoku.solve", "size": 6, "count": 1}
KINDS = {"number", "choice", "text", "squares", "grid", "moves", "free"}


def answers_in(result):
    sheets = []
    for path in result.files:
        if path.name.endswith("-answers.json"):
            data = json.loads(path.read_bytes())
            assert data["format"] == 1
            sheets += data["sheets"]
    return sheets


def points_in(parts):
    return round(sum(one["points"] for part in parts for one in part["responses"]), 6)


def test_each_pupils_answers_follow_from_their_printed_page_and_are_those_of_the_key():
    Path("7b.csv").write_text("Name\nAda\nBen\nCem\n")
    result = built(MOVES | {"size": 5}, SUDOKU, roster="7b.csv", answers=True)
    sheets = answers_in(result)
    key_boards = boards_by_heading(result.files[1], ["Ada", "Ben", "Cem"])
    for number, (sheet, page) in enumerate(
        zip(sheets, printed_sheets(result.files[0]), strict=True)
    ):
        assert (sheet["number"], sheet["name"], sheet["code"]) == (number + 1, page.name, page.code)
        assert (sheet["group"], sheet["word"]) == (None, None)
        assert [part["part"] for part in sheet["parts"]] == ["1a", "1b", "2"]
        *jumps, grid = sheet["parts"]

        boards = [board for board in page.boards if board.rows == 5][-2:]
        for part, board in zip(jumps, boards, strict=True):
            [start] = board.pieces
            targets = [list(square) for square in board.squares if knight.is_jump(start, square)]
            assert part["responses"] == [
                {"kind": "squares", "right": [targets], "points": 1},
                {"kind": "number", "right": [len(targets)], "points": 1},
            ]
            assert (part["exercise"], part["quick"]) == ("knight.moves", str(len(targets)))

        [[rows]] = [response["right"] for response in grid["responses"]]
        filled = [int(text) for row in rows for text in row]
        givens = [int(page.boards[-1].texts.get(square, 0)) for square in page.boards[-1].squares]
        assert [list(solution) for solution in sudoku.all_solutions(givens)] == [filled]
        printed = key_boards[page.name][-1]
        assert [int(printed.texts[square]) for square in printed.squares] == filled
        assert len(grid["quick"].split()) == 3


@pytest.mark.parametrize("points", [None, 0.5, 7.5])
def test_the_points_of_a_test_add_up_to_those_on_its_page(points):
    tasks = MOVES | {"points": points}, {"exercise": "hanoi.count"}, {"exercise": "queens.trace"}
    result = built(*tasks, test=True, answers=True)
    [sheet] = answers_in(result)
    printed = [float(text) for text in re.findall(r"____\s/\s([\d.]+)", words(result.files[0]))]
    of_tasks = [[part for part in sheet["parts"] if part["part"][0] == number] for number in "123"]
    assert [points_in(parts) for parts in of_tasks] + [points_in(sheet["parts"])] == printed[:4]


def points_of_responses(*tasks):
    [sheet] = answers_in(built(*tasks, test=True, answers=True))
    return [[one["points"] for one in part["responses"]] for part in sheet["parts"]]


def test_a_table_has_the_points_of_the_marking_scheme_or_else_its_exact_share():
    trace = {"exercise": "hanoi.trace"}
    assert points_of_responses(trace | {"points": 8.5}) == [[5, 3.5]]
    assert points_of_responses(trace | {"points": 0.5}) == [pytest.approx([2.5 / 7, 1 / 7])]


def test_two_tasks_with_the_same_puzzle_keep_their_own_numbers_and_points():
    same = {"exercise": "text", "text": "Why?", "lines": 2}
    assert points_of_responses(same, same | {"points": 5}) == [[2], [5]]


def test_the_responses_of_one_question_keep_their_proportions():
    worksheet = dealt([{"exercise": "text", "text": "Why?", "lines": 2, "points": 8}], seed=1)
    [sheet] = worksheet.sheets
    [entry] = sheet.entries
    responses = Number([1]), Number([2], (Criterion(points=3),))
    part = replace(entry.parts[0], question=[Question("?", Lines(1), "", responses=responses)])
    sheet = replace(sheet, entries=[replace(entry, parts=[part])])
    [data] = json.loads(answers_json(replace(worksheet, sheets=[sheet])))["sheets"]
    assert [one["points"] for one in data["parts"][0]["responses"]] == [2, 6]


def test_the_quick_answer_has_each_short_answer_to_a_question_but_no_gap():
    [sheet] = answers_in(built({"exercise": "hanoi.code"}, answers=True))
    [part] = sheet["parts"]
    *gaps, line, count, _ = part["responses"]
    assert gaps and part["quick"] == f"{line['right'][0]} · {count['right'][0]}"


@pytest.mark.parametrize("name", ["ant.picture", "knight.verse"])
def test_a_range_of_numbers_or_a_whole_verse_is_no_quick_answer(name):
    [sheet] = answers_in(built({"exercise": name}, answers=True))
    assert sheet["parts"][0]["quick"] is None


def test_too_many_right_answers_give_way_to_a_rule():
    [sheet] = answers_in(built({"exercise": "queens.place", "size": 8}, answers=True))
    response = sheet["parts"][0]["responses"][0]
    assert response["right"] == [] and "diagonal" in response["rule"]


def test_examples_introductions_and_dropped_questions_have_no_answers():
    intro = {"exercise": "text", "text": "Read this."}
    own = {"exercise": "text", "text": "Why?", "lines": 3, "answer": 'It is "odd". So no.'}
    count = {"exercise": "hanoi.count"}
    tasks = intro, MOVES | {"show": "answer"}, own, count, count | {"questions": [""]}
    [sheet] = answers_in(built(*tasks, answers=True))
    question, whole, shortened = sheet["parts"]
    assert question == {
        "part": "1",
        "exercise": "text",
        "quick": None,
        "responses": [{"kind": "free", "right": [], "points": 2, "rule": own["answer"]}],
    }
    # The first question has a box for the moves and one for the time.
    table, moves, time, *others = whole["responses"]
    assert (moves["kind"], time["kind"], moves["points"] + time["points"]) == ("number", "text", 1)
    assert [one["kind"] for one in shortened["responses"]] == [
        one["kind"] for one in (table, *others)
    ]


def test_groups_share_their_answers_and_a_series_has_a_file_for_each_sheet():
    first, second, third = answers_in(built(SUDOKU, groups="A,B", copies=3, answers=True))
    assert [sheet["group"] for sheet in (first, second, third)] == ["A", "B", "A"]
    assert first["parts"] == third["parts"] != second["parts"]
    files = worksheets.render({"task": [SUDOKU]}, series=2, answers=True, output="w.docx")
    assert {"w-01-answers.json", "w-02-answers.json"} < files.keys()


def test_the_file_is_replaced_and_removed_with_its_sheet_unless_it_was_edited():
    path = Path("w-answers.json")
    built(SUDOKU, answers=True, output="w.pdf")
    again = built(SUDOKU, answers=True, output="w.pdf", seed=2)
    assert answers_in(again)[0]["code"] == again.codes[0]
    assert "Removed" in built(SUDOKU, output="w.pdf").notices[0] and not path.exists()

    built(SUDOKU, answers=True, output="w.pdf")
    edited = path.read_text("utf-8").replace('"word": null', '"word": "mine"')
    path.write_text(edited, "utf-8")
    with pytest.raises(worksheets.WorksheetError, match=r"w-answers\.json"):
        built(SUDOKU, answers=True, output="w.pdf", seed=2)
    assert path.read_text("utf-8") == edited


@pytest.mark.slow
@pytest.mark.parametrize("template", TEMPLATES)
def test_every_numbered_task_of_a_template_has_responses(template):
    result = worksheets.build(template, seed=4, lang="de", answers=True)
    for sheet, code in zip(answers_in(result), result.codes, strict=True):
        assert sheet["code"] == code
        for part in sheet["parts"]:
            # The children only play this game, and write nothing down.
            is_game = (template, part["exercise"]) == ("hanoi-kids", "hanoi.play")
            assert part["responses"] or is_game, part
            for response in part["responses"]:
                assert response["kind"] in KINDS and len(response["right"]) <= 20
                assert response["right"] or response["rule"]
