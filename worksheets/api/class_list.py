"""Shows a class list as it is read."""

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
    """What had to be guessed, or deserves a look."""


def read_roster(file: PathLike, *, class_: str | None = None, lang: str = "en") -> ClassList:
    """The pupils of a class list, and the rows that were left out, with reasons in `lang`.

    `class_` picks a workbook's sheet, or the rows of one class.
    """
    findings = Findings()
    with findings.noted(about("lang")):
        lang = LANG.parse(lang)
    with findings.noted(about("class")):
        class_ = None if class_ is None else Settings.class_.parse(class_)
    findings.report()
    found = roster.read_roster(read_file(Settings.roster.name(file)), class_)
    return ClassList(
        [PupilInfo(pupil.name, pupil.level, pupil.group or None) for pupil in found.pupils],
        [SkippedRow(row.row, row.text, row.reason.text(lang)) for row in found.skipped],
        [Notice(remark, lang) for remark in found.remarks],
    )
