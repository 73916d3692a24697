"""Where blocks are set: a column of the page, or a cell of a table."""

from dataclasses import dataclass, replace
from typing import Self

from worksheets.layout.strip import Column
from worksheets.writers.word.lists import Lists
from worksheets.writers.word.pictures import Pictures


@dataclass(frozen=True)
class Place(Column):
    """A column, with what collects the pictures and lists of the whole file."""

    pictures: Pictures
    lists: Lists

    @property
    def right(self) -> float:
        return self.left + self.width

    def indented(self, by: float) -> Self:
        return self.part(by, self.width - by)

    def in_cell(self, width: float) -> Self:
        return replace(self, left=0, width=width)
