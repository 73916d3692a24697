"""Reads the .xls of Excel 97 to 2003."""

from collections import defaultdict
from io import StringIO
from typing import Any

import xlrd
from xlrd.compdoc import CompDoc

from worksheets.base.phrases import Name
from worksheets.base.problems import refusal
from worksheets.files.rows import Row, Table
from worksheets.files.spreadsheets.sheets import Budget, reading, tables_of

_BOLD = 700


def read_xls(data: bytes, name: Name) -> list[Table]:
    budget, sheets = Budget(name), []
    with reading(name):
        book = _opened(data, name)
        for index in range(book.nsheets):
            # A damaged list of sheets may name the same one again and again.
            budget.spend(letters=len(data) // 20)
            sheet = book.sheet_by_index(index)
            if not sheet.visibility:
                sheets.append((sheet.name, _rows(sheet, budget)))
            book.unload_sheet(index)
    return tables_of(sheets, name)


def _opened(data: bytes, name: Name) -> Any:
    log = StringIO()
    _check_chains(CompDoc(data, logfile=log).SSAT)
    try:
        return xlrd.open_workbook(
            file_contents=data, logfile=log, formatting_info=True, ragged_rows=True, on_demand=True
        )
    except xlrd.XLRDError as error:
        if "encrypted" in str(error) or "find workbook" in str(error):
            raise refusal("file-is-old-office", file=name) from None
        raise


def _check_chains(successors: list[int]) -> None:
    """xlrd would follow a circle of small sectors until the memory is full."""
    reached_from: dict[int, int] = {}
    for start in range(len(successors)):
        sector = start
        while 0 <= sector < len(successors) and sector not in reached_from:
            reached_from[sector] = start
            sector = successors[sector]
        if reached_from.get(sector) == start:
            raise ValueError


def _rows(sheet: Any, budget: Budget) -> list[Row]:
    rows, merged = [], defaultdict(list)
    for top, end, column, _ in sheet.merged_cells:
        merged[top].append((column, end - top))
    for index in range(sheet.nrows):
        values = [_value(cell, sheet.book.datemode) for cell in sheet.row(index)]
        info = sheet.rowinfo_map.get(index)
        cells = enumerate(sheet.row(index))
        fonts = {n: _font(c, sheet.book) for n, c in cells if c.ctype == xlrd.XL_CELL_TEXT}
        is_hidden = bool(info and info.hidden)
        rows += budget.rows(
            index + 1, values, is_hidden=is_hidden, fonts=fonts, merged=merged.get(index, ())
        )
    return rows


def _font(cell: Any, book: Any) -> tuple[bool, bool]:
    try:
        font = book.font_list[book.xf_list[cell.xf_index].font_index]
    except IndexError:
        return False, False
    return font.weight >= _BOLD, bool(font.struck_out)


def _value(cell: Any, date_mode: int) -> object:
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return xlrd.error_text_from_code.get(cell.value, "#N/A")
    if cell.ctype == xlrd.XL_CELL_DATE and 0 <= cell.value < 2_000_000:
        return xlrd.xldate_as_datetime(cell.value, date_mode)
    return bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value
