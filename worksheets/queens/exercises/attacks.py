"""Cross out the attacked squares."""

from random import Random
from typing import Annotated

from pydantic import Field

from worksheets.base.squares import Square
from worksheets.model.blocks import Board
from worksheets.model.exercise import Exercise, Options, Presentation, View, require
from worksheets.model.fields import CoordinatesOption, SquaresOption, sides, spelled
from worksheets.queens.exercises.common import BoardRecord
from worksheets.queens.figures import Artist
from worksheets.queens.rules import attacked_squares, board, conflicts, stand_on
from worksheets.queens.solving import given_queens

SIZES = range(3, 17)


class AttacksOptions(Options):
    size: Annotated[int, sides(SIZES)] = Field(8, description=spelled(SIZES))
    queens: SquaresOption = None
    coordinates: CoordinatesOption = "chess"


class AttacksRecord(BoardRecord):
    queens: tuple[Square, ...]


def generate(options: AttacksOptions, rng: Random) -> AttacksRecord:
    size = options.size
    queens = given_queens("queens", options.queens, Artist(size, options.coordinates, "en"))
    while not queens:
        trial = rng.sample(list(board(size).squares()), 1 if size < 6 else 2)
        queens = () if conflicts(trial) else tuple(sorted(trial))
    return AttacksRecord(size=size, coordinates=options.coordinates, queens=queens)


def present(record: AttacksRecord, view: View) -> Presentation:
    require(record.queens and stand_on(record.size, record.queens), "its queens fit")
    artist = record.artist(view)
    say = artist.say
    safe = record.size**2 - len(record.queens) - len(attacked_squares(record.size, record.queens))
    return Presentation(
        say("attacks.title"),
        say("attacks.instructions"),
        [Board(artist.position(record.queens), "write", lines=1)],
        "",
        [Board(artist.attacks(record.queens), caption=say("attacks.safe", count=safe))],
    )


EXERCISE = Exercise(AttacksOptions, AttacksRecord, generate, present, count=2)
