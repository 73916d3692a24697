"""The pictures of a children's sheet: a scene beside its title, and an owl who tells rules."""

from functools import cache

from worksheets.drawing.figure import Box, Circle, Figure, Icon, Line, Rect, Shape
from worksheets.drawing.fonts import icon_face

_GROUND = 1.0
_SIZES = (0.42, 0.56, 0.98)
_GAP = 0.09
_SUN_SIZE = 0.36


@cache
def owl(description: str) -> Figure:
    shapes = Circle(0.5, 0.56, 0.39, "wash-3"), Icon(0.5, 0.5, 1, "🦉", "piece")
    return Figure(Box(0.1, 0, 0.8, 1), shapes, "", description)


@cache
def scene(characters: str, description: str) -> Figure:
    """Return three pictures that stand on the ground under the sun, from small to large."""
    standing: list[Shape] = []
    left = _GAP
    for character, size in zip(characters, _SIZES, strict=True):
        width, height = _ink_size(character, size)
        standing.append(Icon(left + width / 2, _GROUND - height / 2, size, character, "piece"))
        left += width + _GAP
    sun_x, sun_y = _GAP + _SIZES[0] * 0.8, _SUN_SIZE / 2 + 0.02
    background: list[Shape] = [
        Rect(0, _GROUND - 0.07, left, 0.07, "wash-4"),
        Circle(sun_x, sun_y, _SUN_SIZE * 0.42, "wash-1"),
        Line(((0, _GROUND), (left, _GROUND)), "edge"),
        Icon(sun_x, sun_y, _SUN_SIZE, "🌞", "piece"),
    ]
    return Figure(Box(0, 0, left, _GROUND), (*background, *standing), "", description)


def _ink_size(character: str, longer_side: float) -> tuple[float, float]:
    left, bottom, right, top = icon_face(character).outline(character).bounds
    factor = longer_side / max(right - left, top - bottom)
    return (right - left) * factor, (top - bottom) * factor
