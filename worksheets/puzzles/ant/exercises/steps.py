"""Pupils draw the next steps, each on a grid of its own."""

from random import Random
from typing import NamedTuple

from worksheets.base.levels import Level, level_by
from worksheets.base.problems import refusal
from worksheets.base.sentences import as_value, joined
from worksheets.model.blocks import Boards
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Integer, Options
from worksheets.model.shared_options import ANY_LEVEL
from worksheets.puzzles.ant import panels
from worksheets.puzzles.ant.options import (
    GRID,
    MOST_BY_HAND,
    MOST_ON_HEXAGONS,
    RuleText,
    read_hand_rule,
)
from worksheets.puzzles.ant.rules import CLASSIC
from worksheets.puzzles.ant.starts import random_walk
from worksheets.puzzles.ant.walks import WalkRecord, drawn_grids, hint_for_step, hint_underfoot


class _WalkSize(NamedTuple):
    moves: int
    colored: int
    """How many cells are coloured at the start."""


_WALK_SIZES: dict[Level, _WalkSize] = {
    "beginner": _WalkSize(moves=3, colored=2),
    "easy": _WalkSize(moves=7, colored=3),
    "medium": _WalkSize(moves=7, colored=6),
    "hard": _WalkSize(moves=11, colored=5),
    "expert": _WalkSize(moves=11, colored=8),
}
_MORE_COLORED_ON_HEXAGONS = 2
_STEPS_BETWEEN_CHECKS = 4


class StepsOptions(Options):
    level = ANY_LEVEL
    moves = Integer(2, MOST_BY_HAND, None)
    rule = RuleText(CLASSIC).worded_as("hand_rule")
    grid = GRID

    @property
    def level_in_force(self) -> Level:
        if self.level:
            return self.level
        return level_by(self.moves, beginner=4, easy=8, medium=10) if self.moves else "easy"

    @property
    def moves_in_force(self) -> int:
        most = MOST_ON_HEXAGONS if self.grid == "hex" else MOST_BY_HAND
        return self.moves or min(_WALK_SIZES[self.level_in_force].moves, most)

    def implied(self) -> dict[str, str | int | bool]:
        return {"level": self.level_in_force, "moves": self.moves_in_force}

    def check(self) -> None:
        read_hand_rule(self.rule, self.grid)
        if self.grid == "hex" and self.moves and self.moves > MOST_ON_HEXAGONS:
            raise refusal("ant.too-long-on-hexagons", "moves", limit=MOST_ON_HEXAGONS)


class StepsRecord(WalkRecord):
    level: Level


def generate(options: StepsOptions, rng: Random) -> StepsRecord:
    level = options.level_in_force
    colored = _WALK_SIZES[level].colored
    if options.grid == "hex":
        colored += _MORE_COLORED_ON_HEXAGONS
    rule = read_hand_rule(options.rule, options.grid)
    walk = random_walk(rule, options.moves_in_force, colored, rng)
    return StepsRecord(**vars(walk), level=level)


def present(record: StepsRecord, view: View) -> Presentation:
    artist, say = record.artist(view), view.words("ant")
    start, *later = record.whole_walk()
    question = [record.board_to_draw_on(view, say("start"), start)]
    answer = [record.board_to_look_at(view, say("start"), start)]
    checks = range(_STEPS_BETWEEN_CHECKS, record.moves, _STEPS_BETWEEN_CHECKS)
    to_draw = []
    for step, snapshot in enumerate(later, 1):
        caption = artist.step_name(step)
        if step in checks:
            question.append(record.board_to_draw_on(view, caption, snapshot))
            answer.append(record.board_to_look_at(view, say("given", number=step), snapshot))
        else:
            question.append(record.board_to_draw_on(view, caption))
            answer.append(record.board_to_look_at(view, caption, snapshot))
            to_draw.append(snapshot)
    instructions = say("steps.numbers" if artist.is_numbered else "steps.shade")
    about_checks = say("steps.check", count=len(checks)) if checks else ""
    minutes = 1 + record.moves
    criteria = view.marking("ant.steps", minutes, "all-or-nothing")
    return Presentation(
        title=say("steps.title"),
        instructions=joined(instructions, as_value("printed_steps", about_checks)),
        question=[Boards(tuple(question), responses=(drawn_grids(record, to_draw, criteria),))],
        answer=[Boards(tuple(answer))],
        level=record.level,
        minutes=minutes,
        panels=[panels.rule_panel(view, artist.rule)],
        tip=say("tip.turn_sheet") if view.junior else "",
        example=say("steps.example"),
    )


def hints(record: StepsRecord, view: View) -> list[str]:
    one_change = view.notes("ant")("hint.one_change")
    return [hint_underfoot(record, view), one_change, hint_for_step(record, view, 1)]


EXERCISE = Exercise(StepsOptions, StepsRecord, generate, present, hints)
