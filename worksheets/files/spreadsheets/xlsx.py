"""Reads Excel's .xlsx."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from io import BytesIO
from itertools import islice
from typing import Any
from zipfile import ZipFile

from worksheets.base.phrases import Name
from worksheets.base.problems import refusal
from worksheets.files.rows import UNCOMPUTED, Row, Table
from worksheets.files.spreadsheets.sheets import (
    MOST_COLUMNS,
    Budget,
    Fonts,
    Merged,
    archive_of,
    is_total,
    reading,
    row_of,
    styled,
    tables_of,
)

_LAST_ROW = 1_048_576
_MOST_FORMULAS, _MOST_MERGED, _FIRST_COLUMNS = 50_000, 100_000, 12
_EVERY_CELL, _SOME_CELLS = 10_000_000, 2_000_000
"""openpyxl fills each row up to its last cell, however far to the right that is."""
# A formula whose result is the empty text has the type "str".
_UNCOMPUTED = re.compile(
    rb'<c r="(\w+)"(?![^<>]*t="str")[^<>]*><f\b[^<>]*(?:/>|>[^<]*</f>)(?:<v ?/>|<v></v>)?</c>'
)
_FORMULA = re.compile(rb'<c r="([A-Z]{1,3})(\d{1,7})"[^<>]*><f\b[^<>]*>([^<:]*:[^<]*)<')
_TYPED_NUMBER = re.compile(rb'<c r="[A-Z]{1,3}(\d{1,7})"(?![^<>]*\st="[^n])[^<>]*><v>')
_HIDDEN_ROW = re.compile(rb'<(?:\w+:)?row\b(?=[^<>]*\shidden="(?:1|true)")[^<>]*\sr="(\d+)"')
_MERGED = re.compile(rb'mergeCell ref="([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})"')
# Strict Open XML is the same format under other namespaces.
_STRICT = re.compile(rb"http://purl\.oclc\.org/ooxml/(\w+)/")
# How Excel writes a control character inside a cell.
_ESCAPED = re.compile("_x(00[01][0-9A-Fa-f])_")


def read_xlsx(data: bytes, name: Name, *, needs_every_cell: bool) -> list[Table]:
    with reading(name):
        from openpyxl import load_workbook

        archive = _transitional(archive_of(data, name))
        book = load_workbook(archive.fp, read_only=True, data_only=True, keep_links=False)  # type: ignore[arg-type]
        sheets, budget = [], Budget(name, _EVERY_CELL if needs_every_cell else _SOME_CELLS)
        for sheet in (one for one in book.worksheets if one.sheet_state == "visible"):
            # Read in a stream, openpyxl tells neither of hidden rows nor of missing results.
            xml = archive.read(sheet._worksheet_path)  # type: ignore[attr-defined]
            budget.spend(letters=len(xml))
            formulas = [cell.decode() for cell in _UNCOMPUTED.findall(xml)] if b"<f" in xml else []
            if formulas and needs_every_cell:
                raise refusal("formula-without-result", place=name, cell=formulas[0])
            hidden = set(map(int, _HIDDEN_ROW.findall(xml))) if b"hidden=" in xml else set()
            totals = set() if needs_every_cell else _totals(xml)
            rows = _rows(sheet, name, budget, hidden, set(formulas), totals)
            sheets.append((sheet.title, _with_merged(rows, _merged(xml))))
    return tables_of(sheets, name)


def _totals(xml: bytes) -> set[int]:
    from openpyxl.utils import column_index_from_string

    totals = {
        int(found[2])
        for found in islice(_FORMULA.finditer(xml), _MOST_FORMULAS)
        if is_total(
            found[3].decode(), column_index_from_string(found[1].decode()) - 1, int(found[2])
        )
    }
    # A pupil may have an estimate among their marks.
    return totals and totals - {int(found[1]) for found in _TYPED_NUMBER.finditer(xml)}


def _merged(xml: bytes) -> dict[int, Merged]:
    from openpyxl.utils import column_index_from_string

    merged = defaultdict(list)
    for found in islice(_MERGED.finditer(xml), _MOST_MERGED):
        column, top = column_index_from_string(found[1].decode()) - 1, int(found[2])
        merged[top].append((column, int(found[3]) - top + 1))
    return dict(merged)


def _with_merged(rows: Iterator[Row], merged: dict[int, Merged]) -> Iterator[Row]:
    for row in rows:
        yield row._replace(merged=(*merged[row.line],)) if row.line in merged else row


def _transitional(archive: ZipFile) -> ZipFile:
    books = (part for part in archive.namelist() if part == "xl/workbook.xml")
    if not any(_STRICT.search(archive.read(part)) for part in books):
        return archive
    with ZipFile(buffer := BytesIO(), "w") as copy:
        for part in dict.fromkeys(archive.namelist()):
            usual = _STRICT.sub(rb"http://schemas.openxmlformats.org/\1/2006/", archive.read(part))
            copy.writestr(part, usual)
    return ZipFile(buffer)


def _rows(
    sheet: Any, name: Name, budget: Budget, hidden: set[int], formulas: set[str], totals: set[int]
) -> Iterator[Row]:
    def value(cell: Any) -> object:
        if isinstance(cell.value, str):
            return _ESCAPED.sub(lambda code: chr(int(code[1], 16)).strip("\r"), cell.value)
        is_formula = formulas and getattr(cell, "coordinate", "") in formulas
        return UNCOMPUTED if is_formula else cell.value

    # The size that a sheet declares may be far too large, or too small.
    sheet.reset_dimensions()
    numbered = enumerate(islice(sheet.iter_rows(), _LAST_ROW), 1)
    while True:
        with reading(name):
            batch = [(number, cells[:MOST_COLUMNS]) for number, cells in islice(numbered, 500)]
            budget.spend(cells=sum(len(cells) for _, cells in batch))
            rows = [
                styled(
                    row_of(
                        number, map(value, cells), is_hidden=number in hidden, drawn=_ruled(cells)
                    ),
                    _fonts(cells),
                    has_totals=number in totals,
                )
                for number, cells in batch
                if cells
            ]
        if not batch:
            return
        yield from (row for row in rows if row.cells or row.drawn)


def _fonts(cells: Sequence[Any]) -> Fonts:
    fonts = ((n, cell.font) for n, cell in enumerate(cells[:_FIRST_COLUMNS]) if _has_words(cell))
    return {column: (bool(font.b), bool(font.strike)) for column, font in fonts}


def _has_words(cell: Any) -> bool:
    # Some programs write a style that they never define.
    try:
        return isinstance(cell.value, str) and cell.font is not None
    except IndexError:
        return False


def _ruled(cells: Sequence[Any]) -> range:
    ruled = [column for column, cell in enumerate(cells) if _has_border(cell)]
    return range(ruled[0], ruled[-1] + 1) if ruled else range(0)


def _has_border(cell: Any) -> bool:
    if not getattr(cell, "has_style", False):
        return False
    border = cell.border
    return any(side and side.style for side in (border.left, border.right, border.top))
