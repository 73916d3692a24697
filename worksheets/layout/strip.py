"""A page is a stack of strips: lines of text, rows of a table, rows of boards."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import Self

from worksheets.drawing.page import Placed, shifted
from worksheets.layout.metrics import Metrics
from worksheets.model.document import Task


@dataclass(eq=False)
class Strip:
    height: float
    shapes: list[Placed] = field(default_factory=list)
    """Seen from the strip's top left corner."""
    _: KW_ONLY
    gap: float = 0
    """Space above it, except at the top of a page."""
    stretch: float = 0
    """How much that space may grow on a page that has room."""
    keep: bool = False
    """It stays on a page with the next strip."""
    new_page: bool = False
    break_cost: float = 2.5
    """How bad it is to start a page with it; a page costs 1."""
    lead: "Strip | None" = None
    """Put above it when it starts a page: a table's header, or whose answers these are."""
    spare: "Strip | None" = None
    """Put below it if its page has the room."""
    at_foot: bool = False
    """It lies at the bottom of its page, and so ends it."""
    is_cut: bool = False
    """Something is cut out of it, so its back must stay empty."""
    task: Task | None = None
    opens_task: bool = False
    is_rule: bool = False
    bookmark: str = ""


@dataclass(frozen=True)
class Column:
    """Where blocks are set: so far from a strip's left edge, so wide, and at most so high."""

    metrics: Metrics
    left: float
    width: float
    room: float

    def part(self, left: float, width: float) -> Self:
        return replace(self, left=self.left + left, width=width)


def stack_height(strips: Sequence[Strip]) -> float:
    return sum(strip.gap + strip.height for strip in strips) - (strips[0].gap if strips else 0)


def stacked(strips: Sequence[Strip], x: float = 0, y: float = 0) -> list[Placed]:
    shapes = []
    for index, strip in enumerate(strips):
        y += strip.gap if index else 0
        shapes += shifted(strip.shapes, x, y)
        y += strip.height
    return shapes


def held_together(strips: list[Strip], most: int) -> list[Strip]:
    """A short run stays whole; a long one leaves at least three strips on each page."""
    for index, strip in enumerate(strips[:-1]):
        strip.keep = len(strips) <= most or index < 2 or index >= len(strips) - 3
    return strips


def spaced(strips: list[Strip], gap: float) -> list[Strip]:
    if strips:
        strips[0].gap = gap
    return strips


class DoesNotFit(Exception):
    """A task cannot be read on this paper."""

    def __init__(self, task: Task | None = None) -> None:
        self.task = task
