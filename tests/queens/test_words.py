"""What the queens' pages and notes say is true of the very puzzle."""

from dataclasses import replace
from itertools import islice
from math import factorial

import pytest

import worksheets
from tests.checkers import queens
from tests.readback import pdf
from tests.readback.figures import Side, read_boards
from tests.readback.seen import numbers_in
from tests.tasks import generated
from worksheets.model.exercise import View
from worksheets.model.questions import answered, asked
from worksheets.puzzles import exercise


def words(file):
    return " ".join(pdf.text(file).split())


@pytest.mark.parametrize(
    ("lang", "empty", "safe"), [("en", "empty", "safe"), ("de", "leer", "sicher")]
)
def test_children_count_the_empty_squares_and_so_not_that_of_the_queen(lang, empty, safe):
    record = generated("queens.attacks", {"size": 5, "queens": "a1"}, 0)
    shown = exercise("queens.attacks").present(record, View(lang, junior=True))
    [example] = shown.panels[0].examples
    assert empty in shown.instructions
    assert safe not in shown.instructions + example.caption
    assert numbers_in(*Side(answered(shown)).replies) == [12]


def test_the_first_hint_crosses_out_the_row_and_the_column_of_the_queen():
    record = generated("queens.attacks", {"size": 4, "queens": "0:1"}, 0)
    [board] = read_boards(exercise("queens.attacks").hints(record, View("en"))[0].figure)
    assert board.crosses == {(0, 0), (0, 2), (0, 3), (1, 1), (2, 1), (3, 1)}


@pytest.mark.parametrize("size", [4, 5, 6, 7])
def test_a_note_speaks_of_empty_corners_only_where_no_solution_uses_one(size):
    _, key = worksheets.sheet("queens", "place", size=size, notes=True, lang="en").files
    has_corner_queen = any((0, 0) in solution for solution in queens.solutions(size))
    assert ("corner" in words(key)) != has_corner_queen


def trace_from(size, start):
    """Return the pupils' side and the key of a trace whose table starts at this step."""
    plain = generated("queens.trace", {"size": size, "coordinates": "index"}, 0)
    record = replace(plain, start=start, blank=start + 1, end=start + 6)
    shown = exercise("queens.trace").present(record, View("en"))
    return Side(asked(shown.question)), Side(answered(shown))


def test_taking_back_a_queen_names_the_row_that_is_used_up_and_shows_it():
    events = list(islice(queens.search(4), 20))
    start = [event for event, _, _ in events].index("take-back")
    question, answer = trace_from(4, start)
    assert answer.rows[0][1:] == ["(1,\u00a02)", "no square left in row 2", "take back"]
    assert question.boards[0].crosses == {(2, 0), (2, 1), (2, 2), (2, 3)}


def test_taking_back_the_last_queen_of_a_solution_names_no_row_below_the_board():
    start = [event for event, _, _ in queens.search(4)].index("solution") + 1
    question, answer = trace_from(4, start)
    assert answer.rows[0][1:] == ["(3,\u00a02)", "solution found", "take back"]
    assert not question.boards[0].crosses


def test_the_handout_names_the_one_board_that_looks_the_same_upside_down():
    [handout] = worksheets.build("queens-12", lang="en").files
    boards = [board.queens for board in pdf.boards(handout)]
    [number] = [
        number
        for number, board in enumerate(boards, 1)
        if queens.turned(queens.turned(board, 8), 8) == board
    ]
    assert f"number {number}, looks just the same" in words(handout)
    assert f"{len(boards) - 1} × 8 + 4 = {len(queens.solutions(8))} solutions" in words(handout)


def test_the_lesson_gives_the_number_of_ways_to_place_eight_rooks():
    _, key = worksheets.build("queens-lesson", lang="en", seed=1).files
    assert f"{factorial(8):,} solutions" in words(key)


@pytest.mark.parametrize("seed", range(12))
def test_two_families_to_sort_both_have_more_than_one_board(seed):
    record = generated("queens.families", {"size": 5}, seed)
    boards = [frozenset(enumerate(columns)) for columns in record.mixed]
    unchanged_by_turning = [board for board in boards if queens.turned(board, 5) == board]
    assert (len(boards), len(unchanged_by_turning)) == (6, 2)


@pytest.mark.parametrize(
    ("search", "line"), [("first", "column"), ("count", "row"), ("placings", "column")]
)
def test_the_marking_of_a_method_names_the_line_that_this_method_fills(search, line):
    record = replace(generated("queens.method", {}, 0), search=search)
    [response] = exercise("queens.method").present(record, View("en")).question[-1].responses
    assert f"every square of the current {line}, and" in response.rule
    assert f"for the next {line}, in" in response.rule
