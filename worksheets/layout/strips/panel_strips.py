"""Strips for panels with pictures, cards in two columns, and slips to cut off."""

from collections.abc import Sequence

from worksheets.base.papers import MM
from worksheets.drawing.page import Placed, PlacedLine, PlacedRect, shifted
from worksheets.drawing.theme import WHITE, Style
from worksheets.layout.arrangement import (
    ArrangedPanel,
    CardColumns,
    Illustration,
    PanelExample,
    SlipRows,
)
from worksheets.layout.metrics import Column
from worksheets.layout.strips.board_strips import ABOVE_CAPTION, figure_shape
from worksheets.layout.strips.prose_strips import card_strips, framed, passage_strips
from worksheets.layout.strips.strip import Strip, centred, showing, spaced, stack_height, stacked
from worksheets.layout.strips.text_strips import text_strips
from worksheets.model.blocks import Card

_ABOVE_EXAMPLES = 3 * MM
_TAIL_LENGTH, _TAIL_WIDTH = 4 * MM, 4.5 * MM


def picture_strip(picture: Illustration) -> Strip:
    return Strip(picture.height, [figure_shape(picture)])


def panel_strip(arranged: ArrangedPanel) -> Strip:
    column = arranged.column
    stacks = [passage_strips(arranged.text)]
    if arranged.picture:
        stacks.insert(0, [picture_strip(arranged.picture)])
    if arranged.examples_beside:
        stacks.append([_example_row(arranged.examples_beside)])
    height = max(map(stack_height, stacks))
    content = [Strip(height, centred(stacks, height))]
    if arranged.picture and arranged.examples_beside:
        between = (arranged.text.column.right + arranged.examples_beside[0].column.left) / 2
        dotted = Style(None, column.metrics.theme.colors["accent"], 0.6, dash=(1, 2.5))
        content[0].shapes.append(PlacedLine(between, 0, 0, height, dotted))
    content += map(_example_row, arranged.examples_below)
    speaker = arranged.speaker
    least = speaker.height if speaker else 0
    strip = framed(arranged.panel.title, stacked(content), stack_height(content), column, least)
    if speaker:
        strip.shapes += _speaker_shapes(speaker, column, strip.height)
    strip.source = arranged.panel.source
    return strip


def _speaker_shapes(speaker: Illustration, bubble: Column, height: float) -> list[Placed]:
    """Return the speaker, and the bubble's tail that points at them."""
    top = min(height - speaker.height, (height - speaker.height) / 2 + 2 * MM)
    beak = top + speaker.height * 0.42
    pen = bubble.metrics.outline_pen("accent")._replace(round=True)
    tip = bubble.left - _TAIL_LENGTH
    return [
        *shifted([figure_shape(speaker)], 0, top),
        # This opens the frame where the tail joins it.
        PlacedRect(bubble.left - 2, beak - _TAIL_WIDTH / 2, 4, _TAIL_WIDTH, Style(WHITE)),
        PlacedLine(tip, beak, _TAIL_LENGTH, -_TAIL_WIDTH / 2, pen),
        PlacedLine(tip, beak, _TAIL_LENGTH, _TAIL_WIDTH / 2, pen),
    ]


def _example_row(examples: Sequence[PanelExample]) -> Strip:
    row = Strip(0, gap=_ABOVE_EXAMPLES)
    for board, picture, column in examples:
        size = column.metrics.small
        strips = text_strips(board.label, column, size, "bold")
        strips += spaced([picture_strip(picture)], 1 * MM)
        strips += spaced(text_strips(board.caption, column, size), ABOVE_CAPTION)
        row.shapes += stacked(showing(board.source, strips))
        row.height = max(row.height, stack_height(strips))
    return row


def card_columns_strip(columns: CardColumns) -> Strip:
    """Return both columns as one strip. The last card of the shorter grows to match the other."""
    stacks = [passage_strips(passage) for passage in columns]
    height = max(map(stack_height, stacks))
    shapes = []
    for (cards, column), strips in zip(columns, stacks, strict=True):
        are_all_framed = len(strips) == len(cards)
        if are_all_framed and isinstance(cards[-1], Card):
            taller = strips[-1].height + height - stack_height(strips)
            strips[-1:] = spaced(card_strips(cards[-1], column, taller), strips[-1].gap)
        shapes += stacked(strips)
    return Strip(height, shapes)


def slip_strips(rows: SlipRows) -> list[Strip]:
    column, metrics = rows.column, rows.column.metrics
    narrow = column.part(0, rows.heading_width - 3 * MM)
    strips = []
    for slip, text_column, picture in rows.slips:
        heading = text_strips(slip.heading, narrow, metrics.small, "bold", "accent")
        heading += text_strips(slip.label, narrow, metrics.small)
        stacks = [heading, text_strips(slip.text, text_column, metrics.body)]
        if picture:
            stacks.append([picture_strip(picture)])
        height = max(*map(stack_height, stacks), 7 * MM) + 8 * MM
        pen = metrics.cut_pen()
        shapes: list[Placed] = [
            PlacedLine(column.left, y, column.width, 0, pen) for y in (0, height)
        ]
        shapes += centred(stacks, height)
        strips.append(Strip(height, shapes, source=slip.source, break_cost=0.1))
    return strips
