"""Grows the boards until they fill their pages."""

from collections import Counter
from collections.abc import Sequence

from worksheets.pages.breaking import height
from worksheets.pages.grid import Grid, Row
from worksheets.pages.strip import Fixed, Strip

_MOST_GROWTH = 4.0
_FULL_ENOUGH = 0.68
_WORTH_REARRANGING = 1.12


def fill_pages(pages: list[list[Strip]], first_room: float, room: float) -> None:
    """Set each grid's scale. A grid that spans pages has the same scale on all of them."""
    spans = Counter(grid for page in pages for grid in _grids(page))
    for index, page in enumerate(pages):
        space = room if index else first_room
        for grid in _grids(page):
            if spans[grid] == 1:
                page[:] = _rearranged(page, grid, space)
        growth = _growth(page, space)
        for grid in _grids(page):
            grid.scale = min(grid.scale or grid.widest(), grid.scale_at(growth))


def drawn_height(strip: Strip) -> float:
    if isinstance(strip, Row):
        return strip.grid.row_height(strip.boards, strip.grid.scale)
    assert isinstance(strip, Fixed)
    return strip.height


def _grids(page: Sequence[Strip]) -> list[Grid]:
    return list(dict.fromkeys(strip.grid for strip in page if isinstance(strip, Row)))


def _height(page: Sequence[Strip], growth: float) -> float:
    return sum(strip.gap + height(strip, growth) for strip in page) - (page[0].gap if page else 0)


def _growth(page: Sequence[Strip], room: float) -> float:
    if _height(page, _MOST_GROWTH) <= room:
        return _MOST_GROWTH
    fits, overflows = (1.0, _MOST_GROWTH) if _height(page, 1) <= room else (0.0, 1.0)
    for _ in range(10):
        middle = (fits + overflows) / 2
        fits, overflows = (middle, overflows) if _height(page, middle) <= room else (fits, middle)
    return fits


def _rearranged(page: list[Strip], grid: Grid, room: float) -> list[Strip]:
    """A sparse page with this grid's boards set so that they are clearly larger, if that works."""
    if grid.metrics.compact or (grid.boards[0].use == "glance" and len(_grids(page)) > 1):
        return page
    while _height(page, _MOST_GROWTH) < _FULL_ENOUGH * room and (grid.columns > 1 or grid.stacked):
        columns, growth = grid.columns, _growth(page, room)
        before = [other.scale_at(growth) for other in _grids(page)]
        own = _grids(page).index(grid)
        if grid.stacked:
            trial = _replaced(page, grid, grid.stacked())
        else:
            grid.columns = max(n for n in range(1, columns) if len(grid.boards) % n == 0)
            trial = _replaced(page, grid, grid.rows())
        growth = _growth(trial, room)
        gains = [g.scale_at(growth) / old for g, old in zip(_grids(trial), before, strict=True)]
        if gains[own] < _WORTH_REARRANGING or min(gains) < 0.9 or growth < 1:
            grid.columns = columns
            break
        page, grid = trial, _grids(trial)[own]
    return page


def _replaced(page: list[Strip], grid: Grid, strips: Sequence[Strip]) -> list[Strip]:
    rows = [at for at, strip in enumerate(page) if isinstance(strip, Row) and strip.grid is grid]
    old, new = page[rows[0]], strips[0]
    new.gap, new.opens_task, new.bookmark = old.gap, old.opens_task, old.bookmark
    for strip in strips:
        strip.task = old.task
    return [*page[: rows[0]], *strips, *page[rows[-1] + 1 :]]
