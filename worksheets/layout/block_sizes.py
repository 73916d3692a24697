"""The indents, rows and sizes within blocks that have no boards. Pages and Word share them."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from worksheets.drawing.bitmap import Bitmap
from worksheets.layout.arrangement import Passage
from worksheets.layout.metrics import Column, Metrics
from worksheets.layout.table_sizes import unwrapped_width
from worksheets.model.blocks import Block, Boxes, Image, Lines, Styled, Table, Terms, Words

# These are multiples of the body size.
LABEL_WIDTH = 1.55
LIST_INDENT = 1.8
TERM_SIZE = 0.9
CHIP_SIDE = 2

CHIP_PITCH = 1.22
"""The distance from one chip to the next, as a multiple of their size."""
_FEW_CHARACTERS = 20
_MOST_LINES_BESIDE = 3
"""A longer answer needs longer lines."""
_PIXEL = 72 / 150
"""The size of a pixel in points, for an image that has no width."""


class Extent(NamedTuple):
    width: float
    height: float


class BoxRow(NamedTuple):
    boxes: list[tuple[float, str]]
    """Each box's left edge, with its label."""
    is_label_below: bool


def with_columns(passage: Passage) -> Iterator[tuple[Block, Column]]:
    """Yield each block with its column. What follows a labelled question is indented with it."""
    column = passage.column
    for block in passage.blocks:
        if isinstance(block, Words) and block.leads:
            indent = LABEL_WIDTH * column.metrics.body if block.label else 0
            column = passage.column.indented(indent)
        if isinstance(block, Styled):
            yield block, column.indented(block.depth * LIST_INDENT * column.metrics.body)
        else:
            yield block, column


def width_needed(blocks: Sequence[Block], metrics: Metrics) -> float:
    """Return the least width at which the blocks can stand beside a board."""
    match blocks:
        case []:
            return 0
        case [Boxes(labels=[label])]:
            longest_word = max(map(metrics.fonts.width, label.split(" ")))
            return max(box_size(metrics).width, longest_word * metrics.small)
    if all(isinstance(block, Words) and len(block.text) < _FEW_CHARACTERS for block in blocks):
        return metrics.narrowest_text / 2
    if any(isinstance(block, Lines) and block.count > _MOST_LINES_BESIDE for block in blocks):
        return 2 * metrics.narrowest_text
    tables = [unwrapped_width(block, metrics) for block in blocks if isinstance(block, Table)]
    return max([metrics.narrowest_text, *tables])


def paragraph_gap(block: Styled, metrics: Metrics) -> float:
    """Return the space above a list's item, a heading or a paragraph of Markdown."""
    if block.label:
        return metrics.body * 0.25
    return metrics.body * (0.9 if block.leads else 0.55)


def box_size(metrics: Metrics) -> Extent:
    height = metrics.writing_line * 1.08
    return Extent(height * 1.1, height)


def box_label_size(metrics: Metrics) -> float:
    return metrics.small if metrics.is_junior else metrics.body


def box_rows(labels: Sequence[str], column: Column) -> list[BoxRow]:
    """Put boxes in rows, each with its label beside it, or below it if the label is too long."""
    metrics = column.metrics
    size = box_label_size(metrics)
    rows: list[BoxRow] = []
    left = column.left
    for label in labels:
        width = box_size(metrics).width + (metrics.fonts.width(label) + 0.5) * size
        if not rows or left + width > column.right:
            rows.append(BoxRow([], is_label_below=width > column.width))
            left = column.left
        rows[-1].boxes.append((left, label))
        left += width + 1.6 * size
    return rows


def chip_rows(items: Sequence[str], column: Column) -> list[Sequence[str]]:
    """Spread the chips evenly over as few rows as can hold them."""
    side = column.metrics.body * CHIP_SIDE
    pitch = side * CHIP_PITCH
    most_in_a_row = max(1, int((column.width + pitch - side) / pitch))
    length = even_row_length(len(items), most_in_a_row)
    return [items[start : start + length] for start in range(0, len(items), length)]


def even_row_length(count: int, most_in_a_row: int) -> int:
    """Return the shortest length of a row that needs no more rows than the longest would."""
    return ceil(count / ceil(count / most_in_a_row))


def term_indent(terms: Terms, metrics: Metrics) -> float:
    """Return the room that the longest label needs."""
    longest = max(metrics.fonts.width(label, "bold") for label, _ in terms.rows)
    return (longest + 0.8) * (metrics.body * TERM_SIZE)


def size_within(bitmap: Bitmap, width: float, height: float) -> Extent:
    """Return the largest size of the bitmap that is at most so wide and so high."""
    scale = min(width / bitmap.width, height / bitmap.height)
    return Extent(bitmap.width * scale, bitmap.height * scale)


def image_size(image: Image, column: Column) -> Extent:
    """Return a size that leaves room for a heading: half a page at most, if no width is given."""
    width = min(column.width, image.width or image.bitmap.width * _PIXEL)
    return size_within(image.bitmap, width, column.room * (0.85 if image.width else 0.5))
