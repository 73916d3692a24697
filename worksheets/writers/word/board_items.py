"""Translates arranged boards and panels. A table without borders holds each row."""

from collections.abc import Sequence
from dataclasses import replace

from worksheets.base.papers import MM
from worksheets.drawing.placing import padded
from worksheets.layout.arrangement import (
    ArrangedPanel,
    BoardRow,
    BoardSlot,
    Illustration,
    PanelExample,
    TileRow,
    has_only_boxes,
)
from worksheets.layout.metrics import ABOVE_BOARD
from worksheets.writers.word.assets import Assets
from worksheets.writers.word.markup import (
    TAB,
    CellAt,
    Item,
    Paragraph,
    TabStop,
    VerticalAlign,
    WordCell,
    WordTable,
    kept_with_next,
    run,
    side_by_side,
)
from worksheets.writers.word.prose_items import framed_table, level_run, passage_cell, passage_items
from worksheets.writers.word.styles import WIDER_TYPE

_ROW_GAP_SHARE = 0.85
"""The rest of the gap between two rows is the white edge of their pictures."""


def board_row_items(row: BoardRow, assets: Assets) -> list[Item]:
    labels_hang = all(_label_hangs(slot, row) for slot in row.slots)
    cells = []
    for slot in row.slots:
        cells += _slot_cells(slot, assets, label_hangs=labels_hang)
    cut_outs = assets.pictures.say("cut_outs")
    if row.tiles_beside:
        cells.append(_picture_cell(row.tiles_beside, assets, cut_outs))
        # The board's cell must end where that of the tiles starts.
        cells[-2] = cells[-2]._replace(right=cells[-1].left)
    gap = max(row.gap * _ROW_GAP_SHARE, ABOVE_BOARD) if labels_hang else ABOVE_BOARD
    items: list[Item] = [side_by_side(cells, before=gap)]
    if row.after and row.after.blocks:
        items = kept_with_next(items) + passage_items(row.after, assets)
    if row.tiles_below:
        tiles = side_by_side([_picture_cell(row.tiles_below, assets, cut_outs)], before=ABOVE_BOARD)
        items = [*kept_with_next(items), tiles]
    return items


def tile_row_table(row: TileRow, assets: Assets) -> WordTable:
    """Return a row of a pupil's block in a class key."""
    cells = []
    for tile in row:
        column = tile.text.column
        label = Paragraph("BoardLabel", run(tile.label or " ", size=column.metrics.body))
        if tile.picture:
            picture = _picture_cell(tile.picture, assets)
            below = passage_items(tile.text, assets, picture.left)
            cells.append(_with_text(picture, [label], below, column.right))
        else:
            text = passage_items(tile.text, assets, column.left)
            cells.append(CellAt(column.left, column.right, WordCell([label, *text])))
    return side_by_side(cells, before=1 * MM)


def panel_table(arranged: ArrangedPanel, assets: Assets) -> WordTable:
    cells = [passage_cell(arranged.text, assets, align="center")]
    if arranged.picture:
        picture = _picture_cell(arranged.picture, assets)
        cells.insert(0, picture._replace(cell=replace(picture.cell, align="center")))
    cells += [_example_cell(example, assets) for example in arranged.examples_beside]
    rows = [side_by_side(cells, before=1 * MM)]
    for examples in arranged.examples_below:
        rows.append(side_by_side([_example_cell(e, assets) for e in examples], before=2 * MM))
    column = arranged.column
    table = framed_table(arranged.panel.title, [replace(row, left=0) for row in rows], column)
    if not arranged.speaker:
        return table
    speaker = _picture_cell(arranged.speaker, assets)
    speaker = speaker._replace(cell=replace(speaker.cell, align="center"))
    bubble = CellAt(column.left, column.right, WordCell([replace(table, left=0, before=0)]))
    return side_by_side([speaker, bubble], before=table.before)


def _picture_cell(picture: Illustration, assets: Assets, alt: str = "") -> CellAt:
    """Return a cell with just the picture, whose white edge lies outside the figure's box."""
    figure, _, scale = picture
    left = _picture_left(picture)
    width = padded(figure).width * scale + 0.5
    paragraph = Paragraph("Board", assets.pictures.figure_run(figure, scale, alt))
    return CellAt(left, left + width, WordCell([paragraph]), least_width=width)


def _picture_left(picture: Illustration) -> float:
    return picture.left + (padded(picture.figure).left - picture.figure.box.left) * picture.scale


def _with_text(
    picture: CellAt, above: Sequence[Item], below: Sequence[Item], right: float
) -> CellAt:
    """Add text above and below a picture, and widen its cell to `right`."""
    cell = WordCell([*above, *picture.cell.items, *below])
    return picture._replace(cell=cell, right=max(picture.right, right))


def _example_cell(example: PanelExample, assets: Assets) -> CellAt:
    label, caption = example.board.label, example.board.caption
    above = [Paragraph("Caption", run(label, "Strong"))] if label else []
    below = [Paragraph("Caption", run(caption))] if caption else []
    return _with_text(_picture_cell(example.picture, assets), above, below, example.column.right)


def _slot_cells(slot: BoardSlot, assets: Assets, *, label_hangs: bool) -> list[CellAt]:
    """Return up to three cells: the hanging label, the board, and what stands beside it."""
    board, metrics = slot.board, slot.column.metrics
    picture = _picture_cell(slot.picture, assets)
    indent = slot.column.left - picture.left
    label = run(board.label, size=metrics.small if board.use == "glance" else 0)
    cells = []
    above: list[Item] = []
    if not label_hangs:
        level = TAB + level_run(board.level) if board.level else ""
        stops = [TabStop(slot.picture.width - 2)]
        above.append(Paragraph("BoardLabel", label + level, left=indent, stops=stops))
    elif label:
        cell = WordCell([Paragraph("BoardLabel", label)])
        cells.append(CellAt(picture.left - _label_width(slot), picture.left, cell))
    below: list[Item] = []
    if board.caption:
        below.append(Paragraph("Caption", run(board.caption), left=indent))
    if slot.below:
        below += passage_items(slot.below, assets, picture.left)
    cells.append(_with_text(picture, above, below, slot.column.right if below else 0))
    if slot.beside:
        align: VerticalAlign = "bottom" if has_only_boxes(board) else "top"
        cells.append(passage_cell(slot.beside, assets, align=align))
    return cells


def _label_width(slot: BoardSlot) -> float:
    metrics = slot.column.metrics
    return metrics.fonts.width(f"{slot.board.label} ", "bold") * metrics.body * WIDER_TYPE


def _label_hangs(slot: BoardSlot, row: BoardRow) -> bool:
    """Tell whether any label can hang. Unlike on a page, it cannot reach into the picture."""
    if not slot.board.label:
        return not slot.board.level
    overhang = slot.column.left - _picture_left(slot.picture)
    room = min(row.column.left, row.column.metrics.gutter) - overhang
    return slot.label_hangs and _label_width(slot) < room
