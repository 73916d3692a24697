"""Stores the colours of the endless grid in square *chunks*, which are made when first entered.

A chunk has a byte for each cell, row by row from the bottom. Its *place* counts chunks across and
up from the one at the origin.

A highway repeats a few patterns many thousand times. So from time to time all chunks are *packed*,
which lets equal ones share their bytes. A chunk is unpacked when an ant enters it again.
"""

from collections.abc import Iterator

CHUNK_SIDE = 16
CHUNK_AREA = CHUNK_SIDE * CHUNK_SIDE
_WHITE_CHUNK = bytes(CHUNK_AREA)
_MOST_UNPACKED = 4096
_CHUNKS_IN_A_ROW = 1 << 24
"""No walk is as many chunks wide."""

_Place = tuple[int, int]


class Chunks(dict[_Place, bytearray]):
    """The unpacked chunks, by their place. Looking up any other unpacks it, or makes it white."""

    def __init__(self) -> None:
        self._packed: dict[int, bytes] = {}
        """The packed chunks by `_place_as_number`, which takes a third of the memory of a pair."""

    def __missing__(self, place: _Place) -> bytearray:
        chunk = self[place] = bytearray(self._packed.pop(_place_as_number(place), _WHITE_CHUNK))
        return chunk

    def pack_if_many(self) -> None:
        """Pack all chunks, if many are unpacked. Nobody may still hold one to write in."""
        if len(self) > _MOST_UNPACKED:
            shared: dict[bytes, bytes] = {}
            for place, chunk in self.items():
                colors = bytes(chunk)
                self._packed[_place_as_number(place)] = shared.setdefault(colors, colors)
            self.clear()

    def with_corners(self) -> Iterator[tuple[int, int, bytes | bytearray]]:
        """Yield every chunk, packed or not, after the x and y of its bottom left cell."""
        for number, colors in self._packed.items():
            up, across = divmod(number, _CHUNKS_IN_A_ROW)
            yield (across - _CHUNKS_IN_A_ROW // 2) * CHUNK_SIDE, up * CHUNK_SIDE, colors
        for (across, up), chunk in self.items():
            yield across * CHUNK_SIDE, up * CHUNK_SIDE, chunk


def _place_as_number(place: _Place) -> int:
    across, up = place
    return up * _CHUNKS_IN_A_ROW + across + _CHUNKS_IN_A_ROW // 2
