"""Reads the tables of a web page, which school software often saves as .xls."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from html.parser import HTMLParser

from worksheets.base.phrases import Name
from worksheets.base.problems import refusal
from worksheets.files.decoding import decode
from worksheets.files.rows import Row, Table
from worksheets.files.spreadsheets.sheets import MOST_COLUMNS, Budget, reading, tables_of

_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6", "caption")
_BREAKS = ("br", "p", "div", "li")
_UNPRINTED = ("script", "style", "title", "select", "button", "comment", "template")
_HIDDEN = re.compile(r"display\s*:\s*none", re.IGNORECASE)
_FOR_SCREEN_READERS = re.compile(r"\b(?:sr-only|visually-hidden|accesshide|screenreader-only)\b")
_CHARSET = re.compile(rb"""charset\s*=\s*["']?([\w-]{1,20})""", re.IGNORECASE)
_TAG_COST, _LETTER_COST = 4, 5
"""HTML is slower to read than other formats."""


def read_web_page(data: bytes, name: Name) -> list[Table]:
    budget = Budget(name)
    budget.spend(letters=_LETTER_COST * len(data))
    with reading(name):
        text = _decoded(data, name)
        budget.spend(cells=_TAG_COST * text.count("<") + text.count("&"))
        reader = _Reader(budget)
        # `close` takes quadratic time on tags that never end; a last tag flushes the text too.
        reader.feed(text + "<p>")
        reader.finish()
    if not reader.sheets:
        raise refusal("file-is-html", file=name)
    return tables_of(reader.sheets, name)


def _decoded(data: bytes, name: Name) -> str:
    if data.lstrip()[:12].lower() == b"mime-version":
        return _unpacked(data, name)
    try:
        data.decode()
    except UnicodeDecodeError:
        if declared := _CHARSET.search(data[:4096]):
            # Browsers read Latin-1 as Windows does.
            encoding = re.sub("(?i)^(?:iso-?8859-1|latin-?1)$", "cp1252", declared[1].decode())
            with suppress(LookupError, ValueError):
                data = data.decode(encoding).encode()
    return decode(data, name)


def _unpacked(data: bytes, name: Name) -> str:
    """A "single file web page" is packed like an e-mail."""
    from email import message_from_bytes

    parts = (p for p in message_from_bytes(data).walk() if p.get_content_type() == "text/html")
    pages = (part.get_payload(decode=True) for part in parts)
    return "".join(_decoded(page, name) for page in pages if isinstance(page, bytes))


@dataclass
class _Table:
    title: str
    rows: list[Row] = field(default_factory=list)
    line: int = 0
    cells: list[list[str]] | None = None
    """The pieces of text in each cell of the open row."""
    cell: list[str] | None = None
    is_hidden: bool = False
    spanned: dict[int, int] = field(default_factory=dict)
    """For a column, the last row that a cell from above covers."""
    merged: list[tuple[int, int]] = field(default_factory=list)


class _Reader(HTMLParser):
    def __init__(self, budget: Budget) -> None:
        super().__init__()
        self.sheets: list[tuple[str, list[Row]]] = []
        self._budget = budget
        self._open: list[_Table] = []
        self._heading: list[str] | None = None
        self._title = self._unprinted = ""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {key: value or "" for key, value in attrs}
        is_hidden = "hidden" in given or bool(_HIDDEN.search(given.get("style", "")))
        if tag == "table":
            self._open.append(_Table(self._title))
            self._title = ""
        elif tag == "tr" and self._open:
            self._start_row(self._open[-1], is_hidden=is_hidden)
        elif tag in ("td", "th") and self._open:
            self._start_cell(self._open[-1], given)
        elif tag in _HEADINGS:
            self._heading = []
        elif tag in _BREAKS:
            self.handle_data(" ")
        elif tag in _UNPRINTED or self._is_unseen(tag, given, is_hidden=is_hidden):
            self._unprinted = self._unprinted or tag

    def _is_unseen(self, tag: str, given: dict[str, str], *, is_hidden: bool) -> bool:
        """The name of an icon, a hint for screen readers, or a key to sort by."""
        if tag != "span":
            return tag == "i" and given.get("aria-hidden") == "true"
        # After the start of a cell, Excel hides whatever overflows the column.
        cell = self._open[-1].cell if self._open else None
        is_key = is_hidden and cell is not None and not any(map(str.strip, cell[:10]))
        return is_key or bool(_FOR_SCREEN_READERS.search(given.get("class", "")))

    def handle_endtag(self, tag: str) -> None:
        if tag == self._unprinted:
            self._unprinted = ""
        elif tag in _HEADINGS and self._heading is not None:
            title, self._heading = " ".join("".join(self._heading).split()), None
            if tag == "caption" and self._open:
                self._open[-1].title = title
            else:
                self._title = title
        elif tag == "table" and self._open:
            self._end_table()
        elif tag in ("td", "th") and self._open:
            self._open[-1].cell = None
        elif tag in _BREAKS:
            self.handle_data(" ")

    def handle_data(self, data: str) -> None:
        if self._unprinted:
            return
        if self._heading is not None:
            self._heading.append(data)
        if self._open and (cell := self._open[-1].cell) is not None:
            cell.append(data)

    def finish(self) -> None:
        while self._open:
            self._end_table()

    def _start_row(self, table: _Table, *, is_hidden: bool = False) -> None:
        self._end_row(table)
        table.line += 1
        table.cells, table.merged, table.is_hidden = [], [], is_hidden

    def _start_cell(self, table: _Table, given: dict[str, str]) -> None:
        if table.cells is None:
            self._start_row(table)
        assert table.cells is not None
        before, table.cell, self._unprinted = len(table.cells), [], ""
        while table.spanned.get(len(table.cells), 0) >= table.line:
            table.cells.append([])
        if len(table.cells) < MOST_COLUMNS:
            if (height := _span(given, "rowspan")) > 1:
                table.merged.append((len(table.cells), height))
            for pieces in (table.cell, *([] for _ in range(1, _span(given, "colspan")))):
                table.spanned[len(table.cells)] = table.line + height - 1
                table.cells.append(pieces)
        self._budget.spend(cells=len(table.cells) - before)

    def _end_row(self, table: _Table) -> None:
        if table.cells:
            self._budget.spend(letters=sum(len(piece) for cell in table.cells for piece in cell))
            values = [" ".join("".join(cell).split()) for cell in table.cells]
            table.rows += self._budget.rows(
                table.line, values, is_hidden=table.is_hidden, merged=table.merged
            )
        table.cells = table.cell = None

    def _end_table(self) -> None:
        table = self._open.pop()
        self._end_row(table)
        if not table.rows:
            return
        title, rows = self.sheets[-1] if self.sheets else ("", [])
        # A printed list repeats its headings in a table for each page.
        if rows and rows[0].cells == table.rows[0].cells and table.title in ("", title):
            rows += [row._replace(line=row.line + rows[-1].line) for row in table.rows]
        else:
            self.sheets.append((table.title or str(len(self.sheets) + 1), table.rows))


def _span(given: dict[str, str], key: str) -> int:
    digits = re.match("[0-9]{1,4}", given.get(key, "").strip())
    return min(max(int(digits[0]), 1), MOST_COLUMNS) if digits else 1
