"""Strips for everything that has no board in it."""

from collections.abc import Sequence

from worksheets.base.papers import MM
from worksheets.drawing.fonts import Weight
from worksheets.drawing.page import (
    Placed,
    PlacedBitmap,
    PlacedLine,
    PlacedRect,
    PlacedText,
    shifted,
)
from worksheets.drawing.theme import WHITE, Style
from worksheets.layout import block_sizes
from worksheets.layout.arrangement import Passage
from worksheets.layout.ladder import DoesNotFit
from worksheets.layout.metrics import FRAME_PADDING, UNBROKEN_LINES, Column
from worksheets.layout.span_wrapping import place_line, wrap_spans
from worksheets.layout.strips.marking_strips import marking_strips
from worksheets.layout.strips.program_strips import program_strips
from worksheets.layout.strips.secret_word_strips import secret_word_content
from worksheets.layout.strips.strip import (
    Strip,
    held_together,
    showing,
    spaced,
    stack_height,
    stacked,
)
from worksheets.layout.strips.table_strips import table_strips
from worksheets.layout.strips.text_strips import baseline, hang_label, text_strips, tick_shapes
from worksheets.layout.wrapping import wrap_or_shrink
from worksheets.model.blocks import (
    Block,
    Boxes,
    Card,
    Chips,
    Code,
    Image,
    Lines,
    MarkingTable,
    SecretWord,
    SpanTable,
    Styled,
    Table,
    Terms,
    Ticks,
    Words,
)

_AFTER_LIST_LABEL, _LEAST_AFTER_LIST_LABEL = 0.5, 0.3
"""The gap between a list's number and its text, in multiples of the body size."""
_BREAK_BEFORE_QUESTION = 1.5
"""The cost of a page break before a question, which is a fair place for one."""
_SPARE_LINES = 8
_TALLEST_CARD = 0.8
"""A card that needs more than this share of a page loses its frame, so that it can break."""


def passage_strips(passage: Passage) -> list[Strip]:
    strips: list[Strip] = []
    previous = None
    for block, column in block_sizes.with_columns(passage):
        added = showing(block.source, _block_strips(block, column))
        is_introduced = isinstance(previous, Words) and previous.leads
        if added and is_introduced and not isinstance(block, Image):
            closer = column.metrics.body * (0.1 if isinstance(block, Words) else 0.4)
            added[0].gap = min(added[0].gap, closer)
        if added and is_paragraph(previous) and not is_paragraph(block):
            # The paragraph introduces this table, program, image or room to write in.
            strips[-1].keeps_with_next = True
        strips += added
        previous = block
    return strips


def passage_height(passage: Passage) -> float:
    return stack_height(passage_strips(passage))


def is_paragraph(block: Block | None) -> bool:
    """Tell whether the block is a paragraph of Markdown."""
    return isinstance(block, Styled) and block.is_paragraph


def _block_strips(block: Block, column: Column) -> list[Strip]:
    metrics = column.metrics
    body = metrics.body
    match block:
        case Words():
            return _words(block, column)
        case Styled():
            return _styled(block, column)
        case Image():
            size = block_sizes.image_size(block, column)
            shape = PlacedBitmap(column.left, 0, *size, block.bitmap, block.alt)
            return [Strip(size.height, [shape], gap=body * 0.8)]
        case Lines(count):
            line = PlacedLine(column.left, metrics.writing_line - 0.5, column.width)
            lines = [Strip(metrics.writing_line, [line]) for _ in range(count)]
            if lines and metrics.is_half_size:
                # A question between two tall tasks may have a small page to itself.
                more = [Strip(metrics.writing_line, [line])] * _SPARE_LINES
                lines[-1].spare = Strip(stack_height(more), stacked(more), is_filler=True)
            return held_together(lines, UNBROKEN_LINES)
        case Boxes():
            return spaced(_boxes(block, column), body * 0.8)
        case Ticks():
            shapes = tick_shapes(block, column.left, middle=body, size=body, metrics=metrics)
            return [Strip(2 * body, shapes, gap=body * 0.4)]
        case Chips():
            return spaced(_chips(block, column), body * 0.6)
        case Table():
            return spaced(table_strips(block, column), body * 0.8)
        case Code():
            return spaced(program_strips(block, column), body * 0.8)
        case Terms():
            return spaced(_terms(block, column), body * 0.7)
        case Card():
            return spaced(card_strips(block, column), body)
        case SecretWord():
            return spaced(_secret_word(block, column), body)
        case MarkingTable():
            return marking_strips(block, column)
    raise TypeError(block)


def _words(block: Words, column: Column) -> list[Strip]:
    metrics = column.metrics
    size = metrics.small if block.style == "small" else metrics.body
    weight: Weight = "bold" if block.style in ("bold", "answer") else "regular"
    color = "answer" if block.style == "answer" else "ink"
    strips = spaced(text_strips(block.text, column, size, weight, color), metrics.body * 0.45)
    if block.label:
        hang_label(strips, block.label, column.left - block_sizes.LABEL_WIDTH * metrics.body, size)
    if strips and block.leads:
        strips[0].gap = metrics.body * (0.6 if metrics.for_teacher else 1)
        strips[0].stretch = metrics.body * 0.5
        strips[0].break_cost = _BREAK_BEFORE_QUESTION
        strips[0].opens_question = True
        strips[-1].keeps_with_next = True
    return strips


def _styled(block: Styled, column: Column) -> list[Strip]:
    metrics = column.metrics
    size = metrics.body
    # A long number, such as a year, pushes its text to the right and stays out of the margin.
    excess = (metrics.fonts.width(block.label) - block_sizes.LIST_INDENT) * size
    label_end = column.left + max(excess, -_AFTER_LIST_LABEL * size)
    column = column.indented(max(0, excess + _LEAST_AFTER_LIST_LABEL * size))
    if column.width < 3 * size:
        raise DoesNotFit
    if isinstance(block.content, Code):
        return spaced(program_strips(block.content, column), size * 0.7)
    if isinstance(block.content, SpanTable):
        return spaced(table_strips(block.content, column), size * 0.8)
    height = size * metrics.leading
    foot = baseline(height / 2, size)
    strips = [
        Strip(height, place_line(line, column.left, foot, size, metrics))
        for line in wrap_spans(block.content, column.width / size, metrics.fonts)
    ]
    if block.label:
        strips[0].shapes.insert(0, PlacedText(label_end, foot, block.label, size, anchor="end"))
    strips[-1].keeps_with_next = block.leads
    return spaced(held_together(strips, UNBROKEN_LINES), block_sizes.paragraph_gap(block, metrics))


def _boxes(block: Boxes, column: Column) -> list[Strip]:
    metrics = column.metrics
    width, height = block_sizes.box_size(metrics)
    size = block_sizes.box_label_size(metrics)
    foot = baseline(height / 2, size)
    strips = []
    for row in block_sizes.box_rows(block.labels, column):
        strip = Strip(height, gap=size * 0.5, keeps_with_next=True)
        strips.append(strip)
        for left, label in row.boxes:
            strip.shapes.append(PlacedRect(left, 0, width, height, metrics.outline_pen(), 2 * MM))
            if row.is_label_below:
                strips += spaced(text_strips(label, column, metrics.small), 2)
            else:
                strip.shapes.append(PlacedText(left + width + size / 2, foot, label, size))
    strips[-1].keeps_with_next = False
    return strips


def _chips(block: Chips, column: Column) -> list[Strip]:
    metrics = column.metrics
    side = metrics.body * block_sizes.CHIP_SIDE
    pitch = side * block_sizes.CHIP_PITCH
    size = metrics.legible(metrics.body * 0.95)
    foot = baseline(side / 2, size)
    strips = []
    for row in block_sizes.chip_rows(block.items, column):
        shapes: list[Placed] = []
        for index, item in enumerate(row):
            left = column.left + index * pitch
            shapes.append(PlacedRect(left, 0, side, side, metrics.outline_pen(), side / 2))
            shapes.append(PlacedText(left + side / 2, foot, item, size, "bold", "middle"))
        strips.append(Strip(side, shapes, gap=pitch - side))
    return held_together(strips, len(strips))


def _terms(block: Terms, column: Column) -> list[Strip]:
    size = column.metrics.body * block_sizes.TERM_SIZE
    beside = column.indented(block_sizes.term_indent(block, column.metrics))
    strips = []
    for label, text in block.rows:
        lines = spaced(text_strips(text, beside, size), size * 0.25)
        hang_label(lines, label, column.left, size)
        strips += lines
    return held_together(strips, 2 * UNBROKEN_LINES)


def _secret_word(block: SecretWord, column: Column) -> list[Strip]:
    """Return the table in its frame, or without one if it is too tall for that."""
    strips = secret_word_content(block, column.within_frame())
    height = stack_height(strips)
    if height > _TALLEST_CARD * column.room:
        return _words(Words(block.title, "bold", leads=True), column) + strips
    return [framed(block.title, stacked(strips), height, column)]


def card_strips(card: Card, column: Column, least_height: float = 0) -> list[Strip]:
    """Return the card in its frame, or as plain text if it is too tall for that."""
    strips = passage_strips(Passage(card.blocks, column.within_frame()))
    height = stack_height(strips)
    if height > _TALLEST_CARD * column.room:
        title = Words(card.title, "bold", leads=True, source=card.source)
        return passage_strips(Passage([title, *card.blocks], column))
    return showing(card.source, [framed(card.title, stacked(strips), height, column, least_height)])


def framed(
    title: str, content: Sequence[Placed], height: float, column: Column, least_height: float = 0
) -> Strip:
    """Put a rounded frame around content of this height, with the title set into its top line."""
    metrics = column.metrics
    room = column.width - 4 * FRAME_PADDING
    sizes = (6, metrics.legible(metrics.body * 0.95))
    lines, size = wrap_or_shrink(title, room, sizes, metrics.fonts, "bold")
    title_left = column.left + 1.5 * FRAME_PADDING
    title_width = metrics.fonts.width(lines[0], "bold") * size
    top = size * 0.55
    content_top = top + size * 0.5 + FRAME_PADDING * 0.55
    bottom = max(content_top + height + FRAME_PADDING * 0.8, least_height)
    pen = metrics.outline_pen("accent")
    shapes: list[Placed] = [
        PlacedRect(column.left, top, column.width, bottom - top, pen, 3 * MM),
        PlacedRect(title_left - 0.4 * size, 0, title_width + 0.8 * size, 2 * top, Style(WHITE)),
        PlacedText(title_left, baseline(top, size), lines[0], size, "bold", color="accent"),
    ]
    return Strip(bottom, shapes + shifted(content, 0, content_top))
