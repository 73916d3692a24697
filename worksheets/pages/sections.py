"""Breaks a section into pages and columns."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from worksheets.base.messages import Messages, messages
from worksheets.drawing.page import PlacedLine, PlacedText
from worksheets.model.document import Document, Group, Section
from worksheets.pages.breaking import break_pages
from worksheets.pages.filling import fill_pages
from worksheets.pages.flow import Flow
from worksheets.pages.frame import Frame
from worksheets.pages.metrics import Metrics
from worksheets.pages.prose import Setter
from worksheets.pages.strip import DoesNotFit, Fixed, Strip

_SAMPLE = 7
_WIDE_ENOUGH = 48
"""For two columns, in multiples of the type size."""
_AFTER_INTRODUCTION = 2.0
"""The cost of a page break between a text and the task that it leads to."""


@dataclass(frozen=True)
class Broken:
    frame: Frame
    metrics: Metrics
    pages: list[list[list[Strip]]]
    """Each page's columns."""


def broken(document: Document, section: Section, metrics: Metrics) -> Broken:
    frame = Frame(document, section, metrics)
    metrics = replace(metrics, compact=section.compact)
    if section.compact and _saves_paper(frame, metrics):
        # A pupil beyond the sample may have a board that needs the whole width.
        with suppress(DoesNotFit):
            return _broken(frame, replace(metrics, columns=2), section.groups)
    return _broken(frame, metrics, section.groups)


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


def _strips(frame: Frame, metrics: Metrics, group: Group) -> list[Strip]:
    room = frame.room(first=True) - (3 * metrics.body if group.heading else 0)
    strips: list[Strip] = []
    for task in group.tasks:
        if own := Flow(task, metrics, room).strips():
            own[0].new_page = task.new_page
            own[0].bookmark = "" if group.heading else f"{task.number or ''} {task.title}".strip()
            if strips and strips[-1].task and strips[-1].task.leads_on:
                own[0].break_cost = _AFTER_INTRODUCTION
        strips += own
    if group.heading and strips:
        return _under_banner(group, strips, metrics, messages("", frame.document.lang))
    return strips


def _under_banner(
    group: Group, strips: list[Strip], metrics: Metrics, say: Messages
) -> list[Strip]:
    size = metrics.body * 1.3
    room = metrics.width - (metrics.fonts.width(group.aside) + 1) * metrics.body
    aside = PlacedText(metrics.width, -size * 0.3, group.aside, metrics.body, anchor="end")
    rule = Fixed(1, [aside, PlacedLine(0, 1, metrics.width)])
    banner = [*Setter(metrics, 0, room).text(group.heading, size, "bold"), rule]
    for line in banner:
        line.keep = True
    continued = say("continued", what=group.heading)
    reminder, *_ = Setter(metrics, 0, metrics.width).text(continued, metrics.body, "bold")
    for strip in strips:
        strip.lead = strip.lead or reminder
        strip.break_cost += 0.4
    first = banner[0]
    first.gap, first.bookmark, first.break_cost = metrics.body * 1.8, group.heading, 0
    strips[0].gap = metrics.body * 0.8
    return [*banner, *strips]


def _broken(frame: Frame, metrics: Metrics, groups: Sequence[Group]) -> Broken:
    strips = [strip for group in groups for strip in _strips(frame, metrics, group)]
    first_room, across = frame.room(first=True), metrics.columns
    room = frame.room(first=False)
    if across > 1:
        first_room = room = min(first_room, room)
    columns = break_pages(strips, first_room, room)
    fill_pages(columns, first_room, room)
    pages = [columns[start : start + across] for start in range(0, len(columns), across)]
    return Broken(frame, metrics, pages)
