"""Reads the tables of a web page, which school software often saves as .xls."""

import re
from dataclasses import dataclass, field
from html.parser import HTMLParser
from typing import NamedTuple

from worksheets.base.phrases import Name
from worksheets.base.problems import refusal
from worksheets.files.decoding import decode
from worksheets.files.rows import CellStyle, FileTable, Row
from worksheets.files.spreadsheets.workbooks import (
    EMPTY_CELL,
    MOST_COLUMNS,
    CellBudget,
    SheetCell,
    reading,
    tables_of,
)

_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6", "caption")
_BREAKS = ("br", "p", "div", "li")
_WITHOUT_END = ("br", "img", "hr", "meta", "link", "col", "wbr")
_UNPRINTED = ("script", "style", "title", "select", "button", "comment", "template")
_STRUCK = ("s", "strike", "del")
_HIDDEN = re.compile(r"display\s*:\s*none", re.IGNORECASE)
_FOR_SCREEN_READERS = re.compile(r"\b(?:sr-only|visually-hidden|accesshide|screenreader-only)\b")
_DEEPEST = 50
# HTML is slower to read than other formats.
_COST_OF_A_TAG = 4
_COST_OF_A_LETTER = 5


def read_web_page(data: bytes, name: Name) -> list[FileTable]:
    budget = CellBudget(name)
    budget.spend(letters=_COST_OF_A_LETTER * len(data))
    with reading(name):
        text, notices = decode(_unpacked(data), name)
        budget.spend(cells=_COST_OF_A_TAG * text.count("<") + text.count("&"))
        reader = _PageReader(budget)
        # `close` takes quadratic time on tags that never end; a last tag flushes the text too.
        reader.feed(text + "<p>")
        reader.finish()
    if not reader.sheets:
        raise refusal("file-is-html", file=name)
    return [table._replace(notices=notices) for table in tables_of(reader.sheets, name)]


def _unpacked(data: bytes) -> bytes:
    """Return the HTML of a "single file web page", which is packed like an e-mail."""
    if data.lstrip()[:12].lower() != b"mime-version":
        return data
    from email import message_from_bytes

    parts = message_from_bytes(data).walk()
    pages = [p.get_payload(decode=True) for p in parts if p.get_content_type() == "text/html"]
    return b"".join(page for page in pages if isinstance(page, bytes))


class _OpenElement(NamedTuple):
    """An element that has begun and not ended, with the look of the text inside it."""

    tag: str = ""
    is_unseen: bool = False
    is_struck: bool = False


@dataclass
class _OpenCell:
    height: int
    pieces: list[str] = field(default_factory=list)
    struck_pieces: list[str] = field(default_factory=list)

    def finished(self) -> SheetCell:
        style = CellStyle(struck_text=_joined(self.struck_pieces), height=self.height)
        return SheetCell(_joined(self.pieces), style)


@dataclass
class _OpenTable:
    title: str
    rows: list[Row] = field(default_factory=list)
    line: int = 0
    is_row_hidden: bool = False
    is_row_struck: bool = False
    cells: list[_OpenCell | None] = field(default_factory=list)
    """The cells of the open row, with None where a merged cell covers the place."""
    cell: _OpenCell | None = None
    covered_to: dict[int, int] = field(default_factory=dict)
    """For each column, the last line that a cell from above covers."""


class _PageReader(HTMLParser):
    def __init__(self, budget: CellBudget) -> None:
        super().__init__()
        self.sheets: list[tuple[str, list[Row]]] = []
        self._budget = budget
        self._tables: list[_OpenTable] = []
        self._elements = [_OpenElement()]
        self._struck_classes: set[str] = set()
        self._heading: list[str] | None = None
        self._next_title = ""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = {key: value or "" for key, value in attrs}
        is_struck = self._is_struck(tag, attributes)
        if tag == "table":
            self._tables.append(_OpenTable(self._next_title))
            self._next_title = ""
        elif tag == "tr" and self._tables:
            table = self._tables[-1]
            self._start_row(table)
            table.is_row_hidden = _is_hidden(attributes)
            table.is_row_struck = is_struck
        elif tag in ("td", "th") and self._tables:
            table = self._tables[-1]
            self._start_cell(table, attributes)
            self._elements = [_OpenElement(is_struck=is_struck or table.is_row_struck)]
        elif tag in _HEADINGS:
            self._heading = []
        elif tag not in _WITHOUT_END and len(self._elements) < _DEEPEST:
            outer = self._elements[-1]
            is_unseen = outer.is_unseen or self._is_unseen(tag, attributes)
            self._elements.append(_OpenElement(tag, is_unseen, is_struck or outer.is_struck))
        if tag in _BREAKS:
            self.handle_data(" ")

    def handle_endtag(self, tag: str) -> None:
        if tag in _HEADINGS and self._heading is not None:
            if tag == "caption" and self._tables:
                self._tables[-1].title = _joined(self._heading)
            else:
                self._next_title = _joined(self._heading)
            self._heading = None
        elif tag == "table" and self._tables:
            self._end_table()
        elif tag in ("td", "th") and self._tables:
            self._tables[-1].cell = None
        elif tag in _BREAKS:
            self.handle_data(" ")
        if any(element.tag == tag for element in self._elements):
            while self._elements.pop().tag != tag:
                pass

    def handle_data(self, data: str) -> None:
        element = self._elements[-1]
        if element.tag == "style":
            self._struck_classes.update(_struck_classes_in(data))
        if element.is_unseen:
            return
        if self._heading is not None:
            self._heading.append(data)
        cell = self._tables[-1].cell if self._tables else None
        if cell:
            cell.pieces.append(data)
            if element.is_struck:
                cell.struck_pieces.append(data)

    def finish(self) -> None:
        while self._tables:
            self._end_table()

    def _is_struck(self, tag: str, attributes: dict[str, str]) -> bool:
        has_class = not self._struck_classes.isdisjoint(attributes.get("class", "").split())
        return has_class or tag in _STRUCK or "line-through" in attributes.get("style", "")

    def _is_unseen(self, tag: str, attributes: dict[str, str]) -> bool:
        """Tell whether the element is a script, an icon, a key to sort by, or a spoken hint."""
        if tag != "span":
            return tag in _UNPRINTED or (tag == "i" and attributes.get("aria-hidden") == "true")
        # Later in a cell, hidden text counts: Excel hides whatever overflows the column.
        cell = self._tables[-1].cell if self._tables else None
        is_sort_key = cell and _is_hidden(attributes) and not _joined(cell.pieces[:10])
        return bool(is_sort_key or _FOR_SCREEN_READERS.search(attributes.get("class", "")))

    def _start_row(self, table: _OpenTable) -> None:
        self._end_row(table)
        table.line += 1

    def _start_cell(self, table: _OpenTable, attributes: dict[str, str]) -> None:
        table.line = max(table.line, 1)
        table.cell = _OpenCell(height=_span(attributes, "rowspan"))
        before = len(table.cells)
        while table.covered_to.get(len(table.cells), 0) >= table.line:
            table.cells.append(None)
        first = len(table.cells)
        if first < MOST_COLUMNS:
            table.cells += [table.cell] + [None] * (_span(attributes, "colspan") - 1)
            for column in range(first, len(table.cells)):
                table.covered_to[column] = table.line + table.cell.height - 1
        self._budget.spend(cells=len(table.cells) - before)

    def _end_row(self, table: _OpenTable) -> None:
        cells = [cell.finished() if cell else EMPTY_CELL for cell in table.cells]
        table.rows += self._budget.make_rows(table.line, cells, is_hidden=table.is_row_hidden)
        table.cells = []
        table.cell = None

    def _end_table(self) -> None:
        table = self._tables.pop()
        self._end_row(table)
        if not table.rows:
            return
        title, rows = self.sheets[-1] if self.sheets else ("", [])
        # A printed list repeats its headings in a table for each page.
        if rows and rows[0].cells == table.rows[0].cells and table.title in ("", title):
            rows += [row._replace(line=row.line + rows[-1].line) for row in table.rows]
        else:
            self.sheets.append((table.title or str(len(self.sheets) + 1), table.rows))


def _struck_classes_in(style_sheet: str) -> list[str]:
    """Return the classes that a style sheet strikes through.

    >>> _struck_classes_in(".a {color: red} table .b, td.c {text-decoration: line-through}")
    ['b', 'c']
    """
    classes = []
    for rule in style_sheet.split("}"):
        selectors, _, declarations = rule.rpartition("{")
        if "line-through" in declarations:
            classes += re.findall(r"\.([\w-]+)\s*(?:,|$)", selectors)
    return classes


def _is_hidden(attributes: dict[str, str]) -> bool:
    return "hidden" in attributes or bool(_HIDDEN.search(attributes.get("style", "")))


def _joined(pieces: list[str]) -> str:
    return " ".join("".join(pieces).split())


def _span(attributes: dict[str, str], key: str) -> int:
    digits = re.match("[0-9]{1,4}", attributes.get(key, "").strip())
    return min(max(int(digits[0]), 1), MOST_COLUMNS) if digits else 1
