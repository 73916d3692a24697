"""Reads the .xls of Excel 97 to 2003."""

from io import StringIO
from itertools import pairwise
from typing import Any

import xlrd
from xlrd.compdoc import CompDoc

from worksheets.base.phrases import Name
from worksheets.base.problems import refusal
from worksheets.files.rows import PLAIN, CellStyle, FileTable, Row
from worksheets.files.spreadsheets.workbooks import CellBudget, SheetCell, reading, tables_of

_BOLD_WEIGHT = 700
_LAST_DAY = 2_000_000


def read_xls(data: bytes, name: Name) -> list[FileTable]:
    budget = CellBudget(name)
    sheets = []
    with reading(name):
        book = _open_book(data, name)
        for index in range(book.nsheets):
            # A damaged list of sheets may name the same one again and again.
            budget.spend(letters=len(data) // 20)
            sheet = book.sheet_by_index(index)
            is_hidden = sheet.visibility != 0
            if not is_hidden:
                sheets.append((sheet.name, _rows(sheet, budget)))
            book.unload_sheet(index)
    return tables_of(sheets, name)


def _open_book(data: bytes, name: Name) -> Any:
    log = StringIO()
    _refuse_circles(CompDoc(data, logfile=log).SSAT)
    try:
        return xlrd.open_workbook(
            file_contents=data, logfile=log, formatting_info=True, ragged_rows=True, on_demand=True
        )
    except xlrd.XLRDError as error:
        if "encrypted" in str(error) or "find workbook" in str(error):
            raise refusal("file-is-old-office", file=name) from None
        raise


def _refuse_circles(next_sector: list[int]) -> None:
    """Raise an error for a circle of sectors, which xlrd would follow until the memory is full."""
    reached_from: dict[int, int] = {}
    for start in range(len(next_sector)):
        sector = start
        while 0 <= sector < len(next_sector) and sector not in reached_from:
            reached_from[sector] = start
            sector = next_sector[sector]
        if reached_from.get(sector) == start:
            raise ValueError


def _rows(sheet: Any, budget: CellBudget) -> list[Row]:
    heights = {(top, left): end - top for top, end, left, _ in sheet.merged_cells}
    rows = []
    for row in range(sheet.nrows):
        cells = []
        for column, cell in enumerate(sheet.row(row)):
            style = _style(sheet, row, column) if cell.ctype == xlrd.XL_CELL_TEXT else PLAIN
            if (row, column) in heights:
                style = style._replace(height=heights[row, column])
            cells.append(SheetCell(_value(cell, sheet.book.datemode), style))
        is_hidden = row in sheet.rowinfo_map and bool(sheet.rowinfo_map[row].hidden)
        rows += budget.make_rows(row + 1, cells, is_hidden=is_hidden)
    return rows


def _style(sheet: Any, row: int, column: int) -> CellStyle:
    cell, fonts = sheet.cell(row, column), sheet.book.font_list
    try:
        cell_font = sheet.book.xf_list[cell.xf_index].font_index
        # Each run of letters is given by its start and the number of its font.
        runs = sheet.rich_text_runlist_map.get((row, column), [])
        struck_text = ""
        for (start, font), (end, _) in pairwise([(0, cell_font), *runs, (None, None)]):
            if fonts[font].struck_out:
                struck_text += cell.value[start:end]
        return CellStyle(fonts[cell_font].weight >= _BOLD_WEIGHT, struck_text)
    except IndexError:  # Some programs use a style that they never define.
        return PLAIN


def _value(cell: Any, date_mode: int) -> object:
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return xlrd.error_text_from_code.get(cell.value, "#N/A")
    if cell.ctype == xlrd.XL_CELL_DATE and 0 <= cell.value < _LAST_DAY:
        return xlrd.xldate_as_datetime(cell.value, date_mode)
    return bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value
