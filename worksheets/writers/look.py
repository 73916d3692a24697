"""Paints a figure as a file of its own, for slides and course pages."""

from collections.abc import Sequence
from dataclasses import dataclass

from worksheets.base.papers import MM, SLIDE
from worksheets.base.problems import about, located
from worksheets.base.threads import LIBRARIES
from worksheets.drawing.figure import Figure
from worksheets.drawing.fonts import FontFinder, Fonts, load_fonts
from worksheets.drawing.page import Page, PlacedFigure
from worksheets.drawing.placing import padded
from worksheets.drawing.theme import Theme, load_theme
from worksheets.model.shared_options import FigureOptions

_SLIDE_MARGIN = 12 * MM
_USUAL_CELL = 10 * MM
_USUAL_SIDES = 60 * MM, 170 * MM
"""The least and the most for the longer side of a figure whose width is not given."""


@dataclass(frozen=True)
class Look:
    """All that decides how a figure looks in a file of its own."""

    theme: Theme
    fonts: Fonts
    lang: str
    width: float | None = None
    dpi: int = FigureOptions.dpi.fallback()

    def paint(self, figure: Figure, kind: str) -> bytes:
        """Return the figure as a file. `kind` is svg, png or pdf."""
        with LIBRARIES:
            return self._painted(figure, kind)

    def paint_deck(self, figures: Sequence[Figure]) -> bytes:
        """Return a PDF with each figure on a slide, all at one scale so that nothing jumps."""
        width, height = SLIDE
        across = max(figure.box.width for figure in figures)
        down = max(figure.box.height for figure in figures)
        scale = min((width - 2 * _SLIDE_MARGIN) / across, (height - 2 * _SLIDE_MARGIN) / down)
        left, top = (width - across * scale) / 2, (height - down * scale) / 2
        pages = [Page(SLIDE, [PlacedFigure(left, top, figure, scale)]) for figure in figures]
        theme = self.theme.for_slides()
        title = figures[0].title
        with LIBRARIES:
            from worksheets.writers.pdf import write_pdf

            return write_pdf(pages, theme, self.fonts, title=title, subject="", lang=self.lang)

    def _painted(self, figure: Figure, kind: str) -> bytes:
        # Each painter loads a large library, so only the one in use is imported.
        scale = self._scale(figure)
        if kind == "svg":
            from worksheets.writers.svg import paint_svg

            return paint_svg(figure, self.theme, self.fonts, scale)
        if kind == "png":
            from worksheets.writers.png import paint_png

            return paint_png(figure, self.theme, self.fonts, scale, self.dpi)
        from worksheets.writers.pdf import paint_pdf

        return paint_pdf(figure, self.theme, self.fonts, scale, self.lang)

    def _scale(self, figure: Figure) -> float:
        """Return how many points one of the figure's cells gets."""
        box = padded(figure)
        if self.width:
            return self.width / box.width
        least, most = (side / max(box.width, box.height) for side in _USUAL_SIDES)
        usual = min(max(_USUAL_CELL, least), most)
        return max(usual, figure.legible_scale * 1.25) * self.theme.size["cells"]


def look_from(options: FigureOptions, find: FontFinder) -> Look:
    """Return the look that a command's options ask for, and refuse texts that cannot be printed."""
    fonts = load_fonts(options.font, find).for_boards()
    for name, value in options.given.items():
        with located(about(name)):
            fonts.check("\n".join(options.declared[name].printed(value)))
    return Look(load_theme(options.theme), fonts, options.lang, options.width, options.dpi)
