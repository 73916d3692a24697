"""A page is a stack of strips: lines of text, rows of a table, rows of boards."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from worksheets.drawing.page import Placed, shifted
from worksheets.model.document import Task


@dataclass(eq=False, kw_only=True)
class Strip:
    gap: float = 0
    """Space above it, except at the top of a page."""
    keep: bool = False
    """It stays on a page with the next strip."""
    new_page: bool = False
    break_cost: float = 2.5
    """How bad it is to start a page with it; a page costs 1."""
    lead: "Fixed | None" = None
    """Put above it when it starts a page: a table's header, or whose answers these are."""
    task: Task | None = None
    opens_task: bool = False
    bookmark: str = ""


@dataclass(eq=False)
class Fixed(Strip):
    """A strip whose height does not change as the boards grow."""

    height: float
    shapes: list[Placed] = field(default_factory=list)
    """Seen from the strip's top left corner."""


def stack_height(strips: Sequence[Fixed]) -> float:
    return sum(strip.gap + strip.height for strip in strips) - (strips[0].gap if strips else 0)


def stacked(strips: Sequence[Fixed], x: float, y: float) -> list[Placed]:
    shapes = []
    for index, strip in enumerate(strips):
        y += strip.gap if index else 0
        shapes += shifted(strip.shapes, x, y)
        y += strip.height
    return shapes


class DoesNotFit(Exception):
    """A task cannot be read on this paper."""

    def __init__(self, task: Task | None = None) -> None:
        self.task = task
