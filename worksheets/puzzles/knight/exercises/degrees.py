"""Write each square's number of moves."""

from collections.abc import Iterable
from random import Random

from worksheets.base.squares import Square
from worksheets.drawing.board import centre, fill
from worksheets.drawing.figure import Figure, Text
from worksheets.model.blocks import Board
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Options
from worksheets.model.records import require
from worksheets.model.shared_options import (
    BOARD_LABELS,
)
from worksheets.puzzles.knight.figures import Artist
from worksheets.puzzles.knight.options import BoardSize
from worksheets.puzzles.knight.rules import jumps
from worksheets.puzzles.knight.tasks import BoardRecord


class DegreesOptions(Options):
    size = BoardSize(range(3, 13), "6x6")
    coordinates = BOARD_LABELS


class DegreesRecord(BoardRecord):
    example: Square


def generate(options: DegreesOptions, rng: Random) -> DegreesRecord:
    example = rng.choice(list(options.size.squares()))
    return DegreesRecord(size=options.size, coordinates=options.coordinates, example=example)


def present(record: DegreesRecord, view: View) -> Presentation:
    require(record.size.holds(record.example))
    artist, example = record.artist(view), record.example
    say = artist.say
    return Presentation(
        say("degrees.title"),
        f"{say('rule')} {say('degrees.instructions')}",
        [Board(_counted(artist, [example], example), "write")],
        "",
        [Board(_counted(artist, record.size.squares(), example))],
    )


def _counted(artist: Artist, squares: Iterable[Square], example: Square) -> Figure:
    counts = {square: len(jumps(square, artist.size)) for square in squares}
    marks = [
        Text(*centre(square), 0.5, str(count), "given" if square == example else "answer")
        for square, count in counts.items()
    ]
    listed = ", ".join(f"{artist.name(square)}: {count}" for square, count in counts.items())
    description = artist.say("degrees.alt", counts=listed)
    return artist.board(description, marks, [fill(example, "shade")], checkered=False)


EXERCISE = Exercise(DegreesOptions, DegreesRecord, generate, present)
