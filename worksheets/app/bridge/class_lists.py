"""Reads a class list into the page's table."""

from worksheets.app.bridge.request import Reply, Request
from worksheets.app.bridge.wording import worded_problems
from worksheets.roster import Pupil, Roster, read_roster


def class_list(request: Request) -> Reply:
    return Reply(rows_of(read_roster(request.file, request.values.get("class")), request))


def rows_of(roster: Roster, request: Request) -> dict[str, object]:
    # The preview points out namesakes, and stops once they are put right.
    remarks = [one for one in roster.remarks if one.code != "pupil-twice"]
    return {
        "pupils": [_row(pupil) for pupil in roster.pupils],
        "skipped": [
            {"row": row.row, "text": row.text, "reason": row.reason.text(request.lang)}
            for row in roster.skipped
        ],
        "remarks": worded_problems(remarks, request),
        "classes": roster.classes,
    }


def _row(pupil: Pupil) -> dict[str, object]:
    row: dict[str, object] = {"name": pupil.name, "level": pupil.level, "group": pupil.group}
    if pupil.kept_tag:
        row["keptTag"] = pupil.kept_tag
    return row
