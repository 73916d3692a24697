"""Find an open or a closed tour."""

from collections.abc import Hashable
from random import Random

from worksheets.base.problems import (
    refusal,
)
from worksheets.base.squares import parse_square
from worksheets.drawing.board import piece
from worksheets.drawing.figure import Shape, Text
from worksheets.model.blocks import Board
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Flag, Options
from worksheets.model.records import require
from worksheets.model.shared_options import (
    BOARD_LABELS,
)
from worksheets.puzzles.knight.existence import starts, why_no_tour
from worksheets.puzzles.knight.figures import KNIGHT
from worksheets.puzzles.knight.options import OneSquare, with_tours
from worksheets.puzzles.knight.rules import LARGEST, Route, is_tour
from worksheets.puzzles.knight.tasks import BoardRecord, path_and_numbers
from worksheets.puzzles.knight.tours import find_tour


class TourOptions(Options):
    size = with_tours("8x8", LARGEST)
    start = OneSquare()
    closed = Flag()
    coordinates = BOARD_LABELS

    def check(self) -> None:
        size, closed = self.size, self.closed
        if not starts(size, closed):
            reason = why_no_tour(size, (0, 0), closed, self.coordinates)
            raise refusal("knight.choose-even-board", "size", reason=reason)
        if self.start is not None:
            start = parse_square("start", self.start, size)
            if reason := why_no_tour(size, start, closed, self.coordinates):
                raise refusal("knight.start-in-a-corner", "start", reason=reason)


class TourRecord(BoardRecord):
    closed: bool
    route: Route

    def identity(self) -> Hashable:
        return self.size, self.closed, self.route[0]


def generate(options: TourOptions, rng: Random) -> TourRecord:
    size, closed = options.size, options.closed
    start = (
        parse_square("start", options.start, size)
        if options.start
        else rng.choice(starts(size, closed))
    )
    route = find_tour(size, start, closed, rng)
    return TourRecord(size=size, coordinates=options.coordinates, closed=closed, route=route)


def present(record: TourRecord, view: View) -> Presentation:
    require(is_tour(record.route, record.size, record.closed))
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
