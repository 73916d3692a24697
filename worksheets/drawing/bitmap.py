"""A teacher's own picture. It stands apart so that options can name it without loading fonts."""

import zlib
from typing import NamedTuple


class Bitmap(NamedTuple):
    data: bytes
    """The content of an opaque PNG or JPEG file."""
    width: int
    height: int
    ending: str

    def __repr__(self) -> str:
        return f"Bitmap({self.width}×{self.height}, {self.ending}, {zlib.crc32(self.data):08x})"
