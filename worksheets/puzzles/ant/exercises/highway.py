"""Pupils calculate where the highway leads, many rounds ahead."""

from collections.abc import Hashable
from random import Random
from typing import Annotated

from worksheets.base.messages import Messages
from worksheets.base.sentences import needing
from worksheets.model.blocks import Board, Lines, Question, Table, Words
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Options
from worksheets.model.records import Record, between, require
from worksheets.model.responses import Number, written_on
from worksheets.model.usual_blocks import worked_table
from worksheets.puzzles.ant import panels
from worksheets.puzzles.ant.figures import AntArtist
from worksheets.puzzles.ant.large_picture import draw_large
from worksheets.puzzles.ant.milestones import Milestone, find_highway, milestones
from worksheets.puzzles.ant.reading import CLASSIC_RULE
from worksheets.puzzles.ant.rules import Ant
from worksheets.puzzles.ant.world import run_from_white

_PICTURE_ROOM = 9.5, 7.5
_NEAR_ROUNDS = (0, 1, 2, 10)
"""The rounds that the table has before the far one."""


class HighwayRecord(Record):
    heading: Annotated[int, between(0, 3)]
    """The ant's heading at the very start."""
    step: Annotated[int, between(10_000, 20_000)]
    """The step in the table's first row, from which rounds are counted."""
    far: Annotated[int, between(11, 10_000)]
    """The round in the table's last row."""
    sought: Annotated[int, between(11, 10_000)]
    """The round that pupils find from its number of black cells."""

    def table_and_goal(self) -> tuple[list[Milestone], Milestone]:
        """Return the milestones in the table, and the one that pupils must find."""
        *rows, goal = milestones(self.heading, self.step, [*_NEAR_ROUNDS, self.far, self.sought])
        return rows, goal

    def kinship(self) -> tuple[Hashable, ...]:
        return ("step", self.step), ("far", self.far), ("sought", self.sought)


def generate(options: Options, rng: Random) -> HighwayRecord:
    return HighwayRecord(
        heading=rng.randrange(4),
        step=rng.randrange(10_600, 11_600, 20),
        far=rng.randrange(200, 500, 50),
        sought=rng.randrange(25, 100, 5),
    )


def present(record: HighwayRecord, view: View) -> Presentation:
    require(record.far != record.sought)
    artist, say = AntArtist(CLASSIC_RULE, view.lang), view.words("ant")
    onset, period = find_highway()
    rows, goal = record.table_and_goal()
    table = _table_of(rows, say)
    ant = Ant(heading=record.heading)
    world = run_from_white(CLASSIC_RULE, record.step, (ant,))
    faced = Words(say("highway.faced", way=artist.heading_name(ant)), leads=True)
    figure = draw_large(world, artist, _PICTURE_ROOM).figure
    working = say(
        "highway.answer",
        goal=goal.black,
        black=rows[0].black,
        gain=rows[1].black - rows[0].black,
        rounds=record.sought,
        first=record.step,
        period=period,
        step=goal.step,
    )
    question = Question(
        prompt=needing(say("highway.question", cells=goal.black), "cells"),
        room=Lines(2),
        answer=working,
        responses=(Number([goal.step], written_on(lines=2)),),
    )
    return Presentation(
        title=say("highway.title"),
        instructions=say("highway.instructions", first_step=onset + 1, period=period),
        question=[
            Board(figure, caption=say("after", count=record.step), aside=(faced, table)),
            question,
        ],
        answer=[table.filled_in()],
        level="hard",
        minutes=12,
        panels=[panels.rule_panel(view)],
        example=say("highway.example"),
    )


def _table_of(stones: list[Milestone], say: Messages) -> Table:
    rows = [
        [say.number(value).replace("-", "\N{MINUS SIGN}") for value in stone] for stone in stones
    ]
    return worked_table((say("column.after"), "x", "y", say("column.black")), rows, worked=2)


def hints(record: HighwayRecord, view: View) -> list[str]:
    say = view.notes("ant")
    rows, _ = record.table_and_goal()
    return [
        say("hint.two_rows"),
        say("hint.gain", count=rows[1].black - rows[0].black),
        say("hint.rounds", first=rows[0].step, last=rows[-1].step, count=record.far),
    ]


EXERCISE = Exercise(Options, HighwayRecord, generate, present, hints)
