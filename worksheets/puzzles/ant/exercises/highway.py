"""Work out the highway far ahead."""

from collections.abc import Hashable
from dataclasses import replace
from random import Random
from typing import Annotated

from worksheets.base.sentences import needing
from worksheets.model.blocks import Board, Gap, Lines, Question, Table
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Options
from worksheets.model.records import Record, between, require
from worksheets.model.responses import Criterion, Number
from worksheets.puzzles.ant import panels
from worksheets.puzzles.ant.figures import Artist
from worksheets.puzzles.ant.highway import Milestone, highway, milestones
from worksheets.puzzles.ant.portrait import portrait
from worksheets.puzzles.ant.rules import Ant
from worksheets.puzzles.ant.world import from_white

_ROOM = 9.5, 8.5
_NEAR = (0, 1, 2, 10)
"""The rounds in the table before the far one. The first two are printed."""


class HighwayOptions(Options):
    pass


class HighwayRecord(Record):
    heading: Annotated[int, between(0, 3)]
    step: Annotated[int, between(10_000, 20_000)]
    far: Annotated[int, between(11, 10_000)]
    """The round in the table's last row."""
    sought: Annotated[int, between(11, 10_000)]
    """The round that pupils find from its black squares."""

    def rows(self) -> list[Milestone]:
        return milestones(self.heading, self.step, [*_NEAR, self.far, self.sought])

    def kinship(self) -> tuple[Hashable, ...]:
        return ("step", self.step), ("far", self.far), ("sought", self.sought)


def generate(options: HighwayOptions, rng: Random) -> HighwayRecord:
    return HighwayRecord(
        heading=rng.randrange(4),
        step=rng.randrange(10_600, 11_600, 20),
        far=rng.randrange(200, 500, 50),
        sought=rng.randrange(25, 100, 5),
    )


def present(record: HighwayRecord, view: View) -> Presentation:
    require(record.far != record.sought)
    say, artist = view.words("ant"), Artist(panels.CLASSIC_RULE, view.lang)
    *listed, sought = record.rows()
    first, second = listed[:2]

    def row(number: int, stone: Milestone) -> tuple[str | Gap, ...]:
        step, *others = (say.number(value).replace("-", "−") for value in stone)
        return step, *(Gap(one) if number > 1 else one for one in others)

    header = (say("column.after"), "x", "y", say("column.black"))
    table = Table(header, tuple(row(*one) for one in enumerate(listed)))
    world = from_white(artist.rule, record.step, (Ant(heading=record.heading),))
    figure = portrait(world, artist, _ROOM).figure
    board = Board(figure, caption=say("after", count=record.step))
    working = say(
        "highway.answer",
        goal=sought.black,
        black=first.black,
        gain=second.black - first.black,
        rounds=record.sought,
        first=first.step,
        period=highway().period,
        step=sought.step,
    )
    return Presentation(
        say("highway.title"),
        say("highway.instructions", first_step=highway().onset + 1, period=highway().period),
        [
            replace(board, aside=(table,)),
            Question(
                needing(say("highway.question", cells=sought.black), "cells"),
                Lines(2),
                working,
                responses=(Number([sought.step], (Criterion(points=2, credit="in-part"),)),),
            ),
        ],
        [replace(table, filled=True)],
        "hard",
        minutes=12,
        panels=[panels.rule(view)],
        notes=[say("highway.note")],
        example=say("highway.example"),
    )


def hints(record: HighwayRecord, view: View) -> list[str]:
    say, (first, second, *_, far, _) = view.hints("ant"), record.rows()
    return [
        say("hint.two_rows"),
        say("hint.gain", count=second.black - first.black),
        say("hint.rounds", first=first.step, last=far.step, count=record.far),
    ]


EXERCISE = Exercise(HighwayOptions, HighwayRecord, generate, present, hints)
