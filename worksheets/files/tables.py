"""Reads rows of cells from a workbook, a web page, or text with any common separator."""

import csv
import re
from collections.abc import Iterator
from itertools import islice

from worksheets.base.phrases import Name
from worksheets.base.problems import refusal
from worksheets.files.decoding import decode
from worksheets.files.kinds import is_web_page, workbook_format
from worksheets.files.rows import FileTable, Row, at_line

# The less likely a separator is to stand inside a value, the earlier it comes.
_SEPARATORS = "\t;|,"
_MOST_LINES = 2_000_000
_LONGEST_LINE = 100_000
_SAMPLE_LINES = 200
_ONE_COLUMN = range(1)
_DECLARED_SEPARATOR = re.compile(r'"?sep=([^"\r])"?[\t;, ]*$', re.IGNORECASE)


def read_tables(data: bytes, name: Name, *, needs_every_cell: bool = True) -> list[FileTable]:
    """Return one table for a text file, and one for each visible sheet or table of any other.

    A caller that does not need every cell gets `UNCOMPUTED` for a formula without a result,
    where others get a refusal.
    """
    match workbook_format(data):
        case "xlsx":
            from worksheets.files.spreadsheets.xlsx import read_xlsx

            return read_xlsx(data, name, needs_every_cell=needs_every_cell)
        case "xls":
            from worksheets.files.spreadsheets.xls import read_xls

            return read_xls(data, name)
        case "ods":
            from worksheets.files.spreadsheets.xml_sheets import read_ods

            return read_ods(data, name)
        case "xml":
            from worksheets.files.spreadsheets.xml_sheets import read_xml

            return read_xml(data, name)
    if is_web_page(data):
        from worksheets.files.spreadsheets.web_page import read_web_page

        return read_web_page(data, name)
    text, notices = decode(data, name)
    return [text_table(text, name)._replace(notices=notices)]


def text_table(text: str, name: Name) -> FileTable:
    """Split a text into rows and cells, at the separator that it declares or mostly uses."""
    if re.match(r"\s*<(\?xml|!doctype|html|table|head|meta)\b", text, re.IGNORECASE):
        raise refusal("file-is-html", file=name)
    if text.count("\n") > _MOST_LINES:
        raise refusal("too-many-lines", file=name, limit=_MOST_LINES)
    lines = text.split("\n")
    longest = max(lines, key=len)
    if len(longest) > _LONGEST_LINE:
        place = at_line(name, lines.index(longest) + 1)
        raise refusal("line-too-long", place=place, limit=_LONGEST_LINE)
    if declared := _DECLARED_SEPARATOR.match(lines[0]):
        separator = declared[1]
        lines[0] = ""
    else:
        separator = _separator(lines)
    rows = _quoted_rows(lines, separator) if '"' in text else _plain_rows(lines, separator)
    return FileTable(name, rows, separator)


def _separator(lines: list[str]) -> str:
    """Return the first separator that stands in over half as many lines as the commonest one."""
    first_lines = islice(filter(None, lines), _SAMPLE_LINES)
    sample = [re.sub(r'"[^"]*"', "", line) for line in first_lines if not line.startswith("# ")]
    counts = {mark: sum(mark in line for line in sample) for mark in _SEPARATORS}
    most = max(counts.values())
    return next((mark for mark in _SEPARATORS if 2 * counts[mark] > most), ",")


def _plain_rows(lines: list[str], separator: str) -> Iterator[Row]:
    for number, line in enumerate(lines, 1):
        if separator in line:
            yield _row(number, line.split(separator), line, separator)
        elif text := line.strip():
            yield Row(number, [text], text, _ONE_COLUMN)


def _quoted_rows(lines: list[str], separator: str) -> Iterator[Row]:
    """Read the lines as CSV. A line that is not valid CSV is split at every separator."""
    start = 0
    while start < len(lines):
        first = start
        rest = (lines[index].rstrip(" ") + "\n" for index in range(first, len(lines)))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            for cells in reader:
                if len(cells) > 1 or "".join(cells).strip():
                    yield _row(start + 1, [*map(_unwrapped, cells)], lines[start], separator)
                start = first + reader.line_num
        except csv.Error:
            # These quotes are part of the text, or have a space after them.
            cells = [re.sub(r'^\s*"([^"]*)"\s*$', r"\1", c) for c in lines[start].split(separator)]
            yield _row(start + 1, cells, lines[start], separator)
            start += 1


def _unwrapped(cell: str) -> str:
    """Return 007 for ="007", which exports write so that Excel keeps it as text."""
    is_wrapped = cell.startswith('="') and cell.endswith('"') and cell.count('"') == 2
    return cell[2:-1] if is_wrapped else cell


def _row(number: int, cells: list[str], line: str, separator: str) -> Row:
    cells = list(map(str.strip, cells))
    text = line.strip()
    # A table in Markdown has a bar at each end of its rows.
    if separator == "|" and len(cells) > 2 and text[0] == text[-1] == "|":
        cells = cells[1:-1]
    return Row(number, cells, text, range(len(cells)))
