"""An exhibit is what a poster makes of a task, a rule or a tip: boards, with words around them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from worksheets.drawing.node_ids import NodeId
from worksheets.layout.arrange.parts import instructions_of
from worksheets.model.blocks import (
    Block,
    Board,
    Boards,
    Card,
    Image,
    Panel,
    Styled,
    Words,
    boards_in,
)
from worksheets.model.document import Task, part_label


class Exhibit(NamedTuple):
    title: str
    before: Sequence[Block]
    boards: Sequence[Board]
    after: Sequence[Block]
    source: NodeId

    @property
    def suits_a_column(self) -> bool:
        """Tell whether it has no table, program or other block that needs a page's width."""
        return all(
            isinstance(block, Words | Image) or (isinstance(block, Styled) and block.is_paragraph)
            for block in (*self.before, *self.after)
        )


def exhibit_of(task: Task) -> Exhibit | None:
    """Return the task as an exhibit, or None if words must stand between its boards."""
    blocks = _blocks_of(task)
    if blocks is None:
        return None
    places = [index for index, block in enumerate(blocks) if isinstance(block, Board | Boards)]
    start, end = (places[0], places[-1] + 1) if places else (len(blocks), len(blocks))
    boards = list(boards_in(blocks))
    asides = [block for board in boards for block in board.aside]
    if end - start > len(places) or (asides and len(boards) > 1):
        return None
    before = [*instructions_of(task), *blocks[:start]]
    return Exhibit(task.title, before, boards, [*asides, *blocks[end:]], task.source)


def _blocks_of(task: Task) -> Sequence[Block] | None:
    """Return the blocks of a lone part, or the labelled boards of parts that are one board each."""
    if len(task.parts) == 1:
        return task.parts[0]
    boards = []
    for index, part in enumerate(task.parts):
        if len(part) != 1 or not isinstance(part[0], Board):
            return None
        label = f"{part_label(index, len(task.parts))} {part[0].label}".strip()
        boards.append(replace(part[0], label=label))
    return boards


def panel_exhibit(panel: Panel) -> Exhibit:
    """Return a rule with its picture, or with its examples if it has no other picture."""
    words = Words(f"{panel.lead} {panel.text}".strip(), source=panel.source)
    boards = [Board(panel.picture, source=panel.source)] if panel.picture else panel.examples
    return Exhibit(panel.title, [words], boards, [], panel.source)


def tip_exhibit(tip: Card) -> Exhibit:
    return Exhibit(tip.title, tip.blocks, [], [], tip.source)
