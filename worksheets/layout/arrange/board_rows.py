"""Arranges boards in rows. They start at the text's edge, and never grow to fill spare room."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from worksheets.base.papers import MM
from worksheets.drawing.board import cut_outs
from worksheets.drawing.figure import Text
from worksheets.layout.arrangement import (
    BoardRow,
    BoardRows,
    BoardSlot,
    Illustration,
    Passage,
    has_only_boxes,
)
from worksheets.layout.block_sizes import even_row_length, width_needed
from worksheets.layout.ladder import DoesNotFit
from worksheets.layout.metrics import ABOVE_BOARD, Column, Metrics
from worksheets.layout.strips.prose_strips import passage_height
from worksheets.model.blocks import Board

_SMALLEST_WRITING_CELL = 4 * MM
_BESIDE_BOX = 3 * MM
_MOST_IN_A_ROW, _MOST_WITH_SPARES = 40, 3
_LONGEST_HANGING_LABEL = 3
_LEAST_CELL_OF_A_LARGE_BOARD = 6.5 * MM
"""A large grid takes too long to be solved in the smallest cells that a half page allows."""
_LEAST_CELL_FOR_TWO_DIGITS = 8 * MM
_JUNIOR_TEXT_GROWTH = 1.3
"""The smallest text in a figure that children read is this much larger than it could be."""
_SMALL_BOARD, _LARGE_BOARD = 4, 9
_SMALL_BOARD_GROWTH = {"write": 1.1, "look": 1.25}
_SMALL_JUNIOR_BOARD_GROWTH = {"write": 1.25, "read": 1.1}
"""How much larger the cells of a board up to `_SMALL_BOARD` cells wide are, by their use."""


class RowSize(NamedTuple):
    columns: int
    scale: float


def arrange_boards(boards: Sequence[Board], column: Column, sized_like: int = 0) -> BoardRows:
    """Put the boards in rows. If `sized_like` is given, size them as if they were so many."""
    if boards[0].tiles and column.metrics.layout == "booklet":
        return _rows_with_loose_tiles(boards, column, sized_like)
    if boards[0].tiles:
        return BoardRows([_row_with_tiles(board, column) for board in boards])
    if len(boards) == 1 and boards[0].spare and column.metrics.zoom == 1:
        return BoardRows([_row_with_spares(boards[0], column)])
    size = row_size(boards, column, sized_like or len(boards))
    first, *later = _rows(boards, size, column)
    gap = _row_gap(boards, column.metrics)
    return BoardRows([first, *(row._replace(gap=gap, continues=True) for row in later)])


def row_size(boards: Sequence[Board], column: Column, count: int = 1) -> RowSize:
    """Return how many of `count` such boards share a row, and their scale, at most the usual."""
    metrics, use = column.metrics, boards[0].use
    across = max(map(cells_across, boards))
    legible = max(board.figure.legible_scale for board in boards)
    if use in ("write", "pencil", "cut"):
        legible = max(legible, _SMALLEST_WRITING_CELL)
    usual, least = (max(legible, size) for size in metrics.cell(use))
    if across <= _SMALL_BOARD and metrics.zoom == 1 and metrics.shrink == 1:
        growth = _SMALL_JUNIOR_BOARD_GROWTH if metrics.is_junior else _SMALL_BOARD_GROWTH
        usual *= growth.get(use, 1)
    is_shrunk = metrics.shrink < 1 or (metrics.snug and metrics.is_half_size)
    if is_shrunk and use == "write" and across >= _LARGE_BOARD:
        least = max(least, min(usual, _LEAST_CELL_OF_A_LARGE_BOARD))
    if metrics.is_half_size and metrics.zoom == 1 and not metrics.for_teacher:
        comfortable = _comfortable_scale(boards, metrics)
        usual, least = max(usual, comfortable), max(least, comfortable)

    def widest_scale(columns: int) -> float:
        return (column.width - metrics.gutter * (columns - 1)) / columns / across

    # What does not stand beside a board goes below it, and needs its width there.
    aside_width = max(width_needed(board.aside, metrics) for board in boards)
    needed = max(least * across, aside_width)
    counts = range(min(count, _MOST_IN_A_ROW), 1, -1)
    most = next((columns for columns in counts if widest_scale(columns) * across >= needed), 1)
    columns = even_row_length(count, most)
    scale = min(usual, widest_scale(columns), _largest_scale(boards, column))
    if all(map(has_only_boxes, boards)):
        # Cells give way a little, so that an answer box can stand beside its board.
        narrower = widest_scale(columns) - (aside_width + _BESIDE_BOX + 0.1) / across
        if narrower >= least:
            scale = min(scale, narrower)
    if scale < legible - 0.01:
        raise DoesNotFit
    return RowSize(columns, scale)


def _comfortable_scale(boards: Sequence[Board], metrics: Metrics) -> float:
    """Return the scale that boards on a half page keep, because of what is written in them."""
    if boards[0].use == "write" and any(map(_has_two_digit_cells, boards)):
        return _LEAST_CELL_FOR_TWO_DIGITS
    if boards[0].use == "read" and metrics.is_junior:
        return max(board.figure.legible_scale for board in boards) * _JUNIOR_TEXT_GROWTH
    return 0


def _has_two_digit_cells(board: Board) -> bool:
    texts = (shape for shape in board.figure.shapes if isinstance(shape, Text))
    return any(one.role == "given" and one.text.isdigit() and len(one.text) > 1 for one in texts)


def cells_across(board: Board) -> float:
    """Return the width in cells, without the coordinates, which hang into the gutter."""
    return board.figure.box.width + board.figure.box.left


def room_for_labels(boards: Sequence[Board], metrics: Metrics) -> float:
    """Return the indent that hanging labels need, in a layout that has no indent of its own."""
    may_hang = any(0 < len(board.label) <= _LONGEST_HANGING_LABEL for board in boards)
    return metrics.body * 1.6 if may_hang else 0


def _largest_scale(boards: Sequence[Board], column: Column) -> float:
    """Return the scale at which one board fills the page, with its coordinates and tiles."""
    text_height = _label_height(boards, column.metrics) + ABOVE_BOARD
    if any(board.caption for board in boards):
        text_height += 2 * column.metrics.small
    down = max(board.figure.box.height + _tile_rows(board) for board in boards)
    across = max(board.figure.box.width for board in boards)
    return min((column.room - text_height) / down, column.right / across)


def _tile_rows(board: Board) -> float:
    """Return the height in cells that a board's tiles take below it, with the gap."""
    return ceil(len(board.tiles) / int(cells_across(board))) + 0.4 if board.tiles else 0


def _label_hangs(board: Board, metrics: Metrics) -> bool:
    """Tell whether the label can stand before the board, clear of any coordinates."""
    box = board.figure.box
    # Boards are never mirrored, so only from left to right is there a free corner above the rows.
    has_room = box.left == 0 or (box.top < 0 and metrics.direction == "ltr")
    return has_room and len(board.label) <= _LONGEST_HANGING_LABEL and not board.level


def _label_height(boards: Sequence[Board], metrics: Metrics) -> float:
    for board in boards:
        if (board.label or board.level) and not _label_hangs(board, metrics):
            return metrics.body * 1.45
    return 0


def _row_gap(boards: Sequence[Board], metrics: Metrics) -> float:
    """Return the gap between two rows. Labels and captions count as part of the gutter."""
    filled = _label_height(boards, metrics)
    if all(board.caption for board in boards):
        filled += metrics.small * 1.6
    return max(metrics.gutter - filled, ABOVE_BOARD)


def _rows(boards: Sequence[Board], size: RowSize, column: Column) -> list[BoardRow]:
    metrics = column.metrics
    pitch = (column.width + metrics.gutter) / size.columns
    if not any(board.aside for board in boards):
        # Small boards stay close together, but keep to the halves of the page.
        close = max(map(cells_across, boards)) * size.scale * 1.25 + metrics.gutter
        pitch = min(pitch, max(close, (column.width + metrics.gutter) / 2))
    width = min(pitch - metrics.gutter, column.width)
    places = [column.part(index * pitch, width) for index in range(size.columns)]
    label_height = _label_height(boards, metrics)
    rows = []
    for start in range(0, len(boards), size.columns):
        pairs = zip(boards[start : start + size.columns], places, strict=False)
        slots = [_slot(board, size.scale, place) for board, place in pairs]
        after = None
        if size.columns == 1 and slots[0].below:
            # Below a lone board, the text has the whole width and may run on to the next page.
            after = slots[0].below._replace(column=places[0])
            slots = [slots[0]._replace(below=None)]
        rows.append(BoardRow(slots, column, label_height, after=after))
    return rows


def _slot(board: Board, scale: float, place: Column) -> BoardSlot:
    """Place a board, with its aside beside it where that fits, and otherwise below."""
    metrics = place.metrics
    overhang = -board.figure.box.left * scale
    # Coordinates hang into the indent, and push the board to the right where there is none.
    left = max(place.left, overhang)
    width = cells_across(board) * scale
    under = place._replace(left=left, width=max(width, place.right - left))
    picture = Illustration(board.figure, left - overhang, scale)
    slot = BoardSlot(board, picture, under, _label_hangs(board, metrics))
    if not board.aside:
        return slot
    gap = _BESIDE_BOX if has_only_boxes(board) else metrics.gutter
    beside = place._replace(left=left + width + gap, width=place.right - left - width - gap)
    aside = Passage(board.aside, beside)
    is_wide_enough = beside.width >= width_needed(board.aside, metrics)
    if is_wide_enough and 0 < passage_height(aside) <= 0.9 * place.room:
        return slot._replace(column=under.part(0, width), beside=aside)
    return slot._replace(below=Passage(board.aside, under))


def _row_with_spares(board: Board, column: Column) -> BoardRow:
    """Fill the board's row with copies, and offer another row of them if this one is short."""
    bare = replace(board, aside=())
    spare = replace(bare, label="", caption=board.spare)
    alone, two, three = (row_size([bare], column, count) for count in (1, 2, _MOST_WITH_SPARES))
    # A third board is not worth smaller cells.
    is_third_free = three.columns == _MOST_WITH_SPARES and three.scale >= 0.95 * alone.scale
    size = three if is_third_free else two
    boards = [board] if size.columns == 1 else [bare] + [spare] * (size.columns - 1)
    [row] = _rows(boards, size, column)
    if size.columns > 1:
        row = row._replace(after=Passage(board.aside, column))
    if is_third_free:
        return row
    [spare_row] = _rows([spare] * size.columns, size, column)
    return row._replace(spare_row=spare_row._replace(gap=_row_gap(boards, column.metrics)))


def _rows_with_loose_tiles(boards: Sequence[Board], column: Column, sized_like: int) -> BoardRows:
    """Arrange the boards without their tiles, which go on a loose sheet at the boards' size."""
    rows = arrange_boards([replace(board, tiles=()) for board in boards], column, sized_like).rows
    scale = rows[0].slots[0].picture.scale
    across = max(1, int(column.metrics.width / scale))
    loose = []
    for board in boards:
        # Each row of tiles is a figure of its own, so that many tiles may run on to another page.
        for start in range(0, len(board.tiles), across):
            tiles = board.tiles[start : start + across]
            loose.append(Illustration(cut_outs(tiles, len(tiles)), 0, scale))
    return BoardRows([rows[0]._replace(loose_tiles=loose), *rows[1:]])


def _row_with_tiles(board: Board, column: Column) -> BoardRow:
    """Lay the tiles at the page's edge beside the board if there is room, and otherwise below."""
    metrics, box = column.metrics, board.figure.box
    bare = replace(board, tiles=())
    usual = row_size([bare], column).scale
    tile_columns = ceil(len(board.tiles) / int(box.height + box.top))
    scale = min(usual, (column.width - metrics.gutter) / (cells_across(board) + tile_columns))
    if scale >= min(usual, metrics.cell("cut").usual) * 0.95 and not board.aside:
        [row] = _rows([bare], RowSize(1, scale), column)
        left = column.right - tile_columns * scale
        tiles = Illustration(cut_outs(board.tiles, tile_columns), left, scale)
        return row._replace(tiles_beside=tiles)
    size = row_size([board], column)
    [row] = _rows([bare], size, column)
    tile_columns = max(int(cells_across(board)), int(column.width / size.scale))
    tiles = Illustration(cut_outs(board.tiles, tile_columns), column.left, size.scale)
    return row._replace(tiles_below=tiles)
