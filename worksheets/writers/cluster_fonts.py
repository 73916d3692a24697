"""Embeds shaped text in a PDF, and fonts that reportlab cannot.

Each cluster becomes one glyph of a small new font, and that glyph stands for the cluster's
characters. So the text can be searched and copied, even where its letters fuse or change places.
"""

import hashlib
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any

from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from worksheets.drawing.face import Cluster, Face

# A code is one byte. Viewers take 32 for a space, whatever the font says.
_FIRST_CODE = 33
_CODES = 223
_MOST_IN_A_BLOCK = 100
_SYMBOLIC = 4


class ClusterFonts:
    """Gathers the clusters that one document prints, and embeds them at its end."""

    def __init__(self) -> None:
        self._faces: dict[Face, tuple[int, dict[Cluster, int]]] = {}

    def shown(self, face: Face, size: float, clusters: Iterable[Cluster]) -> str:
        """Return the PDF operators that print these clusters, inside a text object."""
        number, known = self._faces.setdefault(face, (len(self._faces), {}))
        places = [known.setdefault(cluster, len(known)) for cluster in clusters]
        operators = []
        # A face with more clusters than there are codes is split into several fonts.
        for part, in_part in groupby(places, lambda place: place // _CODES):
            codes = bytes(_FIRST_CODE + place % _CODES for place in in_part)
            operators.append(f"/{_label(number, part)} {size:.3f} Tf <{codes.hex()}> Tj")
        return " ".join(operators)

    def embed(self, canvas: Canvas) -> None:
        """Add the fonts with all the clusters so far to the document."""
        document = canvas._doc  # type: ignore[attr-defined]
        for face, (number, known) in self._faces.items():
            clusters = list(known)
            for part, start in enumerate(range(0, len(clusters), _CODES)):
                font = _font(document, face, clusters[start : start + _CODES])
                document.idToObject["BasicFonts"].dict[_label(number, part)] = font


def _label(number: int, part: int) -> str:
    return f"C{number}.{part}"


def _font(document: Any, face: Face, clusters: Sequence[Cluster]) -> Any:
    """Add a font with a glyph for each cluster to the document, and return a reference to it."""

    def table(**entries: Any) -> Any:
        return pdfdoc.PDFDictionary(entries)

    def stream(data: bytes, **entries: Any) -> Any:
        packed = pdfdoc.PDFStream(table(**entries), data, filters=[pdfdoc.PDFZCompress])
        return document.Reference(packed)

    # Printers and programs that join PDFs take two fonts with one name for the same.
    digest = hashlib.sha256(repr((face.name, clusters)).encode()).digest()
    name = "".join(chr(ord("A") + byte % 26) for byte in digest[:6]) + "+" + face.postscript_name
    glyphs = [f"c{place}" for place in range(len(clusters))]
    lefts, bottoms, rights, tops = zip(*(face.drawn(one).bounds for one in clusters), strict=True)
    box = [round(side) for side in (min(lefts), min(bottoms), max(rights), max(tops))]
    program = _program(name, box, face, dict(zip(glyphs, clusters, strict=True)))
    descriptor = table(
        Type="/FontDescriptor",
        FontName=f"/{name}",
        Flags=_SYMBOLIC,
        FontBBox=pdfdoc.PDFArray(box),
        ItalicAngle=0,
        Ascent=800,
        Descent=-200,
        CapHeight=700,
        StemV=80,
        FontFile3=stream(program, Subtype="/Type1C"),
    )
    differences: list[Any] = [_FIRST_CODE, *(f"/{glyph}" for glyph in glyphs)]
    font = table(
        Type="/Font",
        Subtype="/Type1",
        BaseFont=f"/{name}",
        FirstChar=_FIRST_CODE,
        LastChar=_FIRST_CODE + len(clusters) - 1,
        Widths=pdfdoc.PDFArray([round(1000 * cluster.width, 2) for cluster in clusters]),
        Encoding=table(Type="/Encoding", Differences=pdfdoc.PDFArray(differences)),
        FontDescriptor=document.Reference(descriptor),
        ToUnicode=stream(_meanings(clusters)),
    )
    return document.Reference(font)


def _program(name: str, box: list[int], face: Face, glyphs: dict[str, Cluster]) -> bytes:
    """Return the outlines of the glyphs in the Compact Font Format."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.t2CharStringPen import T2CharStringPen

    outlines = {".notdef": T2CharStringPen(0, None).getCharString()}
    for glyph, cluster in glyphs.items():
        pen = T2CharStringPen(round(1000 * cluster.width), None)
        moves = {"M": pen.moveTo, "L": pen.lineTo, "C": pen.curveTo, "Z": pen.closePath}
        for letter, numbers in face.drawn(cluster).commands:
            moves[letter](*zip(numbers[::2], numbers[1::2], strict=True))
        outlines[glyph] = pen.getCharString()
    builder = FontBuilder(1000, isTTF=False)
    builder.font.recalcBBoxes = False
    builder.setupGlyphOrder(list(outlines))
    builder.setupCFF(name, {"FontBBox": box}, outlines, {})
    return bytes(builder.font["CFF "].compile(builder.font))


def _meanings(clusters: Sequence[Cluster]) -> bytes:
    """Return the table that tells a viewer which characters each code stands for."""
    pairs = [
        f"<{code:02x}> <{cluster.text.encode('utf-16-be').hex()}>"
        for code, cluster in enumerate(clusters, _FIRST_CODE)
    ]
    lines = [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
        "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
        "1 begincodespacerange <00> <ff> endcodespacerange",
    ]
    for start in range(0, len(pairs), _MOST_IN_A_BLOCK):
        block = pairs[start : start + _MOST_IN_A_BLOCK]
        lines += [f"{len(block)} beginbfchar", *block, "endbfchar"]
    lines.append("endcmap CMapName currentdict /CMap defineresource pop end end")
    return "\n".join(lines).encode()
