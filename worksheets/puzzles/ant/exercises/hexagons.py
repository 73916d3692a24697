"""Follow a rule on hexagons."""

from functools import partial
from random import Random

from worksheets.model.exercise import Exercise
from worksheets.model.options import Integer, Options
from worksheets.puzzles.ant import tracing
from worksheets.puzzles.ant.options import RuleText, hand_rule
from worksheets.puzzles.ant.rules import CLASSIC
from worksheets.puzzles.ant.tasks import MOST_ON_HEXAGONS, WalkRecord, good_start

_COLORED = 7


class HexagonsOptions(Options):
    moves = Integer(tracing.FEWEST_MOVES, MOST_ON_HEXAGONS, 8)
    rule = RuleText(CLASSIC).worded_as("hand_rule")

    def check(self) -> None:
        hand_rule(self.rule, "hex")


def generate(options: HexagonsOptions, rng: Random) -> WalkRecord:
    rule = hand_rule(options.rule, "hex")
    return WalkRecord(**good_start(rule, options.moves, _COLORED, rng))


present = partial(tracing.presented, "hexagons")
EXERCISE = Exercise(HexagonsOptions, WalkRecord, generate, present, tracing.hints)
