"""Strips for everything that has no board in it."""

from collections.abc import Iterable, Sequence

from worksheets.base.papers import MM
from worksheets.drawing.fonts import Weight
from worksheets.drawing.page import Placed, PlacedLine, PlacedRect, PlacedText, shifted
from worksheets.drawing.theme import WHITE, Style
from worksheets.layout.metrics import Metrics
from worksheets.layout.strip import Column, Strip, held_together, spaced, stack_height, stacked
from worksheets.layout.styled import image_strip, is_paragraph, styled_strips
from worksheets.layout.tables import code_strips, least_width, table_strips
from worksheets.layout.text import UNBROKEN_LINES, baseline, outline, text_strips, ticks
from worksheets.layout.wrapping import shrunk
from worksheets.model.blocks import (
    Boxes,
    Card,
    Chips,
    Code,
    Image,
    Lines,
    Styled,
    Table,
    Terms,
    Ticks,
    Words,
)

PADDING = 3.5 * MM
_BOX_SHAPE = 1.1
_FEW_WORDS = 20
_LINES_BESIDE = 3
"""A longer answer needs longer lines."""
_LABEL_WIDTH = 1.55
"""In multiples of the body size."""


def prose_strips(blocks: Iterable[object], column: Column, hang: float = 0) -> list[Strip]:
    """What follows a labelled question is indented with it, by `hang`."""
    strips: list[Strip] = []
    previous = None
    for block in blocks:
        if isinstance(block, Words) and block.leads:
            hang = _LABEL_WIDTH * column.metrics.body if block.label else 0
        own = _strips(block, column.part(hang, column.width - hang))
        if own and isinstance(previous, Words) and previous.leads and not isinstance(block, Image):
            own[0].gap = min(
                own[0].gap, column.metrics.body * (0.1 if isinstance(block, Words) else 0.4)
            )
        if own and is_paragraph(previous) and not is_paragraph(block):
            # It introduces this table, program, picture or room to write in.
            strips[-1].keep = True
        strips += own
        previous = block
    return strips


def width_needed(blocks: Sequence[object], metrics: Metrics) -> float:
    """To stand beside a board."""
    if len(blocks) == 1 and isinstance(blocks[0], Boxes) and len(blocks[0].labels) == 1:
        label = max(metrics.fonts.width(word) for word in blocks[0].labels[0].split(" "))
        return max(_box_side(metrics) * _BOX_SHAPE, label * metrics.small)
    if all(isinstance(block, Words) and len(block.text) < _FEW_WORDS for block in blocks):
        return metrics.narrowest_text / 2
    if any(isinstance(block, Lines) and block.count > _LINES_BESIDE for block in blocks):
        return 2 * metrics.narrowest_text
    tables = (least_width(block, metrics) for block in blocks if isinstance(block, Table))
    return max((metrics.narrowest_text, *tables))


def _strips(block: object, column: Column) -> list[Strip]:
    body = column.metrics.body
    match block:
        case Words():
            return _words(block, column)
        case Styled():
            return styled_strips(block, column)
        case Image():
            return [image_strip(block, column)]
        case Lines(count):
            height = column.metrics.writing_line
            lines = [
                Strip(height, [PlacedLine(column.left, height - 0.5, column.width)])
                for _ in range(count)
            ]
            return held_together(lines, UNBROKEN_LINES)
        case Boxes(labels):
            return spaced(_boxes(labels, column), body * 0.8)
        case Ticks(choices):
            shapes = ticks(choices, None, column.left, body, body, column.metrics)
            return [Strip(2 * body, shapes, gap=body * 0.4)]
        case Chips(items):
            return spaced(_chips(items, column), body * 0.6)
        case Table():
            return spaced(table_strips(block, column), body * 0.8)
        case Code():
            return spaced(code_strips(block, column), body * 0.8)
        case Terms(rows):
            return spaced(_terms(rows, column), body * 0.7)
        case Card():
            return spaced(card_strips(block, column), body)
    raise TypeError(block)


def _words(block: Words, column: Column) -> list[Strip]:
    metrics = column.metrics
    size = metrics.small if block.style == "small" else metrics.body
    weight: Weight = "bold" if block.style in ("bold", "answer") else "regular"
    color = "answer" if block.style == "answer" else "ink"
    strips = spaced(text_strips(block.text, column, size, weight, color), metrics.body * 0.45)
    if strips and block.label:
        left, foot = column.left - _LABEL_WIDTH * metrics.body, baseline(0, strips[0].height, size)
        strips[0].shapes.insert(0, PlacedText(left, foot, block.label, size, "bold"))
    if strips and block.leads:
        # A new question is a fair place for a page to begin.
        strips[0].gap, strips[0].break_cost = (
            metrics.body * (0.6 if metrics.for_teacher else 1),
            1.5,
        )
        strips[0].stretch, strips[-1].keep = metrics.body * 0.5, True
    return strips


def _box_side(metrics: Metrics) -> float:
    return metrics.writing_line * 1.08


def _boxes(labels: Sequence[str], column: Column) -> list[Strip]:
    """In a row with their labels beside them; in a narrow place, with the label below."""
    metrics, side = column.metrics, _box_side(column.metrics)
    size, width = metrics.body if not metrics.is_junior else metrics.small, side * _BOX_SHAPE
    strips, x = [Strip(side)], column.left
    for label in labels:
        needed = width + (metrics.fonts.width(label) + 0.5) * size
        if x > column.left and x + needed > column.left + column.width:
            strips[-1].keep, x = True, column.left
            strips.append(Strip(side, gap=size * 0.5))
        strips[-1].shapes.append(PlacedRect(x, 0, width, side, outline(metrics), 2 * MM))
        if needed > column.width:
            strips[-1].keep = True
            return strips + spaced(text_strips(label, column, metrics.small), 2)
        strips[-1].shapes.append(
            PlacedText(x + width + size / 2, baseline(0, side, size), label, size)
        )
        x += needed + 1.6 * size
    return strips


def _chips(items: Sequence[str], column: Column) -> list[Strip]:
    metrics = column.metrics
    side, size = metrics.body * 2, metrics.body * 0.95
    pitch = side * 1.22
    rows = -(-len(items) // max(1, int((column.width + pitch - side) / pitch)))
    across, strips = -(-len(items) // rows), []
    for start in range(0, len(items), across):
        shapes: list[Placed] = []
        for index, item in enumerate(items[start : start + across]):
            x = column.left + index * pitch
            shapes += [
                PlacedRect(x, 0, side, side, outline(metrics), side / 2),
                PlacedText(x + side / 2, baseline(0, side, size), item, size, "bold", "middle"),
            ]
        strips.append(Strip(side, shapes, gap=pitch - side, keep=start + across < len(items)))
    return strips


def _terms(rows: Sequence[tuple[str, str]], column: Column) -> list[Strip]:
    metrics, strips = column.metrics, list[Strip]()
    size = metrics.body * 0.9
    hang = (max(metrics.fonts.width(label, "bold") for label, _ in rows) + 0.8) * size
    for label, text in rows:
        lines = spaced(text_strips(text, column.part(hang, column.width - hang), size), size * 0.25)
        if lines:
            foot = baseline(0, lines[0].height, size)
            lines[0].shapes.insert(0, PlacedText(column.left, foot, label, size, "bold"))
        strips += lines
    return held_together(strips, 2 * UNBROKEN_LINES)


def card_strips(card: Card, column: Column, height: float = 0) -> list[Strip]:
    """`height` is the least that its frame should have."""
    inside = column.part(PADDING, column.width - 2 * PADDING)
    strips = prose_strips(card.blocks, inside)
    if stack_height(strips) > 0.8 * column.room:
        return prose_strips([Words(card.title, "bold", leads=True), *card.blocks], column)
    return [framed(card.title, stacked(strips), stack_height(strips), column, height)]


def framed(
    title: str, content: Sequence[Placed], height: float, column: Column, least: float = 0
) -> Strip:
    """A rounded frame around the content, with the title set into its top line."""
    metrics = column.metrics
    room = column.width - 4 * PADDING
    lines, size = shrunk(title, room, (6, metrics.body * 0.95), metrics.fonts, "bold")
    top, left = size * 0.55, column.left + 1.5 * PADDING
    start = top + size * 0.5 + PADDING * 0.55
    whole = max(start + height + PADDING * 0.8, least)
    width = metrics.fonts.width(lines[0], "bold") * size
    return Strip(
        whole,
        [
            PlacedRect(
                column.left, top, column.width, whole - top, outline(metrics, "accent"), 3 * MM
            ),
            PlacedRect(left - 0.4 * size, 0, width + 0.8 * size, 2 * top, Style(WHITE)),
            PlacedText(left, baseline(top, 0, size), lines[0], size, "bold", color="accent"),
            *shifted(content, 0, start),
        ],
    )
