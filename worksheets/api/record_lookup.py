"""Finds the records of a sheet: in its key, or by its codes among the printouts."""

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
from worksheets.files.stamps import read_stamp
from worksheets.writers.sheet_marks import marks_in_pdf, marks_in_word

_MOST_NAMED_CODES = 5


class PrintoutStore(Protocol):
    """The place where a front keeps its printouts: the disk, or the browser's storage."""

    def listed(self) -> Sequence[Printout]:
        """Return the printouts, from the newest."""

    def records_of(self, printout: Printout) -> bytes | None:
        """Return the printout's records, or None if they are gone or damaged."""


class FoundRecords(NamedTuple):
    records: Records
    notices: Sequence[Problem] = ()


def records_of_file(file: InputFile, store: PrintoutStore) -> FoundRecords:
    """Return the records that a PDF holds, or else those of the printout with the file's codes."""
    if is_word(file.data):
        marks = marks_in_word(file)
        if not marks:
            raise refusal("key-from-word", file=file.name)
    else:
        with LIBRARIES:
            from worksheets.writers.attachment import attached

            attachment = attached(file)
            marks = marks_in_pdf(file)
        if attachment is not None:
            records = read_records(attachment, file.name)
            with located(as_damage(file.name)):
                return FoundRecords(records, _notices_of_other_codes(marks, codes_of(records)))
        if not marks:
            raise refusal("no-records", file=file.name)
    stamp = read_stamp(file.data)
    found = _look_up(marks, store, file.name, fingerprint=stamp.fingerprint if stamp else "")
    if found is None:
        raise refusal("unknown-printout", file=file.name, code=marks[0].code)
    return found


def records_of_code(code: str, store: PrintoutStore) -> FoundRecords:
    """Return the records of the latest printout that has a sheet with this code."""
    found = _look_up([SheetMark(code)], store, code)
    if found is None:
        raise refusal("unknown-code", code=code)
    return found


def _look_up(
    marks: Sequence[SheetMark], store: PrintoutStore, name: Name, fingerprint: str = ""
) -> FoundRecords | None:
    """Return the records of the printout that fits these sheets best, or None if none fits.

    A damaged printout is passed over, since another may have the same sheets.
    """
    candidates = store.listed()
    met_damage = False
    while printout := best_match(candidates, marks, fingerprint):
        try:
            records = read_records(store.records_of(printout) or b"", name)
        except WorksheetError as error:
            if error.problems[0].code == "format-too-new":
                raise
            candidates = [other for other in candidates if other.id != printout.id]
            met_damage = True
            continue
        notices = _notices_of_other_codes(marks, printout.codes)
        return FoundRecords(with_names_from(records, marks), notices)
    if met_damage:
        raise refusal("printout-damaged", code=marks[0].code)
    return None


def _notices_of_other_codes(marks: Sequence[SheetMark], codes: Sequence[str]) -> list[Problem]:
    """Return a notice if the file has sheets without these codes, as one that was joined does."""
    others = list(dict.fromkeys(mark.code for mark in marks if mark.code not in codes))
    if not others:
        return []
    return [problem("codes-of-others", codes=AllOf(others[:_MOST_NAMED_CODES]))]
