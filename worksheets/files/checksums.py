"""Puts a checksum into a file that we write, so that any later edit shows.

The checksum stands in a comment at the end of the file, and covers every byte before it.
"""

import codecs
import hashlib
import re

from worksheets.files import png_format

LABEL = b"worksheets checksum "
_DIGITS = 16
_PNG_END = png_format.chunk(b"IEND", b"")
_TEXT_COMMENTS = {"toml": (b"# ", b""), "svg": (b"<!-- ", b" -->"), "html": (b"<!-- ", b" -->")}
_ENDING = re.compile(
    rb"""
      (?:\ -->)?\n*                     # A comment in a text file or a Word file ends.
    | \nstartxref\s+\d+\s+%%EOF\s*      # A PDF says where its index is.
    | .{4}\0\0\0\0IEND.{4}              # A PNG closes the chunk, and has its last one.
    """,
    re.VERBOSE | re.DOTALL,
)
"""All that may follow the checksum."""


def with_checksum(data: bytes, kind: str) -> bytes:
    """Return the file with its checksum. `kind` is pdf, docx, png, svg, html or toml."""
    if kind == "pdf":
        # Here the comment moves nothing whose place the PDF has noted.
        body, keyword, end = data.rpartition(b"startxref")
        body += b"%"
        return body + _mark(body) + b"\n" + keyword + end
    if kind == "png":
        body, text = data.removesuffix(_PNG_END), b"Comment\0"
        length = len(text) + len(LABEL) + _DIGITS
        text += _mark(body + length.to_bytes(4) + b"tEXt" + text)
        return body + png_format.chunk(b"tEXt", text) + _PNG_END
    if kind == "docx":
        # A zip file ends with a record of 22 bytes, the last two of which are the length of the
        # comment that follows it.
        start = data.rindex(b"PK\5\6") + 22
        comment = data[start:]
        length = len(comment) + len(LABEL) + _DIGITS
        body = data[: start - 2] + length.to_bytes(2, "little") + comment
        return body + _mark(body)
    opening, closing = _TEXT_COMMENTS[kind]
    body = _plain_text(data) + opening
    return body + _mark(body) + closing + b"\n"


def fits_its_checksum(data: bytes) -> bool:
    """Return whether the file has a checksum, and is still as it was written.

    Editors and git change line endings and byte-order marks unasked, so those are no edit.
    """
    return _fits(data) or _fits(_plain_text(data))


def _fits(data: bytes) -> bool:
    body, label, rest = data.rpartition(LABEL)
    return label + rest[:_DIGITS] == _mark(body) and bool(_ENDING.fullmatch(rest[_DIGITS:]))


def _mark(body: bytes) -> bytes:
    return LABEL + hashlib.sha256(body).hexdigest()[:_DIGITS].encode()


def _plain_text(data: bytes) -> bytes:
    return data.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n").replace(b"\r", b"\n")
