"""The forms that a task can take on running pages: its usual one, and those that save room.

Which of them is printed is settled together with the page breaks, by their costs.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from worksheets.layout.breaking import TaskForm
from worksheets.layout.ladder import DoesNotFit, LadderStep, RuleForm, if_it_fits, reduced
from worksheets.layout.metrics import Column
from worksheets.layout.pages.task_fitting import (
    FittedTask,
    fit_readably,
    fit_task,
    fitted_task,
    marked_strips,
)
from worksheets.layout.strips.board_strips import BREAK_BETWEEN_ROWS
from worksheets.layout.strips.strip import stack_height
from worksheets.layout.strips.task_strips import figures_in
from worksheets.model.blocks import Block, Board, Boards
from worksheets.model.document import Task

# These are the costs of page breaks on half pages.
_NEEDLESS_SPLIT = 5.0
"""This is added within a task that could stand whole."""
_BREAK_WITHIN_A_SERIES = 6.0
"""The least cost between two rows of boards that belong to the same question."""
_BREAK_AFTER_UNFITTING_RULE = 7.5
"""A task that fills a page by itself rather leaves its rule behind than is torn apart."""

_ROOMY_SHRINK = 0.79
"""Cells that keep this share of their size are still easy to write in."""
_LEAST_ZOOM_BELOW_RULES = 0.65


class Saving(NamedTuple):
    """What a task gives up to need less room."""

    cost: float
    """How bad that is. One more page costs 1, and a rule that is parted from its task 12."""
    shrink: float
    """The share of their size that cells and pictures keep."""
    has_spares: bool = True
    rules: RuleForm = "whole"
    has_speaker: bool = True
    fills_rows: bool = False
    """Cells shrink where one more board of the same puzzle then fits into a row."""


ON_A_HALF_PAGE = (
    Saving(0.1, shrink=0.93),
    Saving(0.2, shrink=0.86),
    Saving(0.35, shrink=1, fills_rows=True),
    Saving(0.4, shrink=0.79, has_spares=False),
    Saving(0.7, shrink=0.72, has_spares=False),
    Saving(2, shrink=0.65, has_spares=False),
    Saving(2.5, shrink=0.79, has_spares=False, has_speaker=False),
    Saving(4, shrink=0.65, has_spares=False, has_speaker=False),
    Saving(7, shrink=0.79, has_spares=False, rules="later"),
    Saving(8, shrink=0.72, has_spares=False, rules="no-examples"),
    Saving(10, shrink=0.65, has_spares=False, rules="no-examples", has_speaker=False),
    Saving(100, shrink=0.72, has_spares=False, rules="no-pictures"),
)
"""The last of these is only for a rule that no page can hold with its pictures."""
TO_KEEP_A_RULE = (
    Saving(3, shrink=0.9),
    Saving(4, shrink=0.8, has_spares=False),
    Saving(8, shrink=0.8, has_spares=False, rules="no-examples"),
)
"""On a whole page, boards keep their size unless a rule would otherwise be left behind."""


def forms_of(task: Task, whole: Column, header: float, savings: Sequence[Saving]) -> list[TaskForm]:
    """Return the task's usual form, and one for each saving that changes it and that fits.

    `header` is how much less room the page has on which the task starts.
    """
    if task.per_page and task.panels and whole.metrics.is_half_size:
        place = partial(_fitted_below_rules, whole=whole, header=header)
        if fitted := if_it_fits(fit_readably, task, place, whole.room - header):
            return [TaskForm(marked_strips(task, fitted))]
    if task.per_page or not savings:
        # With `per_page`, boards fill their page whatever their usual size is.
        return [TaskForm(marked_strips(task, fitted_task(task, whole, header)))]
    forms = []
    with_whole_rules = []
    has_speaker = any(panel.speaker for panel in task.panels)
    for saving in (Saving(0, shrink=1), *savings):
        if saving.rules != "whole" and not task.panels:
            continue
        if saving.rules == "whole" and not (saving.has_speaker or has_speaker):
            continue
        if saving.fills_rows and len(task.parts) > 1:
            continue
        if fitted := if_it_fits(_fitted_with, saving, task, whole, header):
            forms.append(TaskForm(marked_strips(task, fitted), saving.cost))
            # Several puzzles rather run on to the next page than shrink as far as they can.
            is_roomy = len(task.parts) == 1 or saving.shrink >= _ROOMY_SHRINK
            if saving.rules == "whole" and is_roomy:
                with_whole_rules.append(fitted)
    if not forms:
        raise DoesNotFit(task)
    # The puzzles of a book have their own numbers, and need not stand together.
    if whole.metrics.is_half_size and not task.numbers_its_parts:
        _guard_against_splits(task, forms, with_whole_rules, whole.room - header)
    return forms


def _guard_against_splits(
    task: Task, forms: Sequence[TaskForm], fittings: Sequence[FittedTask], room: float
) -> None:
    """Raise the cost of those breaks within the task that one of its `fittings` does without."""
    has_one_part = len(task.parts) == 1
    are_parts_boards = all(len(part) == 1 and isinstance(part[0], Board) for part in task.parts)
    fits_with_rules = any(stack_height(one.panels + one.content) <= room for one in fittings)
    fits_alone = has_one_part and any(stack_height(one.content) <= room for one in fittings)
    for form in forms:
        body = [strip for strip in form.strips if not strip.is_rule]
        if body and task.panels and fits_alone and not fits_with_rules:
            body[0].break_cost = _BREAK_AFTER_UNFITTING_RULE
        for index, (above, strip) in enumerate(pairwise(body), 1):
            if strip.opens_question and figures_in([above]) and figures_in(body[index:]):
                # A question with boards of its own need not stay with the boards before it.
                above.keeps_with_next = False
            is_later_row = strip.break_cost == BREAK_BETWEEN_ROWS and not are_parts_boards
            if is_later_row or (has_one_part and strip.break_cost < 1):
                strip.break_cost = _BREAK_WITHIN_A_SERIES
            is_torn = fits_alone and not strip.opens_question
            # Strips that keep together are parted only in a form that is too tall for them.
            if fits_with_rules or is_torn or above.keeps_with_next:
                strip.break_cost += _NEEDLESS_SPLIT


def _fitted_with(saving: Saving, task: Task, whole: Column, header: float) -> FittedTask:
    snug = whole.metrics.snug or saving.fills_rows
    column = whole._replace(metrics=replace(whole.metrics, shrink=saving.shrink, snug=snug))
    if not saving.has_spares:
        task = replace(task, parts=[list(map(_without_spares, part)) for part in task.parts])
    if not saving.has_speaker:
        task = replace(task, panels=[replace(panel, speaker=None) for panel in task.panels])
    task = reduced(task, LadderStep(rules=(saving.rules,) * len(task.panels)))
    fitted = fitted_task(task, column, header, keeps_rules=True)
    return _with_aids_later(task, fitted) if saving.rules == "later" else fitted


def _fitted_below_rules(task: Task, whole: Column, header: float) -> FittedTask:
    """Fit a task with `per_page` below its whole rules, unless that crowds its parts."""
    fitted = fit_task(task, whole, header, keeps_rules=True)
    if task.per_page and task.per_page > 1 and len(task.parts) > 1:
        is_crowded = fitted.arranged.pages[0].column.metrics.zoom < _LEAST_ZOOM_BELOW_RULES
        if is_crowded or not fitted.starts_within(whole.room - header):
            raise DoesNotFit
    return fitted


def _without_spares(block: Block) -> Block:
    if isinstance(block, Boards):
        return replace(block, boards=tuple(one for one in block.boards if not one.is_spare))
    return block


def _with_aids_later(task: Task, fitted: FittedTask) -> FittedTask:
    """Move the panels that the first part can do without behind that part, if others follow."""
    held = fitted.held_count
    needed = len(task.panels)
    while needed > 1 and task.panels[needed - 1].is_aid:
        needed -= 1
    if len(task.parts) == 1 or not figures_in(fitted.content[held:]):
        raise DoesNotFit
    content = fitted.content[:held] + fitted.panels[needed:] + fitted.content[held:]
    return FittedTask(fitted.arranged, fitted.panels[:needed], content)
