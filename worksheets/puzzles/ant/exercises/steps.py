"""Draw the next steps, each on a grid of its own."""

from random import Random

from worksheets.base.levels import Level, level_by
from worksheets.base.problems import refusal
from worksheets.base.sentences import as_value, joined
from worksheets.model.blocks import Boards
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Integer, Options
from worksheets.model.responses import board_work
from worksheets.model.shared_options import ANY_LEVEL
from worksheets.puzzles.ant import panels
from worksheets.puzzles.ant.options import GRID, RuleText, hand_rule
from worksheets.puzzles.ant.right_answers import drawn_grids
from worksheets.puzzles.ant.rules import CLASSIC
from worksheets.puzzles.ant.tasks import (
    MOST_BY_HAND,
    MOST_ON_HEXAGONS,
    WalkRecord,
    good_start,
    grid_to_see,
    grid_to_use,
    step_hint,
    step_name,
)

_WORK: dict[Level, tuple[int, int]] = {
    "beginner": (3, 2), "easy": (7, 3), "medium": (7, 6), "hard": (11, 5), "expert": (11, 8),
}  # fmt: skip
"""The steps, and the cells that are coloured at the start."""
_CHECKPOINTS = 4


class StepsOptions(Options):
    level = ANY_LEVEL
    moves = Integer(2, MOST_BY_HAND, None)
    rule = RuleText(CLASSIC).worded_as("hand_rule")
    grid = GRID

    def check(self) -> None:
        hand_rule(self.rule, self.grid)
        if self.grid == "hex" and (self.moves or 0) > MOST_ON_HEXAGONS:
            raise refusal("ant.too-long-on-hexagons", "moves", limit=MOST_ON_HEXAGONS)


class StepsRecord(WalkRecord):
    level: Level


def generate(options: StepsOptions, rng: Random) -> StepsRecord:
    level = options.level or level_by(options.moves or 7, beginner=4, easy=8, medium=10)
    moves, colored = _WORK[level]
    if options.grid == "hex":
        moves, colored = min(moves, MOST_ON_HEXAGONS), colored + 2
    start = good_start(hand_rule(options.rule, options.grid), options.moves or moves, colored, rng)
    return StepsRecord(**start, level=level)


def present(record: StepsRecord, view: View) -> Presentation:
    artist, say, scenes = record.artist(view), view.words("ant"), record.whole_walk()
    printed = range(0, record.moves, _CHECKPOINTS)
    question, answer = [], []
    for number, scene in enumerate(scenes):
        name = step_name(number, view)
        if number in printed:
            question.append(grid_to_use(record, view, name, scene))
            name = say("given", number=number) if number else name
        else:
            question.append(grid_to_use(record, view, name))
        answer.append(grid_to_see(record, view, name, scene))
    instructions = say("steps.numbers" if artist.is_numbered else "steps.shade")
    check = say("steps.check", count=len(printed) - 1) if printed[1:] else ""
    minutes = 1 + record.moves
    criteria = board_work(view.hints("ant")("marking.steps"), minutes, "all-or-nothing")
    to_draw = [scene for number, scene in enumerate(scenes) if number not in printed]
    drawing = drawn_grids(artist, record.area, to_draw, criteria)
    return Presentation(
        say("steps.title"),
        joined(instructions, as_value("printed_steps", check)),
        [Boards(tuple(question), (drawing,))],
        [Boards(tuple(answer))],
        record.level,
        minutes=minutes,
        panels=[panels.rule(view, artist.rule)],
        tip=say("tip.turn_sheet") if view.junior else "",
        example=say("steps.example"),
    )


def hints(record: StepsRecord, view: View) -> list[str]:
    artist, say, start = record.artist(view), view.hints("ant"), record.start()
    return [
        say("hint.underfoot", color=artist.color(start.underfoot)),
        say("hint.one_change"),
        step_hint(record, view, 1),
    ]


EXERCISE = Exercise(StepsOptions, StepsRecord, generate, present, hints)
