"""The printouts that the page keeps: what it notes of a download, and the files made from that."""

from collections.abc import Sequence
from dataclasses import replace

from worksheets.api.lost_key import key_of, presented_again
from worksheets.api.record_lookup import FoundRecords, records_of_file
from worksheets.api.rendering import sheet_file
from worksheets.app.bridge.request import Reply, Request
from worksheets.app.bridge.sheet import file_stem, planned
from worksheets.app.bridge.wording import worded_problems
from worksheets.base.messages import messages
from worksheets.base.problems import Problem, problem, refusal
from worksheets.compose.deal.composing import compose
from worksheets.compose.recipe.takers import labels_of
from worksheets.compose.stored.printouts import Printout, printout_of
from worksheets.compose.stored.records import Records, read_records
from worksheets.drawing.fonts import Fonts, load_fonts
from worksheets.files.source import InputFile
from worksheets.model.records import as_table
from worksheets.roster.pupils import name_tag

_RECORDS, _FONT = "printout/records", "printout/font"
"""The page sends a printout's files under these names, which no file of a teacher's can have."""


class RecordsNeeded(Exception):
    """The page must fetch the printout with this id from its storage, and then ask again."""


class _PrintoutsOfPage:
    def __init__(self, request: Request) -> None:
        self._request = request

    def listed(self) -> Sequence[Printout]:
        return [
            Printout(id=one["id"], title=one["title"], codes=tuple(one["codes"]))
            for one in self._request.values.get("printouts", ())
        ]

    def records_of(self, printout: Printout) -> bytes | None:
        if _RECORDS not in self._request.files:
            raise RecordsNeeded(printout.id)
        return self._request.files[_RECORDS]


def own_files(request: Request) -> dict[str, bytes]:
    """Return the files that the teacher chose."""
    return {name: data for name, data in request.files.items() if name not in (_RECORDS, _FONT)}


def own_file(request: Request) -> InputFile | None:
    """Return the first file that the teacher chose, or None if there is none."""
    files = own_files(request)
    if not files:
        return None
    name = next(iter(files))
    return InputFile(name, files[name])


def font_of(request: Request, records: Records) -> InputFile | None:
    if records.font and _FONT in request.files:
        return InputFile(records.font, request.files[_FONT])
    return None


def wanted_records(request: Request) -> FoundRecords:
    """Return the records of the teacher's file, or else those of a printout from the list."""
    if file := own_file(request):
        return records_of_file(file, _PrintoutsOfPage(request))
    records = read_records(request.files[_RECORDS], request.values["title"])
    return FoundRecords(records.with_names(dict(enumerate(request.values["names"], 1))))


def font_notices(request: Request, records: Records) -> list[Problem]:
    if records.font and not font_of(request, records):
        return [problem("other-font", font=records.font)]
    return []


def printed_again(request: Request) -> Reply:
    """Make the `part` of a printout, which is its sheet, its key or its hints, from its records."""
    records, notices = wanted_records(request)
    part, fonts = request.values["part"], load_fonts(font_of(request, records))
    stem = file_stem(records.title)
    if records.number and str(records.number) not in stem.split("-"):
        stem += f"-{records.number:02}"
    if file := own_file(request):
        stem = str(file.name).rpartition(".")[0].removesuffix("-key") or stem
    name = f"{stem}.pdf" if part == "sheet" else f"{stem}-{part}.pdf"
    remarks = worded_problems([*notices, *font_notices(request, records)], request)
    return Reply({"notices": remarks}, {name: _file_of(records, part, fonts)})


def _file_of(records: Records, part: str, fonts: Fonts) -> bytes:
    if part == "key":
        return key_of(records, records.title, fonts)
    worksheet, metrics = presented_again(records, records.title, fonts)
    data = sheet_file(worksheet, "sheet" if part == "sheet" else "hints", metrics, ".pdf")
    if not data:
        raise refusal("no-hints")
    return data


def summary_of(records: Records) -> dict[str, object]:
    """Return what the page notes of a printout. A label says whose sheet it is, without a name."""
    labels = labels_of([sheet.pupil for sheet in records.sheets])
    return as_table(printout_of(records)) | {"labels": labels, "number": records.number}


def on_screen(request: Request) -> Reply:
    """Summarise the whole class's sheets, week by week, to compare them with the printouts."""
    plan = planned(request)
    return Reply({"weeks": [summary_of(records) for records in compose(plan, plan.seed)]})


def with_stand_ins(records: Records, request: Request) -> Records:
    """Give each pupil whose name was not kept a number, and the tag from their label."""
    say, sheets = messages("", request.lang, "app"), list(records.sheets)
    for index, label in enumerate(request.values.get("labels", ())[: len(sheets)]):
        tag, is_a_pupil, _ = label.partition("/")
        if is_a_pupil and not sheets[index].name:
            name = say("page.class.nameless", number=index + 1)
            sheets[index] = replace(sheets[index], name=name, kept_tag=tag)
    return replace(records, sheets=sheets)


def tags(request: Request) -> Reply:
    return Reply({"tags": [name_tag(name) for name in request.values["names"]]})
