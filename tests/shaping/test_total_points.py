"""A test's total, and the points for each mark, count every task."""

import re

import worksheets
from tests.shaping.sheets import built, words

TASKS = [
    {"exercise": "sudoku.solve", "size": 4, "count": 1, "points": 3},
    {"exercise": "text", "text": "Why?", "lines": 1, "answer": "Because.", "points": 12.5},
    {"exercise": "queens.attacks", "size": 4, "count": 1, "points": 4.5},
]


def test_the_total_on_the_sheet_is_the_sum_of_the_tasks():
    sheet, _ = built(*TASKS, test=True).files
    assert re.findall(r"/ ([\d.]+)", words(sheet))[:4] == ["3", "12.5", "4.5", "20"]


def test_the_marks_in_the_key_are_shares_of_the_sum():
    recipe = {"task": TASKS, "grades": {"A": 90, "B": 50, "C": 0}}
    _, key = worksheets.build(recipe, test=True, seed=1, lang="en").files
    assert "20 points in all" in words(key)
    assert "18–20 10–17.5 0–9.5" in words(key)
