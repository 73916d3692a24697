"""Sudoku grids with their symbols, candidates and marks."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from math import ceil, sqrt
from typing import cast

from worksheets.base.messages import Messages, messages
from worksheets.base.squares import Size, Square
from worksheets.drawing.board import centre, edge_labels, frame, grid_lines, ring
from worksheets.drawing.figure import Box, Figure, Icon, Point, Rect, Role, Shape, Text
from worksheets.drawing.fonts import rough_width
from worksheets.puzzles.sudoku.alphabets import SHAPES, Alphabet
from worksheets.puzzles.sudoku.grid import Grid, Unit, geometry

_OUTLINES = str.maketrans("●▲■★♥◆▼", "○△□☆♡◇▽")
_NOUNS = ("digit", "digits", "a_digit", "the_digit", "each_digit", "which_digit")


@dataclass(frozen=True)
class Artist:
    """Draws and names things in grids with one alphabet."""

    alphabet: Alphabet
    lang: str
    junior: bool = False
    whole_kind: str = ""
    """For a few symbols that stand for a longer alphabet."""

    @property
    def size(self) -> int:
        return len(self.alphabet)

    @cached_property
    def kind(self) -> str:
        """What pupils call the symbols."""
        if self.has_shapes:
            return "shape"
        return self.whole_kind or ("digit" if set(self.alphabet) <= set("0123456789") else "symbol")

    @cached_property
    def say(self) -> Messages:
        return self.worded(messages("sudoku", self.lang, junior=self.junior))

    def worded(self, say: Messages) -> Messages:
        """With `{a_digit}` and its like in the words for this alphabet."""
        nouns = messages("sudoku", self.lang)
        return say.with_values({key: nouns(f"noun.{self.kind}.{key}") for key in _NOUNS})

    @cached_property
    def has_shapes(self) -> bool:
        """Only ours are drawn as outlines; a teacher's ● could then pass for their ○."""
        return set(self.alphabet) <= set(SHAPES)

    def symbol(self, symbol: int) -> str:
        """For a sentence, in which a shape is an outline as it is in the grid."""
        text = self.alphabet[symbol - 1]
        return text.translate(_OUTLINES) if self.has_shapes else text

    def cell(self, cell: int) -> str:
        return self.say("cell", row=cell // self.size + 1, column=cell % self.size + 1)

    def cells(self, cells: Iterable[int], joint: str = "and") -> str:
        return self.say.listed(map(self.cell, cells), joint)

    def unit(self, unit: Unit) -> str:
        return self.say(f"unit.{unit.kind}", number=unit.number + 1)

    def place(self, cell: int) -> str:
        """In words, for a grid without labels."""
        return self.say("place", row=cell // self.size + 1, column=cell % self.size + 1)

    def unit_in_words(self, unit: Unit) -> str:
        if unit.kind == "box":
            return self._box_in_words(unit)
        return self.say(f"unit_in_words.{unit.kind}", number=unit.number + 1)

    def _box_in_words(self, box: Unit) -> str:
        shape = geometry(self.size)
        counts = self.size // shape.box_rows, self.size // shape.box_columns
        if max(counts) > 3:
            return self.say("unit_in_words.box", place=self.place(box.cells[0]))
        down, across = (
            "first" if not index else "last" if index == count - 1 else "middle"
            for index, count in zip(divmod(box.number, counts[1]), counts, strict=True)
        )
        return self.say(
            "unit_in_words.centre_box"
            if down == across == "middle"
            else "unit_in_words.placed_box",
            down=self.say(f"unit_in_words.down.{down}"),
            across=self.say(f"unit_in_words.across.{across}"),
        )

    def square(self, cell: int) -> Square:
        return divmod(cell, self.size)

    def grid(
        self,
        puzzle: Grid,
        filled: Grid | None = None,
        marks: Iterable[Shape] = (),
        remark: str = "",
        *,
        beneath: Iterable[Shape] = (),
        labelled: bool = False,
    ) -> Figure:
        """Givens are bold, unless `filled` adds answers: then those stand out instead."""
        lines, box = _lines(self.size, self._axes if labelled else None)
        shown = filled or puzzle
        role, size = ("note", 0.54) if filled else ("given", 0.6)
        givens = [
            self.entry(cell, symbol, cast(Role, role), size)
            for cell, symbol in enumerate(puzzle)
            if symbol
        ]
        added = [
            self.entry(cell, symbol, "answer", 0.66)
            for cell, symbol in enumerate(shown)
            if symbol and not puzzle[cell]
        ]
        texts = [self.alphabet[symbol - 1] if symbol else "_" for symbol in shown]
        rows = (" ".join(texts[at : at + self.size]) for at in range(0, len(texts), self.size))
        return Figure(
            box,
            (*beneath, *lines, *givens, *added, *marks),
            self.say("alt.title", size=self.size),
            f"{self.say('alt.rows', rows='; '.join(rows))} {remark}".strip(),
        )

    def top_rows(self, rows: int, marks: Iterable[Shape], beneath: Iterable[Shape]) -> Figure:
        """Whole bands of an empty grid, for a diagram."""
        shape, board = geometry(self.size), Size(rows, self.size)
        lines = [*grid_lines(board), *grid_lines(board, "box", (shape.box_rows, shape.box_columns))]
        shapes = (*beneath, *lines, Rect(0, 0, self.size, rows, "box"), *marks)
        return Figure(Box(0, 0, self.size, rows), shapes, self.say("alt.title", size=self.size), "")

    @property
    def _axes(self) -> tuple[str, str]:
        return self.say("axis.row"), self.say("axis.column")

    def entry(self, cell: int, symbol: int, role: Role, size: float = 0.6) -> Shape:
        return _glyph(
            centre(self.square(cell)),
            size * self._fit,
            self.alphabet[symbol - 1],
            role,
            self.has_shapes,
        )

    def rings(self, cells: Iterable[int]) -> list[Shape]:
        """A ring could be taken for one of the shapes, so those get a frame."""
        if self.has_shapes:
            return self.frames(cells)
        return [ring(self.square(cell), radius=0.41) for cell in cells]

    def frames(self, cells: Iterable[int]) -> list[Shape]:
        return [frame(self.square(cell)) for cell in cells]

    def pencil_marks(
        self, candidates: Mapping[int, Sequence[int]], stressed: Collection[tuple[int, int]] = ()
    ) -> list[Shape]:
        size = 0.9 * self.pencil_pitch * self._fit
        return [
            _glyph(
                self.pencil_place(cell, symbol),
                size,
                self.alphabet[symbol - 1],
                "answer" if (cell, symbol) in stressed else "note",
                self.has_shapes,
            )
            for cell, symbols in candidates.items()
            for symbol in symbols
        ]

    @property
    def pencil_pitch(self) -> float:
        # Large grids leave less margin, so that 16×16 can still be read on A4.
        return min(0.36, (0.84 if self.size <= 9 else 0.91) / ceil(sqrt(self.size)))

    def pencil_place(self, cell: int, symbol: int) -> Point:
        across = ceil(sqrt(self.size))
        row, column = divmod(symbol - 1, across)
        x, y = centre(self.square(cell))
        down = ceil(self.size / across)
        return (
            x + (column - (across - 1) / 2) * self.pencil_pitch,
            y + (row - (down - 1) / 2) * self.pencil_pitch,
        )

    @cached_property
    def _fit(self) -> float:
        """Below 1 if symbols of several characters must shrink to fit a cell."""
        long = [symbol for symbol in self.alphabet if len(symbol) > 1]
        return min([1, *(1.05 / rough_width(symbol) for symbol in long)])


# Shapes are shared between figures, since a run may hold 50,000 grids.
@lru_cache(maxsize=100_000)
def _glyph(middle: Point, size: float, text: str, role: Role, is_shape: bool) -> Shape:
    if is_shape:
        return Icon(*middle, size, text, "added" if role == "answer" else "outlined")
    return Text(*middle, size, text, role)


@cache
def _lines(size: int, axes: tuple[str, str] | None) -> tuple[list[Shape], Box]:
    shape, board = geometry(size), Size(size, size)
    boxes = grid_lines(board, "box", (shape.box_rows, shape.box_columns))
    lines = [*grid_lines(board), *boxes, Rect(0, 0, size, size, "box")]
    if not axes:
        return lines, Box(0, 0, size, size)
    rows, columns = ([f"{letter}{n}" for n in range(1, size + 1)] for letter in axes)
    labels, box = edge_labels(rows, columns, on_top=True, size=0.36 if size < 10 else 0.31)
    return lines + labels, box
