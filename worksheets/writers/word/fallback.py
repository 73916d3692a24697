"""Paints the PNG that stands in for a board where a program shows no SVG.

`png.py` needs Cairo or PDFium, whose pixels differ and which a browser may lack. This needs only
Pillow.
"""

import io
import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import cycle, pairwise

from PIL import Image, ImageDraw, ImageFont

from worksheets.drawing.face import Face
from worksheets.drawing.figure import Circle, Figure, Line, Point, Rect, Shape
from worksheets.drawing.fonts import Fonts
from worksheets.drawing.placing import Placer, padded
from worksheets.drawing.theme import WHITE, Style, Theme

_DPI, _LONGEST_SIDE = 160, 1600
_FINER = 2
"""Pillow smooths no edges, so it paints this much larger and the picture is then reduced."""


def paint_fallback(figure: Figure, theme: Theme, fonts: Fonts, scale: float) -> bytes:
    painter = _Painter(figure, theme, fonts, scale)
    for shape in figure.shapes:
        painter.paint(shape)
    buffer = io.BytesIO()
    painter.image.reduce(_FINER).save(buffer, "PNG", compress_level=3)
    return buffer.getvalue()


class _Painter:
    def __init__(self, figure: Figure, theme: Theme, fonts: Fonts, scale: float) -> None:
        self._box = box = padded(figure)
        self._placer = Placer(theme, fonts, scale)
        self._unit = _FINER * min(scale * _DPI / 72, _LONGEST_SIDE / max(box.width, box.height))
        self._point = self._unit / scale
        is_grey = all(color[1:3] == color[3:5] == color[5:] for color in theme.colors.values())
        size = math.ceil(box.width * self._unit), math.ceil(box.height * self._unit)
        self.image = Image.new("L" if is_grey else "RGB", size, WHITE)
        self._draw = ImageDraw.Draw(self.image)

    def paint(self, shape: Shape) -> None:
        style = self._placer.style(shape.role)
        if isinstance(shape, Line):
            self._path(shape.points, style)
        elif isinstance(shape, Rect):
            x, y, right, foot = shape.x, shape.y, shape.x + shape.width, shape.y + shape.height
            # Going round the first corner again closes it.
            self._path([(x, y), (right, y), (right, foot), (x, foot), (x, y), (right, y)], style)
        elif isinstance(shape, Circle):
            width = self._width(style) if style.stroke else 0
            (x, y), reach = self._at(shape.x, shape.y), shape.radius * self._unit + width / 2
            bounds = (x - reach, y - reach, x + reach, y + reach)
            self._draw.ellipse(bounds, style.fill, style.stroke, width)
        else:
            for x, y, size, run in self._placer.runs(shape):
                font = _font(run.face, max(1, round(size * self._unit)))
                edge = self._width(style) // 2 if style.stroke else 0
                self._draw.text(
                    self._at(x, y), run.text, style.fill, font, "ls",
                    stroke_width=edge, stroke_fill=style.stroke,
                )  # fmt: skip

    def _path(self, points: Sequence[Point], style: Style) -> None:
        pixels = [self._at(x, y) for x, y in points]
        if style.fill and len(pixels) > 2:
            self._draw.polygon(pixels, style.fill)
        if style.stroke:
            pattern = [length * self._point for length in style.dash]
            for piece in _dashes(pixels, pattern) if pattern else [pixels]:
                self._draw.line(piece, style.stroke, self._width(style), "curve")

    def _at(self, x: float, y: float) -> Point:
        return (x - self._box.left) * self._unit, (y - self._box.top) * self._unit

    def _width(self, style: Style) -> int:
        return max(1, round(style.width * self._point))


def _dashes(points: Sequence[Point], pattern: Sequence[float]) -> Iterator[list[Point]]:
    for (x, y), (to_x, to_y) in pairwise(points):
        length, done = math.hypot(to_x - x, to_y - y), 0.0
        for index, step in enumerate(cycle(pattern)):
            if done >= length:
                break
            if index % 2 == 0:
                shares = done / length, min(1, (done + step) / length)
                yield [(x + (to_x - x) * share, y + (to_y - y) * share) for share in shares]
            done += step


@lru_cache(32)
def _font(face: Face, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(io.BytesIO(face.data), size, layout_engine=ImageFont.Layout.BASIC)
