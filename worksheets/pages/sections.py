"""What stands on a pupil's pages and in the key, broken into pages."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from worksheets.base.messages import messages
from worksheets.drawing.pdf import Pdf
from worksheets.model.worksheet import Task, Worksheet
from worksheets.pages.breaking import break_pages
from worksheets.pages.filling import fill_pages
from worksheets.pages.flow import Flow
from worksheets.pages.frame import Frame
from worksheets.pages.paper import Metrics
from worksheets.pages.prose import Setter
from worksheets.pages.strip import Fixed, Strip

_AFTER_INTRODUCTION = 2.0
"""The cost of a page break between a text and the task that it leads to."""


@dataclass(frozen=True)
class Section:
    """Pages that are numbered together."""

    frame: Frame
    pages: list[list[Strip]]
    bookmark: str = ""


def pupil_sections(worksheet: Worksheet, metrics: Metrics) -> Iterator[Section]:
    say = messages("pages", worksheet.lang)
    for number, sheet in enumerate(worksheet.sheets, 1):
        badge = say("sheet", number=number) if len(worksheet.sheets) > 1 else ""
        is_handout = not sheet.name and not any(task.number for task in sheet.tasks)
        name = None if is_handout else sheet.name
        frame = Frame(worksheet, metrics, badge, name, worksheet.subtitle)
        flow = Flow(metrics, frame.room(first=True))
        strips: list[Strip] = []
        for task in sheet.tasks:
            own = _marked(flow.question(task), task)
            if own:
                own[0].new_page = task.new_page
                if strips and strips[-1].task and _introduces(strips[-1].task):
                    own[0].break_cost = _AFTER_INTRODUCTION
            strips += own
        yield _section(frame, strips, sheet.name or badge)


def _introduces(task: Task) -> bool:
    return task.exercise == "text" and task.number is None


def key_section(worksheet: Worksheet, metrics: Metrics) -> Section:
    say = messages("pages", worksheet.lang)
    metrics = replace(metrics, compact=len(worksheet.sheets) > 1)
    frame = Frame(worksheet, metrics, say("key"))
    flow = Flow(metrics, frame.room(first=True) - (30 if worksheet.is_class_set else 0))
    if worksheet.is_class_set:
        return _section(frame, _class_key(worksheet, flow, metrics))
    tasks = (task for task in worksheet.sheets[0].tasks if task.has_answer)
    return _section(frame, [strip for task in tasks for strip in _marked(flow.answer(task), task)])


def _class_key(worksheet: Worksheet, flow: Flow, metrics: Metrics) -> list[Strip]:
    """First what is the same for everyone, notes included; then each pupil's own answers."""
    say = messages("pages", worksheet.lang)
    by_task = zip(*(sheet.tasks for sheet in worksheet.sheets), strict=True)
    answered = [versions for versions in by_task if versions[0].has_answer]
    shares_note = [len({task.note for task in versions}) == 1 for versions in answered]
    common: list[Strip] = []
    for (task, *_), shared in zip(answered, shares_note, strict=True):
        if task.common:
            common += flow.answer(task)
        elif shared and task.note:
            common += flow.answer(replace(task, parts=()))
    strips = _under_banner(say("everyone"), "", common, metrics)
    for index, sheet in enumerate(worksheet.sheets):
        own: list[Strip] = []
        for versions, shared in zip(answered, shares_note, strict=True):
            if not (task := versions[index]).common:
                own += flow.answer(replace(task, note="") if shared else task)
        number = say("sheet", number=index + 1)
        aside = number if sheet.name and len(worksheet.sheets) > 1 else ""
        strips += _under_banner(sheet.name or number, aside, own, metrics)
    return strips


def _under_banner(name: str, aside: str, strips: list[Strip], metrics: Metrics) -> list[Strip]:
    if not strips:
        return []
    size = metrics.body * 1.3
    room = metrics.width - (metrics.fonts.width(aside) + 1) * metrics.body

    def rule(pdf: Pdf, x: float, y: float) -> None:
        pdf.text(x + metrics.width, y - size * 0.3, aside, metrics.body, anchor="end")
        pdf.line(x, y + 1, x + metrics.width, y + 1)

    banner = [*Setter(metrics, 0, room).text(name, size, "bold"), Fixed(1, rule)]
    for strip in banner:
        strip.keep = True
    for strip in strips:
        strip.owner = name
        strip.break_cost += 0.4
    first = banner[0]
    first.gap, first.bookmark, first.break_cost = metrics.body * 1.8, name, 0
    strips[0].gap = metrics.body * 0.8
    return [*banner, *strips]


def _marked(strips: list[Strip], task: Task) -> list[Strip]:
    if strips:
        strips[0].bookmark = f"{task.number or ''} {task.title}".strip()
    return strips


def _section(frame: Frame, strips: Sequence[Strip], bookmark: str = "") -> Section:
    first_room, room = frame.room(first=True), frame.room(first=False)
    pages = break_pages(strips, first_room, room)
    fill_pages(pages, first_room, room)
    return Section(frame, pages, bookmark)
