"""With `sheets`, the tasks of a series take turns, and each rule comes in full only once."""

from pathlib import Path

import pytest

import worksheets
from tests.readback import pdf
from tests.shaping.sheets import built, codes, parts, words
from worksheets.base.messages import messages

SUDOKU = {"exercise": "sudoku.solve", "size": 6, "count": 1, "title": "Grid"}
QUEENS = {"exercise": "queens.complete", "size": 6, "count": 1, "title": "Board"}
IN_TURNS = SUDOKU | {"sheets": [1, 3]}, QUEENS | {"sheets": 2}


def headings(result):
    return [[title for title, _ in pdf.bookmarks(sheet)] for sheet in result.files[::2]]


def test_each_sheet_has_its_own_tasks_and_numbers_them_from_one():
    question = {"exercise": "text", "title": "Why?", "text": "Say why.", "lines": 1}
    assert headings(built(*IN_TURNS, question, series=3)) == [
        ["1 Grid", "2 Why?"],
        ["1 Board", "2 Why?"],
        ["1 Grid", "2 Why?"],
    ]


def test_a_key_has_only_the_tasks_of_its_sheet():
    key = words(built(*IN_TURNS, series=3).files[3])
    assert "Board" in key and "Grid" not in key


def test_a_longer_series_starts_the_turns_again():
    assert headings(built(*IN_TURNS, series=5))[3:] == [["1 Grid"], ["1 Board"]]


def test_a_level_rises_over_the_turns_of_its_task():
    rising = SUDOKU | {"level": "beginner..medium", "sheets": "2, 4 5"}
    sheets = built(rising, QUEENS | {"sheets": [1, 3]}, series=5).files[::2]
    clues = [36 - parts(sheets[week])[0][0]["puzzle"].count(".") for week in (1, 3, 4)]
    assert clues == [24, 20, 16]


def test_a_reroll_names_the_task_with_that_number_on_each_sheet():
    before, after = built(*IN_TURNS, series=2), built(*IN_TURNS, series=2, reroll="1")
    assert set(before.codes).isdisjoint(after.codes)
    assert codes(*IN_TURNS, series=2, reroll="2") == ["no-such-task"]


def test_outside_a_series_no_task_is_lost():
    result = built(*IN_TURNS)
    assert headings(result) == [["1 Grid", "2 Board"]]
    assert [notice.problem.code for notice in result.notices] == ["sheets-without-series"]


def test_an_empty_sheet_is_refused():
    assert codes(IN_TURNS[0], series=3) == ["sheet-without-tasks"]


@pytest.mark.parametrize("typed", [0, [1, 9999], "first", "1-4", [1.5], True])
def test_only_numbers_of_sheets_are_taken(typed):
    assert codes(SUDOKU | {"sheets": typed}, series=3) in (["not-sheet-numbers"], ["not-text"])


def test_a_rule_comes_in_full_once_and_then_as_a_reminder():
    title = messages("queens", "en")("rule.title")
    tasks = SUDOKU | {"sheets": 1}, QUEENS | {"sheets": [2, 3]}
    _, first, again = map(words, built(*tasks, series=3).files[::2])
    assert title in first and "Remember" not in first
    assert title not in again and "Remember" in again and "diagonal" in again


def test_every_test_of_a_series_has_its_rules_in_full():
    assert "Remember" not in words(built(QUEENS, series=2, test=True).files[2])


def test_one_week_can_be_built_again_from_its_key():
    *_, sheet, key = built(*IN_TURNS, series=3).files
    [recipe] = worksheets.new_recipe(from_=key, output="week.toml").files
    assert "queens" not in Path(recipe).read_text(encoding="utf-8").partition("[[task]]")[2]
    assert words(worksheets.build(recipe).files[0]) == words(sheet)
