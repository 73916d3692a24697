"""Says how many pupils a class list has, and what was left out."""

from collections import defaultdict

from worksheets.base.phrases import AllOf, phrase
from worksheets.base.problems import Problem, problem, quoted
from worksheets.roster.pupils import Roster

_MOST_ROWS_NAMED = 3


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
    left_out = []
    for rows in by_reason.values():
        if len(rows) > _MOST_ROWS_NAMED:
            left_out.append(phrase("some-rows", count=len(rows), reason=rows[0].reason))
        else:
            left_out += [phrase("one-row", text=quoted(r.text), reason=r.reason) for r in rows]
    summary = problem("pupils-found-and-skipped", count=count, ends=ends, rows=AllOf(left_out))
    return [*roster.remarks, summary]
