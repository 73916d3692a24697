"""Pupils follow a rule with three or four colours."""

from functools import partial
from random import Random

from worksheets.base.problems import refusal
from worksheets.model.exercise import Exercise
from worksheets.model.options import Integer, Options
from worksheets.puzzles.ant import step_table
from worksheets.puzzles.ant.options import MOST_BY_HAND, RuleText, read_hand_rule
from worksheets.puzzles.ant.starts import random_walk
from worksheets.puzzles.ant.walks import WalkRecord


class MoreColorsOptions(Options):
    moves = Integer(step_table.FEWEST_MOVES, MOST_BY_HAND, 8)
    rule = RuleText("RLR").worded_as("hand_rule")

    def check(self) -> None:
        if read_hand_rule(self.rule, "square").color_count < 3:
            raise refusal("ant.needs-more-colors", "rule")


def generate(options: MoreColorsOptions, rng: Random) -> WalkRecord:
    rule = read_hand_rule(options.rule, "square")
    return random_walk(rule, options.moves, colored=4, rng=rng)


present = partial(step_table.present, "colors")
EXERCISE = Exercise(MoreColorsOptions, WalkRecord, generate, present, step_table.hints)
