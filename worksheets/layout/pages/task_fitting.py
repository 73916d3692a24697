"""Fits a task to running pages, so that its rules share a page with the start of the task."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import takewhile
from typing import NamedTuple

from worksheets.base.papers import MM
from worksheets.layout.arrange.parts import arrange_pages, arrange_words
from worksheets.layout.arrange.rule_panels import arrange_panel
from worksheets.layout.arrangement import ArrangedTask
from worksheets.layout.ladder import (
    DoesNotFit,
    LadderLimits,
    LadderStep,
    RuleForm,
    blaming,
    first_fit,
    fit,
    if_it_fits,
    reduced,
)
from worksheets.layout.metrics import Column, Metrics
from worksheets.layout.pages.crowding import less_crowded
from worksheets.layout.strips.panel_strips import panel_strip
from worksheets.layout.strips.prose_strips import passage_height
from worksheets.layout.strips.strip import Strip, spaced, stack_height
from worksheets.layout.strips.task_strips import BELOW_HEADING, task_strips
from worksheets.model.blocks import Board, boards_in
from worksheets.model.document import Task

_BREAK_AFTER_PANEL = 12.0
# These are shares of a page.
_SMALL_PANELS, _SHORT_TEXT = 0.36, 0.3
_LEAST_TYPE = 0.8
"""The share of its usual size that type keeps where `per_page` crowds a page."""


class FittedTask(NamedTuple):
    arranged: ArrangedTask
    panels: list[Strip]
    content: list[Strip]
    """The strips of the task from its heading on."""

    @property
    def held_count(self) -> int:
        """Return how many of the task's first strips must stay on one page."""
        return len(list(takewhile(lambda strip: strip.keeps_with_next, self.content))) + 1

    def starts_within(self, room: float) -> bool:
        """Tell whether the panels and the start of the task fit on one page."""
        gap = _panel_gap(self.arranged.column.metrics)
        start = stack_height(self.content[: self.held_count])
        return not self.panels or stack_height(self.panels) + gap + start <= room


def fitted_task(
    task: Task, whole: Column, header: float, *, keeps_rules: bool = False
) -> FittedTask:
    """Fit the task as `fit_task` does, with as many parts on a page as can be read."""
    place = partial(fit_task, whole=whole, header=header, keeps_rules=keeps_rules)
    return fit_readably(task, place, whole.room - header)


def marked_strips(task: Task, fitted: FittedTask) -> list[Strip]:
    """Return all strips of the fitted task, marked for breaking them into pages."""
    arranged, panels, content = fitted
    metrics = arranged.column.metrics
    task = replace(task, per_page=arranged.task.per_page)
    strips = [*panels, *content]
    for strip in strips:
        strip.task = task
    for strip in panels:
        strip.is_rule = True
    for strip in strips[: len(panels) + 1]:
        strip.opens_task = True
        strip.gap = _panel_gap(metrics)
        strip.stretch = 3 * MM
        strip.break_cost = _BREAK_AFTER_PANEL
    if strips:
        strips[0].gap = metrics.between_tasks
        strips[0].stretch = metrics.between_tasks * 0.9
        strips[0].break_cost = 0
        strips[-1].keeps_with_next = False
    return strips


def fit_readably(task: Task, place: Callable[[Task], FittedTask], first_room: float) -> FittedTask:
    """Place the task with the parts on a page that it asks for, or else as many as can be read.

    If that many would push the rules onto a page of their own, fewer are taken where that costs no
    more paper. `first_room` is the height that the task's first page offers.
    """
    if as_asked := if_it_fits(place, task):
        return as_asked
    fitting = []
    for candidate in less_crowded(task):
        if fitted := if_it_fits(place, candidate):
            fitting.append(fitted)
            if fitted.starts_within(first_room) or candidate.per_page == 1:
                break
    if not fitting:
        raise DoesNotFit(task)

    def drawbacks(fitted: FittedTask) -> tuple[int, int]:
        pages_of_rules = 0 if fitted.starts_within(first_room) else 1
        return len(fitted.arranged.pages) + pages_of_rules, pages_of_rules

    return min(fitting, key=drawbacks)


def fit_task(task: Task, whole: Column, header: float, *, keeps_rules: bool = False) -> FittedTask:
    """Run the ladder until the rules share a page with the task, or else give them their own.

    `header` is how much less room the page has on which the task starts. If it `keeps_rules`, no
    panel loses anything.
    """
    first_page = whole.shortened(header)
    with blaming(task):
        usual = if_it_fits(_place, task, first_page)
        if usual is None:
            if not (task.panels and task.per_page):
                raise DoesNotFit
            # The rules then have the first page, and the task the whole of the next.
            return _place(task, whole)
    if usual.starts_within(first_page.room):
        return usual
    steps = list(_page_limits(task, usual, first_page, keeps_rules=keeps_rules).steps())
    if not keeps_rules and any(panel.height > first_page.room for panel in usual.panels):
        # Not even a page of its own holds such a rule with its pictures.
        in_words: RuleForm = "no-pictures"
        return _place(reduced(task, LadderStep(rules=(in_words,) * len(task.panels))), first_page)
    steps.append(LadderStep(spread=2))
    return fit(task, steps, partial(_place_step, usual, first_page))


def _place_step(usual: FittedTask, page: Column, task: Task, step: LadderStep) -> FittedTask:
    """Place what the step leaves of the task, or raise `DoesNotFit` if that does not help."""
    if step.spread > 1:
        return usual
    fitted = _place(task, page, gives_way=step.least_cell < 1)
    if not fitted.starts_within(page.room):
        raise DoesNotFit
    return fitted


def _page_limits(task: Task, usual: FittedTask, page: Column, *, keeps_rules: bool) -> LadderLimits:
    """Let boards with no fixed size shrink, and then let small panels lose their pictures."""
    blocks = [block for part in task.parts for block in part]
    may_shrink = task.per_page or any(isinstance(block, Board) and block.tiles for block in blocks)
    are_panels_small = stack_height(usual.panels) <= _SMALL_PANELS * page.room
    forms: list[RuleForm] = []
    if task.per_page:
        forms = ["whole", "no-pictures", "lead"]
    elif are_panels_small:
        forms = ["whole", "no-pictures"]
    if keeps_rules:
        del forms[1:]
    rules = [(form,) * len(task.panels) for form in forms]
    return LadderLimits(rules=rules, least_cell=[0 if may_shrink else 1])


def _panel_gap(metrics: Metrics) -> float:
    if metrics.is_half_size:
        return 4 * MM
    return (5 if metrics.snug or metrics.shrink < 1 else 7) * MM


def _place(task: Task, page: Column, *, gives_way: bool = False) -> FittedTask:
    """Arrange and place a task. If it `gives_way`, its boards leave room for the panels."""
    gap = _panel_gap(page.metrics)
    panels = [arrange_panel(panel, page) for panel in task.panels]
    panel_strips = [spaced([panel_strip(panel)], gap)[0] for panel in panels]
    if panels and gives_way:
        page = page.shortened(stack_height(panel_strips) + gap)
    words = arrange_words(task, page)

    def with_parts(column: Column) -> FittedTask:
        arranged = words._replace(panels=panels, pages=arrange_pages(words, column))
        return FittedTask(arranged, panel_strips, task_strips(arranged))

    return first_fit(_columns_for_parts(words), with_parts)


def _columns_for_parts(words: ArrangedTask) -> Iterator[Column]:
    """Yield ever more room for the parts: below the text, a page, and then the indent too."""
    task, column = words.task, words.column
    text_height = passage_height(words.text)
    places = []
    if text_height < _SHORT_TEXT * column.room:
        places.append(column.shortened(text_height).shortened(column.metrics.body * BELOW_HEADING))
    if not (places and task.per_page):
        places.append(column)
        has_labels = any(board.label for part in task.parts for board in boards_in(part))
        if len(task.parts) <= 1 and not has_labels:
            places.append(column.indented(-column.left))
    for place in places:
        yield place
        if task.per_page:
            yield place._replace(metrics=replace(place.metrics, type_scale=_LEAST_TYPE))
