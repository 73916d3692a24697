"""Pixels from a PDF, by PDFium. Call it only while holding `threads.LIBRARIES`."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from worksheets.files import png_format

_WHITE = (255, 255, 255, 255)


class Pixels(NamedTuple):
    width: int
    height: int
    channels: int
    stride: int
    data: memoryview

    def rows(self) -> Iterator[memoryview]:
        starts = range(0, self.height * self.stride, self.stride)
        return (self.data[start : start + self.width * self.channels] for start in starts)

    def as_png(self, dpi: int | None = None) -> bytes:
        return png_format.write_png(self.rows(), self.width, self.channels, dpi)


def rastered(pdf: bytes, size: tuple[int, int], channels: Literal[1, 3, 4]) -> Pixels:
    """Paint a PDF's first page, stretched to this size, in grey, RGB or RGBA."""
    import pypdfium2
    from pypdfium2 import raw

    kind = {1: raw.FPDFBitmap_Gray, 3: raw.FPDFBitmap_BGR, 4: raw.FPDFBitmap_BGRA}[channels]
    flags = raw.FPDF_REVERSE_BYTE_ORDER if channels > 1 else 0
    with pypdfium2.PdfDocument(pdf) as document:
        bitmap = pypdfium2.PdfBitmap.new_native(*size, kind)
        bitmap.fill_rect(_WHITE, 0, 0, *size)
        raw.FPDF_RenderPageBitmap(bitmap, document[0], 0, 0, *size, 0, flags)
    return Pixels(*size, channels, bitmap.stride, memoryview(bitmap.buffer).cast("B"))
