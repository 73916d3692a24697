"""Boards in rows, at their printed size. A table without borders holds each row."""

from collections.abc import Sequence
from dataclasses import replace

from worksheets.base.papers import MM
from worksheets.drawing.board import cut_outs
from worksheets.drawing.figure import Figure
from worksheets.drawing.placing import padded
from worksheets.layout.boards import Fit, fit
from worksheets.layout.metrics import ABOVE_BOARD
from worksheets.layout.prose import width_needed
from worksheets.layout.strip import DoesNotFit
from worksheets.model.blocks import Board, Boxes
from worksheets.writers.word.markup import TAB, Cell, Grid, Item, Paragraph, Stop, kept, run, spaced
from worksheets.writers.word.place import Place
from worksheets.writers.word.prose import level_run, prose_items

_MOST_SPARES = 3


def picture(figure: Figure, scale: float, place: Place, alt: str = "") -> Paragraph:
    return Paragraph("Board", place.pictures.run(figure, scale, alt), left=place.left)


def board_items(boards: Sequence[Board], place: Place, like: int = 0) -> list[Item]:
    """They are sized `like` so many, if that is given."""
    if boards[0].tiles:
        return [item for board in boards for item in _with_tiles(board, place)]
    if len(boards) == 1 and boards[0].spare and place.metrics.zoom == 1:
        return _with_spares(boards[0], place)
    size = _fit(boards, place, like)
    items: list[Item] = []
    for start in range(0, len(boards), size.columns):
        row = _row(boards[start : start + size.columns], size, place)
        is_bare = all(_hangs(board, size.scale, place) and not board.caption for board in boards)
        items += spaced(row, place.metrics.gutter * 0.85) if start and is_bare else row
    return items


def _fit(boards: Sequence[Board], place: Place, count: int = 0) -> Fit:
    try:
        columns, scale = fit(boards, place, count)
    except DoesNotFit:
        # The layout of pages has found room for it, with less to spare than is kept here.
        return Fit(1, max(board.figure.legible_scale for board in boards))
    # A picture cannot hang into the page's margin, as coordinates do in the PDF.
    return Fit(columns, min(scale, place.right / max(padded(b.figure).width for b in boards)))


def _row(row: Sequence[Board], size: Fit, place: Place) -> list[Item]:
    """Each board has three cells: the gutter with its label, the picture, and what is beside it."""
    metrics, scale = place.metrics, size.scale
    pitch = (place.width + metrics.gutter) / size.columns
    if not any(board.aside for board in row):
        widest = max(board.figure.box.width for board in row) * scale
        pitch = min(pitch, max(widest * 1.25 + metrics.gutter, (place.width + metrics.gutter) / 2))
    hangs = all(_hangs(board, scale, place) for board in row)
    widths: list[float] = []
    cells: list[Cell] = []
    following: list[Item] = []
    for index, board in enumerate(row):
        box, x = padded(board.figure), place.left + index * pitch
        # Coordinates hang into the gutter.
        lead, width = max(0.1, x + box.left * scale - sum(widths)), box.width * scale + 0.5
        rest = x + min(pitch - metrics.gutter, place.width) - sum(widths) - lead - width
        is_box = [type(block) for block in board.aside] == [Boxes]
        gap = 1.5 * MM if is_box else metrics.gutter * 0.7
        is_beside = bool(board.aside) and rest - gap >= width_needed(board.aside, metrics) - 2
        if not is_beside:
            width, rest = width + max(0, rest), 0
        own = place.in_cell(width)
        under = own.indented(-box.left * scale)
        items: list[Item] = [] if hangs else _heading(board, under, (box.width + box.left) * scale)
        items.append(picture(board.figure, scale, own))
        if board.caption:
            items.append(Paragraph("Caption", run(board.caption), left=under.left))
        if not is_beside and size.columns > 1:
            items += prose_items(board.aside, under)
        elif not is_beside:
            following = prose_items(board.aside, place)
        label = Paragraph("BoardLabel", run(board.label + "\N{NO-BREAK SPACE}"), align="right")
        widths += [lead, width]
        cells += [Cell([label] if hangs and board.label else []), Cell(items)]
        if is_beside:
            aside = prose_items(board.aside, place.in_cell(rest).indented(gap))
            widths.append(rest)
            cells.append(Cell(aside, "bottom" if is_box else "top"))
    return [Grid("Layout", widths, [cells], before=ABOVE_BOARD, keep=bool(following)), *following]


def _hangs(board: Board, scale: float, place: Place) -> bool:
    """Whether its label can stand to its left, in any column."""
    room = min(place.left, place.metrics.gutter) + padded(board.figure).left * scale
    needed = place.metrics.fonts.width(f"{board.label} ", "bold") * place.metrics.body * 1.1
    return not board.level and (not board.label or needed < room)


def _heading(board: Board, place: Place, right: float) -> list[Item]:
    if not board.label and not board.level:
        return []
    runs = run(board.label, size=place.metrics.small * (board.use == "glance"))
    runs += TAB + level_run(board.level) if board.level else ""
    return [Paragraph("BoardLabel", runs, left=place.left, stops=[Stop(right - 2)])]


def _with_spares(board: Board, place: Place) -> list[Item]:
    bare = replace(board, aside=())
    sizes = [_fit([bare], place, count) for count in range(1, _MOST_SPARES + 1)]
    # A third board is not worth smaller cells.
    columns = max(n for n, scale in sizes if n < 3 or scale >= 0.95 * sizes[0].scale)
    if columns == 1:
        return _row([board], _fit([board], place), place)
    spares = [replace(bare, label="", caption=board.spare)] * (columns - 1)
    row = _row([bare, *spares], _fit([bare], place, columns), place)
    return [*kept(row), *prose_items(board.aside, place)] if board.aside else row


def _with_tiles(board: Board, place: Place) -> list[Item]:
    """The tiles lie beside the board if there is room, and otherwise below it."""
    bare, box = replace(board, tiles=()), board.figure.box
    alt = place.pictures.say("cut_outs")
    across, scale = box.width + box.left, _fit([bare], place).scale
    columns = -(-len(board.tiles) // int(box.height + box.top))
    beside = min(scale, (place.width - place.metrics.gutter) / (across + columns))
    if beside >= 0.95 * min(scale, place.metrics.cell("cut")[0]) and not board.aside:
        tiles = cut_outs(board.tiles, columns)
        width = padded(tiles).width * beside + 0.5
        [row] = _row([bare], Fit(1, beside), place.part(0, place.width - width))
        assert isinstance(row, Grid)
        cells = [*row.rows[0], Cell([picture(tiles, beside, place.in_cell(width), alt)])]
        return [replace(row, widths=[*row.widths, width], rows=[cells])]
    size = _fit([board], place)
    tiles = cut_outs(board.tiles, max(int(across), int(place.width / size.scale - 0.2)))
    below = replace(picture(tiles, size.scale, place, alt), before=ABOVE_BOARD)
    return [*kept(_row([bare], size, place)), below]
