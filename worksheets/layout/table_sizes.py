"""The type size and the column widths of tables. Long cells wrap, and words never do."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from worksheets.layout.ladder import DoesNotFit
from worksheets.layout.metrics import Column, Metrics
from worksheets.layout.span_wrapping import split_words, width_of
from worksheets.model.blocks import Cell, Gap, Spans, SpanTable, Table, Ticks

TABLE_TEXT = 0.92
"""The usual size of a table's type, as a share of the body size."""

# These are multiples of the type size.
TICK_PITCH = 2.9
_PADDING = 1.1
_EMPTY_CELL = 5.0

_WRITTEN_IN = 3
"""A column that is written in gets so many times its share of spare width."""


class TableSize(NamedTuple):
    type_size: float
    widths: list[float]


class _CellWidth(NamedTuple):
    """The widths of a cell or a column, in multiples of the type size."""

    wrapped: float
    unwrapped: float


def table_size(table: Table | SpanTable, column: Column) -> TableSize:
    """Return the size at which the table fits the column, or raise `DoesNotFit`."""
    metrics = column.metrics
    needs = _column_widths(table, metrics)
    least = sum(need.wrapped for need in needs)
    most = sum(need.unwrapped for need in needs)
    size = min(metrics.legible(metrics.body * TABLE_TEXT), column.width / least)
    if size < metrics.least_text:
        raise DoesNotFit
    room = column.width / size
    if most > room + 0.001:
        share = (room - least) / (most - least)
        widths = [need.wrapped + (need.unwrapped - need.wrapped) * share for need in needs]
    else:
        widths = _stretched(table, [need.unwrapped for need in needs], room - most)
    return TableSize(size, [width * size for width in widths])


def rows_of(table: Table | SpanTable) -> Sequence[Sequence[Cell | Spans]]:
    """Return all rows, the header first."""
    return table.rows if isinstance(table, SpanTable) else (table.header, *table.rows)


def unwrapped_width(table: Table, metrics: Metrics) -> float:
    """Return the least width at which nothing in the table wraps or shrinks much."""
    return sum(need.unwrapped for need in _column_widths(table, metrics)) * metrics.body * 0.8


def is_written_in(table: Table | SpanTable, row: Sequence[Cell | Spans]) -> bool:
    """Tell whether a row below the header needs room for handwriting."""
    if isinstance(table, SpanTable):
        return not all(row)
    has_gap = any(isinstance(cell, Gap | Ticks) for cell in row)
    return table.is_written_in or (has_gap and not table.filled)


def ticks_width(ticks: Ticks, metrics: Metrics) -> float:
    """Return the width of the choices with their boxes, in multiples of the type size."""
    return sum(metrics.fonts.width(choice) + TICK_PITCH for choice in ticks.choices) - 1.3


def _stretched(table: Table | SpanTable, widths: list[float], spare: float) -> list[float]:
    """Share out the spare width. Only a table with gaps takes all of it."""
    weights = list(widths)
    if isinstance(table, SpanTable):
        most_growth = 0.25
    else:
        with_gaps = _columns_with_gaps(table)
        most_growth = inf if with_gaps else 1.6
        if not table.filled:
            for index in with_gaps:
                weights[index] *= _WRITTEN_IN
    spare = min(spare, sum(widths) * most_growth)
    pairs = zip(widths, weights, strict=True)
    return [width + spare * weight / sum(weights) for width, weight in pairs]


def _columns_with_gaps(table: Table) -> set[int]:
    indexes: set[int] = set()
    for row in table.rows:
        indexes.update(index for index, cell in enumerate(row) if isinstance(cell, Gap))
    if _is_series(table):
        indexes.update(range(1, len(table.header)))
    return indexes


def _is_series(table: Table) -> bool:
    """Tell whether the table has gaps, and all its columns after the first are numbered."""
    has_gaps = any(isinstance(cell, Gap) for row in table.rows for cell in row)
    return has_gaps and all(heading.isdigit() for heading in table.header[1:])


def _column_widths(table: Table | SpanTable, metrics: Metrics) -> list[_CellWidth]:
    rows = [[_cell_width(cell, metrics) for cell in row] for row in rows_of(table)]
    columns = list(zip(*rows, strict=True))
    if isinstance(table, Table) and _is_series(table):
        # The numbered columns are equally wide, so that no width hints at an answer.
        numbered = tuple(cell for row in rows for cell in row[1:])
        columns[1:] = [numbered] * len(columns[1:])
    return [
        _CellWidth(
            wrapped=max(cell.wrapped for cell in cells) + _PADDING,
            unwrapped=max(cell.unwrapped for cell in cells) + _PADDING,
        )
        for cells in columns
    ]


def _cell_width(cell: Cell | Spans, metrics: Metrics) -> _CellWidth:
    if isinstance(cell, Ticks):
        width = ticks_width(cell, metrics)
        return _CellWidth(width, width)
    if isinstance(cell, tuple):
        words = [width_of(word, metrics.fonts) for word in split_words(cell)]
        return _CellWidth(max(words, default=1), sum(words) or _EMPTY_CELL)
    text = cell.answer if isinstance(cell, Gap) else cell
    longest_word = max(metrics.fonts.width(word, "bold") for word in text.split(" "))
    return _CellWidth(longest_word, metrics.fonts.width(text, "bold"))
