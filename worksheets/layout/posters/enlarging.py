"""Enlarges placed shapes as a copier would, with their type and the width of their lines."""

from collections.abc import Iterable

from worksheets.drawing.page import Placed, PlacedFigure, PlacedLine, PlacedRect, PlacedText
from worksheets.drawing.theme import THINNEST_LINE, Style, Theme


def enlarged(shapes: Iterable[Placed], factor: float, theme: Theme) -> list[Placed]:
    """Return the shapes so many times as large, and as far from the origin."""
    return [_enlarged_shape(shape, factor, theme) for shape in shapes]


def _enlarged_shape(shape: Placed, factor: float, theme: Theme) -> Placed:
    shape = shape._replace(x=shape.x * factor, y=shape.y * factor)
    if isinstance(shape, PlacedText):
        return shape._replace(size=shape.size * factor)
    if isinstance(shape, PlacedFigure):
        return shape._replace(scale=shape.scale * factor, enlargement=factor)
    if isinstance(shape, PlacedLine):
        style = _enlarged_style(shape.style or theme.styles["grid"], factor)
        return shape._replace(across=shape.across * factor, down=shape.down * factor, style=style)
    shape = shape._replace(width=shape.width * factor, height=shape.height * factor)
    if isinstance(shape, PlacedRect):
        style = _enlarged_style(shape.style, factor)
        return shape._replace(style=style, radius=shape.radius * factor)
    return shape


def _enlarged_style(style: Style, factor: float) -> Style:
    if not style.stroke:
        return style
    width = max(THINNEST_LINE, style.width * factor)
    return style._replace(width=width, dash=tuple(part * factor for part in style.dash))
