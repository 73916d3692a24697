"""Close an open tour by Euler's method."""

from collections.abc import Hashable
from random import Random
from typing import Literal

from worksheets.base.levels import LEVELS, Level
from worksheets.model.blocks import Board, Boards, Boxes, Question
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Choice, Options
from worksheets.model.records import added, require
from worksheets.model.responses import Grid, board_work, numbers
from worksheets.model.shared_options import (
    BOARD_LABELS,
)
from worksheets.puzzles.knight import panels
from worksheets.puzzles.knight.closing import closable, pivots, turn, ways_to_close
from worksheets.puzzles.knight.existence import starts
from worksheets.puzzles.knight.options import BoardSize
from worksheets.puzzles.knight.right_answers import rows_of_tour
from worksheets.puzzles.knight.rules import Route, is_tour
from worksheets.puzzles.knight.tasks import (
    BoardRecord,
    path_and_numbers,
    pattern,
)


class CloseOptions(Options):
    size = BoardSize(range(5, 13), "6x6", lambda size: starts(size, closed=True), "even-boards")
    level = Choice[Level](LEVELS, "medium")
    coordinates = BOARD_LABELS


class CloseRecord(BoardRecord):
    route: Route
    turns: Literal[1, 2]
    level: Level | None = added(None)

    def kinship(self) -> tuple[Hashable, ...]:
        return (("route", pattern(self.size, enumerate(self.route))),)


def generate(options: CloseOptions, rng: Random) -> CloseRecord:
    turns: Literal[1, 2] = 2 if options.level in ("hard", "expert") else 1
    route, _ = closable(options.size, turns, rng)
    return CloseRecord(
        size=options.size,
        coordinates=options.coordinates,
        route=route,
        turns=turns,
        level=options.level,
    )


def _way(record: CloseRecord) -> tuple[int, ...]:
    ways = ways_to_close(record.route, record.turns) if is_tour(record.route, record.size) else []
    require(len(ways) == 1)
    return ways[0]


def present(record: CloseRecord, view: View) -> Presentation:
    route, artist, say = record.route, record.artist(view), view.words("knight")
    last, replies, closed = len(route), [], route
    for order, index in enumerate(_way(record)):
        squares = {"origin": closed[index], "end": closed[-1], "new_end": closed[index + 1]}
        names = {key: artist.place(square) for key, square in squares.items()}
        replies.append(say("close.again" if order else "close.first", joined=index + 1, **names))
        closed = turn(closed, index)
    empty = artist.numbers({0: route[0]})
    minutes = 12 * record.turns
    criteria = board_work(view.hints("knight")("marking.close"), minutes)
    numbering = Grid([rows_of_tour(record.size, closed)], criteria)
    stages = ["closed"] if record.turns == 1 else ["between", "closed", "spare"]
    boards = (
        Board(artist.numbers(dict(enumerate(route))), "write", "open", caption=say("close.open")),
        *(
            Board(
                empty,
                "write",
                name,
                caption=say("spare" if name == "spare" else f"close.{name}"),
                responses=(numbering,) if name == "closed" else (),
            )
            for name in stages
        ),
    )
    labels = (
        (say("close.box"),)
        if record.turns == 1
        else (say("close.first_box"), say("close.second_box"))
    )
    asked = Question(
        say("close.question", count=record.turns, last=last),
        Boxes(labels),
        " ".join([*replies, say("close.done")]),
        responses=numbers(*(index + 1 for index in _way(record))),
    )
    return Presentation(
        say("close.title"),
        say("close.instructions", count=record.turns, last=last),
        [Boards(boards), asked],
        [path_and_numbers(artist, closed, closed=True)],
        record.level or ("hard" if record.turns == 2 else "medium"),
        minutes=minutes,
        panels=[panels.rule(view), panels.euler(view)],
        notes=[say("legend.ends"), say("legend.closing")],
        example=say("close.example"),
    )


def hints(record: CloseRecord, view: View) -> list[str]:
    say, route, way = view.hints("knight"), record.route, _way(record)
    choices = [index + 1 for index in pivots(route)]
    found = [say("hint.from_the_end", last=len(route)), say("hint.new_end")]
    if record.turns == 2:
        return [*found, say("hint.first_change", number=way[0] + 1)]
    return (
        [*found, say("hint.choices", numbers=say.listed(choices, "or"))] if choices[1:] else found
    )


EXERCISE = Exercise(CloseOptions, CloseRecord, generate, present, hints)
