"""Finds the records of a sheet: in its key, or among the printouts by its codes."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from worksheets.base.phrases import AllOf, Name
from worksheets.base.problems import Problem, WorksheetError, located, problem, refusal
from worksheets.base.threads import LIBRARIES
from worksheets.compose.stored.printouts import Printout, best_match, with_names_from
from worksheets.compose.stored.records import Records, as_damage, read_records
from worksheets.compose.stored.sheet_codes import codes_of
from worksheets.drawing.page import SheetMark
from worksheets.files.kinds import is_word
from worksheets.files.source import InputFile
from worksheets.files.stamps import origin_of
from worksheets.writers.sheet_marks import marks_in_pdf, marks_in_word

_MOST_NAMED_CODES = 5


class Printouts(Protocol):
    """Where a front keeps them."""

    def listed(self) -> Sequence[Printout]:
        """Return them from the newest."""

    def records_of(self, printout: Printout) -> bytes | None:
        """Return None if they are gone or damaged."""


class FoundRecords(NamedTuple):
    records: Records
    notices: Sequence[Problem] = ()


def records_of_file(file: InputFile, printouts: Printouts) -> FoundRecords:
    """A key holds its records, and so does a pupils' PDF up to 0.2.0. Other files have codes."""
    if is_word(file.data):
        marks = marks_in_word(file)
        if not marks:
            raise refusal("key-from-word", file=file.name)
    else:
        with LIBRARIES:
            from worksheets.writers.attachment import attached

            data, marks = attached(file), marks_in_pdf(file)
        if data is not None:
            records = read_records(data, file.name)
            with located(as_damage(file.name)):
                return FoundRecords(records, _of_others(marks, codes_of(records)))
        if not marks:
            raise refusal("no-records", file=file.name)
    origin = origin_of(file.data)
    fingerprint = origin.fingerprint if origin else None
    found = _looked_up(marks, printouts, file.name, fingerprint or "")
    if found is None:
        raise refusal("unknown-printout", file=file.name, code=marks[0].code)
    return found


def records_of_code(code: str, printouts: Printouts) -> FoundRecords:
    """Return those of the latest printout that has a sheet with this code."""
    found = _looked_up([SheetMark(code)], printouts, code)
    if found is None:
        raise refusal("unknown-code", code=code)
    return found


def _looked_up(
    marks: Sequence[SheetMark], store: Printouts, name: Name, fingerprint: str = ""
) -> FoundRecords | None:
    """A damaged printout is passed over, since another may have the same sheets."""
    printouts, is_damaged = list(store.listed()), False
    while printout := best_match(printouts, marks, fingerprint):
        try:
            records = read_records(store.records_of(printout) or b"", name)
        except WorksheetError as error:
            if error.problems[0].code == "format-too-new":
                raise
            printouts, is_damaged = [one for one in printouts if one.id != printout.id], True
            continue
        return FoundRecords(with_names_from(records, marks), _of_others(marks, printout.codes))
    if is_damaged:
        raise refusal("printout-damaged", code=marks[0].code)
    return None


def _of_others(marks: Sequence[SheetMark], codes: Sequence[str]) -> list[Problem]:
    """Return a notice if the file was joined from several printouts."""
    others = list(dict.fromkeys(mark.code for mark in marks if mark.code not in codes))
    return [problem("codes-of-others", codes=AllOf(others[:_MOST_NAMED_CODES]))] if others else []
