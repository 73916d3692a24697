"""Chooses the page breaks that waste least paper and split fewest tasks.

Strips that must stay together form a unit. A page costs 1, and more if it is left partly empty or
starts in a bad place. A task may come in several forms, such as with smaller boards, each at a cost
of its own. Going through the units in order, `cheapest_pages` keeps the cheapest draft for each way
in which the last page may be filled so far. The cheapest of the finished drafts wins.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from worksheets.layout.ladder import DoesNotFit
from worksheets.layout.strips.strip import Strip, stack_height

FULL_ENOUGH = 0.7
"""A page that is filled to less than this share is thin. One with a third of that is bare."""
_NEARLY_EMPTY, _SCRAP = 0.47, 0.35
"""A page is nearly empty below the first share, and a last page below the second."""
_EMPTY_PAGE_COST, _THIN_PAGE_COST, _BARE_PAGE_COST = 5.0, 3.0, 12.0
_LAST_PAGE_SHARE = 0.3
"""Empty room costs less on the last page, so that this is the one to stay partly empty."""
_SPARE_PAGE_COST = 2.5
"""The cost of a page that is only there to fill a booklet's last sheet."""
_PAID_PAGE_SHARE = 0.15
"""Where the paper is used anyway, a page's empty room costs only this share, unless it is most."""
_HALF_FULL = 0.5
_LONGEST_PEELED_RUN = 50

_Unit = list[Strip]


class TaskForm(NamedTuple):
    """One way to set a task."""

    strips: list[Strip]
    cost: float = 0
    """How much worse this is than the task's usual form. One more page costs 1."""


class PageRoom(NamedTuple):
    """What the pages offer."""

    first_room: float
    room: float
    pages_to_a_sheet: int = 1
    pages_before: int = 0
    """The pages that share these sheets and hold no tasks, such as a cover."""
    nearly_empty_cost: float = 0
    """What a thin page costs in addition if it is nearly empty."""
    early_break_cost: float = 0
    """What a thin page costs in addition if it ends within a task, or with a rule."""
    paid_pages: int = 0
    """If this is given, so many pages cost nothing, and there are no more."""
    unspent_page_cost: float = 0.3
    """What one of the `paid_pages` costs if it stays empty."""

    def spare_pages(self, used: int) -> int:
        """Return how many pages of the last sheet are left over."""
        return -(self.pages_before + used) % self.pages_to_a_sheet


class _Draft(NamedTuple):
    """The units so far, on full pages and on one that is still open."""

    cost: float = 0
    """The cost of all but the open page's empty room."""
    full_pages: int = 0
    height: float = 0
    """The height of the units on the open page."""
    spare: float = 0
    """The height of the spares that those units offer."""
    last_unit: _Unit | None = None
    """This is None while the open page is empty."""
    before: "_Draft | None" = None


def break_pages(strips: Sequence[Strip], first_room: float, room: float) -> list[list[Strip]]:
    """Return the strips of each page, with reminders and with the spares that there is room for."""
    return cheapest_pages([[TaskForm(list(strips))]], PageRoom(first_room, room))


def cheapest_pages(tasks: Sequence[Sequence[TaskForm]], paper: PageRoom) -> list[list[Strip]]:
    """Choose one form of each task together with the breaks, and return the strips of each page.

    Pages that would be left over on the last sheet are spent on roomier forms and better breaks.
    """
    pages = _cheapest_within(tasks, paper)
    if spare_pages := paper.spare_pages(len(pages)):
        return _cheapest_within(tasks, paper._replace(paid_pages=len(pages) + spare_pages))
    return pages


def _cheapest_within(tasks: Sequence[Sequence[TaskForm]], paper: PageRoom) -> list[list[Strip]]:
    drafts = [_Draft()]
    for index, forms in enumerate(tasks):
        continued: list[_Draft] = []
        for form in forms:
            first_room = paper.room if index else paper.first_room
            with_form = [draft._replace(cost=draft.cost + form.cost) for draft in drafts]
            for unit in _units(form.strips, first_room, paper.room):
                with_form = _with_unit(with_form, unit, paper)
                if not with_form and not continued and form is forms[-1]:
                    raise DoesNotFit(unit[-1].task)
            continued += with_form
        drafts = _without_needless(continued, paper)
    return _pages_of(min(drafts, key=lambda draft: _final_cost(draft, paper)), paper)


def _with_unit(drafts: Sequence[_Draft], unit: _Unit, paper: PageRoom) -> list[_Draft]:
    """Return the drafts that have room for the unit: on their open page, or on a new one."""
    first = unit[0]
    unit_height = sum(strip.gap + strip.height for strip in unit)
    unit_spare = sum(_spare_height(one) for one in unit if one.spare and not one.spare.is_filler)
    turned = (_on_a_new_page(draft, first, paper) for draft in drafts if draft.last_unit)
    if paper.paid_pages:
        turned = (draft for draft in turned if draft.full_pages < paper.paid_pages)
    longer = []
    for draft in [*drafts, *_without_needless(turned, paper)]:
        cost, height = draft.cost, draft.height + unit_height
        if not draft.last_unit:
            cost += first.break_cost + (0 if paper.paid_pages else 1)
            height += first.reminder.height if first.reminder else -first.gap
        elif first.new_page or draft.last_unit[-1].at_foot:
            continue
        if height <= _room_of(draft, paper) + 0.01:
            spare = draft.spare + unit_spare
            longer.append(_Draft(cost, draft.full_pages, height, spare, unit, draft))
    return longer


def _on_a_new_page(draft: _Draft, next_strip: Strip, paper: PageRoom) -> _Draft:
    filled = _filled_share(draft, paper)
    waste = _waste(filled, is_last=False)
    if filled < _NEARLY_EMPTY:
        waste += paper.nearly_empty_cost
    if paper.paid_pages and filled >= _HALF_FULL:
        waste *= _PAID_PAGE_SHARE
    ends_with_a_rule = bool(draft.last_unit and draft.last_unit[-1].is_rule)
    if filled < FULL_ENOUGH and (ends_with_a_rule or not next_strip.opens_task):
        waste += paper.early_break_cost
    return _Draft(draft.cost + waste, draft.full_pages + 1, before=draft)


def _without_needless(drafts: Iterable[_Draft], paper: PageRoom) -> list[_Draft]:
    """Return the cheapest draft for each way to fill the open page and the open sheet."""
    cheapest: dict[tuple[int, ...], _Draft] = {}
    for draft in drafts:
        place = draft.full_pages % (paper.paid_pages or paper.pages_to_a_sheet)
        is_ended = bool(draft.last_unit and draft.last_unit[-1].at_foot)
        key = (place, not draft.full_pages, round(draft.height), round(draft.spare), is_ended)
        if key not in cheapest or draft.cost < cheapest[key].cost:
            cheapest[key] = draft
    return list(cheapest.values())


def _room_of(draft: _Draft, paper: PageRoom) -> float:
    return paper.room if draft.full_pages else paper.first_room


def _filled_share(draft: _Draft, paper: PageRoom) -> float:
    room = _room_of(draft, paper)
    with_spares = draft.height + draft.spare
    return (with_spares if with_spares <= room else draft.height) / room


def _final_cost(draft: _Draft, paper: PageRoom) -> float:
    spare_pages = paper.spare_pages(draft.full_pages + 1)
    filled = _filled_share(draft, paper)
    waste = _waste(filled, is_last=True)
    if filled < _SCRAP:
        waste += paper.nearly_empty_cost * _LAST_PAGE_SHARE
    if paper.paid_pages:
        if filled >= FULL_ENOUGH / 3:
            waste *= _PAID_PAGE_SHARE
        spare_pages = paper.paid_pages - draft.full_pages - 1
        return draft.cost + waste + spare_pages * paper.unspent_page_cost
    return draft.cost + waste + spare_pages * _SPARE_PAGE_COST


def _pages_of(finished: _Draft, paper: PageRoom) -> list[list[Strip]]:
    """Follow a draft back to its start, and put each of its units on its page."""
    pages: list[list[Strip]] = [[] for _ in range(finished.full_pages + 1)]
    draft: _Draft | None = finished
    while draft:
        pages[draft.full_pages][:0] = draft.last_unit or []
        draft = draft.before
    for page in pages:
        if page and page[0].reminder:
            page.insert(0, page[0].reminder)
    first, *later = pages
    return [_with_spares(first, paper.first_room), *(_with_spares(p, paper.room) for p in later)]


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
        if strip.spare and strip.spare.is_filler and not _ends_a_thin_page(strip, page, room):
            continue
        if strip.spare and _spare_height(strip) <= free:
            strips.append(strip.spare)
            free -= _spare_height(strip)
    return strips


def _ends_a_thin_page(strip: Strip, page: list[Strip], room: float) -> bool:
    """Tell whether the page is less than half full, and at most its foot follows the strip."""
    following = page[page.index(strip) + 1 :]
    return all(one.at_foot for one in following) and stack_height(page) < _HALF_FULL * room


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
    cut = tallest + 1
    if cut == len(run):
        cut = min(range(1, len(run)), key=lambda index: run[index].break_cost)
    if cut == 1 and len(run) >= _LONGEST_PEELED_RUN:
        # Taking off one strip after the other would recurse too deeply.
        return [[strip] for strip in run]
    return _split_run(run[:cut], room) + _split_run(run[cut:], room)
