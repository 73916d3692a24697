"""One font file: which characters it has, how wide they are, and their outlines."""

import hashlib
import io
import logging
from functools import cached_property
from typing import Any, NamedTuple

from worksheets.base.problems import refusal
from worksheets.base.threads import LIBRARIES
from worksheets.files.source import InputFile


class Outline(NamedTuple):
    """In thousandths of the type size, with y growing upwards."""

    commands: tuple[tuple[str, tuple[float, ...]], ...]
    """M, L, C and Z, as in SVG."""
    bounds: tuple[float, float, float, float]


class Face:
    def __init__(self, name: str, data: bytes, *, is_own: bool = False) -> None:
        from fontTools.ttLib import TTFont

        self.name = name
        self.data = data
        self.is_own = is_own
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
            with LIBRARIES:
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


def built_in(name: str) -> Face:
    """Always the same object, since text is grouped by its face."""
    if name not in _BUILT_IN:
        with LIBRARIES:
            import pymupdf_fonts

            if name not in _BUILT_IN:
                _BUILT_IN[name] = Face(name, pymupdf_fonts.fontbuffers[name]())
    return _BUILT_IN[name]


_BUILT_IN: dict[str, Face] = {}


def own_face(file: InputFile) -> Face:
    with LIBRARIES:
        from reportlab.pdfbase.ttfonts import TTFontFace

        logging.getLogger("fontTools").setLevel(logging.ERROR)
        try:
            face = Face("own" + hashlib.sha256(file.data).hexdigest()[:12], file.data, is_own=True)
            face.has("a")
            # Loading it as reportlab will also finds fonts that forbid embedding.
            TTFontFace(io.BytesIO(file.data))
        except Exception as error:  # Font parsers fail in many ways on a damaged file.
            code = "font-not-embeddable" if "allow" in str(error) else "not-a-font"
            raise refusal(code, "font", file=file.name) from None
    return face
