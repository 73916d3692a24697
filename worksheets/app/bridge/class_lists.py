"""Reads a class list into the page's table."""

from collections import defaultdict
from collections.abc import Sequence

from worksheets.app.bridge.request import Reply, Request
from worksheets.app.bridge.wording import worded_problems
from worksheets.roster import Pupil, Roster, read_roster


def class_list(request: Request) -> Reply:
    return Reply(rows_of(read_roster(request.file, request.values.get("class")), request))


def namesakes(pupils: Sequence[Pupil]) -> list[list[int]]:
    """The places in the list, for each name that several have."""
    seats = defaultdict(list)
    for seat, pupil in enumerate(pupils):
        seats[pupil.name.casefold()].append(seat)
    return [own for name, own in seats.items() if name and len(own) > 1]


def rows_of(roster: Roster, request: Request) -> dict[str, object]:
    # The preview points out namesakes, and stops once they are put right.
    remarks = [one for one in roster.remarks if one.code != "pupil-twice"]
    return {
        "pupils": [{"name": p.name, "level": p.level, "group": p.group} for p in roster.pupils],
        "skipped": [
            {"row": row.row, "text": row.text, "reason": row.reason.text(request.lang)}
            for row in roster.skipped
        ],
        "remarks": worded_problems(remarks, request),
        "classes": roster.classes,
    }
