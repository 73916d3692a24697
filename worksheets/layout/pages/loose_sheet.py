"""Gathers the pieces to cut out of a booklet on loose pages, so that the booklet stays whole."""

from itertools import groupby

from worksheets.drawing.page import Page
from worksheets.layout.breaking import break_pages
from worksheets.layout.metrics import Column
from worksheets.layout.pages.paging import page_with
from worksheets.layout.pages.sections import PagedSection
from worksheets.layout.strips.strip import Strip, showing, spaced
from worksheets.layout.strips.text_strips import text_strips


def loose_pages(paged: PagedSection) -> list[Page]:
    """Return pages with each task's pieces under its number, or none if nothing is cut out."""
    furniture, metrics = paged.furniture, paged.metrics
    room = furniture.room(first=False)
    column = Column(metrics, 0, metrics.width, room)
    with_pieces = [strip for page in paged.pages for strip in page if strip.loose]
    strips: list[Strip] = []
    for task, of_task in groupby(with_pieces, lambda strip: strip.task):
        words = furniture.say("cut_outs")
        if task and task.number:
            words = furniture.say("book.pieces_for", number=task.printed_number)
        heading = text_strips(words, column, metrics.heading, "bold")
        heading[-1].keeps_with_next = True
        source = furniture.section.source.in_role("header")
        strips += spaced(showing(source, heading), metrics.between_tasks)
        strips += [piece for strip in of_task for piece in strip.loose]
    if not strips:
        return []
    pages = [page_with(paged, on_page) for on_page in break_pages(strips, room, room)]
    for page in pages:
        page.shapes.append(furniture.footer_text())
    return pages
