"""The named styles, in the sizes and colours of the theme."""

from collections.abc import Iterator
from typing import NamedTuple

from worksheets.base.papers import MM
from worksheets.layout.metrics import Metrics
from worksheets.layout.prose import PADDING
from worksheets.layout.text import outline
from worksheets.writers.word.markup import border, part, tag, twips

TEXT_FONT, CODE_FONT, TICK_FONT = "Arial", "Courier New", "MS Gothic"
CODE_EM = 0.6
"""The width of a character of code, as a share of its size."""
KEY = "Key"
"""Leads the styles of an appended key whose type is smaller than the sheet's."""
SIDES = ("top", "left", "bottom", "right")
_REGIONS = {"en": "en-US", "de": "de-DE"}


class _Style(NamedTuple):
    name: str
    size: float
    before: float = 0
    bold: bool = False
    color: str = "ink"
    line: float = 0
    keep: bool = False
    borders: str = ""
    outline: int | None = None
    font: str = ""


def code_size(metrics: Metrics) -> float:
    return int(metrics.body * 0.88 * 2) / 2


def styles_part(metrics: Metrics, of_key: Metrics | None, lang: str, font: str) -> str:
    color = metrics.theme.colors
    defaults = _font(font) + _size(metrics.body) + tag("lang", val=_REGIONS.get(lang, lang))
    bold, answer = tag("b") + tag("bCs"), tag("color", val=color["answer"][1:])
    characters = {
        "Strong": bold,
        "Answer": bold + answer,
        "Filled Gap": bold + answer + tag("u", val="single"),
        "Pupil": bold + tag("u", val="single"),
        "Aside": tag("b", val=0) + _size(metrics.small),
        "Level": tag("b", val=0) + tag("color", val=color["accent"][1:]) + _size(metrics.body),
        "Points": tag("b", val=0) + _size(metrics.body) + border("bdr", 0.8, color["ink"], space=2),
        "Tick Box": _font(TICK_FONT) + _size(metrics.body * 1.25),
    }
    styles = [
        f"<w:docDefaults><w:rPrDefault><w:rPr>{defaults}</w:rPr></w:rPrDefault></w:docDefaults>",
        '<w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/>'
        "<w:qFormat/><w:pPr><w:widowControl/></w:pPr></w:style>",
        _style(
            "paragraph",
            "Spacer",
            f"<w:pPr>{tag('spacing', line=20, lineRule='exact')}</w:pPr><w:rPr>{_size(1)}</w:rPr>",
        ),
        *_paragraph_styles(metrics, ""),
        *(_paragraph_styles(of_key, KEY) if of_key else ()),
        *(_style("character", name, f"<w:rPr>{look}</w:rPr>") for name, look in characters.items()),
        *_table_styles(metrics),
    ]
    return part("styles", "".join(styles))


def _paragraphs(metrics: Metrics) -> list[_Style]:
    body, small, heading = metrics.body, metrics.small, metrics.heading
    color, lines = metrics.theme.colors, metrics.theme.lines
    rule = border("bottom", lines["frame"], color["accent"], space=2)
    bar = border("left", lines["frame"], color["accent"], space=6)
    above = border("top", lines["grid"], color["ink"], space=4)
    gap, write = metrics.between_tasks * 0.7, metrics.writing_line
    return [
        _Style("Title", metrics.title, bold=True, line=metrics.title * 1.15),
        _Style("Subtitle", min(body, 12.5), 2),
        _Style("Badge", body, bold=True, color="accent"),
        _Style("heading 1", heading * 1.2, gap, True, "accent", keep=True, borders=rule, outline=0),
        _Style("heading 2", heading, gap, True, keep=True, outline=1),
        _Style("Body Text", body, body * 0.35),
        _Style("Question", body, body * 0.8, keep=True),
        _Style("Small Text", small, body * 0.35),
        _Style("Term", body * 0.9, body * 0.25),
        _Style("Panel Title", body * 0.95, bold=True, color="accent"),
        _Style("Board", 1, line=1),
        _Style("Board Label", body, bold=True),
        _Style("caption", small, 2),
        _Style("Table Text", body * 0.92, line=body * 1.1),
        _Style("Table Heading", body * 0.92, bold=True, line=body * 1.1),
        _Style("Code", code_size(metrics), line=body * 1.2, borders=bar, font=CODE_FONT),
        _Style("Writing Line", body, write - body * metrics.leading),
        _Style("header", min(body, 12)),
        _Style("footer", min(small * 0.85, 9), borders=above),
    ]


def _paragraph_styles(metrics: Metrics, variant: str) -> Iterator[str]:
    for style in _paragraphs(metrics):
        line = twips(style.line or style.size * metrics.leading)
        flow = tag("keepNext") * style.keep
        flow += style.borders and f"<w:pBdr>{style.borders}</w:pBdr>"
        after = twips(4 * MM) if style.name == "header" else 0
        flow += tag(
            "spacing", before=twips(style.before), after=after, line=line, lineRule="atLeast"
        )
        flow += "" if style.outline is None else tag("outlineLvl", val=style.outline)
        look = (style.font and _font(style.font)) + (tag("b") + tag("bCs")) * style.bold
        look += tag("color", val=metrics.theme.colors[style.color][1:]) + _size(style.size)
        links = tag("basedOn", val=_id(style.name) if variant else "Normal")
        links += tag("next", val=f"{variant}BodyText") * style.keep + tag("qFormat")
        content = f"{links}<w:pPr>{flow}</w:pPr><w:rPr>{look}</w:rPr>"
        yield _style("paragraph", f"{variant} {style.name}".strip(), content)


def _table_styles(metrics: Metrics) -> Iterator[str]:
    color, grid = metrics.theme.colors, metrics.theme.lines["grid"]
    frame = [border(side, outline(metrics).width, color["accent"]) for side in SIDES]
    ruled = [border(side, grid, color["ink"]) for side in (*SIDES, "insideH", "insideV")]
    cut = [border(side, grid, color["ink"], "dashed") for side in ("top", "bottom", "insideH")]
    for name, borders, across, down in (
        ("Layout", [], 0, 0),
        ("Panel", frame, PADDING, PADDING * 0.6),
        ("Table Grid", ruled, 2, 2),
        ("Slips", cut, 2, 4 * MM),
    ):
        margins = "".join(
            tag(side, w=twips(margin), type="dxa")
            for side, margin in zip(SIDES, (down, across) * 2, strict=True)
        )
        look = f"<w:tblBorders>{''.join(borders)}</w:tblBorders>" * bool(borders)
        yield _style(
            "table", name, f"<w:tblPr>{look}<w:tblCellMar>{margins}</w:tblCellMar></w:tblPr>"
        )


def _style(kind: str, name: str, content: str) -> str:
    start = f'<w:style w:type="{kind}" w:styleId="{_id(name)}">'
    return f"{start}{tag('name', val=name)}{content}</w:style>"


def _id(name: str) -> str:
    return name.title().replace(" ", "")


def _font(name: str) -> str:
    return tag("rFonts", ascii=name, hAnsi=name, cs=name)


def _size(points: float) -> str:
    return tag("sz", val=round(points * 2)) + tag("szCs", val=round(points * 2))
