"""Reads LibreOffice's .ods and .fods, and the XML of Excel 2003, which often ends in .xls."""

from xml.parsers import expat

from worksheets.base.phrases import Name
from worksheets.base.problems import refusal
from worksheets.files.rows import UNCOMPUTED, Row, Table
from worksheets.files.spreadsheets.sheets import (
    MOST_COLUMNS,
    Budget,
    Fonts,
    archive_of,
    is_total,
    reading,
    tables_of,
)

_SHEET = ("table", "Worksheet")
_ROW = ("table-row", "Row")
_CELL = ("table-cell", "covered-table-cell", "Cell")
_TEXT = ("p", "Data")
_NO_CONTENT = ("annotation", "Comment", "shapes", "frame", "custom-shape", "tracked-changes")
_SPACES = {"s": " ", "tab": " ", "line-break": "\n"}
_MOST_DEPTH = 200


def read_ods(data: bytes, name: Name) -> list[Table]:
    with reading(name):
        archive = archive_of(data, name)
        if "encrypted-package" in archive.namelist() or any(
            b"encryption-data" in archive.read(part)
            for part in archive.namelist()
            if part == "META-INF/manifest.xml"
        ):
            raise refusal("workbook-locked", file=name)
        return read_xml(archive.read("content.xml"), name)


def read_xml(xml: bytes, name: Name) -> list[Table]:
    budget = Budget(name)
    budget.spend(cells=xml.count(b"<"))
    reader, parser = _Reader(budget), expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = reader.start, reader.end
    parser.CharacterDataHandler = reader.text
    # Entities are declared there, and could swell without bound.
    parser.StartDoctypeDeclHandler = _refuse
    with reading(name):
        parser.Parse(xml.lstrip(), True)
    return tables_of(reader.sheets, name)


def _refuse(*_: object) -> None:
    raise ValueError


def _local(name: str) -> str:
    return name.rpartition(":")[2]


class _Reader:
    """The two formats have the same shape, and no element's name in common."""

    def __init__(self, budget: Budget) -> None:
        self.sheets: list[tuple[str, list[Row]]] = []
        self._budget = budget
        self._open: list[dict[str, str]] = []
        """The attributes of each element that has not ended."""
        self._hidden_styles: set[str] = set()
        self._style = ""
        self._fonts: dict[str, tuple[bool, bool]] = {}
        """Whether each style is bold, and struck through."""
        self._fonts_in_row: Fonts = {}
        self._is_total = self._has_typed_number = False
        self._merged: list[tuple[int, int]] = []
        self._rows: list[Row] = []
        self._values: list[object] = []
        self._pieces: list[str] = []
        self._line = self._column = self._in_text = self._ignored = 0

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        tag, given = _local(tag), {_local(key): value for key, value in attributes.items()}
        self._open.append(given)
        if len(self._open) > _MOST_DEPTH:
            raise ValueError
        if self._ignored or tag in _NO_CONTENT:
            self._ignored += 1
        elif tag in _CELL:
            self._pieces = []
            self._column = int(given.get("Index", self._column + 1)) - 1
        elif tag in _TEXT:
            self._pieces += "\n"
            self._in_text += 1
        elif tag in _ROW:
            self._values, self._column = [], 0
            self._is_total = self._has_typed_number = False
            self._line = int(given.get("Index", self._line))
        elif tag in _SPACES:
            self._pieces += _SPACES[tag]
        elif tag in _SHEET:
            self._rows, self._line = [], 1
            if given.get("style-name") not in self._hidden_styles:
                self.sheets.append((given.get("name") or given.get("Name", ""), self._rows))
        elif tag == "Visible":
            self._pieces, self._in_text = [], 1
        elif tag == "style":
            self._style = given.get("name", "")
        elif tag == "text-properties":
            is_struck = given.get("text-line-through-style", "none") != "none"
            self._fonts[self._style] = given.get("font-weight") == "bold", is_struck
        elif tag == "table-properties" and given.get("display") == "false":
            self._hidden_styles.add(self._style)

    def text(self, text: str) -> None:
        if self._in_text and not self._ignored:
            self._pieces.append(text)

    def end(self, tag: str) -> None:
        tag, given = _local(tag), self._open.pop()
        if self._ignored:
            self._ignored -= 1
        elif tag in _CELL:
            self._end_cell(given)
        elif tag in _TEXT:
            self._in_text -= 1
        elif tag in _ROW:
            times = max(int(given.get("number-rows-repeated", 1)), 1)
            is_hidden = (
                given.get("visibility", "visible") != "visible" or given.get("Hidden") == "1"
            )
            self._rows += self._budget.rows(
                self._line,
                self._values,
                is_hidden=is_hidden,
                times=times,
                fonts=self._fonts_in_row,
                has_totals=self._is_total and not self._has_typed_number,
                merged=self._merged,
            )
            self._values, self._fonts_in_row, self._merged = [], {}, []
            self._line += times + int(given.get("Span", 0))
        elif tag == "Visible":
            self._in_text = 0
            if "Hidden" in "".join(self._pieces):
                self.sheets.pop()

    def _end_cell(self, given: dict[str, str]) -> None:
        times = max(int(given.get("number-columns-repeated", 1)), 1)
        value: object = "".join(self._pieces).strip()
        if given.get("value-type") == "float" and "value" in given:
            value = float(given["value"])
        elif not value:
            is_formula = "formula" in given or "Formula" in given
            is_lost = is_formula and "value-type" not in given
            value = given.get("string-value", UNCOMPUTED if is_lost else "")
        if value != "" and self._column < MOST_COLUMNS:
            if isinstance(value, str):
                style = given.get("style-name", "")
                self._fonts_in_row[self._column] = self._fonts.get(style, (False, False))
            if "formula" in given:
                self._is_total |= is_total(given["formula"], self._column, self._line)
            elif isinstance(value, float):
                self._has_typed_number = True
            height = int(given.get("number-rows-spanned", 1)) + int(given.get("MergeDown", 0))
            if height > 1:
                self._merged.append((self._column, height))
            self._values += [""] * (self._column - len(self._values))
            self._values += [value] * min(times, MOST_COLUMNS - len(self._values))
        self._pieces = []
        self._column += times + int(given.get("MergeAcross", 0))
