"""Writes and takes apart opaque 8-bit PNG files, without Pillow, which a browser lacks."""

import struct
import zlib
from collections.abc import Iterable, Iterator
from typing import NamedTuple

SIGNATURE = b"\x89PNG\r\n\x1a\n"
_HEADER = struct.Struct(">IIBBBBB")
_CHANNELS = {0: 1, 2: 3}
"""By the header's colour type: grey, or red, green and blue."""
_LAST_FILTER = 4
_METRE = 1000 / 25.4
"""In inches."""


class Png(NamedTuple):
    width: int
    height: int
    channels: int
    pixels: bytes
    """Filtered and deflated, as a PDF takes them too."""

    def is_whole(self) -> bool:
        step, inflater = 1 + self.width * self.channels, zlib.decompressobj()
        try:
            rows = inflater.decompress(self.pixels, step * self.height + 1)
        except zlib.error:
            return False
        is_complete = inflater.eof and len(rows) == step * self.height
        return is_complete and max(rows[::step]) <= _LAST_FILTER


def encoded(
    rows: Iterable[bytes | memoryview], width: int, channels: int, dpi: int | None = None
) -> bytes:
    deflater = zlib.compressobj()
    pieces = [deflater.compress(b"\0" + row) for row in rows]
    kind = next(kind for kind, own in _CHANNELS.items() if own == channels)
    chunks = [chunk(b"IHDR", _HEADER.pack(width, len(pieces), 8, kind, 0, 0, 0))]
    if dpi:
        chunks.append(chunk(b"pHYs", struct.pack(">IIB", *[round(dpi * _METRE)] * 2, 1)))
    chunks += chunk(b"IDAT", b"".join(pieces) + deflater.flush()), chunk(b"IEND", b"")
    return SIGNATURE + b"".join(chunks)


def chunk(kind: bytes, content: bytes) -> bytes:
    return len(content).to_bytes(4) + kind + content + zlib.crc32(kind + content).to_bytes(4)


def taken_apart(data: bytes) -> Png:
    """Raises `ValueError` for a damaged file, and for any other kind of PNG."""
    chunks = list(_chunks(data))
    if not chunks or (chunks[0][0], len(chunks[0][1])) != (b"IHDR", _HEADER.size):
        raise ValueError("no header")
    width, height, bits, kind, *methods = _HEADER.unpack(chunks[0][1])
    if not width or not height or bits != 8 or kind not in _CHANNELS or any(methods):
        raise ValueError("another kind of PNG")
    pixels = b"".join(content for name, content in chunks if name == b"IDAT")
    return Png(width, height, _CHANNELS[kind], pixels)


def _chunks(data: bytes) -> Iterator[tuple[bytes, bytes]]:
    start = len(SIGNATURE)
    while start < len(data):
        end = start + 12 + int.from_bytes(data[start : start + 4])
        kind, content = data[start + 4 : start + 8], data[start + 8 : end - 4]
        if chunk(kind, content) != data[start:end]:
            raise ValueError("damaged chunk")
        yield kind, content
        start = end
