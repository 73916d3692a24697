"""Draws the pattern of a long walk, without grid lines.

Each coloured cell is a *spot*: the higher its colour, the more of the cell the spot fills. Where
cells are too small to print or too many to open, a spot stands for a square *block* of them, and
its size shows the sum of their colours.

The spots are black, and carry the whole meaning. A theme with colours also tints each cell.
"""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from worksheets.drawing.figure import (
    WASHES,
    Box,
    Circle,
    Figure,
    Point,
    Rect,
    Shape,
    Text,
    extended,
)
from worksheets.puzzles.ant.chunks import CHUNK_SIDE
from worksheets.puzzles.ant.figures import AntArtist, cell_shape
from worksheets.puzzles.ant.insect import arrowhead
from worksheets.puzzles.ant.rules import GridKind, on_paper
from worksheets.puzzles.ant.world import World

_MOST_CELLS_ACROSS = 400
_MOST_SPOTS = {"square": 22_000, "hex": 12_000}
_BLOCKS_ACROSS = 140
_SMALLEST_BLOCK_FILL = 0.4
# White lines part the cells, if there are at most so many across, and they are larger than this.
_MOST_ACROSS_WITH_GAPS = 130
_SMALLEST_SCALE_WITH_GAPS = 0.16
_MARGIN = 0.45
_ANT_RING_RADIUS = 0.34


class LargePicture(NamedTuple):
    figure: Figure
    block_side: int
    """How many cells across one spot stands for."""


_Spots = list[tuple[Point, float]]
"""The middle of each spot, and the share of the height of its cell or block that it fills."""


def draw_large(
    world: World, artist: AntArtist, room: tuple[float, float], *, is_framed: bool = False
) -> LargePicture:
    """Draw the world as large as the room's width and height allow, with a ring around each ant.

    A framed picture takes up the whole room, and shows no ants.
    """
    grid = world.rule.grid
    spots, block_side = _spots_and_block_side(world)
    ants = [] if is_framed else [(on_paper(grid, *ant.cell), ant) for ant in world.ants]
    bounds = _bounds(middle for middle, _ in (*spots, *ants))
    # The bounds go through the middles of the outermost spots, and hexagons are wider than high.
    full_width, full_height = bounds.width + 1.2 * block_side, bounds.height + block_side
    width, height = room
    scale = min(1, (width - 2 * _MARGIN) / full_width, (height - 2 * _MARGIN) / full_height)
    if not is_framed:
        width, height = full_width * scale + 2 * _MARGIN, full_height * scale + 2 * _MARGIN

    def in_figure(point: Point) -> Point:
        x = point[0] - bounds.left - bounds.width / 2
        y = point[1] - bounds.top - bounds.height / 2
        return width / 2 + x * scale, height / 2 + y * scale

    across = max(bounds.width, bounds.height)
    has_gaps = across <= _MOST_ACROSS_WITH_GAPS and scale > _SMALLEST_SCALE_WITH_GAPS
    # Without gaps, spots overlap a little, so that no hairline shows between them.
    full_size = block_side * scale * (0.9 if has_gaps else 1.04)
    kind: GridKind = grid if block_side == 1 else "square"
    has_numbers = artist.is_numbered and block_side == 1
    shapes: list[Shape] = []
    if has_numbers:
        for point, color in _on_paper(world, world.colored_cells()):
            shapes += _wash(grid, in_figure(point), full_size, color, world.rule.color_count)
    shapes += [cell_shape(kind, in_figure(at), full_size * fill, "piece") for at, fill in spots]
    for point, ant in ants:
        middle = in_figure(point)
        shapes.append(Circle(*middle, _ANT_RING_RADIUS, "blank"))
        shapes.append(arrowhead(middle, artist.degrees(ant), 2.1 * _ANT_RING_RADIUS, "added"))
    if is_framed:
        shapes.append(Rect(0, 0, width, height, "grid"))
    description = artist.summary(world.moves, world.count_colored())
    figure = Figure(Box(0, 0, width, height), tuple(shapes), artist.title, description)
    if has_numbers:
        figure = _with_legend(figure, grid, world.rule.color_count)
    return LargePicture(figure, block_side)


def _spots_and_block_side(world: World) -> tuple[_Spots, int]:
    """Return the world's spots, and how many cells across each stands for.

    The cells are read several times rather than kept, since there may be millions.
    """
    across = _extent(world, world.chunk_sums())
    if across > 2 * CHUNK_SIDE * _BLOCKS_ACROSS:
        # A block spans several chunks, so their cells need not be visited at all.
        side = CHUNK_SIDE * math.ceil(across / _BLOCKS_ACROSS / CHUNK_SIDE)
        return _block_spots(world, world.chunk_sums(), side), side
    across = _extent(world, world.colored_cells())
    spot_count = world.count_colored() + len(world.ants)
    if across > _MOST_CELLS_ACROSS or spot_count > _MOST_SPOTS[world.rule.grid]:
        side = max(2, math.ceil(across / _BLOCKS_ACROSS))
        return _block_spots(world, world.colored_cells(), side), side
    grid, color_count = world.rule.grid, world.rule.color_count
    cells = world.colored_cells()
    return [(on_paper(grid, x, y), _fill(color, color_count)) for x, y, color in cells], 1


def _block_spots(world: World, cells: Iterable[tuple[int, int, int]], side: int) -> _Spots:
    """Return a spot for each block that has colours. Its area follows the sum of those colours."""
    totals = Counter[Point]()
    for (x, y), color in _on_paper(world, cells):
        totals[x // side, y // side] += color
    most = max(totals.values())
    return [
        (((x + 0.5) * side, (y + 0.5) * side), max(_SMALLEST_BLOCK_FILL, math.sqrt(total / most)))
        for (x, y), total in totals.items()
        if total
    ]


def _on_paper(world: World, cells: Iterable[tuple[int, int, int]]) -> Iterator[tuple[Point, int]]:
    """Yield the middle and the colour of these cells, and then the ants' own as if white."""
    grid, under_ants = world.rule.grid, [(ant.x, ant.y, 0) for ant in world.ants]
    return ((on_paper(grid, x, y), color) for x, y, color in chain(cells, under_ants))


def _extent(world: World, cells: Iterable[tuple[int, int, int]]) -> float:
    """Return the longer side of the box around the middles of these cells and of the ants."""
    bounds = _bounds(middle for middle, _ in _on_paper(world, cells))
    return max(bounds.width, bounds.height)


def _bounds(points: Iterable[Point]) -> Box:
    left = top = math.inf
    right = bottom = -math.inf
    for x, y in points:
        if not (left <= x <= right and top <= y <= bottom):
            left, right = min(left, x), max(right, x)
            top, bottom = min(top, y), max(bottom, y)
    return Box(left, top, right - left, bottom - top)


def _fill(color: int, color_count: int) -> float:
    """Return the share of its cell's height that a spot of this colour, other than white, fills."""
    return 1 if color_count == 2 else 0.3 + 0.7 * (color - 1) / (color_count - 2)


def _wash(grid: GridKind, middle: Point, size: float, color: int, color_count: int) -> list[Shape]:
    """Return the tint beneath a spot. White has none, and the last colour's spot would hide it."""
    if color in (0, color_count - 1):
        return []
    return [cell_shape(grid, middle, size, WASHES[(color - 1) % len(WASHES)])]


def _with_legend(figure: Figure, grid: GridKind, color_count: int) -> Figure:
    """Return the figure with a row below it that shows the spot and the number of each colour."""
    pitch, size = 0.85, 0.55
    width = max(figure.box.width, color_count * pitch)
    shapes: list[Shape] = []
    for color in range(color_count):
        x = width / 2 + (color - (color_count - 1) / 2) * pitch
        shapes += _wash(grid, (x, 0.45), size, color, color_count)
        shapes.append(cell_shape(grid, (x, 0.45), size, "grid"))
        shapes.append(Text(x, 1.1, 0.4, str(color), "note"))
        if color:
            shapes.append(cell_shape(grid, (x, 0.45), size * _fill(color, color_count), "piece"))
    wide = Figure(figure.box._replace(width=width), figure.shapes, figure.title, figure.description)
    return extended(wide, 1.4, shapes)
