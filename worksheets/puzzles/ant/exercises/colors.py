"""Follow a rule with more colours."""

from functools import partial
from random import Random

from worksheets.base.problems import refusal
from worksheets.model.exercise import Exercise
from worksheets.model.options import Integer, Options
from worksheets.puzzles.ant import tracing
from worksheets.puzzles.ant.options import RuleText, hand_rule
from worksheets.puzzles.ant.tasks import MOST_BY_HAND, WalkRecord, good_start

_COLORED = 4


class ColorsOptions(Options):
    moves = Integer(tracing.FEWEST_MOVES, MOST_BY_HAND, 8)
    rule = RuleText("RLR").worded_as("hand_rule")

    def check(self) -> None:
        if hand_rule(self.rule, "square").colors < 3:
            raise refusal("ant.needs-more-colors", "rule")


def generate(options: ColorsOptions, rng: Random) -> WalkRecord:
    rule = hand_rule(options.rule, "square")
    return WalkRecord(**good_start(rule, options.moves, _COLORED, rng))


present = partial(tracing.presented, "colors")
EXERCISE = Exercise(ColorsOptions, WalkRecord, generate, present, tracing.hints)
