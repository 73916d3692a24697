"""Pupils play the first steps with a paper ant and black tiles, and count the black cells."""

from random import Random

from worksheets.drawing.figure import Shape
from worksheets.model.blocks import Board, Boards, Cell, Gap, Table
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Options
from worksheets.model.records import require
from worksheets.puzzles.ant import panels
from worksheets.puzzles.ant.figures import cell_shape
from worksheets.puzzles.ant.insect import insect
from worksheets.puzzles.ant.reading import CLASSIC_RULE
from worksheets.puzzles.ant.rules import Ant, Snapshot
from worksheets.puzzles.ant.starts import walk_record
from worksheets.puzzles.ant.walks import WalkRecord, hints_for_steps

_PRINTED_STEPS = (1, 5)
_BLACK_TILE = (cell_shape("square", (0.5, 0.5), 0.6, "piece"),)


def generate(options: Options, rng: Random) -> WalkRecord:
    return walk_record(CLASSIC_RULE, size=3, start=Snapshot({}, (Ant(),)), moves=10)


def present(record: WalkRecord, view: View) -> Presentation:
    artist, say, walk = record.artist(view), view.words("ant"), record.whole_walk()
    require(artist.rule.is_classic and not record.cells)
    header = [say("column.step")]
    counts: list[Cell] = [say("column.black")]
    pictures = []
    for step, snapshot in enumerate(walk[1:], 1):
        black = str(len(snapshot.colors))
        header.append(str(step))
        counts.append(black if step in _PRINTED_STEPS else Gap(black))
        figure = artist.draw(record.area, snapshot)
        pictures.append(Board(figure, "glance", caption=artist.step_name(step)))
    table = Table(tuple(header), (tuple(counts),))
    most_black = max(len(snapshot.colors) for snapshot in walk)
    tiles: tuple[tuple[Shape, ...], ...] = (insect(size=0.86), *[_BLACK_TILE] * most_black)
    return Presentation(
        title=say("play.title"),
        instructions=say("play.instructions", steps=record.moves),
        question=[table, Board(artist.draw(record.area, walk[0]), "cut", tiles=tiles)],
        answer=[table.filled_in(), Boards(tuple(pictures))],
        level="beginner",
        minutes=12,
        panels=[panels.rule_panel(view)],
        without_tiles=say("play.without_tiles", steps=record.moves),
        example=say("play.example"),
    )


def hints(record: WalkRecord, view: View) -> list[str]:
    return hints_for_steps(record, view, "hint.three_things", steps=(2, 5))


EXERCISE = Exercise(Options, WalkRecord, generate, present, hints, repeats=True)
