"""Turns a section that is broken into pages into pages of placed shapes."""

from collections.abc import Sequence

from worksheets.base.papers import MM
from worksheets.drawing.page import Bookmark, Page, Placed, PlacedText, shifted
from worksheets.layout.metrics import Column, Metrics
from worksheets.layout.pages.crowding import CrowdedTasks
from worksheets.layout.pages.furniture import Furniture
from worksheets.layout.pages.sections import PagedSection, break_section
from worksheets.layout.strips.strip import Strip, showing, stack_height, stacked
from worksheets.layout.strips.text_strips import text_strips
from worksheets.model.document import Document, Section

_MOST_FREE_TO_STRETCH = 0.4
"""A page with more than this share free ends early anyway, and keeps its usual gaps."""


def paged_section(
    document: Document, section: Section, metrics: Metrics, crowded: CrowdedTasks | None
) -> PagedSection:
    """Break the section into pages, and note in `crowded` the tasks that got too few parts."""
    paged = break_section(document, section, metrics)
    if crowded:
        crowded.note(section, paged.fitted_tasks)
    return paged


def section_pages(
    document: Document, section: Section, metrics: Metrics, crowded: CrowdedTasks | None
) -> list[Page]:
    """Return the pages in reading order. Printed on both sides, they fill whole sheets."""
    paged = paged_section(document, section, metrics, crowded)
    furniture = paged.furniture
    pages: list[Page] = []
    for index, strips in enumerate(paged.pages):
        is_cut = section.name is not None and any(strip.is_cut for strip in strips)
        needs_own_leaf = is_cut and document.duplex
        if needs_own_leaf and len(pages) % 2:
            pages.append(_notes_page(furniture))
        page = task_page(paged, index)
        page.shapes += furniture.footer(index + 1, len(paged.pages))
        pages.append(page)
        if needs_own_leaf:
            pages.append(Page(paged.metrics.size))
    if document.duplex and len(pages) % 2:
        pages.append(_notes_page(furniture))
    return pages


def _notes_page(furniture: Furniture) -> Page:
    """Return a page for notes, which fills the back of a sheet."""
    metrics, section = furniture.metrics, furniture.section
    shapes = stacked(furniture.later_header, metrics.margin, metrics.top)
    if section.name is not None:
        column = Column(metrics, metrics.margin, metrics.width)
        notes = text_strips(furniture.say("notes"), column, metrics.small)
        top = furniture.start_of_tasks(first=False)
        shapes += stacked(showing(section.source.in_role("header"), notes), y=top)
    return Page(metrics.size, [*shapes, furniture.footer_text()])


def task_page(paged: PagedSection, index: int) -> Page:
    """Return one of the section's pages, with its header but without its footer."""
    furniture, metrics, strips = paged.furniture, paged.metrics, paged.pages[index]
    header = furniture.later_header if index else furniture.first_header
    page = Page(metrics.size, stacked(header, metrics.margin, metrics.top))
    bookmark = furniture.section.bookmark
    if index == 0 and (bookmark or not any(strip.bookmark for strip in strips)):
        page.bookmarks.append(Bookmark(bookmark or furniture.document.title, 0, 0))
    top = furniture.start_of_tasks(first=index == 0)
    if strips:
        page.shapes += _continued_note(paged, strips[0], top)
    _fill_page(page, paged, strips, metrics.margin, top)
    return page


def page_with(paged: PagedSection, strips: Sequence[Strip]) -> Page:
    """Return a page that has these strips below the slim header, and no footer."""
    furniture, metrics = paged.furniture, paged.metrics
    page = Page(metrics.size, stacked(furniture.later_header, metrics.margin, metrics.top))
    _fill_page(page, paged, strips, metrics.margin, furniture.start_of_tasks(first=False))
    return page


def _fill_page(
    page: Page, paged: PagedSection, strips: Sequence[Strip], x: float, y: float
) -> None:
    """Add the strips and their bookmarks to the page, and stretch their gaps to fill it."""
    metrics = paged.metrics
    level = 1 if paged.furniture.section.bookmark else 0
    room = metrics.bottom - y
    free = room - stack_height(strips)
    stretch = sum(strip.stretch for strip in strips[1:])
    share = min(1, free / stretch) if stretch and free < _MOST_FREE_TO_STRETCH * room else 0
    for index, strip in enumerate(strips):
        if strip.at_foot:
            y = metrics.bottom - strip.height
        elif index:
            y += strip.gap + strip.stretch * share
        if strip.bookmark:
            page.bookmarks.append(Bookmark(strip.bookmark, level, y - metrics.body))
        page.shapes += shifted(strip.shapes, x, y, strip.source)
        if reference := strip.page_reference:
            number = paged.page_of_each_sheet.get(reference.sheet_number, "")
            page.shapes += shifted([reference.text._replace(text=str(number))], x, y, strip.source)
        y += strip.height


def _continued_note(paged: PagedSection, first: Strip, top: float) -> list[Placed]:
    """Name the task of a page's first strip, if that task runs on from the page before."""
    if not first.task or not first.task.number or first.opens_task:
        return []
    if first.task.numbers_its_parts:
        # Each puzzle has its own number.
        return []
    metrics, say = paged.metrics, paged.furniture.say
    # In large print, the words need all of the gap below the header.
    is_usual_size = paged.furniture.continued_size < 10
    note = PlacedText(
        x=metrics.margin + metrics.width,
        y=top - (2.5 if is_usual_size else 1.8) * MM,
        text=say("continued", what=say("task", number=first.task.number)),
        size=paged.furniture.continued_size,
        anchor="end",
        source=first.task.source.in_role("header"),
    )
    return [note]
