"""Cross out the attacked squares."""

from collections.abc import Hashable
from random import Random

from worksheets.base.levels import level_by
from worksheets.base.squares import Square
from worksheets.model.blocks import Board, Boxes, Question
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Options, Side, Squares
from worksheets.model.records import IN_THE_RULE, require
from worksheets.model.responses import board_work, numbers
from worksheets.model.shared_options import (
    BOARD_LABELS,
)
from worksheets.puzzles.queens import panels
from worksheets.puzzles.queens.options import named_squares
from worksheets.puzzles.queens.responses import marked
from worksheets.puzzles.queens.rules import attacked_squares, board, conflicts, stand_on
from worksheets.puzzles.queens.tasks import BoardRecord, pattern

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

    def kinship(self) -> tuple[Hashable, ...]:
        is_shown = (self.size, self.queens) == (panels.RULE_SIZE, (panels.RULE_QUEEN,))
        return (IN_THE_RULE if is_shown else ("attacks", pattern(self.size, self.queens)),)


def generate(options: AttacksOptions, rng: Random) -> AttacksRecord:
    size, queens = options.size, options.named()
    while not queens:
        trial = rng.sample(list(board(size).squares()), 1 if size < 6 else 2)
        queens = () if conflicts(trial) else tuple(sorted(trial))
    return AttacksRecord(size=size, coordinates=options.coordinates, queens=queens)


def present(record: AttacksRecord, view: View) -> Presentation:
    require(record.queens and stand_on(record.size, record.queens))
    artist, say = record.artist(view), view.words("queens")
    attacked = attacked_squares(record.size, record.queens)
    safe = record.size**2 - len(record.queens) - len(attacked)
    minutes = 1 + len(record.queens)
    crosses = marked(attacked, board_work(view.hints("queens")("marking.attacks"), minutes))
    count = Question(
        "", Boxes((say("attacks.box"),)), say("attacks.safe", count=safe), responses=numbers(safe)
    )
    return Presentation(
        say("attacks.title"),
        say("attacks.instructions", count=len(record.queens)),
        [Board(artist.position(record.queens), "write", aside=(count,), responses=(crosses,))],
        [Board(artist.attacks(record.queens))],
        level_by(len(record.queens), beginner=1),
        minutes=minutes,
        panels=[panels.rule(view)],
        example=say("attacks.example"),
    )


def hints(record: AttacksRecord, view: View) -> list[str]:
    artist, say, queen = record.artist(view), view.hints("queens"), record.queens[0]
    attacked = attacked_squares(record.size, [queen])
    diagonal = [square for square in attacked if square[0] != queen[0] and square[1] != queen[1]]
    return [
        say("hint.straight", square=artist.place(queen)),
        say("hint.diagonals", count=len(diagonal)),
        say(
            "hint.attacked",
            square=artist.place(max(diagonal, key=lambda at: abs(at[0] - queen[0]))),
        ),
    ]


EXERCISE = Exercise(AttacksOptions, AttacksRecord, generate, present, hints, count=2)
