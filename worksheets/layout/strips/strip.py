"""A page is a stack of strips: lines of text, rows of a table, rows of boards."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import NamedTuple

from worksheets.drawing.node_ids import NO_SOURCE, NodeId
from worksheets.drawing.page import Placed, PlacedText, shifted
from worksheets.model.document import Task

_FEWEST_AT_A_BREAK = 3


class PageReference(NamedTuple):
    """A text that gets the number of the page on which a sheet's answers start."""

    sheet_number: int
    text: PlacedText


@dataclass(eq=False)
class Strip:
    """Shapes that no page break can part, placed from the strip's top left corner."""

    height: float
    shapes: list[Placed] = field(default_factory=list)
    _: KW_ONLY
    source: NodeId = NO_SOURCE
    """The source of those shapes that have none of their own."""
    gap: float = 0
    """The space above the strip, except at the top of a page."""
    stretch: float = 0
    """How much that space may grow on a page that has room."""
    keeps_with_next: bool = False
    new_page: bool = False
    break_cost: float = 2.5
    """How bad it is to start a page with this strip. One more page costs 1."""
    reminder: "Strip | None" = None
    """What stands above the strip if it starts a page: a table's header, or a pupil's name."""
    spare: "Strip | None" = None
    """What is added below the strip if its page has the room."""
    is_filler: bool = False
    """The strip is a spare for the end of a thin page, which does not count as fuller by it."""
    at_foot: bool = False
    """The strip lies at the bottom of its page, and so ends that page."""
    is_cut: bool = False
    """Something is cut out of the strip, so the back of its page must stay empty."""
    loose: Sequence["Strip"] = ()
    """The pieces to cut out that go with the strip, which a booklet has on a loose sheet."""
    task: Task | None = None
    opens_task: bool = False
    opens_question: bool = False
    is_rule: bool = False
    bookmark: str = ""
    opens_sheet: int = 0
    """The number of the sheet whose answers start with this strip, if any do."""
    opens_answers: bool = False
    """The answers at the back of a book start with this strip."""
    page_reference: PageReference | None = None


def stack_height(strips: Sequence[Strip]) -> float:
    """Return the height of the strips and the gaps between them."""
    if not strips:
        return 0
    return sum(strip.gap + strip.height for strip in strips) - strips[0].gap


def stacked(strips: Sequence[Strip], x: float = 0, y: float = 0) -> list[Placed]:
    """Return the shapes of the strips, one strip below the other from this corner on."""
    shapes = []
    for index, strip in enumerate(strips):
        if index:
            y += strip.gap
        shapes += shifted(strip.shapes, x, y, strip.source)
        y += strip.height
    return shapes


def centred(stacks: Sequence[Sequence[Strip]], height: float) -> list[Placed]:
    """Return the shapes of stacks that stand side by side, each in the middle of this height."""
    shapes = []
    for strips in stacks:
        shapes += stacked(strips, y=(height - stack_height(strips)) / 2)
    return shapes


def held_together(strips: list[Strip], most: int) -> list[Strip]:
    """Keep up to `most` strips on one page. Of more, keep three together at either end."""
    for count, strip in enumerate(strips[:-1], 1):
        is_near_an_end = min(count, len(strips) - count) < _FEWEST_AT_A_BREAK
        strip.keeps_with_next = len(strips) <= most or is_near_an_end
    return strips


def spaced(strips: list[Strip], gap: float) -> list[Strip]:
    """Set the gap above the first strip, if there is one."""
    if strips:
        strips[0].gap = gap
    return strips


def showing(source: NodeId, strips: list[Strip]) -> list[Strip]:
    """Give this source to the strips that have none."""
    for strip in strips:
        if strip.source is NO_SOURCE:
            strip.source = source
    return strips
