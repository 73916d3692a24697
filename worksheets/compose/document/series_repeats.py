"""Tells the teacher which tasks have too few different puzzles for a whole series."""

from collections.abc import Hashable, Iterator, Mapping, Sequence

from worksheets.base.problems import Problem
from worksheets.compose.presenting import Entry
from worksheets.compose.stored.records import Records

_Weeks = Mapping[int, set[Hashable]]
"""The puzzles that one pupil has in one task, by the number of each sheet that has it."""


def series_notices(entries: Sequence[Entry], printed: Sequence[Records]) -> Iterator[Problem]:
    """Name each task in which a pupil gets a puzzle again. There is an entry for each task."""
    for entry in entries:
        if not entry.puzzle or not entry.has_answer:
            continue
        pupils = _weeks_of_pupils(entry.position - 1, printed)
        first_repeats = [number for weeks in pupils if (number := _first_repeat(weeks))]
        if not first_repeats:
            continue
        if all(week == weeks[min(weeks)] for weeks in pupils for week in weeks.values()):
            yield Problem("same-throughout-series", {"task": entry.name}, task=entry.position)
        else:
            values = {"task": entry.name, "number": min(first_repeats)}
            yield Problem("repeats-in-series", values, task=entry.position)


def _weeks_of_pupils(index: int, printed: Sequence[Records]) -> list[_Weeks]:
    """Return the weeks of each pupil who has the task of this index at all."""
    pupils: dict[int, dict[int, set[Hashable]]] = {}
    for records in printed:
        for seat, sheet in enumerate(records.sheets):
            if sheet.has(records.tasks[index]):
                puzzles = {record.identity() for record in sheet.tasks[index]}
                pupils.setdefault(seat, {})[records.number] = puzzles
    return list(pupils.values())


def _first_repeat(weeks: _Weeks) -> int | None:
    """Return the number of the first sheet that has a puzzle of an earlier one, if any has."""
    seen: set[Hashable] = set()
    for number, week in weeks.items():
        if week & seen:
            return number
        seen |= week
    return None
