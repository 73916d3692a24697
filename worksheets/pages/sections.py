"""What stands on a pupil's pages and in the key, broken into pages."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from worksheets.base.messages import Messages, messages
from worksheets.drawing.pdf import Pdf
from worksheets.model.worksheet import Task, Worksheet
from worksheets.pages.breaking import break_pages
from worksheets.pages.filling import fill_pages
from worksheets.pages.flow import Flow
from worksheets.pages.frame import Frame
from worksheets.pages.paper import Metrics
from worksheets.pages.prose import Setter
from worksheets.pages.strip import DoesNotFit, Fixed, Strip

_SAMPLE = 6
_WIDE_ENOUGH = 48
"""For two columns, in multiples of the type size."""
_AFTER_INTRODUCTION = 2.0
"""The cost of a page break between a text and the task that it leads to."""


@dataclass(frozen=True)
class Section:
    """Pages that are numbered together."""

    frame: Frame
    metrics: Metrics
    pages: list[list[list[Strip]]]
    """Each page's columns."""
    bookmark: str = ""


def pupil_sections(worksheet: Worksheet, metrics: Metrics) -> Iterator[Section]:
    say = messages("pages", worksheet.lang)
    for number, sheet in enumerate(worksheet.sheets, 1):
        badge = say("sheet", number=number) if len(worksheet.sheets) > 1 else ""
        is_handout = not sheet.name and not any(task.number for task in sheet.tasks)
        name = None if is_handout else sheet.name
        frame = Frame(worksheet, metrics, badge, name, worksheet.subtitle)
        room = frame.room(first=True)
        strips: list[Strip] = []
        for task in sheet.tasks:
            own = _marked(Flow(task, metrics, room).question(), task)
            if own:
                own[0].new_page = task.new_page
                if strips and strips[-1].task and _introduces(strips[-1].task):
                    own[0].break_cost = _AFTER_INTRODUCTION
            strips += own
        yield _section(frame, metrics, strips, sheet.name or badge)


def _introduces(task: Task) -> bool:
    return task.exercise == "text" and task.number is None


def key_section(worksheet: Worksheet, metrics: Metrics) -> Section:
    frame = Frame(worksheet, metrics, messages("pages", worksheet.lang)("key"))
    if len(worksheet.sheets) > 1:
        metrics = replace(metrics, compact=True)
        if _saves_paper(frame, metrics):
            # A pupil beyond the sample may have a board that needs the whole width.
            with suppress(DoesNotFit):
                halves = replace(metrics, columns=2)
                return _section(frame, halves, _class_key(worksheet, frame, halves))
    if worksheet.is_class_set:
        return _section(frame, metrics, _class_key(worksheet, frame, metrics))
    room = frame.room(first=True)
    tasks = (task for task in worksheet.sheets[0].tasks if task.has_answer)
    strips = [
        strip for task in tasks for strip in _marked(Flow(task, metrics, room).answer(), task)
    ]
    return _section(frame, metrics, strips)


def _saves_paper(frame: Frame, metrics: Metrics) -> bool:
    """Whether the key for the first few pupils takes fewer pages in two columns."""
    sample = replace(frame.worksheet, sheets=frame.worksheet.sheets[:_SAMPLE])
    if metrics.width < _WIDE_ENOUGH * metrics.body:
        return False
    pages = []
    for trial in (metrics, replace(metrics, columns=2)):
        try:
            pages.append(len(_section(frame, trial, _class_key(sample, frame, trial)).pages))
        except DoesNotFit:
            return False
    return pages[1] < pages[0]


def _class_key(worksheet: Worksheet, frame: Frame, metrics: Metrics) -> list[Strip]:
    """First what is the same for everyone, notes included; then each pupil's own answers."""
    say = messages("pages", worksheet.lang)
    room = frame.room(first=True) - 3 * metrics.body
    by_task = zip(*(sheet.tasks for sheet in worksheet.sheets), strict=True)
    answered = [versions for versions in by_task if versions[0].has_answer]
    shares_note = [len({task.note for task in versions}) == 1 for versions in answered]
    common: list[Strip] = []
    for (task, *_), shared in zip(answered, shares_note, strict=True):
        if task.common:
            common += Flow(task, metrics, room).answer()
        elif shared and task.note:
            common += Flow(replace(task, parts=()), metrics, room).answer()
    strips = _under_banner(say("everyone"), "", common, metrics, say)
    for index, sheet in enumerate(worksheet.sheets):
        own: list[Strip] = []
        for versions, shared in zip(answered, shares_note, strict=True):
            if not (task := versions[index]).common:
                own += Flow(replace(task, note="") if shared else task, metrics, room).answer()
        number = say("sheet", number=index + 1)
        aside = number if sheet.name and len(worksheet.sheets) > 1 else ""
        strips += _under_banner(sheet.name or number, aside, own, metrics, say)
    return strips


def _under_banner(
    name: str, aside: str, strips: list[Strip], metrics: Metrics, say: Messages
) -> list[Strip]:
    if not strips:
        return []
    continued = say("continued", what=name)
    size = metrics.body * 1.3
    room = metrics.width - (metrics.fonts.width(aside) + 1) * metrics.body

    def rule(pdf: Pdf, x: float, y: float) -> None:
        pdf.text(x + metrics.width, y - size * 0.3, aside, metrics.body, anchor="end")
        pdf.line(x, y + 1, x + metrics.width, y + 1)

    banner = [*Setter(metrics, 0, room).text(name, size, "bold"), Fixed(1, rule)]
    for line in banner:
        line.keep = True
    reminder, *_ = Setter(metrics, 0, metrics.width).text(continued, metrics.body, "bold")
    for strip in strips:
        strip.lead = strip.lead or reminder
        strip.break_cost += 0.4
    first = banner[0]
    first.gap, first.bookmark, first.break_cost = metrics.body * 1.8, name, 0
    strips[0].gap = metrics.body * 0.8
    return [*banner, *strips]


def _marked(strips: list[Strip], task: Task) -> list[Strip]:
    if strips:
        strips[0].bookmark = f"{task.number or ''} {task.title}".strip()
    return strips


def _section(
    frame: Frame, metrics: Metrics, strips: Sequence[Strip], bookmark: str = ""
) -> Section:
    first_room, across = frame.room(first=True), metrics.columns
    room = frame.room(first=False)
    if across > 1:
        first_room = room = min(first_room, room)
    columns = break_pages(strips, first_room, room)
    fill_pages(columns, first_room, room)
    pages = [columns[start : start + across] for start in range(0, len(columns), across)]
    return Section(frame, metrics, pages, bookmark)
