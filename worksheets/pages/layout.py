"""Lays a document out as pages of placed shapes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from worksheets.base.messages import messages
from worksheets.base.papers import PAPERS
from worksheets.base.phrases import AnyOf, phrase
from worksheets.base.problems import Problem, WorksheetError
from worksheets.drawing.page import (
    Bookmark,
    Page,
    PlacedLine,
    shifted,
)
from worksheets.model.document import Document, Group, Section, Task
from worksheets.pages.filling import drawn_height
from worksheets.pages.grid import Row
from worksheets.pages.metrics import COLUMN_GAP, Metrics
from worksheets.pages.sections import Broken, broken
from worksheets.pages.strip import DoesNotFit, Fixed, Strip, stacked


def lay_out(document: Document, metrics: Metrics) -> list[Page]:
    pages: list[Page] = []
    for section in document.sections:
        try:
            laid = broken(document, section, metrics)
        except DoesNotFit as error:
            task = error.task or next(task for group in section.groups for task in group.tasks)
            raise WorksheetError(_does_not_fit(task, document, metrics)) from None
        for index, columns in enumerate(laid.pages):
            is_cut = document.duplex and section.name is not None and _is_cut(columns[0])
            if is_cut and len(pages) % 2:
                pages.append(_for_notes(laid))
            pages.append(_page(laid, index))
            if is_cut:
                pages.append(Page(PAPERS[metrics.paper]))
        if document.duplex and len(pages) % 2:
            pages.append(_for_notes(laid))
    return pages


def _does_not_fit(task: Task, document: Document, metrics: Metrics) -> Problem:
    remedies = [phrase("larger-paper", paper=name) for name in _papers_for(task, document, metrics)]
    del remedies[1:]
    if task.per_page and task.per_page > 1:
        remedies.append(phrase("fewer-per-page"))
    puzzle = task.exercise.rpartition(".")[0]
    remedies.append(phrase("smaller-size", puzzle=puzzle) if puzzle else phrase("shorter-title"))
    values = {"task": task.name, "paper": metrics.paper.capitalize(), "remedies": AnyOf(remedies)}
    return Problem("does-not-fit", values, task=task.position)


def _papers_for(task: Task, document: Document, metrics: Metrics) -> Iterator[str]:
    alone = Section([Group([replace(task, parts=task.parts[: task.per_page or 1])])], name="")
    for paper in ("a4", "a3"):
        if PAPERS[paper] > PAPERS[metrics.paper]:
            try:
                broken(document, alone, replace(metrics, paper=paper))
            except DoesNotFit:
                continue
            yield paper


def _for_notes(laid: Broken) -> Page:
    """Fills the back of a sheet."""
    frame = laid.frame
    notes = "" if frame.section.name is None else messages("", frame.document.lang)("notes")
    header = stacked(frame.later_header(notes), frame.metrics.margin, frame.top)
    return Page(PAPERS[frame.metrics.paper], header)


def _page(laid: Broken, index: int) -> Page:
    frame, metrics, columns = laid.frame, laid.metrics, laid.pages[index]
    header = frame.later_header(_continued(laid, columns[0])) if index else frame.first_header()
    page = Page(PAPERS[metrics.paper], stacked(header, metrics.margin, frame.top))
    bookmark = frame.section.bookmark
    if not index and (bookmark or not any(strip.bookmark for strip in columns[0])):
        page.bookmarks.append(Bookmark(bookmark or frame.document.title, 0, -metrics.body))
    top = frame.start_of_tasks(first=not index)
    for number, strips in enumerate(columns):
        x = metrics.margin + number * (metrics.width + COLUMN_GAP)
        if number:
            page.shapes.append(PlacedLine(x - COLUMN_GAP / 2, top, 0, metrics.bottom - top))
        _fill_column(page, laid, strips, x, top)
    page.shapes += frame.footer(index + 1, len(laid.pages))
    return page


def _fill_column(page: Page, laid: Broken, strips: Sequence[Strip], x: float, y: float) -> None:
    metrics, level = laid.metrics, int(bool(laid.frame.section.bookmark))
    heights = [drawn_height(strip) for strip in strips]
    gaps = _gaps(strips, metrics.bottom - y - sum(heights), metrics)
    for strip, gap, height in zip(strips, gaps, heights, strict=True):
        y += gap
        if strip.bookmark:
            page.bookmarks.append(Bookmark(strip.bookmark, level, y - metrics.body))
        if isinstance(strip, Row):
            page.shapes += strip.grid.placed(strip.boards, x, y)
        elif isinstance(strip, Fixed):
            page.shapes += shifted(strip.shapes, x, y)
        y += height


def _continued(laid: Broken, strips: Sequence[Strip]) -> str:
    """Names the task that runs on from the page before."""
    task, say = strips[0].task, messages("", laid.frame.document.lang)
    if not task or not task.number or strips[0].opens_task:
        return ""
    return say("continued", what=say("task", number=task.number))


def _is_cut(strips: Sequence[Strip]) -> bool:
    return any(isinstance(strip, Row) and strip.task and strip.task.cut_out for strip in strips)


def _gaps(strips: Sequence[Strip], free: float, metrics: Metrics) -> list[float]:
    """The space above each strip, with some of what is left over shared out."""
    gaps = [strip.gap if index else 0 for index, strip in enumerate(strips)]
    shares = [3 if strip.opens_task else isinstance(strip, Row) for strip in strips]
    shares[:1] = [0] * bool(strips)
    most = metrics.body * (0.25 if metrics.compact else 0.9)
    extra = min(most, max(0, free - sum(gaps)) / max(1, sum(shares)))
    return [gap + share * extra for gap, share in zip(gaps, shares, strict=True)]
