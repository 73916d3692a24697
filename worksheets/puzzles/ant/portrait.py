"""The large picture. It has only black ink: the higher a colour, the more of its cell is filled."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from worksheets.drawing.figure import Box, Circle, Figure, Point, Rect, Shape, Text, extended
from worksheets.puzzles.ant.figures import Artist, spot
from worksheets.puzzles.ant.insect import dart
from worksheets.puzzles.ant.rules import Grid, on_paper
from worksheets.puzzles.ant.world import TILE, World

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
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def _share(color: int, colors: int) -> float:
    return 1 if colors == 2 else 0.3 + 0.7 * (color - 1) / (colors - 2)


def _spots(world: World) -> tuple[_Spots, int]:
    grid, ants = world.rule.grid, [(*ant.cell, 0) for ant in world.ants]

    def weighed(cells: Iterable[tuple[int, int, int]]) -> tuple[list[tuple[Point, int]], float]:
        found = [(on_paper(grid, x, y), weight) for x, y, weight in (*cells, *ants)]
        return found, max(_bounds(point for point, _ in found)[2:])

    found, across = weighed(world.patches())
    # Where a block spans several tiles anyway, their cells need not be visited.
    unit = TILE if across > 2 * TILE * _BLOCKS_ACROSS else 1
    if unit == 1:
        found, across = weighed(world.cells())
        if across <= _MOST_ACROSS and len(found) <= _MOST_SPOTS[grid]:
            return [(at, _share(color, world.rule.colors)) for at, color in found if color], 1
    block = unit * max(2, math.ceil(across / _BLOCKS_ACROSS / unit))
    totals = Counter[Point]()
    for (x, y), weight in found:
        totals[x // block, y // block] += weight
    most = max(totals.values())
    return [
        (((x + 0.5) * block, (y + 0.5) * block), max(_FAINTEST, math.sqrt(total / most)))
        for (x, y), total in totals.items()
        if total
    ], block


def portrait(
    world: World, artist: Artist, room: tuple[float, float], *, is_tile: bool = False
) -> Portrait:
    """As large as the room allows. A tile fills the room with a frame, and shows no ant."""
    spots, block = _spots(world)
    shape: Grid = world.rule.grid if block == 1 else "square"
    ants = [] if is_tile else [(on_paper(world.rule.grid, *ant.cell), ant) for ant in world.ants]
    left, top, across, down = _bounds(at for at, _ in (*spots, *ants))
    extent = across + 1.2 * block, down + block
    scale = min(1, *((side - 2 * _MARGIN) / own for side, own in zip(room, extent, strict=True)))
    width, height = room if is_tile else (own * scale + 2 * _MARGIN for own in extent)

    def placed(at: Point) -> Point:
        x, y = at[0] - left - across / 2, at[1] - top - down / 2
        return width / 2 + x * scale, height / 2 + y * scale

    has_gaps = max(across, down) <= _MOST_WITH_GAPS and scale > 0.16
    full = block * scale * (0.9 if has_gaps else 1.04)
    shapes = [spot(shape, placed(at), full * share, "piece") for at, share in spots]
    for at, ant in ants:
        shapes.append(Circle(*placed(at), _RING, "blank"))
        shapes.append(dart(placed(at), artist.degrees(ant), 2.1 * _RING, "added"))
    if is_tile:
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
