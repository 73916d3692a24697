"""Paints pages as a PDF. Import and call it only while holding `threads.LIBRARIES`."""

import hashlib
import io
import re
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import groupby
from typing import Final, Literal

from reportlab import rl_config
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from worksheets.base.version import __version__
from worksheets.base.workers import progress
from worksheets.drawing.bitmap import Bitmap
from worksheets.drawing.face import Face, Outline, built_in
from worksheets.drawing.figure import BitmapIcon, Circle, Figure, Icon, Line, Rect, Text
from worksheets.drawing.fonts import SYMBOLS, THICKENING, Fonts, Run
from worksheets.drawing.page import (
    Page,
    PlacedBitmap,
    PlacedFigure,
    PlacedLine,
    PlacedRect,
    PlacedText,
)
from worksheets.drawing.placing import ANCHOR_SHARE, PlacedRun, Placer, padded
from worksheets.drawing.theme import WHITE, Style, Theme
from worksheets.writers.attachment import attach
from worksheets.writers.cluster_fonts import ClusterFonts
from worksheets.writers.pdf_images import add_image
from worksheets.writers.sheet_marks import opening_of

_CREATOR = "worksheets"
_FILL: Final = 0
_FILL_AND_STROKE: Final = 2
_PEN = {"M": "m", "L": "l", "C": "c", "Z": "h"}
_REMEMBERED = 512
_REGISTERED: set[str] = set()
_ID = re.compile(rb"\[<[0-9a-f]{32}><[0-9a-f]{32}>\]")


def write_pdf(
    pages: Sequence[Page],
    theme: Theme,
    fonts: Fonts,
    *,
    title: str,
    subject: str,
    lang: str,
    records: bytes | None = None,
) -> bytes:
    """Return the pages as a PDF, with the `records` embedded if they are given."""
    pdf = _Pdf(pages[0].size, theme, fonts, title, lang)
    report = progress.get()
    pdf.canvas.setSubject(subject)
    if records:
        attach(pdf.canvas, records)
    for done, page in enumerate(pages, 1):
        pdf.page(page)
        report(done, len(pages))
    return pdf.finish()


class _Pdf:
    """A document in the making. Text is drawn as it is: nothing here reads markup."""

    def __init__(
        self, size: tuple[float, float], theme: Theme, fonts: Fonts, title: str, lang: str
    ) -> None:
        rl_config.useA85 = 0
        self._buffer = io.BytesIO()
        self._height = size[1]
        self._theme = theme
        self._fonts = fonts
        self._board_fonts = fonts.for_boards()
        self._forms: set[str] = set()
        self._cluster_fonts = ClusterFonts()
        self._bitmaps: dict[Bitmap, str] = {}
        self._bookmarks = 0
        self.traces_text = False
        """Whether letters are painted as outlines, and not as text."""
        self._style: Style | None = None
        # The sheets of a class set have most of their words in the same places.
        self._lettering = lru_cache(_REMEMBERED)(self._text_operators)
        _register(built_in("figo"))
        self.canvas = Canvas(
            self._buffer,
            pagesize=size,
            invariant=True,
            pageCompression=1,
            pdfVersion=(1, 7),
            initialFontName=_name(built_in("figo")),  # type: ignore[arg-type]
            lang=lang,
        )
        self.canvas.setTitle(title.encode(errors="replace").decode())
        self.canvas.setAuthor("")
        self.canvas.setCreator(f"{_CREATOR} {__version__}")
        self.canvas.setViewerPreference("PrintScaling", "None")
        self.canvas.setViewerPreference("DisplayDocTitle", "true")

    def finish(self) -> bytes:
        """Embed the fonts, and return the finished file."""
        self._cluster_fonts.embed(self.canvas)
        self.canvas.save()
        # reportlab makes the ID from the title alone, and viewers remember a file by it.
        body, mark, trailer = self._buffer.getvalue().rpartition(b"/ID")
        identity = b"<%s>" % hashlib.sha256(body).hexdigest()[:32].encode()
        return body + mark + _ID.sub(b"[%s]" % (2 * identity), trailer)

    def page(self, page: Page) -> None:
        """Paint one page, and add its bookmarks."""
        self.canvas.setPageSize(page.size)
        self._height = page.size[1]
        for text, level, y in page.bookmarks:
            name = f"mark{self._bookmarks}"
            self._bookmarks += 1
            self.canvas.bookmarkPage(name, fit="XYZ", top=self._height - y)
            self.canvas.addOutlineEntry(" ".join(text.split()), name, level, closed=True)
        for shape in page.shapes:
            if isinstance(shape, PlacedText):
                self._text(shape)
            elif isinstance(shape, PlacedLine):
                self._line(shape)
            elif isinstance(shape, PlacedRect):
                self._rect(shape)
            elif isinstance(shape, PlacedBitmap):
                self._bitmap(shape)
            else:
                self._figure(shape)
        self.canvas.showPage()
        self._style = None

    def _text(self, shape: PlacedText) -> None:
        x, baseline, text, size, weight, anchor, color, mark, _ = shape
        if not text:
            return
        x -= ANCHOR_SHARE[anchor] * size * self._fonts.width(text, weight)
        placed = []
        for run in self._fonts.runs(text, weight):
            placed.append(PlacedRun(x, baseline, size, run))
            x += size * run.width
        if mark:
            self.canvas.addLiteral(opening_of(mark))
        self._runs(placed, Style(WHITE if color == "paper" else self._theme.colors[color]))
        if mark:
            self.canvas.addLiteral("EMC")

    def _line(self, shape: PlacedLine) -> None:
        x, y, across, down, style, _ = shape
        self._use(style or self._theme.styles["grid"])
        self.canvas.line(x, self._height - y, x + across, self._height - y - down)

    def _rect(self, shape: PlacedRect) -> None:
        x, y, width, height, style, radius, _ = shape
        self._use(style)
        path = _rounded(x, self._height - y - height, width, height, radius)
        self.canvas.addLiteral(f"{path} {_paint_operator(style)}")

    def _bitmap(self, shape: PlacedBitmap) -> None:
        x, y, width, height, bitmap, alt, _ = shape
        if bitmap not in self._bitmaps:
            self._bitmaps[bitmap] = f"bitmap{len(self._bitmaps)}"
            add_image(self.canvas, self._bitmaps[bitmap], bitmap)
        self.canvas.saveState()
        self.canvas.transform(width, 0, 0, height, x, self._height - y - height)
        spoken = alt.encode("utf-16-be", errors="replace").hex()
        self.canvas.addLiteral(f"/Span <</Alt <feff{spoken}>>> BDC" if alt else "/Artifact BMC")
        self.canvas.doForm(self._bitmaps[bitmap])
        self.canvas.addLiteral("EMC")
        self.canvas.restoreState()

    def _figure(self, placed: PlacedFigure) -> None:
        """Paint a figure. Shapes with the same role follow each other, and share one style."""
        x, y, figure, scale, enlargement, _ = placed
        placer = Placer(self._theme, self._board_fonts, scale, enlargement)
        left, top = x - figure.box.left * scale, y - figure.box.top * scale
        for role, group in groupby(placer.shapes(figure), lambda shape: shape.role):
            style = placer.style(role)
            lettering: list[PlacedRun] = []
            self._use(style)
            for shape in group:
                if isinstance(shape, BitmapIcon):
                    x, y, width, height = (length * scale for length in shape.box)
                    self._bitmap(PlacedBitmap(left + x, top + y, width, height, shape.bitmap))
                    continue
                if not isinstance(shape, Text | Icon):
                    self._shape(shape, style, left, self._height - top, scale)
                    continue
                for at in placer.runs(shape):
                    run = PlacedRun(
                        left + at.x * scale, top + at.y * scale, at.size * scale, at.run
                    )
                    if isinstance(shape, Icon):
                        self._outlines(run, style)
                    else:
                        lettering.append(run)
            if lettering:
                self._runs(lettering, style)

    def _shape(
        self, shape: Rect | Circle | Line, style: Style, left: float, top: float, scale: float
    ) -> None:
        """Paint one of a figure's shapes. `left` and `top` are the figure's origin in the PDF."""
        # A class set has tens of thousands of these, and the canvas formats numbers slowly.
        if isinstance(shape, Line):
            first, *others = (
                f"{left + x * scale:.3f} {top - y * scale:.3f}" for x, y in shape.points
            )
            path = " ".join([f"{first} m", *(f"{point} l" for point in others)])
            self.canvas.addLiteral(f"{path} {_paint_operator(style)}")
            return
        x, y = left + shape.x * scale, top - shape.y * scale
        if isinstance(shape, Circle):
            self.canvas.circle(x, y, shape.radius * scale, bool(style.stroke), bool(style.fill))
        else:
            width, height = shape.width * scale, shape.height * scale
            path = f"{x:.3f} {y - height:.3f} {width:.3f} {height:.3f} re"
            self.canvas.addLiteral(f"{path} {_paint_operator(style)}")

    def _runs(self, runs: Iterable[PlacedRun], style: Style) -> None:
        """Paint runs of text. Chess pieces and other symbols are painted as outlines."""
        self._use(style)
        for (face, size, thickened, is_shaped), group in groupby(
            runs, lambda at: (at.run.face, at.size, at.run.thickened, bool(at.run.shaped))
        ):
            if face.name == SYMBOLS and not is_shaped:
                for at in group:
                    self._outlines(at, style)
                continue
            if thickened:
                self._use(style._replace(stroke=style.fill, width=size * THICKENING))
            if self.traces_text:
                for at in group:
                    self._traced(at)
                continue
            words = tuple((round(at.x, 2), round(self._height - at.y, 2), at.run) for at in group)
            self.canvas.addLiteral(self._lettering(size, words))

    def _text_operators(self, size: float, words: Sequence[tuple[float, float, Run]]) -> str:
        """Return the PDF operators that print these runs, which differ only in their text."""
        face, _, _, thickened, is_shaped = words[0][2]
        mode: Literal[0, 2] = _FILL_AND_STROKE if thickened else _FILL
        # ReportLab tells a viewer only the first 16 bits of a character, which an emoji exceeds.
        has_long_codes = any(max(run.text, default="") > "\uffff" for _, _, run in words)
        if is_shaped or has_long_codes or not _register(face):
            shown = " ".join(
                f"1 0 0 1 {x} {y} Tm "
                + self._cluster_fonts.shown(face, size, (cluster for _, cluster in run.placed()))
                for x, y, run in words
            )
            return f"BT {mode} Tr {shown} {_FILL} Tr ET"
        lettering = self.canvas.beginText()
        lettering.setFont(_name(face), size)
        lettering.setTextRenderMode(mode)
        for x, y, run in words:
            lettering.setTextOrigin(x, y)
            lettering.textOut(run.text)
        lettering.setTextRenderMode(_FILL)
        return lettering.getCode()

    def _outlines(self, placed: PlacedRun, style: Style) -> None:
        """Paint a run of symbols as shapes, so that a piece can have a stroke and a fill."""
        x, y, size, run = placed
        for character in run.text:
            self.canvas.saveState()
            if style.stroke:
                self.canvas.transform(1, 0, 0, 1, x, self._height - y)
                self._trace(run.face.outline(character), size / 1000, stroke=1)
            else:
                form = self._form(run.face, character)
                self.canvas.transform(size / 1000, 0, 0, size / 1000, x, self._height - y)
                self.canvas.doForm(form)
            self.canvas.restoreState()
            x += size * run.face.width(character)

    def _traced(self, placed: PlacedRun) -> None:
        """Paint a run of text as outlines."""
        x, y, size, run = placed
        for offset, cluster in run.placed():
            self.canvas.saveState()
            self.canvas.translate(x + size * offset, self._height - y)
            self._trace(run.face.drawn(cluster), size / 1000, stroke=int(run.thickened))
            self.canvas.restoreState()

    def _form(self, face: Face, character: str) -> str:
        """Store a symbol's outline once, however often it is drawn, and return its name."""
        name = f"{face.name}-{ord(character):04X}"
        if name not in self._forms:
            self._forms.add(name)
            self.canvas.beginForm(name, -2000, -2000, 3000, 3000)
            self._trace(face.outline(character), 1, stroke=0)
            self.canvas.endForm()
        return name

    def _trace(self, outline: Outline, factor: float, stroke: int) -> None:
        """Fill an outline, scaled by `factor`, and stroke it as well if asked."""
        self.canvas.addLiteral(f"{_path(outline, factor)} {'B' if stroke else 'f'}")

    def _use(self, style: Style) -> None:
        """Set the colours and the line for what is painted next, unless they are set already."""
        if style != self._style:
            self._style = style
            self.canvas.addLiteral(_operators(style))


def _paint_operator(style: Style) -> str:
    """Return the PDF operator that strokes a path, fills it, does both or does neither."""
    if style.stroke:
        return "B*" if style.fill else "S"
    return "f*" if style.fill else "n"


@lru_cache(_REMEMBERED)
def _path(outline: Outline, factor: float) -> str:
    """Return an outline as a PDF path."""
    return " ".join(
        "".join(f"{number * factor:.3f} " for number in numbers) + _PEN[letter]
        for letter, numbers in outline.commands
    )


@lru_cache(_REMEMBERED)
def _rounded(x: float, y: float, width: float, height: float, radius: float) -> str:
    """Return the PDF path of a rectangle whose corners have this radius."""
    path = PDFPathObject()
    if 2 * radius == width == height:
        path.circle(x + radius, y + radius, radius)
    elif radius:
        path.roundRect(x, y, width, height, radius)
    else:
        path.rect(x, y, width, height)
    return path.getCode()


@cache
def _operators(style: Style) -> str:
    """Return the PDF operators that set a style's colours, line width and dashes."""

    def rgb(color: str) -> str:
        return " ".join(f"{int(color[at : at + 2], 16) / 255:.4f}" for at in (1, 3, 5))

    fill = f"{rgb(style.fill)} rg" if style.fill else ""
    if not style.stroke:
        return fill
    dash = " ".join(map(str, style.dash))
    ends = 1 if style.round else 0
    return f"{fill} {rgb(style.stroke)} RG {style.width:.3f} w [{dash}] 0 d {ends} J {ends} j"


def paint_pdf(
    figure: Figure,
    theme: Theme,
    fonts: Fonts,
    scale: float,
    lang: str,
    *,
    traces_text: bool = False,
) -> bytes:
    """Return a PDF with one figure, on a page of its size.

    With `traces_text`, letters become outlines, which PDFium paints alike on every system.
    """
    box = padded(figure)
    margin = (figure.box.left - box.left) * scale
    page = Page((box.width * scale, box.height * scale))
    page.shapes.append(PlacedFigure(margin, margin, figure, scale))
    pdf = _Pdf(page.size, theme, fonts, figure.title, lang)
    pdf.traces_text = traces_text
    pdf.canvas.setSubject("")
    pdf.page(page)
    return pdf.finish()


def _name(face: Face) -> str:
    return f"worksheets-{face.name}"


def _register(face: Face) -> bool:
    """Register a face with reportlab if it is to embed it, and return whether it will.

    Its embedding keeps the hints for screens. But it gets only the fonts that we ship: it mixes up
    fonts that share a PostScript name, and holds on to each for as long as the program runs.
    """
    is_embedded = face.is_truetype and face.file is None
    if is_embedded and face.name not in _REGISTERED:
        pdfmetrics.registerFont(TTFont(_name(face), io.BytesIO(face.data)))
        _REGISTERED.add(face.name)
    return is_embedded
