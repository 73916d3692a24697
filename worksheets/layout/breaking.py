"""Chooses the page breaks that waste least paper and split fewest tasks."""

from collections.abc import Sequence

from worksheets.layout.strip import DoesNotFit, Strip, stack_height

# Costs, where a page costs 1.
_EMPTY_PAGE = 5.0
_THIN_PAGE = 3.0
_BARE_PAGE = 12.0
FULL_ENOUGH = 0.7
_LAST_PAGE = 0.3
"""If one page must stay part empty, let it be the last."""

_Unit = list[Strip]
"""Strips that stay on one page."""


def break_pages(strips: Sequence[Strip], first_room: float, room: float) -> list[list[Strip]]:
    units = _units(strips, first_room, room)
    heights = [sum(strip.gap + strip.height for strip in unit) for unit in units]
    costs = [0.0] + [float("inf")] * len(units)
    starts = [0] * (len(units) + 1)
    for start, (first, *_) in enumerate(units):
        space, spare = room if start else first_room, 0.0
        height = first.lead.height if first.lead else -first.gap
        for end in range(start, len(units)):
            height += heights[end]
            is_parted = end > start and (units[end][0].new_page or units[end - 1][-1].at_foot)
            if is_parted or height > space + 0.01:
                break
            spare += sum(s.spare.gap + s.spare.height for s in units[end] if s.spare)
            filled = (height + spare if height + spare <= space else height) / space
            waste = _EMPTY_PAGE * (1 - filled) ** 2
            is_last = end == len(units) - 1
            thin = _THIN_PAGE * (filled < FULL_ENOUGH) + _BARE_PAGE * (filled < FULL_ENOUGH / 3)
            waste = waste * _LAST_PAGE if is_last else waste + thin
            if (cost := costs[start] + first.break_cost + 1 + waste) < costs[end + 1]:
                costs[end + 1], starts[end + 1] = cost, start
        if costs[start + 1] == float("inf"):
            raise DoesNotFit(units[start][-1].task)
    pages, end = [], len(units)
    while end:
        page = [strip for unit in units[starts[end] : end] for strip in unit]
        page = [page[0].lead, *page] if page[0].lead else page
        pages.append(_with_spares(page, room if starts[end] else first_room))
        end = starts[end]
    return pages[::-1] or [[]]


def _with_spares(page: list[Strip], room: float) -> list[Strip]:
    free, filled = room - stack_height(page), []
    for strip in page:
        filled.append(strip)
        if strip.spare and (needed := strip.spare.gap + strip.spare.height) <= free:
            filled.append(strip.spare)
            free -= needed
    return filled


def _units(strips: Sequence[Strip], first_room: float, room: float) -> list[_Unit]:
    runs: list[_Unit] = []
    for strip in strips:
        if runs and runs[-1][-1].keep and not strip.new_page:
            runs[-1].append(strip)
        else:
            runs.append([strip])
    units: list[_Unit] = []
    for run in runs:
        units += _fitted(run, room if units else first_room)
    return units


def _fitted(run: _Unit, room: float) -> list[_Unit]:
    """Strips that should stay together, split where a page cannot hold them."""
    lead = run[0].lead.height + run[0].gap if run[0].lead else 0
    if len(run) == 1 or stack_height(run) + lead <= room + 0.01:
        return [run]
    # What follows the tallest strip goes first, so that a heading stays with its board.
    tallest = max(range(len(run)), key=lambda index: run[index].height)
    cut = tallest + 1 if tallest + 1 < len(run) else 1
    return (
        _fitted(run[:cut], room) + _fitted(run[cut:], room)
        if cut > 1 or len(run) < 50
        else [[s] for s in run]
    )
