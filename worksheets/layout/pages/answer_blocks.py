"""Makes the answers of a book, and each pupil's block in a class key, from rows of tiles."""

from collections.abc import Sequence
from dataclasses import replace

from worksheets.base.papers import MM
from worksheets.layout.arrange.answer_tiles import arrange_tile_grid, arrange_tiles
from worksheets.layout.metrics import Column, Metrics
from worksheets.layout.strips.strip import Strip, spaced, stack_height
from worksheets.layout.strips.tile_strips import tile_row_strips
from worksheets.model.document import Chapter

BANNER_HEIGHT = 4
"""The room that a chapter's heading takes with its gaps, as a multiple of the body size."""

_BANNER_GAP = 1.6
"""So much of that is the gap above the heading, which it does not need at the top of a page."""

_CELLS = (5.6, 5, 4.5, 3.93)
"""The sizes of a cell to choose from, in millimetres. The last still has digits of 6 pt."""
_ENOUGH_ON_A_PAGE = 3
"""Boards do not shrink to get more blocks than this on a page."""
_BETWEEN_BOOK_ROWS = 3 * MM
_SAMPLES = 3
_A_LITTLE_TOO_TALL = 1.2
_MOST_FILLED = 0.95
"""Other blocks may be a little taller than the samples."""


def for_back_of_book(metrics: Metrics) -> Metrics:
    """Return the measures of a book's answers, which are as small as those of a class key."""
    return replace(metrics, for_teacher=True, compact=True, tile_cell=_cell_sizes(metrics)[-1])


def book_answer_strips(answers: Chapter, whole: Column) -> list[Strip]:
    rows = arrange_tile_grid(answers.tasks, whole)
    return [strip for row in rows for strip in spaced(tile_row_strips(row), _BETWEEN_BOOK_ROWS)]


def block_strips(chapter: Chapter, whole: Column) -> list[Strip]:
    """Return the rows of a block, with the smallest cells if that keeps them on one page."""
    metrics = whole.metrics
    for cell in (metrics.tile_cell, _cell_sizes(metrics)[-1]):
        strips = _rows(chapter, whole, cell)
        if stack_height(strips) <= whole.room + _BANNER_GAP * metrics.body:
            for strip in strips[:-1]:
                strip.keeps_with_next = True
            break
    return strips


def _rows(chapter: Chapter, whole: Column, cell: float) -> list[Strip]:
    column = whole._replace(metrics=replace(whole.metrics, tile_cell=cell))
    return [strip for row in arrange_tiles(chapter.tasks, column) for strip in tile_row_strips(row)]


def _cell_sizes(metrics: Metrics) -> list[float]:
    return [size * MM * metrics.theme.size["cells"] for size in _CELLS]


def tile_cell_for(blocks: Sequence[Chapter], whole: Column) -> float:
    """Return the largest size of a cell at which a page holds as many blocks as at the smallest."""
    metrics = whole.metrics
    cells = _cell_sizes(metrics)
    banner = BANNER_HEIGHT * metrics.body

    def heights(cell: float) -> list[float]:
        return [stack_height(_rows(block, whole, cell)) + banner for block in blocks[:_SAMPLES]]

    # At the smallest size, a block that is a little too tall may share a page with a shorter one.
    room = whole.room + banner
    on_a_page = min(int(room * _A_LITTLE_TOO_TALL / min(heights(cells[-1]))), _ENOUGH_ON_A_PAGE)
    for cell in cells[:-1]:
        if on_a_page and max(heights(cell)) * on_a_page <= room * _MOST_FILLED:
            return cell
    return cells[-1]
