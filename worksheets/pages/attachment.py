"""Puts a file inside a PDF, and takes it out again."""

from reportlab.pdfbase import pdfdoc

from worksheets.base.errors import WorksheetError
from worksheets.base.limits import MOST_INPUT_BYTES
from worksheets.drawing.pdf import Pdf

_NAME = "worksheets-records.json"


def attach(pdf: Pdf, data: bytes) -> None:
    kind = pdfdoc.PDFDictionary({"Type": pdfdoc.PDFName("EmbeddedFile")})
    stream = pdfdoc.PDFStream(kind, data, filters=[pdfdoc.PDFZCompress])
    name = pdfdoc.PDFString(_NAME)
    file = {
        "Type": pdfdoc.PDFName("Filespec"),
        "F": name,
        "UF": name,
        "EF": pdfdoc.PDFDictionary({"F": stream}),
    }
    tree = pdfdoc.PDFDictionary({"Names": pdfdoc.PDFArray([name, pdfdoc.PDFDictionary(file)])})
    pdf.canvas.setCatalogEntry("Names", pdfdoc.PDFDictionary({"EmbeddedFiles": tree}))


def attached(data: bytes, where: str) -> bytes | None:
    import pypdfium2

    try:
        with pypdfium2.PdfDocument(data) as document:
            files = map(document.get_attachment, range(document.count_attachments()))
            found = next((file.get_data() for file in files if file.get_name() == _NAME), None)
    except pypdfium2.PdfiumError:
        raise WorksheetError(
            f"{where} is not a PDF, or is damaged or locked. Give the pupils' PDF as it was made."
        ) from None
    if found is not None and len(found) > MOST_INPUT_BYTES:
        limit = MOST_INPUT_BYTES // 10**6
        raise WorksheetError(f"{where} holds records that are over the limit of {limit} MB.")
    return None if found is None else bytes(found)
