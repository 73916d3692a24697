"""One tab of a spreadsheet, which keeps text apart from formulas, and the styles of its cells."""

from collections.abc import Mapping, Sequence
from typing import Any

from xlsxwriter import Workbook

from worksheets.base.papers import PAPERS

Style = Mapping[str, object]
"""A cell's format in XlsxWriter's words."""

FONT = {"font_name": "Arial", "font_size": 10, "font_scheme": "none"}
MARGIN = 36
"""The margin of a printed page, in points."""
POINTS_IN_A_PIXEL = 0.75

PLAIN: dict[str, object] = {"valign": "vcenter"}
TITLE = PLAIN | {"bold": True, "font_size": 14}
PROSE = {"valign": "top", "text_wrap": True}
BOX = PLAIN | {"border": 1, "border_color": "#808080", "align": "center"}
SHADED = BOX | {"bg_color": "#EEEEEE"}
"""On the tabs that the teacher types into, every cell that is not for typing is shaded."""
HEADING = SHADED | {"bold": True, "text_wrap": True, "bg_color": "#D9D9D9"}
TYPED_NUMBER = BOX | {"locked": False}
TYPED_TEXT = TYPED_NUMBER | {"num_format": "@", "shrink": True}
LEFT = {"align": "left"}
BOLD = {"bold": True}
SHRINKING = {"shrink": True}
ONE_DECIMAL = {"num_format": "0.0"}

_POINTS_IN_AN_INCH = 72
_HIDDEN_WIDTH = 10
_PAPER_NUMBERS = {"letter": 1, "legal": 5, "a3": 8, "a4": 9, "a5": 11, "a2": 66}
_STILL_ALLOWED = {"format_columns": True, "format_rows": True, "format_cells": True}


class Tab:
    """Rows and columns count from 0. All else that XlsxWriter offers is under `sheet`."""

    def __init__(self, workbook: Workbook, name: str, paper: str) -> None:
        self.name = name
        self.sheet = workbook.add_worksheet(name)
        self._workbook = workbook
        self._formats: dict[object, Any] = {}
        width, height = PAPERS[paper]
        self.printable_width = width - 2 * MARGIN
        self.printable_height = height - 2 * MARGIN
        self.sheet.set_paper(_PAPER_NUMBERS[paper])
        self.sheet.set_margins(*[MARGIN / _POINTS_IN_AN_INCH] * 4)
        self.sheet.hide_gridlines(2)
        # Without a password, this only keeps a slip of the hand from overwriting a formula.
        self.sheet.protect(options=_STILL_ALLOWED)

    def text(self, row: int, column: int, text: str, style: Style, *, span: int = 1) -> None:
        """Write words that stay text, even if they look like a number or a formula."""
        self._merge(row, column, span, style)
        if text:
            self.sheet.write_string(row, column, text, self.format_of(style))
        else:
            self.sheet.write_blank(row, column, None, self.format_of(style))

    def number(self, row: int, column: int, number: float, style: Style) -> None:
        self.sheet.write_number(row, column, number, self.format_of(style))

    def formula(
        self, row: int, column: int, formula: str, style: Style = PLAIN, *, span: int = 1
    ) -> None:
        """Write a formula without a result. A viewer that does not calculate leaves it empty."""
        self._merge(row, column, span, style)
        self.sheet.write_formula(row, column, formula, self.format_of(style), "")

    def set_widths(self, pixels: Sequence[int], *, hidden_after: int = 0) -> None:
        """Give the first columns these widths, and hide as many further ones."""
        for column, width in enumerate(pixels):
            self.sheet.set_column_pixels(column, column, width)
        if hidden_after:
            last = len(pixels) + hidden_after - 1
            self.sheet.set_column(len(pixels), last, _HIDDEN_WIDTH, None, {"hidden": True})

    def format_of(self, style: Style) -> Any:
        key = tuple(style.items())
        if key not in self._formats:
            self._formats[key] = self._workbook.add_format(dict(style))
        return self._formats[key]

    def _merge(self, row: int, column: int, span: int, style: Style) -> None:
        if span > 1:
            self.sheet.merge_range(row, column, row, column + span - 1, "", self.format_of(style))


def in_quotes(text: str) -> str:
    """Return a text as it is written inside a formula."""
    return '"' + text.replace('"', '""') + '"'
