"""A check is one short value in a pupil's work that shows at a glance whether a part is right.

Checks fill the marking table of a class, and they lead to the letters of a secret word. The core
finds those in boxes and tables by itself. A puzzle's `checks.py` adds those on its boards.

Rings are printed and never stored. A key that is made years later must ring the same cells, so the
way in which they are chosen may not change between releases.
"""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, NamedTuple

from worksheets.base.squares import Square
from worksheets.drawing.figure import Circle, Rect
from worksheets.model.exercise import Presentation, View

MOST_RINGS = 3
"""A part has no more rings than this."""


class Ring(NamedTuple):
    """A dotted outline around the place on a board where a check will stand."""

    outline: Circle | Rect
    place: str
    """Names the place for a reader who cannot see the figure."""
    board: str = ""
    """The board's name, if the part has several."""
    is_crowded: bool = False
    """Small print fills the cell, so the ring's letter stands on the corner between four cells."""


class TableCell(NamedTuple):
    """The place of a ringed gap in a part's table. Both count from 0, without the header."""

    row: int
    column: int


class Check(NamedTuple):
    right: str
    choices: Sequence[str]
    """What a pupil might write instead, in its usual order, and with the right value among it.

    A check that has no choices cannot be part of a secret word.
    """
    name: str = ""
    """Tells the pupil which value is meant. A ring needs a name only if its value is not in it."""
    meaning: str = ""
    """Tells the teacher what the marking table lists, if the name does not."""
    ring: Ring | TableCell | None = None
    pictures: tuple[tuple[str, str], ...] = ()
    """The pairs of `BoardChecks.pictures`. The core sets them."""

    def as_printed(self, choice: str) -> str:
        """Return a choice as the table of the secret word shows it."""
        return dict(self.pictures).get(choice, choice)


class BoardChecks(NamedTuple):
    """What only the exercise knows about the checks of one part."""

    checks: Sequence[Check] = ()
    """The checks on its boards. Of several rings, the one that catches most slips comes first."""
    symbols: Sequence[str] = ()
    """All that can go into its boxes and gaps, other than numbers."""
    pictures: Mapping[str, str] = {}
    """The emoji for which an answer stands, where pupils write a letter or a number instead."""


CheckFinders = Mapping[str, Callable[[Any, Presentation, View], BoardChecks]]
"""What a puzzle's `checks.py` exports as `CHECKS`: a function for each exercise that needs one."""


def cell_ring(square: Square, view: View, board: str = "") -> Ring:
    """Return a round ring in one cell of a board."""
    row, column = square
    place = view.words("")("place", row=row + 1, column=column + 1)
    return Ring(Circle(column + 0.5, row + 0.5, 0.41, "ring"), place, board)


def most_often_wrong(blanks: Collection[int], slips: Sequence[set[int]]) -> list[int]:
    """Return the blanks to ring. Each slip is the set of blanks that it leaves wrong.

    The first ring catches most slips, and each later one most of those that are still missed.
    """
    ringed: list[int] = []
    missed = slips
    for _ in range(min(MOST_RINGS, len(blanks))):
        times_wrong = Counter(blank for slip in missed for blank in slip)
        best = max((blank for blank in blanks if blank not in ringed), key=times_wrong.__getitem__)
        ringed.append(best)
        missed = [slip for slip in missed if best not in slip]
    return ringed


def numbers_around(number: int) -> list[str]:
    """Return evenly spaced choices for a check that is a number.

    >>> numbers_around(3)
    ['1', '2', '3', '4', '5', '6', '7', '8', '9', '10', '11']
    """
    step = max(1, number // 20)
    lowest = max(number - 5 * step, min(1, number))
    return [str(lowest + index * step) for index in range(11)]
