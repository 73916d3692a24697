"""Tells a pupil who is listed again from another pupil of the same name."""

import re
from collections import defaultdict
from itertools import pairwise

from worksheets.roster.cells import DATE, has_two_words, is_address, is_day, is_id, mostly, value
from worksheets.roster.entries import Entry

_MOST_COLUMNS = 40
_TIME = re.compile(r"\d,? (?!00:00:00)\d\d?:\d\d")


def mark_repeats(entries: list[Entry]) -> None:
    for mark in (_mark_merged, _mark_in_log, _mark_in_long_table):
        mark([entry for entry in entries if entry.name and not entry.reason])


def _mark_merged(pupils: list[Entry]) -> None:
    """A name that is merged down over several rows. Twins may share just the surname's cell."""
    for above, entry in pairwise(pupils):
        row, names = entry.row, (column for part in entry.columns.names for column in part)
        if entry.name == above.name and all(c in row.continued for c in names if value(row, c)):
            entry.reason = "repeated"


def _mark_in_log(pupils: list[Entry]) -> None:
    """A row for each visit or attempt. Namesakes differ in their address, number or birthday."""
    cells_of = [entry.row.cells[:_MOST_COLUMNS] for entry in pupils]
    owners = defaultdict(set)
    for entry, cells in zip(pupils, cells_of, strict=True):
        for address in filter(is_address, cells):
            owners[address].add(entry.name)
    first_times: dict[tuple[str, ...], list[str]] = {}
    for entry, cells in zip(pupils, cells_of, strict=True):
        addresses = [cell for cell in cells if len(owners.get(cell, ())) == 1]
        own = addresses or [*filter(_is_personal, cells)]
        person, times = (entry.name, entry.class_name, *own), [*filter(_TIME.search, cells)]
        # Many a class has two pupils with one given name.
        is_known = bool(own) or has_two_words(entry.name)
        if person in first_times and (addresses or (is_known and times != first_times[person])):
            entry.reason = "repeated"
        first_times.setdefault(person, times)


def _is_personal(cell: str) -> bool:
    return is_day(cell) and not _TIME.search(cell) if DATE.match(cell) else bool(is_id(cell))


def _mark_in_long_table(pupils: list[Entry]) -> None:
    """A row for each mark or subject: most names come again, with something else beside them."""
    by_name = defaultdict(list)
    for entry in pupils:
        chosen = (value(entry.row, column) for column in (entry.columns.level, entry.columns.group))
        by_name[entry.name, entry.class_name, *chosen].append(entry)
    groups = list(by_name.values())
    if len(groups) < 3 or not mostly(lambda own: own[0].row.cells != own[-1].row.cells, groups):
        return
    personal = [column for column in range(_MOST_COLUMNS) if _tells_apart(groups, column)]
    for group in groups:
        seen = set()
        for entry in group:
            if (person := tuple(value(entry.row, column) for column in personal)) in seen:
                entry.reason = "repeated"
            seen.add(person)


def _tells_apart(groups: list[list[Entry]], column: int) -> bool:
    def is_steady(group: list[Entry]) -> bool:
        cell, *others = {value(entry.row, column) for entry in group}
        return not others and bool(is_address(cell) or _is_personal(cell))

    return mostly(is_steady, groups)
