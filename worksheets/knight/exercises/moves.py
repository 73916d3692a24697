"""Mark the legal jumps."""

from collections.abc import Hashable
from random import Random
from typing import Annotated

from pydantic import Field

from worksheets.base.squares import Size, Square
from worksheets.drawing.board import ring
from worksheets.knight.exercises.common import BoardRecord, boards
from worksheets.knight.rules import jumps
from worksheets.model.blocks import Board
from worksheets.model.exercise import Exercise, Options, Presentation, View, require
from worksheets.model.fields import CoordinatesOption

_WORKING = "3 to 16 a side"


class MovesOptions(Options):
    size: Annotated[Size, boards(lambda size: 3 <= min(size) <= max(size) <= 16, _WORKING)] = Field(
        Size(8, 8), description=_WORKING
    )
    coordinates: CoordinatesOption = "chess"


class MovesRecord(BoardRecord):
    knight: Square

    def kinship(self) -> Hashable:
        return len(jumps(self.knight, self.size))


def generate(options: MovesOptions, rng: Random) -> MovesRecord:
    size = options.size
    knight = rng.choice([square for square in size.squares() if jumps(square, size)])
    return MovesRecord(size=size, coordinates=options.coordinates, knight=knight)


def present(record: MovesRecord, view: View) -> Presentation:
    targets = jumps(record.knight, record.size)
    require(record.size.holds(record.knight) and targets, "its knight can jump")
    artist = record.artist(view)
    say = artist.say
    rings = [ring(square, radius=0.3) for square in targets]
    remark = say("moves.alt", squares=artist.names(targets))
    caption = say("moves.count", count=len(targets))
    return Presentation(
        say("moves.title"),
        f"{say('rule')} {say('moves.instructions')}",
        [Board(artist.knight(record.knight), "write")],
        "",
        [Board(artist.knight(record.knight, rings, remark), caption=caption)],
    )


EXERCISE = Exercise(MovesOptions, MovesRecord, generate, present, count=2)
