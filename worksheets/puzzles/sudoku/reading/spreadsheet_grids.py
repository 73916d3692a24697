"""Reads grids that have one value to a cell of a spreadsheet, where a blank may be an empty cell.

Each row is first written with a character for each column: a cell as `cells.py` has them, EMPTY,
or WORD. A CSV file, or cells that were pasted into a text, count as a spreadsheet.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise
from statistics import median_high

from worksheets.base.problems import quoted, refusal
from worksheets.files.rows import FileTable
from worksheets.puzzles.sudoku.grid import SIZES, SYMBOLS, geometry, rows_of
from worksheets.puzzles.sudoku.reading import typed_grids
from worksheets.puzzles.sudoku.reading.cells import FoundPuzzle, one_cell, plain
from worksheets.puzzles.sudoku.reading.grid_edges import (
    EMPTY,
    SpreadsheetRow,
    cut_out,
    read_by_edges,
)
from worksheets.puzzles.sudoku.reading.typed_grids import GridRow
from worksheets.puzzles.sudoku.solving.search import has_one_solution

WORD = "\0"
"""The character for a value that is no cell of a Sudoku."""

_TWO_LETTERS = re.compile(r"[^\W\d]{2}")
_FIRST_TO_LAST_SYMBOL = re.compile(f"[^{EMPTY}{WORD}](?:.*[^{EMPTY}{WORD}])?", re.DOTALL)


@lru_cache(maxsize=1024)
def character_for(value: str) -> str:
    """Return the character that stands for a value of a spreadsheet."""
    value = plain(value).strip("[]{}'\" ")
    if not value:
        return EMPTY
    return one_cell(value) or WORD


def split_at_titles(rows: list[SpreadsheetRow], table: FileTable) -> Iterator[list[SpreadsheetRow]]:
    """Yield the runs of rows between titles, without the notes that stand beside a grid.

    Refuse a word that stands among the cells of a grid.
    """
    columns = _symbol_columns([row for row in rows if _surplus_of_symbols(row) > 0])
    run: list[SpreadsheetRow] = []
    for row in rows:
        if WORD not in row.cells:
            run.append(row)
        elif columns and _has_only_notes(row, columns):
            run.append(row._replace(cells=row.cells.replace(WORD, EMPTY)))
        elif _is_title(row, is_near_a_grid=bool(columns)):
            yield run
            run = []
        else:
            # Name a word in the grid's columns if there is one, or else the first.
            column = max(row.cells.find(WORD, columns.start), row.cells.index(WORD))
            value = quoted(row.source.cells[column])
            raise table.refusal(row.line, "sudoku.stray-value", value=value)
    yield run


def _surplus_of_symbols(row: SpreadsheetRow) -> int:
    """Return how many more symbols than words a row has."""
    words = row.cells.count(WORD)
    symbols = len(row.cells) - row.cells.count(EMPTY) - words
    return symbols - words


def _has_only_notes(row: SpreadsheetRow, columns: range) -> bool:
    """Tell whether all words of a row stand beside the columns of a grid.

    Right next to the grid, a value without letters may be a mistyped outer cell, and is no note.
    """
    for column, value in enumerate(row.source.cells):
        if row.cells[column] == WORD:
            touches_grid = column in (columns.start - 1, columns.stop)
            if column in columns or (touches_grid and not _TWO_LETTERS.search(value)):
                return False
    return True


def _is_title(row: SpreadsheetRow, is_near_a_grid: bool) -> bool:
    """Tell whether a row with words is a title such as "Puzzle, 3", and no damaged row."""
    if not is_near_a_grid:
        return True
    first_value = next(filter(None, row.source.cells))
    return _surplus_of_symbols(row) <= 0 and bool(_TWO_LETTERS.match(first_value))


def _symbol_columns(rows: list[SpreadsheetRow]) -> range:
    """Return the columns from the first to the last in which any of the rows has a symbol."""
    matches = filter(None, (_FIRST_TO_LAST_SYMBOL.search(row.cells) for row in rows))
    spans = [match.span() for match in matches]
    if not spans:
        return range(0)
    return range(min(start for start, _ in spans), max(end for _, end in spans))


def read_spreadsheet_rows(rows: list[SpreadsheetRow], table: FileTable) -> Iterator[FoundPuzzle]:
    """Yield the puzzles in rows that no title interrupts, or refuse the first damaged one."""
    for puzzle in _read_grids(rows, table):
        # With a row doubled and a blank one taken for a gap, the rows would still add up.
        for number, (row, next_row) in enumerate(pairwise(rows_of(puzzle.grid)), 1):
            if row == next_row and any(row):
                raise refusal("sudoku.row-doubled", place=puzzle.where, number=number)
        yield puzzle


def _read_grids(rows: list[SpreadsheetRow], table: FileTable) -> Iterable[FoundPuzzle]:
    """Read the rows as typed grids, as one grid with coordinates or spacers, or by their edges."""
    columns = _symbol_columns(rows)
    filled = [
        GridRow(row.line, row.cells[columns.start : columns.stop].rstrip())
        for row in rows
        if row.cells.strip()
    ]
    all_cells = "".join([row.cells for row in filled])
    has_typed_blanks = "." in all_cells or "0" in all_cells
    is_full = len(all_cells) == len(filled) * len(columns)
    if EMPTY not in all_cells and (has_typed_blanks or is_full):
        return typed_grids.read_rows(filled, table)
    if table.sheet is None:
        _check_separators(rows, table)
    body = typed_grids.without_coordinates(filled)
    if body != filled:
        dotted = [row._replace(cells=cut_out(row.cells, 0, len(body))) for row in body]
        return [typed_grids.read_grid(dotted, table)]
    highest = _highest_symbol(all_cells)
    if grid_rows := _single_grid(rows, columns, highest):
        puzzle = typed_grids.read_grid(grid_rows, table)
        # Two sparse 4×4 grids may have only four filled rows between them.
        if len(grid_rows) > min(SIZES) or has_one_solution(puzzle.grid):
            height = grid_rows[-1].line - grid_rows[0].line + 1
            is_marked = len(columns) == height == len(grid_rows)
            return [puzzle._replace(is_placed_by_boxes=not is_marked)]
    if sizes := _possible_sizes(len(columns), highest):
        return read_by_edges(rows, columns, sizes, table)
    raise typed_grids.wrong_width(len(columns), filled[0].line, table)


def _check_separators(rows: list[SpreadsheetRow], table: FileTable) -> None:
    """Refuse a row of a text that has lost or gained a separator, which would shift its cells."""
    filled = [row for row in rows if row.cells.strip()]
    if all(row.source.cells[-1] for row in filled):
        return  # An editor has trimmed the empty cells at the ends.
    usual = median_high(len(row.cells) for row in filled)
    for row in filled:
        has_note_further_right = any(row.source.cells[usual + 1 :])
        if len(row.cells) != usual and not has_note_further_right:
            raise table.refusal(row.line, "sudoku.row-length", count=len(row.cells), size=usual)


def _highest_symbol(cells: str) -> int:
    """Return the highest symbol among the cells. A letter that occurs once is taken for a slip."""
    highest = 0
    for number, symbol in enumerate(SYMBOLS, 1):
        if cells.count(symbol) > 1 or (symbol.isdigit() and symbol in cells):
            highest = number
    return highest


def _single_grid(rows: list[SpreadsheetRow], columns: range, highest: int) -> list[GridRow]:
    """Return the rows of one grid without its spacers, or none if the rows are not one grid."""
    filled_rows = [index for index, row in enumerate(rows) if row.cells.strip()]
    if len(filled_rows) > max(SIZES):
        return []
    padded = [row.cells.ljust(columns.stop) for row in rows]
    filled_columns = [column for column in columns if any(row[column] != EMPTY for row in padded)]
    for size in (highest + 1, highest):
        if size not in SIZES:
            continue
        down = _without_spacers(filled_rows, size, geometry(size).box_rows)
        across = _without_spacers(filled_columns, size, geometry(size).box_columns)
        if down and across:
            cells_of = {row: "".join(padded[row][column] for column in across) for row in down}
            return [GridRow(rows[row].line, cut_out(cells_of[row], 0, size)) for row in down]
    return []


def _without_spacers(filled: list[int], size: int, box_length: int) -> list[int]:
    """Return the rows, or columns, of a grid that spans just the filled ones, or none.

    Empty *spacers* may stand nowhere, between the boxes, or between any filled rows.
    """
    close_together = [filled[0] + index for index in range(size)]
    in_boxes = [filled[0] + index + index // box_length for index in range(size)]
    for lines in (close_together, in_boxes, filled):
        if len(lines) == size and lines[-1] == filled[-1] and set(lines).issuperset(filled):
            return lines
    return []


def _possible_sizes(width: int, highest: int) -> list[int]:
    """Return the sizes that grids may have, given how wide their symbols spread and the highest."""
    # A puzzle with one solution shows all of its symbols but one.
    sizes = [size for size in SIZES if size - 2 <= width <= size and size - 1 <= highest <= size]
    if sizes:
        return sizes
    # A wide block of low symbols is several small grids side by side.
    is_one_grid = width <= 6 or highest > width / 2
    return [width] if width in SIZES and is_one_grid else []
