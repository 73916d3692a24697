"""Lays a section out as pages of placed shapes."""

from collections.abc import Sequence

from worksheets.base.messages import messages
from worksheets.base.papers import MM
from worksheets.drawing.page import Bookmark, Page, Placed, PlacedLine, PlacedText, shifted
from worksheets.layout.metrics import COLUMN_GAP, Metrics
from worksheets.layout.sections import Broken, broken
from worksheets.layout.strip import Column, Strip, stack_height, stacked
from worksheets.layout.text import text_strips
from worksheets.model.document import Document, Section

_MOSTLY_FULL = 0.4
"""The share of a page that may be free."""


def section_pages(document: Document, section: Section, metrics: Metrics) -> list[Page]:
    """In reading order. Printed on both sides, they fill whole sheets."""
    laid, is_booklet = broken(document, section, metrics), metrics.layout == "booklet"
    is_duplex = document.duplex or is_booklet
    pages = [Page(metrics.size, laid.frame.cover())] if is_booklet else []
    for index, columns in enumerate(laid.pages):
        is_cut = (
            is_duplex and section.name is not None and any(strip.is_cut for strip in columns[0])
        )
        if is_cut and len(pages) % 2:
            pages.append(_for_notes(laid))
        pages.append(_page(laid, index))
        if is_cut:
            pages.append(Page(metrics.size))
    to_a_sheet = 4 if is_booklet else 2 if is_duplex else 1
    return pages + [_for_notes(laid) for _ in range(-len(pages) % to_a_sheet)]


def _for_notes(laid: Broken) -> Page:
    """Fills the back of a sheet."""
    frame, metrics = laid.frame, laid.frame.metrics
    shapes = stacked(frame.later_header, metrics.margin, metrics.top)
    if frame.section.name is not None:
        column = Column(metrics, metrics.margin, metrics.width, 0)
        notes = text_strips(messages("", frame.document.lang)("notes"), column, metrics.small)
        shapes += stacked(notes, 0, frame.start_of_tasks(first=False))
    return Page(metrics.size, [*shapes, frame.footer_text()])


def _page(laid: Broken, index: int) -> Page:
    frame, metrics, columns = laid.frame, laid.metrics, laid.pages[index]
    header = frame.later_header if index else frame.first_header
    page = Page(metrics.size, stacked(header, metrics.margin, metrics.top))
    bookmark = frame.section.bookmark
    if not index and (bookmark or not any(strip.bookmark for strip in columns[0])):
        page.bookmarks.append(Bookmark(bookmark or frame.document.title, 0, 0))
    top = frame.start_of_tasks(first=not index)
    page.shapes += _continued(laid, columns[0], top)
    for number, strips in enumerate(columns):
        x = metrics.margin + number * (metrics.width + COLUMN_GAP)
        if number:
            page.shapes.append(PlacedLine(x - COLUMN_GAP / 2, top, 0, metrics.bottom - top))
        _fill_column(page, laid, strips, x, top)
    page.shapes += frame.footer(index + 1, len(laid.pages))
    return page


def _fill_column(page: Page, laid: Broken, strips: Sequence[Strip], x: float, y: float) -> None:
    metrics, level = laid.metrics, int(bool(laid.frame.section.bookmark))
    free, wanted = metrics.bottom - y - stack_height(strips), sum(s.stretch for s in strips[1:])
    # A page that ends early anyway keeps the usual spaces.
    share = min(1, free / wanted) if wanted and free < _MOSTLY_FULL * (metrics.bottom - y) else 0
    for index, strip in enumerate(strips):
        y += strip.gap + strip.stretch * share if index else 0
        if strip.at_foot:
            y = metrics.bottom - strip.height
        if strip.bookmark:
            page.bookmarks.append(Bookmark(strip.bookmark, level, y - metrics.body))
        page.shapes += shifted(strip.shapes, x, y)
        y += strip.height


def _continued(laid: Broken, strips: Sequence[Strip], top: float) -> list[Placed]:
    """Names the task that runs on from the page before."""
    first, say, metrics = (
        next(iter(strips), None),
        messages("", laid.frame.document.lang),
        laid.metrics,
    )
    if not (first and first.task and first.task.number) or first.opens_task:
        return []
    text = say("continued", what=say("task", number=first.task.number))
    right, size = metrics.margin + metrics.width, min(metrics.small, 8.5)
    return [PlacedText(right, top - 1.8 * MM, text, size, anchor="end")]
