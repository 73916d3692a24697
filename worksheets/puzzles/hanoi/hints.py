"""Hints that several exercises give."""

from collections.abc import Sequence

from worksheets.model.exercise import View
from worksheets.model.records import require
from worksheets.puzzles.hanoi.figures import Artist
from worksheets.puzzles.hanoi.rules import (
    Move,
    Position,
    stacks_of,
)
from worksheets.puzzles.hanoi.tasks import as_arrow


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
