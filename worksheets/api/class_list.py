"""Shows a class list as it is read."""

from collections.abc import Sequence
from dataclasses import dataclass

from worksheets import roster
from worksheets.base.problems import Findings, Notice, about
from worksheets.compose.recipe.settings import Settings
from worksheets.files.reading import read_file
from worksheets.files.source import PathLike
from worksheets.model.shared_options import LANG


@dataclass(frozen=True)
class PupilInfo:
    name: str
    level: str | None
    group: str | None


@dataclass(frozen=True)
class SkippedRow:
    row: int
    text: str
    reason: str


@dataclass(frozen=True)
class ClassList:
    pupils: list[PupilInfo]
    skipped: list[SkippedRow]
    notices: list[str]
    """What the teacher should look at, such as a row that may be no pupil."""


def read_roster(
    file: PathLike,
    *,
    class_: str | None = None,
    name_columns: str | Sequence[str] | None = None,
    lang: str = "en",
) -> ClassList:
    """Return the pupils of a class list, and the rows that were left out, with reasons in `lang`.

    `class_` picks a workbook's sheet, or the rows of one class. `name_columns` are the letters or
    headings of the columns that make up the name.
    """
    findings = Findings()
    with findings.noted(about("lang")):
        lang = LANG.parse(lang)
    with findings.noted(about("class")):
        class_ = None if class_ is None else Settings.class_.parse(class_)
    with findings.noted(about("name_columns")):
        columns = None if name_columns is None else Settings.name_columns.parse(name_columns)
    findings.report()
    result = roster.read_roster(read_file(Settings.roster.name(file)), class_, columns)
    return ClassList(
        [PupilInfo(pupil.name, pupil.level, pupil.group or None) for pupil in result.pupils],
        [SkippedRow(row.row, row.text, row.reason.text(lang)) for row in result.skipped],
        [Notice(remark, lang) for remark in result.remarks],
    )
