"""Puts a picture into a PDF as it is packed. reportlab would unpack it, with Pillow."""

from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from worksheets.drawing.bitmap import Bitmap
from worksheets.files.pictures import read_header
from worksheets.files.png_format import read_png

_PNG_FILTERS = 15


def add_image(canvas: Canvas, name: str, bitmap: Bitmap) -> None:
    """Store a picture under this name.

    `canvas.doForm(name)` then paints it into the unit square.
    """
    header = read_header(bitmap.data)
    is_png = header.ending == "png"
    entries: dict[str, object] = {
        "Type": pdfdoc.PDFName("XObject"),
        "Subtype": pdfdoc.PDFName("Image"),
        "Width": header.width,
        "Height": header.height,
        "BitsPerComponent": 8,
        "ColorSpace": pdfdoc.PDFName("DeviceGray" if header.channels == 1 else "DeviceRGB"),
        "Filter": pdfdoc.PDFName("FlateDecode" if is_png else "DCTDecode"),
    }
    if is_png:
        packing = {"Predictor": _PNG_FILTERS, "Colors": header.channels, "Columns": header.width}
        entries["DecodeParms"] = pdfdoc.PDFDictionary(packing)
    content = read_png(bitmap.data).deflated_rows if is_png else bitmap.data
    stream = pdfdoc.PDFStream(pdfdoc.PDFDictionary(entries), content)
    canvas._doc.Reference(stream, pdfdoc.xObjectName(name))  # type: ignore[attr-defined]
