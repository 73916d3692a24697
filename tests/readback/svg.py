"""Reads the digits and queens back out of an SVG, by matching outlines with the fonts'."""

import io
import re
from functools import cache
from math import floor
from xml.etree import ElementTree

import pymupdf_fonts
from fontTools.pens.recordingPen import RecordingPen
from fontTools.ttLib import TTFont

from tests.readback.seen import Seen

SVG, XLINK = "{http://www.w3.org/2000/svg}", "{http://www.w3.org/1999/xlink}"


@cache
def _glyphs():
    """Tell glyphs apart by the points at which their contours start."""
    known = {}
    for name, characters in (("figo", "0123456789"), ("figbo", "0123456789"), ("symbol2", "♛♕")):
        font = TTFont(io.BytesIO(pymupdf_fonts.fontbuffers[name]()))
        for character in characters:
            pen = RecordingPen()
            font.getGlyphSet()[font.getBestCmap()[ord(character)]].draw(pen)
            starts = tuple(points[0] for move, points in pen.value if move == "moveTo")
            known[starts] = (character, name == "figbo")
    return known


def board(path, rows, columns):
    root = ElementTree.parse(path).getroot()
    frame = next(rect for rect in root.iter(SVG + "rect") if rect.get("stroke"))
    left, top, cell = (
        float(frame.get("x")),
        float(frame.get("y")),
        float(frame.get("width")) / columns,
    )
    outlines = {"#" + item.get("id"): item.get("d") for item in root.iter(SVG + "path")}
    seen = Seen(rows, columns)
    for use in root.iter(SVG + "use"):
        moves = re.findall(r"M([-\d.]+) ([-\d.]+)", outlines[use.get(XLINK + "href")])
        character, bold = _glyphs().get(tuple((float(x), -float(y)) for x, y in moves), ("", 0))
        scale, *_, x, y = map(float, use.get("transform")[7:-1].split())
        at = floor((y - 300 * scale - top) / cell), floor((x + 300 * scale - left) / cell)
        if at in seen.squares and character.isdigit():
            seen.texts[at] = seen.texts.get(at, "") + character
            seen.bold |= {at} if bold else set()
        elif at in seen.squares:
            seen.pieces[at] = character
    return seen
