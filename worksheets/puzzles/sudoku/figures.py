"""Sudoku grids with their symbols, candidates and marks."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from math import ceil, sqrt

from worksheets.base.messages import Messages, messages
from worksheets.base.squares import Size, Square
from worksheets.drawing.board import centre, edge_labels, fill, frame, grid_lines, ring
from worksheets.drawing.figure import Box, Figure, Icon, Point, Rect, Role, Shape, Text
from worksheets.drawing.fonts import rough_width
from worksheets.puzzles.sudoku.alphabets import SHAPES, Alphabet
from worksheets.puzzles.sudoku.grid import Grid, Unit, cell_name, geometry


@dataclass(frozen=True)
class Artist:
    """Draws and names things in grids with one alphabet."""

    alphabet: Alphabet
    lang: str

    @property
    def size(self) -> int:
        return len(self.alphabet)

    @property
    def say(self) -> Messages:
        return messages("sudoku", self.lang)

    @cached_property
    def has_shapes(self) -> bool:
        """Only ours are drawn hollow as answers; a teacher's ● could then pass for their ○."""
        return set(self.alphabet) <= set(SHAPES)

    def symbol(self, symbol: int) -> str:
        return self.alphabet[symbol - 1]

    def cell(self, cell: int) -> str:
        return cell_name(cell, self.size)

    def cells(self, cells: Iterable[int], joint: str = "and") -> str:
        return self.say.listed(map(self.cell, cells), joint)

    def unit(self, unit: Unit) -> str:
        return self.say(f"unit.{unit.kind}", number=unit.number + 1)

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
        """Givens are bold. What `filled` adds is regular, and shapes that it adds are hollow."""
        lines, box = _lines(self.size, labelled)
        shown = filled or puzzle
        givens = [self.entry(cell, symbol, "given") for cell, symbol in enumerate(puzzle) if symbol]
        added = [
            self.entry(cell, symbol, "answer")
            for cell, symbol in enumerate(shown)
            if symbol and not puzzle[cell]
        ]
        texts = [self.symbol(symbol) if symbol else "_" for symbol in shown]
        rows = (" ".join(texts[at : at + self.size]) for at in range(0, len(texts), self.size))
        return Figure(
            box,
            (*beneath, *lines, *givens, *added, *marks),
            self.say("alt.title", size=self.size),
            f"{self.say('alt.rows', rows='; '.join(rows))} {remark}".strip(),
        )

    def solved(
        self,
        puzzle: Grid,
        solution: Grid,
        marks: Iterable[Shape] = (),
        remark: str = "",
        *,
        labelled: bool = False,
    ) -> Figure:
        shading = (_shade(self.square(cell)) for cell, symbol in enumerate(puzzle) if symbol)
        return self.grid(puzzle, solution, marks, remark, beneath=shading, labelled=labelled)

    def entry(self, cell: int, symbol: int, role: Role, size: float = 0.6) -> Shape:
        return _glyph(
            centre(self.square(cell)), size * self._fit, self.symbol(symbol), role, self.has_shapes
        )

    def rings(self, cells: Iterable[int]) -> list[Shape]:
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
                self.symbol(symbol),
                "stressed" if (cell, symbol) in stressed else "note",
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
        return Icon(*middle, size, text, "outlined" if role == "answer" else "piece")
    return Text(*middle, size, text, role)


@cache
def _shade(square: Square) -> Shape:
    return fill(square, "shade")


@cache
def _lines(size: int, labelled: bool) -> tuple[list[Shape], Box]:
    shape, board = geometry(size), Size(size, size)
    boxes = grid_lines(board, "box", (shape.box_rows, shape.box_columns))
    lines = [*grid_lines(board), *boxes, Rect(0, 0, size, size, "box")]
    if not labelled:
        return lines, Box(0, 0, size, size)
    rows, columns = ([f"{letter}{n}" for n in range(1, size + 1)] for letter in "rc")
    labels, box = edge_labels(rows, columns, on_top=True, size=min(0.045 * size + 0.03, 0.31))
    return lines + labels, box
