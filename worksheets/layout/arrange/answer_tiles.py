"""Arranges answers as tiles: like words in a class key, and in a grid at the back of a book."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from math import isclose
from typing import NamedTuple

from worksheets.base.papers import MM
from worksheets.drawing.figure import SMALLEST_TEXT, Box, Figure, Rect, Shape, Text
from worksheets.layout.arrangement import Illustration, Passage, Tile, TileRow
from worksheets.layout.block_sizes import LABEL_WIDTH
from worksheets.layout.ladder import DoesNotFit, blaming
from worksheets.layout.metrics import Column, Metrics
from worksheets.layout.strips.program_strips import line_length
from worksheets.layout.table_sizes import unwrapped_width
from worksheets.model.blocks import Block, Board, Boards, Code, Table, Words, boards_in
from worksheets.model.document import Task

_GAP, _GRID_GAP = 2.5 * MM, 4 * MM
_LARGEST_GROWN_BOARD = 40 * MM
_TYPE_SCALE = 0.85
_CELL_SHARES = {"read": 1.25, "glance": 0.9}
"""How large a board's cells are by its use, as a share of the usual size."""

_NARROWEST_TEXT = 24 * MM
_LINES_OF_A_TEXT = 5
"""A text's tile is so wide that it takes about this many lines."""
_LONGEST_TEXT_BELOW = 60
"""A board's answer with more characters gets a tile of its own."""


class _UnplacedTile(NamedTuple):
    task: Task
    width: float
    blocks: Sequence[Block]
    board: Board | None = None
    scale: float = 0
    part: str = ""
    """The name of the part that the tile belongs to, such as "3b"."""


def arrange_tiles(tasks: Sequence[Task], whole: Column) -> list[TileRow]:
    """Return the answers of these tasks in rows. A part's first tile in each row has its name."""
    whole = _with_small_type(whole)
    rows: list[TileRow] = []
    offset = 0.0
    named = ""
    for tile in _tiles_of(tasks, whole):
        if not rows or offset + tile.width > whole.width + 0.01:
            rows.append([])
            offset = 0
            named = ""
        name = "" if tile.part == named else tile.part
        named = tile.part
        rows[-1].append(_placed(tile, name, whole.part(offset, tile.width)))
        offset += tile.width + _GAP
    return rows


def arrange_tile_grid(tasks: Sequence[Task], whole: Column) -> list[TileRow]:
    """Return the answers of a book in rows whose tiles are equally wide, and fill that width."""
    whole = _with_small_type(whole)

    def places_for(tiles: Sequence[_UnplacedTile]) -> int:
        widest = max(_NARROWEST_TEXT, *(tile.width for tile in tiles))
        return max(1, int((whole.width + _GRID_GAP) / (widest + _GRID_GAP)))

    groups: list[list[_UnplacedTile]] = []
    for tile in _tiles_of(tasks, whole):
        if groups and len(groups[-1]) < places_for([*groups[-1], tile]):
            groups[-1].append(tile)
        else:
            groups.append([tile])
    rows = []
    for group in groups:
        pitch = (whole.width + _GRID_GAP) / places_for(group)
        row = []
        for index, tile in enumerate(group):
            name = "" if index and tile.part == group[index - 1].part else tile.part
            place = whole.part(index * pitch, pitch - _GRID_GAP)
            row.append(_placed(_grown(tile, place), name, place))
        rows.append(row)
    return rows


def _grown(tile: _UnplacedTile, place: Column) -> _UnplacedTile:
    """Let a small board grow to the width of its place."""
    if not tile.board:
        return tile
    box = tile.board.figure.box
    largest = min(place.width / box.width, _LARGEST_GROWN_BOARD / max(box.width, box.height))
    return tile._replace(scale=max(tile.scale, largest))


def _with_small_type(whole: Column) -> Column:
    return whole._replace(metrics=replace(whole.metrics, type_scale=_TYPE_SCALE))


def _tiles_of(tasks: Sequence[Task], whole: Column) -> list[_UnplacedTile]:
    tiles: list[_UnplacedTile] = []
    for task in tasks:
        with blaming(task):
            tiles += _tiles_of_task(task, whole)
    return tiles


def _placed(tile: _UnplacedTile, name: str, column: Column) -> Tile:
    text = Passage(tile.blocks, column)
    if not tile.board:
        return Tile(tile.task, name, None, None, text)
    picture = Illustration(tile.board.figure, column.left, tile.scale)
    return Tile(tile.task, f"{name} {tile.board.label}".strip(), tile.board, picture, text)


def _tiles_of_task(task: Task, whole: Column) -> Iterator[_UnplacedTile]:
    for index, part in enumerate(task.parts):
        name = task.name_of_part(index)
        for tile in _tiles_of_part(task, part, whole):
            yield tile._replace(part=name)
    if task.text:
        note = Words(task.text, "small", source=task.source.child("text"))
        yield _text_tile(task, [note], whole)._replace(part=task.printed_number)


def _tiles_of_part(task: Task, part: Sequence[Block], whole: Column) -> Iterator[_UnplacedTile]:
    boards = list(boards_in(part))
    has_words = any(board.caption or board.aside for board in boards)
    has_words = has_words or not all(isinstance(block, Board | Boards) for block in part)

    for is_board, group in groupby(part, lambda block: isinstance(block, Board | Boards)):
        blocks = list(group)
        if not is_board:
            yield from _text_tiles(task, blocks, whole)
            continue
        for board in boards_in(blocks):
            # Coordinates are needed only where the answer's words may name a square.
            figure = board.figure if has_words else _without_coordinates(board.figure)
            yield from _board_tiles(task, replace(board, figure=figure), whole)


def _board_tiles(task: Task, board: Board, whole: Column) -> Iterator[_UnplacedTile]:
    """Yield the board with a short answer below it, and then a longer answer by itself."""
    metrics, box = whole.metrics, board.figure.box
    usual = metrics.tile_cell * _CELL_SHARES.get(board.use, 1)
    figure = _with_legible_text(board.figure, usual)
    largest = min(whole.width / box.width, (whole.room - 3 * metrics.body) / box.height)
    scale = min(max(usual, figure.legible_scale), largest)
    if scale < figure.legible_scale - 0.01:
        raise DoesNotFit

    below: list[Block] = []
    if board.caption:
        below.append(Words(board.caption, "small", source=board.source))
    is_short = _characters_in(board.aside) <= _LONGEST_TEXT_BELOW
    if is_short and all(isinstance(block, Words) for block in board.aside):
        below += board.aside
    label_width = metrics.fonts.width(f"00a {board.label}", "bold") * metrics.body * 1.1
    width = max(box.width * scale, min(label_width, whole.width))
    if below:
        width = max(width, min(_text_width(below, metrics), whole.width))
    yield _UnplacedTile(task, width, below, replace(board, figure=figure), scale)
    if board.aside and board.aside[-1] not in below:
        yield from _text_tiles(task, board.aside, whole)


def _text_tiles(task: Task, blocks: Sequence[Block], whole: Column) -> Iterator[_UnplacedTile]:
    """Yield a tile for each question with its answer, and for each table or program."""
    groups: list[list[Block]] = []
    for block in blocks:
        last = groups[-1][-1] if groups else None
        is_introduced = isinstance(last, Words) and last.leads
        goes_on = isinstance(last, Words) and isinstance(block, Words) and not block.leads
        if is_introduced or goes_on:
            groups[-1].append(block)
        else:
            groups.append([block])
    for group in groups:
        yield _text_tile(task, group, whole)


def _text_tile(task: Task, blocks: Sequence[Block], whole: Column) -> _UnplacedTile:
    metrics = whole.metrics
    width = _text_width(blocks, metrics)
    for block in blocks:
        if isinstance(block, Table):
            width = max(width, unwrapped_width(block, metrics) * 1.16)
        elif isinstance(block, Code):
            characters = max(map(line_length, block.lines)) + 2
            width = max(width, characters * metrics.fonts.width("m", "code") * metrics.body * 0.82)
        elif not isinstance(block, Words):
            width = whole.width
    return _UnplacedTile(task, min(width, whole.width), blocks)


def _text_width(blocks: Sequence[Block], metrics: Metrics) -> float:
    """Return the width at which the words among these blocks take a few lines."""
    words = [block for block in blocks if isinstance(block, Words)]
    one_line = " ".join(" ".join(block.text for block in words).split())
    length = metrics.fonts.width(one_line, "bold") * metrics.body
    width = max(min(length + 1, _NARROWEST_TEXT), length / _LINES_OF_A_TEXT)
    if any(block.label for block in words):
        width += LABEL_WIDTH * metrics.body
    return width


def _characters_in(blocks: Sequence[Block]) -> int:
    return sum(len(block.text) for block in blocks if isinstance(block, Words))


def _without_coordinates(figure: Figure) -> Figure:
    """Return a board that has names beside its rows without them, and any other figure as it is."""
    frames = [shape for shape in figure.shapes if isinstance(shape, Rect) and shape.role == "frame"]
    box = figure.box
    if box.left >= 0 or len(frames) != 1 or not isclose(frames[0].width, box.left + box.width):
        return figure
    [frame] = frames
    shapes = tuple(shape for shape in figure.shapes if shape.role != "label")
    return replace(figure, box=Box(frame.x, frame.y, frame.width, frame.height), shapes=shapes)


def _with_legible_text(figure: Figure, scale: float) -> Figure:
    """Let text that would be too small at this scale grow, as far as it has room."""
    if figure.legible_scale <= scale:
        return figure
    legible = SMALLEST_TEXT / scale
    shapes: list[Shape] = []
    for shape in figure.shapes:
        if isinstance(shape, Text) and shape.size < min(legible, shape.largest):
            shape = shape._replace(size=min(legible, shape.largest))
        shapes.append(shape)
    return replace(figure, shapes=tuple(shapes))
