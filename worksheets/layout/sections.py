"""Breaks a section into pages and columns."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import pairwise

from worksheets.base.messages import messages
from worksheets.base.papers import MM
from worksheets.drawing.page import PlacedFigure, PlacedLine, PlacedText
from worksheets.drawing.theme import Style
from worksheets.layout.breaking import FULL_ENOUGH, break_pages
from worksheets.layout.flow import task_strips
from worksheets.layout.frame import Frame
from worksheets.layout.metrics import Metrics
from worksheets.layout.strip import Column, DoesNotFit, Strip, stack_height
from worksheets.layout.text import text_strips
from worksheets.model.blocks import boards_in
from worksheets.model.document import Document, Group, Section, Task

_SAMPLE = 8
_A_LITTLE, _NEARLY_A_PAGE = 0.3, 1.08
_WITHIN_AN_ANSWER = 2.5
_WIDE_ENOUGH = 48
"""For two columns, in multiples of the type size."""
_AFTER_INTRODUCTION = 2.0
"""The cost of a page break between a text and the task that it leads to."""
_LOOSER = (1, 0.92, 0.84)
"""Shares of their usual size, to which tight cells may grow again."""

_Cutter = Callable[[Task, Metrics, float, float], list[Strip]]


@dataclass(frozen=True)
class Broken:
    frame: Frame
    metrics: Metrics
    pages: list[list[list[Strip]]]
    """Each page's columns."""

    @property
    def spills_over(self) -> bool:
        last = stack_height(self.pages[-1][0])
        return len(self.pages) > 1 and last < _A_LITTLE * self.frame.room(first=False)

    @property
    def lone_rules(self) -> int:
        """Pages with nothing but the rules for the next one."""
        return sum(all(strip.is_rule for strip in page[0]) for page in self.pages[:-1])

    @property
    def near_misses(self) -> int:
        """Tasks that run over two pages, and are only a little too tall for one."""
        found = 0
        for (*_, before), (after, *_) in pairwise(self.pages):
            task = before[-1].task
            own = [strip for strip in (*before, *after) if task and strip.task is task]
            if own and own[0].opens_task and any(strip.task is task for strip in after):
                found += 1 < stack_height(own) / self.frame.room(first=False) < _NEARLY_A_PAGE
        return found

    @property
    def thin_pages(self) -> int:
        return sum(
            stack_height(page[0]) < FULL_ENOUGH * self.frame.room(first=not index)
            for index, page in enumerate(self.pages[:-1])
        )

    @property
    def flaws(self) -> tuple[int, ...]:
        """The worst kind comes first."""
        return self.lone_rules, self.thin_pages, len(self.pages), self.near_misses

    @property
    def contents(self) -> list[tuple[list[int], int]]:
        """For each page, its tasks and the number of pictures in its rules."""
        return [
            (
                sorted({strip.task.position for strip in strips if strip.task}),
                sum(isinstance(one, PlacedFigure) for s in strips if s.is_rule for one in s.shapes),
            )
            for strips, *_ in self.pages
        ]


def broken(document: Document, section: Section, metrics: Metrics) -> Broken:
    metrics = replace(metrics, for_teacher=section.for_teacher)
    frame = Frame(document, section, metrics)
    metrics = replace(metrics, compact=section.compact)
    if section.compact and _saves_paper(frame, metrics):
        # A pupil beyond the sample may have a board that needs the whole width.
        with suppress(DoesNotFit):
            return _broken(frame, replace(metrics, columns=2), section.groups)
    usual = _broken(frame, metrics, section.groups)
    if section.compact or not (
        usual.thin_pages or usual.spills_over or usual.lone_rules or usual.near_misses
    ):
        return usual
    tried = [usual, _broken(frame, replace(metrics, snug=True), section.groups)]
    if metrics.may_tighten and (tried[1].thin_pages or tried[1].spills_over):
        tried.append(_broken(frame, replace(metrics, snug=True, tight=True), section.groups))
    best = min(tried, key=lambda laid: laid.flaws)
    return _loosened(best) if best.metrics.tight else best


def _loosened(laid: Broken) -> Broken:
    """Task by task, cells to write in grow again as far as their page has room."""
    groups, contents = laid.frame.section.groups, laid.contents
    shares: dict[int, float] = {}
    known: dict[tuple[int, float], list[Strip]] = {}

    def cut(task: Task, metrics: Metrics, room: float, taken: float) -> list[Strip]:
        key = id(task), shares.get(id(task), metrics.tight_cells)
        if key not in known:
            known[key] = task_strips(task, replace(metrics, tight_cells=key[1]), room, taken)
        return known[key]

    for task in filter(_is_written_in, (task for group in groups for task in group.tasks)):
        for share in _LOOSER:
            shares[id(task)] = share
            with suppress(DoesNotFit):
                looser = _broken(laid.frame, laid.metrics, groups, cut)
                if looser.contents == contents and looser.flaws <= laid.flaws:
                    laid = looser
                    break
        else:
            del shares[id(task)]
    return laid


def _is_written_in(task: Task) -> bool:
    """And has boards of their own size, which `per_page` would set."""
    boards = (board for part in task.parts for board in boards_in(part))
    return not task.per_page and any(board.use in ("write", "pencil") for board in boards)


def _saves_paper(frame: Frame, metrics: Metrics) -> bool:
    """Whether the first few groups take fewer pages in two columns."""
    if metrics.width < _WIDE_ENOUGH * metrics.body:
        return False
    sample = frame.section.groups[:_SAMPLE]
    try:
        whole, halved = (_broken(frame, replace(metrics, columns=n), sample) for n in (1, 2))
    except DoesNotFit:
        return False
    return len(halved.pages) < len(whole.pages)


def _strips(
    frame: Frame, metrics: Metrics, group: Group, cut: _Cutter, *, is_first: bool
) -> list[Strip]:
    room = frame.room(first=False) - (4 * metrics.body if group.heading else 0)
    header = frame.room(first=False) - frame.room(first=True)
    strips: list[Strip] = []
    for task in group.tasks:
        taken = header if metrics.columns > 1 or (is_first and not strips) else 0
        if own := cut(task, metrics, room, taken):
            for strip in own[1:] if metrics.for_teacher and not metrics.compact else ():
                strip.break_cost += _WITHIN_AN_ANSWER
            own[0].new_page = task.new_page
            own[0].bookmark = "" if group.heading else f"{task.number or ''} {task.title}".strip()
            if strips and (before := strips[-1].task) and before.is_prose:
                own[0].gap, own[0].stretch = 6 * MM, 2 * MM
                own[0].break_cost = _AFTER_INTRODUCTION
        strips += own
    return _under_banner(group, strips, frame, metrics) if group.heading and strips else strips


def _under_banner(group: Group, strips: list[Strip], frame: Frame, metrics: Metrics) -> list[Strip]:
    size, whole = metrics.heading * 1.15, Column(metrics, 0, metrics.width, 0)
    room = metrics.width - (metrics.fonts.width(group.aside) + 1) * metrics.body
    aside = PlacedText(metrics.width, -size * 0.3, group.aside, metrics.body, anchor="end")
    pen = Style(None, metrics.theme.colors["accent"], metrics.theme.lines["frame"])
    rule = Strip(2, [aside, PlacedLine(0, 1, metrics.width, 0, pen)])
    banner = [*text_strips(group.heading, whole.part(0, room), size, "bold"), rule]
    for line in banner:
        line.keep = True
    continued = messages("", frame.document.lang)("continued", what=group.heading)
    reminder, *_ = text_strips(continued, whole.part(0, room), metrics.body, "bold")
    # Answers that run on to another page say again which sheet they fit.
    reminder.shapes.append(aside._replace(y=reminder.shapes[0].y))
    for strip in strips:
        strip.lead = strip.lead or reminder
        strip.break_cost += 0.4
    first = banner[0]
    first.gap, first.bookmark, first.break_cost = metrics.body * 2, group.heading, 0
    strips[0].gap, strips[0].stretch = metrics.body * 0.8, 0
    return [*banner, *strips]


def _broken(
    frame: Frame, metrics: Metrics, groups: Sequence[Group], cut: _Cutter = task_strips
) -> Broken:
    strips: list[Strip] = []
    for group in groups:
        own = _strips(frame, metrics, group, cut, is_first=not strips)
        if own and strips and not group.heading:
            own[0].break_cost = 0
        strips += own
    if frame.section.self_check:
        # Cut-outs end their page, so it then stands above them.
        strips.insert(
            len(strips) - (bool(strips) and strips[-1].at_foot), check := frame.self_check()
        )
        check.keep, check.at_foot = check is not strips[-1], check is strips[-1]
    first_room, room, across = frame.room(first=True), frame.room(first=False), metrics.columns
    columns = break_pages(strips, first_room, first_room if across > 1 else room)
    pages = [columns[start : start + across] for start in range(0, len(columns), across)]
    return Broken(frame, metrics, pages)
