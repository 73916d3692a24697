"""A teacher's own picture. It stands apart so that options can name it without loading fonts."""

from typing import NamedTuple


class Bitmap(NamedTuple):
    data: bytes
    """The content of an opaque PNG or JPEG file."""
    width: int
    height: int
    ending: str
