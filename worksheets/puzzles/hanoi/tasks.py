"""What the exercises share."""

from collections.abc import Hashable, Iterable, Sequence
from functools import cache
from itertools import islice, product
from random import Random
from typing import Annotated

from worksheets.model.exercise import View
from worksheets.model.records import Holds, Record, between, require
from worksheets.puzzles.hanoi.calls import Call, first_call
from worksheets.puzzles.hanoi.figures import Artist
from worksheets.puzzles.hanoi.rules import (
    CLASSIC,
    Move,
    Position,
    Rules,
    after,
    however_named,
    is_tower,
    stacks_of,
)
from worksheets.puzzles.hanoi.search import rings
from worksheets.puzzles.hanoi.shapes import Entry, arrow_text
from worksheets.puzzles.hanoi.ways import shortest_way

MOST_ON_PAPER = 5
"""Disks in a task's pictures."""
_MOST_STARTS = 81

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


def any_way(rng: Random) -> str:
    return "".join(rng.sample(CLASSIC.pegs, 2))


def pairs_of(moves: Iterable[Move]) -> tuple[str, ...]:
    return tuple(move.source + move.target for move in moves)


def stroll(disks: int, length: int, rng: Random) -> tuple[Position, list[Move]]:
    """Legal moves from some position, in which no disk moves twice running."""
    start = position = "".join(rng.choice(CLASSIC.pegs) for _ in range(disks))
    moves: list[Move] = []
    while len(moves) < length:
        fresh = [m for m in CLASSIC.moves(position) if not moves or m.disk != moves[-1].disk]
        if not fresh:
            return stroll(disks, length, rng)
        moves.append(rng.choice(fresh))
        position = after(position, moves[-1])
    return start, moves


@cache
def ends_apart(
    rules: Rules, disks: int, length: int, *, is_detour: bool = False
) -> list[tuple[Position, Position]]:
    """Starts and goals with just one shortest way, of this length or as near below as there is.

    On a detour the largest disk moves twice. Otherwise it moves as seldom as it can, but it moves.
    The way of a whole tower is left out, since other tasks print it.
    """
    starts = list(map("".join, product(rules.pegs, repeat=disks)))
    starts = Random(0).sample(starts, min(len(starts), _MOST_STARTS))
    around = {start: list(islice(rings(rules, start), length + 1)) for start in starts}
    for distance in range(length, 0, -1):
        found = [
            (start, goal)
            for start, own in around.items()
            for ring in own[distance : distance + 1]
            for goal, ways in ring.items()
            if ways == 1 and goal[0] != start[0] and not (is_tower(start) and is_tower(goal))
        ]
        if rules == CLASSIC:
            found = [ends for ends in found if (_largest_moves(*ends) == 2) == is_detour]
        if found:
            return found
    return ends_apart(rules, disks, length)


def _largest_moves(start: Position, goal: Position) -> int:
    return sum(move.disk == len(start) for move in shortest_way(CLASSIC, start, goal).moves())


def as_arrow(move: Move | Call) -> str:
    return arrow_text(move.source, move.target)


def ways_in(start: Position, moves: Sequence[Move]) -> frozenset[Hashable]:
    """The token for a list of moves."""
    return frozenset([("hanoi", start, tuple(moves))])


def rule_sentences(rules: Rules, view: View) -> list[str]:
    """What holds in this task besides the usual rule."""
    say, ring = view.words("hanoi"), " → ".join(rules.pegs + rules.pegs[0])
    return [] if rules.variant == "classic" else [say(f"variant.{rules.variant}", ring=ring)]


def position_hint(number: int, position: Position, view: View) -> str:
    pegs = Artist(len(position), view.lang).in_words(stacks_of(position))
    return view.hints("hanoi")("hint.position", number=number, pegs=pegs)


def way_hints(moves: Sequence[Move], view: View) -> list[str]:
    """For a shortest way that is to be found from nothing."""
    say = view.hints("hanoi")
    require(moves)
    number, largest = max(enumerate(moves, 1), key=lambda item: item[1].disk)
    hints = [say("hint.largest", disk=largest.disk)]
    if len(moves) > 2:
        hints.append(
            say("hint.largest_moves", disk=largest.disk, number=number, move=as_arrow(largest))
        )
        index = int(number == 1)
        hints.append(say("hint.move", number=index + 1, move=as_arrow(moves[index])))
    return hints
