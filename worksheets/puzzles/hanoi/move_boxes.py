"""Moves as they are written, and the boxes to write them in."""

from collections.abc import Sequence
from typing import NamedTuple

from worksheets.drawing.figure import Box, Shape, Text
from worksheets.puzzles.hanoi.shapes import LARGE_TEXT, TEXT, bar


def arrow_text(source: str, target: str) -> str:
    return f"{source}\N{NO-BREAK SPACE}→\N{NO-BREAK SPACE}{target}"


class Entry(NamedTuple):
    """A move in a list."""

    source: str
    target: str
    is_given: bool = True


BOX_WIDTH, BOX_HEIGHT, BOX_PITCH, ROW_HEIGHT = 1.56, 0.8, 1.72, 1.5


def move_text(x: float, y: float, entry: Entry, *, filled: bool) -> Text:
    """Of a move to be written in, pupils get the arrow."""
    text = arrow_text(entry.source, entry.target) if entry.is_given or filled else "→"
    is_answer = filled and not entry.is_given
    return Text(x, y, 0.44, text, "answer" if is_answer else "note", largest=LARGE_TEXT)


def move_box(x: float, y: float, entry: Entry, *, filled: bool) -> list[Shape]:
    outline = bar(x, y, BOX_WIDTH, BOX_HEIGHT, "grid" if entry.is_given else "outlined", 0.16)
    return [outline, move_text(x, y, entry, filled=filled)]


def move_rows(entries: Sequence[Entry], width: float, *, filled: bool) -> tuple[list[Shape], Box]:
    """Numbered boxes in even rows, which are hardly wider than `width`."""
    rows = -(-len(entries) // round(width / BOX_PITCH + 0.25))
    columns, shapes = -(-len(entries) // rows), list[Shape]()
    for index, entry in enumerate(entries):
        x, y = index % columns * BOX_PITCH + BOX_WIDTH / 2, index // columns * ROW_HEIGHT
        shapes.append(Text(x, y + 0.42, TEXT, str(index + 1), "label"))
        shapes += move_box(x, y + ROW_HEIGHT - BOX_HEIGHT / 2, entry, filled=filled)
    return shapes, Box(0, 0, (columns - 1) * BOX_PITCH + BOX_WIDTH, rows * ROW_HEIGHT)
