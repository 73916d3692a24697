"""The large picture. It has only black ink: the higher a colour, the more of its cell is filled."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from worksheets.drawing.figure import Box, Circle, Figure, Point, Rect, Shape, Text, extended
from worksheets.puzzles.ant.figures import Artist, spot
from worksheets.puzzles.ant.insect import dart
from worksheets.puzzles.ant.rules import Grid, on_paper
from worksheets.puzzles.ant.tiles import TILE
from worksheets.puzzles.ant.world import World

_MOST_ACROSS = 400
_MOST_SPOTS = {"square": 22_000, "hex": 12_000}
"""Past either, cells are too small to print or too many to open, and a spot stands for several."""
_BLOCKS_ACROSS = 140
_MOST_WITH_GAPS = 130
"""Up to so many across, white lines part the cells."""
_FAINTEST = 0.4
_MARGIN, _RING = 0.45, 0.34


class Portrait(NamedTuple):
    figure: Figure
    block: int
    """How many cells across one spot stands for."""


_Spots = Sequence[tuple[Point, float]]
"""Each with the share of its cell's height that it fills."""


def _bounds(points: Iterable[Point]) -> Box:
    left = top = math.inf
    right = foot = -math.inf
    for x, y in points:
        if not (left <= x <= right and top <= y <= foot):
            left, top, right, foot = min(left, x), min(top, y), max(right, x), max(foot, y)
    return Box(left, top, right - left, foot - top)


def _share(color: int, colors: int) -> float:
    return 1 if colors == 2 else 0.3 + 0.7 * (color - 1) / (colors - 2)


def _spots(world: World) -> tuple[_Spots, int]:
    grid, ants = world.rule.grid, [(*ant.cell, 0) for ant in world.ants]

    def on_page(cells: Iterable[tuple[int, int, int]]) -> Iterator[tuple[Point, int]]:
        return ((on_paper(grid, x, y), weight) for x, y, weight in chain(cells, ants))

    # Each is read twice rather than kept, since there may be millions.
    weighed, unit = world.tile_sums, TILE
    across = max(_bounds(at for at, _ in on_page(weighed()))[2:])
    # Where a block spans several tiles anyway, their cells need not be visited.
    if across <= 2 * TILE * _BLOCKS_ACROSS:
        weighed, unit = world.cells, 1
        across = max(_bounds(at for at, _ in on_page(weighed()))[2:])
        if across <= _MOST_ACROSS and world.colored + len(ants) <= _MOST_SPOTS[grid]:
            colors = world.rule.colors
            return [(at, _share(color, colors)) for at, color in on_page(weighed()) if color], 1
    block = unit * max(2, math.ceil(across / _BLOCKS_ACROSS / unit))
    totals = Counter[Point]()
    for (x, y), weight in on_page(weighed()):
        totals[x // block, y // block] += weight
    most = max(totals.values())
    return [
        (((x + 0.5) * block, (y + 0.5) * block), max(_FAINTEST, math.sqrt(total / most)))
        for (x, y), total in totals.items()
        if total
    ], block


def portrait(
    world: World, artist: Artist, room: tuple[float, float], *, is_framed: bool = False
) -> Portrait:
    """As large as the room allows. With a frame it fills the room, and shows no ant."""
    spots, block = _spots(world)
    shape: Grid = world.rule.grid if block == 1 else "square"
    ants = [] if is_framed else [(on_paper(world.rule.grid, *ant.cell), ant) for ant in world.ants]
    left, top, across, down = _bounds(at for at, _ in (*spots, *ants))
    extent = across + 1.2 * block, down + block
    scale = min(1, *((side - 2 * _MARGIN) / own for side, own in zip(room, extent, strict=True)))
    width, height = room if is_framed else (own * scale + 2 * _MARGIN for own in extent)

    def placed(at: Point) -> Point:
        x, y = at[0] - left - across / 2, at[1] - top - down / 2
        return width / 2 + x * scale, height / 2 + y * scale

    has_gaps = max(across, down) <= _MOST_WITH_GAPS and scale > 0.16
    full = block * scale * (0.9 if has_gaps else 1.04)
    shapes = [spot(shape, placed(at), full * share, "piece") for at, share in spots]
    for at, ant in ants:
        shapes.append(Circle(*placed(at), _RING, "blank"))
        shapes.append(dart(placed(at), artist.degrees(ant), 2.1 * _RING, "added"))
    if is_framed:
        shapes.append(Rect(0, 0, width, height, "grid"))
    text = f"{artist.say('after', count=world.moves)}: {artist.colored(world.colored)}."
    figure = Figure(Box(0, 0, width, height), tuple(shapes), artist.title, text)
    if artist.is_numbered and block == 1:
        figure = _with_legend(figure, shape, world.rule.colors)
    return Portrait(figure, block)


def _with_legend(figure: Figure, grid: Grid, colors: int) -> Figure:
    pitch, size = 0.85, 0.55
    width = max(figure.box.width, colors * pitch)
    shapes: list[Shape] = []
    for color in range(colors):
        middle = (width / 2 + (color - (colors - 1) / 2) * pitch, 0.45)
        shapes += [spot(grid, middle, size, "grid"), Text(middle[0], 1.1, 0.4, str(color), "note")]
        shapes += [spot(grid, middle, size * _share(color, colors), "piece")] * bool(color)
    wide = Figure(figure.box._replace(width=width), figure.shapes, figure.title, figure.description)
    return extended(wide, 1.4, shapes)
