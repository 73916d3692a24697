"""The records and words that the exercises share."""

from collections.abc import Hashable, Iterable, Sequence
from typing import Annotated

from worksheets.base.sentences import Sentence, as_value, needing
from worksheets.model.exercise import View
from worksheets.model.records import Holds, Record, between
from worksheets.puzzles.hanoi.calls import Call, first_call
from worksheets.puzzles.hanoi.figures import Artist
from worksheets.puzzles.hanoi.move_boxes import Entry, arrow_text
from worksheets.puzzles.hanoi.rules import (
    CLASSIC,
    Move,
    Position,
    Rules,
    after,
    however_named,
    stacks_of,
)

MOST_ON_PAPER = 5
"""Disks in a task's pictures."""

PegPair = Annotated[
    str, Holds(lambda pair: len(set(pair)) == len(pair) == 2 and CLASSIC.holds(pair))
]
"""From which peg to which, like "AC"."""


class ListRecord(Record):
    """A start, and moves from there."""

    start: Annotated[Position, Holds(lambda at: CLASSIC.holds(at) and len(at) <= MOST_ON_PAPER)]
    moves: Annotated[tuple[PegPair, ...], Holds(lambda moves: 2 <= len(moves) <= 12)]

    def kinship(self) -> tuple[Hashable, ...]:
        return ("list", however_named(self.start + "".join(self.moves))), ("start", self.start)

    def artist(self, view: View) -> Artist:
        return Artist(len(self.start), view.lang)

    @property
    def entries(self) -> list[Entry]:
        return [Entry(pair[0], pair[1]) for pair in self.moves]

    def legal_moves(self) -> list[Move]:
        """Up to the first that is not."""
        position, made = self.start, []
        for pair in self.moves:
            move = next((m for m in CLASSIC.moves(position) if m.source + m.target == pair), None)
            if not move:
                break
            position = after(position, move)
            made.append(move)
        return made


class TowerRecord(Record):
    """A whole tower goes from one peg to another."""

    disks: Annotated[int, between(2, 10)]
    way: PegPair

    @property
    def call(self) -> Call:
        return first_call(self.disks, self.way[0], self.way[1])

    def artist(self, view: View) -> Artist:
        return Artist(self.disks, view.lang)


def pairs_of(moves: Iterable[Move]) -> tuple[str, ...]:
    return tuple(move.source + move.target for move in moves)


def as_arrow(move: Move | Call) -> str:
    return arrow_text(move.source, move.target)


def as_grid(position: Position) -> list[list[str]]:
    """Return the picture of a position as rows from the top, with a column for each peg.

    >>> as_grid("ABB")
    [['', '', ''], ['', '1', ''], ['3', '2', '']]
    """
    rows = [["" for _ in CLASSIC.pegs] for _ in position]
    for column, disks in enumerate(stacks_of(position).values()):
        for row, disk in zip(reversed(rows), disks, strict=False):
            row[column] = str(disk)
    return rows


def way_token(start: Position, moves: Sequence[Move]) -> frozenset[Hashable]:
    """Stands for these moves, to tell whether another task gives them away."""
    return frozenset([("hanoi", start, tuple(moves))])


def extra_rule(rules: Rules, view: View) -> Sentence:
    """Return what holds in this task besides the usual rule. No panel or picture says it."""
    if rules.variant == "classic":
        return as_value("extra_rule", "")
    say, ring = view.words("hanoi"), " → ".join(rules.pegs + rules.pegs[0])
    return needing(as_value("extra_rule", say(f"variant.{rules.variant}", ring=ring)), "extra_rule")
