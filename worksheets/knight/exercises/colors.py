"""Prove that an odd board has no closed tour, and find where open ones must start."""

from random import Random
from typing import Annotated

from pydantic import Field

from worksheets.base.squares import Size
from worksheets.drawing.board import hatch
from worksheets.knight.exercises.common import BoardRecord, boards, is_small_with_tours
from worksheets.model.blocks import Beside, Block, Board, Lines, Words
from worksheets.model.exercise import Exercise, Options, Presentation, View, require
from worksheets.model.fields import CoordinatesOption

_WORKING = "two odd sides up to 11, such as 5, 7, 5x7 or 3x7"


def _works(size: Size) -> bool:
    return size.area % 2 == 1 and is_small_with_tours(size)


class ColorsOptions(Options):
    size: Annotated[Size, boards(_works, _WORKING)] = Field(Size(5, 5), description=_WORKING)
    coordinates: CoordinatesOption = "chess"


def generate(options: ColorsOptions, rng: Random) -> BoardRecord:
    return BoardRecord(size=options.size, coordinates=options.coordinates)


def present(record: BoardRecord, view: View) -> Presentation:
    size, artist = record.size, record.artist(view)
    require(_works(size), "its board has an odd number of squares")
    say = artist.say
    dark = [square for square in size.squares() if size.is_dark(square)]
    stripes = [line for square in dark for line in hatch(square)]
    board = Board(artist.board(say("colors.alt"), stripes, checkered=False))
    values = {"last": size.area, "dark": len(dark), "light": size.area - len(dark)}
    asked: list[Words | Lines] = []
    answered: list[Block] = []
    steps = {"count": 1, "jump": 1, "last": 2, "closed": 3, "start": 3}
    for number, (key, lines) in enumerate(steps.items(), 1):
        question = f"{number}. {say(f'colors.{key}.question', **values)}"
        asked += [Words(question, leads=True), Lines(lines)]
        reply = Words(say(f"colors.{key}.answer", **values))
        answered += [Words(question, bold=True, leads=True), reply]
    return Presentation(
        say("colors.title"),
        say("colors.instructions", size=str(size)),
        [Beside(board, tuple(asked[:4])), *asked[4:]],
        "",
        answered,
    )


EXERCISE = Exercise(ColorsOptions, BoardRecord, generate, present)
