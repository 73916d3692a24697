"""What every painter must agree on: line widths, glyph positions and a figure's padding."""

from collections.abc import Iterator
from typing import NamedTuple

from worksheets.drawing.figure import (
    LABEL_SLACK,
    SMALLEST_TEXT,
    Box,
    Circle,
    Figure,
    Icon,
    Role,
    Shape,
    Text,
)
from worksheets.drawing.fonts import CAP_HEIGHT, Fonts, Run, icon_face
from worksheets.drawing.theme import THINNEST_LINE, WHITE, Style, Theme

# Between these cell sizes, in points, lines have just the width that the theme says.
_SMALL_CELL = 24
_LARGE_CELL = 52
_LABEL_TO_BODY_TEXT = 0.78
_WASH_RADIUS, _WASH_RIM = 0.58, 0.13
"""Both are shares of the size of the icon."""

ANCHOR_SHARE = {"start": 0, "middle": 0.5, "end": 1}


class PlacedRun(NamedTuple):
    """A run whose baseline starts at `x` and `y`, in the figure's units."""

    x: float
    y: float
    size: float
    run: Run


class Placer:
    """Gives styles and text positions for figures that are drawn at `scale` points to a unit."""

    def __init__(self, theme: Theme, fonts: Fonts, scale: float, enlargement: float = 1) -> None:
        self._theme = theme
        self._fonts = fonts
        self._scale = scale
        self._enlargement = enlargement
        # An enlarged figure looks just like the smaller one.
        scale /= enlargement
        # Outside the usual cell sizes, lines get thinner or thicker, but less so than the cells.
        self._weight = (min(1, scale / _SMALL_CELL) * max(1, scale / _LARGE_CELL)) ** 0.6
        usual = min(theme.size["text"], 15) * _LABEL_TO_BODY_TEXT * max(1, self._weight)
        self._label_size = max(usual, theme.size.get("labels", 0)) / scale

    def style(self, role: Role) -> Style:
        """Return a role's style, with its line width and dashes in points."""
        style = self._theme.styles[role]
        if not style.stroke:
            return style
        width = max(THINNEST_LINE, style.width * self._weight * self._enlargement)
        return style._replace(width=width, dash=tuple(part * width for part in style.dash))

    def shapes(self, figure: Figure) -> Iterator[Shape]:
        """Yield a figure's shapes in the order of painting, with the washes behind its icons."""
        for shape in figure.shapes:
            if isinstance(shape, Icon):
                for index, wash in enumerate(shape.washes):
                    # A white disc would only hide the shading of its cell.
                    if self._theme.styles[wash].fill != WHITE:
                        radius = shape.size * (_WASH_RADIUS - index * _WASH_RIM)
                        yield Circle(shape.x, shape.y, radius, wash)
            yield shape

    def runs(self, shape: Text | Icon) -> Iterator[PlacedRun]:
        """Yield the runs of a text or an icon, each at its place."""
        if isinstance(shape, Icon):
            face, character = icon_face(shape.character), shape.character[0]
            left, bottom, right, top = (n / 1000 for n in face.outline(character).bounds)
            size = shape.size / max(right - left, top - bottom)
            x, y = shape.x - size * (left + right) / 2, shape.y + size * (bottom + top) / 2
            yield PlacedRun(x, y, size, Run(face, character, 0, False))
            return
        size = shape.size
        if shape.role == "label":
            legible = min(size * LABEL_SLACK, SMALLEST_TEXT / self._scale)
            size = min(max(size, legible), self._label_size)
        bold = self._theme.styles[shape.role].bold
        runs = self._fonts.runs(shape.text, "bold" if bold else "regular")
        x = shape.x - ANCHOR_SHARE[shape.anchor] * size * sum(run.width for run in runs)
        for run in runs:
            yield PlacedRun(x, shape.y + size * CAP_HEIGHT / 2, size, run)
            x += size * run.width


def padded(figure: Figure) -> Box:
    """Return the figure's box with just enough room for the outer half of its frame."""
    left, top, width, height = figure.box
    margin = 0.06 + 0.004 * max(width, height)
    return Box(left - margin, top - margin, width + 2 * margin, height + 2 * margin)


def size_in_pixels(figure: Figure, pixels_to_a_cell: float) -> tuple[int, int]:
    """Return the width and the height of the figure's padded box in pixels."""
    box = padded(figure)
    width, height = (max(1, round(side * pixels_to_a_cell)) for side in (box.width, box.height))
    return width, height
