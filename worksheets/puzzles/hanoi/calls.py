"""The calls of the recursive solution, and their tree."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from worksheets.drawing.figure import Box, Figure, Line, Shape, Text
from worksheets.drawing.fonts import rough_width
from worksheets.puzzles.hanoi.figures import Artist
from worksheets.puzzles.hanoi.move_boxes import (
    BOX_HEIGHT,
    BOX_PITCH,
    Entry,
    arrow_text,
    move_box,
    move_text,
)
from worksheets.puzzles.hanoi.rules import third_peg
from worksheets.puzzles.hanoi.shapes import LARGE_TEXT, TEXT, bar

MOST_IN_A_TREE = 6
_NODE_WIDTH, _NODE_HEIGHT, _LEVEL = 2.3, 1.3, 1.85


class Call(NamedTuple):
    disks: int
    source: str
    target: str
    number: int
    """Of the one move that it makes itself, from 1."""

    @property
    def spare(self) -> str:
        return third_peg(self.source, self.target)

    @property
    def inner(self) -> tuple["Call", ...]:
        if self.disks == 1:
            return ()
        apart = 2 ** (self.disks - 2)
        return (
            Call(self.disks - 1, self.source, self.spare, self.number - apart),
            Call(self.disks - 1, self.spare, self.target, self.number + apart),
        )

    def and_below(self) -> Iterator["Call"]:
        """In the order in which they begin."""
        yield self
        for call in self.inner:
            yield from call.and_below()

    def makes(self, number: int) -> bool:
        """Whether that move is made while the call is open."""
        return abs(number - self.number) < 1 << (self.disks - 1)


def first_call(disks: int, source: str, target: str) -> Call:
    return Call(disks, source, target, 2 ** (disks - 1))


def tree_figure(
    artist: Artist, root: Call, blank: Collection[int] = (), *, filled: bool = True
) -> Figure:
    """Each call stands above its own move. Those with a number in `blank` are left to fill in."""
    say, calls, shapes = artist.say, list(root.and_below()), list[Shape]()
    foot = root.disks * _LEVEL + BOX_HEIGHT / 2

    def centre(call: Call) -> tuple[float, float]:
        x = _NODE_WIDTH / 2 + (call.number - 1) * BOX_PITCH
        return x, (root.disks - call.disks) * _LEVEL + _NODE_HEIGHT / 2

    words = []
    for call in calls:
        x, y = centre(call)
        entry = Entry(call.source, call.target, call.number not in blank)
        for inner in call.inner:
            below, top = centre(inner)
            shapes.append(Line(((x, y), (below, y), (below, top)), "edge"))
        shapes.append(Line(((x, y + _NODE_HEIGHT / 2), (x, foot - BOX_HEIGHT / 2)), "sight"))
        shapes.append(bar(x, y, _NODE_WIDTH, _NODE_HEIGHT, "outlined", 0.2))
        disks = say("disks", count=call.disks)
        room = min(LARGE_TEXT, (_NODE_WIDTH - 0.1) / rough_width(disks))
        shapes.append(Text(x, y - 0.32, TEXT, disks, "note", largest=room))
        shapes.append(move_text(x, y + 0.26, entry, filled=filled))
        shapes += move_box(x, foot, entry._replace(is_given=not blank), filled=filled)
        shapes.append(Text(x, foot + 0.75, TEXT, str(call.number), "label"))
        way = arrow_text(call.source, call.target) if filled or entry.is_given else "?"
        words.append(f"{disks} {way}")
    box = Box(0, 0, (len(calls) - 1) * BOX_PITCH + _NODE_WIDTH, foot + 1)
    description = say("alt.tree", calls="; ".join(words))
    return Figure(box, tuple(shapes), say("alt.tree_title", count=root.disks), description)
