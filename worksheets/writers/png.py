"""Paints a figure as PNG: through Cairo where the system has it, else through PDFium."""

import io
import math
from typing import TYPE_CHECKING

from worksheets.base.limits import MOST_PIXELS
from worksheets.base.problems import (
    refusal,
)
from worksheets.drawing.figure import Figure
from worksheets.drawing.fonts import Fonts
from worksheets.drawing.placing import padded
from worksheets.drawing.theme import Theme

if TYPE_CHECKING:
    from PIL.Image import Image

_CAIRO_LONGEST_SIDE = 32_767


def paint_png(figure: Figure, theme: Theme, fonts: Fonts, scale: float, dpi: int) -> bytes:
    box = padded(figure)
    width, height = (max(1, round(side * scale / 72 * dpi)) for side in (box.width, box.height))
    if width * height > MOST_PIXELS:
        raise refusal(
            "too-many-pixels",
            megapixels=math.ceil(width * height / 1e6),
            limit=MOST_PIXELS // 10**6,
        )
    size = width, height
    image = _by_cairo(figure, theme, fonts, scale, size) or _by_pdfium(
        figure, theme, fonts, scale, size
    )
    buffer = io.BytesIO()
    image.convert("RGB").save(buffer, "PNG", dpi=(dpi, dpi))
    return buffer.getvalue()


def _by_cairo(
    figure: Figure, theme: Theme, fonts: Fonts, scale: float, size: tuple[int, int]
) -> "Image | None":
    try:
        import cairosvg
    except (OSError, ImportError):  # Most Windows and Mac systems have no Cairo.
        return None
    if max(size) > _CAIRO_LONGEST_SIDE:
        return None
    from PIL.Image import frombytes

    from worksheets.writers.svg import paint_svg

    tree = cairosvg.parser.Tree(bytestring=paint_svg(figure, theme, fonts, scale))
    pixels = cairosvg.surface.PNGSurface(
        tree, None, 96, output_width=size[0], output_height=size[1], background_color="white"
    ).cairo
    # Taking the pixels saves compressing them twice, since Cairo cannot record a resolution.
    pixels.flush()
    return frombytes("RGB", size, bytes(pixels.get_data()), "raw", "BGRX", pixels.get_stride())


def _by_pdfium(
    figure: Figure, theme: Theme, fonts: Fonts, scale: float, size: tuple[int, int]
) -> "Image":
    import pypdfium2

    from worksheets.writers.pdf import paint_pdf

    with pypdfium2.PdfDocument(paint_pdf(figure, theme, fonts, scale, "en")) as document:
        page = document[0]
        factor = max(size[0] / page.get_width(), size[1] / page.get_height())
        image: Image = page.render(scale=factor).to_pil()
        # PDFium rounds sizes up, which can add a row or column of padding.
        return image.resize(size, box=(0, 0, *size))
