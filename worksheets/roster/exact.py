"""Writes and reads the one form of list to which no rule applies: known headings, all in quotes."""

import csv
import io
import re
from collections.abc import Sequence

from worksheets.base.accents import composed
from worksheets.files.rows import Row
from worksheets.roster.cells import tidied
from worksheets.roster.columns import NO_COLUMNS
from worksheets.roster.entries import ListEntry
from worksheets.roster.pupils import Pupil

_HEADINGS = re.compile(rb'(?:\xef\xbb\xbf)?("?)Name\1,\1Level\1,\1Group\1(,\1Tag\1)?\r?\n')
_CELL = '"((?:[^"]|"")*+)"'
_ROW_END = r"(?:[\r\n]+|\Z)"
_FORMULA = re.compile(r"'*[=+\-@]")
"""A spreadsheet would work such a cell out. With an apostrophe before it, it stays text."""


def exact_file(pupils: Sequence[Pupil]) -> bytes:
    """Write the pupils as CSV that a spreadsheet opens too. Stand-ins for names get their tags."""
    rows = [["Name", "Level", "Group", "Tag"]]
    rows += ([pupil.name, pupil.level or "", pupil.group, pupil.kept_tag] for pupil in pupils)
    width = 4 if any(pupil.kept_tag for pupil in pupils) else 3
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    writer.writerows([_as_text(cell) for cell in row[:width]] for row in rows)
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _as_text(cell: str) -> str:
    cell = tidied(cell)
    return f"'{cell}" if _FORMULA.match(cell) else cell


def _as_typed(cell: str) -> str:
    cell = tidied(cell.replace('""', '"'))
    return cell.removeprefix("'") if _FORMULA.match(cell) else cell


def exact_entries(data: bytes, most: int) -> list[ListEntry] | None:
    """Return the entries of a file in the exact form, or None for any other file."""
    if not (headings := _HEADINGS.match(data)):
        return None
    try:
        text = composed(data[headings.end() :].decode())
    except UnicodeDecodeError:
        return None
    has_tags = bool(headings[2])
    whole_row = re.compile(",".join([_CELL] * (4 if has_tags else 3)) + _ROW_END)
    entries: list[ListEntry] = []
    position = 0
    while position < len(text) and len(entries) <= most:
        if not (match := whole_row.match(text, position)):
            return None
        cells = [_as_typed(cell) for cell in match.groups()]
        row = Row(len(entries) + 2, cells[:3], match[0].strip(), range(3))
        name, level, group, *tag = cells
        entry = ListEntry(
            row, NO_COLUMNS, name=name, level=level, group=group, kept_tag="".join(tag)
        )
        entries.append(entry)
        position = match.end()
    return entries
