"""Close an open tour by Euler's method."""

from random import Random
from typing import Literal

from worksheets.base.levels import LEVELS, Level
from worksheets.model.blocks import Board, Boards, Question
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Choice, Options
from worksheets.model.records import require
from worksheets.model.shared_options import (
    BOARD_LABELS,
)
from worksheets.puzzles.knight.closing import closable, turn, ways_to_close
from worksheets.puzzles.knight.existence import starts
from worksheets.puzzles.knight.options import BoardSize
from worksheets.puzzles.knight.rules import Route, is_tour
from worksheets.puzzles.knight.tasks import BoardRecord, path_and_numbers


class CloseOptions(Options):
    size = BoardSize(range(5, 13), "6x6", lambda size: starts(size, closed=True), "even-boards")
    level = Choice[Level](LEVELS, "medium")
    coordinates = BOARD_LABELS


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
    require(len(ways) == 1)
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
            Question(
                say("close.question", count=record.turns),
                1,
                " ".join([*replies, say("close.done")]),
            ),
        ],
        say("legend.closed"),
        [path_and_numbers(artist, closed, closed=True)],
    )


EXERCISE = Exercise(CloseOptions, CloseRecord, generate, present)
