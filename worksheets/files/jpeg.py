"""Reads the outline of a JPEG file, without Pillow, which a browser lacks."""

import struct
from collections.abc import Iterator
from typing import NamedTuple

SIGNATURE = b"\xff\xd8\xff"
COMMENT = 0xFE
_START, _END = b"\xff\xd8", b"\xff\xd9"
_FRAMES, _SCAN = (0xC0, 0xC1, 0xC2), 0xDA
_METADATA = (*range(0xE1, 0xEE), 0xEF, COMMENT)
_FRAME = struct.Struct(">BHHB")


class Jpeg(NamedTuple):
    width: int
    height: int
    channels: int


def taken_apart(data: bytes) -> Jpeg:
    """Raises `ValueError` for a file that is cut short, or is neither grey nor RGB."""
    frames = [whole[4:] for kind, whole in _segments(data) if kind in _FRAMES]
    if len(frames) != 1 or len(frames[0]) < _FRAME.size or not data.endswith(_END):
        raise ValueError("no whole picture")
    bits, height, width, channels = _FRAME.unpack_from(frames[0])
    if bits != 8 or not width or not height or channels not in (1, 3):
        raise ValueError("another kind of JPEG")
    return Jpeg(width, height, channels)


def segment(kind: int, content: bytes) -> bytes:
    return bytes((0xFF, kind)) + (len(content) + 2).to_bytes(2) + content


def with_only(data: bytes, extra: bytes) -> bytes:
    """With this segment in the place of all its metadata."""
    first, *others = (whole for kind, whole in _segments(data) if kind not in _METADATA)
    return b"".join((_START, first, extra, *others))


def _segments(data: bytes) -> Iterator[tuple[int, bytes]]:
    """The first scan counts as the last, and holds the rest of the file."""
    start = len(_START)
    while data[start : start + 1] == b"\xff" and start + 4 <= len(data):
        kind, end = data[start + 1], start + 2 + int.from_bytes(data[start + 2 : start + 4])
        if kind == _SCAN:
            yield kind, data[start:]
            return
        yield kind, data[start:end]
        start = end
    raise ValueError("no scan")
