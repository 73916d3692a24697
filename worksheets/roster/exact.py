"""A list in the one form that is taken at its word: three known headings, every cell quoted."""

import csv
import io
import re
from collections.abc import Iterable

from worksheets.base.accents import composed
from worksheets.files.rows import Row
from worksheets.roster.cells import tidied
from worksheets.roster.columns import Columns
from worksheets.roster.entries import Entry

_HEADINGS = re.compile(rb'(?:\xef\xbb\xbf)?("?)Name\1,\1Level\1,\1Group\1\r?\n')
_ROW = re.compile(",".join(['"((?:[^"]|"")*+)"'] * 3) + r"(?:[\r\n]+|\Z)")
_COLUMNS = Columns(((0,),), level=1, group=2)


def exact_file(rows: Iterable[tuple[str, str, str]]) -> bytes:
    """Names, levels and groups, as CSV that a spreadsheet opens too."""
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows([("Name", "Level", "Group"), *rows])
    return text.getvalue().encode("utf-8-sig", errors="replace")


def exact_entries(data: bytes, most: int) -> list[Entry] | None:
    if not (headings := _HEADINGS.match(data)):
        return None
    try:
        text = composed(data[headings.end() :].decode())
    except UnicodeDecodeError:
        return None
    entries: list[Entry] = []
    position = 0
    while position < len(text) and len(entries) <= most:
        if not (found := _ROW.match(text, position)):
            return None
        cells = [tidied(cell.replace('""', '"')) for cell in found.groups()]
        row = Row(len(entries) + 2, cells, found[0].strip(), range(3))
        entries.append(Entry(row, _COLUMNS, cells[0]))
        position = found.end()
    return entries
