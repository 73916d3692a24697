"""Match rules of three colours to the pictures that they make."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from random import Random
from typing import Annotated

from worksheets.base.sentences import needing
from worksheets.model.blocks import Boards, Gap, Table
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Options
from worksheets.model.records import require, sized
from worksheets.puzzles.ant import panels
from worksheets.puzzles.ant.areas import Area, centred
from worksheets.puzzles.ant.reading import read_rule
from worksheets.puzzles.ant.rules import Scene
from worksheets.puzzles.ant.tasks import (
    USUAL_SIDE,
    WalkRecord,
    colors_met,
    grid_to_see,
    grid_to_use,
    random_starts,
    stored,
    walk_on,
)

_RULES = ("LLR", "LRL", "LRR", "RLL", "RLR", "RRL")
_LABELS = "ABCD"
_MOVES, _COLORED = 4, 6


class MatchOptions(Options):
    pass


class MatchRecord(WalkRecord):
    """Its own `rule` makes the picture that is left over."""

    pictures: Annotated[tuple[str, ...], sized(len(_LABELS), len(_LABELS))]
    """The rule of each."""

    @property
    def asked(self) -> list[str]:
        return sorted(rule for rule in self.pictures if rule != self.rule)

    def walks(self) -> list[list[Scene]]:
        require(self.grid == "square" and self.rule in self.pictures)
        require(set(self.pictures) <= set(_RULES))
        walks = _walks(self.area, self.pictures, self.start(), self.moves)
        require(_are_distinct(walks, self.moves))
        return walks

    def kinship(self) -> tuple[Hashable, ...]:
        met = dict(zip(self.pictures, map(colors_met, self.walks()), strict=True))
        return (tuple((rule, met[rule]) for rule in self.asked),)


def _walks(area: Area, rules: Sequence[str], start: Scene, moves: int) -> list[list[Scene]]:
    return [walk_on(area, read_rule(rule, "square"), start, moves) for rule in rules]


def _are_distinct(walks: Sequence[Sequence[Scene]], moves: int) -> bool:
    """Whole, and with pictures that differ in more than the ant."""
    ends = {tuple(sorted(walk[-1].colors.items())) for walk in walks}
    return all(len(walk) > moves for walk in walks) and len(ends) == len(walks)


def generate(options: MatchOptions, rng: Random) -> MatchRecord:
    size = USUAL_SIDE["square"]
    area, rule = centred("square", size), read_rule(_RULES[0], "square")
    # The ant starts away from the edge, where most rules would lead it off the grid.
    starts = random_starts(rule, area, _COLORED, rng)
    tries = (
        (start, rng.sample(_RULES, len(_LABELS)))
        for start in starts
        if start.ant.cell in centred("square", size - 2)
    )
    start, rules = next(
        (one, own) for one, own in tries if _are_distinct(_walks(area, own, one, _MOVES), _MOVES)
    )
    spare = read_rule(rng.choice(rules), "square")
    return MatchRecord(**stored(spare, size, start, _MOVES), pictures=tuple(rules))


def present(record: MatchRecord, view: View) -> Presentation:
    say, walks, asked = view.words("ant"), record.walks(), record.asked
    start = grid_to_use(record, view, say("start"), record.start())
    rough = (grid_to_use(record, view, say("match.rough", rule=rule)) for rule in asked)
    # Children's grids stand three in a row, so each of theirs has the start printed in it.
    begun = (grid_to_use(record, view, say("match.rough", rule=r), record.start()) for r in asked)
    grid = grid_to_see if view.junior else grid_to_use
    pictures = [
        grid(record, view, say("match.picture", letter=label), walk[-1])
        for label, walk in zip(_LABELS, walks, strict=True)
    ]
    rows = [tuple(begun), tuple(pictures)] if view.junior else [(start, *rough, *pictures)]
    answers = (Gap(_LABELS[record.pictures.index(rule)]) for rule in asked)
    table = Table((say("column.rule"), *asked), ((say("column.picture"), *answers),))
    named = (
        replace(board, use="look", caption=f"{board.caption}: {rule}")
        for board, rule in zip(pictures, record.pictures, strict=True)
    )
    return Presentation(
        say("match.title"),
        needing(say("match.instructions", steps=record.moves), "steps"),
        [*map(Boards, rows), table],
        [Boards(tuple(named)), replace(table, filled=True)],
        "hard",
        minutes=12,
        panels=[panels.letters(view)],
        example=say("match.example", steps=record.moves),
    )


def hints(record: MatchRecord, view: View) -> list[str]:
    say, first = view.hints("ant"), record.asked[0]
    own = replace(record, rule=first)
    artist, color = own.artist(view), record.start().underfoot
    return [
        say("hint.underfoot", color=artist.color(color)),
        say("hint.first_turn", rule=first, turn=artist.turn(color)),
        say("hint.left_over", letter=_LABELS[record.pictures.index(record.rule)]),
    ]


EXERCISE = Exercise(MatchOptions, MatchRecord, generate, present, hints)
