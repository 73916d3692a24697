"""Sorts the rows of a file into titles, puzzles on one line, typed grids and spreadsheet grids.

The rows of grids are gathered until a title or another layout ends them, and then read together.
A *divider* is a line that is drawn between the boxes of a grid, such as "---+---".
"""

import re
from collections.abc import Iterator
from copy import copy
from math import lcm

from worksheets.base.limits import MOST_FAULTS
from worksheets.base.problems import Findings, WorksheetError, quoted
from worksheets.files.rows import FileTable, Row
from worksheets.puzzles.sudoku.grid import SIZES
from worksheets.puzzles.sudoku.reading import spreadsheet_grids, typed_grids
from worksheets.puzzles.sudoku.reading.cells import AREAS, LONGEST_ROW, FoundPuzzle, plain
from worksheets.puzzles.sudoku.reading.grid_edges import EMPTY, SpreadsheetRow
from worksheets.puzzles.sudoku.reading.line_puzzles import read_line
from worksheets.puzzles.sudoku.reading.other_programs import puzzles_on_line
from worksheets.puzzles.sudoku.reading.spreadsheet_grids import WORD
from worksheets.puzzles.sudoku.reading.typed_grids import GridRow
from worksheets.puzzles.sudoku.reading.variants.label_grids import TakenOutlines
from worksheets.puzzles.sudoku.reading.variants.label_search import rows_and_outlines
from worksheets.puzzles.sudoku.reading.variants.names import variant_name
from worksheets.puzzles.sudoku.reading.variants.pairing import FileItem

# "#12" is an id and "#NUM!" is a spreadsheet's error, so neither is a comment.
_COMMENT = re.compile(r"#(?!\d{1,6}\b|[A-Z/0]+[!?]|N/A)|//|%|```")
_DIVIDER = re.compile(r"(?=.*[+=~:])[-+=~:|*_.' ]+|[.'](-{5,}[.'])+|\|(-+\|){4,}")
# This matches a row of only digits and dots, but no date such as 03.04.2025.
_BARE_ROW = re.compile(r"[.0-9]{6,25}(?<!\.20\d\d)")
_REMNANT_OF_PUZZLE = re.compile(r"[.0-9]{6,14}|[.0-9]{17,25}|#[A-Z/0]+[!?A]")
_ROWS_OF_WHOLE_GRIDS = lcm(*SIZES)
"""So many rows of one width make whole grids at any size, and can be read before more follow."""
_MOST_ROWS_WITHOUT_PUZZLE = 20_000


def read_table(table: FileTable) -> Iterator[FileItem]:
    """Yield the puzzles, regions and names of variants in a table, and then raise any problems."""
    sorter = _RowSorter(table)
    with sorter.findings.noted():
        yield from sorter.read_rows()
    sorter.findings.report()


class _RowSorter:
    """Reads one table from the top, and holds the rows of the grids that are not finished yet."""

    def __init__(self, table: FileTable) -> None:
        self.findings = Findings()
        self._table = table
        self._typed_rows: list[GridRow] = []
        self._spreadsheet_rows: list[SpreadsheetRow] = []
        self._last_line = 0
        self._empty_rows_in_succession = 0
        self._puzzle_column: int | None = None
        """The column in which a table has its puzzles on one line, if it has any."""
        self._has_spreadsheet_grid = False
        self._line_of_stray_cells: int | None = None
        self._square_of_titles: list[GridRow] = []
        """The latest titles, as long as they could be the rows of one grid."""

    def read_rows(self) -> Iterator[FileItem]:
        """Yield what the rows hold, in the order of the file."""
        rows_without_puzzle = 0
        for row in rows_and_outlines(self._table):
            if isinstance(row, TakenOutlines):
                yield from self._pass_outlines(row)
                rows_without_puzzle = 0
                continue
            # This is a shortcut for most rows of a long file of grids.
            if self._typed_rows and _BARE_ROW.fullmatch(row.text):
                self._typed_rows.append(GridRow(row.line, row.text))
            elif not any(row.cells):
                self._add_unsaved_rows(before=row.line)
                self._add_empty_row(row)
            else:
                rows_without_puzzle += 1
                for item in self._read_row(row):
                    rows_without_puzzle = 0
                    yield item
                if len(self.findings.problems) >= MOST_FAULTS:
                    return
                if rows_without_puzzle == _MOST_ROWS_WITHOUT_PUZZLE:
                    self._check_for_any_puzzle(row)
            self._last_line = row.line
            if len(self._typed_rows) == _ROWS_OF_WHOLE_GRIDS and self._has_one_width():
                for item in self._finish_typed_grids():
                    rows_without_puzzle = 0
                    yield item
        # The last grid may end in a blank row that was not saved.
        self._add_unsaved_rows(before=self._last_line + 2)
        yield from self._finish_grids()
        if self._line_of_stray_cells is not None and self._has_spreadsheet_grid:
            raise self._table.refusal(self._line_of_stray_cells, "sudoku.stray-cells")

    def _pass_outlines(self, outlines: TakenOutlines) -> Iterator[FileItem]:
        """Finish the grids above some outlines, as a title would, and yield what those hold."""
        self._add_unsaved_rows(before=min(outlines.lines, default=self._last_line))
        yield from self._finish_grids()
        yield from outlines.items
        self._square_of_titles = []
        self._last_line = max(outlines.lines, default=self._last_line)

    def _read_row(self, row: Row) -> Iterator[FileItem]:
        """Take in a row that is not empty, and yield whatever it holds or finishes."""
        text = plain(row.text)
        if _COMMENT.match(text):
            if name := variant_name(text, self._table, row.line, is_title=True):
                yield from self._finish_grids()
                yield name
            return
        if _DIVIDER.fullmatch(text):
            return
        is_after_grid_rows = bool(self._typed_rows or self._spreadsheet_rows)
        try:
            self._check_puzzle_column(row)
            puzzles = puzzles_on_line(text, self._table, row.line)
        except WorksheetError as error:
            # A puzzle on one line stands alone, so the next can be read. In a grid it cannot.
            if is_after_grid_rows:
                raise
            self.findings.problems += error.problems
            return
        if not puzzles:
            yield from self._read_grid_row(row, text)
            return
        self._square_of_titles = []
        if is_after_grid_rows:
            yield from self._finish_grids()
        if name := variant_name(text, self._table, row.line, is_title=False):
            yield name
        yield from puzzles
        if len(row.cells) > 1 and self._puzzle_column is None:
            lengths = [len(cell) for cell in row.cells]
            if len(puzzles[0].grid) in lengths:
                self._puzzle_column = lengths.index(len(puzzles[0].grid))

    def _read_grid_row(self, row: Row, text: str) -> Iterator[FileItem]:
        """Take in a row that has no puzzle in one word: a row of a grid, or a title."""
        self._add_unsaved_rows(before=row.line)
        cells = self._spreadsheet_cells(row, text)
        if cells is None:
            yield from self._read_typed_row(row.line, text)
        elif not cells.strip():  # The row has nothing but brackets or invisible characters.
            self._add_empty_row(row)
        elif len(cells) > LONGEST_ROW and len(cells) in AREAS and WORD not in cells:
            yield from self._finish_grids()
            yield read_line(cells.replace(EMPTY, "."), self._table.where(row.line))
        else:
            if self._typed_rows:
                yield from self._finish_typed_grids()
            self._spreadsheet_rows.append(SpreadsheetRow(row.line, cells, row))
            self._empty_rows_in_succession = 0

    def _spreadsheet_cells(self, row: Row, text: str) -> str | None:
        """Return a character for each column, or None if the row is typed or has only words."""
        separator = self._table.separator
        # Editors trim tabs, which may leave a single value. Bars between boxes make no columns.
        is_trimmed = separator == "\t" and len(text) == 1
        has_columns = len(row.cells) >= (min(SIZES) if separator == "|" else 2)
        if self._table.sheet is None and not has_columns and not is_trimmed:
            return None
        cells = "".join(map(spreadsheet_grids.character_for, row.cells))
        return None if WORD in cells and not cells.strip(EMPTY + WORD) else cells

    def _read_typed_row(self, line: int, text: str) -> Iterator[FileItem]:
        """Gather a row of a typed grid. A title finishes the grids above it instead."""
        text = text.partition(" #")[0].strip(',;\t" ')
        if cells := typed_grids.cells_if_row(text):
            row = GridRow(line, cells, text)
            if self._spreadsheet_rows and not typed_grids.may_be_divider(row):
                yield from self._finish_spreadsheet_grids()
            self._typed_rows.append(row)
        elif text.strip("| "):
            yield from self._finish_grids()
            self._check_title(line, text)
            if name := variant_name(text, self._table, line, is_title=True):
                yield name

    def _check_title(self, line: int, text: str) -> None:
        """Refuse lines that pass for titles, but together are a square of letters or signs."""
        cells = "" if typed_grids.is_prose(text) else typed_grids.cells_of(text)
        size = len(cells)
        square = self._square_of_titles
        # One line, such as a divider, may stand between two rows of a square.
        if square and (square[-1].line < line - 2 or len(square[0].cells) != size):
            square.clear()
        if size in SIZES:
            square.append(GridRow(line, cells))
            if len(square) == size:
                raise self._table.refusal(square[0].line, "sudoku.unread-grid", size=size)

    def _check_for_any_puzzle(self, row: Row) -> None:
        """Give up a long file of something else, unless the gathered rows hold a puzzle."""
        # Only a copy finishes its grids, since this sorter may be in the middle of one.
        if not any(copy(self)._finish_grids()):
            limit = _MOST_ROWS_WITHOUT_PUZZLE
            raise self._table.refusal(row.line, "sudoku.none-in-lines", limit=limit)

    def _check_puzzle_column(self, row: Row) -> None:
        """Refuse a short remnant of a puzzle in a column of whole ones."""
        column = self._puzzle_column
        if column is None or len(row.cells) <= max(column, 1):
            return
        if _REMNANT_OF_PUZZLE.fullmatch(row.cells[column]):
            raise self._table.refusal(row.line, "sudoku.remnant", value=quoted(row.cells[column]))

    def _has_one_width(self) -> bool:
        """Tell whether all gathered typed rows have the same number of cells."""
        return len({len(row.cells) for row in self._typed_rows}) == 1

    def _add_unsaved_rows(self, before: int) -> None:
        """Put back the empty rows above a line, which a workbook or an editor has left out."""
        if before > self._last_line + 1 and (self._table.sheet is not None or self._is_trimmed()):
            for line in range(self._last_line + 1, before)[-LONGEST_ROW:]:
                self._add_empty_row(Row(line, [], "", range(0)))

    def _is_trimmed(self) -> bool:
        """Tell whether an editor has trimmed the tabs from the ends of the latest rows.

        Only then can a blank line be an empty row of a grid.
        """
        latest = (row.source.cells for row in self._spreadsheet_rows[-LONGEST_ROW:])
        return self._table.separator == "\t" and all(cells[-1] for cells in latest if cells)

    def _add_empty_row(self, row: Row) -> None:
        """Gather an empty row. Of a long run of them, no more are kept than a grid has rows."""
        self._empty_rows_in_succession += 1
        if self._empty_rows_in_succession > LONGEST_ROW:
            self._spreadsheet_rows.pop()
        self._spreadsheet_rows.append(SpreadsheetRow(row.line, "", row))

    def _finish_grids(self) -> Iterator[FoundPuzzle]:
        """Yield the puzzles in all gathered rows, and start gathering afresh."""
        yield from self._finish_spreadsheet_grids()
        yield from self._finish_typed_grids()

    def _finish_typed_grids(self) -> Iterator[FoundPuzzle]:
        """Yield the puzzles in the gathered typed rows, and forget those rows."""
        if rows := self._typed_rows:
            self._typed_rows = []
            yield from typed_grids.read_rows(rows, self._table)

    def _finish_spreadsheet_grids(self) -> Iterator[FoundPuzzle]:
        """Yield the puzzles in the gathered rows of a spreadsheet, and forget those rows."""
        rows = self._spreadsheet_rows
        if not rows:
            return
        self._spreadsheet_rows = []
        self._empty_rows_in_succession = 0
        for run in spreadsheet_grids.split_at_titles(rows, self._table):
            filled = [row for row in run if row.cells.strip()]
            symbol_counts = (len(row.cells.replace(EMPTY, "")) for row in filled)
            if len(filled) > 2 or any(count >= min(SIZES) for count in symbol_counts):
                self._has_spreadsheet_grid = True
                yield from spreadsheet_grids.read_spreadsheet_rows(run, self._table)
            elif filled and self._line_of_stray_cells is None:
                # A few numbers, such as a total, are harmless unless they broke off a grid.
                self._line_of_stray_cells = filled[0].line
