"""Strips for text, writing lines, tables and programs."""

from collections.abc import Sequence

from worksheets.drawing.figure import SMALLEST_TEXT
from worksheets.drawing.fonts import CAP_HEIGHT, Weight
from worksheets.drawing.page import Placed, PlacedLine, PlacedRect, PlacedText
from worksheets.model.blocks import Code, Gap, Lines, Prose, Table, Words
from worksheets.pages.metrics import Metrics
from worksheets.pages.strip import DoesNotFit, Fixed
from worksheets.pages.wrapping import wrap

LEADING = 1.32
_UNBROKEN_LINES = 6
_UNBROKEN_ROWS = 10
_HANDWRITING = 1.7
"""How much wider a gap is than its printed answer."""


def baseline(top: float, height: float, size: float) -> float:
    """Where text of this size stands to be centred in a strip."""
    return top + (height + size * CAP_HEIGHT) / 2


class Setter:
    """Sets prose in a column that starts `left` from a strip's corner."""

    def __init__(self, metrics: Metrics, left: float, width: float) -> None:
        self._metrics, self._left, self._width = metrics, left, width

    def strips(self, block: Prose) -> list[Fixed]:
        body = self._metrics.body
        if isinstance(block, Words):
            strips = self.text(block.text, body, "bold" if block.bold else "regular")
            if strips:
                strips[-1].keep = block.leads
        elif isinstance(block, Lines):
            return self._lines(block.count)
        else:
            strips = self._table(block) if isinstance(block, Table) else self._code(block)
        if strips:
            strips[0].gap = body * (0.55 if isinstance(block, Words) else 0.8)
        return strips

    def text(self, text: str, size: float, weight: Weight = "regular") -> list[Fixed]:
        strips = []
        for line in wrap(text, self._width, size, self._metrics.fonts, weight):
            placed = PlacedText(self._left, baseline(0, size * LEADING, size), line, size, weight)
            strips.append(Fixed(size * (LEADING if line else LEADING / 2), [placed]))
        return _held_together(strips, _UNBROKEN_LINES)

    def _lines(self, count: int) -> list[Fixed]:
        height = self._metrics.writing_line
        line = PlacedLine(self._left, height - 1, self._width)
        return _held_together([Fixed(height, [line]) for _ in range(count)], _UNBROKEN_LINES)

    def _table(self, table: Table) -> list[Fixed]:
        size, widths = self._columns(table)
        header = self._table_row(table.header, table, size, widths)
        rows = [self._table_row(row, table, size, widths) for row in table.rows]
        for row in rows:
            row.lead = header
        return _held_together([header, *rows], _UNBROKEN_ROWS)

    def _columns(self, table: Table) -> tuple[float, list[float]]:
        """The type size and the column widths. Long cells wrap, and words never do."""
        fonts = self._metrics.fonts
        least, most = [], []
        for column in zip(table.header, *table.rows, strict=True):
            texts = [cell.answer if isinstance(cell, Gap) else cell for cell in column]
            words = (word for text in texts for word in text.split(" "))
            least.append(max(fonts.width(word, "bold") for word in words) + 1.1)
            most.append(max(fonts.width(text, "bold") for text in texts) + 1.1)
        size = min(self._metrics.body * 0.95, self._width / sum(least))
        if size < SMALLEST_TEXT:
            raise DoesNotFit
        room = self._width / size
        if sum(most) <= room:
            return size, [(width + (room - sum(most)) / len(most)) * size for width in most]
        share = (room - sum(least)) / (sum(most) - sum(least))
        return size, [(a + (b - a) * share) * size for a, b in zip(least, most, strict=True)]

    def _table_row(
        self, row: Sequence[str | Gap], table: Table, size: float, widths: Sequence[float]
    ) -> Fixed:
        is_header = row is table.header
        cells: list[tuple[list[str], Weight]] = []
        for cell, width in zip(row, widths, strict=True):
            text = cell if isinstance(cell, str) else cell.answer if table.filled else ""
            weight: Weight = "bold" if is_header or isinstance(cell, Gap) else "regular"
            cells.append((wrap(text, width - size, size, self._metrics.fonts, weight), weight))
        height = size * (max(len(lines) for lines, _ in cells) * 1.2 + 0.55)
        if not table.filled and any(isinstance(cell, Gap) for cell in row):
            height = max(height, self._metrics.writing_line * 0.95)
        styles = self._metrics.theme.styles
        x, shapes = self._left, list[Placed]()
        if is_header:
            shapes.append(PlacedRect(x, 0, sum(widths), height, styles["shade"]))
        for (lines, weight), width in zip(cells, widths, strict=True):
            shapes.append(PlacedRect(x, 0, width, height, styles["grid"]))
            first = baseline(0, height, size) - (len(lines) - 1) * size * 0.6
            color = "answer" if weight == "bold" and not is_header else "ink"
            shapes += [
                PlacedText(x + size / 2, first + n * size * 1.2, line, size, weight, color=color)
                for n, line in enumerate(lines)
            ]
            x += width
        return Fixed(height, shapes)

    def _code(self, code: Code) -> list[Fixed]:
        em = self._metrics.fonts.width("m", "code")
        longest = max(sum(len(_typed(piece)) for piece in line) for line in code.lines)
        size = min(self._metrics.body * 0.92, self._width / (em * (longest + 1)))
        if size < SMALLEST_TEXT:
            raise DoesNotFit
        strips = [self._code_line(line, code.filled, size, em * size) for line in code.lines]
        for strip, line in zip(strips[:-1], code.lines, strict=False):
            # A program breaks only at its empty lines.
            strip.keep = any(line)
        return strips

    def _code_line(self, line: Sequence[str | Gap], filled: bool, size: float, em: float) -> Fixed:
        gaps = [] if filled else [len(piece.answer) for piece in line if isinstance(piece, Gap)]
        text_height = size * (1.36 if any(line) else 0.7)
        height = max(text_height, self._metrics.writing_line * 0.85) if gaps else text_height
        spare = self._width - em * (1 + sum(len(p) for p in line if isinstance(p, str)))
        # Gaps on a line are equally long, so that their length tells nothing.
        blank = min(spare / len(gaps), em * max(*gaps, 8) * _HANDWRITING) if gaps else 0
        shapes: list[Placed] = [PlacedLine(self._left, 0, 0, height)]
        x, foot = self._left + em, baseline(height - text_height, text_height, size)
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
        return Fixed(height, shapes)


def _typed(piece: str | Gap) -> str:
    return piece if isinstance(piece, str) else piece.answer


def _held_together(strips: list[Fixed], most: int) -> list[Fixed]:
    """A short run stays whole; a long one leaves at least three strips on each page."""
    for index, strip in enumerate(strips[:-1]):
        strip.keep = len(strips) <= most or index < 2 or index >= len(strips) - 3
    return strips
