"""Paints a figure as PNG: through Cairo where the system has it, else through PDFium."""

import sys
from collections.abc import Iterator

from worksheets.drawing.figure import BitmapIcon, Figure
from worksheets.drawing.fonts import Fonts
from worksheets.drawing.placing import padded, size_in_pixels
from worksheets.drawing.theme import Theme
from worksheets.files import png_format
from worksheets.writers.raster import rastered

_CAIRO_LONGEST_SIDE = 32_767
_CAIRO_MOST_SHAPES = 3000
"""With more shapes than this, PDFium is several times as fast."""
_CAIRO_CHANNELS = (2, 1, 0) if sys.byteorder == "little" else (1, 2, 3)
"""Where red, green and blue stand among a pixel's four bytes."""
_STAND_IN_DPI = 160
_STAND_IN_LONGEST_SIDE = 1600


def paint_png(figure: Figure, theme: Theme, fonts: Fonts, scale: float, dpi: int) -> bytes:
    size = size_in_pixels(figure, scale * dpi / 72)
    width, _ = size
    suits_cairo = max(size) <= _CAIRO_LONGEST_SIDE and len(figure.shapes) <= _CAIRO_MOST_SHAPES
    if suits_cairo and not _has_bitmaps(figure) and _has_cairo():
        return png_format.write_png(
            _rows_by_cairo(figure, theme, fonts, scale, size), width, 3, dpi
        )
    return rastered(_as_pdf(figure, theme, fonts, scale), size, 3).as_png(dpi)


def paint_stand_in(figure: Figure, theme: Theme, fonts: Fonts, scale: float) -> bytes:
    """Return the PNG that a Word file shows where SVG does not work. It never depends on Cairo."""
    box = padded(figure)
    unit = min(scale * _STAND_IN_DPI / 72, _STAND_IN_LONGEST_SIDE / max(box.width, box.height))
    is_grey = all(color[1:3] == color[3:5] == color[5:] for color in theme.colors.values())
    pdf = _as_pdf(figure, theme, fonts, scale)
    if is_grey and not _has_bitmaps(figure):
        return rastered(pdf, size_in_pixels(figure, unit), 1).as_png()
    return rastered(pdf, size_in_pixels(figure, unit), 3).as_png()


def _has_bitmaps(figure: Figure) -> bool:
    return any(isinstance(shape, BitmapIcon) for shape in figure.shapes)


def _has_cairo() -> bool:
    try:
        import cairosvg  # noqa: F401
    except (OSError, ImportError):  # Most Windows and Mac systems have none.
        return False
    return True


def _rows_by_cairo(
    figure: Figure, theme: Theme, fonts: Fonts, scale: float, size: tuple[int, int]
) -> Iterator[memoryview]:
    """Paint the figure with Cairo, and yield each row of pixels as red, green and blue."""
    import cairosvg

    from worksheets.writers.svg import paint_svg

    width, height = size
    row = bytearray(3 * width)
    tree = cairosvg.parser.Tree(bytestring=paint_svg(figure, theme, fonts, scale))
    surface = cairosvg.surface.PNGSurface(
        tree, None, 96, output_width=width, output_height=height, background_color="white"
    ).cairo
    # Taking the pixels saves compressing them twice, since Cairo cannot record a resolution.
    surface.flush()
    pixels, stride = surface.get_data(), surface.get_stride()
    for start in range(0, height * stride, stride):
        four_channels = pixels[start : start + 4 * width]
        for channel, place in enumerate(_CAIRO_CHANNELS):
            row[channel::3] = four_channels[place::4]
        yield memoryview(row)


def _as_pdf(figure: Figure, theme: Theme, fonts: Fonts, scale: float) -> bytes:
    from worksheets.writers.pdf import paint_pdf

    return paint_pdf(figure, theme, fonts, scale, "en", traces_text=True)
