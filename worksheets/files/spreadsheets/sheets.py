"""What the readers of all formats share: cells as text, named sheets, and bounds."""

import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO
from zipfile import ZipFile

from worksheets.base.accents import composed
from worksheets.base.limits import MOST_INPUT_BYTES
from worksheets.base.phrases import Name, phrase
from worksheets.base.problems import WorksheetError, quoted, refusal
from worksheets.base.threads import LIBRARIES
from worksheets.files.rows import Row, Table, column_letters

MOST_COLUMNS = 1000
_MOST_CELLS = 1_000_000
_CELLS_IN_A_ROW = 4
"""What a row costs besides its cells."""
_EXACT_BELOW = 1e15
_NO_COLUMNS = range(0)
_RANGE = re.compile(r"(?<![\w!.'$])\.?\$?([A-Z]{1,3})\$?(\d{1,7}):\.?\$?\1\$?(\d{1,7})")

Fonts = dict[int, tuple[bool, bool]]
"""For each column with words, whether they are bold, and struck through."""
Merged = Sequence[tuple[int, int]]
"""As in `Row.merged`."""


@contextmanager
def reading(name: Name) -> Iterator[None]:
    try:
        # openpyxl warns of features that it would lose in saving.
        with LIBRARIES, warnings.catch_warnings(action="ignore"):
            yield
    except WorksheetError:
        raise
    except Exception:  # A damaged part can raise nearly anything.
        raise refusal("workbook-damaged", file=name) from None


def archive_of(data: bytes, name: Name) -> ZipFile:
    archive = ZipFile(BytesIO(data))
    # zipfile never unpacks more than the size that a part declares.
    if sum(part.file_size for part in archive.infolist()) > MOST_INPUT_BYTES:
        raise _too_large(name)
    return archive


def tables_of(sheets: Sequence[tuple[str, Iterable[Row]]], name: Name) -> list[Table]:
    return [
        Table(
            phrase("at-sheet", file=name, sheet=quoted(title)) if len(sheets) > 1 else name,
            rows,
            sheet=title,
        )
        for title, rows in sheets
    ]


def row_of(
    number: int, values: Iterable[object], *, is_hidden: bool, drawn: range = _NO_COLUMNS
) -> Row:
    cells = [_as_text(value) if value != "" else "" for value in values]
    while cells and not cells[-1]:
        cells.pop()
    return Row(number, cells, "\t".join(cells).strip(), drawn, is_hidden)


def is_total(formula: str, column: int, line: int) -> bool:
    """Whether it draws on a stretch of its own column, and on nothing in its own row.

    >>> [is_total(one, 1, 9) for one in ("MODE(B2:B8)", "SUM([.B$2:.B$8])", "A9+MAX(B2:B8)")]
    [True, True, False]
    """
    formula = formula[:500]
    is_own = any(one[1] == column_letters(column) for one in _RANGE.finditer(formula))
    counts_on = formula.endswith("+1")
    return column > 0 and is_own and not counts_on and not re.search(rf"[A-Z]\$?{line}\b", formula)


def styled(row: Row, fonts: Fonts, *, has_totals: bool = False, merged: Merged = ()) -> Row:
    is_bold = bool(fonts) and all(bold for bold, _ in fonts.values())
    return row._replace(
        look="total" if has_totals else "bold" if is_bold else "",
        struck=tuple(column for column, (_, is_struck) in fonts.items() if is_struck),
        merged=tuple(merged),
    )


def _as_text(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, int | float) and not isinstance(value, bool):
        # Spreadsheets keep 15 digits: a longer number must not look exact.
        return f"{value:.15g}" if abs(value) < _EXACT_BELOW else f"{value:.2E}"
    return composed(str(value).strip())


class Budget:
    """A few bytes can ask for a cell to be repeated a billion times."""

    def __init__(self, name: Name, most_cells: int = _MOST_CELLS) -> None:
        self._name, self._most = name, most_cells
        self._cells, self._letters = most_cells, MOST_INPUT_BYTES

    def spend(self, *, cells: int = 0, letters: int = 0) -> None:
        self._cells -= cells
        self._letters -= letters
        if self._cells < 0:
            raise refusal("too-many-cells", file=self._name, limit=self._most // _CELLS_IN_A_ROW)
        if self._letters < 0:
            raise _too_large(self._name)

    def rows(
        self,
        first: int,
        values: Sequence[object],
        *,
        is_hidden: bool,
        times: int = 1,
        fonts: Fonts | None = None,
        has_totals: bool = False,
        merged: Merged = (),
    ) -> list[Row]:
        """None for an empty row, however often it is repeated."""
        letters = sum(len(value) for value in values if isinstance(value, str))
        self.spend(cells=len(values), letters=letters * times)
        row = row_of(first, values, is_hidden=is_hidden)
        row = styled(row, fonts or {}, has_totals=has_totals, merged=merged)
        if not row.cells:
            return []
        self.spend(cells=_CELLS_IN_A_ROW * times + len(row.cells) * (times - 1))
        return [row, *(row._replace(line=first + n) for n in range(1, times))]


def _too_large(name: Name) -> WorksheetError:
    return refusal("workbook-too-large", file=name, limit=MOST_INPUT_BYTES // 10**6)
