"""Boards with holes. A knight may jump over a hole, but never lands in one."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from worksheets.base.squares import Size, Square

LARGEST_WITH_HOLES = 10
"""The longest side that a board with holes may have."""


@dataclass(frozen=True)
class HoledBoard:
    """A board that serves wherever a `Size` does. Its squares and area leave out its holes."""

    size: Size
    holes: tuple[Square, ...]

    @property
    def columns(self) -> int:
        return self.size.columns

    @property
    def area(self) -> int:
        return len(self._squares)

    def squares(self) -> Iterator[Square]:
        return iter(self._squares)

    def holds(self, square: Square) -> bool:
        return square in self._squares

    @cached_property
    def _squares(self) -> dict[Square, None]:
        """Return the squares as a dictionary's keys, which keep their order, unlike a set."""
        return dict.fromkeys(at for at in self.size.squares() if at not in self.holes)


AnyBoard = Size | HoledBoard


def with_holes(size: Size, holes: Iterable[Square]) -> AnyBoard:
    """Return the board with these holes, which is just its size if there are none.

    >>> with_holes(Size(3, 3), [(1, 1), (1, 1)]).area, with_holes(Size(3, 3), [])
    (8, Size(rows=3, columns=3))
    """
    in_order = tuple(sorted(set(holes)))
    return HoledBoard(size, in_order) if in_order else size


def size_of(board: AnyBoard) -> Size:
    return board.size if isinstance(board, HoledBoard) else board


def holes_in(board: AnyBoard) -> tuple[Square, ...]:
    return board.holes if isinstance(board, HoledBoard) else ()
