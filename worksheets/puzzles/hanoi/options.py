"""Options that several of the exercises and commands have."""

import re
from typing import get_args

from worksheets.base.levels import LEVELS, Level
from worksheets.base.phrases import AnyOf
from worksheets.base.problems import quoted, refusal
from worksheets.model.options import Integer, OneOf, Option, Options
from worksheets.puzzles.hanoi.rules import MOST_DISKS, PEGS, HanoiRules, Position, Variant

MOST_DISKS_ON_PAPER = 5
LEVEL = OneOf[Level](LEVELS, "easy")


class MoveListOptions(Options):
    """The options of the exercises that print a list of moves."""

    disks = Integer(3, MOST_DISKS_ON_PAPER, 3)
    level = LEVEL


class _PegLetters(Option[Position | None]):
    """A position as a user types it: a letter for each disk, perhaps with commas or spaces."""

    kind = "text"
    annotation = "str"

    def parse(self, typed: object) -> Position:
        letters = re.sub(r"[\s,]", "", typed).upper() if isinstance(typed, str) else ""
        if not re.fullmatch("[A-Z]+", letters):
            raise refusal("hanoi.not-a-position", value=quoted(typed))
        if len(letters) > MOST_DISKS:
            raise refusal("hanoi.too-many-disks", disks=len(letters), limit=MOST_DISKS)
        return letters


class HanoiRuleOptions(Options):
    pegs = Integer(3, len(PEGS), 3)
    variant = OneOf[Variant](get_args(Variant), "classic")

    @property
    def rules(self) -> HanoiRules:
        return HanoiRules(PEGS[: self.pegs], self.variant)


class StartAndGoalOptions(HanoiRuleOptions):
    """The options of a way whose start and goal the user may name."""

    start = _PegLetters()
    goal = _PegLetters()

    @property
    def names_start_or_goal(self) -> bool:
        return bool(self.start or self.goal)

    def start_and_goal(self, disks: int = 0) -> tuple[Position, Position]:
        """Return the two positions. One that is not named is a tower on the first or last peg.

        The number of `disks` counts only if neither is named.
        """
        if named := self.start or self.goal:
            disks = len(named)
        pegs = self.rules.pegs
        return self.start or pegs[0] * disks, self.goal or pegs[-1] * disks

    def check(self) -> None:
        super().check()
        if self.start:
            self._check_position("start", self.start)
        if self.goal:
            self._check_position("goal", self.goal)

    def _check_position(self, option: str, position: Position) -> None:
        """Refuse a peg that the rules lack, or a number of disks that other options contradict."""
        for peg in position:
            if peg not in self.rules.pegs:
                code = "hanoi.no-fourth-peg" if peg in PEGS else "hanoi.no-such-peg"
                raise refusal(code, option, peg=peg, pegs=AnyOf(self.rules.pegs))
        if disks := self.given.get("disks"):
            code = "hanoi.unlike-disks"
        else:
            disks = len(self.start or position)
            code = "hanoi.unlike-start"
        if len(position) != disks:
            raise refusal(code, option, value=quoted(position), count=len(position), disks=disks)
