"""The records, words and responses that the exercises share."""

from collections.abc import Hashable, Iterable, Sequence
from typing import Annotated

from worksheets.base.sentences import Sentence, as_value, needing
from worksheets.model.exercise import View
from worksheets.model.records import Holds, Record, between, sized
from worksheets.model.responses import ONE_POINT, one_share
from worksheets.puzzles.hanoi.artist import HanoiArtist
from worksheets.puzzles.hanoi.calls import TowerCall, first_call
from worksheets.puzzles.hanoi.move_boxes import WrittenMove
from worksheets.puzzles.hanoi.options import MOST_DISKS_ON_PAPER
from worksheets.puzzles.hanoi.rules import (
    CLASSIC,
    HanoiRules,
    Move,
    Position,
    after,
    stacks_of,
    with_pegs_renamed,
)
from worksheets.puzzles.hanoi.ways import Way, tower_way

HALF_A_POINT = one_share(ONE_POINT, among=2)
"""The criteria of each of two responses that share one line to write on."""


def _is_peg_pair(letters: str) -> bool:
    return len(letters) == 2 and letters[0] != letters[1] and CLASSIC.is_position(letters)


PegPair = Annotated[str, Holds(_is_peg_pair)]
"""A source and a target, like "AC"."""


class MoveListRecord(Record):
    """A start, and moves from there."""

    start: Annotated[Position, Holds(CLASSIC.is_position), sized(1, MOST_DISKS_ON_PAPER)]
    moves: Annotated[tuple[PegPair, ...], sized(2, 12)]

    def kinship(self) -> tuple[Hashable, ...]:
        return ("list", with_pegs_renamed(self.start + "".join(self.moves))), ("start", self.start)

    def artist(self, view: View) -> HanoiArtist:
        return HanoiArtist(len(self.start), view.lang)

    @property
    def written_moves(self) -> list[WrittenMove]:
        return [WrittenMove(pair[0], pair[1]) for pair in self.moves]

    def moves_before_mistake(self) -> list[Move]:
        """Return the moves with their disks, stopping before the first that breaks the rule."""
        position = self.start
        moves = []
        for pair in self.moves:
            legal = {move.source + move.target: move for move in CLASSIC.legal_moves(position)}
            if pair not in legal:
                break
            moves.append(legal[pair])
            position = after(position, legal[pair])
        return moves


class TowerRecord(Record):
    """A whole tower goes from one peg to another."""

    disks: Annotated[int, between(2, 10)]
    way: PegPair

    @property
    def first_call(self) -> TowerCall:
        return first_call(self.disks, self.way[0], self.way[1])

    @property
    def shortest_way(self) -> Way:
        return tower_way(self.disks, self.way[0], self.way[1])

    @property
    def placeholders(self) -> dict[str, object]:
        """Return the values for a sentence that says what the tower does."""
        return {"disks": self.disks, "start": self.way[0], "goal": self.way[1]}

    def artist(self, view: View) -> HanoiArtist:
        return HanoiArtist(self.disks, view.lang)


def peg_pairs(moves: Iterable[Move]) -> tuple[str, ...]:
    """Return the moves as a record stores them, without their disks."""
    return tuple(move.source + move.target for move in moves)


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
    """Return a token for these moves, to tell whether another task gives them away."""
    return frozenset([("hanoi", start, tuple(moves))])


def extra_rule(rules: HanoiRules, view: View) -> Sentence:
    """Return the variant's rule, or an empty sentence. No panel or picture tells it."""
    if rules.variant == "classic":
        return as_value("extra_rule", "")
    circle = " → ".join(rules.pegs + rules.pegs[0])
    text = view.words("hanoi")(f"variant.{rules.variant}", ring=circle)
    return needing(as_value("extra_rule", text), "extra_rule")
