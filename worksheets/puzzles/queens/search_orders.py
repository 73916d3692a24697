"""The pieces of code that depend on the order in which a program fills the board."""

from dataclasses import dataclass
from typing import Literal

from worksheets.base.messages import Messages
from worksheets.model.programs import CodeLanguage, name_in

Direction = Literal["down", "right", "up", "left"]
"""The way in which a search moves on. The search that the lessons teach goes down, row by row."""
Sign = Literal["-", "+"]


@dataclass(frozen=True)
class SearchOrder:
    """Writes code for a search that fills one line after another, which is a row or a column.

    To test a square, the program looks at the line that lies `d` lines back.
    """

    direction: Direction
    language: CodeLanguage
    say: Messages

    @property
    def fills_rows(self) -> bool:
        return self.direction in ("down", "up")

    @property
    def counts_up(self) -> bool:
        return self.direction in ("down", "right")

    @property
    def line(self) -> str:
        """The variable that holds the line to fill."""
        return self.name("row" if self.fills_rows else "column")

    @property
    def across(self) -> str:
        """The variable that runs along that line."""
        return self.name("column" if self.fills_rows else "row")

    @property
    def first_line(self) -> str:
        return "0" if self.counts_up else "N - 1"

    @property
    def next_line(self) -> str:
        return f"{self.line} + 1" if self.counts_up else f"{self.line} - 1"

    @property
    def earlier_line(self) -> str:
        return f"{self.line} - d" if self.counts_up else f"{self.line} + d"

    @property
    def ways_to_count_filled_lines(self) -> list[str]:
        """Equal terms for the largest value of `d`. The key prints the first."""
        if self.counts_up:
            return [self.line]
        return [f"N - 1 - {self.line}", f"N - {self.line} - 1"]

    @property
    def end_of_range(self) -> str:
        """One more than the largest value of `d`, for Python's `range`."""
        return f"{self.line} + 1" if self.counts_up else f"N - {self.line}"

    @property
    def ways_to_test_for_a_full_board(self) -> list[str]:
        """Conditions for the base case, which are all right. The key prints the first."""
        equals = "=" if self.language == "pseudocode" else "=="
        if self.counts_up:
            return [f"{self.line} {equals} N", f"{self.line} >= N", f"{self.line} > N - 1"]
        return [f"{self.line} < 0", f"{self.line} {equals} -1"]

    def name(self, key: str) -> str:
        return name_in(self.language, key, self.say)

    def earlier_square(self, sign: Sign | None = None) -> str:
        """Return the code that reads the earlier line: straight back, or on one diagonal."""
        across = f"{self.across} {sign} d" if sign else self.across
        if self.fills_rows:
            return f"{self.name('board')}[{self.earlier_line}][{across}]"
        return f"{self.name('board')}[{across}][{self.earlier_line}]"

    def on_the_board(self, sign: Sign) -> str:
        """Return the condition that the square on this diagonal is not beyond the edge."""
        return f"{self.across} - d >= 0" if sign == "-" else f"{self.across} + d < N"
