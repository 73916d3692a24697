"""One font file: which characters it has, how wide they are, and their outlines."""

import hashlib
import io
import logging
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

from worksheets.base.errors import OptionError
from worksheets.files.reading import read_bytes


class Outline(NamedTuple):
    """In thousandths of the type size, with y growing upwards."""

    commands: tuple[tuple[str, tuple[float, ...]], ...]
    """M, L, C and Z, as in SVG."""
    bounds: tuple[float, float, float, float]


class Face:
    def __init__(self, name: str, data: bytes) -> None:
        from fontTools.ttLib import TTFont

        self.name = name
        self.data = data
        self._font = TTFont(io.BytesIO(data), lazy=True, fontNumber=0)
        self._glyphs: dict[int, str] = self._font.getBestCmap()
        self._metrics = self._font["hmtx"]
        self._units: int = self._font["head"].unitsPerEm
        self._outlines: dict[str, Outline] = {}
        # reportlab embeds TrueType outlines only.
        self.embeds = "glyf" in self._font

    def has(self, character: str) -> bool:
        return ord(character) in self._glyphs

    def width(self, text: str) -> float:
        """As a multiple of the type size."""
        advances: int = sum(self._metrics[self._glyphs[ord(c)]][0] for c in text)
        return advances / self._units

    def outline(self, character: str) -> Outline:
        if character not in self._outlines:
            self._outlines[character] = self._trace(character)
        return self._outlines[character]

    @cached_property
    def _glyph_set(self) -> Any:
        return self._font.getGlyphSet()

    def _trace(self, character: str) -> Outline:
        from fontTools.pens.basePen import BasePen
        from fontTools.pens.boundsPen import BoundsPen

        commands: list[tuple[str, tuple[float, ...]]] = []
        factor = 1000 / self._units

        def recorder(letter: str) -> Any:
            return lambda *points: commands.append(
                (letter, tuple(round(value * factor, 1) for point in points for value in point))
            )

        # BasePen resolves accents made of parts, and turns every curve into a cubic one.
        pen = BasePen(self._glyph_set)
        pen._moveTo, pen._lineTo, pen._curveToOne, pen._closePath = map(recorder, "MLCZ")
        bounds = BoundsPen(self._glyph_set)
        glyph = self._glyph_set[self._glyphs[ord(character)]]
        glyph.draw(pen)
        glyph.draw(bounds)
        left, bottom, right, top = (value * factor for value in bounds.bounds or (0, 0, 0, 0))
        return Outline(tuple(commands), (left, bottom, right, top))


@cache
def built_in(name: str) -> Face:
    import pymupdf_fonts

    return Face(name, pymupdf_fonts.fontbuffers[name]())


def own_face(path: Path) -> Face:
    from reportlab.pdfbase.ttfonts import TTFontFace

    data = read_bytes(path)
    logging.getLogger("fontTools").setLevel(logging.ERROR)
    try:
        face = Face("own" + hashlib.sha256(data).hexdigest()[:12], data)
        face.has("a")
        # Loading it as reportlab will also finds fonts that forbid embedding.
        TTFontFace(io.BytesIO(data))
    except Exception as error:  # Font parsers fail in many ways on a damaged file.
        problem = (
            "does not allow being embedded in a PDF"
            if "allow" in str(error)
            else "is not a TrueType font"
        )
        raise OptionError(
            "font", f"{path} {problem}. Choose a .ttf or .ttc file with TrueType outlines."
        ) from None
    return face
