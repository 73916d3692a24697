"""Tells from a file's content whether we wrote it, and to which sheet it belongs.

Sheet, key and hint cards get a stamp. A file from an earlier version has none, and nor has one that
was saved by another program, so these are known by their title and their footer.
"""

import hashlib
import html
import io
import re
import zlib
from typing import Literal, NamedTuple

from worksheets.base.threads import LIBRARIES

Role = Literal["sheet", "key", "hints"]

_STAMP = re.compile(rb"%worksheets (sheet|key|hints) (\d{1,3}) ([0-9a-f]{32})\n")
_PDF_MAKER, _WORD_MAKER = b"/Creator (worksheets ", b"<Application>worksheets</Application>"
# As they were before there were stamps: these do not follow the wording of today's pages.
_TITLE = re.compile(r"(.*): (?:(answer key|Lösungen)|hint cards|Tippkarten)", re.DOTALL)
_FOOTER = re.compile(r"(?:N[or]\. (\d{1,3}) · )?(?:Seed|Startwert) (\d+) · worksheets ")
_MOST_XML_BYTES = 100_000

_SVG = re.compile(rb'<\?xml [^>]*>\n<svg baseProfile="full" [^>]* role="img" [^>]*><title>')
_PNG = re.compile(rb"\x89PNG.{8}IHDR.{21}pHYs.{17}IDAT", re.DOTALL)


class Origin(NamedTuple):
    role: Role
    is_untouched: bool
    """We wrote it, and no other program has saved it since."""
    title: str
    """That of its sheet."""
    seed: str | None
    number: int | None
    """In a series, from 1, and otherwise 0. None if it does not say."""
    fingerprint: str | None

    def belongs_to(self, sheet: "Origin") -> bool:
        if self.fingerprint and sheet.fingerprint:
            return self.fingerprint == sheet.fingerprint
        # A test does not print its seed.
        is_silent = self.seed is None or (sheet.seed is None and sheet.is_untouched)
        is_alike = is_silent or (self.seed, self.number) == (sheet.seed, sheet.number)
        return is_alike and self.title == sheet.title


def stamped(data: bytes, role: Role, number: int, records: bytes) -> bytes:
    """A PDF or a Word file with a comment that no viewer shows."""
    stamp = f"%worksheets {role} {number} {hashlib.sha256(records).hexdigest()[:32]}\n".encode()
    if data.startswith(b"PK"):
        # A zip file ends with the length of its comment.
        return data[:-2] + len(stamp).to_bytes(2, "little") + stamp
    # Here it moves nothing whose place the PDF has noted.
    body, keyword, end = data.rpartition(b"startxref")
    return body + stamp + keyword + end


def origin_of(data: bytes) -> Origin | None:
    """None for what is neither a PDF nor a Word file."""
    is_word = data.startswith(b"PK")
    if not (read := _read_word(data) if is_word else _read_pdf(data)):
        return None
    title, text = read
    is_untouched = _WORD_MAKER in data if is_word else _is_our_pdf(data)
    role: Role = "sheet"
    stamp, footer = _STAMP.search(data[-200:]), _FOOTER.search(text)
    if (parts := _TITLE.fullmatch(title)) and not (stamp and stamp[1] == b"sheet"):
        title, role = parts[1], "key" if parts[2] else "hints"
    seed, number = (footer[2], int(footer[1] or 0)) if footer else (None, None)
    if not stamp:
        return Origin(role, is_untouched, title, seed, number, None)
    role = "sheet" if stamp[1] == b"sheet" else "key" if stamp[1] == b"key" else "hints"
    return Origin(role, is_untouched, title, seed, int(stamp[2]), stamp[3].decode())


def is_our_figure(data: bytes) -> bool:
    """A drawing program that saves one changes these signs."""
    if png := _PNG.match(data):
        try:
            # After the first row's filter comes the white corner of the margin.
            return zlib.decompressobj().decompress(data[png.end() :], 2)[1:] == b"\xff"
        except zlib.error:
            return False
    return bool(_SVG.match(data)) or (_is_our_pdf(data) and not _STAMP.search(data[-200:]))


def _is_our_pdf(data: bytes) -> bool:
    """Viewers save notes by adding to the end."""
    return _PDF_MAKER in data and len(re.findall(rb"startxref\s+\d+\s+%%EOF", data)) == 1


def _read_pdf(data: bytes) -> tuple[str, str] | None:
    """The title, and the text of the first page."""
    if not data.startswith(b"%PDF"):
        return None
    with LIBRARIES:
        import pypdfium2

        try:
            with pypdfium2.PdfDocument(data) as document:
                text = document[0].get_textpage().get_text_bounded()
                return document.get_metadata_value("Title"), text
        except (pypdfium2.PdfiumError, ValueError):
            return None


def _read_word(data: bytes) -> tuple[str, str] | None:
    """The title, and the text of the footers."""
    import zipfile

    def text_of(name: str) -> str:
        with archive.open(name) as part:
            return part.read(_MOST_XML_BYTES).decode(errors="replace")

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            title = re.search(r"<dc:title>([^<]*)", text_of("docProps/core.xml"))
            names = [name for name in archive.namelist() if name.startswith("word/footer")]
            footers = re.sub(r"<[^<>]*>", "", "".join(map(text_of, names[:6])))
    except (zipfile.BadZipFile, zlib.error, KeyError, ValueError, EOFError, RuntimeError, OSError):
        return None
    return html.unescape(title[1] if title else ""), footers
