"""A template asks for no Sudoku step before it has taught it."""

import re
from dataclasses import replace

import pytest

from tests.checkers.sudoku import is_solution
from tests.teaching.lessons import (
    SEEDS,
    lesson,
    printed_grid,
    template_plan,
    templates_with,
    with_pages,
    within,
)
from tests.teaching.stepwise import STEPS, candidates, worked
from worksheets.puzzles import exercise
from worksheets.puzzles.sudoku.solving.steps import TECHNIQUES

# The variants have rules and steps of their own, which `tests/sudoku/` checks.
OF_VARIANTS = ("sudoku-variants", "quick-challenge")
# The children's quick sheet has no room for a step's box, and needs only the rule itself.
CLASSIC = [name for name in templates_with("sudoku") if name not in (*OF_VARIANTS, "quick-kids")]
each_template = pytest.mark.parametrize("template", CLASSIC)


def parts(template, *exercises):
    """Each part, with its options and the techniques whose panels stand before it."""
    for seed in SEEDS:
        worksheet, shown = lesson(template, seed), set()
        plans = template_plan(template, worksheet.view.lang).tasks
        for entry, task in with_pages(worksheet):
            planned = plans[entry.position - 1]
            shown = shown | {panel.topic for panel in task.panels if panel.topic in TECHNIQUES}
            for record, part in zip(entry.records, entry.parts, strict=True):
                if entry.task.exercise in exercises and not record.game_id:
                    where = f"seed {seed}, task {entry.number}"
                    yield where, worksheet.view, planned.options, shown, record, part


def named_steps(text, view):
    say = view.words("sudoku")
    names = {say(f"technique.{name}"): name for name in TECHNIQUES}
    longest_first = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    return {names[found] for found in re.findall(longest_first, text)}


@each_template
def test_every_puzzle_yields_to_the_steps_taught_before_it(template):
    found = list(parts(template, "sudoku.solve"))
    assert found
    for where, _, options, shown, record, part in found:
        puzzle = printed_grid(record, part)
        assert options.taught and set(options.taught) <= shown, where
        assert is_solution(puzzle, worked(puzzle, options.taught)), where


def test_the_quick_sheet_for_children_needs_only_last_cells():
    found = list(parts("quick-kids", "sudoku.solve"))
    assert found
    for where, _, _, _, record, part in found:
        puzzle = printed_grid(record, part)
        assert is_solution(puzzle, worked(puzzle, ["last-cell"])), where


@pytest.mark.parametrize("template", ["sudoku-lesson", "sudoku-booklet"])
def test_a_puzzle_that_practises_a_step_cannot_do_without_it(template):
    found = [one for one in parts(template, "sudoku.solve") if one[2].technique]
    assert found
    for where, _, options, _, record, part in found:
        others = set(options.taught) - {options.technique}
        assert 0 in worked(printed_grid(record, part), others), where


@pytest.mark.parametrize(("name", "left_open"), [("sudoku.relabel", 0), ("sudoku.ambiguous", 4)])
def test_tasks_that_begin_by_solving_need_only_taught_steps(name, left_open):
    found = [one for template in templates_with("sudoku") for one in parts(template, name)]
    assert found
    for where, _, _, shown, record, part in found:
        assert worked(printed_grid(record, part), shown).count(0) == left_open, where


def test_a_single_step_is_taught_before_it_is_asked_and_can_be_found():
    found = list(parts("sudoku-lesson", "sudoku.next-step"))
    assert found
    for where, _, options, shown, record, part in found:
        marks = candidates(printed_grid(record, part))
        for cell, digit in record.removed:
            marks[cell].discard(digit)
        assert options.technique in shown, where
        assert any(STEPS[options.technique](marks, options.size)), where


@each_template
def test_a_walk_through_names_only_taught_steps(template):
    """Filling a last cell is the rule itself, and needs no panel."""
    for where, view, options, shown, record, part in parts(template, "sudoku.solve"):
        if not record.explain:
            part = exercise("sudoku.solve").present(replace(record, explain=True), view)
        named = named_steps(" ".join(within(part.answer, str)), view)
        assert named and named <= {*shown, "last-cell"}, where
        assert options.technique in (None, "naked-single", *named), where
