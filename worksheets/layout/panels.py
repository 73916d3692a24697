"""Panels with pictures, cards in two columns, and slips to cut off."""

from collections.abc import Sequence
from itertools import accumulate

from worksheets.base.papers import MM
from worksheets.drawing.figure import Figure
from worksheets.drawing.page import Placed, PlacedFigure, PlacedLine
from worksheets.drawing.theme import Style
from worksheets.layout.metrics import COLUMN_GAP, Metrics
from worksheets.layout.prose import PADDING, card_strips, framed, prose_strips
from worksheets.layout.strip import Column, Strip, spaced, stack_height, stacked
from worksheets.layout.text import text_strips
from worksheets.model.blocks import Board, Card, Columns, Panel, Slip, Words

_GAP = 6 * MM
_PICTURE_HEIGHT = {False: 24 * MM, True: 33 * MM}
"""For older pupils, and for children."""
_SMALL_PICTURE = 17 * MM
_CAPTION_WIDTH = 8.5
"""In multiples of the small size."""


def panel_strip(panel: Panel, column: Column) -> Strip:
    """Picture, text and examples side by side, or the examples below if that is less high."""
    strips = (_panel(panel, column, is_one_row=is_one_row) for is_one_row in (True, False))
    return min(filter(None, strips), key=lambda strip: strip.height)


def _panel(panel: Panel, column: Column, *, is_one_row: bool) -> Strip | None:
    metrics = column.metrics
    inside = column.part(PADDING, column.width - 2 * PADDING)
    picture = [_figure(panel.picture, inside)] if panel.picture else []
    used = sum(width + _GAP for _, width in picture)
    widths = [_example_width(board, inside) for board in panel.examples]
    beside = inside.width - used - sum(width + _GAP for width in widths)
    if panel.examples and is_one_row and beside < metrics.narrowest_text * 0.85:
        return None
    if not panel.examples and not is_one_row:
        return None
    text = prose_strips(
        [Words(panel.lead, "bold"), Words(panel.text)],
        inside.part(used, beside if is_one_row else inside.width - used),
    )
    columns = [*([strip] for strip, _ in picture), text]
    if is_one_row:
        lefts = accumulate((width + _GAP for width in widths), initial=used + beside + _GAP)
        places = map(inside.part, lefts, widths)
        examples = list(map(_example, panel.examples, places))
    else:
        examples = [_example_rows(panel.examples, inside)]
    tallest = max(map(stack_height, examples), default=0)
    height = max(*map(stack_height, columns), tallest if is_one_row else 0)
    shapes = [
        shape for own in columns for shape in stacked(own, 0, (height - stack_height(own)) / 2)
    ]
    top = (height - tallest) / 2 if is_one_row else height + 3 * MM
    shapes += [shape for own in examples for shape in stacked(own, 0, top)]
    if is_one_row and picture and examples:
        dotted = Style(None, metrics.theme.colors["accent"], 0.6, (1, 2.5))
        shapes.append(PlacedLine(inside.left + used + beside + _GAP / 2, 0, 0, height, dotted))
    return framed(panel.title, shapes, max(height, top + tallest), column)


def rule_strip(panel: Panel, column: Column) -> Strip:
    """For a card: a small picture beside the words, with no frame."""
    assert panel.picture
    picture, width = _figure(panel.picture, column.part(0, _SMALL_PICTURE))
    beside = column.part(width + 3 * MM, column.width - width - 3 * MM)
    text = text_strips(panel.without_pictures, beside, column.metrics.body * 0.92)
    height = max(picture.height, stack_height(text))
    own = ([picture], text)
    return Strip(
        height, [s for one in own for s in stacked(one, 0, (height - stack_height(one)) / 2)]
    )


def picture_scale(figure: Figure, metrics: Metrics, share: float = 1) -> float:
    height = _PICTURE_HEIGHT[metrics.is_junior] * share * max(1, metrics.theme.size["cells"])
    height *= 0.72 if metrics.tight else 0.82 if metrics.snug else 1
    largest = metrics.cell("look")[0] * 1.05
    return max(min(height / figure.box.height, largest), figure.legible_scale)


def _figure(figure: Figure, column: Column, share: float = 1) -> tuple[Strip, float]:
    scale = min(
        picture_scale(figure, column.metrics, share),
        max(column.width / figure.box.width, figure.legible_scale),
    )
    placed = PlacedFigure(column.left, 0, figure, scale)
    return Strip(figure.box.height * scale, [placed]), figure.box.width * scale


def _example_width(board: Board, column: Column) -> float:
    width = board.figure.box.width * picture_scale(board.figure, column.metrics, 0.9)
    metrics = column.metrics
    return max(width, min(metrics.fonts.width(board.caption) + 0.1, _CAPTION_WIDTH) * metrics.small)


def _example_rows(boards: Sequence[Board], column: Column) -> list[Strip]:
    """As many in a row as can be read."""
    least = max(board.figure.box.width * board.figure.legible_scale for board in boards)
    across = min(len(boards), max(1, int((column.width + _GAP / 4) / (least + _GAP / 4))))
    # The gap gives way to pictures that cannot shrink, which keeps the last within the frame.
    gap = min(_GAP, (column.width - across * least) / (across - 1)) if across > 1 else _GAP
    pitch, rows = (column.width + gap) / across, []
    for start in range(0, len(boards), across):
        row = enumerate(boards[start : start + across])
        own = [_example(board, column.part(n * pitch, pitch - gap)) for n, board in row]
        shapes = [shape for strips in own for shape in stacked(strips)]
        rows.append(Strip(max(map(stack_height, own)), shapes, gap=3 * MM))
    return rows


def _example(board: Board, column: Column) -> list[Strip]:
    size = column.metrics.small
    label = text_strips(board.label, column, size, "bold")
    picture, _ = _figure(board.figure, column, 0.9)
    caption = spaced(text_strips(board.caption, column, size), 1.2 * MM)
    return [*label, *spaced([picture], 1 * MM), *caption]


def column_strips(block: Columns, column: Column) -> list[Strip]:
    """Side by side and equally high, if a page can hold them so."""
    width = (column.width - COLUMN_GAP) / 2
    halves = [
        (block.left, column.part(0, width)),
        (block.right, column.part(width + COLUMN_GAP, width)),
    ]
    if block.left and block.right and width >= 1.4 * column.metrics.narrowest_text:
        height = max(stack_height(_cards(cards, half)) for cards, half in halves)
        if height < 0.9 * column.room:
            return [
                Strip(
                    height,
                    [s for cards, half in halves for s in stacked(_cards(cards, half, height))],
                )
            ]
    return _cards((*block.left, *block.right), column)


def _cards(cards: tuple[Card, ...], column: Column, height: float = 0) -> list[Strip]:
    """The last one grows to reach the `height`."""
    strips = prose_strips(cards, column)
    if height and len(strips) == len(cards):
        grown = card_strips(cards[-1], column, strips[-1].height + height - stack_height(strips))
        strips[-1:] = spaced(grown, strips[-1].gap)
    return strips


def slip_strip(slip: Slip, column: Column) -> Strip:
    metrics = column.metrics
    width = min(metrics.small * 13, column.width / 3)
    side = column.part(0, width - 3 * MM)
    head = text_strips(slip.heading, side, metrics.small, "bold", "accent")
    head += text_strips(slip.label, side, metrics.small)
    text = text_strips(slip.text, column.part(width, column.width - width), metrics.body)
    height = max(stack_height(head), stack_height(text), 7 * MM) + 8 * MM
    cut = Style(None, metrics.theme.colors["ink"], metrics.theme.lines["grid"], (4, 3))
    shapes: list[Placed] = [PlacedLine(column.left, y, column.width, 0, cut) for y in (0, height)]
    for strips in (head, text):
        shapes += stacked(strips, 0, (height - stack_height(strips)) / 2)
    return Strip(height, shapes, break_cost=0.1)
