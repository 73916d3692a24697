"""One font file: which characters it has, how wide they are, and their outlines."""

import hashlib
import io
import logging
import lzma
import re
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

from worksheets.base.problems import refusal
from worksheets.base.threads import LIBRARIES
from worksheets.files.source import InputFile

EMOJI = "emoji"
"""The name of the built-in font whose pictures are line drawings, which survive a copier."""
_EMOJI_FILE = "emoji/NotoEmoji-Regular.ttf.xz"

# Bits of a font's licence field, OS/2.fsType.
_USE = 0xE
_RESTRICTED = 0x2
_ONLY_TO_VIEW = 0x4
_EDITABLE = 0x8
_ONLY_WHOLE = 0x100
_ONLY_BITMAPS = 0x200


class Outline(NamedTuple):
    """A glyph's shape, in thousandths of the type size, with y growing upwards."""

    commands: tuple[tuple[str, tuple[float, ...]], ...]
    """The moves of the pen: M, L, C and Z, as in SVG."""
    bounds: tuple[float, float, float, float]


class Glyph(NamedTuple):
    """A glyph's number in its font, and its place in its cluster in the font's units."""

    number: int
    x: int = 0
    y: int = 0


class Cluster(NamedTuple):
    """The least piece of print that stands for whole characters: a letter with its accents."""

    text: str
    width: float
    """The width as a multiple of the type size."""
    glyphs: tuple[Glyph, ...]


class Face:
    """One font file in one weight."""

    def __init__(self, name: str, data: bytes, *, number: int = 0, file: object = None) -> None:
        """Read a font.

        `number` picks one of a collection, and `file` names one that we do not ship.
        """
        from fontTools.ttLib import TTFont

        self.name = name
        self.data = data
        self.number = number
        self.file = file
        self._font = TTFont(io.BytesIO(data), lazy=True, fontNumber=number)
        self._glyphs = character_map(self._font)
        self._metrics = self._font["hmtx"]
        self._advance = cache(lambda character: self._metrics[self._glyphs[ord(character)]][0])
        self.units: int = self._font["head"].unitsPerEm
        self._outlines: dict[tuple[Glyph, ...], Outline] = {}
        self.is_truetype = "glyf" in self._font

    def is_usable(self) -> bool:
        """Return whether the font has outlines, a size, a name, and a width for every glyph."""
        has_all_widths = self._metrics.metrics.keys() >= set(self._glyphs.values())
        has_name = bool(self.postscript_name)
        return has_outlines(self._font) and self.units > 0 and has_name and has_all_widths

    def has(self, characters: str) -> bool:
        """Return whether the font has all these characters."""
        return all(map(self._glyphs.__contains__, map(ord, characters)))

    def width(self, text: str) -> float:
        """Return the width of unshaped text, as a multiple of the type size."""
        advances: int = sum(map(self._advance, text))
        return advances / self.units

    def cluster(self, character: str) -> Cluster:
        number = self._numbers[self._glyphs[ord(character)]]
        return Cluster(character, self.width(character), (Glyph(number),))

    def outline(self, character: str) -> Outline:
        return self.drawn(self.cluster(character))

    def drawn(self, cluster: Cluster) -> Outline:
        """Return the outline of a cluster."""
        if cluster.glyphs not in self._outlines:
            with LIBRARIES:
                try:
                    self._outlines[cluster.glyphs] = self._trace(cluster.glyphs)
                except Exception:  # A glyph is read only now, and can be damaged in many ways.
                    if self.file is None:
                        raise
                    raise refusal("not-a-font", "font", file=self.file) from None
        return self._outlines[cluster.glyphs]

    @cached_property
    def postscript_name(self) -> str:
        with LIBRARIES:
            name = self._font["name"].getDebugName(6) or ""
        return re.sub("[^A-Za-z0-9-]", "", name)[:50] or "Font"

    @cached_property
    def _numbers(self) -> dict[str, int]:
        return {name: number for number, name in enumerate(self._font.getGlyphOrder())}

    @cached_property
    def _glyph_set(self) -> Any:
        return self._font.getGlyphSet()

    def _trace(self, glyphs: tuple[Glyph, ...]) -> Outline:
        """Read the outlines of these glyphs from the font, and join them into one."""
        from fontTools.pens.basePen import BasePen
        from fontTools.pens.boundsPen import BoundsPen
        from fontTools.pens.transformPen import TransformPen

        commands: list[tuple[str, tuple[float, ...]]] = []
        factor = 1000 / self.units

        def recorder(letter: str) -> Any:
            return lambda *points: commands.append(
                (letter, tuple(round(value * factor, 1) for point in points for value in point))
            )

        # BasePen resolves accents made of parts, and turns every curve into a cubic one.
        pen = BasePen(self._glyph_set)
        pen._moveTo, pen._lineTo, pen._curveToOne, pen._closePath = map(recorder, "MLCZ")
        bounds = BoundsPen(self._glyph_set)
        for number, x, y in glyphs:
            glyph = self._glyph_set[self._font.getGlyphName(number)]
            for target in (pen, bounds):
                glyph.draw(TransformPen(target, (1, 0, 0, 1, x, y)) if x or y else target)
        left, bottom, right, top = (value * factor for value in bounds.bounds or (0, 0, 0, 0))
        return Outline(tuple(commands), (left, bottom, right, top))


def built_in(name: str) -> Face:
    """Return one of the fonts that we ship.

    It is always the same object, since text is grouped by it.
    """
    if name not in _BUILT_IN:
        with LIBRARIES:
            if name not in _BUILT_IN:
                _BUILT_IN[name] = Face(name, _font_data(name))
    return _BUILT_IN[name]


def _font_data(name: str) -> bytes:
    if name == EMOJI:
        # Packed like this, it adds least to the browser edition's file.
        return lzma.decompress((Path(__file__).parent / _EMOJI_FILE).read_bytes())
    import pymupdf_fonts

    data: bytes = pymupdf_fonts.fontbuffers[name]()
    return data


_BUILT_IN: dict[str, Face] = {}


def character_map(font: Any) -> dict[int, str]:
    """Return the glyph of each character. `font` is a TTFont of fontTools, fresh from its file."""
    if "glyf" in font:
        # Reading the glyphs' own names would take longer than all the rest.
        font.setGlyphOrder(list(map(str, range(font["maxp"].numGlyphs))))
    return dict(font.getBestCmap())


def has_outlines(font: Any) -> bool:
    """Return False for a font that has only bitmaps, as colour emoji may."""
    return any(table in font for table in ("glyf", "CFF ", "CFF2"))


def may_embed(font: Any) -> bool:
    """Return whether a font's licence lets a file hold some of its outlines."""
    rights: int = font["OS/2"].fsType if "OS/2" in font else 0
    return rights & _USE != _RESTRICTED and not rights & (_ONLY_WHOLE | _ONLY_BITMAPS)


def may_embed_for_editing(font: Any) -> bool:
    """Return False for a font whose licence makes every document that holds it read-only."""
    rights: int = font["OS/2"].fsType if "OS/2" in font else 0
    # An old font may have several of these bits, and then the most generous one counts.
    return may_embed(font) and rights & (_ONLY_TO_VIEW | _EDITABLE) != _ONLY_TO_VIEW


def own_face(file: InputFile) -> Face:
    """Read a teacher's font, and refuse one that is damaged or may not be embedded."""
    with LIBRARIES:
        logging.getLogger("fontTools").setLevel(logging.CRITICAL)
        try:
            face = Face(
                "own" + hashlib.sha256(file.data).hexdigest()[:12], file.data, file=file.name
            )
            is_allowed = may_embed(face._font)
            is_font = face.is_usable()
        except Exception:  # Font parsers fail in many ways on a damaged file.
            is_font = False
    if not is_font:
        raise refusal("not-a-font", "font", file=file.name)
    if not is_allowed:
        raise refusal("font-not-embeddable", "font", file=file.name)
    return face
