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
_CRAMPED_GROWTH = 0.75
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
        heights = [(first.lead.height if first.lead else 0) - first.gap] * len(_GROWTHS)
        for end in range(start, len(units)):
            if end > start and units[end].strips[0].new_page:
                break
            heights = [sum(pair) for pair in zip(heights, units[end].heights, strict=True)]
            cost = _page_cost(heights, room if start else first_room, alone=end == start)
            if cost is None:
                break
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
        unit = _unit(run)
        too_tall = unit.heights[0] - run[0].gap > (room if units else first_room)
        # Text that is too long for a page must break somewhere; boards must not.
        if too_tall and all(isinstance(strip, Fixed) for strip in run):
            units += [_unit([strip]) for strip in run]
        else:
            units.append(unit)
    return units


def _unit(strips: list[Strip]) -> _Unit:
    return _Unit(strips, [sum(s.gap + height(s, growth) for s in strips) for growth in _GROWTHS])


def height(strip: Strip, growth: float | None) -> float:
    if isinstance(strip, Fixed):
        return strip.height
    assert isinstance(strip, Row)
    grid = strip.grid
    growth = grid.scales.natural / grid.scales.tight if growth is None else growth
    return grid.row_height(strip.boards, grid.scale_at(growth))
