"""Options that several of the ant's exercises and commands have."""

from typing import get_args

from worksheets.base.problems import quoted, refusal
from worksheets.model.options import OneOf, Option, TypedText
from worksheets.puzzles.ant.reading import read_rule, tidy_rule
from worksheets.puzzles.ant.rules import GridKind, Rule

MOST_BY_HAND = 12
MOST_ON_HEXAGONS = 8
"""Few longer walks stay on the small grid."""
_LONGEST_TEXT = 50_000
_MOST_COLORS_BY_HAND = 4

GRID = OneOf[GridKind](get_args(GridKind), "square")


class RuleText(TypedText[str]):
    """A rule, which stays text, since only the grid tells what a letter means."""

    def __init__(self, default: str) -> None:
        super().__init__(_LONGEST_TEXT, default, is_printed=False)

    def parse(self, typed: object) -> str:
        return tidy_rule(super().parse(typed))


class AntsText(Option[str]):
    """The ants at the start, which stay text, since only the grid tells what a heading means.

    Python and recipes may also give a list of (x, y, heading).
    """

    kind, annotation = "text", "str | Sequence[Sequence[int | str]]"

    def parse(self, typed: object) -> str:
        if isinstance(typed, list | tuple):
            ants = (ant if isinstance(ant, list | tuple) else [ant] for ant in typed)
            typed = ";".join(",".join(map(str, ant)) for ant in ants)
        return TypedText(_LONGEST_TEXT, "").parse(typed)


def read_hand_rule(text: str, grid: GridKind) -> Rule:
    """Read a rule, and refuse it unless pupils can follow it with a pencil."""
    rule = read_rule(text, grid)
    if not rule.letters or rule.color_count > _MOST_COLORS_BY_HAND:
        raise refusal("ant.not-by-hand", "rule", value=quoted(text), limit=_MOST_COLORS_BY_HAND)
    return rule
