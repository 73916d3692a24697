"""What the knight's exercises share."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Annotated

from worksheets.base.messages import Messages
from worksheets.base.squares import Coordinates, Size, Square, however_turned
from worksheets.model.blocks import Board, Boards
from worksheets.model.exercise import View
from worksheets.model.records import Holds, Record, added, require
from worksheets.puzzles.knight.figures import Artist
from worksheets.puzzles.knight.finishing import completions
from worksheets.puzzles.knight.holes import (
    LARGEST_WITH_HOLES,
    AnyBoard,
    holes_in,
    size_of,
    with_holes,
)
from worksheets.puzzles.knight.rules import LARGEST, Route, is_jump

MOST_ANSWERS_SHOWN = 4
_LARGEST_TO_COPY = 36
_MOST_FREE_TO_SEARCH = 24


class BoardRecord(Record):
    size: Annotated[Size, Holds(lambda size: 1 <= min(size) <= max(size) <= LARGEST)]
    coordinates: Coordinates

    def artist(self, view: View) -> Artist:
        return Artist(self.size, self.coordinates, view.lang)


class HoledRecord(BoardRecord):
    """Its board may have holes."""

    holes: tuple[Square, ...] = added(())

    @property
    def board(self) -> AnyBoard:
        require(not self.holes or max(self.size) <= LARGEST_WITH_HOLES)
        require(all(map(self.size.holds, self.holes)) and len(set(self.holes)) == len(self.holes))
        return with_holes(self.size, self.holes)

    def special_notes(self) -> str:
        return "holes" if self.holes else ""

    def artist(self, view: View) -> Artist:
        return Artist(self.size, self.coordinates, view.lang, self.holes)


def path_and_numbers(
    artist: Artist, route: Route, *, closed: bool = False, given: int = 1
) -> Boards:
    numbered = artist.numbers(dict(enumerate(route)), range(given))
    return Boards(
        (Board(numbered, name="numbers"), Board(artist.path(route, closed=closed), name="path"))
    )


def every_ending(
    artist: Artist, routes: Sequence[Route], given: int, *, closed: bool = False
) -> Boards:
    """Each as numbers, and the first also as a drawing."""
    first, drawn = path_and_numbers(artist, routes[0], closed=closed, given=given).boards
    others = (
        Board(artist.numbers(dict(enumerate(route)), range(given)), name=f"numbers-{number}")
        for number, route in enumerate(routes[1:], 2)
    )
    return Boards((first, drawn, *others))


def few_endings(board: AnyBoard, route: Route, given: int, *, closed: bool = False) -> list[Route]:
    """Every tour that starts like this one, which comes first; none if they are too many."""
    if board.area - given > _MOST_FREE_TO_SEARCH:
        return []
    found = completions(board, route[:given], closed, MOST_ANSWERS_SHOWN + 1)
    return sorted(found, key=route.__ne__) if len(found) <= MOST_ANSWERS_SHOWN else []


def pattern(board: AnyBoard, numbered: Iterable[tuple[int, Square]]) -> Hashable:
    marks = [(square, number) for number, square in numbered]
    return however_turned(size_of(board), marks + [(hole, -1) for hole in holes_in(board)])


def halves(board: AnyBoard, route: Route, lengths: Iterable[int] = ()) -> tuple[Hashable, ...]:
    """Two tours that have visited the same squares, and stand on the same, can end alike."""
    if board.area > _LARGEST_TO_COPY:
        return ()
    return tuple(
        ("half", pattern(board, ((square == route[n - 1], square) for square in route[:n])))
        for n in lengths or range(board.area // 3, board.area * 2 // 3)
    )


def gap_hints(
    artist: Artist, given: Mapping[int, Square], route: Route, say: Messages
) -> list[str]:
    """For the missing number that has the fewest places, seen from the numbers next to it."""

    def places(index: int) -> list[Square]:
        near = [given[other] for other in (index - 1, index + 1) if other in given]
        free = (square for square in artist.ground.squares() if square not in given.values())
        return [square for square in free if all(is_jump(square, other) for other in near)]

    missing = [index for index in range(len(route)) if index not in given]
    if not missing:
        return []
    index = min(missing, key=lambda index: len(places(index)))
    near = [other + 1 for other in (index - 1, index + 1) if other in given]
    return [
        say("hint.number", number=index + 1),
        say("hint.near", count=len(near), number=index + 1, numbers=say.listed(near)),
        *[say("hint.number_goes", number=index + 1, square=artist.place(route[index]))]
        * (len(missing) > 1),
    ]
