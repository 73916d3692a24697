"""Describe the three phases: symmetry, chaos and the highway."""

from dataclasses import replace
from random import Random
from typing import Annotated

from worksheets.model.blocks import Board, Boards, Lines, Question
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Options
from worksheets.model.records import Record, between, require
from worksheets.model.responses import explanation
from worksheets.puzzles.ant import panels
from worksheets.puzzles.ant.figures import Artist
from worksheets.puzzles.ant.highway import highway
from worksheets.puzzles.ant.portrait import portrait
from worksheets.puzzles.ant.world import World, from_white

_ROOM = 8.2, 6.2
_PHASES = ("symmetry", "chaos", "highway")


class PhasesOptions(Options):
    pass


class PhasesRecord(Record):
    """The step at which each is shown."""

    symmetry: Annotated[int, between(50, 1000)]
    chaos: Annotated[int, between(2000, 9900)]
    highway: Annotated[int, between(10_500, 20_000)]


def generate(options: PhasesOptions, rng: Random) -> PhasesRecord:
    return PhasesRecord(symmetry=368, chaos=7000, highway=12_000)


def _has_half_turn(world: World) -> bool:
    cells = sorted((x, y) for x, y, _ in world.cells())
    sums = {(x + u, y + v) for (x, y), (u, v) in zip(cells, reversed(cells), strict=True)}
    return len(sums) == 1


def present(record: PhasesRecord, view: View) -> Presentation:
    say, artist = view.words("ant"), Artist(panels.CLASSIC_RULE, view.lang)
    worlds = [from_white(artist.rule, getattr(record, phase)) for phase in _PHASES]
    require(_has_half_turn(worlds[0]))
    onset, period = highway()
    boards = [
        Board(
            portrait(world, artist, _ROOM, is_framed=True).figure,
            caption=say("after", count=world.moves),
        )
        for world in worlds
    ]
    explained = (
        replace(board, caption=f"{board.caption}: {say(f'phases.{phase}', period=period)}")
        for board, phase in zip(boards, _PHASES, strict=True)
    )

    def question(topic: str, *keys: str) -> Question:
        """Return a question that has a line and a point for each statement of its answer."""
        statements = [say(f"phases.{key}") for key in keys]
        return Question(
            say(f"phases.ask_{topic}"),
            Lines(len(statements)),
            " ".join(statements),
            responses=(explanation(*statements, points=len(statements)),),
        )

    questions = (
        question("symmetry", "answer_symmetry"),
        question("change", "answer_change.early", "answer_change.late"),
        question("chance", "answer_chance.verdict", "answer_chance.reason"),
    )
    return Presentation(
        say("phases.title"),
        say("phases.instructions"),
        [Boards(tuple(boards)), *questions],
        [Boards(tuple(explained))],
        "medium",
        minutes=8,
        panels=[panels.rule(view)],
        notes=[say("phases.onset", onset=onset)],
        example=say("phases.example"),
    )


def hints(record: PhasesRecord, view: View) -> list[str]:
    say = view.hints("ant")
    return [say("hint.upside_down"), say("hint.lower_left"), say("hint.no_dice")]


EXERCISE = Exercise(
    PhasesOptions, PhasesRecord, generate, present, hints, asks_children_otherwise=True
)
