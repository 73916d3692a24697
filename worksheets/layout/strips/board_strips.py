"""Strips for rows of boards."""

from worksheets.base.papers import MM
from worksheets.drawing.page import Placed, PlacedFigure, PlacedText, shifted
from worksheets.layout.arrangement import (
    BoardRow,
    BoardRows,
    BoardSlot,
    Illustration,
    has_only_boxes,
)
from worksheets.layout.metrics import ABOVE_BOARD
from worksheets.layout.strips.heading_strips import number_disc
from worksheets.layout.strips.prose_strips import passage_strips
from worksheets.layout.strips.strip import Strip, showing, stack_height, stacked
from worksheets.layout.strips.text_strips import baseline, dots_width, level_dots, text_strips

ABOVE_CAPTION = 1.2 * MM
BREAK_BETWEEN_ROWS = 0.45


def board_strips(boards: BoardRows) -> list[Strip]:
    strips = [strip for row in boards.rows for strip in _row_strips(row)]
    last = boards.rows[-1]
    if not last.slots[-1].board.is_cut_out:
        return strips
    if last.column.metrics.layout == "booklet":
        return [Strip(0, loose=strips)]
    strips[-1].at_foot = strips[-1].is_cut = True
    return strips


def figure_shape(picture: Illustration, top: float = 0) -> Placed:
    return PlacedFigure(picture.left, top, picture.figure, picture.scale)


def _row_strips(row: BoardRow) -> list[Strip]:
    """Return a strip with the row's boards, and then the strips of what follows them."""
    board = row.slots[0].board
    slots = [_slot_strip(slot, row.label_height) for slot in row.slots]
    strip = Strip(max(slot.height for slot in slots), gap=row.gap, stretch=2 * MM)
    for slot in slots:
        strip.shapes += stacked([slot])
    if row.continues:
        strip.break_cost = BREAK_BETWEEN_ROWS
    if row.spare_row:
        [strip.spare] = _row_strips(row.spare_row)
    strip.loose = [
        Strip(tiles.height, [figure_shape(tiles)], gap=ABOVE_BOARD, source=board.source)
        for tiles in row.loose_tiles
    ]
    strips = [strip]
    if row.after and (after := passage_strips(row.after)):
        room = row.column.room
        strip.keeps_with_next = stack_height(after) < max(0.3 * room, 0.85 * room - strip.height)
        strips += after
    if tiles := row.tiles_beside:
        top = row.label_height - board.figure.box.top * tiles.scale
        strip.shapes.append(figure_shape(tiles, top))
        strip.is_cut = True
    if tiles := row.tiles_below:
        for above in strips:
            above.keeps_with_next = True
        gap = 0.4 * tiles.scale
        strips.append(
            Strip(tiles.height, [figure_shape(tiles)], gap=gap, at_foot=True, is_cut=True)
        )
    return showing(board.source, strips)


def _slot_strip(slot: BoardSlot, top: float) -> Strip:
    """Return a board that starts at `top`, with its label, its caption and what goes with it."""
    board, picture = slot.board, slot.picture
    shapes = [*_label_shapes(slot, top), figure_shape(picture, top)]
    bottom = top + picture.height
    if caption := text_strips(board.caption, slot.column, slot.column.metrics.small):
        shapes += stacked(caption, y=bottom + ABOVE_CAPTION)
        bottom += stack_height(caption) + ABOVE_CAPTION
    if slot.beside:
        beside = passage_strips(slot.beside)
        box = board.figure.box
        start = top - box.top * picture.scale
        if has_only_boxes(board):
            # Boxes end level with the board's frame, and everything else starts level with it.
            frame_bottom = start + int(box.height + box.top) * picture.scale
            start = max(start, frame_bottom - stack_height(beside))
        shapes += stacked(beside, y=start)
        bottom = max(bottom, start + stack_height(beside))
    if slot.below and (below := passage_strips(slot.below)):
        shapes += stacked(below, y=bottom + below[0].gap)
        bottom += stack_height(below) + below[0].gap
    return Strip(bottom, shapes, source=board.source)


def _label_shapes(slot: BoardSlot, top: float) -> list[Placed]:
    """Return the label and the level of a board that starts at `top`."""
    board, metrics = slot.board, slot.column.metrics
    size = metrics.small if board.use == "glance" else metrics.body
    shapes: list[Placed] = []
    if slot.is_numbered:
        disc = number_disc(int(board.label), metrics.disc / 2, metrics)
        shapes += disc if slot.label_hangs else shifted(disc, slot.column.left, 0)
    elif board.label and slot.label_hangs:
        end = slot.column.left - 0.45 * size
        foot = baseline(top + size / 2, size)
        shapes.append(PlacedText(end, foot, board.label, size, "bold", "end"))
    elif board.label:
        foot = baseline(metrics.body / 2, size)
        shapes.append(PlacedText(slot.picture.left, foot, board.label, size, "bold"))
    right = slot.picture.left + slot.picture.width
    if board.level and right - slot.column.left > 2 * dots_width(metrics):
        shapes += level_dots(board.level, right, metrics.body / 2, metrics)
    return shapes
