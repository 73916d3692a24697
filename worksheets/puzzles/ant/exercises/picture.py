"""Pupils estimate how many cells are coloured in the large picture of any rule."""

import math
from dataclasses import replace
from random import Random
from typing import Annotated

from worksheets.base.messages import Messages
from worksheets.base.problems import refusal
from worksheets.base.sentences import joined
from worksheets.model.blocks import Board, Lines, Question
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Integer, Options
from worksheets.model.records import Record, between
from worksheets.model.responses import Criterion, Number, explanation
from worksheets.puzzles.ant import panels
from worksheets.puzzles.ant.figures import AntArtist
from worksheets.puzzles.ant.large_picture import draw_large
from worksheets.puzzles.ant.options import GRID, RuleText
from worksheets.puzzles.ant.reading import read_rule
from worksheets.puzzles.ant.rules import CLASSIC, GridKind, Rule
from worksheets.puzzles.ant.world import World, run_from_white

_FEWEST_MOVES = 100
_MOST_MOVES = 100_000
_PICTURE_ROOM = 27, 16
_LEEWAY = 1 / 3
"""An estimate may be out by this share of the true number."""
_ROUND_STEPS = (1, 5, 10, 50, 100, 500, 1000)


class PictureOptions(Options):
    moves = Integer(_FEWEST_MOVES, _MOST_MOVES, 11_000)
    rule = RuleText(CLASSIC)
    grid = GRID

    def check(self) -> None:
        _read_letters(self.rule, self.grid)


class PictureRecord(Record):
    rule: str
    grid: GridKind
    moves: Annotated[int, between(_FEWEST_MOVES, _MOST_MOVES)]

    def world(self) -> World:
        return run_from_white(_read_letters(self.rule, self.grid), self.moves)


def _read_letters(text: str, grid: GridKind) -> Rule:
    """Read a rule of letters. Refuse a turmite's table, which no panel could explain."""
    rule = read_rule(text, grid)
    if not rule.letters:
        raise refusal("ant.table-on-a-sheet", "rule")
    return rule


def generate(options: PictureOptions, rng: Random) -> PictureRecord:
    return PictureRecord(rule=options.rule, grid=options.grid, moves=options.moves)


def _pattern_width(world: World) -> int:
    """Return how many columns the coloured cells span, or 1 if all cells are white."""
    xs = {x for x, _, _ in world.colored_cells()}
    return max(xs) - min(xs) + 1 if xs else 1


def _round_step(at_most: float) -> int:
    """Return the largest step to round to that is no larger than this, or else 1."""
    return max((step for step in _ROUND_STEPS if step <= at_most), default=1)


def _limits(count: int) -> tuple[int, int]:
    """Return the lowest and the highest right estimate, rounded in the pupil's favour.

    >>> _limits(572), _limits(20)
    ((350, 800), (13, 27))
    """
    step = _round_step(count / 10)
    leeway = count * _LEEWAY
    return step * math.floor((count - leeway) / step), step * math.ceil((count + leeway) / step)


def _sample_method(count: int, width: int, say: Messages) -> str:
    """Return one way to a right estimate, from the coloured cells in an average column."""
    step = _round_step(count / width / 4)
    average = step * round(count / width / step)
    return say("picture.sample_method", average=average, width=width, estimate=width * average)


def present(record: PictureRecord, view: View) -> Presentation:
    say, marking, world = view.words("ant"), view.notes("ant"), record.world()
    artist = AntArtist(world.rule, view.lang)
    figure, block_side = draw_large(world, artist, _PICTURE_ROOM)
    width = _pattern_width(world)
    caption = say("picture.caption", count=width)
    if block_side > 1:
        caption += " " + say("picture.coarse", side=block_side)
    board = Board(figure, caption=caption)
    count = world.count_colored()
    least, most = _limits(count)
    near_enough = marking("marking.estimate", least=least, most=most)
    method = marking("marking.method")
    question = Question(
        prompt=say("picture.ask_colored" if artist.is_numbered else "picture.ask_black"),
        room=Lines(5),
        answer=joined(f"{artist.count_in_words(count)}.", _sample_method(count, width, say)),
        responses=(
            Number(range(least, most + 1), (Criterion(near_enough),), rule=near_enough),
            explanation(method, method, points=1),
        ),
    )
    return Presentation(
        title=say("picture.title"),
        instructions=say("picture.instructions", steps=record.moves),
        question=[replace(board, aside=(question,))],
        answer=[board],
        level="medium",
        minutes=5,
        panels=[panels.rule_panel(view, world.rule)],
        right_answers=say("picture.leeway", least=least, most=most),
        example=say("picture.example", steps=record.moves),
    )


def hints(record: PictureRecord, view: View) -> list[str]:
    say = view.notes("ant")
    return [say("hint.sample"), say("hint.width", count=_pattern_width(record.world()))]


EXERCISE = Exercise(PictureOptions, PictureRecord, generate, present, hints)
