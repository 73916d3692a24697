"""Says how many pupils a class list has, and what was left out."""

from collections import defaultdict

from worksheets.base.phrases import AllOf, Phrase, phrase
from worksheets.base.problems import Problem, problem, quoted
from worksheets.roster.pupils import Roster, Skipped

_MOST_NAMED = 3


def roster_notices(roster: Roster) -> list[Problem]:
    names = [quoted(pupil.name) for pupil in roster.pupils if pupil.name]
    count = len(names)
    # What slips in unnoticed is nearly always a heading or a footer.
    ends = phrase("first-and-last", first=names[0], last=names[-1]) if count > 2 else ""
    if not roster.skipped:
        return [*roster.remarks, problem("pupils-found", count=count, ends=ends)]
    by_reason = defaultdict(list)
    for row in roster.skipped:
        by_reason[row.reason.code].append(row)
    rows = AllOf(one for alike in by_reason.values() for one in _named(alike))
    return [*roster.remarks, problem("pupils-found-and-skipped", count=count, ends=ends, rows=rows)]


def _named(rows: list[Skipped]) -> list[Phrase]:
    if len(rows) > _MOST_NAMED:
        return [phrase("some-rows", count=len(rows), reason=rows[0].reason)]
    return [phrase("one-row", text=quoted(row.text), reason=row.reason) for row in rows]
