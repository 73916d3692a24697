"""Find an open or a closed tour."""

from collections.abc import Hashable
from random import Random
from typing import Annotated

from pydantic import Field

from worksheets.base.errors import OptionError
from worksheets.base.squares import Size, parse_square
from worksheets.drawing.board import piece
from worksheets.drawing.figure import Shape, Text
from worksheets.knight.exercises.common import BoardRecord, boards, path_and_numbers
from worksheets.knight.existence import starts
from worksheets.knight.figures import KNIGHT, Artist
from worksheets.knight.rules import Route, is_tour
from worksheets.knight.solving import why_no_tour
from worksheets.knight.tours import find_tour
from worksheets.model.blocks import Board
from worksheets.model.exercise import Exercise, Options, Presentation, View, require
from worksheets.model.fields import CoordinatesOption

_WORKING = "3x4, 3x7 and longer, 4x5 and longer, or 5 and more a side"
_WORKING_CLOSED = "3x10, 3x12 and so on, or 5 and more a side with an even number of squares"


class TourOptions(Options):
    size: Annotated[Size, boards(lambda size: size.area > 1, _WORKING)] = Field(
        Size(8, 8), description=_WORKING
    )
    start: str | tuple[int, int] | None = Field(None, description="a square; else the seed picks")
    closed: bool = Field(False, description="the tour must end a jump away from its start")
    coordinates: CoordinatesOption = "chess"


class TourRecord(BoardRecord):
    closed: bool
    route: Route

    def identity(self) -> Hashable:
        return self.size, self.closed, self.route[0]


def generate(options: TourOptions, rng: Random) -> TourRecord:
    size, closed = options.size, options.closed
    artist = Artist(size, options.coordinates, "en")
    if not (possible := starts(size, closed)):
        working = _WORKING_CLOSED if closed else _WORKING
        raise OptionError("size", f"{why_no_tour(artist, (0, 0), closed)} Use {working}.")
    if options.start is None:
        start = rng.choice(possible)
    elif reason := why_no_tour(artist, start := parse_square("start", options.start, size), closed):
        raise OptionError("start", f"{reason} Start in a corner, such as a1.")
    route = find_tour(size, start, closed, rng)
    return TourRecord(size=size, coordinates=options.coordinates, closed=closed, route=route)


def present(record: TourRecord, view: View) -> Presentation:
    require(is_tour(record.route, record.size, record.closed), "its answer is a tour")
    artist, (row, column) = record.artist(view), record.route[0]
    say, kind = artist.say, "closed" if record.closed else "open"
    knight = piece((row, column), KNIGHT)._replace(x=column + 0.58, y=row + 0.56, size=0.66)
    start: list[Shape] = [knight, Text(column + 0.15, row + 0.22, 0.36, "1", "given")]
    description = say("alt.knight", square=artist.name((row, column)))
    return Presentation(
        say(f"tour.{kind}.title"),
        f"{say('rule')} {say(f'tour.{kind}.instructions', last=record.size.area)}",
        [Board(artist.board(description, start), "write")],
        f"{say(f'tour.{kind}.note', last=record.size.area)} {say(f'legend.{kind}')}",
        [path_and_numbers(artist, record.route, closed=record.closed)],
    )


EXERCISE = Exercise(TourOptions, TourRecord, generate, present)
