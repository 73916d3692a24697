"""Chooses the page breaks that waste least paper and split fewest tasks."""

from collections.abc import Sequence
from dataclasses import dataclass

from worksheets.pages.grid import Row
from worksheets.pages.strip import DoesNotFit, Fixed, Strip

# Costs, where a page costs 1.
_EMPTY_PAGE = 5.0
_UNEVEN_PAGE = 0.6
_TIGHT_BOARDS = 0.25
_CRAMPED_BOARDS = 4.5
_LAST_PAGE = 0.85
"""If one page must stay part empty, let it be the last."""
_CRAMPED_GROWTH = 0.75
_LONG_TEXT = 0.25
_GROWTHS = (0.0, _CRAMPED_GROWTH, 1.0, None, 100.0)
"""Boards that are just legible, cramped, tight, natural (None) and as large as can be."""


@dataclass
class _Unit:
    """Strips that stay on one page."""

    strips: list[Strip]
    heights: list[float]
    """With the gap above, for each of `_GROWTHS`."""


def break_pages(strips: Sequence[Strip], first_room: float, room: float) -> list[list[Strip]]:
    units = _units(strips, first_room, room)
    costs = [0.0] + [float("inf")] * len(units)
    starts = [0] * (len(units) + 1)
    for start, opener in enumerate(units):
        first = opener.strips[0]
        heights = [first.lead.height if first.lead else -first.gap] * len(_GROWTHS)
        for end in range(start, len(units)):
            if end > start and units[end].strips[0].new_page:
                break
            heights = [sum(pair) for pair in zip(heights, units[end].heights, strict=True)]
            cost = _page_cost(heights, room if start else first_room, alone=end == start)
            if cost is None:
                break
            if end == len(units) - 1:
                cost = 1 + (cost - 1) * _LAST_PAGE
            cost += costs[start] + first.break_cost
            if cost < costs[end + 1]:
                costs[end + 1], starts[end + 1] = cost, start
        if costs[start + 1] == float("inf"):
            raise DoesNotFit(opener.strips[-1].task)
    pages, end = [], len(units)
    while end:
        page = [strip for unit in units[starts[end] : end] for strip in unit.strips]
        pages.append([page[0].lead, *page] if page[0].lead else page)
        end = starts[end]
    return pages[::-1] or [[]]


def _page_cost(heights: Sequence[float], room: float, *, alone: bool) -> float | None:
    legible, cramped, tight, natural, most = (height / room for height in heights)
    if (legible if alone else cramped) > 1:
        return None
    cost = 1 + _EMPTY_PAGE * max(0, 1 - most) ** 2 + _UNEVEN_PAGE * max(0, 1 - natural) ** 2
    if tight > 1:
        return cost + _CRAMPED_BOARDS * tight
    return cost + (_TIGHT_BOARDS if natural > 1 else 0)


def _units(strips: Sequence[Strip], first_room: float, room: float) -> list[_Unit]:
    runs: list[list[Strip]] = []
    for strip in strips:
        if runs and runs[-1][-1].keep and not strip.new_page:
            runs[-1].append(strip)
        else:
            runs.append([strip])
    units: list[_Unit] = []
    for run in runs:
        units += _fitted(run, room if units else first_room)
    return units


def _fitted(run: list[Strip], room: float) -> list[_Unit]:
    """Strips that should stay together, split where a page cannot hold them."""
    unit = _unit(run)
    rows = [index for index, strip in enumerate(run) if isinstance(strip, Row)]
    is_counted = len(rows) > 1 and run[-1].task and run[-1].task.per_page
    # Several rows of boards would rather part than shrink far.
    least = unit.heights[1] if len(rows) > 1 else unit.heights[0]
    if least - run[0].gap <= room or len(run) == 1 or is_counted:
        return [unit]
    if not rows:
        return [_unit([strip]) for strip in run]
    cut = rows[0] + 1
    if cut == len(run):
        # A board leaves its instructions only if they are long, and takes the last lines along.
        cut = rows[0] - 2
        if _unit(run[: max(0, cut)]).heights[0] < _LONG_TEXT * room:
            return [unit]
    return _fitted(run[:cut], room) + _fitted(run[cut:], room)


def _unit(strips: list[Strip]) -> _Unit:
    return _Unit(strips, [sum(s.gap + height(s, growth) for s in strips) for growth in _GROWTHS])


def height(strip: Strip, growth: float | None) -> float:
    if isinstance(strip, Fixed):
        return strip.height
    assert isinstance(strip, Row)
    grid = strip.grid
    growth = grid.scales.natural / grid.scales.tight if growth is None else growth
    return grid.row_height(strip.boards, grid.scale_at(growth))
