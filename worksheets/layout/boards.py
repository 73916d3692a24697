"""Boards in rows. They keep their size, and start at the text's left edge."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from worksheets.base.papers import MM
from worksheets.drawing.board import cut_outs
from worksheets.drawing.page import Placed, PlacedFigure, PlacedText
from worksheets.layout.metrics import ABOVE_BOARD, Metrics
from worksheets.layout.prose import prose_strips, width_needed
from worksheets.layout.strip import Column, DoesNotFit, Strip, stack_height, stacked
from worksheets.layout.text import baseline, dots_width, level_dots, text_strips
from worksheets.model.blocks import Board, Boxes

_SMALLEST_WRITING_CELL = 4 * MM
_WRITTEN_IN = ("write", "pencil", "cut")
_BETWEEN_ROWS = 0.45
"""The cost of a page break there."""
_MOST_SPARES = 3
_BESIDE_BOX = 3 * MM
_SMALL_BOARD = {
    ("write", False): 1.1, ("write", True): 1.25, ("read", True): 1.1, ("look", False): 1.25,
}  # fmt: skip
"""How much larger its cells are, by their use and whether they are for children."""


class Fit(NamedTuple):
    columns: int
    scale: float
    """Points to a cell."""


def _across(board: Board) -> float:
    """In cells, without the coordinates, which hang into the gutter."""
    return board.figure.box.width + board.figure.box.left


def _has_box(board: Board) -> bool:
    return [type(block) for block in board.aside] == [Boxes]


def fit(boards: Sequence[Board], column: Column, count: int = 0) -> Fit:
    """As many in a row as can be, of `count`, at the largest size up to the usual one."""
    metrics, count, use = column.metrics, count or len(boards), boards[0].use
    across = max(map(_across, boards))
    down = max(board.figure.box.height + _tile_rows(board) for board in boards)
    legible = max(board.figure.legible_scale for board in boards)
    legible = max(legible, _SMALLEST_WRITING_CELL * (use in _WRITTEN_IN))
    usual, least = (max(legible, size) for size in metrics.cell(use))
    if across <= 4 and metrics.zoom == 1 and not metrics.tight:
        usual *= _SMALL_BOARD.get((use, metrics.is_junior), 1)

    def largest(columns: int) -> float:
        return (column.width - metrics.gutter * (columns - 1)) / columns / across

    # What does not stand beside a board goes below it, and needs room there.
    needed = max(least * across, *(width_needed(b.aside, metrics) * bool(b.aside) for b in boards))
    columns = next((n for n in range(min(count, 40), 1, -1) if largest(n) * across >= needed), 1)
    # The fewest columns that need no more rows.
    columns = 1 if boards[0].tiles else -(-count // -(-count // columns))
    above = (
        _above(boards, metrics) + ABOVE_BOARD + 2 * metrics.small * any(b.caption for b in boards)
    )
    scale = min(usual, largest(columns), (column.room - above) / down)
    # Without an indent, the coordinates push the board to the right.
    scale = min(scale, (column.left + column.width) / max(b.figure.box.width for b in boards))
    if all(map(_has_box, boards)):
        # Cells give way a little, so that an answer box can stand beside its board.
        box = max(width_needed(board.aside, metrics) for board in boards) + _BESIDE_BOX + 0.1
        narrower = largest(columns) - box / across
        scale = min(scale, narrower) if narrower >= least else scale
    if scale < legible - 0.01:
        raise DoesNotFit
    return Fit(columns, scale)


def room_beside(board: Board, column: Column) -> float:
    return column.width - _across(board) * fit([board], column).scale - column.metrics.gutter


def board_strips(boards: Sequence[Board], column: Column, like: int = 0) -> list[Strip]:
    """They are sized `like` so many, if that is given."""
    if boards[0].tiles:
        return [strip for board in boards for strip in _with_tiles(board, column)]
    if len(boards) == 1 and boards[0].spare and column.metrics.zoom == 1:
        return _with_spares(boards[0], column)
    columns, scale = fit(boards, column, like)
    strips = []
    for start in range(0, len(boards), columns):
        own = _row(boards[start : start + columns], boards, Fit(columns, scale), column)
        if start:
            own[0].gap, own[0].break_cost = _between_rows(boards, column.metrics), _BETWEEN_ROWS
        strips += own
    if boards[-1].is_cut_out:
        strips[-1].at_foot = strips[-1].is_cut = True
    return strips


def _between_rows(boards: Sequence[Board], metrics: Metrics) -> float:
    """Labels and captions are part of the space between two boards."""
    filled = _above(boards, metrics) + metrics.small * 1.6 * all(b.caption for b in boards)
    return max(metrics.gutter - filled, ABOVE_BOARD)


def _hangs(board: Board) -> bool:
    """Whether its label can stand to its left."""
    box = board.figure.box
    has_room = box.left == 0 or box.top < 0
    return has_room and len(board.label) <= 3 and not board.level


def _above(boards: Sequence[Board], metrics: Metrics) -> float:
    is_labelled = any((board.label or board.level) and not _hangs(board) for board in boards)
    return metrics.body * 1.45 * is_labelled


def _row(row: Sequence[Board], boards: Sequence[Board], size: Fit, column: Column) -> list[Strip]:
    metrics = column.metrics
    width = max(map(_across, boards)) * size.scale
    pitch = (column.width + metrics.gutter) / size.columns
    if not any(board.aside for board in boards):
        # A short row keeps to the columns of a full one.
        pitch = min(pitch, max(width * 1.25 + metrics.gutter, (column.width + metrics.gutter) / 2))
    top, shapes, height = _above(boards, metrics), list[Placed](), 0.0
    following: list[Strip] = []
    for index, board in enumerate(row):
        place = column.part(index * pitch, min(pitch - metrics.gutter, column.width))
        own, tall, below = _placed(board, size.scale, top, place, is_alone=size.columns == 1)
        if size.columns > 1:
            own += stacked(below, 0, tall + (below[0].gap if below else 0))
            tall += stack_height(below) + (below[0].gap if below else 0)
        else:
            following = below
        shapes, height = shapes + own, max(height, tall)
    is_short = stack_height(following) < max(0.3 * column.room, 0.85 * column.room - height)
    strip = Strip(
        height, shapes, gap=ABOVE_BOARD, stretch=2 * MM, keep=bool(following) and is_short
    )
    return [strip, *following]


def _placed(
    board: Board, scale: float, top: float, place: Column, *, is_alone: bool
) -> tuple[list[Placed], float, list[Strip]]:
    """The board with what stands around it, their height, and what must go below."""
    metrics, box = place.metrics, board.figure.box
    # Coordinates hang into the margin as far as there is one.
    left = max(place.left, -box.left * scale)
    width, bottom = _across(board) * scale, top + box.height * scale
    shapes = _heading(board, left, width, top, scale, metrics)
    shapes.append(PlacedFigure(left + box.left * scale, top, board.figure, scale))
    aside, is_box = board.aside, _has_box(board)
    gap = _BESIDE_BOX if is_box else metrics.gutter
    beside = replace(
        place, left=left + width + gap, width=place.left + place.width - left - width - gap
    )
    side: list[Strip] = []
    if aside and beside.width >= width_needed(aside, metrics):
        side = prose_strips(aside, beside)
        side = side if stack_height(side) <= 0.9 * place.room else []
    under = replace(
        place, left=left, width=width if side else max(width, place.width - left + place.left)
    )
    caption = text_strips(board.caption, under, metrics.small)
    shapes += stacked(caption, 0, bottom + 1.2 * MM)
    height = bottom + (stack_height(caption) + 1.2 * MM if caption else 0)
    if not side:
        return shapes, height, prose_strips(aside, place if is_alone else under)
    frame = top - box.top * scale
    start = (
        max(frame, frame + int(box.height + box.top) * scale - stack_height(side))
        if is_box
        else frame
    )
    return shapes + stacked(side, 0, start), max(height, start + stack_height(side)), []


def _heading(
    board: Board, left: float, width: float, top: float, scale: float, metrics: Metrics
) -> list[Placed]:
    size = metrics.small if board.use == "glance" else metrics.body
    shapes: list[Placed] = []
    if board.label and _hangs(board):
        foot = baseline(top, size, size)
        shapes.append(PlacedText(left - 0.45 * size, foot, board.label, size, "bold", "end"))
    elif board.label:
        x = left + board.figure.box.left * scale
        shapes.append(PlacedText(x, baseline(0, metrics.body, size), board.label, size, "bold"))
    if board.level and width > 2 * dots_width(metrics):
        shapes += level_dots(board.level, left + width, metrics.body / 2, metrics)
    return shapes


def _with_spares(board: Board, column: Column) -> list[Strip]:
    """Copies fill its row, and another row if the page turns out to have room."""
    bare = replace(board, aside=())
    sizes = [fit([bare], column, count) for count in range(1, _MOST_SPARES + 1)]
    # A third board is not worth smaller cells.
    columns = max(n for n, scale in sizes if n < 3 or scale >= 0.95 * sizes[0].scale)
    size, spare = fit([bare], column, columns), replace(bare, label="", caption=board.spare)
    row = [bare, *[spare] * (columns - 1)] if columns > 1 else [board]
    strips = _row(row, row, size, column)
    if columns > 1 and board.aside:
        strips[0].keep = True
        strips += prose_strips(board.aside, column)
    if columns < _MOST_SPARES:
        [strips[0].spare] = _row([spare] * columns, [spare], size, column)
        strips[0].spare.gap = _between_rows(row, column.metrics)
    return strips


def _tile_rows(board: Board) -> float:
    """The rows that its tiles take if they lie below it, with the gap."""
    return -(-len(board.tiles) // int(_across(board))) + 0.4 if board.tiles else 0


def _with_tiles(board: Board, column: Column) -> list[Strip]:
    """The tiles lie at the page's right edge if there is room, and otherwise at its foot."""
    metrics, box = column.metrics, board.figure.box
    bare = replace(board, tiles=())
    size = fit([bare], column)
    rows = int(box.height + box.top)
    columns = -(-len(board.tiles) // rows)
    least = min(size.scale, metrics.cell("cut")[0]) * 0.95
    scale = min(size.scale, (column.width - metrics.gutter) / (_across(board) + columns))
    if scale >= least and not board.aside:
        [strip] = _row([bare], [bare], Fit(1, scale), column)
        left, top = column.left + column.width - columns * scale, _above([bare], metrics)
        strip.shapes.append(
            PlacedFigure(left, top - box.top * scale, cut_outs(board.tiles, columns), scale)
        )
        strip.is_cut = True
        return [strip]
    size = fit([board], column)
    strips = _row([bare], [bare], size, column)
    tiles = cut_outs(board.tiles, max(int(_across(board)), int(column.width / size.scale)))
    shapes: list[Placed] = [PlacedFigure(column.left, 0, tiles, size.scale)]
    for strip in strips:
        strip.keep = True
    foot = Strip(
        tiles.box.height * size.scale, shapes, gap=0.4 * size.scale, at_foot=True, is_cut=True
    )
    return [*strips, foot]
