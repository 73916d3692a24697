"""Strips for the rows of an exercise's tables and of Markdown tables."""

from collections.abc import Sequence
from itertools import accumulate

from worksheets.base.papers import MM
from worksheets.drawing.fonts import Weight
from worksheets.drawing.page import Placed, PlacedRect, PlacedText
from worksheets.layout.ladder import DoesNotFit
from worksheets.layout.metrics import UNBROKEN_ROWS, Column
from worksheets.layout.span_wrapping import place_line, width_of, wrap_spans
from worksheets.layout.strips.strip import Strip, centred, held_together
from worksheets.layout.strips.text_strips import baseline, ring_badge, tick_shapes
from worksheets.layout.table_sizes import is_written_in, rows_of, table_size, ticks_width
from worksheets.layout.wrapping import wrap
from worksheets.model.blocks import Cell, Gap, Spans, SpanTable, Table, Ticks

# These are multiples of the type size.
_LINE_HEIGHT, _ROW_PADDING = 1.2, 0.6

_SPACE_BEFORE = {"left": 0, "center": 0.5, "right": 1}
"""The share of a cell's free width that comes before its text."""


def table_strips(table: Table | SpanTable, column: Column) -> list[Strip]:
    """Return a strip for each row. A row that starts a page has the header above it."""
    size, widths = table_size(table, column)
    places = list(map(column.part, accumulate(widths, initial=0), widths))
    aligns = table.aligns if isinstance(table, SpanTable) else ["center"] * len(widths)
    is_filled = isinstance(table, Table) and table.filled
    strips = []
    for index, row in enumerate(rows_of(table)):
        cells = []
        for cell, place, align in zip(row, places, aligns, strict=True):
            if isinstance(cell, tuple):
                cells.append(_styled_cell(cell, place, size, align))
            else:
                cells.append(_cell(cell, place, size, is_header=index == 0, is_filled=is_filled))
        padding = _ROW_PADDING / 2 if column.metrics.layout == "slides" else _ROW_PADDING
        height = size * (max(1, *map(len, cells)) * _LINE_HEIGHT + padding)
        if index and is_written_in(table, row):
            height = max(height, column.metrics.writing_line)
        borders = _borders(places, height, is_header=index == 0)
        strips.append(Strip(height, borders + centred(cells, height)))
    header, *body = strips
    if isinstance(table, Table):
        for ring in table.rings:
            body[ring.row].shapes += _ring(ring.label, places[ring.column], body[ring.row].height)
    for strip in body:
        strip.reminder = header
    tallest = max((strip.height for strip in body), default=0)
    if isinstance(table, SpanTable) and header.height + tallest > column.room:
        raise DoesNotFit
    return held_together(strips, UNBROKEN_ROWS)


def _ring(label: str, place: Column, height: float) -> list[Placed]:
    """Return a dotted ring just inside a cell, with its letter if it has one."""
    metrics, inset = place.metrics, 0.7 * MM
    style = metrics.theme.styles["ring"]
    pen = style._replace(dash=tuple(length * style.width for length in style.dash))
    width = place.width - 2 * inset
    shapes: list[Placed] = [
        PlacedRect(place.left + inset, inset, width, height - 2 * inset, pen, 1.5 * MM)
    ]
    if label:
        side = metrics.small
        shapes += ring_badge(label, place.right - side - inset / 2, inset / 2, side, metrics)
    return shapes


def _borders(places: Sequence[Column], height: float, *, is_header: bool) -> list[Placed]:
    styles = places[0].metrics.theme.styles
    shapes: list[Placed] = []
    if is_header:
        width = sum(place.width for place in places)
        shapes.append(PlacedRect(places[0].left, 0, width, height, styles["shade"]))
    shapes += [PlacedRect(place.left, 0, place.width, height, styles["grid"]) for place in places]
    return shapes


def _cell(
    cell: Cell, place: Column, size: float, *, is_header: bool, is_filled: bool
) -> list[Strip]:
    """Return the centred lines of a cell."""
    metrics = place.metrics
    height = size * _LINE_HEIGHT
    middle = place.left + place.width / 2
    if isinstance(cell, Ticks):
        left = middle - ticks_width(cell, metrics) * size / 2
        shapes = tick_shapes(cell, left, height / 2, size, metrics, is_filled=is_filled)
        return [Strip(height, shapes)]
    weight: Weight = "bold" if is_header or isinstance(cell, Gap) else "regular"
    color = "ink"
    if isinstance(cell, Gap):
        color = "answer"
        cell = cell.answer if is_filled else ""
    foot = baseline(height / 2, size)
    return [
        Strip(height, [PlacedText(middle, foot, line, size, weight, "middle", color)])
        for line in wrap(cell, place.width - size, size, metrics.fonts, weight)
    ]


def _styled_cell(spans: Spans, place: Column, size: float, align: str) -> list[Strip]:
    metrics = place.metrics
    height = size * _LINE_HEIGHT
    strips = []
    for line in wrap_spans(spans, place.width / size - 1, metrics.fonts):
        free = place.width - size - width_of(line, metrics.fonts) * size
        left = place.left + size / 2 + free * _SPACE_BEFORE[align]
        foot = baseline(height / 2, size)
        strips.append(Strip(height, place_line(line, left, foot, size, metrics)))
    return strips
