"""
Grids in a spreadsheet, one value to a cell, where a blank may be an empty cell.

Nothing then marks the edge of a grid whose outer row or column is blank. A puzzle with one
solution has at most one such row on each side, since two could be swapped. That leaves few
places to try, and the boxes or the drawn borders tell which is right.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from worksheets.base.errors import WorksheetError, quoted
from worksheets.files.tables import Row, Table
from worksheets.sudoku.grid import SIZES, SYMBOLS
from worksheets.sudoku.reading import grids
from worksheets.sudoku.reading.grids import GridRow
from worksheets.sudoku.reading.symbols import Found, has_repeat, one_cell, plain

EMPTY = " "
WORD = "\0"
"""Stands for a value that is no cell of a Sudoku."""

_TO_SYMBOLS = re.compile(f"[^{EMPTY}{WORD}](?:.*[^{EMPTY}{WORD}])?", re.DOTALL)


class SheetRow(NamedTuple):
    line: int
    cells: str
    source: Row


class _Place(NamedTuple):
    top: int
    left: int


@lru_cache(maxsize=1024)
def sheet_cell(value: str) -> str:
    value = plain(value).strip("[]{}'\" ")
    return (one_cell(value) or WORD) if value else EMPTY


def split_at_titles(rows: list[SheetRow], table: Table) -> Iterator[list[SheetRow]]:
    """Words beside a grid are notes. Words among its cells are a title, or a mistake."""
    columns = _columns([row for row in rows if _symbols(row) > row.cells.count(WORD)])
    part: list[SheetRow] = []
    for row in rows:
        if WORD not in row.cells:
            part.append(row)
        elif columns and WORD not in row.cells[columns.start : columns.stop]:
            part.append(row._replace(cells=row.cells.replace(WORD, EMPTY)))
        elif _symbols(row) > row.cells.count(WORD) + 1 or (columns and _is_among_cells(row)):
            value = row.source.cells[row.cells.index(WORD, columns.start)]
            raise table.error(
                row.line,
                f"{quoted(value)} does not belong in a Sudoku. Put one symbol in each cell, or "
                "leave it empty.",
            )
        else:
            yield part
            part = []
    yield part


def _symbols(row: SheetRow) -> int:
    return len(row.cells) - row.cells.count(EMPTY) - row.cells.count(WORD)


def _is_among_cells(row: SheetRow) -> bool:
    """A title such as "Puzzle, 3" begins with a word of some length."""
    first = next(filter(None, row.source.cells))
    return _symbols(row) > row.cells.count(WORD) or not re.match(r"[^\W\d]{2}", first)


def _columns(rows: list[SheetRow]) -> range:
    spans = [match.span() for row in rows if (match := _TO_SYMBOLS.search(row.cells))]
    return range(min(spans)[0], max(end for _, end in spans)) if spans else range(0)


def read_sheet_rows(rows: list[SheetRow], table: Table) -> Iterator[Found]:
    """Read rows that no title interrupts. They may hold several grids."""
    columns = _columns(rows)
    filled = [
        GridRow(row.line, row.cells[columns.start : columns.stop].rstrip())
        for row in rows
        if row.cells.strip()
    ]
    every_cell = "".join([row.cells for row in filled])
    has_dots = "." in every_cell or "0" in every_cell
    if EMPTY not in every_cell and (has_dots or len(every_cell) == len(filled) * len(columns)):
        return grids.read_rows(filled, table)
    if table.sheet is None:
        _check_separators(rows, table)
    if (unlabelled := grids.without_labels(filled)) != filled:
        dotted = [row._replace(cells=_cut(row.cells, 0, len(unlabelled))) for row in unlabelled]
        return iter([grids.read_grid(dotted, table)])
    if (rows_without_gaps := _closed_up(filled, every_cell)) is not None:
        return grids.read_rows(rows_without_gaps, table)
    size = _size(columns, every_cell)
    if size is None:
        raise grids.wrong_width(len(columns), filled[0].line, table)
    return _Sheet(rows, columns, size, table).puzzles()


def _check_separators(rows: list[SheetRow], table: Table) -> None:
    """A lost separator would move the rest of its row to the left."""
    filled = [row for row in rows if row.cells.strip()]
    if all(row.source.cells[-1] for row in filled):
        return  # An editor has trimmed the empty cells at the ends.
    widths = sorted(len(row.cells) for row in filled)
    usual = widths[len(widths) // 2]
    for row in filled:
        if len(row.cells) != usual and not any(row.source.cells[usual:][1:]):
            raise grids.wrong_row(len(row.cells), usual, row.line, table)


def _highest(cells: str) -> int:
    """The highest symbol that is used. A lone letter is more likely a slip."""
    used = [n for n, symbol in enumerate(SYMBOLS, 1) if cells.count(symbol) > (n > 9)]
    return max(used, default=0)


def _closed_up(rows: list[GridRow], every_cell: str) -> list[GridRow] | None:
    """One grid, without the empty rows and columns that space out its boxes."""
    size = len(rows)
    if size not in SIZES or _highest(every_cell) not in (size - 1, size):
        return None
    width = max(len(row.cells) for row in rows)
    padded = [row.cells.ljust(width) for row in rows]
    used = [column for column in zip(*padded, strict=True) if "".join(column).strip()]
    # Eight rows and columns without a 9 may as well be a 9×9 grid with a blank one of each.
    if len(used) != size or width == size + 1 == rows[-1].line - rows[0].line + 1:
        return None
    return [
        GridRow(row.line, "".join(cells).replace(EMPTY, "."))
        for row, cells in zip(rows, zip(*used, strict=True), strict=True)
    ]


def _size(columns: range, every_cell: str) -> int | None:
    highest = _highest(every_cell)
    fitting = [size for size in SIZES if len(columns) <= size <= len(columns) + 2]
    # A puzzle with one solution shows all of its symbols but one.
    proper = [size for size in fitting if size - 1 <= highest <= size]
    if proper or len(columns) not in SIZES or 2 * highest <= len(columns) > 6:
        return min(proper, default=None)
    return len(columns)


def _cut(cells: str, left: int, size: int) -> str:
    return cells[left : left + size].ljust(size).replace(EMPTY, ".")


class _Sheet:
    """Finds the place of each grid in turn, from the top."""

    def __init__(self, rows: list[SheetRow], columns: range, size: int, table: Table) -> None:
        self.rows, self.size, self.table = rows, size, table
        self.is_filled = [bool(row.cells.strip()) for row in rows]
        self.lefts = [
            left
            for left in (columns.start, columns.start - 1)
            if left >= 0 and 0 <= left + size - columns.stop <= 1
        ]

    def puzzles(self) -> Iterator[Found]:
        free = 0
        for first, is_filled in enumerate(self.is_filled):
            if is_filled and first >= free:
                place = self._place(first, free)
                yield grids.read_grid(self._rows_at(place), self.table)
                free = place.top + self.size

    def _place(self, first: int, free: int) -> _Place:
        tops = [top for top in (first, first - 1) if top >= free and self._has_room(top)]
        tops = [top for top in tops if self._leaves_whole_grids(top)] or tops
        places = [_Place(*place) for place in product(tops, self.lefts)]
        if len(places) == 1 and self._is_evident(places[0]):
            return places[0]
        sound = [place for place in places if not has_repeat(self._cells_at(place))]
        drawn = [place for place in sound or places if self._is_drawn(place)]
        if len(drawn) == 1 and (sound or self.table.sheet is not None):
            return drawn[0]
        if len(sound) == 1:
            return sound[0]
        raise self._unclear(first, bool(sound))

    def _has_room(self, top: int) -> bool:
        end = top + self.size
        return end <= len(self.rows) and any(self.is_filled[end - 2 : end])

    def _leaves_whole_grids(self, top: int) -> bool:
        end = top + self.size
        following = [*self.is_filled[end : end + self.size], False].index(False)
        return following % self.size == 0 or not self.is_filled[end - 1]

    def _is_evident(self, place: _Place) -> bool:
        """With givens in its first and last row, a grid is read even if it repeats a symbol."""
        return self.is_filled[place.top] and self.is_filled[place.top + self.size - 1]

    def _is_drawn(self, place: _Place) -> bool:
        return all(
            place.left in row.source.drawn and place.left + self.size - 1 in row.source.drawn
            for row in self.rows[place.top : place.top + self.size]
        )

    def _rows_at(self, place: _Place) -> list[GridRow]:
        return [
            GridRow(row.line, _cut(row.cells, place.left, self.size))
            for row in self.rows[place.top : place.top + self.size]
        ]

    def _cells_at(self, place: _Place) -> str:
        return "".join(row.cells for row in self._rows_at(place))

    def _unclear(self, first: int, has_places: bool) -> WorksheetError:
        line = self.rows[first].line
        height = sum(self.is_filled[first : first + self.size])
        if not has_places and height < self.size:
            return grids.wrong_height(height, self.size, line, self.table)
        return self.table.error(
            line,
            "an outer row or column of this grid is empty, so it is unclear where the grid "
            "begins. Type a dot into its empty corner cells.",
        )
