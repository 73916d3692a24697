"""Runs, paragraphs and tables, and their XML. Lengths are in points.

Word refuses a file whose properties are not in the order of its schema, so that order matters.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from html import escape
from typing import Literal, NamedTuple

SCHEMAS = "http://schemas.openxmlformats.org"
RELATIONS = f"{SCHEMAS}/officeDocument/2006/relationships"
DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
TAB = "<w:r><w:tab/></w:r>"
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_RIGHT_TO_LEFT = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
_REVERSED = re.compile(f"([{_RIGHT_TO_LEFT}](?:[{_RIGHT_TO_LEFT} ]*[{_RIGHT_TO_LEFT}])?)")


def twips(points: float) -> int:
    return round(points * 20)


def escaped(text: str) -> str:
    return escape(_NOT_IN_XML.sub(" ", text))


def tag(name: str, /, **values: object) -> str:
    attributes = "".join(f' w:{key}="{escaped(str(value))}"' for key, value in values.items())
    return f"<w:{name}{attributes}/>"


def part(root: str, content: str) -> str:
    return (
        f'{DECLARATION}<w:{root} xmlns:w="{SCHEMAS}/wordprocessingml/2006/main" '
        f'xmlns:wp="{SCHEMAS}/drawingml/2006/wordprocessingDrawing" '
        f'xmlns:r="{RELATIONS}">{content}</w:{root}>'
    )


def run(text: str, style: str = "", size: float = 0, *, direct: str = "") -> str:
    """All text enters the file here or through `escaped`, so none is ever read as markup."""
    look = (
        tag("rStyle", val=style) * bool(style) + direct + tag("sz", val=int(size * 2)) * bool(size)
    )
    runs = []
    for index, piece in enumerate(_REVERSED.split("\n".join(text.expandtabs(4).splitlines()))):
        if piece:
            own = look + tag("rtl") * (index % 2)
            lines = (f'<w:t xml:space="preserve">{escaped(n)}</w:t>' for n in piece.split("\n"))
            runs.append(f"<w:r>{own and f'<w:rPr>{own}</w:rPr>'}{'<w:br/>'.join(lines)}</w:r>")
    return "".join(runs)


def field(name: Literal["PAGE", "NUMPAGES"]) -> str:
    begin, middle, end = (tag("fldChar", fldCharType=at) for at in ("begin", "separate", "end"))
    steps = (begin, f"<w:instrText>{name}</w:instrText>", middle, "<w:t>1</w:t>", end)
    return "".join(f"<w:r>{step}</w:r>" for step in steps)


def border(side: str, width: float, color: str, line: str = "single", space: int = 0) -> str:
    return tag(side, val=line, sz=max(2, round(width * 8)), space=space, color=color.lstrip("#"))


class Stop(NamedTuple):
    """A tab stop."""

    at: float
    align: Literal["left", "right"] = "right"
    is_ruled: bool = False


@dataclass(frozen=True)
class Paragraph:
    style: str
    runs: str = ""
    _: KW_ONLY
    left: float = 0
    hanging: float = 0
    before: float | None = None
    """The space above it, if not that of its style."""
    stops: Sequence[Stop] = ()
    align: Literal["", "center", "right"] = ""
    numbering: int = 0
    level: int = 0
    """In its list, from 0."""
    keep: bool = False
    """It stays on a page with what follows."""
    new_page: bool = False


@dataclass(frozen=True)
class Cell:
    items: Sequence["Item"] = ()
    align: Literal["top", "center", "bottom"] = "top"
    look: str = ""
    """Its own borders and shading."""


@dataclass(frozen=True)
class Grid:
    style: str
    widths: Sequence[float]
    rows: Sequence[Sequence[Cell]]
    _: KW_ONLY
    left: float = 0
    before: float = 0
    heights: Sequence[float] = ()
    """The least for each row."""
    has_header: bool = False
    breaks: Literal["never", "between-rows", "anywhere"] = "never"
    keep: bool = False
    new_page: bool = False


Item = Paragraph | Grid


def kept(items: Iterable[Item]) -> list[Item]:
    return [replace(item, keep=True) for item in items]


def spaced(items: Sequence[Item], before: float) -> list[Item]:
    return [replace(items[0], before=before), *items[1:]] if items else []


def xml_of(items: Iterable[Item], variant: str = "", *, keep: bool = False) -> str:
    """`variant` goes before the name of each paragraph style."""
    pieces, follows_grid = [], False
    for item in items:
        if isinstance(item, Paragraph):
            pieces.append(_paragraph(item, variant, keep))
        else:
            # A table has no space of its own above it, and Word joins two that touch.
            if item.before or item.new_page or follows_grid:
                flow = tag("keepNext") + tag("pageBreakBefore") * item.new_page
                height = tag("spacing", line=twips(max(1, item.before)), lineRule="exact")
                pieces.append(spacer(flow + height))
            pieces.append(_grid(item, variant))
        follows_grid = isinstance(item, Grid)
    return "".join(pieces)


def spacer(properties: str = "") -> str:
    return f"<w:p><w:pPr>{tag('pStyle', val='Spacer')}{properties}</w:pPr></w:p>"


def _paragraph(item: Paragraph, variant: str, keep: bool) -> str:
    own = tag("pStyle", val=variant + item.style) + tag("keepNext") * (item.keep or keep)
    own += tag("pageBreakBefore") * item.new_page
    if item.numbering:
        own += f"<w:numPr>{tag('ilvl', val=item.level)}{tag('numId', val=item.numbering)}</w:numPr>"
    if item.stops:
        stops = (
            tag("tab", val=align, leader="underscore" if is_ruled else "none", pos=twips(at))
            for at, align, is_ruled in item.stops
        )
        own += f"<w:tabs>{''.join(stops)}</w:tabs>"
    if item.before is not None:
        own += tag("spacing", before=twips(item.before))
    if item.left:
        own += tag("ind", left=twips(item.left), hanging=twips(item.hanging))
    own += tag("jc", val=item.align) * bool(item.align)
    return f"<w:p><w:pPr>{own}</w:pPr>{item.runs}</w:p>"


def _grid(grid: Grid, variant: str) -> str:
    widths = [max(1, twips(width)) for width in grid.widths]
    own = tag("tblStyle", val=grid.style) + tag("tblW", w=sum(widths), type="dxa")
    own += tag("tblInd", w=twips(grid.left), type="dxa") + tag("tblLayout", type="fixed")
    own += tag("tblLook", val="0620" if grid.has_header else "0600")
    rows = []
    for index, row in enumerate(grid.rows):
        is_header, is_last = grid.has_header and not index, index == len(grid.rows) - 1
        keep = grid.keep if is_last else is_header or grid.breaks == "never"
        look = tag("cantSplit") * (grid.breaks != "anywhere")
        if grid.heights:
            look += tag("trHeight", val=twips(grid.heights[index]), hRule="atLeast")
        look += tag("tblHeader") * is_header
        cells = (_cell(cell, w, variant, keep) for cell, w in zip(row, widths, strict=True))
        rows.append(f"<w:tr><w:trPr>{look}</w:trPr>{''.join(cells)}</w:tr>")
    columns = "".join(tag("gridCol", w=width) for width in widths)
    return f"<w:tbl><w:tblPr>{own}</w:tblPr><w:tblGrid>{columns}</w:tblGrid>{''.join(rows)}</w:tbl>"


def _cell(cell: Cell, width: int, variant: str, keep: bool) -> str:
    # Word holds a row to the next if its paragraphs ask for that, so only the row decides.
    items = [replace(item, keep=False) for item in cell.items]
    content = xml_of(spaced(items, 0), variant, keep=keep)
    if not items or isinstance(items[-1], Grid):
        content += spacer(tag("keepNext") * keep)
    own = tag("tcW", w=width, type="dxa") + cell.look + tag("vAlign", val=cell.align)
    return f"<w:tc><w:tcPr>{own}</w:tcPr>{content}</w:tc>"
