"""The measures that a paper and a theme give a page."""

from dataclasses import dataclass

from worksheets.base.papers import MM, PAPERS
from worksheets.drawing.figure import SMALLEST_TEXT
from worksheets.drawing.fonts import Fonts
from worksheets.drawing.theme import Theme

COLUMN_GAP = 8 * MM


@dataclass(frozen=True)
class Metrics:
    """In points."""

    paper: str
    theme: Theme
    fonts: Fonts
    compact: bool = False
    """For the key of a class set."""
    columns: int = 1

    @property
    def margin(self) -> float:
        return (13 if self.paper == "a5" else 16) * MM

    @property
    def width(self) -> float:
        """Of one column."""
        return (PAPERS[self.paper][0] - 2 * self.margin + COLUMN_GAP) / self.columns - COLUMN_GAP

    @property
    def bottom(self) -> float:
        """Where the tasks end, above the footer."""
        return PAPERS[self.paper][1] - 15 * MM - self.small

    @property
    def body(self) -> float:
        return max(8, self.theme.size["text"] * (0.86 if self.compact else 1))

    @property
    def small(self) -> float:
        return max(SMALLEST_TEXT, self.theme.size["text"] * 0.82)

    @property
    def indent(self) -> float:
        """Room for a task's number."""
        return self.body * 2.3

    @property
    def writing_line(self) -> float:
        return 8.5 * MM * max(1, self.theme.size["text"] / 13)

    @property
    def enlargement(self) -> float:
        """How much wider the page is than A4 or Letter, and at least 1."""
        return max(1, self.width / (184 * MM))
