"""Reads an ant's grids and rule off what is printed, in the terms of `tests/checkers/ant.py`."""

import math
import re
from itertools import dropwhile
from typing import NamedTuple

from tests.checkers.ant import State, from_corner
from worksheets.drawing.figure import Line, Rect, Text

_WAYS = {
    0: "up|nach oben",
    60: "up and to the right|nach rechts oben",
    90: "to the right|nach rechts",
    120: "down and to the right|nach rechts unten",
    180: "down|nach unten",
    240: "down and to the left|nach links unten",
    270: "to the left|nach links",
    300: "up and to the left|nach links oben",
}


class Grid(NamedTuple):
    cells: frozenset
    state: State | None
    """None if the grid is empty."""


def _middle(shape):
    if isinstance(shape, Rect):
        return shape.x + shape.width / 2, shape.y + shape.height / 2
    corners = set(shape.points)
    return tuple(sum(numbers) / len(corners) for numbers in zip(*corners, strict=True))


def _middles(figure):
    """Return the middles of the cells, which lie within the frame or between two level sides."""
    for frame in (s for s in figure.shapes if s.role == "frame"):
        across, down = range(round(frame.width)), range(round(frame.height))
        return {(x, -2 * y): (x + 0.5, y + 0.5) for x in across for y in down}
    sides = [s for s in figure.shapes if s.role in ("grid", "edge")]
    level = {
        tuple(round(n, 3) for n in _middle(side))
        for side in sides
        if abs(side.points[0][1] - side.points[1][1]) < 0.01
    }
    left = min(x for x, _ in level)
    return {
        (round((x - left) / 0.866), -round(2 * y)): (x, y + 0.5)
        for x, y in level
        if (x, y + 1) in level
    }


def grid(figure):
    middles = _middles(figure)

    def cell(point):
        return min(middles, key=lambda one: math.dist(middles[one], point))

    colors = {cell(_middle(s)): 1 for s in figure.shapes if s.role == "piece"}
    colors |= {cell(s[:2]): int(s.text) for s in figure.shapes if isinstance(s, Text)}
    darts = [s for s in figure.shapes if s.role in ("outlined", "paper")]
    if not darts:
        assert not colors
        return Grid(frozenset(middles), None)
    [dart] = darts
    x, y = middle = _middle(dart)
    tip = max(dart.points, key=lambda point: math.dist(point, middle))
    angle = round(math.degrees(math.atan2(tip[0] - x, y - tip[1]))) % 360
    # An arrow without an outline could not be seen on white.
    assert dart.role == "outlined" or cell(middle) in colors
    return Grid(frozenset(middles), State(colors, cell(middle), angle))


def pattern(spots, hexagons=False):
    """Return a large picture's cells from the middle and height of each spot.

    Sizes rank the colours.
    """
    columns = sorted({round(x, 2) for x, _, _ in spots})
    pitch = (columns[-1] - columns[0]) / (len(columns) - 1)
    half_row = pitch / (math.sqrt(3) if hexagons else 2)
    sizes, low = sorted({round(size, 2) for *_, size in spots}), max(y for _, y, _ in spots)
    return from_corner(
        {
            (round((x - columns[0]) / pitch), round((low - y) / half_row)): 1
            + sizes.index(round(size, 2))
            for x, y, size in spots
        }
    )


def large_picture(figure, hexagons=False):
    """Read a large picture without its legend, which starts with an empty cell."""
    spots = []
    for shape in dropwhile(lambda shape: shape.role.startswith("wash"), figure.shapes):
        if shape.role != "piece":
            break
        heights = [y for _, y in shape.points] if isinstance(shape, Line) else [0, shape.height]
        spots.append((*_middle(shape), max(heights) - min(heights)))
    return pattern(spots, hexagons)


def color_in(text):
    [word] = re.findall(r"(?i)white|weiß|black|schwarz|(?<=colour )\d|(?<=Farbe )\d", text)
    return int(word) if word.isdigit() else int(word.lower() in ("black", "schwarz"))


def turn_in(text):
    if side := re.search("right|rechts|left|links", text):
        degrees = re.search(r"(\d+)°", text)
        return (int(degrees[1]) if degrees else 90) * (1 if side[0][0] == "r" else -1)
    return 0 if re.search("not|nicht", text) else 180


def way_in(text):
    """The longest name of a direction that it holds."""
    names = [(name, angle) for angle, both in _WAYS.items() for name in both.split("|")]
    return max((one for one in names if one[0] in text), key=lambda one: len(one[0]))[1]


def turns_in(panel):
    """The angle for each colour, from the sentences of a rule."""
    sentences = re.split(r"\.\s", panel.lead)
    assert [color_in(one) for one in sentences] == list(range(len(sentences)))
    return [turn_in(one) for one in sentences]
