"""The rule card: the numbered rules and techniques that task cards point to."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from math import ceil
from typing import NamedTuple

from worksheets.base.messages import Messages
from worksheets.drawing.page import Page
from worksheets.layout.arrange.rule_panels import arrange_panel
from worksheets.layout.ladder import DoesNotFit, first_fit
from worksheets.layout.metrics import Column, Metrics
from worksheets.layout.part_frame import (
    ABOVE_LEGIBLE,
    PartFrame,
    with_older_pupils_measures,
    wording_of,
)
from worksheets.layout.strips.panel_strips import panel_strip
from worksheets.layout.strips.strip import Strip, stack_height, stacked
from worksheets.layout.strips.task_strips import figures_in
from worksheets.model.blocks import Block, Panel, Span, Styled, Words
from worksheets.model.document import Task

_MOST_IN_SHORT = 2
"""A task's card has so many rules in a sentence each: the puzzle's own, and that of its variant."""
_MANY_RULES = 7
"""So many rules may lose examples to stay on one card."""
_SMALL_PICTURES = 0.72
_EASY_TYPE = 9.5
"""The card grows rather than have smaller type than this, until it is half a page."""
_BETWEEN_RULES, _BETWEEN_COLUMNS = 0.7, 1.2
"""These are multiples of the body size."""


class _RuleCardPlan(NamedTuple):
    frame: PartFrame
    most_sides: int
    columns: int
    type_scale: float
    has_small_pictures: bool = True
    most_pictures: int = 4
    """A rule keeps so many pictures, and its main one in any case."""


class NumberedRules:
    """The rules of one pupil's rule card, in the order in which task cards first point to them."""

    def __init__(self, say: Messages) -> None:
        self._say = say
        self.panels: list[Panel] = []
        self.first_task = Task()
        """The task that is blamed if the rules fit no card."""

    def add(self, task: Task) -> None:
        if not self.panels:
            self.first_task = task
        self.panels = self._with(task)

    def in_short(self, task: Task) -> list[Block]:
        """Return the task's own rules in a sentence each, and the numbers of all that it needs.

        A rule that is not yet on the card has the number that `add` would give it.
        """
        own = [panel for panel in task.panels if panel.lead and not panel.is_aid]
        blocks = [_sentence(panel, panel is own[0]) for panel in own[:_MOST_IN_SHORT]]
        wordings = list(map(wording_of, self._with(task)))
        numbers = sorted({wordings.index(wording_of(panel)) + 1 for panel in task.panels})
        see = self._say("rule_card.see", count=len(numbers), numbers=self._say.listed(numbers))
        return [*blocks, Words(see, "small", source=task.panels[0].source)]

    def _with(self, task: Task) -> list[Panel]:
        panels: dict[tuple[str, ...], Panel] = {}
        for panel in (*self.panels, *task.panels):
            panels.setdefault(wording_of(panel), panel)
        return list(panels.values())


def _sentence(panel: Panel, is_first: bool) -> Block:
    """Return a rule's first sentence. A later rule has its title, or it would read as the task."""
    if is_first:
        return Words(panel.lead, source=panel.source)
    title = panel.title
    if not title.endswith((".", "?", "!")):
        title += "." if ":" in title else ":"
    return Styled((Span(title, bold=True), Span(f" {panel.lead}")), source=panel.source)


def rule_card_sides(
    rules: NumberedRules, frames: Sequence[PartFrame], metrics: Metrics, say: Messages
) -> list[Page]:
    """Return the fronts and backs, in turn, of as few and as small cards as hold the rules.

    The `frames` are those of a quarter, a half and a whole sheet.
    """
    if not rules.panels:
        return []
    speaker = rules.panels[0].speaker
    metrics = with_older_pupils_measures(metrics)

    def sides(plan: _RuleCardPlan) -> list[Page]:
        frame = plan.frame
        own = replace(metrics, type_scale=plan.type_scale)
        if plan.has_small_pictures:
            own = replace(own, snug=True, zoom=_SMALL_PICTURES)
        heading = Task(title=say("rule_card.title"), source=rules.panels[0].source)
        columns = _columns(frame.heading(heading, own, speaker).below, plan.columns)
        strips = []
        for number, panel in enumerate(rules.panels, 1):
            title = say("rule_card.rule", number=number, title=panel.title)
            examples = panel.examples[: max(0, plan.most_pictures - bool(panel.picture))]
            numbered = replace(panel, title=title, examples=examples, speaker=None)
            strips.append(_rule_strip(numbered, columns[0]))
        if frame is frames[0] and _has_tiny_figures(strips):
            raise DoesNotFit
        stacks = _stacks(strips, columns[0].room)
        count = ceil(len(stacks) / len(columns))
        if count > plan.most_sides:
            raise DoesNotFit
        pages = []
        for index in range(count):
            if count > 2:
                heading = replace(heading, title=say("rule_card.numbered", number=index // 2 + 1))
            placed = frame.heading(heading, own, speaker)
            pages.append(Page(frame.size, list(placed.shapes)))
            for column, stack in zip(columns, stacks[index * len(columns) :], strict=False):
                pages[-1].shapes += stacked(stack, frame.margin + column.left, placed.bottom)
        return pages

    return first_fit(_plans(frames, len(rules.panels), metrics.body), sides)


def _plans(frames: Sequence[PartFrame], rules: int, body: float) -> Iterator[_RuleCardPlan]:
    """Yield the plans for one card, the smallest first, and then those for several."""
    quarter, half, whole = frames
    easy_scales = [1, *(scale for scale in (0.87, 0.78) if body * scale >= _EASY_TYPE)]
    for frame, sides in product((quarter, half), (1, 2)):
        counts = (1, 2) if frame is half else (1,)
        for type_scale, is_small, columns in product(easy_scales, (False, True), counts):
            yield _RuleCardPlan(frame, sides, columns, type_scale, has_small_pictures=is_small)
    yield from (_RuleCardPlan(half, 2, columns, 0.78) for columns in (1, 2))
    if rules >= _MANY_RULES:
        for pictures, type_scale, columns in product((1, 0), (0.87, 0.78), (2, 1)):
            yield _RuleCardPlan(half, 2, columns, type_scale, most_pictures=pictures)
    for frame, type_scale in product((half, whole), (0.87, 0.78)):
        yield _RuleCardPlan(frame, rules, 1, type_scale)


def _columns(below: Column, count: int) -> list[Column]:
    gap = below.metrics.body * _BETWEEN_COLUMNS
    pitch = (below.width + gap) / count
    return [below.part(index * pitch, pitch - gap) for index in range(count)]


def _rule_strip(panel: Panel, column: Column) -> Strip:
    arranged = arrange_panel(panel, column)
    metrics = column.metrics
    if not metrics.snug and arranged.text.column.width < metrics.narrowest_text * 0.85:
        raise DoesNotFit
    strip = panel_strip(arranged)
    strip.gap = column.metrics.body * _BETWEEN_RULES
    return strip


def _has_tiny_figures(strips: Sequence[Strip]) -> bool:
    shapes = figures_in(strips)
    return any(shape.scale < shape.figure.legible_scale * ABOVE_LEGIBLE for shape in shapes)


def _stacks(strips: Sequence[Strip], room: float) -> list[list[Strip]]:
    """Fill one column after the other."""
    stacks: list[list[Strip]] = [[]]
    for strip in strips:
        if strip.height > room:
            raise DoesNotFit
        if stack_height([*stacks[-1], strip]) > room:
            stacks.append([])
        stacks[-1].append(strip)
    return stacks
