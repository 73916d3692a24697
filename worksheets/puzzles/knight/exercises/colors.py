"""Prove that an odd board has no closed tour, and find where open ones must start."""

from random import Random

from worksheets.drawing.board import hatch
from worksheets.model.blocks import Beside, Board, Question
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Options
from worksheets.model.records import require
from worksheets.model.shared_options import (
    BOARD_LABELS,
)
from worksheets.puzzles.knight.existence import starts
from worksheets.puzzles.knight.options import BoardSize
from worksheets.puzzles.knight.tasks import BoardRecord


class ColorsOptions(Options):
    size = BoardSize(
        range(3, 12), "5x5", lambda size: size.area % 2 and starts(size, closed=False), "odd-boards"
    )
    coordinates = BOARD_LABELS


def generate(options: ColorsOptions, rng: Random) -> BoardRecord:
    return BoardRecord(size=options.size, coordinates=options.coordinates)


def present(record: BoardRecord, view: View) -> Presentation:
    size, artist = record.size, record.artist(view)
    require(ColorsOptions.size.suits(size))
    say = artist.say
    dark = [square for square in size.squares() if size.is_dark(square)]
    stripes = [line for square in dark for line in hatch(square)]
    board = Board(artist.board(say("colors.alt"), stripes, checkered=False))
    values = {"last": size.area, "dark": len(dark), "light": size.area - len(dark)}
    steps = {"count": 1, "jump": 1, "last": 2, "closed": 3, "start": 3}
    asked = [
        Question(
            f"{number}. {say(f'colors.{key}.question', **values)}",
            lines,
            say(f"colors.{key}.answer", **values),
            "with-prompt",
        )
        for number, (key, lines) in enumerate(steps.items(), 1)
    ]
    return Presentation(
        say("colors.title"),
        say("colors.instructions", size=str(size)),
        [Beside(board, tuple(asked[:2])), *asked[2:]],
        "",
        [],
    )


EXERCISE = Exercise(ColorsOptions, BoardRecord, generate, present)
