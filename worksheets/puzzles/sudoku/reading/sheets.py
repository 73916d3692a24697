"""Grids in a spreadsheet, one value to a cell, where a blank may be an empty cell."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from worksheets.base.problems import (
    quoted,
    refusal,
)
from worksheets.files.rows import Table
from worksheets.puzzles.sudoku.grid import SIZES, SYMBOLS, geometry, size_of
from worksheets.puzzles.sudoku.reading import grids
from worksheets.puzzles.sudoku.reading.grids import GridRow
from worksheets.puzzles.sudoku.reading.placing import EMPTY, Sheet, SheetRow, cut, read_placed
from worksheets.puzzles.sudoku.reading.symbols import FoundPuzzle, one_cell, plain
from worksheets.puzzles.sudoku.solving.search import solutions

WORD = "\0"
"""Stands for a value that is no cell of a Sudoku."""

_LETTERS = re.compile(r"[^\W\d]{2}")
_SYMBOL_SPAN = re.compile(f"[^{EMPTY}{WORD}](?:.*[^{EMPTY}{WORD}])?", re.DOTALL)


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
        elif columns and _has_only_notes(row, columns):
            part.append(row._replace(cells=row.cells.replace(WORD, EMPTY)))
        elif _symbols(row) > row.cells.count(WORD) + 1 or (columns and _is_among_cells(row)):
            value = row.source.cells[
                max(row.cells.find(WORD, columns.start), row.cells.index(WORD))
            ]
            raise table.refusal(row.line, "sudoku.stray-value", value=quoted(value))
        else:
            yield part
            part = []
    yield part


def _symbols(row: SheetRow) -> int:
    return len(row.cells) - row.cells.count(EMPTY) - row.cells.count(WORD)


def _has_only_notes(row: SheetRow, columns: range) -> bool:
    """Right next to the grid, a value without a word in it may be a mistyped outer cell."""
    return all(
        column not in columns
        and (column not in (columns.start - 1, columns.stop) or _LETTERS.search(value))
        for column, value in enumerate(row.source.cells)
        if row.cells[column] == WORD
    )


def _is_among_cells(row: SheetRow) -> bool:
    """A title such as "Puzzle, 3" begins with a word of some length."""
    first = next(filter(None, row.source.cells))
    return _symbols(row) > row.cells.count(WORD) or not _LETTERS.match(first)


def _columns(rows: list[SheetRow]) -> range:
    spans = [match.span() for row in rows if (match := _SYMBOL_SPAN.search(row.cells))]
    return range(min(spans)[0], max(end for _, end in spans)) if spans else range(0)


def read_sheet_rows(rows: list[SheetRow], table: Table) -> Iterator[FoundPuzzle]:
    """Read rows that no title interrupts. They may hold several grids."""
    for found in _grids_in(rows, table):
        # With a row doubled and a blank one taken for a gap, the rows would still add up.
        size = size_of(found.grid)
        own = [found.grid[start : start + size] for start in range(0, size * size, size)]
        for number, (one, other) in enumerate(pairwise(own), 1):
            if one == other and any(one):
                raise refusal("sudoku.row-doubled", place=found.where, number=number)
        yield found


def _grids_in(rows: list[SheetRow], table: Table) -> Iterator[FoundPuzzle]:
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
        dotted = [row._replace(cells=cut(row.cells, 0, len(unlabelled))) for row in unlabelled]
        return iter([grids.read_grid(dotted, table)])
    highest = _highest(every_cell)
    if closed_up := _closed_up(rows, columns, highest):
        found = grids.read_grid(closed_up, table)
        # Two sparse 4×4 grids may have only four filled rows between them.
        if len(closed_up) > min(SIZES) or len(solutions(found.grid)) == 1:
            height = closed_up[-1].line - closed_up[0].line + 1
            is_marked = len(columns) == height == len(closed_up)
            return iter([found._replace(is_placed_by_boxes=not is_marked)])
    if not (sizes := _sizes(columns, highest)):
        raise grids.wrong_width(len(columns), filled[0].line, table)
    return read_placed([Sheet(rows, columns, size, table) for size in sizes])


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


def _closed_up(rows: list[SheetRow], columns: range, highest: int) -> list[GridRow] | None:
    """One grid, without the empty rows or columns that space it out."""
    if sum(bool(row.cells.strip()) for row in rows) > max(SIZES):
        return None
    cells = [row.cells.ljust(columns.stop) for row in rows]
    down = [index for index, row in enumerate(cells) if row.strip()]
    across = [column for column in columns if any(row[column] != EMPTY for row in cells)]
    for size in (size for size in (highest + 1, highest) if size in SIZES):
        kept_rows = _without_spacers(down, size, geometry(size).box_rows)
        kept_columns = _without_spacers(across, size, geometry(size).box_columns)
        if kept_rows and kept_columns:
            picked = ["".join(cells[row][column] for column in kept_columns) for row in kept_rows]
            return [
                GridRow(rows[row].line, cut(text, 0, size))
                for row, text in zip(kept_rows, picked, strict=True)
            ]
    return None


def _without_spacers(filled: list[int], size: int, box: int) -> list[int] | None:
    """The rows, or columns, of a grid of this size. A few may be blank in the puzzle itself."""
    together = [filled[0] + index for index in range(size)]
    boxed = [filled[0] + index + index // box for index in range(size)]
    for kept in (together, boxed, filled):
        if len(kept) == size and kept[-1] == filled[-1] and set(kept).issuperset(filled):
            return kept
    return None


def _sizes(columns: range, highest: int) -> list[int]:
    fitting = [size for size in SIZES if len(columns) <= size <= len(columns) + 2]
    # A puzzle with one solution shows all of its symbols but one.
    proper = [size for size in fitting if size - 1 <= highest <= size]
    if proper:
        return proper
    # A wide block of low symbols is several small grids side by side.
    is_one_grid = len(columns) <= 6 or 2 * highest > len(columns)
    return [len(columns)] if len(columns) in SIZES and is_one_grid else []
