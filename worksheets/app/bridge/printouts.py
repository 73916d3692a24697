"""The printouts that the page keeps: what it notes of a download, and the files made from that."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, NotRequired, TypedDict

from worksheets.api.lost_key import key_of, presented_again
from worksheets.api.record_lookup import FoundRecords, records_of_file
from worksheets.api.rendering import sheet_file
from worksheets.app.bridge.edited_sheet import SheetArguments, file_stem, plan_of_sheet
from worksheets.app.bridge.problem_texts import WordedProblem, worded_problems
from worksheets.app.bridge.request import Reply, Request
from worksheets.base.messages import messages
from worksheets.base.problems import Problem, problem, refusal
from worksheets.compose.deal.composing import compose
from worksheets.compose.recipe.takers import labels_of
from worksheets.compose.stored.printouts import Printout, printout_of
from worksheets.compose.stored.records import Records, read_records
from worksheets.drawing.fonts import Fonts, load_fonts
from worksheets.files.source import InputFile
from worksheets.roster.pupils import name_tag

# The page sends a printout's files under these names, which no file of a teacher's can have.
_RECORDS = "printout/records"
_FONT = "printout/font"


class ListedPrintout(TypedDict):
    id: str
    """A checksum of its records."""
    title: str
    codes: list[str]
    """One for each sheet."""


class PrintoutSummary(ListedPrintout):
    """What the page notes of the sheets of a whole class."""

    number: int
    """The place in a series, from 1, and otherwise 0."""
    labels: list[str]
    """For each sheet, whose it is. A pupil's label starts with the tag of their name."""


class ChosenPrintout(TypedDict):
    """A printout that the teacher chose from the list. Its files come with the request."""

    title: str
    labels: list[str]
    names: list[str]
    """For each sheet, the pupil's name, or an empty text if that was not kept."""


class PrintoutArguments(TypedDict):
    """Names a printout: the teacher either chose it from the list, or sent one of its files."""

    chosen: NotRequired[ChosenPrintout]
    printouts: NotRequired[list[ListedPrintout]]
    """The printouts that the teacher's file may be from."""


class PrintAgainArguments(PrintoutArguments):
    content: Literal["sheet", "key", "hints"]


class PrintAgainReply(TypedDict):
    notices: list[WordedProblem]


class SummariseReply(TypedDict):
    weeks: list[PrintoutSummary]
    """One for the sheet, or for each sheet of a series."""


class TagArguments(TypedDict):
    names: list[str]


class TagReply(TypedDict):
    tags: list[str]


class RecordsNeeded(Exception):
    """The page must fetch this printout from its storage, and then ask again."""

    def __init__(self, printout_id: str) -> None:
        self.printout_id = printout_id


class _PrintoutsOfPage:
    """Stands in for the store of printouts that the command line has on the disk."""

    def __init__(self, request: Request[PrintoutArguments]) -> None:
        self._request = request

    def listed(self) -> Sequence[Printout]:
        return [
            Printout(id=listed["id"], title=listed["title"], codes=tuple(listed["codes"]))
            for listed in self._request.values.get("printouts", [])
        ]

    def records_of(self, printout: Printout) -> bytes | None:
        if _RECORDS not in self._request.files:
            raise RecordsNeeded(printout.id)
        return self._request.files[_RECORDS]


def print_again(request: Request[PrintAgainArguments]) -> Reply[PrintAgainReply]:
    """Make a printout's sheet, key or hints from its records."""
    records, notices = find_records(request)
    content = request.values["content"]
    stem = file_stem(records.title)
    if records.number and str(records.number) not in stem.split("-"):
        stem += f"-{records.number:02}"
    if file := teachers_file(request):
        stem = str(file.name).rpartition(".")[0].removesuffix("-key") or stem
    name = f"{stem}.pdf" if content == "sheet" else f"{stem}-{content}.pdf"
    pdf = _pdf_of(records, content, load_fonts(font_of(request, records)))
    worded = worded_problems([*notices, *font_notices(request, records)], request)
    return Reply(PrintAgainReply(notices=worded), {name: pdf})


def _pdf_of(records: Records, content: Literal["sheet", "key", "hints"], fonts: Fonts) -> bytes:
    if content == "key":
        return key_of(records, records.title, fonts)
    worksheet, metrics = presented_again(records, records.title, fonts)
    pdf = sheet_file(worksheet, content, metrics, ".pdf")
    if not pdf:
        raise refusal("no-hints")
    return pdf


def summarise_sheets(request: Request[SheetArguments]) -> Reply[SummariseReply]:
    """Deal the whole class's sheets, so that the page can compare them with its printouts."""
    plan = plan_of_sheet(request)
    weeks = [summary_of(records) for records in compose(plan)]
    return Reply(SummariseReply(weeks=weeks))


def summary_of(records: Records) -> PrintoutSummary:
    printout = printout_of(records)
    return PrintoutSummary(
        id=printout.id,
        title=printout.title,
        codes=list(printout.codes),
        number=records.number,
        labels=labels_of([sheet.pupil for sheet in records.sheets]),
    )


def tag_names(request: Request[TagArguments]) -> Reply[TagReply]:
    """Return each name's tag: the checksum that a pupil's puzzles follow."""
    return Reply(TagReply(tags=[name_tag(name) for name in request.values["names"]]))


def teachers_files(request: Request[object]) -> dict[str, bytes]:
    """Return the files that the teacher chose, without those of a printout."""
    return {name: data for name, data in request.files.items() if name not in (_RECORDS, _FONT)}


def teachers_file(request: Request[object]) -> InputFile | None:
    """Return the first file that the teacher chose, or None if there is none."""
    names = list(teachers_files(request))
    return request.read(names[0]) if names else None


def find_records(request: Request[PrintoutArguments]) -> FoundRecords:
    """Return the records of the teacher's file, or else those of the chosen printout."""
    if file := teachers_file(request):
        return records_of_file(file, _PrintoutsOfPage(request))
    chosen = request.values["chosen"]
    records = read_records(request.files[_RECORDS], chosen["title"])
    return FoundRecords(records.with_names(dict(enumerate(chosen["names"], 1))))


def font_of(request: Request[object], records: Records) -> InputFile | None:
    """Return the teacher's own font that the records name, if the page has kept it."""
    if records.font and _FONT in request.files:
        return InputFile(records.font, request.files[_FONT])
    return None


def font_notices(request: Request[object], records: Records) -> list[Problem]:
    """Return a notice if the records name a font that the page has not kept."""
    if records.font and not font_of(request, records):
        return [problem("other-font", font=records.font)]
    return []


def with_numbered_pupils(records: Records, labels: Sequence[str], lang: str) -> Records:
    """Give each pupil whose name was not kept a number, and the tag from their label."""
    say = messages("", lang, "app")
    sheets = list(records.sheets)
    for index, label in enumerate(labels[: len(sheets)]):
        is_a_pupil = "/" in label
        if is_a_pupil and not sheets[index].name:
            name = say("page.class.nameless", number=index + 1)
            sheets[index] = replace(sheets[index], name=name, kept_tag=label.partition("/")[0])
    return replace(records, sheets=sheets)
