"""The records that the knight's exercises build on, and the tokens that tell alike tasks."""

from collections.abc import Hashable, Iterable
from typing import Annotated

from worksheets.base.squares import Coordinates, Size, Square, however_turned
from worksheets.model.exercise import View
from worksheets.model.records import Holds, Record, added, require
from worksheets.puzzles.knight.figures import KnightArtist
from worksheets.puzzles.knight.holes import (
    LARGEST_WITH_HOLES,
    AnyBoard,
    holes_in,
    size_of,
    with_holes,
)
from worksheets.puzzles.knight.rules import LARGEST_SIDE, Route

_LARGEST_AREA_TO_COPY = 36
"""On a larger board, pupils are not expected to spot that two tours can end alike."""
_HOLE = -1


class KnightRecord(Record):
    size: Annotated[Size, Holds(lambda size: 1 <= min(size) <= max(size) <= LARGEST_SIDE)]
    coordinates: Coordinates

    def artist(self, view: View) -> KnightArtist:
        return KnightArtist(self.size, self.coordinates, view.lang)


class HoledRecord(KnightRecord):
    """The record of a task whose board may have holes."""

    holes: tuple[Square, ...] = added(())

    @property
    def board(self) -> AnyBoard:
        require(not self.holes or max(self.size) <= LARGEST_WITH_HOLES)
        require(all(map(self.size.holds, self.holes)) and len(set(self.holes)) == len(self.holes))
        return with_holes(self.size, self.holes)

    def special_notes(self) -> str:
        return "holes" if self.holes else ""

    def artist(self, view: View) -> KnightArtist:
        return KnightArtist(self.size, self.coordinates, view.lang, self.holes)


def pattern_of(board: AnyBoard, marks: Iterable[tuple[int, Square]]) -> Hashable:
    """Return a token for these marked squares that stays equal if the board is turned or mirrored.

    Each square comes after its mark, which is usually its index in a route.
    """
    marked = [(square, mark) for mark, square in marks]
    return however_turned(size_of(board), marked + [(hole, _HOLE) for hole in holes_in(board)])


def position_pattern(board: AnyBoard, route: Route) -> Hashable:
    """Return the pattern of the visited squares and the knight's own, whatever their order."""
    return pattern_of(board, ((square == route[-1], square) for square in route))


def shared_endings(board: AnyBoard, route: Route, lengths: Iterable[int]) -> list[Hashable]:
    """Return a kinship token for the tour's position after each of these numbers of squares.

    Two tours that share such a position can end alike, so one pupil could copy from another.
    """
    if board.area > _LARGEST_AREA_TO_COPY:
        return []
    return [("half", position_pattern(board, route[:length])) for length in lengths]
