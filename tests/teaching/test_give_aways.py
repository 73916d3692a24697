"""No task of a template prints what another asks for."""

import pytest

from tests.checkers.queens import is_solution, solutions
from tests.teaching.lessons import (
    SEEDS,
    TEMPLATES,
    dealt,
    lesson,
    seen_in,
    template_plan,
    templates_with,
    with_pages,
    within,
)
from worksheets.compose.document.notices import notices
from worksheets.model.blocks import Code

MANY_SEEDS = range(1, 9)
SLOW_TO_DEAL = ("sudoku-booklet", "sudoku-lesson")
ANY_SOLUTION_WILL_DO = ("queens.place", "queens.blank")
ASK_FOR_A_NUMBER = ("queens.fundamental", "queens.all")


def solutions_in(thing):
    return {seen.queens for seen in seen_in(thing) if is_solution(seen.queens, seen.rows)}


def asked_for(entry):
    if entry.puzzle != "queens" or not entry.number or entry.task.exercise in ASK_FOR_A_NUMBER:
        return set()
    if entry.task.exercise in ANY_SOLUTION_WILL_DO:
        return set(solutions(entry.records[0].size))
    return {
        solution
        for part in entry.parts
        for solution in solutions_in(part.answer) - solutions_in(part.question)
    }


def give_aways(worksheet):
    """The task that prints a solution, on its boards or in its panels, and the one that asks."""
    tasks = with_pages(worksheet)
    printed = {entry.position: solutions_in(task) for entry, task in tasks}
    wanted = {entry.position: asked_for(entry) for entry, _ in tasks}
    return [(one, other) for one in printed for other in wanted if printed[one] & wanted[other]]


@pytest.mark.parametrize("template", TEMPLATES)
@pytest.mark.slow
def test_no_template_gets_a_notice(template):
    for seed in SEEDS if template in SLOW_TO_DEAL else MANY_SEEDS:
        worksheet = lesson(template, seed)
        found = notices(worksheet, template_plan(template, worksheet.view.lang))
        assert found == [], f"seed {seed}"


@pytest.mark.parametrize("template", templates_with("queens"))
def test_no_template_prints_a_queens_solution_that_it_asks_for(template):
    for seed in MANY_SEEDS:
        assert give_aways(lesson(template, seed)) == [], f"seed {seed}"


@pytest.mark.parametrize("asker", ["queens.place", "queens.complete"])
def test_a_printed_solution_is_seen(asker):
    tasks = [{"exercise": name, "size": 6} for name in (asker, "queens.fundamental")]
    assert give_aways(dealt(tasks, 1)) == [(2, 1)]


def test_a_trace_prints_none_of_the_program_that_is_to_be_completed():
    for seed in SEEDS:
        trace, code = (
            dealt([{"exercise": f"queens.{name}"} for name in ("trace", "code")], seed)
            .sheets[0]
            .entries
        )
        assert list(within(code.parts[0].question, Code))
        assert not list(within(trace.parts[0].question, Code))
