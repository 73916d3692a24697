"""Pupils describe the three phases of a long walk: symmetry, chaos and the highway."""

from dataclasses import replace
from random import Random
from typing import Annotated

from worksheets.base.sentences import joined
from worksheets.model.blocks import Board, Boards
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Options
from worksheets.model.records import Record, between, require
from worksheets.model.usual_blocks import ask_to_explain, criteria_under
from worksheets.puzzles.ant import panels
from worksheets.puzzles.ant.figures import AntArtist
from worksheets.puzzles.ant.large_picture import draw_large
from worksheets.puzzles.ant.milestones import find_highway
from worksheets.puzzles.ant.reading import CLASSIC_RULE
from worksheets.puzzles.ant.world import World, run_from_white

_PICTURE_ROOM = 8.2, 6.2


class PhasesRecord(Record):
    """The step after which each phase is shown."""

    symmetry: Annotated[int, between(50, 1000)]
    chaos: Annotated[int, between(2000, 9900)]
    highway: Annotated[int, between(10_500, 20_000)]


def generate(options: Options, rng: Random) -> PhasesRecord:
    return PhasesRecord(symmetry=368, chaos=7000, highway=12_000)


def _is_same_upside_down(world: World) -> bool:
    """Tell whether a half turn leaves the world's pattern as it is."""
    # A half turn reverses the sorted cells, and each lies opposite its image around one centre.
    cells = sorted((x, y) for x, y, _ in world.colored_cells())
    centres = {(x + u, y + v) for (x, y), (u, v) in zip(cells, reversed(cells), strict=True)}
    return len(centres) == 1


def present(record: PhasesRecord, view: View) -> Presentation:
    artist, say = AntArtist(CLASSIC_RULE, view.lang), view.words("ant")
    steps = {"symmetry": record.symmetry, "chaos": record.chaos, "highway": record.highway}
    worlds = {phase: run_from_white(CLASSIC_RULE, step) for phase, step in steps.items()}
    require(_is_same_upside_down(worlds["symmetry"]))
    onset, period = find_highway()
    pictures, explained = [], []
    for phase, world in worlds.items():
        figure = draw_large(world, artist, _PICTURE_ROOM, is_framed=True).figure
        picture = Board(figure, caption=say("after", count=world.moves))
        pictures.append(picture)
        description = say(f"phases.{phase}", period=period)
        explained.append(replace(picture, caption=f"{picture.caption}: {description}"))
    change = say("phases.answer_change.early"), say("phases.answer_change.late")
    chance = say("phases.answer_chance.verdict"), say("phases.answer_chance.reason")
    notes = view.notes("ant")
    return Presentation(
        title=say("phases.title"),
        instructions=say("phases.instructions"),
        question=[
            Boards(tuple(pictures)),
            ask_to_explain(
                say("phases.ask_symmetry"),
                say("phases.answer_symmetry"),
                criteria_under("symmetry", notes),
                lines=1,
            ),
            ask_to_explain(
                say("phases.ask_change"), joined(*change), criteria_under("change", notes)
            ),
            ask_to_explain(
                say("phases.ask_chance"), joined(*chance), criteria_under("chance", notes)
            ),
        ],
        answer=[Boards(tuple(explained))],
        level="medium",
        minutes=8,
        panels=[panels.rule_panel(view)],
        notes=[say("phases.onset", onset=onset)],
        example=say("phases.example"),
    )


def hints(record: PhasesRecord, view: View) -> list[str]:
    say = view.notes("ant")
    return [say("hint.upside_down"), say("hint.order"), say("hint.no_dice")]


EXERCISE = Exercise(Options, PhasesRecord, generate, present, hints, asks_children_otherwise=True)
