"""Mark the legal jumps."""

from collections.abc import Hashable
from random import Random

from worksheets.base.squares import Square
from worksheets.drawing.board import ring
from worksheets.model.blocks import Board
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Options
from worksheets.model.records import require
from worksheets.model.shared_options import (
    BOARD_LABELS,
)
from worksheets.puzzles.knight.options import BoardSize
from worksheets.puzzles.knight.rules import jumps
from worksheets.puzzles.knight.tasks import BoardRecord


class MovesOptions(Options):
    size = BoardSize(range(3, 17), "8x8")
    coordinates = BOARD_LABELS


class MovesRecord(BoardRecord):
    knight: Square

    def kinship(self) -> Hashable:
        return "moves", len(jumps(self.knight, self.size))


def generate(options: MovesOptions, rng: Random) -> MovesRecord:
    size = options.size
    knight = rng.choice([square for square in size.squares() if jumps(square, size)])
    return MovesRecord(size=size, coordinates=options.coordinates, knight=knight)


def present(record: MovesRecord, view: View) -> Presentation:
    targets = jumps(record.knight, record.size)
    require(record.size.holds(record.knight) and targets)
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
