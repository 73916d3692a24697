"""Draws the calls of the recursive solution as a tree, above the row of moves that they make."""

from collections.abc import Collection

from worksheets.drawing.figure import Box, Figure, Line, Point, Shape, Text
from worksheets.drawing.fonts import rough_width
from worksheets.puzzles.hanoi.artist import HanoiArtist
from worksheets.puzzles.hanoi.calls import TowerCall
from worksheets.puzzles.hanoi.move_boxes import (
    BOX_HEIGHT,
    BOX_PITCH,
    WrittenMove,
    move_box,
    move_text,
)
from worksheets.puzzles.hanoi.shapes import LARGEST_TEXT_SIZE, TEXT_SIZE, rounded_bar

MOST_DISKS_IN_A_TREE = 6
_NODE_WIDTH = 2.3
_NODE_HEIGHT = 1.3
_LEVEL_HEIGHT = 1.85


def tree_figure(
    artist: HanoiArtist, root: TowerCall, blank: Collection[TowerCall] = (), *, filled: bool = True
) -> Figure:
    """Draw each call above its own move.

    If any calls are `blank`, pupils fill in those and all the moves. `filled` draws the key.
    """
    say = artist.say
    calls = list(root.all_calls())
    moves_y = root.disks * _LEVEL_HEIGHT + BOX_HEIGHT / 2

    def centre(call: TowerCall) -> Point:
        x = _NODE_WIDTH / 2 + (call.move_number - 1) * BOX_PITCH
        return x, (root.disks - call.disks) * _LEVEL_HEIGHT + _NODE_HEIGHT / 2

    shapes: list[Shape] = []
    in_words = []
    for call in calls:
        x, y = centre(call)
        for inner_x, inner_y in map(centre, call.inner_calls):
            shapes.append(Line(((x, y), (inner_x, y), (inner_x, inner_y)), "edge"))
        shapes.append(Line(((x, y + _NODE_HEIGHT / 2), (x, moves_y - BOX_HEIGHT / 2)), "sight"))
        disks = say("disks", count=call.disks)
        pegs = WrittenMove(call.source, call.target, is_given=call not in blank)
        shapes += _node(x, y, disks, pegs, filled=filled)
        shapes += move_box(x, moves_y, pegs._replace(is_given=not blank), filled=filled)
        shapes.append(Text(x, moves_y + 0.75, TEXT_SIZE, str(call.move_number), "label"))
        in_words.append(f"{disks} {pegs.in_words(filled=filled)}")
    return Figure(
        box=Box(0, 0, (len(calls) - 1) * BOX_PITCH + _NODE_WIDTH, moves_y + 1),
        shapes=tuple(shapes),
        title=say("alt.tree_title", count=root.disks),
        description=say("alt.tree", calls="; ".join(in_words)),
    )


def _node(x: float, y: float, heading: str, pegs: WrittenMove, *, filled: bool) -> list[Shape]:
    """Draw a call's box around a centre, with its heading above its two pegs."""
    largest = min(LARGEST_TEXT_SIZE, (_NODE_WIDTH - 0.1) / rough_width(heading))
    return [
        rounded_bar(x, y, _NODE_WIDTH, _NODE_HEIGHT, "outlined", radius=0.2),
        Text(x, y - 0.32, TEXT_SIZE, heading, "note", largest=largest),
        move_text(x, y + 0.26, pegs, filled=filled),
    ]
