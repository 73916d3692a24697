"""Reads Excel's .xlsx.

openpyxl opens a workbook in one of two ways. As a stream it is fast, and gives the values, fonts
and borders. Only when it loads the whole workbook does it tell of hidden rows, merged cells,
formulas and text that is struck through inside a cell. So the rows come from the stream, and the
whole workbook is loaded beside it where those details matter.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from io import BytesIO
from itertools import islice
from typing import Any
from xml.parsers import expat
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.utils.escape import unescape
from openpyxl.worksheet.cell_range import CellRange

from worksheets.base.phrases import Name
from worksheets.base.problems import refusal
from worksheets.files.rows import UNCOMPUTED, CellStyle, FileTable, Row
from worksheets.files.spreadsheets.workbooks import (
    EMPTY_CELL,
    MOST_COLUMNS,
    CellBudget,
    SheetCell,
    open_archive,
    reading,
    row_of,
    tables_of,
)

_LAST_ROW = 1_048_576
_ROWS_AT_ONCE = 500
# The stream fills each row up to its last cell, however far to the right that is.
_MOST_CELLS_OF_PUZZLES = 10_000_000
_MOST_CELLS = 2_000_000
_COST_OF_LOADING = 4
"""Loading a cell with the whole workbook takes as long as streaming this many."""
_STRICT = b"http://purl.oclc.org/ooxml/%s/"
_USUAL = b"http://schemas.openxmlformats.org/%s/2006/"


def read_xlsx(data: bytes, name: Name, *, needs_every_cell: bool) -> list[FileTable]:
    most_cells = _MOST_CELLS_OF_PUZZLES if needs_every_cell else _MOST_CELLS
    with reading(name):
        archive = open_archive(data, name)
        file = _in_usual_namespaces(archive) if _is_strict(archive) else BytesIO(data)
        counts = _count_elements(archive)
        whole = None
        if counts["formulas"] or not needs_every_cell:
            CellBudget(name, most_cells).spend(cells=_COST_OF_LOADING * counts["cells"])
            whole = load_workbook(file, rich_text=True, keep_links=False)
        stream = load_workbook(file, read_only=True, data_only=True, keep_links=False)
        budget = CellBudget(name, most_cells)
        sheets = []
        for sheet in stream.worksheets:
            if sheet.sheet_state == "visible":
                details = whole[sheet.title] if whole else None
                reader = _SheetReader(name, details, refuses_formulas=needs_every_cell)
                sheets.append((sheet.title, reader.rows(sheet, budget)))
    return tables_of(sheets, name)


def _is_strict(archive: ZipFile) -> bool:
    """Tell whether the workbook is Strict Open XML: the same format under other namespaces."""
    part = "xl/workbook.xml"
    return part in archive.namelist() and _STRICT % b"spreadsheetml" in archive.read(part)


def _in_usual_namespaces(archive: ZipFile) -> BytesIO:
    file = BytesIO()
    with ZipFile(file, "w") as copy:
        for part in dict.fromkeys(archive.namelist()):
            content = archive.read(part)
            for kind in (b"spreadsheetml", b"officeDocument", b"drawingml"):
                content = content.replace(_STRICT % kind, _USUAL % kind)
            copy.writestr(part, content)
    return file


def _count_elements(archive: ZipFile) -> Counter[str]:
    """Count the formulas, and the cells that loading the whole workbook would create."""
    counts = Counter[str]()

    def count(tag: str, attributes: dict[str, str]) -> None:
        match tag.rpartition(":")[2]:
            case "c":
                counts["cells"] += 1
            case "f":
                counts["formulas"] += 1
            case "mergeCell" | "hyperlink":
                size = CellRange(attributes["ref"]).size
                counts["cells"] += size["rows"] * size["columns"]

    for part in set(archive.namelist()):
        if "sheet" in part.lower() and part.endswith(".xml"):
            parser = expat.ParserCreate()
            parser.StartElementHandler = count
            parser.Parse(archive.read(part), True)
    return counts


class _SheetReader:
    def __init__(self, name: Name, details: Any, *, refuses_formulas: bool) -> None:
        """Prepare to read a sheet. `details` is that sheet in the whole workbook, or None."""
        self._name = name
        self._details = details
        self._refuses_formulas = refuses_formulas
        self._hidden_lines = set()
        self._heights = {}
        if details:
            rows = details.row_dimensions
            self._hidden_lines = {line for line, row in rows.items() if row.hidden}
            for merged in details.merged_cells.ranges:
                self._heights[merged.min_row, merged.min_col] = merged.size["rows"]

    def rows(self, sheet: Any, budget: CellBudget) -> Iterator[Row]:
        """Yield the rows that have text or borders, reading only as far as they are asked for."""
        # The size that a sheet declares may be far too large, or too small.
        sheet.reset_dimensions()
        numbered = enumerate(islice(sheet.iter_rows(), _LAST_ROW), 1)
        while True:
            # `reading` holds a lock, so it must end before any row is yielded.
            with reading(self._name):
                batch = [(n, cells[:MOST_COLUMNS]) for n, cells in islice(numbered, _ROWS_AT_ONCE)]
                budget.spend(cells=sum(len(cells) for _, cells in batch))
                rows = [self._row(line, cells) for line, cells in batch if cells]
            if not batch:
                return
            yield from (row for row in rows if row.cells or row.drawn)

    def _row(self, line: int, cells: Sequence[Any]) -> Row:
        row = row_of(line, [*map(self._cell, cells)], is_hidden=line in self._hidden_lines)
        ruled = [column for column, cell in enumerate(cells) if _has_border(cell)]
        return row._replace(drawn=range(ruled[0], ruled[-1] + 1)) if ruled else row

    def _cell(self, cell: Any) -> SheetCell:
        if cell.font is None:  # The stream has filled a gap in the row.
            return EMPTY_CELL
        value = cell.value
        if isinstance(value, str):
            value = unescape(value).replace("\r", "")
        if not self._details:
            return SheetCell(value)
        typed = self._details.cell(cell.row, cell.column)
        # A formula whose result is the empty text has a type other than "n".
        if typed.data_type == "f" and value is None and cell.data_type == "n":
            if self._refuses_formulas:
                raise refusal("formula-without-result", place=self._name, cell=cell.coordinate)
            value = UNCOMPUTED
        runs = typed.value if isinstance(typed.value, CellRichText) else [str(value)]
        style = CellStyle(
            is_bold=bool(cell.font.b),
            struck_text="".join(str(run) for run in runs if _is_struck(run, cell)),
            height=self._heights.get((cell.row, cell.column), 1),
        )
        return SheetCell(value, style)


def _is_struck(run: str | TextBlock, cell: Any) -> bool:
    font = run.font if isinstance(run, TextBlock) else cell.font
    return bool(font.strike)


def _has_border(cell: Any) -> bool:
    if not getattr(cell, "has_style", False):
        return False
    border = cell.border
    return any(side and side.style for side in (border.left, border.right, border.top))
