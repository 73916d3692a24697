"""Puts a file inside a PDF, and takes it out again."""

from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from worksheets.base.limits import MOST_INPUT_BYTES
from worksheets.base.problems import (
    refusal,
)
from worksheets.files.source import InputFile

_NAME = "worksheets-records.json"


def attach(canvas: Canvas, data: bytes) -> None:
    """Embed the records in the PDF as a file."""
    kind = pdfdoc.PDFDictionary({"Type": pdfdoc.PDFName("EmbeddedFile")})
    stream = pdfdoc.PDFStream(kind, data, filters=[pdfdoc.PDFZCompress])
    name = pdfdoc.PDFString(_NAME)
    file = {
        "Type": pdfdoc.PDFName("Filespec"),
        "F": name,
        "UF": name,
        "EF": pdfdoc.PDFDictionary({"F": stream}),
    }
    # ISO 32000 wants an embedded file's specification to be an object of its own.
    reference = canvas._doc.Reference(pdfdoc.PDFDictionary(file))  # type: ignore[attr-defined]
    tree = pdfdoc.PDFDictionary({"Names": pdfdoc.PDFArray([name, reference])})
    canvas.setCatalogEntry("Names", pdfdoc.PDFDictionary({"EmbeddedFiles": tree}))


def attached(file: InputFile) -> bytes | None:
    """Return the records that are embedded in a PDF, or None if it has none."""
    import pypdfium2

    try:
        with pypdfium2.PdfDocument(file.data) as document:
            files = map(document.get_attachment, range(document.count_attachments()))
            found = next((one.get_data() for one in files if one.get_name() == _NAME), None)
    except pypdfium2.PdfiumError:
        raise refusal("not-a-pdf", file=file.name) from None
    if found is not None and len(found) > MOST_INPUT_BYTES:
        limit = MOST_INPUT_BYTES // 10**6
        raise refusal("records-too-large", file=file.name, limit=limit)
    return None if found is None else bytes(found)
