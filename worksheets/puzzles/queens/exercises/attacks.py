"""Cross out the attacked squares."""

from random import Random

from worksheets.base.squares import Square
from worksheets.model.blocks import Board
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Options, Side, Squares
from worksheets.model.records import require
from worksheets.model.shared_options import (
    BOARD_LABELS,
)
from worksheets.puzzles.queens.options import named_squares
from worksheets.puzzles.queens.rules import attacked_squares, board, conflicts, stand_on
from worksheets.puzzles.queens.tasks import BoardRecord

SIZES = range(3, 17)


class AttacksOptions(Options):
    size = Side(SIZES, 8)
    queens = Squares()
    coordinates = BOARD_LABELS

    def named(self) -> tuple[Square, ...]:
        return named_squares("queens", self.queens, self.size, self.coordinates)

    def check(self) -> None:
        self.named()


class AttacksRecord(BoardRecord):
    queens: tuple[Square, ...]


def generate(options: AttacksOptions, rng: Random) -> AttacksRecord:
    size, queens = options.size, options.named()
    while not queens:
        trial = rng.sample(list(board(size).squares()), 1 if size < 6 else 2)
        queens = () if conflicts(trial) else tuple(sorted(trial))
    return AttacksRecord(size=size, coordinates=options.coordinates, queens=queens)


def present(record: AttacksRecord, view: View) -> Presentation:
    require(record.queens and stand_on(record.size, record.queens))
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
