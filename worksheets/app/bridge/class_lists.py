"""Reads a class list into the page's table."""

from typing import NotRequired, TypedDict

from worksheets.app.bridge.problem_texts import WordedProblem, worded_problems
from worksheets.app.bridge.request import Reply, Request
from worksheets.base.levels import Level
from worksheets.base.problems import WorksheetError
from worksheets.roster import Pupil, Roster, read_roster


class ClassListArguments(TypedDict):
    className: str | None
    """The class to take, if the file has several."""
    nameColumns: list[str]
    """The letters of the columns that make up the name. With none, the reader finds them."""


class ColumnChoice(TypedDict):
    letter: str
    title: str
    """The column's heading, or else its first cell."""


class PupilRow(TypedDict):
    name: str
    level: Level | None
    group: str
    keptTag: NotRequired[str]
    """The tag of the real name, where `name` only stands in for it."""


class LeftOutRow(TypedDict):
    """A row of the file that was not taken for a pupil."""

    row: int
    text: str
    reason: str


class ClassListReply(TypedDict):
    pupils: list[PupilRow]
    """Empty if the teacher must first choose the columns of the name."""
    skipped: list[LeftOutRow]
    remarks: list[WordedProblem]
    classes: list[str]
    """The classes that can be chosen, if the file has several."""
    columns: list[ColumnChoice]
    nameColumns: list[str]
    """The letters of the columns that the names were made from."""


def read_class_list(request: Request[ClassListArguments]) -> Reply[ClassListReply]:
    name_columns = tuple(request.values["nameColumns"])
    try:
        roster = read_roster(request.only_file, request.values["className"], name_columns)
    except WorksheetError as error:
        columns = error.problems[0].parameters.get("columns")
        if not isinstance(columns, tuple):
            raise
        roster = Roster((), has_levels=False, remarks=tuple(error.problems), columns=columns)
    # The preview points out namesakes, and stops once they are put right.
    remarks = [remark for remark in roster.remarks if remark.code != "pupil-twice"]
    return Reply(
        ClassListReply(
            pupils=pupil_rows(roster),
            skipped=left_out_rows(roster, request.lang),
            remarks=worded_problems(remarks, request),
            classes=list(roster.classes),
            columns=[
                ColumnChoice(letter=column.letter, title=column.heading or column.example)
                for column in roster.columns
            ],
            nameColumns=list(roster.name_columns),
        )
    )


def pupil_rows(roster: Roster) -> list[PupilRow]:
    return [_pupil_row(pupil) for pupil in roster.pupils]


def _pupil_row(pupil: Pupil) -> PupilRow:
    row = PupilRow(name=pupil.name, level=pupil.level, group=pupil.group)
    if pupil.kept_tag:
        row["keptTag"] = pupil.kept_tag
    return row


def left_out_rows(roster: Roster, lang: str) -> list[LeftOutRow]:
    return [
        LeftOutRow(row=row.row, text=row.text, reason=row.reason.text(lang))
        for row in roster.skipped
    ]
