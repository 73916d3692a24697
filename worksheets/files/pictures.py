"""Reads and marks teachers' pictures once they are prepared. It needs no Pillow.

A *prepared* picture is a PNG or JPEG that is upright, opaque, grey or RGB, no larger than a page
needs, and without metadata. Records hold only those, and the writers embed them without decoding.

`picture_conversion.py` prepares pictures, but in the browser edition the page's own decoder does.
The browser edition then marks a picture as *finished*. Such a picture is never converted or scaled
again, so the command line builds the same bytes from it.
"""

import io
import struct
from typing import NamedTuple

from worksheets.base.threads import LIBRARIES
from worksheets.files import png_format

PAGE = (2100, 2100)
"""The most pixels across and down. That is the width of the text on A4, at 300 dpi."""
MOST_MEGAPIXELS = 25
LARGEST_PNG = 1_000_000
"""A picture of more bytes than this is a photograph, which JPEG stores far better."""
_JPEG_START, _JPEG_END = b"\xff\xd8\xff", b"\xff\xd9"
_PNG_MARK = png_format.chunk(b"tEXt", b"Software\0worksheets")
_JPEG_MARK = b"\xff\xfe\0\x0cworksheets"
"""A comment: its marker, its length and its text."""
_MARK_ENDS_BY = 100


class PictureHeader(NamedTuple):
    width: int
    height: int
    channels: int
    ending: str
    """The ending of its file's name: png or jpg."""


def read_header(data: bytes) -> PictureHeader:
    """Return the size and kind of a prepared picture. Raise `ValueError` for any other file."""
    if data.startswith(png_format.SIGNATURE):
        png = png_format.read_png(data)
        return PictureHeader(png.width, png.height, png.channels, "png")
    if not (data.startswith(_JPEG_START) and data.endswith(_JPEG_END)):
        raise ValueError("no whole picture")
    with LIBRARIES:
        from reportlab.pdfbase.pdfdoc import PDFError
        from reportlab.pdfbase.pdfutils import readJPEGInfo
    try:
        # reportlab would take the two bytes that open the file for the start of a segment.
        width, height, channels, *_ = readJPEGInfo(io.BytesIO(data[2:]))  # type: ignore[misc]
    except (PDFError, struct.error) as error:
        raise ValueError("a damaged JPEG") from error
    if not width or not height or channels not in (1, 3):
        raise ValueError("another kind of JPEG")
    return PictureHeader(width, height, channels, "jpg")


def is_prepared(data: bytes, box: tuple[int, int] = PAGE) -> bool:
    """Return whether the writers can embed this file as it is, and it fits so many pixels."""
    try:
        header = read_header(data)
    except ValueError:
        return False
    if header.width > box[0] or header.height > box[1]:
        return False
    return header.ending == "jpg" or png_format.read_png(data).is_whole()


def finished(data: bytes) -> bytes:
    """Return a prepared picture with the mark that it is finished, just after its header."""
    if is_marked(data):
        return data
    if data.startswith(png_format.SIGNATURE):
        mark, place = _PNG_MARK, png_format.HEADER_END
    else:
        # The length of a JPEG's first segment stands in bytes 4 and 5, and counts from there.
        mark, place = _JPEG_MARK, 4 + int.from_bytes(data[4:6])
    return data[:place] + mark + data[place:]


def is_finished(data: bytes, box: tuple[int, int]) -> bool:
    """Return whether the picture is marked, is sound, and fits so many pixels."""
    return is_marked(data) and is_prepared(data, box)


def is_marked(data: bytes) -> bool:
    """Return whether the picture has the mark that it is finished."""
    start = data[:_MARK_ENDS_BY]
    return _PNG_MARK in start or _JPEG_MARK in start
