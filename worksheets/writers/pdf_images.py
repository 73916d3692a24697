"""Puts a picture into a PDF as it is packed. reportlab would unpack it, with Pillow."""

from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from worksheets.drawing.bitmap import Bitmap
from worksheets.files.pictures import taken_apart
from worksheets.files.png_format import Png

_PNG_FILTERS = 15


def add_image(canvas: Canvas, name: str, bitmap: Bitmap) -> None:
    """`canvas.doForm(name)` then paints it into the unit square."""
    found = taken_apart(bitmap.data)
    entries: dict[str, object] = {
        "Type": pdfdoc.PDFName("XObject"),
        "Subtype": pdfdoc.PDFName("Image"),
        "Width": found.width,
        "Height": found.height,
        "BitsPerComponent": 8,
        "ColorSpace": pdfdoc.PDFName("DeviceGray" if found.channels == 1 else "DeviceRGB"),
        "Filter": pdfdoc.PDFName("FlateDecode" if isinstance(found, Png) else "DCTDecode"),
    }
    if isinstance(found, Png):
        packing = {"Predictor": _PNG_FILTERS, "Colors": found.channels, "Columns": found.width}
        entries["DecodeParms"] = pdfdoc.PDFDictionary(packing)
    content = found.pixels if isinstance(found, Png) else bitmap.data
    stream = pdfdoc.PDFStream(pdfdoc.PDFDictionary(entries), content)
    canvas._doc.Reference(stream, pdfdoc.xObjectName(name))  # type: ignore[attr-defined]
