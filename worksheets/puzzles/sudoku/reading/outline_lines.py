"""Finds outlines that are written on one line, alone or beside their puzzle."""

import re
from collections.abc import Sequence
from math import isqrt

from worksheets.files.rows import Row, Table
from worksheets.puzzles.sudoku.reading.labels import values_in
from worksheets.puzzles.sudoku.reading.outlines import (
    LEAST_LIKENESS,
    Regions,
    likeness,
    regions_from,
)

_LABELS = re.compile(r"(?<![\w.*?-])[0-9A-Za-z]{16,}+(?![.*?_-])")
_PAIR = re.compile(r"([1-9A-WYZa-wyz])(?=\1)")
_AREAS = frozenset(size * size for size in range(4, 26))
_SMALLEST = min(_AREAS)
# The regions may follow their puzzle without a separator.
_JOINED = re.compile(r"(?<!\S)(?:\S{32}|\S{72}|\S{162})(?!\S)")


def outline_line(row: Row, table: Table) -> tuple[Row, list[Regions]]:
    """Take the outlines out of a row. Return what is left of the row, and their regions."""
    if row.text.startswith(("# ", "//", "%")):
        return row, []
    found = []
    words = _LABELS.findall(row.text)
    if joined := _JOINED.search(row.text):
        second_half = joined[0][len(joined[0]) // 2 :]
        if _LABELS.fullmatch(second_half) and _are_outlines(second_half):
            words = [second_half]
    for word in words:
        # Far fewer equal neighbours than this occur by chance in a puzzle or an id.
        if 6 * len(_PAIR.findall(word)) >= len(word) and _are_outlines(word):
            found.append(regions_from(word, table.where(row.line)))
            cells = [cell.replace(word, "").strip() for cell in row.cells]
            row = row._replace(cells=cells, text=row.text.replace(word, "").strip())
    if not words and len(values := values_in(row.text)) in _AREAS and _are_outlines(values):
        found.append(regions_from(values, table.where(row.line)))
        row = row._replace(cells=[], text="")
    return row, found


def _are_outlines(labels: Sequence[str]) -> bool:
    size, different = isqrt(len(labels)), len(set(labels))
    if len(labels) not in _AREAS or different < size - 1 or not "".join(labels).isalnum():
        return False
    # An id of 16 digits can look like outlines by chance, but hardly with so few labels.
    if len(labels) == _SMALLEST and different > size:
        return False
    rows = [labels[start : start + size] for start in range(0, len(labels), size)]
    return likeness(rows) > LEAST_LIKENESS
