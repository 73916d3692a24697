"""What the readers of all formats share: cells as text, named sheets, and limits."""

import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO
from typing import NamedTuple
from zipfile import ZipFile

from worksheets.base.accents import composed
from worksheets.base.limits import MOST_INPUT_BYTES
from worksheets.base.phrases import Name, phrase
from worksheets.base.problems import WorksheetError, quoted, refusal
from worksheets.base.threads import LIBRARIES
from worksheets.files.rows import PLAIN, CellStyle, FileTable, Row

MOST_COLUMNS = 1000
_MOST_CELLS = 1_000_000
_COST_OF_A_ROW = 4
"""A row takes as long to read as this many cells."""
_EXACT_BELOW = 1e15


class SheetCell(NamedTuple):
    value: object = ""
    style: CellStyle = PLAIN


EMPTY_CELL = SheetCell()


@contextmanager
def reading(name: Name) -> Iterator[None]:
    """Turn whatever a library raises inside the block into the refusal of a damaged workbook."""
    try:
        # openpyxl warns of features that it would lose in saving.
        with LIBRARIES, warnings.catch_warnings(action="ignore"):
            yield
    except WorksheetError:
        raise
    except Exception:
        raise refusal("workbook-damaged", file=name) from None


def open_archive(data: bytes, name: Name) -> ZipFile:
    archive = ZipFile(BytesIO(data))
    # zipfile never unpacks more than the size that a part declares.
    if sum(part.file_size for part in archive.infolist()) > MOST_INPUT_BYTES:
        raise _too_large(name)
    return archive


def tables_of(sheets: Sequence[tuple[str, Iterable[Row]]], name: Name) -> list[FileTable]:
    """Make a table of each title and its rows. Messages name the sheet if there are several."""
    tables = []
    for title, rows in sheets:
        place = phrase("at-sheet", file=name, sheet=quoted(title)) if len(sheets) > 1 else name
        tables.append(FileTable(place, rows, sheet=title))
    return tables


def row_of(line: int, cells: Sequence[SheetCell], *, is_hidden: bool) -> Row:
    """Make a row of text, without the empty cells at its end."""
    texts = [_as_text(cell.value) for cell in cells]
    while texts and not texts[-1]:
        texts.pop()
    styles = tuple(cell.style for cell in cells[: len(texts)])
    return Row(line, texts, "\t".join(texts).strip(), range(0), is_hidden, styles)


def _as_text(value: object) -> str:
    if value is None or value == "":
        return ""
    if isinstance(value, int | float) and not isinstance(value, bool):
        # Spreadsheets keep 15 digits: a longer number must not look exact.
        return f"{value:.15g}" if abs(value) < _EXACT_BELOW else f"{value:.2E}"
    return composed(str(value).strip())


class CellBudget:
    """Limits the work that a file causes. A few bytes can ask for a billion copies of a cell."""

    def __init__(self, name: Name, most_cells: int = _MOST_CELLS) -> None:
        self._name = name
        self._stated_limit = most_cells // _COST_OF_A_ROW
        self._cells_left = most_cells
        self._letters_left = MOST_INPUT_BYTES

    def spend(self, *, cells: int = 0, letters: int = 0) -> None:
        """Count some work, and refuse the file if it goes beyond the limits."""
        self._cells_left -= cells
        self._letters_left -= letters
        if self._cells_left < 0:
            raise refusal("too-many-cells", file=self._name, limit=self._stated_limit)
        if self._letters_left < 0:
            raise _too_large(self._name)

    def make_rows(
        self, line: int, cells: Sequence[SheetCell], *, is_hidden: bool, times: int = 1
    ) -> list[Row]:
        """Make a row as often as it is repeated, and count the work. An empty row gives none."""
        letters = sum(len(cell.value) for cell in cells if isinstance(cell.value, str))
        self.spend(cells=len(cells), letters=letters * times)
        row = row_of(line, cells, is_hidden=is_hidden)
        if not row.cells:
            return []
        self.spend(cells=_COST_OF_A_ROW * times + len(row.cells) * (times - 1))
        return [row._replace(line=line + copy) for copy in range(times)]


def _too_large(name: Name) -> WorksheetError:
    return refusal("workbook-too-large", file=name, limit=MOST_INPUT_BYTES // 10**6)
