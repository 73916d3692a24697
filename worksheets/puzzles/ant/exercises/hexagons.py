"""Pupils follow a rule on hexagons."""

from functools import partial
from random import Random

from worksheets.model.exercise import Exercise
from worksheets.model.options import Integer, Options
from worksheets.puzzles.ant import step_table
from worksheets.puzzles.ant.options import MOST_ON_HEXAGONS, RuleText, read_hand_rule
from worksheets.puzzles.ant.rules import CLASSIC
from worksheets.puzzles.ant.starts import random_walk
from worksheets.puzzles.ant.walks import WalkRecord


class HexagonsOptions(Options):
    moves = Integer(step_table.FEWEST_MOVES, MOST_ON_HEXAGONS, 8)
    rule = RuleText(CLASSIC).worded_as("hand_rule")

    def check(self) -> None:
        read_hand_rule(self.rule, "hex")


def generate(options: HexagonsOptions, rng: Random) -> WalkRecord:
    rule = read_hand_rule(options.rule, "hex")
    return random_walk(rule, options.moves, colored=7, rng=rng)


present = partial(step_table.present, "hexagons")
EXERCISE = Exercise(HexagonsOptions, WalkRecord, generate, present, step_table.hints)
