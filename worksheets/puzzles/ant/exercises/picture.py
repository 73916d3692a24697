"""The large picture of any rule. Pupils estimate how many cells are coloured."""

from dataclasses import replace
from random import Random
from typing import Annotated

from worksheets.base.problems import refusal
from worksheets.model.blocks import Board, Lines, Question
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Integer, Options
from worksheets.model.records import Record, between
from worksheets.model.responses import Criterion, Number, explanation
from worksheets.puzzles.ant import panels
from worksheets.puzzles.ant.areas import Area, around
from worksheets.puzzles.ant.figures import Artist
from worksheets.puzzles.ant.options import GRID, RuleText
from worksheets.puzzles.ant.portrait import portrait
from worksheets.puzzles.ant.reading import read_rule
from worksheets.puzzles.ant.rules import CLASSIC, Grid, Rule
from worksheets.puzzles.ant.world import World, from_white

_FEWEST, _MOST = 100, 100_000
_ROOM = 27, 16
_LEEWAY = 1 / 3


class PictureOptions(Options):
    moves = Integer(_FEWEST, _MOST, 11_000)
    rule = RuleText(CLASSIC)
    grid = GRID

    def check(self) -> None:
        _lettered(self.rule, self.grid)


class PictureRecord(Record):
    rule: str
    grid: Grid
    moves: Annotated[int, between(_FEWEST, _MOST)]

    def world(self) -> World:
        return from_white(_lettered(self.rule, self.grid), self.moves)


def _lettered(text: str, grid: Grid) -> Rule:
    if not (rule := read_rule(text, grid)).letters:
        raise refusal("ant.table-on-a-sheet", "rule")
    return rule


def generate(options: PictureOptions, rng: Random) -> PictureRecord:
    return PictureRecord(rule=options.rule, grid=options.grid, moves=options.moves)


def _extent(world: World) -> Area:
    return around(world.rule.grid, [(x, y) for x, y, _ in world.cells()] or [world.ants[0].cell])


def present(record: PictureRecord, view: View) -> Presentation:
    say, world = view.words("ant"), record.world()
    artist, count = Artist(world.rule, view.lang), world.colored
    figure, block = portrait(world, artist, _ROOM)
    caption = say("picture.caption", count=len(_extent(world).xs))
    if block > 1:
        caption += " " + say("picture.coarse", side=block)
    board = Board(figure, caption=caption)
    least, most = (round(count * (1 + side * _LEEWAY)) for side in (-1, 1))
    prompt = say("picture.ask_colored" if artist.is_numbered else "picture.ask_black")
    marking = view.hints("ant")
    near_enough = marking("marking.estimate", least=least, most=most)
    responses = (
        Number(range(least, most + 1), (Criterion(near_enough),), rule=near_enough),
        explanation(marking("marking.method"), points=1),
    )
    return Presentation(
        say("picture.title"),
        say("picture.instructions", steps=record.moves),
        [
            replace(
                board,
                aside=(
                    Question(prompt, Lines(3), f"{artist.colored(count)}.", responses=responses),
                ),
            )
        ],
        [board],
        "medium",
        minutes=5,
        panels=[panels.rule(view, world.rule)],
        right_answers=say("picture.leeway", least=least, most=most),
        example=say("picture.example", steps=record.moves),
    )


def hints(record: PictureRecord, view: View) -> list[str]:
    say = view.hints("ant")
    return [say("hint.sample"), say("hint.width", count=len(_extent(record.world()).xs))]


EXERCISE = Exercise(PictureOptions, PictureRecord, generate, present, hints)
