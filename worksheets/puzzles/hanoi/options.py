"""Options that several of the exercises and commands have."""

import re
from collections.abc import Iterable
from typing import get_args

from worksheets.base.levels import LEVELS, Level
from worksheets.base.phrases import AnyOf
from worksheets.base.problems import quoted, refusal
from worksheets.model.options import Choice, Integer, Option, Options
from worksheets.puzzles.hanoi.rules import MOST_DISKS, PEGS, Position, Rules, Variant


class _Position(Option[Position | None]):
    kind, annotation = "text", "str"

    def parse(self, typed: object) -> Position:
        letters = re.sub(r"[\s,]", "", typed).upper() if isinstance(typed, str) else ""
        if not re.fullmatch("[A-Z]+", letters):
            raise refusal("hanoi.not-a-position", value=quoted(typed))
        if len(letters) > MOST_DISKS:
            raise refusal("hanoi.too-many-disks", disks=len(letters), limit=MOST_DISKS)
        return letters


def level_option(default: Level) -> Choice[Level]:
    return Choice[Level](LEVELS, default)


class RuleOptions(Options):
    pegs = Integer(3, len(PEGS), 3)
    variant = Choice[Variant](get_args(Variant), "classic")

    @property
    def rules(self) -> Rules:
        return Rules(PEGS[: self.pegs], self.variant)


class EndOptions(RuleOptions):
    """For a way between two positions that the user may name."""

    start = _Position()
    goal = _Position()

    @property
    def names_an_end(self) -> bool:
        return bool(self.start or self.goal)

    def ends(self, disks: int) -> tuple[Position, Position]:
        """A named position tells the number of disks itself."""
        disks, pegs = len(self.start or self.goal or "") or disks, self.rules.pegs
        return self.start or pegs[0] * disks, self.goal or pegs[-1] * disks

    def check(self) -> None:
        super().check()
        disks = self.given.get("disks") or len(self.start or "")
        for name, position in self._named():
            if missing := [peg for peg in position if peg not in self.rules.pegs]:
                code = "hanoi.no-fourth-peg" if missing[0] in PEGS else "hanoi.no-such-peg"
                raise refusal(code, name, peg=missing[0], pegs=AnyOf(self.rules.pegs))
            if disks and len(position) != disks:
                other = "disks" if self.given.get("disks") else "start"
                code = f"hanoi.unlike-{other}"
                raise refusal(code, name, value=quoted(position), count=len(position), disks=disks)

    def _named(self) -> Iterable[tuple[str, Position]]:
        return ((name, at) for name, at in (("start", self.start), ("goal", self.goal)) if at)
