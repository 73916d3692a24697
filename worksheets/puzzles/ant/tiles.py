"""The colours of the endless grid, in square tiles of bytes that are made when first entered."""

from collections.abc import Iterator

from worksheets.puzzles.ant.rules import Cell

TILE = 16
AREA = TILE * TILE
_MOST_IN_USE = 4096
_ROW = 1 << 24
"""More tiles than any walk is wide."""


class Tiles(dict[Cell, bytearray]):
    """Holds those in use, by their place across and up.

    A highway repeats a few tiles many thousand times, so those put away share their bytes.
    """

    def __init__(self) -> None:
        self._put_away: dict[int, bytes] = {}
        """By one number, which takes a third of the memory of a pair."""

    def __missing__(self, place: Cell) -> bytearray:
        tile = self[place] = bytearray(self._put_away.pop(_number(place), AREA))
        return tile

    def put_away(self) -> None:
        """If there are many. Nobody may still hold a tile."""
        if len(self) > _MOST_IN_USE:
            alike: dict[bytes, bytes] = {}
            for place, tile in self.items():
                colors = bytes(tile)
                self._put_away[_number(place)] = alike.setdefault(colors, colors)
            self.clear()

    def every(self) -> Iterator[tuple[int, int, bytes | bytearray]]:
        """Each with the x and y of its first cell."""
        for number, colors in self._put_away.items():
            up, across = divmod(number, _ROW)
            yield (across - _ROW // 2) * TILE, up * TILE, colors
        for (across, up), tile in self.items():
            yield across * TILE, up * TILE, tile


def _number(place: Cell) -> int:
    across, up = place
    return up * _ROW + across + _ROW // 2
