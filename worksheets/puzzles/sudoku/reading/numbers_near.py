"""Finds the sums or the givens that stand above or below a grid of outlines."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from worksheets.files.rows import Row, Table
from worksheets.puzzles.sudoku.reading.labels import first_column, numbers_in
from worksheets.puzzles.sudoku.rules import Rules
from worksheets.puzzles.sudoku.solving.search import solutions


class Numbers(NamedTuple):
    """A grid of sums or of givens, with 0 for a blank."""

    rows: Sequence[Row]
    cells: tuple[int, ...]
    is_above: bool


def is_in_cells(outlines: Sequence[Row]) -> bool:
    """Tell whether each label has a cell of a spreadsheet to itself."""
    return len(outlines[0].cells) >= len(outlines)


def numbers_near(outlines: Sequence[Row], rows: Sequence[Row], table: Table) -> Iterator[Numbers]:
    """Yield each grid of numbers and blanks above the outlines, then below them, nearest first."""
    size, first, last = len(outlines), outlines[0], outlines[-1]
    reach = 3 * size
    left = first_column(first) if is_in_cells(outlines) else None
    if left is not None and (table.sheet is not None or table.separator == "\t"):
        # An empty row is not saved there, so it is put back.
        saved = {row.line: row for row in rows}
        lines = range(max(1, first.line - reach), last.line + reach)
        rows = [saved.get(line) or Row(line, [], "", range(0)) for line in lines]
    above = [row for row in rows if row.line < first.line][-reach:]
    below = [row for row in rows if row.line > last.line][:reach]
    for side in (above, below):
        numbers = [numbers_in(row, left, size) for row in side]
        tops = range(len(side) - size + 1)
        for top in reversed(tops) if side is above else tops:
            if all(len(own) == size for own in numbers[top : top + size]):
                cells = tuple(number for own in numbers[top : top + size] for number in own)
                yield Numbers(side[top : top + size], cells, is_above=side is above)


def givens_near(
    outlines: Sequence[Row], rows: Sequence[Row], rules: Rules, table: Table
) -> Numbers | None:
    """Return the grid next to a jigsaw's regions that has one solution with them, if any has."""
    sound: dict[tuple[int, ...], Numbers] = {}
    for near in numbers_near(outlines, rows, table):
        if any(one.is_above != near.is_above for one in sound.values()):
            break
        if givens := _as_givens(near, outlines, rows, rules):
            sound.setdefault(givens.cells, givens)
    if len(sound) > 1:
        line = min(one.rows[0].line for one in sound.values())
        raise table.refusal(line, "sudoku.unclear-corner")
    return next(iter(sound.values()), None)


def _as_givens(
    near: Numbers, outlines: Sequence[Row], rows: Sequence[Row], rules: Rules
) -> Numbers | None:
    """Return a grid that has one solution, with the rows of that solution if they stand between."""
    size, left = len(outlines), first_column(outlines[0])
    if 0 not in near.cells or not size - 1 <= max(near.cells) <= size:
        return None
    if near.is_above:
        beyond, gap = near.rows[0].line - 1, range(near.rows[-1].line + 1, outlines[0].line)
    else:
        beyond, gap = near.rows[-1].line + 1, range(outlines[-1].line + 1, near.rows[0].line)
    # Numbers in the row beyond the grid may be a part of the puzzle that would be cut off.
    if any(any(numbers_in(row, left, size)) for row in rows if row.line == beyond):
        return None
    between = [row for row in rows if row.line in gap and any(numbers_in(row, left, size))]
    if len(between) not in (0, size):
        return None
    found = solutions(near.cells, 2, rules)
    passed = tuple(number for row in between for number in numbers_in(row, left, size))
    if len(found) != 1 or passed not in ((), found[0]):
        return None
    return near._replace(rows=[*near.rows, *between])
