"""Reads LibreOffice's .ods and .fods, and the XML of Excel 2003, which often ends in .xls.

The two formats have the same shape, so one reader takes both. LibreOffice's names are in small
letters, and Excel's start with a capital.
"""

from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from worksheets.base.phrases import Name
from worksheets.base.problems import refusal
from worksheets.files.rows import UNCOMPUTED, CellStyle, FileTable, Row
from worksheets.files.spreadsheets.workbooks import (
    EMPTY_CELL,
    MOST_COLUMNS,
    CellBudget,
    SheetCell,
    open_archive,
    reading,
    tables_of,
)

_SPACES = {"s": " ", "tab": " ", "line-break": "\n"}
_NOT_OF_THE_TABLE = ("annotation", "Comment", "shapes", "frame", "custom-shape", "tracked-changes")


class _StyledText(NamedTuple):
    text: str
    is_struck: bool


def read_ods(data: bytes, name: Name) -> list[FileTable]:
    with reading(name):
        archive = open_archive(data, name)
        parts, manifest = archive.namelist(), "META-INF/manifest.xml"
        has_locked_parts = manifest in parts and b"encryption-data" in archive.read(manifest)
        if has_locked_parts or "encrypted-package" in parts:
            raise refusal("workbook-locked", file=name)
        return read_xml(archive.read("content.xml"), name)


def read_xml(xml: bytes, name: Name) -> list[FileTable]:
    budget = CellBudget(name)
    budget.spend(cells=xml.count(b"<"))
    with reading(name):
        return tables_of(_XmlWorkbook(_parse(xml), budget).visible_sheets(), name)


def _parse(xml: bytes) -> Element:
    """Return the tree of elements, with no prefix before any name."""
    builder = TreeBuilder()

    def start(tag: str, attributes: dict[str, str]) -> None:
        builder.start(_unprefixed(tag), {_unprefixed(key): attributes[key] for key in attributes})

    def refuse_doctype(*_: object) -> None:
        raise ValueError("A document type can declare entities that swell without bound.")

    parser = expat.ParserCreate()
    parser.StartElementHandler = start
    parser.EndElementHandler = lambda tag: builder.end(_unprefixed(tag))
    parser.CharacterDataHandler = builder.data
    parser.StartDoctypeDeclHandler = refuse_doctype
    parser.Parse(xml.lstrip(), True)
    return builder.close()


def _unprefixed(name: str) -> str:
    return name.rpartition(":")[2]


def _outermost(element: Element, *tags: str) -> Iterator[Element]:
    """Yield the outermost elements with one of the tags, leaving out comments and drawings."""
    if element.tag in tags:
        yield element
    elif element.tag not in _NOT_OF_THE_TABLE:
        for child in element:
            yield from _outermost(child, *tags)


def _style_name(element: Element) -> str | None:
    return element.get("style-name") or element.get("StyleID")


class _XmlWorkbook:
    def __init__(self, root: Element, budget: CellBudget) -> None:
        self._root = root
        self._budget = budget
        self._styles: dict[str | None, dict[str, str]] = {}
        """All properties of each style, by the style's name."""
        for style in _outermost(root, "style", "Style"):
            properties = self._styles[style.get("name") or style.get("ID", "")] = {}
            for part in style:
                properties.update(part.attrib)

    def visible_sheets(self) -> list[tuple[str, list[Row]]]:
        sheets = []
        for sheet in _outermost(self._root, "table", "Worksheet"):
            state = sheet.findtext("WorksheetOptions/Visible", "")
            if self._properties(sheet).get("display") != "false" and "Hidden" not in state:
                sheets.append((sheet.get("name") or sheet.get("Name", ""), self._rows(sheet)))
        return sheets

    def _properties(self, element: Element) -> dict[str, str]:
        return self._styles.get(_style_name(element), {})

    def _rows(self, sheet: Element) -> list[Row]:
        rows = []
        line = 1
        for row in _outermost(sheet, "table-row", "Row"):
            line = int(row.get("Index", line))
            times = max(int(row.get("number-rows-repeated", 1)), 1)
            is_hidden = row.get("visibility", "visible") != "visible" or row.get("Hidden") == "1"
            rows += self._budget.make_rows(line, self._cells(row), is_hidden=is_hidden, times=times)
            line += times + int(row.get("Span", 0))
        return rows

    def _cells(self, row: Element) -> list[SheetCell]:
        cells: list[SheetCell] = []
        column = 0
        for element in _outermost(row, "table-cell", "covered-table-cell", "Cell"):
            column = int(element.get("Index", column + 1)) - 1
            times = max(int(element.get("number-columns-repeated", 1)), 1)
            cell = self._cell(element)
            if cell.value != "" and column < MOST_COLUMNS:
                cells += [EMPTY_CELL] * (column - len(cells))
                cells += [cell] * min(times, MOST_COLUMNS - len(cells))
            column += times + int(element.get("MergeAcross", 0))
        return cells

    def _cell(self, cell: Element) -> SheetCell:
        runs = []
        is_struck = self._is_struck(cell, by_default=False)
        for paragraph in _outermost(cell, "p", "Data"):
            runs += [*self._runs(paragraph, is_struck), _StyledText("\n", is_struck=False)]
        properties = self._properties(cell)
        style = CellStyle(
            is_bold=properties.get("font-weight") == "bold" or properties.get("Bold") == "1",
            struck_text="".join(run.text for run in runs if run.is_struck),
            height=int(cell.get("number-rows-spanned", 1)) + int(cell.get("MergeDown", 0)),
        )
        return SheetCell(_value(cell, "".join(run.text for run in runs).strip()), style)

    def _runs(self, element: Element, is_struck: bool) -> Iterator[_StyledText]:
        """Yield the pieces of an element's text. `is_struck` holds for the text around it."""
        is_struck = self._is_struck(element, by_default=is_struck)
        yield _StyledText(_SPACES.get(element.tag) or element.text or "", is_struck)
        for child in element:
            if child.tag not in _NOT_OF_THE_TABLE:
                yield from self._runs(child, is_struck)
            yield _StyledText(child.tail or "", is_struck)

    def _is_struck(self, element: Element, *, by_default: bool) -> bool:
        properties = self._properties(element)
        if "text-line-through-style" in properties:
            return properties["text-line-through-style"] != "none"
        return by_default or element.tag == "S" or properties.get("StrikeThrough") == "1"


def _value(cell: Element, text: str) -> object:
    if cell.get("value-type") == "float" and "value" in cell.attrib:
        return float(cell.attrib["value"])
    has_formula = "formula" in cell.attrib or "Formula" in cell.attrib
    if has_formula and not text and "value-type" not in cell.attrib:
        return UNCOMPUTED
    return text or cell.get("string-value", "")
