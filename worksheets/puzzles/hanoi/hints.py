"""The hints that several exercises give, each with a picture of the position that it is about."""

from collections.abc import Sequence

from worksheets.model.exercise import View
from worksheets.model.hints import DrawnHint
from worksheets.model.records import require
from worksheets.puzzles.hanoi.artist import HanoiArtist
from worksheets.puzzles.hanoi.move_boxes import as_arrow
from worksheets.puzzles.hanoi.rules import CLASSIC, Move, Position, positions_along


def with_disk_marked(
    text: str, position: Position, disk: int, view: View, pegs: str = CLASSIC.pegs
) -> DrawnHint:
    """Return the hint with a picture of the position, in which this disk stands out."""
    artist = HanoiArtist(len(position), view.lang, pegs)
    return DrawnHint(text, artist.picture(artist.stacks(position), bold=[disk]))


def with_last_move(
    text: str, start: Position, moves: Sequence[Move], view: View, pegs: str = CLASSIC.pegs
) -> DrawnHint:
    """Return the hint with a picture of the position after these moves. The last has an arrow."""
    artist = HanoiArtist(len(start), view.lang, pegs)
    return DrawnHint(text, artist.position(positions_along(start, moves)[-1], moves[-1]))


def top_disk_hint(start: Position, first_move: Move, view: View) -> DrawnHint:
    """Return the hint that says which disk the first move of a list takes."""
    text = view.notes("hanoi")("hint.top_disk", peg=first_move.source, disk=first_move.disk)
    return with_disk_marked(text, start, first_move.disk, view)


def position_hint(start: Position, moves: Sequence[Move], view: View) -> DrawnHint:
    """Return the hint that says where the disks are after these first moves."""
    say = view.words("hanoi")
    position = positions_along(start, moves)[-1]
    disks = range(len(position), 0, -1)
    places = say.listed(say("disk_on_peg", disk=disk, peg=position[-disk]) for disk in disks)
    text = view.notes("hanoi")("hint.position", number=len(moves), places=places)
    return with_last_move(text, start, moves, view)


def shortest_way_hints(
    start: Position, moves: Sequence[Move], view: View, pegs: str
) -> list[DrawnHint]:
    """Return the hints for a shortest way of which no move is given."""
    require(moves)
    say = view.notes("hanoi")
    largest = max(moves, key=lambda move: move.disk)
    text = say("hint.largest", disk=largest.disk)
    hints = [with_disk_marked(text, start, largest.disk, view, pegs)]
    if len(moves) > 2:
        number = moves.index(largest) + 1
        text = say("hint.largest_moves", disk=largest.disk, number=number, move=as_arrow(largest))
        hints.append(with_last_move(text, start, moves[:number], view, pegs))

        earliest_untold = 2 if number == 1 else 1
        text = say("hint.move", number=earliest_untold, move=as_arrow(moves[earliest_untold - 1]))
        hints.append(with_last_move(text, start, moves[:earliest_untold], view, pegs))
    return hints
