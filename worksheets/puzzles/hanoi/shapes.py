"""Rounded bars and arrows, from which every figure here is made."""

import math
from collections.abc import Iterable

from worksheets.drawing.figure import Box, Figure, Line, Point, Role, Shape

TEXT = 0.4
"""The size of all small text. It sets how far a figure can shrink."""
LARGE_TEXT = 0.48
"""What fits on a disk, on the base or in a box."""

_QUARTER = [(math.cos(n * math.pi / 12), math.sin(n * math.pi / 12)) for n in range(7)]
_CURVE_STEPS = 16


def _line(points: Iterable[Point], role: Role) -> Line:
    # Rounded, since the last digits of a sine differ between machines.
    return Line(tuple((round(x, 4), round(y, 4)) for x, y in points), role)


def bar(x: float, y: float, width: float, height: float, role: Role, corner: float = 9) -> Line:
    """A rounded rectangle around a centre."""
    corner = min(corner, width / 2, height / 2)
    across, down = width / 2 - corner, height / 2 - corner
    points = [
        (x + right * (across + corner * cos), y + below * (down + corner * sin))
        for right, below in ((1, 1), (-1, 1), (-1, -1), (1, -1))
        for cos, sin in (_QUARTER if right == below else _QUARTER[::-1])
    ]
    return _line([*points, *points[:2]], role)


def arrowhead(before: Point, end: Point, size: float = 0.24, role: Role = "piece") -> Line:
    """A filled arrowhead."""
    scale = size / math.dist(before, end)
    dx, dy = (end[0] - before[0]) * scale, (end[1] - before[1]) * scale
    wings = ((end[0] - dx + side * dy, end[1] - dy - side * dx) for side in (0.4, -0.4))
    return _line([end, *wings, end], role)


def pointer(start: Point, end: Point, size: float = 0.24) -> list[Shape]:
    share = 1 - size * 0.8 / math.dist(start, end)
    neck = (start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share)
    return [_line((start, neck), "arrow"), arrowhead(start, end, size)]


def leap(left: float, right: float, foot: float, height: float) -> list[Shape]:
    """An arched arrow, which may also run from right to left."""
    shares = (step / _CURVE_STEPS for step in range(_CURVE_STEPS + 1))
    points = [
        (left + (right - left) * t * t * (3 - 2 * t), foot - 4 * height * t * (1 - t))
        for t in shares
    ]
    return [_line(points[:-1], "arrow"), arrowhead(points[-4], points[-1], height * 0.42)]


EMBLEM = Figure(
    Box(0, 0, 1, 1),
    (
        bar(0.5, 0.145, 0.07, 0.17, "piece", 0.03),
        *(bar(0.5, 0.32 + 0.17 * n, 0.3 + 0.2 * n, 0.145, "piece") for n in range(3)),
        bar(0.5, 0.8, 0.9, 0.07, "piece", 0.02),
    ),
    "",
    "",
)
