"""Sets boards in the rows that make them largest, each above its label and its caption."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from worksheets.drawing.page import Placed, PlacedFigure, PlacedText
from worksheets.layout.block_sizes import even_row_length
from worksheets.layout.ladder import DoesNotFit
from worksheets.layout.metrics import Column
from worksheets.layout.strips.strip import Strip, stack_height, stacked
from worksheets.layout.strips.text_strips import (
    baseline,
    dots_width,
    hang_label,
    level_dots,
    text_strips,
)
from worksheets.model.blocks import Board

# These are multiples of the size of small type.
_GUTTER, _WIDEST_GUTTER, _BETWEEN_ROWS, _ABOVE_CAPTION = 1.8, 6, 0.9, 0.4
_NARROWEST_CAPTION = 3

_MOST_COLUMNS = 12


class Gallery(NamedTuple):
    strip: Strip
    fills_width: bool
    """Whether the boards could be no larger however much height they had."""


class _Fit(NamedTuple):
    """One way to put the boards in rows. A greater one is better."""

    has_whole_words: bool
    """Whether no word of a caption must be cut in two."""
    scale: float
    columns: int
    caption_width: float
    fills_width: bool


def gallery(boards: Sequence[Board], column: Column, height: float) -> Gallery:
    """Return the boards in the middle of the column, or raise `DoesNotFit` if they are too tall."""
    fit = max(_fit(boards, column, height, count) for count in _row_lengths(len(boards)))
    strip = _rows(boards, column, fit)
    if strip.height > height + 0.5:
        raise DoesNotFit
    return Gallery(strip, fit.fills_width)


def small_gallery(
    boards: Sequence[Board], column: Column, height: float, enlargement: float
) -> Strip:
    """Return boards that start at the column's edge, and whose captions share its whole width.

    They are taller than `height` if they could not be read otherwise, once they are enlarged.
    """
    least = max(board.figure.legible_scale for board in boards) / enlargement
    fits = [_fit(boards, column, height, count, least) for count in _row_lengths(len(boards))]
    return _rows(boards, column, max(fits))


def _row_lengths(count: int) -> list[int]:
    return [even_row_length(count, most) for most in range(1, min(count, _MOST_COLUMNS) + 1)]


def _rows(boards: Sequence[Board], column: Column, fit: _Fit) -> Strip:
    if fit.scale <= 0:
        raise DoesNotFit
    size, width = column.metrics.small, fit.caption_width
    free = column.width - fit.columns * width
    gutter = min(_WIDEST_GUTTER * size, free / max(1, fit.columns - 1))
    left = (free - gutter * (fit.columns - 1)) / 2
    rows = []
    for start in range(0, len(boards), fit.columns):
        slots = [
            _slot(board, fit.scale, column.part(left + index * (width + gutter), width))
            for index, board in enumerate(boards[start : start + fit.columns])
        ]
        shapes = [shape for slot in slots for shape in stacked([slot])]
        rows.append(Strip(max(slot.height for slot in slots), shapes, gap=_row_gap(boards, size)))
    return Strip(stack_height(rows), stacked(rows))


def _fit(
    boards: Sequence[Board], column: Column, height: float, columns: int, least_scale: float = 0
) -> _Fit:
    """Return the largest scale at which so many boards stand in a row.

    Only a small gallery has a `least_scale`.
    """
    is_small = least_scale > 0
    size, rows = column.metrics.small, ceil(len(boards) / columns)
    across = max(board.figure.box.width for board in boards)
    down = max(board.figure.box.height for board in boards)
    widest = (column.width - (columns - 1) * _GUTTER * size) / columns / across
    scale = widest
    # Smaller boards may need more lines for their captions, and then shrink again.
    while scale * across > _NARROWEST_CAPTION * size:
        place = column.part(0, across * (widest if is_small else scale))
        captions = max(_caption_height(board, place) for board in boards)
        tallest = ((height - (rows - 1) * _row_gap(boards, size)) / rows - captions) / down
        if tallest >= scale - 0.001:
            break
        scale = tallest
    scale = min(widest, max(scale, least_scale))
    caption_width = across * (widest if is_small else scale)
    has_whole_words = all(_longest_word(board, column) <= caption_width for board in boards)
    return _Fit(has_whole_words, scale, columns, caption_width, columns == 1 and scale == widest)


def _longest_word(board: Board, column: Column) -> float:
    metrics = column.metrics
    return max(map(metrics.fonts.width, board.caption.split()), default=0) * metrics.small


def _row_gap(boards: Sequence[Board], size: float) -> float:
    has_captions = all(board.label or board.caption for board in boards)
    return (_BETWEEN_ROWS if has_captions else _GUTTER) * size


def _slot(board: Board, scale: float, column: Column) -> Strip:
    height = board.figure.box.height * scale
    shapes: list[Placed] = [PlacedFigure(column.left, 0, board.figure, scale)]
    shapes += stacked(_caption(board, column), y=height + _ABOVE_CAPTION * column.metrics.small)
    return Strip(height + _caption_height(board, column), shapes, source=board.source)


def _caption_height(board: Board, column: Column) -> float:
    strips = _caption(board, column)
    return stack_height(strips) + _ABOVE_CAPTION * column.metrics.small if strips else 0


def _caption(board: Board, column: Column) -> list[Strip]:
    """Return the lines of the caption, with the label before the first and the level after it."""
    metrics = column.metrics
    size = metrics.small
    indent = (metrics.fonts.width(board.label, "bold") + 0.7) * size if board.label else 0
    dots = dots_width(metrics) if board.level else 0
    if board.label and indent + _longest_word(board, column) + dots > column.width:
        label = text_strips(board.label, column, size, "bold")
        return label + text_strips(board.caption, column, size)
    strips = text_strips(board.caption, column.part(indent, column.width - indent - dots), size)
    if not strips and (board.label or board.level):
        strips = [Strip(size * metrics.leading)]
    if board.label and len(strips) == 1 and board.caption:
        # At the other end of the line, a caption cannot be read as part of its label.
        right, foot = column.right - dots, baseline(strips[0].height / 2, size)
        strips[0].shapes = [PlacedText(right, foot, board.caption, size, anchor="end")]
    if board.label:
        hang_label(strips, board.label, column.left, size)
    if board.level:
        strips[0].shapes += level_dots(board.level, column.right, strips[0].height / 2, metrics)
    return strips
