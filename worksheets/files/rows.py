"""A table as rows of text, whatever kind of file it came from."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from worksheets.base.phrases import Name, Phrase, phrase
from worksheets.base.problems import WorksheetError, refusal

UNCOMPUTED = "=UNCOMPUTED"
"""Stands for a formula whose result was not saved."""

_DITTO = frozenset(('"', "''", '-"-', '- " -', "〃", "„", "“", "”"))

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
    merged: tuple[tuple[int, int], ...] = ()
    """For each cell that is merged down from here, its column and the number of its rows."""
    continued: tuple[int, ...] = ()
    """The columns that `filled_down` took from a row above."""

    def part(self, start: int, stop: int) -> "Row":
        """These columns as a row of their own."""
        cells = self.cells[start:stop]
        struck, continued = (
            tuple(column - start for column in columns if start <= column < stop)
            for columns in (self.struck, self.continued)
        )
        text, drawn = "\t".join(cells).strip(), range(len(cells))
        return self._replace(
            cells=cells, text=text, drawn=drawn, struck=struck, continued=continued
        )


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


def filled_down(rows: Iterable[Row]) -> Iterator[Row]:
    """With the text of a merged cell in all its rows, and in the place of ditto marks."""
    last: list[str] = []
    above: dict[int, tuple[int, str]] = {}
    for row in rows:
        above = {column: cell for column, cell in above.items() if row.line < cell[0]}
        if not _DITTO.isdisjoint(row.cells):
            marked = (c for c, cell in enumerate(row.cells[: len(last)]) if cell in _DITTO)
            above |= {column: (row.line + 1, last[column]) for column in marked}
        if above:
            cells = row.cells + [""] * (max(above) + 1 - len(row.cells))
            for column, (_, text) in above.items():
                cells[column] = text
            row = row._replace(cells=cells, text="\t".join(cells).strip(), continued=(*above,))
        last = row.cells
        yield row
        for column, height in row.merged:
            if 0 <= column < len(row.cells) and row.cells[column]:
                above[column] = row.line + height, row.cells[column]


def column_letters(column: int) -> str:
    """
    >>> column_letters(0), column_letters(27)
    ('A', 'AB')
    """
    before, last = divmod(column, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + last)


def at_line(name: Name, line: int) -> Phrase:
    return phrase("at-line", file=name, number=str(line))
