"""What a reader sees on a board, whether it comes from a figure, a PDF or an SVG."""

import re
from dataclasses import dataclass, field

SYMBOLS = "123456789ABCDEFGHIJKLMNOP"
SQUARE = re.compile(r"\((\d+)(?:\||,\s?)(\d+)\)|\b([a-p])(\d+)\b")


@dataclass
class Seen:
    rows: int
    columns: int
    texts: dict = field(default_factory=dict)
    """Each square's main text."""
    small: dict = field(default_factory=dict)
    """Each square's small texts."""
    bold: set = field(default_factory=set)
    pieces: dict = field(default_factory=dict)
    rings: set = field(default_factory=set)
    crosses: set = field(default_factory=set)
    stripes: dict = field(default_factory=dict)
    """The widths of the slanted lines within each square."""
    lines: list = field(default_factory=list)
    """The squares along each drawn route."""
    rules: dict = field(default_factory=dict)
    """The width of each line that crosses the board, by ("row" or "column", the one after it)."""

    @property
    def squares(self):
        return [(row, column) for row in range(self.rows) for column in range(self.columns)]

    @property
    def holes(self):
        return {square for square, widths in self.stripes.items() if len(widths) > 8}

    @property
    def light(self):
        """The squares whose text is not bold. In a key, these are the givens."""
        return set(self.texts) - self.bold

    @property
    def queens(self):
        return frozenset(self.pieces)

    @property
    def boxes(self):
        """The groups of cells that the heavier lines enclose."""
        thin = min(self.rules.values())
        heavy = [line for line, width in self.rules.items() if width > 1.5 * thin]
        found = {}
        for cell, (row, column) in enumerate(self.squares):
            sides = tuple((row if kind == "row" else column) < at for kind, at in heavy)
            found.setdefault(sides, []).append(cell)
        return sorted(found.values())

    def rule(self, start, end, width):
        """Note a line between two points, given in cells, if it is a rule or a stripe."""
        (left, top), (right, bottom) = ([round(n, 2) for n in point] for point in (start, end))
        if top == bottom and (left, right) == (0, self.columns) and 0 < top < self.rows:
            line = "row", top
        elif left == right and (top, bottom) == (0, self.rows) and 0 < left < self.columns:
            line = "column", left
        else:
            x, y = (left + right) / 2, (top + bottom) / 2
            is_slanted = right != left and abs(right - left + bottom - top) < 0.03
            if is_slanted and 0 < x < self.columns and 0 < y < self.rows:
                self.stripes.setdefault((int(y), int(x)), []).append(width)
            return
        self.rules[line] = max(width, self.rules.get(line, 0))

    def grid(self, symbols=SYMBOLS, only=None):
        shown = self.texts | self.pieces
        return tuple(
            symbols.index(shown[square]) + 1
            if square in shown and (only is None or square in only)
            else 0
            for square in self.squares
        )

    @property
    def numbered(self):
        """The square of each move number, counted from 0."""
        return {int(text) - 1: square for square, text in self.texts.items()}

    @property
    def route(self):
        return [square for _, square in sorted(self.numbered.items())]

    def named(self, text):
        """The squares that a text names, in either notation."""
        return [
            (int(row), int(column)) if row else (self.rows - int(rank), ord(file) - ord("a"))
            for row, column, file, rank in SQUARE.findall(text)
        ]


def numbers_in(text):
    found = re.findall(r"\d+(?:[,\u202f]\d{3})*", text)
    return [int(re.sub(r"\D", "", number)) for number in found]


def numbers_beside_squares(text):
    return numbers_in(SQUARE.sub("", text))
