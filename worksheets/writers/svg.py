"""Paints a figure as SVG, with only what Word, LibreOffice and browsers all understand."""

import hashlib
from base64 import b64encode
from typing import Any

import svgwrite

from worksheets.base.papers import MM
from worksheets.drawing.bitmap import Bitmap
from worksheets.drawing.face import Cluster, Face, Glyph
from worksheets.drawing.figure import BitmapIcon, Circle, Figure, Line, Rect, Shape
from worksheets.drawing.fonts import THICKENING, Fonts
from worksheets.drawing.placing import PlacedRun, Placer, padded
from worksheets.drawing.theme import WHITE, Style, Theme


def paint_svg(figure: Figure, theme: Theme, fonts: Fonts, scale: float) -> bytes:
    return _Painter(figure, theme, fonts, scale).document().encode()


class _Painter:
    def __init__(self, figure: Figure, theme: Theme, fonts: Fonts, scale: float) -> None:
        self._figure = figure
        self._scale = scale
        self._placer = Placer(theme, fonts, scale)
        self._box = padded(figure)
        width, height = self._length(self._box.width), self._length(self._box.height)
        self._svg = svgwrite.Drawing(
            size=(f"{width / MM:.2f}mm", f"{height / MM:.2f}mm"),
            viewBox=f"0 0 {width} {height}",
            role="img",
            debug=False,
        )
        self._svg.set_desc(_printable(figure.title), _printable(figure.description))
        self._svg.add(self._svg.rect((0, 0), (width, height), fill=WHITE))
        self._glyphs: dict[tuple[str, tuple[Glyph, ...]], str] = {}
        self._bitmaps: dict[Bitmap, str] = {}
        # Figures that share an HTML page must not share ids.
        identity = repr((figure, theme.stored(), scale)).encode(errors="replace")
        self._prefix = "w" + hashlib.sha256(identity).hexdigest()[:10]

    def document(self) -> str:
        for shape in self._placer.shapes(self._figure):
            for element in self._elements(shape):
                self._svg.add(element)
        return f'<?xml version="1.0" encoding="UTF-8"?>\n{self._svg.tostring()}\n'

    def _elements(self, shape: Shape) -> list[Any]:
        style = self._placer.style(shape.role)
        if isinstance(shape, Line):
            points = [self._point(x, y) for x, y in shape.points]
            return [self._svg.polyline(points, **_paint(style))]
        if isinstance(shape, Rect):
            size = self._length(shape.width), self._length(shape.height)
            return [self._svg.rect(self._point(shape.x, shape.y), size, **_paint(style))]
        if isinstance(shape, Circle):
            middle = self._point(shape.x, shape.y)
            return [self._svg.circle(middle, self._length(shape.radius), **_paint(style))]
        if isinstance(shape, BitmapIcon):
            left, top = self._point(shape.box.left, shape.box.top)
            factor = shape.box.width * self._scale / shape.bitmap.width
            transform = f"matrix({factor:.6f} 0 0 {factor:.6f} {left} {top})"
            return [self._svg.use(self._bitmap(shape.bitmap), transform=transform)]
        return [use for placed in self._placer.runs(shape) for use in self._uses(placed, style)]

    def _uses(self, placed: PlacedRun, style: Style) -> list[Any]:
        """Return a `<use>` for each cluster of a run.

        Text is painted as outlines, so it needs no font.
        """
        x, y, size, run = placed
        factor = size * self._scale / 1000
        if run.thickened:
            style = style._replace(stroke=style.fill, width=size * self._scale * THICKENING)
        paint = _paint(style._replace(width=style.width / factor))
        uses = []
        for offset, cluster in run.placed():
            if run.face.drawn(cluster).commands:
                left, baseline = self._point(x + size * offset, y)
                transform = f"matrix({factor:.6f} 0 0 {factor:.6f} {left} {baseline})"
                glyph = self._glyph(run.face, cluster)
                uses.append(self._svg.use(glyph, transform=transform, **paint))
        return uses

    def _glyph(self, face: Face, cluster: Cluster) -> str:
        """Define a cluster's outline if that is not done yet, and return the link to it."""
        key = face.name, cluster.glyphs
        if key not in self._glyphs:
            name = f"{self._prefix}-{len(self._glyphs)}"
            self._glyphs[key] = name
            # Every second number is a y, which grows upwards in a font and downwards here.
            path = "".join(
                letter + " ".join(f"{-n if i % 2 else n:g}" for i, n in enumerate(numbers))
                for letter, numbers in face.drawn(cluster).commands
            )
            self._svg.defs.add(self._svg.path(path, id=name))
        return "#" + self._glyphs[key]

    def _bitmap(self, bitmap: Bitmap) -> str:
        """Embed a teacher's picture if that is not done yet, and return the link to it."""
        if bitmap not in self._bitmaps:
            name = f"{self._prefix}-picture-{len(self._bitmaps)}"
            self._bitmaps[bitmap] = name
            kind = "png" if bitmap.ending == "png" else "jpeg"
            address = f"data:image/{kind};base64,{b64encode(bitmap.data).decode()}"
            size = bitmap.width, bitmap.height
            self._svg.defs.add(self._svg.image(address, (0, 0), size, id=name))
        return "#" + self._bitmaps[bitmap]

    def _point(self, x: float, y: float) -> tuple[float, float]:
        return self._length(x - self._box.left), self._length(y - self._box.top)

    def _length(self, units: float) -> float:
        return round(units * self._scale, 2)


def _paint(style: Style) -> dict[str, object]:
    """Return a style as the attributes of an SVG element."""
    attributes: dict[str, object] = {"fill": style.fill or "none"}
    if style.stroke:
        attributes |= {"stroke": style.stroke, "stroke_width": round(style.width, 2)}
    if style.dash:
        attributes["stroke_dasharray"] = " ".join(f"{part:.2f}" for part in style.dash)
    if style.round:
        attributes |= {"stroke_linecap": "round", "stroke_linejoin": "round"}
    return attributes


def _printable(text: str) -> str:
    """Replace control characters, which XML cannot hold, by spaces."""
    return "".join(character if character.isprintable() else " " for character in text)
