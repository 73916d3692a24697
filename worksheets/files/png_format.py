"""Writes and reads opaque 8-bit PNG files, without Pillow, which the browser edition lacks.

A PNG file is a signature and a row of chunks. Each chunk has a length, a name of four letters, its
content and a CRC. IHDR holds the size, and the IDAT chunks together hold the deflated rows of
pixels. Each row starts with one byte that names its filter.
"""

import struct
import zlib
from collections.abc import Iterable
from typing import NamedTuple

SIGNATURE = b"\x89PNG\r\n\x1a\n"
END = b"\0\0\0\0IEND\xaeB`\x82"
_HEADER = struct.Struct(">IIBBBBB")
"""Width, height, bits, colour type, and three methods that are all 0 in our files."""
_CHUNK_FRAME_BYTES = 12
HEADER_END = len(SIGNATURE) + _CHUNK_FRAME_BYTES + _HEADER.size
_GREY, _RGB = 0, 2
_NO_FILTER = b"\0"
_LAST_FILTER = 4
_INCHES_TO_A_METRE = 1000 / 25.4


class Png(NamedTuple):
    width: int
    height: int
    channels: int
    deflated_rows: bytes
    """A PDF takes the pixels in this very form."""

    def is_whole(self) -> bool:
        """Return whether the pixels can be unpacked, and fill the picture exactly."""
        row_bytes = 1 + self.width * self.channels
        inflater = zlib.decompressobj()
        try:
            rows = inflater.decompress(self.deflated_rows, row_bytes * self.height + 1)
        except zlib.error:
            return False
        is_complete = inflater.eof and len(rows) == row_bytes * self.height
        return is_complete and max(rows[::row_bytes]) <= _LAST_FILTER


def write_png(
    rows: Iterable[bytes | memoryview], width: int, channels: int, dpi: int | None = None
) -> bytes:
    """Return a PNG file of these rows of pixels, which are grey (1 channel) or RGB (3)."""
    deflater = zlib.compressobj()
    deflated = [deflater.compress(_NO_FILTER + row) for row in rows]
    color_type = _GREY if channels == 1 else _RGB
    chunks = [chunk(b"IHDR", _HEADER.pack(width, len(deflated), 8, color_type, 0, 0, 0))]
    if dpi:
        pixels_to_a_metre = round(dpi * _INCHES_TO_A_METRE)
        chunks.append(chunk(b"pHYs", struct.pack(">IIB", pixels_to_a_metre, pixels_to_a_metre, 1)))
    chunks.append(chunk(b"IDAT", b"".join(deflated) + deflater.flush()))
    return SIGNATURE + b"".join(chunks) + END


def chunk(name: bytes, content: bytes) -> bytes:
    """Return a chunk with its length and its CRC."""
    return len(content).to_bytes(4) + name + content + zlib.crc32(name + content).to_bytes(4)


def read_png(data: bytes) -> Png:
    """Return a PNG's size and packed pixels. Raise `ValueError` if it is damaged or not opaque."""
    chunks = _read_chunks(data)
    header = b"".join(content for name, content in chunks if name == b"IHDR")
    if len(header) != _HEADER.size:
        raise ValueError("no header")
    width, height, bits, color_type, *methods = _HEADER.unpack(header)
    if not width or not height or bits != 8 or color_type not in (_GREY, _RGB) or any(methods):
        raise ValueError("another kind of PNG")
    deflated_rows = b"".join(content for name, content in chunks if name == b"IDAT")
    return Png(width, height, 1 if color_type == _GREY else 3, deflated_rows)


def _read_chunks(data: bytes) -> list[tuple[bytes, bytes]]:
    """Return the name and the content of each chunk. Raise `ValueError` for a damaged one."""
    chunks = []
    start = len(SIGNATURE)
    while start < len(data):
        end = start + _CHUNK_FRAME_BYTES + int.from_bytes(data[start : start + 4])
        name, content = data[start + 4 : start + 8], data[start + 8 : end - 4]
        if chunk(name, content) != data[start:end]:
            raise ValueError("damaged chunk")
        chunks.append((name, content))
        start = end
    return chunks
