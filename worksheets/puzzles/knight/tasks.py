"""What the knight's exercises share."""

from random import Random
from typing import Annotated

from worksheets.base.squares import Coordinates, Size
from worksheets.model.blocks import Board, Boards
from worksheets.model.exercise import View
from worksheets.model.records import Holds, Record
from worksheets.puzzles.knight.existence import starts
from worksheets.puzzles.knight.figures import Artist
from worksheets.puzzles.knight.rules import LARGEST, Route
from worksheets.puzzles.knight.tours import find_tour


def any_tour(size: Size, rng: Random) -> Route:
    return find_tour(size, rng.choice(starts(size, closed=False)), False, rng)


class BoardRecord(Record):
    size: Annotated[Size, Holds(lambda size: 1 <= min(size) <= max(size) <= LARGEST)]
    coordinates: Coordinates

    def artist(self, view: View) -> Artist:
        return Artist(self.size, self.coordinates, view.lang)


def path_and_numbers(artist: Artist, route: Route, *, closed: bool = False) -> Boards:
    drawn, numbered = artist.path(route, closed=closed), artist.tour_numbers(route, closed=closed)
    return Boards((Board(drawn, name="path"), Board(numbered, name="numbers")), together=True)
