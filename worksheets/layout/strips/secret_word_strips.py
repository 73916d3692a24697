"""The framed table of a secret word."""

from collections.abc import Sequence

from worksheets.base.papers import MM
from worksheets.drawing.fonts import Weight
from worksheets.drawing.page import Placed, PlacedLine, PlacedRect, PlacedText
from worksheets.layout.block_sizes import box_size
from worksheets.layout.metrics import Column
from worksheets.layout.secret_word_sizes import (
    LetterPlace,
    answer_size,
    heading_size,
    letter_cell_width,
    letter_rows,
)
from worksheets.layout.strips.strip import Strip, spaced, stack_height, stacked
from worksheets.layout.strips.text_strips import baseline, ring_badge, text_strips
from worksheets.layout.wrapping import wrap_or_shrink
from worksheets.model.blocks import SecretWord

# These are multiples of the type size.
_ROW_HEIGHT, _PICTURE_ROW_HEIGHT, _PICTURE_SIZE = 1.32, 1.6, 1.25


def secret_word_content(block: SecretWord, inside: Column) -> list[Strip]:
    """Return the instructions, the columns with their boxes, and the closing question."""
    metrics = inside.metrics
    strips = text_strips(block.instructions, inside, metrics.body)
    for row in letter_rows(block, inside):
        strips += [_headings(row), _choices(row), _boxes(row)]
    return strips + spaced(text_strips(block.closing, inside, metrics.body), 1.5 * MM)


def _headings(row: Sequence[LetterPlace]) -> Strip:
    """Return each column's task, and below it the ring's letter and the answer's name."""
    stacks = []
    for letter, column in row:
        size = heading_size(column)
        stack = _centred_lines(letter.task, column, size, "bold")
        if letter.ring_label:
            side = size * 1.3
            left = column.left + (column.width - side) / 2
            badge = ring_badge(letter.ring_label, left, 0, side, column.metrics)
            stack.append(Strip(side, badge, gap=1))
        stacks.append(stack + _centred_lines(letter.name, column, size, "regular"))
    shapes = [shape for stack in stacks for shape in stacked(stack)]
    return Strip(max(map(stack_height, stacks)), shapes, gap=2 * MM, keeps_with_next=True)


def _centred_lines(text: str, column: Column, size: float, weight: Weight) -> list[Strip]:
    if not text:
        return []
    fonts, middle = column.metrics.fonts, column.left + column.width / 2
    least = column.metrics.legible(size * 0.85)
    lines, size = wrap_or_shrink(text, column.width, (least, max(least, size)), fonts, weight)
    height = size * 1.15
    foot = baseline(height / 2, size)
    texts = [PlacedText(middle, foot, line, size, weight, "middle") for line in lines]
    return [Strip(height, [text]) for text in texts]


def _choices(row: Sequence[LetterPlace]) -> Strip:
    """Return a small table for each column, with the answers beside their bold letters."""
    styles = row[0].column.metrics.theme.styles
    size = answer_size(row[0].column)
    tallest = 0.0
    shapes: list[Placed] = []
    for letter, column in row:
        letter_width = letter_cell_width(column)
        between = column.right - letter_width
        middle = (column.left + between) / 2
        its_size = size * _PICTURE_SIZE if letter.has_pictures else size
        height = size * (_PICTURE_ROW_HEIGHT if letter.has_pictures else _ROW_HEIGHT)
        whole = height * len(letter.rows)
        tallest = max(tallest, whole)
        shapes.append(PlacedRect(between, 0, letter_width, whole, styles["shade"]))
        shapes.append(PlacedLine(between, 0, 0, whole))
        for index, (answer, its_letter) in enumerate(letter.rows):
            top = index * height
            foot = baseline(top + height / 2, size)
            its_foot = baseline(top + height / 2, its_size)
            shapes += [
                PlacedRect(column.left, top, column.width, height, styles["grid"]),
                PlacedText(middle, its_foot, answer, its_size, anchor="middle"),
                PlacedText(between + letter_width / 2, foot, its_letter, size, "bold", "middle"),
            ]
    return Strip(tallest, shapes, gap=1.2 * MM, keeps_with_next=True)


def _boxes(row: Sequence[LetterPlace]) -> Strip:
    metrics = row[0].column.metrics
    width, height = box_size(metrics)
    pen = metrics.outline_pen()
    shapes: list[Placed] = [
        PlacedRect(column.left + (column.width - width) / 2, 0, width, height, pen, 2 * MM)
        for _, column in row
    ]
    return Strip(height, shapes, gap=1.5 * MM)
