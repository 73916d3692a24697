"""The rounded bars, arrows and texts from which every figure of this puzzle is made."""

import math
from collections.abc import Iterable

from worksheets.drawing.figure import TINTS, Anchor, Box, Figure, Line, Point, Role, Shape, Text

TEXT_SIZE = 0.4
"""The size of all small text. It sets how far a figure can shrink."""
MOVE_TEXT_SIZE = 0.44
LARGEST_TEXT_SIZE = 0.48
"""The size that still fits on a disk, on the base or in a box."""

_QUARTER_CIRCLE = [(math.cos(n * math.pi / 12), math.sin(n * math.pi / 12)) for n in range(7)]
_ARCH_SEGMENTS = 16


def small_text(
    x: float, y: float, text: str, role: Role = "note", anchor: Anchor = "middle"
) -> Text:
    """Return text of the usual size, which may grow a little on a slide."""
    return Text(x, y, TEXT_SIZE, text, role, anchor, largest=LARGEST_TEXT_SIZE)


def tint_of(disk: int) -> Role:
    """Return a disk's colour, which is the same in every figure. A tall tower repeats them."""
    return TINTS[(disk - 1) % len(TINTS)]


def _line(points: Iterable[Point], role: Role) -> Line:
    # The points are rounded, since the last digits of a sine differ between machines.
    return Line(tuple((round(x, 4), round(y, 4)) for x, y in points), role)


def rounded_bar(
    x: float, y: float, width: float, height: float, role: Role, radius: float = math.inf
) -> Line:
    """Return a rounded rectangle around a centre. Without a `radius`, its ends are half circles."""
    radius = min(radius, width / 2, height / 2)
    across, down = width / 2 - radius, height / 2 - radius
    points = []
    # Go clockwise through the corners, from the one at the bottom right.
    for x_sign, y_sign in ((1, 1), (-1, 1), (-1, -1), (1, -1)):
        arc = _QUARTER_CIRCLE if x_sign == y_sign else _QUARTER_CIRCLE[::-1]
        points += [
            (x + x_sign * (across + radius * cos), y + y_sign * (down + radius * sin))
            for cos, sin in arc
        ]
    return _line([*points, *points[:2]], role)


def arrowhead(behind: Point, tip: Point, length: float) -> Line:
    """Return a filled arrowhead at the tip, which points away from the point behind it."""
    scale = length / math.dist(behind, tip)
    dx, dy = (tip[0] - behind[0]) * scale, (tip[1] - behind[1]) * scale
    wings = ((tip[0] - dx + side * dy, tip[1] - dy - side * dx) for side in (0.4, -0.4))
    return _line([tip, *wings, tip], "piece")


def arrow_to_the_right(left: float, right: float, y: float) -> list[Shape]:
    head_length = 0.3
    shaft = _line(((left, y), (right - 0.8 * head_length, y)), "arrow")
    return [shaft, arrowhead((left, y), (right, y), head_length)]


def arched_arrow(start_x: float, end_x: float, foot_y: float, height: float) -> list[Shape]:
    """Return an arrow that rises steeply, runs across, and comes down at its starting height."""
    points = []
    for step in range(_ARCH_SEGMENTS + 1):
        t = step / _ARCH_SEGMENTS
        x = start_x + (end_x - start_x) * t * t * (3 - 2 * t)  # This is slow at both ends.
        y = foot_y - 4 * height * t * (1 - t)
        points.append((x, y))
    return [_line(points[:-1], "arrow"), arrowhead(points[-4], points[-1], height * 0.42)]


def _emblem() -> Figure:
    """Draw a tower of three disks, small enough for a sheet's header."""
    rod = rounded_bar(0.5, 0.145, 0.07, 0.17, "piece", radius=0.03)
    disks = [rounded_bar(0.5, 0.32 + 0.17 * n, 0.3 + 0.2 * n, 0.145, "piece") for n in range(3)]
    base = rounded_bar(0.5, 0.8, 0.9, 0.07, "piece", radius=0.02)
    return Figure(Box(0, 0, 1, 1), (rod, *disks, base), title="", description="")


EMBLEM = _emblem()
