"""What the knight's exercises share."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from random import Random
from typing import Annotated

from worksheets.base.messages import Messages
from worksheets.base.squares import Coordinates, Size, Square, however_turned
from worksheets.model.blocks import Board, Boards
from worksheets.model.exercise import View
from worksheets.model.records import Holds, Record
from worksheets.puzzles.knight.existence import starts
from worksheets.puzzles.knight.figures import Artist
from worksheets.puzzles.knight.finishing import completions
from worksheets.puzzles.knight.rules import LARGEST, Route, is_jump
from worksheets.puzzles.knight.tours import find_tour

MOST_ANSWERS_SHOWN = 4
_LARGEST_TO_COPY = 36
_MOST_FREE_TO_SEARCH = 24


def any_tour(size: Size, rng: Random) -> Route:
    return find_tour(size, rng.choice(starts(size, closed=False)), False, rng)


class BoardRecord(Record):
    size: Annotated[Size, Holds(lambda size: 1 <= min(size) <= max(size) <= LARGEST)]
    coordinates: Coordinates

    def artist(self, view: View) -> Artist:
        return Artist(self.size, self.coordinates, view.lang)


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


def few_endings(size: Size, route: Route, given: int, *, closed: bool = False) -> list[Route]:
    """Every tour that starts like this one, which comes first; none if they are too many."""
    if size.area - given > _MOST_FREE_TO_SEARCH:
        return []
    found = completions(size, route[:given], closed, MOST_ANSWERS_SHOWN + 1)
    return sorted(found, key=route.__ne__) if len(found) <= MOST_ANSWERS_SHOWN else []


def pattern(size: Size, numbered: Iterable[tuple[int, Square]]) -> Hashable:
    return however_turned(size, ((square, number) for number, square in numbered))


def halves(size: Size, route: Route, lengths: Iterable[int] = ()) -> tuple[Hashable, ...]:
    """Two tours that have visited the same squares, and stand on the same, can end alike."""
    if size.area > _LARGEST_TO_COPY:
        return ()
    return tuple(
        ("half", pattern(size, ((square == route[n - 1], square) for square in route[:n])))
        for n in lengths or range(size.area // 3, size.area * 2 // 3)
    )


def gap_hints(
    artist: Artist, given: Mapping[int, Square], route: Route, say: Messages
) -> list[str]:
    """For the missing number that has the fewest places, seen from the numbers next to it."""

    def places(index: int) -> list[Square]:
        near = [given[other] for other in (index - 1, index + 1) if other in given]
        free = (square for square in artist.size.squares() if square not in given.values())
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
