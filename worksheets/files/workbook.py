"""Reads the sheets of an .xlsx workbook as tables of text."""

import re
import unicodedata
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO
from itertools import islice
from typing import Any

from worksheets.base.limits import MOST_INPUT_BYTES
from worksheets.base.phrases import Name, phrase
from worksheets.base.problems import (
    WorksheetError,
    quoted,
    refusal,
)
from worksheets.base.threads import LIBRARIES
from worksheets.files.rows import Row, Table

_LAST_ROW = 1_048_576
_MOST_COLUMNS = 1000
_EXACT_BELOW = 1e15
_NO_COLUMNS = range(0)
# A formula whose result is the empty text has the type "str".
_UNCOMPUTED = re.compile(
    rb'<c r="(\w+)"(?![^<>]*t="str")[^<>]*><f\b[^<>]*(?:/>|>[^<]*</f>)(?:<v ?/>|<v></v>)?</c>'
)


def read_sheets(data: bytes, name: Name) -> list[Table]:
    with _reading(name):
        _check_parts(data, name)
        from openpyxl import load_workbook

        book = load_workbook(BytesIO(data), read_only=True, data_only=True, keep_links=False)
        sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    return [
        Table(
            phrase("at-sheet", file=name, sheet=quoted(sheet.title)) if len(sheets) > 1 else name,
            _rows(sheet, name),
            sheet=sheet.title,
        )
        for sheet in sheets
    ]


@contextmanager
def _reading(name: Name) -> Iterator[None]:
    try:
        # openpyxl warns of features that it would lose in saving.
        with LIBRARIES, warnings.catch_warnings(action="ignore"):
            yield
    except WorksheetError:
        raise
    except Exception:  # A damaged part can raise nearly anything.
        raise refusal("workbook-damaged", file=name) from None


def _check_parts(data: bytes, name: Name) -> None:
    import zipfile

    with zipfile.ZipFile(BytesIO(data)) as archive:
        # zipfile never unpacks more than the size that a part declares.
        if sum(part.file_size for part in archive.infolist()) > MOST_INPUT_BYTES:
            raise refusal("workbook-too-large", file=name, limit=MOST_INPUT_BYTES // 10**6)
        for part in archive.namelist():
            xml = archive.read(part) if part.startswith("xl/worksheets/") else b""
            if b"</f>" in xml and (formula := _UNCOMPUTED.search(xml)):
                raise refusal("formula-without-result", place=name, cell=formula[1].decode())


def _rows(sheet: Any, name: Name) -> Iterator[Row]:
    # The size that a sheet declares may be far too large, or too small.
    sheet.reset_dimensions()
    numbered = enumerate(islice(sheet.iter_rows(), _LAST_ROW), 1)
    while True:
        with _reading(name):
            batch = list(islice(numbered, 500))
            rows = [_row(number, cells[:_MOST_COLUMNS]) for number, cells in batch if cells]
        if not batch:
            return
        yield from (row for row in rows if row.cells or row.drawn)


def _row(number: int, cells: Sequence[Any]) -> Row:
    values = [_as_text(cell.value) for cell in cells]
    while values and not values[-1]:
        values.pop()
    ruled = [column for column, cell in enumerate(cells) if _has_border(cell)]
    drawn = range(ruled[0], ruled[-1] + 1) if ruled else _NO_COLUMNS
    return Row(number, values, "\t".join(values).strip(), drawn)


def _has_border(cell: Any) -> bool:
    if not getattr(cell, "has_style", False):
        return False
    border = cell.border
    return any(side and side.style for side in (border.left, border.right, border.top))


def _as_text(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, int | float) and not isinstance(value, bool):
        # Spreadsheets keep 15 digits: a longer number must not look exact.
        return f"{value:.15g}" if abs(value) < _EXACT_BELOW else f"{value:.2E}"
    # Excel writes a carriage return inside a cell in this way.
    return unicodedata.normalize("NFC", str(value).replace("_x000D_", "").strip())
