"""Strips for tables and programs."""

import re
from collections.abc import Sequence

from worksheets.drawing.figure import SMALLEST_TEXT
from worksheets.drawing.fonts import Weight
from worksheets.drawing.page import Placed, PlacedLine, PlacedRect, PlacedText
from worksheets.drawing.theme import Style
from worksheets.layout.metrics import Metrics
from worksheets.layout.strip import Column, DoesNotFit, Strip, held_together
from worksheets.layout.text import baseline, tick_width, ticks
from worksheets.layout.wrapping import wrap
from worksheets.model.blocks import Cell, Code, Gap, Table, Ticks

_UNBROKEN_ROWS = 14
_PADDING = 1.1
_HANDWRITING = 1.7
"""How much wider a gap is than its printed answer."""
_WIDEST_STRETCH = 1.6


def table_strips(table: Table, column: Column) -> list[Strip]:
    size, widths = table_columns(table, column)
    header = _row(table.header, table, size, widths, column)
    rows = [_row(row, table, size, widths, column) for row in table.rows]
    for row in rows:
        row.lead = header
    return held_together([header, *rows], _UNBROKEN_ROWS)


def least_width(table: Table, metrics: Metrics) -> float:
    """At which nothing in it needs to wrap or shrink much."""
    return sum(most for _, most in _extents(table, metrics)) * metrics.body * 0.8


def _is_a_series(table: Table) -> bool:
    """Its numbered columns are equally wide, so that no width hints at an answer."""
    has_gaps = any(isinstance(cell, Gap) for row in table.rows for cell in row)
    return has_gaps and all(heading.isdigit() for heading in table.header[1:])


def _extents(table: Table, metrics: Metrics) -> list[tuple[float, float]]:
    """Each column's longest word and its longest text, in multiples of the type size."""

    def extent(cell: Cell) -> tuple[float, float]:
        if isinstance(cell, Ticks):
            return (width := tick_width(cell.choices, 1, metrics)), width
        text = cell.answer if isinstance(cell, Gap) else cell
        longest = max(metrics.fonts.width(word, "bold") for word in text.split(" "))
        return longest, metrics.fonts.width(text, "bold")

    columns = [list(map(extent, cells)) for cells in zip(table.header, *table.rows, strict=True)]
    if _is_a_series(table):
        columns[1:] = [[cell for cells in columns[1:] for cell in cells]] * len(columns[1:])
    return [
        (max(least for least, _ in cells) + _PADDING, max(most for _, most in cells) + _PADDING)
        for cells in columns
    ]


def table_columns(table: Table, column: Column) -> tuple[float, list[float]]:
    """The type size and the column widths. Long cells wrap, and words never do."""
    least, most = zip(*_extents(table, column.metrics), strict=True)
    size = min(column.metrics.body * 0.92, column.width / sum(least))
    if size < column.metrics.least_text:
        raise DoesNotFit
    room = column.width / size
    if sum(most) > room + 0.001:
        share = (room - sum(least)) / (sum(most) - sum(least))
        return size, [(a + (b - a) * share) * size for a, b in zip(least, most, strict=True)]
    # Spare width goes to the columns that are written in.
    written = [any(isinstance(row[n], Gap) for row in table.rows) for n in range(len(most))]
    if _is_a_series(table):
        written[1:] = [True] * len(written[1:])
    weights = [
        width * (3 if gap and not table.filled else 1)
        for width, gap in zip(most, written, strict=True)
    ]
    spare = room - sum(most) if any(written) else min(room - sum(most), sum(most) * _WIDEST_STRETCH)
    return size, [
        (w + spare * weight / sum(weights)) * size for w, weight in zip(most, weights, strict=True)
    ]


def _row(
    row: Sequence[Cell], table: Table, size: float, widths: Sequence[float], column: Column
) -> Strip:
    metrics, is_header = column.metrics, row is table.header
    texts: list[tuple[list[str], Weight]] = []
    for cell, width in zip(row, widths, strict=True):
        text = (
            cell
            if isinstance(cell, str)
            else cell.answer * table.filled
            if isinstance(cell, Gap)
            else ""
        )
        weight: Weight = "bold" if is_header or isinstance(cell, Gap) else "regular"
        texts.append((wrap(text, width - size, size, metrics.fonts, weight), weight))
    height = size * (max(1, *(len(lines) for lines, _ in texts)) * 1.2 + 0.6)
    has_gap = not table.filled and not all(isinstance(cell, str) for cell in row)
    if has_gap or (table.is_written_in and not is_header):
        height = max(height, metrics.writing_line)
    x, shapes, styles = column.left, list[Placed](), metrics.theme.styles
    if is_header:
        shapes.append(PlacedRect(x, 0, sum(widths), height, styles["shade"]))
    for cell, (lines, weight), width in zip(row, texts, widths, strict=True):
        shapes.append(PlacedRect(x, 0, width, height, styles["grid"]))
        if isinstance(cell, Ticks):
            left = x + (width - tick_width(cell.choices, size, metrics)) / 2
            ticked = cell.right if table.filled else None
            shapes += ticks(cell.choices, ticked, left, height / 2, size, metrics)
        first = baseline(0, height, size) - (len(lines) - 1) * size * 0.6
        color = "answer" if isinstance(cell, Gap) else "ink"
        shapes += [
            PlacedText(x + width / 2, first + n * size * 1.2, line, size, weight, "middle", color)
            for n, line in enumerate(lines)
        ]
        x += width
    return Strip(height, shapes)


def code_strips(code: Code, column: Column) -> list[Strip]:
    em = column.metrics.fonts.width("m", "code")
    longest = max(sum(len(_typed(piece)) for piece in line) for line in code.lines)
    usual = column.metrics.body * (0.82 if code.filled else 0.88)
    size = min(usual, column.width / (em * (longest + 1.5)))
    lines = code.lines
    if column.metrics.layout == "slides":
        size = column.metrics.least_text
        lines = tuple(part for line in lines for part in _folded(line, column.width / em / size))
    elif size < SMALLEST_TEXT:
        raise DoesNotFit
    strips = [_code_line(line, code.filled, size, em * size, column) for line in lines]
    for strip, line in zip(strips[:-1], lines, strict=False):
        # A program breaks only at its empty lines.
        strip.keep = any(line)
    return strips


def _folded(line: Sequence[str | Gap], room: float) -> list[tuple[str | Gap, ...]]:
    """A line of more than `room` characters goes on below, further in."""
    text = "".join(map(_typed, line))
    indent = " " * (len(text) - len(text.lstrip()) + 8)
    lines: list[tuple[str | Gap, ...]] = [()]
    for piece in line:
        for word in re.findall(r" *[^ ]+| +", piece) if isinstance(piece, str) else [piece]:
            if lines[-1] and sum(len(_typed(p)) for p in (*lines[-1], word)) + 1.5 > room:
                lines.append((indent,))
                word = word.lstrip() if isinstance(word, str) else word
            lines[-1] += (word,)
    if any(sum(map(len, map(_typed, one))) + 1.5 > room for one in lines):
        raise DoesNotFit
    return [tuple(line)] if len(lines) == 1 else lines


def _code_line(
    line: Sequence[str | Gap], filled: bool, size: float, em: float, column: Column
) -> Strip:
    metrics = column.metrics
    gaps = [] if filled else [len(piece.answer) for piece in line if isinstance(piece, Gap)]
    text_height = size * (1.3 if filled else 1.45) * (1 if any(line) else 0.7)
    height = max(text_height, metrics.writing_line * 0.85) if gaps else text_height
    spare = column.width - em * (1.5 + sum(len(p) for p in line if isinstance(p, str)))
    # Gaps on a line are equally long, so that their length tells nothing.
    blank = min(spare / len(gaps), em * max(*gaps, 8) * _HANDWRITING) if gaps else 0
    bar = Style(None, metrics.theme.colors["accent"], metrics.theme.lines["frame"])
    shapes: list[Placed] = [PlacedLine(column.left + 1, 0, 0, height, bar)]
    x, foot = column.left + 1.5 * em, baseline(height - text_height, text_height, size)
    for piece in line:
        text = _typed(piece)
        width = blank if blank and isinstance(piece, Gap) else em * len(text)
        if isinstance(piece, str):
            shapes.append(PlacedText(x, foot, text, size, "code"))
        else:
            shapes.append(PlacedLine(x, foot + size * 0.28, width))
            if filled:
                shapes.append(PlacedText(x, foot, text, size, "code-bold", color="answer"))
        x += width
    return Strip(height, shapes)


def _typed(piece: str | Gap) -> str:
    return piece if isinstance(piece, str) else piece.answer
