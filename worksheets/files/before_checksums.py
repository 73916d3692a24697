"""Recognises the sheets and keys of 0.1.0 and 0.2.0, which have no checksum, by other signs."""

import io
import re
import zipfile
from typing import NamedTuple

from worksheets.base.threads import LIBRARIES

_PDF_MAKER = re.compile(rb"/Creator \(worksheets 0\\?\.[12]\\?\.0\)")
_WORD_MAKER = b"<Application>worksheets</Application>"
_ENTRY = ((1980, 1, 1, 0, 0, 0), 0, 0o600 << 16, b"")
"""The date, system, permissions and extra field of each part in a Word file of 0.2.0."""
_KEY_TITLE = re.compile(r"(.*): (?:answer key|Lösungen)", re.DOTALL)
_FOOTER = re.compile(r"(?:Seed|Startwert) (\d+) · worksheets ")


class Imprint(NamedTuple):
    """What pairs a sheet of 0.1.0 with its key, since neither has a stamp."""

    title: str
    seed: str


def looks_unedited(data: bytes) -> bool:
    """Return whether this is a PDF or a Word file of ours that no other program has saved."""
    if data.startswith(b"PK"):
        return _is_packed_by_us(data)
    # Viewers save notes by adding to the end.
    ends = re.findall(rb"startxref\s+\d+\s+%%EOF", data)
    return bool(_PDF_MAKER.search(data)) and len(ends) == 1


def _is_packed_by_us(data: bytes) -> bool:
    """Word processors drop the zip file's comment, and zip tools date the part that they change."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            comment, parts = archive.comment, archive.infolist()
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        return False
    entries = {(one.date_time, one.create_system, one.external_attr, one.extra) for one in parts}
    return comment.startswith(b"%worksheets ") and _WORD_MAKER in data and entries == {_ENTRY}


def read_imprint(pdf: bytes) -> tuple[bool, Imprint | None]:
    """Return whether the title is that of a key, and the imprint if the footer has a seed.

    Raises `ValueError` for a PDF that cannot be read.
    """
    with LIBRARIES:
        import pypdfium2

        try:
            with pypdfium2.PdfDocument(pdf) as document:
                title = document.get_metadata_value("Title")
                footer = _FOOTER.search(document[0].get_textpage().get_text_bounded())
        except pypdfium2.PdfiumError as error:
            raise ValueError("not a PDF") from error
    if key := _KEY_TITLE.fullmatch(title):
        title = key[1]
    return bool(key), Imprint(title, footer[1]) if footer else None
