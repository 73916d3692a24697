"""Puts a booklet's pages in reading order, and fills its last sheet with pages for notes.

A book has its contents behind the cover, and its pages for notes before the answers.
"""

from functools import partial

from worksheets.drawing.page import Page
from worksheets.layout.arrangement import Passage
from worksheets.layout.metrics import Column
from worksheets.layout.pages.contents import ANSWERS, contents_length, contents_pages
from worksheets.layout.pages.cover import cover
from worksheets.layout.pages.paging import page_with, task_page
from worksheets.layout.pages.sections import PAGES_OF_A_FOLDED_SHEET, PagedSection
from worksheets.layout.strips.prose_strips import passage_strips
from worksheets.layout.strips.strip import showing, stack_height
from worksheets.layout.strips.text_strips import text_strips
from worksheets.model.blocks import Lines


def booklet_pages(paged: PagedSection) -> list[Page]:
    furniture = paged.furniture
    pages = [task_page(paged, index) for index in range(len(paged.pages))]
    pages_before = 1 + contents_length(furniture)
    spare_pages = -(pages_before + len(pages)) % PAGES_OF_A_FOLDED_SHEET
    end_of_tasks = _end_of_tasks(paged)
    pages[end_of_tasks:end_of_tasks] = [_notes_page(paged) for _ in range(spare_pages)]

    numbers = _first_pages(paged, first_number=pages_before + 1)
    numbers[ANSWERS] = pages_before + end_of_tasks + spare_pages + 1
    pages[:0] = map(partial(page_with, paged), contents_pages(furniture, numbers.__getitem__))
    # The cover counts as page 1, so that odd pages are on the right.
    for number, page in enumerate(pages, 2):
        page.shapes += furniture.footer(number, len(pages) + 1)
    return [cover(furniture), *pages]


def _end_of_tasks(paged: PagedSection) -> int:
    """Return how many pages hold tasks. Any others hold a book's answers."""
    for index, strips in enumerate(paged.pages):
        if any(strip.opens_answers for strip in strips):
            return index
    return len(paged.pages)


def _first_pages(paged: PagedSection, first_number: int) -> dict[int, int]:
    """Map each task's position to the page that has its heading."""
    numbers: dict[int, int] = {}
    for number, strips in enumerate(paged.pages, first_number):
        for strip in strips:
            if strip.task and not strip.is_rule:
                numbers.setdefault(strip.task.position, number)
    return numbers


def _notes_page(paged: PagedSection) -> Page:
    furniture, metrics = paged.furniture, paged.metrics
    column = Column(metrics, 0, metrics.width, furniture.room(first=False))
    heading = text_strips(furniture.say("notes"), column, metrics.heading, "bold")
    count = int((column.room - stack_height(heading)) / metrics.writing_line)
    lines = passage_strips(Passage([Lines(count)], column))
    return page_with(paged, showing(furniture.section.source.in_role("header"), heading + lines))
