"""Hints that several exercises give."""

from collections.abc import Sequence

from worksheets.model.exercise import View
from worksheets.model.records import require
from worksheets.puzzles.hanoi.artist import HanoiArtist
from worksheets.puzzles.hanoi.move_boxes import as_arrow
from worksheets.puzzles.hanoi.rules import Move, Position, positions_along, stacks_of


def position_hint(start: Position, moves: Sequence[Move], view: View) -> str:
    """Return the hint that says where the disks are after these first moves."""
    position = positions_along(start, moves)[-1]
    pegs = HanoiArtist(len(start), view.lang).describe(stacks_of(position))
    return view.hints("hanoi")("hint.position", number=len(moves), pegs=pegs)


def shortest_way_hints(moves: Sequence[Move], view: View) -> list[str]:
    """Return the hints for a shortest way of which no move is given."""
    require(moves)
    say = view.hints("hanoi")
    largest = max(moves, key=lambda move: move.disk)
    texts = [say("hint.largest", disk=largest.disk)]
    if len(moves) > 2:
        number = moves.index(largest) + 1
        move = as_arrow(largest)
        texts.append(say("hint.largest_moves", disk=largest.disk, number=number, move=move))
        earliest_untold = 2 if number == 1 else 1
        move = as_arrow(moves[earliest_untold - 1])
        texts.append(say("hint.move", number=earliest_untold, move=move))
    return texts
