"""Tells from a file's content whether we wrote it, and to which sheet it belongs.

Sheet, key and hint cards get a stamp with their role and a fingerprint of their records.
"""

import hashlib
import re
from typing import Literal, NamedTuple

from worksheets.files import checksums
from worksheets.files.before_checksums import Imprint, looks_unedited, read_imprint

Role = Literal["sheet", "key", "hints"]

_STAMP = re.compile(rb"%worksheets (sheet|key|hints) (\d{1,3}) ([0-9a-f]{32})\n")
_ROLES: dict[bytes, Role] = {b"sheet": "sheet", b"key": "key", b"hints": "hints"}


class Origin(NamedTuple):
    role: Role
    is_untouched: bool
    """We wrote it, and it has not been changed since."""
    number: int
    """In a series, from 1, and otherwise 0."""
    fingerprint: str | None
    """The fingerprint of its records, or None if it has no stamp."""
    imprint: Imprint | None

    def belongs_to(self, sheet: "Origin") -> bool:
        if self.fingerprint and sheet.fingerprint:
            return self.fingerprint == sheet.fingerprint
        return self.imprint is not None and self.imprint == sheet.imprint


def fingerprint_of(records: bytes) -> str:
    """Return the first 32 hex digits of the SHA-256 of these records."""
    return hashlib.sha256(records).hexdigest()[:32]


def stamped(data: bytes, role: Role, number: int, records: bytes) -> bytes:
    """Return a PDF or a Word file with a stamp and a checksum, which no viewer shows."""
    stamp = f"%worksheets {role} {number} {fingerprint_of(records)}\n".encode()
    if data.startswith(b"PK"):
        # A zip file ends with the length of its comment.
        return checksums.with_checksum(data[:-2] + len(stamp).to_bytes(2, "little") + stamp, "docx")
    # Here it moves nothing whose place the PDF has noted.
    body, keyword, end = data.rpartition(b"startxref")
    return checksums.with_checksum(body + stamp + keyword + end, "pdf")


def origin_of(data: bytes) -> Origin | None:
    """Return what a PDF or a Word file says of itself, and None for any other file."""
    if data.startswith(b"PK\3\4"):
        has_key_title, imprint = False, None
    elif data.startswith(b"%PDF"):
        try:
            has_key_title, imprint = read_imprint(data)
        except ValueError:
            return None
    else:
        return None
    # The stamp is not at the end of a PDF to which a viewer has added notes.
    if stamps := _STAMP.findall(data):
        role, number, fingerprint = stamps[-1]
        return Origin(_ROLES[role], is_unedited(data), int(number), fingerprint.decode(), imprint)
    return Origin("key" if has_key_title else "sheet", is_unedited(data), 0, None, imprint)


def is_unedited(data: bytes) -> bool:
    """Return whether we wrote this file, and nobody has changed it since."""
    if checksums.LABEL in data:
        return checksums.fits_its_checksum(data)
    return looks_unedited(data)


def is_our_figure(data: bytes) -> bool:
    """Return whether this is an unedited figure, and not a sheet that has a figure's name."""
    return checksums.fits_its_checksum(data) and not _STAMP.search(data)
