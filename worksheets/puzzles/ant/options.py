"""Options that several of the ant's exercises and commands have."""

from typing import get_args

from worksheets.base.problems import quoted, refusal
from worksheets.model.options import Choice, Option, Text
from worksheets.puzzles.ant.reading import read_rule, tidied
from worksheets.puzzles.ant.rules import Grid, Rule

_LONGEST = 50_000
MOST_COLORS_BY_HAND = 4

GRID = Choice[Grid](get_args(Grid), "square")


class RuleText(Text[str]):
    """Kept as text, since only the grid tells what a letter means."""

    def __init__(self, default: str) -> None:
        super().__init__(_LONGEST, default, is_printed=False)

    def parse(self, typed: object) -> str:
        return tidied(super().parse(typed))


class AntsText(Option[str]):
    """The same goes for a heading. Python and recipes may also give a list of (x, y, heading)."""

    kind, annotation = "text", "str | Sequence[Sequence[int | str]]"

    def parse(self, typed: object) -> str:
        if isinstance(typed, list | tuple):
            ants = (ant if isinstance(ant, list | tuple) else [ant] for ant in typed)
            typed = ";".join(",".join(map(str, ant)) for ant in ants)
        return Text(_LONGEST, "").parse(typed)


def hand_rule(text: str, grid: Grid) -> Rule:
    """One that pupils can follow with a pencil."""
    rule = read_rule(text, grid)
    if not rule.letters or rule.colors > MOST_COLORS_BY_HAND:
        raise refusal("ant.not-by-hand", "rule", value=quoted(text), limit=MOST_COLORS_BY_HAND)
    return rule
