"""Mark the legal jumps."""

from collections.abc import Hashable
from random import Random

from worksheets.base.squares import Square
from worksheets.drawing.board import ring
from worksheets.model.blocks import Board, Boxes, Question
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Options
from worksheets.model.records import IN_THE_RULE, require
from worksheets.model.responses import Squares, board_work, numbers
from worksheets.model.shared_options import (
    BOARD_LABELS,
)
from worksheets.puzzles.knight import panels
from worksheets.puzzles.knight.options import BoardSize
from worksheets.puzzles.knight.rules import jumps
from worksheets.puzzles.knight.tasks import BoardRecord, pattern

_MINUTES = 2


class MovesOptions(Options):
    size = BoardSize(range(3, 17), "8x8")
    coordinates = BOARD_LABELS


class MovesRecord(BoardRecord):
    knight: Square

    def kinship(self) -> tuple[Hashable, ...]:
        is_shown = (self.size, self.knight) == (panels.RULE_SIZE, panels.RULE_KNIGHT)
        twin = IN_THE_RULE if is_shown else ("moves", pattern(self.size, [(0, self.knight)]))
        return twin, ("count", len(jumps(self.knight, self.size)))


def generate(options: MovesOptions, rng: Random) -> MovesRecord:
    size = options.size
    knight = rng.choice([square for square in size.squares() if jumps(square, size)])
    return MovesRecord(size=size, coordinates=options.coordinates, knight=knight)


def present(record: MovesRecord, view: View) -> Presentation:
    targets = jumps(record.knight, record.size)
    require(record.size.holds(record.knight) and targets)
    artist, say = record.artist(view), view.words("knight")
    rings = [ring(square, radius=0.3) for square in targets]
    count = Question(
        "",
        Boxes((say("moves.box"),)),
        say("moves.count", count=len(targets)),
        responses=numbers(len(targets)),
    )
    circling = Squares([targets], board_work(view.hints("knight")("marking.moves"), _MINUTES))
    return Presentation(
        say("moves.title"),
        say("moves.instructions"),
        [Board(artist.knight(record.knight), "write", aside=(count,), responses=(circling,))],
        [
            Board(
                artist.knight(record.knight, rings, say("moves.alt", squares=artist.names(targets)))
            )
        ],
        "beginner",
        minutes=_MINUTES,
        panels=[panels.rule(view)],
        example=say("moves.example"),
    )


def hints(record: MovesRecord, view: View) -> list[str]:
    say, targets = view.hints("knight"), jumps(record.knight, record.size)
    down, right = (to - at for to, at in zip(targets[0], record.knight, strict=True))
    ways = {(0, -1): "up", (0, 1): "down", (1, -1): "left", (1, 1): "right"}
    far = (0, down // 2) if abs(down) == 2 else (1, right // 2)
    return [
        say("hint.directions"),
        say(f"hint.two_{ways[far]}"),
        *[say("hint.reaches", square=record.artist(view).place(targets[0]))] * (len(targets) > 1),
    ]


EXERCISE = Exercise(MovesOptions, MovesRecord, generate, present, hints, count=2)
