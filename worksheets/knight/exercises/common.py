"""What the knight's exercises share."""

from collections.abc import Callable
from random import Random
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator

from worksheets.base.errors import OptionError
from worksheets.base.squares import Coordinates, Size, parse_size
from worksheets.knight.existence import starts
from worksheets.knight.figures import Artist
from worksheets.knight.rules import LARGEST, Route
from worksheets.knight.tours import find_tour
from worksheets.model.blocks import Board, Boards
from worksheets.model.exercise import Record, View
from worksheets.model.fields import THIS_EXERCISE

WITH_TOURS = "3x4, 3x7 and longer, 4x5 and longer, or 5 and more a side, up to 12"


def boards(works: Callable[[Size], object], working: str) -> BeforeValidator:
    """A board's size, refused with the sizes that work."""

    def check(value: object) -> Size:
        size = parse_size(value, LARGEST)
        if not works(size):
            raise OptionError("size", f"{THIS_EXERCISE} does not work on {size}. Use {working}.")
        return size

    return BeforeValidator(check)


def is_small_with_tours(size: Size) -> bool:
    return 3 <= min(size) <= max(size) <= 12 and bool(starts(size, closed=False))


def any_tour(size: Size, rng: Random) -> Route:
    return find_tour(size, rng.choice(starts(size, closed=False)), False, rng)


class BoardRecord(Record):
    size: Annotated[Size, AfterValidator(lambda size: parse_size(size, LARGEST))]
    coordinates: Coordinates

    def artist(self, view: View) -> Artist:
        return Artist(self.size, self.coordinates, view.lang)


def path_and_numbers(artist: Artist, route: Route, *, closed: bool = False) -> Boards:
    drawn, numbered = artist.path(route, closed=closed), artist.tour_numbers(route, closed=closed)
    return Boards((Board(drawn, name="path"), Board(numbered, name="numbers")), together=True)
