"""A table as rows of text, whatever kind of file it came from."""

from collections.abc import Iterable
from typing import NamedTuple

from worksheets.base.phrases import Name, Phrase, phrase
from worksheets.base.problems import Problem, WorksheetError, refusal

UNCOMPUTED = "=UNCOMPUTED"
"""The text of a cell with a formula whose result was not saved."""


class CellStyle(NamedTuple):
    """How a spreadsheet or a web page shows one cell."""

    is_bold: bool = False
    struck_text: str = ""
    """The part of the cell's text that is struck through."""
    height: int = 1
    """The number of rows that the cell covers, which is more than 1 if it is merged down."""
    is_continued: bool = False
    """Whether the cell only repeats the text of a merged cell above it."""


PLAIN = CellStyle()


class Row(NamedTuple):
    line: int
    cells: list[str]
    """The text of each cell, without spaces around it."""
    text: str
    """The whole row as it was typed."""
    drawn: range
    """The columns that are there even when empty: between separators, or with borders."""
    is_hidden: bool = False
    styles: tuple[CellStyle, ...] = ()
    """The style of each cell. A text file has none."""

    def style(self, column: int) -> CellStyle:
        return self.styles[column] if column < len(self.styles) else PLAIN


class FileTable(NamedTuple):
    name: Name
    rows: Iterable[Row]
    """The rows that are not blank. They can be gone through only once."""
    separator: str = ""
    sheet: str | None = None
    notices: tuple[Problem, ...] = ()
    """What the teacher should know about the file's encoding."""

    def where(self, line: int) -> Phrase:
        if self.sheet is None:
            return at_line(self.name, line)
        return phrase("at-row", file=self.name, number=str(line))

    def refusal(self, line: int, code: str, /, **values: object) -> WorksheetError:
        return refusal(code, place=self.where(line), **values)


def column_letters(column: int) -> str:
    """Return a spreadsheet's name for a column, which is counted from 0.

    >>> column_letters(0), column_letters(27)
    ('A', 'AB')
    """
    before, last = divmod(column, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + last)


def at_line(name: Name, line: int) -> Phrase:
    return phrase("at-line", file=name, number=str(line))
