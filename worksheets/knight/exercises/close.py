"""Close an open tour by Euler's method."""

from random import Random
from typing import Annotated, Literal

from pydantic import Field

from worksheets.base.squares import Size
from worksheets.knight.closing import closable, turn, ways_to_close
from worksheets.knight.exercises.common import BoardRecord, boards, path_and_numbers
from worksheets.knight.existence import starts
from worksheets.knight.rules import Route, is_tour
from worksheets.model.blocks import Board, Boards, Lines, Words
from worksheets.model.exercise import Exercise, Options, Presentation, View, require
from worksheets.model.fields import CoordinatesOption, LevelOption

_WORKING = "5 to 12 a side with an even number of squares, such as 5x6, 6 or 8"


def _works(size: Size) -> bool:
    return 5 <= min(size) <= max(size) <= 12 and bool(starts(size, closed=True))


class CloseOptions(Options):
    size: Annotated[Size, boards(_works, _WORKING)] = Field(Size(6, 6), description=_WORKING)
    level: LevelOption = Field("medium", description="hard and expert need the method twice")
    coordinates: CoordinatesOption = "chess"


class CloseRecord(BoardRecord):
    route: Route
    turns: Literal[1, 2]


def generate(options: CloseOptions, rng: Random) -> CloseRecord:
    turns: Literal[1, 2] = 2 if options.level in ("hard", "expert") else 1
    route, _ = closable(options.size, turns, rng)
    return CloseRecord(size=options.size, coordinates=options.coordinates, route=route, turns=turns)


def present(record: CloseRecord, view: View) -> Presentation:
    route, artist = record.route, record.artist(view)
    ways = ways_to_close(route, record.turns) if is_tour(route, record.size) else []
    require(len(ways) == 1, "there is exactly one way to close it")
    say, last = artist.say, len(route)
    replies, closed = [], route
    for order, index in enumerate(ways[0]):
        key = "close.again" if order else "close.first"
        replies.append(say(key, last=last, joined=index + 1, end=index + 2))
        closed = turn(closed, index)
    empty = artist.numbers({0: route[0]})
    stages = ["closed"] if record.turns == 1 else ["between", "closed", "spare"]
    boards = (
        Board(artist.numbers(dict(enumerate(route))), "write", "open", caption=say("close.open")),
        *(Board(empty, "write", name, caption=say(f"close.{name}")) for name in stages),
    )
    aim = say(f"close.aim_{record.turns}", last=last)
    return Presentation(
        say("close.title"),
        f"{say('close.instructions', last=last)} {aim}",
        [
            Boards(boards, together=True),
            Words(say("close.question", count=record.turns), leads=True),
            Lines(1),
        ],
        say("legend.closed"),
        [
            path_and_numbers(artist, closed, closed=True),
            Words(" ".join([*replies, say("close.done")])),
        ],
    )


EXERCISE = Exercise(CloseOptions, CloseRecord, generate, present)
