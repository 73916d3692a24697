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

    def likeness(printout: Printout) -> tuple[bool, int, int, bool]:
        return (
            printout.id == fingerprint,
            len(wanted.intersection(printout.codes)),
            sum(_is_in_its_place(mark, printout.codes) for mark in marks),
            len(in_order) > 1 and list(dict.fromkeys(printout.codes)) == in_order,
        )

    in_order = list(dict.fromkeys(mark.code for mark in marks))
    wanted = set(in_order)
    candidates = (one for one in printouts if not wanted.isdisjoint(one.codes))
    return max(candidates, key=likeness, default=None)


def _is_in_its_place(mark: SheetMark, codes: Sequence[str]) -> bool:
    return 0 < mark.number <= len(codes) and codes[mark.number - 1] == mark.code


def with_names_from(records: Records, marks: Sequence[SheetMark]) -> Records:
    """Return the records with the name that each of these sheets has on it."""
    codes = codes_of(records)
    names = {mark.number: mark.name for mark in marks if _is_in_its_place(mark, codes)}
    for mark in marks:
        if not _is_in_its_place(mark, codes) and mark.name:
            places = (n for n, code in enumerate(codes, 1) if code == mark.code and n not in names)
            if number := next(places, None):
                names[number] = mark.name
    return records.with_names(names)
