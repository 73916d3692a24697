"""Strips for the teacher's own content: styled text, its tables, and pictures."""

from collections.abc import Sequence
from typing import TypeVar

from worksheets.drawing.bitmap import Bitmap
from worksheets.drawing.page import Placed, PlacedBitmap, PlacedRect, PlacedText
from worksheets.layout.metrics import Metrics
from worksheets.layout.spans import placed, width_of, words_of, wrapped
from worksheets.layout.strip import Column, DoesNotFit, Strip, held_together, spaced
from worksheets.layout.tables import code_strips
from worksheets.layout.text import UNBROKEN_LINES, baseline
from worksheets.model.blocks import Code, Image, Spans, SpanTable, Styled

ColumnT = TypeVar("ColumnT", bound=Column)

INDENT = 1.8
"""Of each level of a list, in multiples of the body size."""
_AFTER_LABEL, _LEAST_AFTER_LABEL = 0.5, 0.3
"""The gap between a list's number and its text, in multiples of the body size."""
_PADDING, _EMPTY_CELL = 1.1, 5.0
_UNBROKEN_ROWS = 14
_SHARE = {"left": 0, "center": 0.5, "right": 1}
_PIXEL = 72 / 150
"""In points, for a picture that has no width."""


def is_paragraph(block: object) -> bool:
    return isinstance(block, Styled) and isinstance(block.content, tuple)


def indented(block: Styled, column: ColumnT) -> ColumnT:
    left = block.depth * INDENT * column.metrics.body
    return column.part(left, column.width - left)


def styled_strips(block: Styled, column: Column) -> list[Strip]:
    column, size, fonts = indented(block, column), column.metrics.body, column.metrics.fonts
    # A long number, such as a year, pushes its text to the right and stays out of the margin.
    excess = (fonts.width(block.label) - INDENT) * size
    label_end = column.left + max(excess, -_AFTER_LABEL * size)
    if block.label:
        push = max(0, excess + _LEAST_AFTER_LABEL * size)
        column = column.part(push, column.width - push)
    if column.width < 3 * size:
        raise DoesNotFit
    if isinstance(block.content, Code):
        return spaced(code_strips(block.content, column), size * 0.7)
    if isinstance(block.content, SpanTable):
        return spaced(_table(block.content, column), size * 0.8)
    height = size * column.metrics.leading
    foot = baseline(0, height, size)
    strips = [
        Strip(height, placed(line, column.left, foot, size, fonts))
        for line in wrapped(block.content, column.width / size, fonts)
    ]
    if block.label:
        label = PlacedText(label_end, foot, block.label, size, anchor="end")
        strips[0].shapes.insert(0, label)
    held_together(strips, UNBROKEN_LINES)[-1].keep = block.leads
    return spaced(strips, size * (0.25 if block.label else 0.9 if block.leads else 0.55))


def span_columns(table: SpanTable, column: Column) -> tuple[float, list[float]]:
    """The type size and the column widths. Long cells wrap, and words never do."""
    least, most = [], []
    for cells in zip(*table.rows, strict=True):
        words = [[width_of(w, column.metrics.fonts) for w in words_of(cell)] for cell in cells]
        least.append(max(max(cell, default=1) for cell in words) + _PADDING)
        most.append(max(sum(cell) or _EMPTY_CELL for cell in words) + _PADDING)
    size = min(column.metrics.body * 0.92, column.width / sum(least))
    if size < column.metrics.least_text:
        raise DoesNotFit
    room = column.width / size
    if sum(most) <= room + 0.001:
        return size, [width * size * min(1.25, room / sum(most)) for width in most]
    share = (room - sum(least)) / (sum(most) - sum(least))
    return size, [(a + (b - a) * share) * size for a, b in zip(least, most, strict=True)]


def _table(table: SpanTable, column: Column) -> list[Strip]:
    size, widths = span_columns(table, column)
    header, *rows = (_row(row, table, size, widths, column) for row in table.rows)
    for row in rows:
        row.lead = header
    if header.height + max((row.height for row in rows), default=0) > column.room:
        raise DoesNotFit
    return held_together([header, *rows], _UNBROKEN_ROWS)


def _row(
    row: Sequence[Spans], table: SpanTable, size: float, widths: Sequence[float], column: Column
) -> Strip:
    metrics, fonts, is_header = column.metrics, column.metrics.fonts, row is table.rows[0]
    cells = [wrapped(cell, w / size - 1, fonts) for cell, w in zip(row, widths, strict=True)]
    height = size * (max(map(len, cells)) * 1.2 + 0.6)
    if not is_header and not all(row):
        # An empty cell is one to write in.
        height = max(height, metrics.writing_line)
    x, shapes, styles = column.left, list[Placed](), metrics.theme.styles
    if is_header:
        shapes.append(PlacedRect(x, 0, sum(widths), height, styles["shade"]))
    for lines, width, align in zip(cells, widths, table.aligns, strict=True):
        shapes.append(PlacedRect(x, 0, width, height, styles["grid"]))
        first = baseline(0, height, size) - (len(lines) - 1) * size * 0.6
        for index, line in enumerate(lines):
            left = x + size / 2 + (width - size - width_of(line, fonts) * size) * _SHARE[align]
            shapes += placed(line, left, first + index * size * 1.2, size, fonts)
        x += width
    return Strip(height, shapes)


def fitted(bitmap: Bitmap, width: float, height: float) -> tuple[float, float]:
    scale = min(width / bitmap.width, height / bitmap.height)
    return bitmap.width * scale, bitmap.height * scale


def image_size(image: Image, column: Column) -> tuple[float, float]:
    """Return a size that leaves room for a heading: half a page at most, if no width is given."""
    width = min(column.width, image.width or image.bitmap.width * _PIXEL)
    return fitted(image.bitmap, width, column.room * (0.85 if image.width else 0.5))


def image_strip(image: Image, column: Column) -> Strip:
    width, height = image_size(image, column)
    shape = PlacedBitmap(column.left, 0, width, height, image.bitmap, image.alt)
    return Strip(height, [shape], gap=column.metrics.body * 0.8)


def logo_size(logo: Bitmap | None, metrics: Metrics) -> tuple[float, float]:
    """Return a size as high as the emblem, unless the logo is very wide."""
    return fitted(logo, metrics.width * 0.22, metrics.title * 2.05) if logo else (0, 0)
