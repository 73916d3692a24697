"""A book's table of contents: its chapters, its tasks and its answers, each with its page."""

from collections.abc import Callable, Iterator
from itertools import chain
from typing import NamedTuple

from worksheets.base.papers import MM
from worksheets.drawing.fonts import Weight
from worksheets.drawing.page import PlacedLine, PlacedText
from worksheets.drawing.theme import Style
from worksheets.layout.breaking import break_pages
from worksheets.layout.metrics import Column
from worksheets.layout.pages.furniture import Furniture
from worksheets.layout.strips.heading_strips import heading_strips
from worksheets.layout.strips.strip import Strip, held_together, showing, spaced, stack_height
from worksheets.layout.strips.text_strips import baseline, text_strips
from worksheets.model.document import Task

ANSWERS = 0
"""Stands for the answers where a task's position is expected, since those start at 1."""
# These are multiples of the body size.
_PAGE_NUMBER_WIDTH, _BESIDE_DOTS, _MOST_ADDED_GAP = 2.2, 0.5, 0.9


class _ContentsLine(NamedTuple):
    position: int
    numbers: str
    title: str
    is_chapter: bool


def contents_length(furniture: Furniture) -> int:
    """Return how many pages the contents take, which does not depend on the numbers in them."""
    return len(contents_pages(furniture, lambda position: 0))


def contents_pages(furniture: Furniture, page_of: Callable[[int], int]) -> list[list[Strip]]:
    """Return the strips of each page of the contents. Only a book has any."""
    if not furniture.section.is_book:
        return []
    metrics, section = furniture.metrics, furniture.section
    room = furniture.room(first=False)
    column = Column(metrics, 0, metrics.width, room)
    lines = list(_lines(furniture))
    widest = max((metrics.fonts.width(line.numbers, "bold") for line in lines), default=0)
    titles = column.indented((widest + 1) * metrics.body)

    title = Task(title=furniture.say("book.contents"), is_prose=True, new_page=True)
    strips = heading_strips(title, column)
    listed = []
    for line in lines:
        place = column if line.is_chapter else titles
        listed.append(_line_strips(line, page_of(line.position), place))
    note = spaced(text_strips(section.level_note, column, metrics.small), 5 * MM)
    # The lines move apart as far as one page has room.
    free = room - stack_height([*strips, *chain(*listed), *note])
    added = min(max(0, free / max(1, len(listed))), _MOST_ADDED_GAP * metrics.body)
    for line_strips in listed:
        line_strips[0].gap += added
        strips += line_strips
    strips += note
    return break_pages(showing(section.source.in_role("header"), strips), room, room)


def _lines(furniture: Furniture) -> Iterator[_ContentsLine]:
    section = furniture.section
    for task in (task for chapter in section.chapters for task in chapter.tasks):
        if task.opens_lesson:
            yield _ContentsLine(task.position, "", task.title, is_chapter=True)
        elif task.number:
            numbers = task.printed_number
            untitled = furniture.say("book.puzzles", count=len(task.parts), numbers=numbers)
            yield _ContentsLine(task.position, numbers, task.title or untitled, is_chapter=False)
    if section.answers:
        yield _ContentsLine(ANSWERS, "", section.answers.heading, is_chapter=True)


def _line_strips(line: _ContentsLine, page: int, column: Column) -> list[Strip]:
    """Return the puzzles' numbers, the title, and dots that lead from it to the page's number."""
    metrics = column.metrics
    size = metrics.heading if line.is_chapter else metrics.body
    weight: Weight = "bold" if line.is_chapter else "regular"
    words = column.part(0, column.width - _PAGE_NUMBER_WIDTH * size)
    strips = text_strips(line.title, words, size, weight) or [Strip(size)]
    first, last = strips[0], strips[-1]
    titles = [shape.text for shape in last.shapes if isinstance(shape, PlacedText)]
    start = column.left + (metrics.fonts.width("".join(titles), weight) + _BESIDE_DOTS) * size
    foot = baseline(last.height / 2, size)
    if start < words.right:
        dots = Style(None, metrics.theme.colors["ink"], 0.8, dash=(1, 3))
        last.shapes.append(PlacedLine(start, foot, words.right - start, 0, dots))
    last.shapes.append(PlacedText(column.right, foot, str(page), size, weight, "end"))
    if line.numbers:
        first.shapes.insert(0, PlacedText(0, foot, line.numbers, size, "bold", color="accent"))
    first.gap = metrics.body * (0.6 if line.is_chapter else 0)
    first.break_cost = 0 if line.is_chapter else 1
    return held_together(strips, len(strips))
