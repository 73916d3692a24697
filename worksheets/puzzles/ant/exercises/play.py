"""Play the first steps with a paper ant and black tiles."""

from dataclasses import replace
from itertools import islice
from random import Random

from worksheets.drawing.figure import Shape
from worksheets.model.blocks import Board, Boards, Gap, Table
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Options
from worksheets.model.records import require
from worksheets.puzzles.ant import panels
from worksheets.puzzles.ant.figures import spot
from worksheets.puzzles.ant.insect import insect
from worksheets.puzzles.ant.rules import Ant, Scene
from worksheets.puzzles.ant.tasks import WalkRecord, step_hint, step_name, stored

_MOVES, _SIZE = 10, 3
_PRINTED = (1, 5)
_BLACK_TILE = (spot("square", (0.5, 0.5), 0.6, "piece"),)


class PlayOptions(Options):
    pass


def generate(options: PlayOptions, rng: Random) -> WalkRecord:
    return WalkRecord(**stored(panels.CLASSIC_RULE, _SIZE, Scene({}, (Ant(),)), _MOVES))


def present(record: WalkRecord, view: View) -> Presentation:
    artist, say, scenes = record.artist(view), view.words("ant"), record.whole_walk()
    require(artist.rule.is_classic and not record.cells)
    counts = {n: len(scene.colors) for n, scene in enumerate(scenes) if n}
    row = (str(count) if n in _PRINTED else Gap(str(count)) for n, count in counts.items())
    table = Table((say("column.step"), *map(str, counts)), ((say("column.black"), *row),))
    tiles: tuple[tuple[Shape, ...], ...] = (
        insect(size=0.86),
        *[_BLACK_TILE] * max(counts.values()),
    )
    steps = tuple(
        Board(artist.board(record.area, scene), "glance", caption=step_name(n, view))
        for n, scene in islice(enumerate(scenes), 1, None)
    )
    return Presentation(
        say("play.title"),
        say("play.instructions", steps=record.moves),
        [table, Board(artist.board(record.area, scenes[0]), "cut", tiles=tiles)],
        [replace(table, filled=True), Boards(steps)],
        "beginner",
        minutes=12,
        panels=[panels.rule(view)],
        without_tiles=say("play.without_tiles", steps=record.moves),
        example=say("play.example"),
    )


def hints(record: WalkRecord, view: View) -> list[str]:
    return [view.hints("ant")("hint.three_things"), *(step_hint(record, view, n) for n in (2, 5))]


EXERCISE = Exercise(PlayOptions, WalkRecord, generate, present, hints, repeats=True)
