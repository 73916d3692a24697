"""Chooses the page breaks that waste least paper and split fewest tasks.

Strips that must stay together form a unit. A page costs 1, and more if it is left partly empty or
starts in a bad place. Going through the units in order, `break_pages` notes for each the cheapest
way to fill pages with all the units before it, and then follows those notes back from the end.
"""

from collections.abc import Sequence
from math import inf

from worksheets.layout.ladder import DoesNotFit
from worksheets.layout.strips.strip import Strip, stack_height

FULL_ENOUGH = 0.7
"""A page that is filled to less than this share is thin. One with a third of that is bare."""
_EMPTY_PAGE_COST, _THIN_PAGE_COST, _BARE_PAGE_COST = 5.0, 3.0, 12.0
_LAST_PAGE_SHARE = 0.3
"""Empty room costs less on the last page, so that this is the one to stay partly empty."""
_LONGEST_PEELED_RUN = 50

_Unit = list[Strip]


def break_pages(strips: Sequence[Strip], first_room: float, room: float) -> list[list[Strip]]:
    """Return the strips of each page, with reminders and with the spares that there is room for."""
    units = _units(strips, first_room, room)
    heights = [sum(strip.gap + strip.height for strip in unit) for unit in units]
    spares = [sum(map(_spare_height, unit)) for unit in units]
    costs = [0.0] + [inf] * len(units)
    starts = [0] * (len(units) + 1)
    for start, (first, *_) in enumerate(units):
        space = room if start else first_room
        height = first.reminder.height if first.reminder else -first.gap
        spare = 0.0
        for end in range(start, len(units)):
            height += heights[end]
            is_parted = end > start and (units[end][0].new_page or units[end - 1][-1].at_foot)
            if is_parted or height > space + 0.01:
                break
            spare += spares[end]
            filled = height + spare if height + spare <= space else height
            waste = _waste(filled / space, is_last=end == len(units) - 1)
            cost = costs[start] + first.break_cost + 1 + waste
            if cost < costs[end + 1]:
                costs[end + 1] = cost
                starts[end + 1] = start
        if costs[start + 1] == inf:
            raise DoesNotFit(units[start][-1].task)
    pages = []
    end = len(units)
    while end:
        page = [strip for unit in units[starts[end] : end] for strip in unit]
        if page[0].reminder:
            page.insert(0, page[0].reminder)
        end = starts[end]
        pages.append(_with_spares(page, room if end else first_room))
    return pages[::-1] or [[]]


def _waste(filled: float, *, is_last: bool) -> float:
    """Return the cost of the empty room on a page that is filled to this share."""
    cost = _EMPTY_PAGE_COST * (1 - filled) ** 2
    if is_last:
        return cost * _LAST_PAGE_SHARE
    if filled < FULL_ENOUGH / 3:
        return cost + (_THIN_PAGE_COST + _BARE_PAGE_COST)
    return cost + _THIN_PAGE_COST if filled < FULL_ENOUGH else cost


def _spare_height(strip: Strip) -> float:
    return strip.spare.gap + strip.spare.height if strip.spare else 0


def _with_spares(page: list[Strip], room: float) -> list[Strip]:
    free = room - stack_height(page)
    strips = []
    for strip in page:
        strips.append(strip)
        if strip.spare and _spare_height(strip) <= free:
            strips.append(strip.spare)
            free -= _spare_height(strip)
    return strips


def _units(strips: Sequence[Strip], first_room: float, room: float) -> list[_Unit]:
    runs: list[list[Strip]] = []
    for strip in strips:
        if runs and runs[-1][-1].keeps_with_next and not strip.new_page:
            runs[-1].append(strip)
        else:
            runs.append([strip])
    units: list[_Unit] = []
    for run in runs:
        units += _split_run(run, room if units else first_room)
    return units


def _split_run(run: list[Strip], room: float) -> list[_Unit]:
    """Split strips that should stay together until a page can hold each unit."""
    reminder = run[0].reminder.height + run[0].gap if run[0].reminder else 0
    if len(run) == 1 or stack_height(run) + reminder <= room + 0.01:
        return [run]
    # What follows the tallest strip goes first, so that a heading stays with its board.
    tallest = max(range(len(run)), key=lambda index: run[index].height)
    cut = tallest + 1 if tallest + 1 < len(run) else 1
    if cut == 1 and len(run) >= _LONGEST_PEELED_RUN:
        # Taking off one strip after the other would recurse too deeply.
        return [[strip] for strip in run]
    return _split_run(run[:cut], room) + _split_run(run[cut:], room)
