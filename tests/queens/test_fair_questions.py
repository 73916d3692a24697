"""A test repeats nothing from the lessons, and a question asks only what can happen."""

from dataclasses import replace

import pytest

from tests.checkers import queens
from tests.tasks import generated
from worksheets.model.blocks import Gap, questions_in
from worksheets.model.exercise import View
from worksheets.puzzles import exercise


def shown(name, record, view=None):
    return exercise(name).present(record, view or View("en"))


def asked_rows(size, seed):
    """Return the step, the square and the action of each row that pupils fill in."""
    record = generated("queens.trace", {"size": size, "coordinates": "index"}, seed)
    [table] = shown("queens.trace", record).question[0].aside
    return frozenset(
        (step, square.answer, action.answer)
        for step, square, _, action in table.rows
        if isinstance(square, Gap)
    )


def test_a_trace_in_the_test_shares_at_most_two_rows_with_one_in_the_lesson():
    in_lessons = {asked_rows(5, seed) for seed in range(100)}
    in_tests = {asked_rows(6, seed) for seed in range(100)}
    assert len(in_lessons) > 20 and len(in_tests) > 30
    assert max(len(one & other) for one in in_lessons for other in in_tests) <= 2


def test_the_squares_of_the_test_are_tested_against_other_queens_than_in_the_lesson():
    def counts(size):
        return {len(generated("queens.allowed", {"size": size}, seed).queens) for seed in range(20)}

    assert counts(7) == {3} and counts(8) == {4, 5}


@pytest.mark.parametrize(("lang", "words"), [("en", "From step 4 on"), ("de", "ab Schritt 4 ")])
def test_pupils_are_told_from_which_step_on_they_draw(lang, words):
    part = shown("queens.trace", generated("queens.trace", {"size": 5}, 0), View(lang))
    [drawing] = questions_in(part.question)
    assert words in drawing.prompt


def what_follows(record):
    return list(questions_in(shown("queens.stack", record).question))[1]


def test_the_search_always_places_another_queen_after_a_new_call_stack():
    records = {generated("queens.stack", {"size": 5}, seed) for seed in range(80)}
    assert len(records) == len(queens.solutions(5)) - 1
    for record in records:
        question = what_follows(record)
        assert question.prompt.endswith("where does the new one go?")
        assert "Then it places a queen" in question.answer


def test_a_stored_call_stack_after_which_the_search_ends_keeps_its_answer():
    record = replace(generated("queens.stack", {"size": 5}, 0), solution=(4, 2, 0, 3, 1))
    question = what_follows(record)
    assert question.prompt.endswith("what happens after that?")
    assert "Then it ends" in question.answer
