"""Tiny fonts whose glyphs are bars, each of its own height."""

from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen

ADVANCE = 600
TAMIL = "கெஷ்"
TAMIL_RULES = """
languagesystem tml2 dflt;
feature akhn { sub u0B95 u0BCD u0BB7 by fused; } akhn;
"""


def font(characters, family="Test", *, lowest=100, rules="", cff=False, rights=0, weight=400):
    """The bars rise by 100 from `lowest`. The last is the glyph `fused`, which only rules reach."""
    names = {ord(character): f"u{ord(character):04X}" for character in characters}
    order = [".notdef", *names.values(), "fused"]
    glyphs = {}
    for index, name in enumerate(order):
        pen = T2CharStringPen(ADVANCE, None) if cff else TTGlyphPen(None)
        if index and lowest:
            top = lowest + 100 * ((index - 1) % 8)
            pen.moveTo((100, 0))
            for point in ((100, top), (500, top), (500, 0)):
                pen.lineTo(point)
            pen.closePath()
        glyphs[name] = pen.getCharString() if cff else pen.glyph()
    builder = FontBuilder(1000, isTTF=not cff)
    builder.setupGlyphOrder(order)
    builder.setupCharacterMap(names)
    if cff:
        builder.setupCFF("Test", {}, glyphs, {})
    else:
        builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(order, (ADVANCE, 100)))
    builder.setupHorizontalHeader(ascent=900, descent=-200)
    builder.setupNameTable({"familyName": family, "styleName": "Regular", "psName": "Test"})
    builder.setupOS2(fsType=rights, usWeightClass=weight)
    builder.setupPost()
    if rules:
        builder.addOpenTypeFeatures(rules)
    return builder.font


def saved(made, name):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    made.save(name)
    return name
