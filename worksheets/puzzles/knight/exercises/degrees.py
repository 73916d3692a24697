"""Write each square's number of moves."""

from collections.abc import Hashable, Iterable
from random import Random

from worksheets.base.squares import Square
from worksheets.drawing.board import centre
from worksheets.drawing.figure import Figure, Role, Text
from worksheets.model.blocks import Board, Lines, Question
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Options
from worksheets.model.records import require
from worksheets.model.responses import Grid, board_work, explanation
from worksheets.model.shared_options import (
    BOARD_LABELS,
)
from worksheets.puzzles.knight import panels
from worksheets.puzzles.knight.figures import Artist
from worksheets.puzzles.knight.options import BoardSize
from worksheets.puzzles.knight.right_answers import rows_of_numbers
from worksheets.puzzles.knight.rules import jumps
from worksheets.puzzles.knight.tasks import (
    BoardRecord,
    pattern,
)


class DegreesOptions(Options):
    size = BoardSize(range(3, 13), "6x6")
    coordinates = BOARD_LABELS


class DegreesRecord(BoardRecord):
    example: Square

    def kinship(self) -> tuple[Hashable, ...]:
        return (("degrees", pattern(self.size, [(0, self.example)])),)


def generate(options: DegreesOptions, rng: Random) -> DegreesRecord:
    example = rng.choice(list(options.size.squares()))
    return DegreesRecord(size=options.size, coordinates=options.coordinates, example=example)


def present(record: DegreesRecord, view: View) -> Presentation:
    size, example = record.size, record.example
    require(size.holds(example))
    artist, say = record.artist(view), view.words("knight")
    counts = {square: len(jumps(square, size)) for square in size.squares()}
    different = len({pattern(size, [(0, square)]) for square in size.squares()})
    statements = (
        say("degrees.symmetry", different=different),
        say("degrees.extremes", corner=counts[0, 0], most=max(counts.values())),
    )
    asked = Question(
        say("degrees.question"),
        Lines(3),
        " ".join(statements),
        responses=(explanation(*statements),),
    )
    minutes = 3 + size.area // 6
    criteria = board_work(view.hints("knight")("marking.degrees"), minutes)
    counting = Grid([rows_of_numbers(size, counts)], criteria)
    return Presentation(
        say("degrees.title"),
        say("degrees.instructions"),
        [
            Board(
                _counted(artist, [example], example), "write", aside=(asked,), responses=(counting,)
            )
        ],
        [Board(_counted(artist, size.squares(), example))],
        "easy",
        minutes=minutes,
        panels=[panels.rule(view)],
        example=say("degrees.example"),
    )


def _counted(artist: Artist, squares: Iterable[Square], example: Square) -> Figure:
    counts = {square: len(jumps(square, artist.size)) for square in squares}
    given: Role = "given" if len(counts) == 1 else "note"
    marks = [
        Text(*centre(square), 0.5, str(count), given if square == example else "answer")
        for square, count in counts.items()
    ]
    listed = ", ".join(f"{artist.name(square)}: {count}" for square, count in counts.items())
    return artist.board(artist.say("degrees.alt", counts=listed), marks, checkered=False)


def hints(record: DegreesRecord, view: View) -> list[str]:
    say, square = view.hints("knight"), (0, 1) if record.example != (0, 1) else (1, 0)
    place, moves = record.artist(view).place(square), len(jumps(square, record.size))
    return [
        say("hint.corner_first"),
        say("hint.mirror"),
        say("hint.degree", square=place, moves=moves),
    ]


EXERCISE = Exercise(DegreesOptions, DegreesRecord, generate, present, hints)
