"""A printout is a sheet as it was handed out. Its codes lead back to its records."""

from collections.abc import Iterable, Sequence
from typing import Annotated

from worksheets.compose.stored.records import Records
from worksheets.compose.stored.sheet_codes import codes_of
from worksheets.drawing.page import SheetMark
from worksheets.files.stamps import fingerprint_of
from worksheets.model.records import Holds, Stored


class Printout(Stored):
    """What it takes to list a printout, and to find it. It holds no name."""

    id: Annotated[str, Holds(str.isalnum)]
    """A checksum of its records. Its files carry it as their fingerprint."""
    title: str
    codes: tuple[str, ...]
    """One for each sheet, in order."""


def stored_form(records: Records) -> bytes:
    """Return the records as the list of printouts keeps them, which is without names."""
    return records.without_names().to_json()


def printout_of(records: Records) -> Printout:
    fingerprint = fingerprint_of(stored_form(records))
    return Printout(id=fingerprint, title=records.title, codes=tuple(codes_of(records)))


def best_match(
    printouts: Iterable[Printout],
    marks: Sequence[SheetMark],
    fingerprint: str = "",
) -> Printout | None:
    """Return the printout that these sheets are from. Of equally good ones, it is the first.

    Several printouts have the same codes if they differ only in their look, or share some pupils.
    """

    codes_in_order = list(dict.fromkeys(mark.code for mark in marks))
    wanted = set(codes_in_order)

    def likeness(printout: Printout) -> tuple[bool, int, int, bool]:
        """Return the signs that this is the printout, with the surest first."""
        is_same_file = printout.id == fingerprint
        shared_codes = len(wanted.intersection(printout.codes))
        in_place = [mark for mark in marks if _is_in_its_place(mark, printout.codes)]
        has_same_order = len(wanted) > 1 and list(dict.fromkeys(printout.codes)) == codes_in_order
        return is_same_file, shared_codes, len(in_place), has_same_order

    candidates = (printout for printout in printouts if not wanted.isdisjoint(printout.codes))
    return max(candidates, key=likeness, default=None)


def _is_in_its_place(mark: SheetMark, codes: Sequence[str]) -> bool:
    """Return whether the sheet with the number on this mark has its code."""
    return 0 < mark.number <= len(codes) and codes[mark.number - 1] == mark.code


def with_names_from(records: Records, marks: Sequence[SheetMark]) -> Records:
    """Return the records with the name that each of these sheets has on it."""
    codes = codes_of(records)
    names = {mark.number: mark.name for mark in marks if _is_in_its_place(mark, codes)}
    # A name whose number does not fit goes to the first nameless sheet that has its code.
    for mark in marks:
        if mark.name and not _is_in_its_place(mark, codes):
            for number, code in enumerate(codes, 1):
                if code == mark.code and number not in names:
                    names[number] = mark.name
                    break
    return records.with_names(names)
