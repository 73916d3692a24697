"""Sorts the rows of a file into titles, puzzles on one line, typed grids and spreadsheet grids."""

import re
from collections.abc import Iterator
from copy import copy
from math import lcm

from worksheets.base.limits import MOST_FAULTS
from worksheets.base.problems import Findings, WorksheetError, quoted
from worksheets.files.rows import Row, Table
from worksheets.puzzles.sudoku.grid import SIZES
from worksheets.puzzles.sudoku.reading import grids, lines, sheets
from worksheets.puzzles.sudoku.reading.grids import GridRow
from worksheets.puzzles.sudoku.reading.other_programs import puzzles_in_line
from worksheets.puzzles.sudoku.reading.outline_grids import Taken
from worksheets.puzzles.sudoku.reading.outline_search import rows_and_outlines
from worksheets.puzzles.sudoku.reading.pairing import Piece
from worksheets.puzzles.sudoku.reading.placing import EMPTY, SheetRow
from worksheets.puzzles.sudoku.reading.sheets import WORD
from worksheets.puzzles.sudoku.reading.symbols import AREAS, FoundPuzzle, plain
from worksheets.puzzles.sudoku.reading.variant_names import variant_name

# "#12" is an id, and "#NUM!" is a spreadsheet's error.
_COMMENT = re.compile(r"#(?!\d{1,6}\b|[A-Z/0]+[!?]|N/A)|//|%|```")
_RULE = re.compile(r"(?=.*[+=~:])[-+=~:|*_.' ]+|[.'](-{5,}[.'])+|\|(-+\|){4,}")
# Not a date, which ends in ".20" and two digits.
_BARE_ROW = re.compile(r"[.0-9]{6,25}(?<!\.20\d\d)")
_DAMAGED_VALUE = re.compile(r"[.0-9]{6,14}|[.0-9]{17,25}|#[A-Z/0]+[!?A]")
_WIDEST = max(SIZES)
_WHOLE_GRIDS = lcm(*SIZES)
_MOST_IDLE_ROWS = 20_000


def read_table(table: Table) -> Iterator[Piece]:
    reader = _Reader(table)
    with reader.findings.noted():
        yield from reader.puzzles()
    reader.findings.report()


class _Reader:
    """Gathers the rows of grids until a title, or another layout, ends them."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.findings = Findings()
        self.typed: list[GridRow] = []
        self.spread: list[SheetRow] = []
        self.last_line = 0
        self.empty_rows = 0
        self.puzzle_column: int | None = None
        self.has_sheet_grid = False
        self.scrap: int | None = None
        self.unread: list[GridRow] = []
        """The latest titles, as long as they could be the rows of a grid."""

    def puzzles(self) -> Iterator[Piece]:
        idle_rows = 0
        for row in rows_and_outlines(self.table):
            if isinstance(row, Taken):
                yield from self._after_outlines(row)
                idle_rows = 0
                continue
            # Most rows of a long file of grids are nothing but digits and dots.
            if self.typed and _BARE_ROW.fullmatch(row.text):
                self.typed.append(GridRow(row.line, row.text))
            elif not any(row.cells):
                self._add_unsaved_rows(row.line)
                self._add_empty_row(row)
            else:
                idle_rows += 1
                for found in self._read(row):
                    idle_rows = 0
                    yield found
                if len(self.findings.problems) >= MOST_FAULTS:
                    return
                if idle_rows == _MOST_IDLE_ROWS:
                    self._refuse_other_data(row)
            self.last_line = row.line
            if len(self.typed) == _WHOLE_GRIDS and len({len(r.cells) for r in self.typed}) == 1:
                for found in self._finish_typed():
                    idle_rows = 0
                    yield found
        self._add_unsaved_rows(self.last_line + 2)
        yield from self._finish()
        if self.scrap is not None and self.has_sheet_grid:
            raise self.table.refusal(self.scrap, "sudoku.stray-cells")

    def _after_outlines(self, taken: Taken) -> Iterator[Piece]:
        """End the grids above the outlines, as a title would, and yield what was taken."""
        self._add_unsaved_rows(min(taken.lines, default=self.last_line))
        yield from self._finish()
        yield from taken.pieces
        self.unread = []
        self.last_line = max(taken.lines, default=self.last_line)

    def _read(self, row: Row) -> Iterator[Piece]:
        text = plain(row.text)
        if _COMMENT.match(text):
            if name := variant_name(text, self.table, row.line, is_title=True):
                yield from self._finish()
                yield name
            return
        if _RULE.fullmatch(text):
            return
        try:
            self._check_column(row)
            found = puzzles_in_line(text, self.table, row.line)
        except WorksheetError as error:
            # A puzzle on one line stands alone, so the next can be read. In a grid it cannot.
            if self.typed or self.spread:
                raise
            self.findings.problems += error.problems
            return
        if found:
            self.unread = []
            if self.typed or self.spread:
                yield from self._finish()
            if name := variant_name(text, self.table, row.line, is_title=False):
                yield name
            yield from found
            if len(row.cells) > 1 and self.puzzle_column is None:
                self.puzzle_column = self._column_of(found[0], row)
            return
        self._add_unsaved_rows(row.line)
        cells = self._sheet_cells(row, text)
        if cells is None:
            yield from self._read_typed(row, text)
        elif not cells.strip():  # Nothing but brackets or invisible characters.
            self._add_empty_row(row)
        elif len(cells) > _WIDEST and len(cells) in AREAS and WORD not in cells:
            yield from self._finish()
            yield lines.read_line(cells.replace(EMPTY, "."), self.table.where(row.line))
        else:
            if self.typed:
                yield from self._finish_typed()
            self.spread.append(SheetRow(row.line, cells, row))
            self.empty_rows = 0

    def _sheet_cells(self, row: Row, text: str) -> str | None:
        """A character for each cell of the row, if it may be part of a spreadsheet's grid."""
        separator = self.table.separator
        # Editors trim tabs, which leaves a single value. Bars between boxes make no table.
        is_trimmed = separator == "\t" and len(text) == 1
        has_columns = len(row.cells) >= (4 if separator == "|" else 2)
        if self.table.sheet is None and not has_columns and not is_trimmed:
            return None
        cells = "".join(map(sheets.sheet_cell, row.cells))
        return None if WORD in cells and not cells.strip(EMPTY + WORD) else cells

    def _read_typed(self, row: Row, text: str) -> Iterator[Piece]:
        text = text.partition(" #")[0].strip(',;\t" ')
        cells = grids.as_row(text)
        if cells is None:
            if text.strip("| "):
                yield from self._finish()
                self._check_title(row.line, text)
                if name := variant_name(text, self.table, row.line, is_title=True):
                    yield name
            return
        typed = GridRow(row.line, cells, text)
        if self.spread and not grids.may_be_rule(typed):
            yield from self._finish_spread()
        self.typed.append(typed)

    def _check_title(self, line: int, text: str) -> None:
        """Refuse lines that pass for titles, but together are a square of letters or signs."""
        row = GridRow(line, "" if grids.is_prose(text) else grids.cells_of(text))
        size = len(row.cells)
        if self.unread and (self.unread[-1].line < line - 2 or len(self.unread[0].cells) != size):
            self.unread = []
        if size in SIZES:
            self.unread.append(row)
            if len(self.unread) == size:
                raise self.table.refusal(self.unread[0].line, "sudoku.unread-grid", size=size)

    def _refuse_other_data(self, row: Row) -> None:
        """Stop early in a long file of something else. A copy reads ahead in the gathered rows."""
        if not any(copy(self)._finish()):
            raise self.table.refusal(row.line, "sudoku.none-in-lines", limit=_MOST_IDLE_ROWS)

    def _column_of(self, found: FoundPuzzle, row: Row) -> int | None:
        lengths = [len(cell) for cell in row.cells]
        return lengths.index(len(found.grid)) if len(found.grid) in lengths else None

    def _check_column(self, row: Row) -> None:
        """Refuse a short remnant of a puzzle in a column of whole ones."""
        column = self.puzzle_column
        if column is None or len(row.cells) <= max(column, 1):
            return
        if _DAMAGED_VALUE.fullmatch(row.cells[column]):
            raise self.table.refusal(row.line, "sudoku.remnant", value=quoted(row.cells[column]))

    def _add_unsaved_rows(self, before: int) -> None:
        """A workbook saves no empty row, and an editor trims one of tabs to a blank line."""
        if before > self.last_line + 1 and (self.table.sheet is not None or self._is_trimmed()):
            for line in range(self.last_line + 1, before)[-_WIDEST:]:
                self._add_empty_row(Row(line, [], "", range(0)))

    def _is_trimmed(self) -> bool:
        """If other rows still end in tabs, a blank line or the file's end is no row of a grid."""
        recent = (row.source.cells for row in self.spread[-_WIDEST:])
        return self.table.separator == "\t" and all(cells[-1] for cells in recent if cells)

    def _add_empty_row(self, row: Row) -> None:
        self.empty_rows += 1
        if self.empty_rows <= _WIDEST:
            self.spread.append(SheetRow(row.line, "", row))
        elif self.spread:
            self.spread[-1] = SheetRow(row.line, "", row)

    def _finish(self) -> Iterator[FoundPuzzle]:
        yield from self._finish_spread()
        yield from self._finish_typed()

    def _finish_typed(self) -> Iterator[FoundPuzzle]:
        rows, self.typed = self.typed, []
        return grids.read_rows(rows, self.table) if rows else iter(())

    def _finish_spread(self) -> Iterator[FoundPuzzle]:
        rows, self.spread, self.empty_rows = self.spread, [], 0
        for part in sheets.split_at_titles(rows, self.table) if rows else ():
            filled = [row for row in part if row.cells.strip()]
            if len(filled) > 2 or any(len(row.cells.replace(EMPTY, "")) > 3 for row in filled):
                self.has_sheet_grid = True
                yield from sheets.read_sheet_rows(part, self.table)
            elif filled and self.scrap is None:
                # A few numbers, such as a total, are harmless unless they broke off a grid.
                self.scrap = filled[0].line
