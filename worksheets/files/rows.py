"""A table as rows of text, whatever kind of file it came from."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from worksheets.base.phrases import Name, Phrase, phrase
from worksheets.base.problems import WorksheetError, refusal

UNCOMPUTED = "=UNCOMPUTED"
"""Stands for a formula whose result was not saved."""

Look = Literal["", "bold", "total"]
"""A total has a formula over the cells above or below it."""


class Row(NamedTuple):
    line: int
    cells: list[str]
    """Trimmed, and empty where the cell is."""
    text: str
    """The whole row as it was typed."""
    drawn: range
    """The columns that are there even when empty: between separators, or with borders."""
    is_hidden: bool = False
    """By a filter, or by hand."""
    look: Look = ""
    struck: tuple[int, ...] = ()
    """The columns whose words are struck through."""

    def part(self, start: int, stop: int) -> "Row":
        """These columns as a row of their own."""
        cells = self.cells[start:stop]
        struck = tuple(column - start for column in self.struck if start <= column < stop)
        text = "\t".join(cells).strip()
        return self._replace(cells=cells, text=text, drawn=range(len(cells)), struck=struck)


class Table(NamedTuple):
    name: Name
    rows: Iterable[Row]
    """Read only once, and only as far as needed. Blank lines are left out."""
    separator: str = ""
    sheet: str | None = None

    def where(self, line: int) -> Phrase:
        if self.sheet is None:
            return at_line(self.name, line)
        return phrase("at-row", file=self.name, number=str(line))

    def refusal(self, line: int, code: str, /, **values: object) -> WorksheetError:
        return refusal(code, place=self.where(line), **values)


def column_letters(column: int) -> str:
    """
    >>> column_letters(0), column_letters(27)
    ('A', 'AB')
    """
    before, last = divmod(column, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + last)


def at_line(name: Name, line: int) -> Phrase:
    return phrase("at-line", file=name, number=str(line))
