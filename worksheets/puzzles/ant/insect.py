"""Draws the ant itself: as an insect, and as the arrowhead that stands for it on a grid."""

import math
from collections.abc import Iterable
from itertools import pairwise

from worksheets.drawing.figure import Line, Point, Role

# The shapes are seen from above, around the origin, with the head at the top.
_BODY = ((-0.255, 0.088, 0.088), (-0.075, 0.058, 0.115), (0.06, 0.03, 0.04), (0.255, 0.122, 0.185))
"""The ovals of the body, each as the y of its middle, half its width and half its length."""
_RIGHT_LIMBS = (
    ((0.03, -0.31), (0.125, -0.385), (0.085, -0.49)),
    ((0.02, -0.11), (0.18, -0.165), (0.265, -0.31)),
    ((0.02, -0.065), (0.22, -0.035), (0.36, 0.065)),
    ((0.02, -0.02), (0.195, 0.105), (0.275, 0.37)),
)
"""The joints of a feeler and of three legs."""
_LIMB_RADIUS = 0.014
_ARROWHEAD = ((0, -0.35), (0.22, 0.29), (0, 0.16), (-0.22, 0.29), (0, -0.35))


def _placed(points: Iterable[Point], middle: Point, degrees: float, size: float) -> list[Point]:
    """Return the points turned clockwise, scaled by `size`, and then moved to `middle`."""
    # Both are rounded, since the last digit of a sine differs between systems.
    sine = round(math.sin(math.radians(degrees)), 9) * size
    cosine = round(math.cos(math.radians(degrees)), 9) * size
    return [
        (middle[0] + x * cosine - y * sine, middle[1] + x * sine + y * cosine) for x, y in points
    ]


def _oval(middle: Point, half_width: float, half_length: float, corners: int = 36) -> list[Point]:
    circle = (_placed([(0, 1)], (0, 0), 360 * n / corners, 1)[0] for n in range(corners))
    return [(middle[0] + x * half_width, middle[1] + y * half_length) for x, y in circle]


def _limb_segment(start: Point, end: Point) -> list[Point]:
    """Return the corners of a thin rectangle from one joint to the next."""
    share = _LIMB_RADIUS / math.dist(start, end)
    dx, dy = (end[1] - start[1]) * share, (start[0] - end[0]) * share
    corners = ((start, 1), (end, 1), (end, -1), (start, -1))
    return [(x + side * dx, y + side * dy) for (x, y), side in corners]


def insect(degrees: float = 0, size: float = 1) -> tuple[Line, ...]:
    """Draw an ant in the cell at the origin. Its limbs are filled shapes, so they grow with it."""
    parts = [_oval((0, y), half_width, half_length) for y, half_width, half_length in _BODY]
    for limb in _RIGHT_LIMBS:
        for side in (1, -1):
            joints = [(side * x, y) for x, y in limb]
            parts += [_limb_segment(start, end) for start, end in pairwise(joints)]
            parts += [_oval(joint, _LIMB_RADIUS, _LIMB_RADIUS, corners=10) for joint in joints[1:]]
    return tuple(Line(tuple(_placed(part, (0.5, 0.5), degrees, size)), "piece") for part in parts)


def arrowhead(middle: Point, degrees: float, size: float, role: Role) -> Line:
    return Line(tuple(_placed(_ARROWHEAD, middle, degrees, size)), role)
