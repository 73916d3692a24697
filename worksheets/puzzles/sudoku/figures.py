"""Sudoku grids with their symbols, candidates and marks."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from math import ceil, sqrt
from typing import cast

from worksheets.base.squares import Size, Square
from worksheets.drawing.board import centre, edge_labels, fill, frame, grid_lines, ring
from worksheets.drawing.figure import Box, Circle, Figure, Icon, Point, Rect, Role, Shape, Text
from worksheets.drawing.fonts import rough_width
from worksheets.puzzles.sudoku.grid import Geometry, Grid
from worksheets.puzzles.sudoku.naming import Namer
from worksheets.puzzles.sudoku.outlines import cage_shapes, diagonal_lines, region_lines
from worksheets.puzzles.sudoku.rules import CLASSIC, Cage, Rules, owners

_PENCIL_IN_A_CAGE = 0.24


@dataclass(frozen=True)
class Artist(Namer):
    """Draws things in grids with one alphabet and one set of rules."""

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
        crowded: bool = False,
    ) -> Figure:
        """Givens are bold, unless `filled` adds answers: then those stand out instead.

        A `crowded` grid has pencil marks, which the diagonals must keep clear of.
        """
        lines, box = _lines(self.geometry, self._axes if labelled else None, crowded)
        # The grey of the diagonals gives way to that of a step.
        diagonals = {cell for unit in self.geometry.units[3 * self.size :] for cell in unit.cells}
        beneath = list(beneath) or [fill(self.square(cell), "shade") for cell in sorted(diagonals)]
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
            self.say(self.own_key(self.say, "alt.title"), size=self.size),
            " ".join(
                filter(None, (self.say("alt.rows", rows="; ".join(rows)), self._rules_told, remark))
            ),
        )

    def without_cages(self) -> "Artist":
        return replace(self, rules=CLASSIC) if self.rules.cages else self

    @cached_property
    def _rules_told(self) -> str:
        if self.rules.regions:
            letters = region_letters(self.rules)
            rows = (letters[at : at + self.size] for at in range(0, len(letters), self.size))
            return self.say("alt.regions", rows="; ".join(map(" ".join, rows)))
        cages = (f"{total}: {self.cells(cells)}" for cells, total in self.rules.cages)
        return self.say("alt.cages", cages="; ".join(cages)) if self.rules.cages else ""

    def lone_cage(self, count: int, total: int, width: int) -> Figure:
        """Cages of one `width` leave the same room beside them."""
        lines = [*grid_lines(Size(1, count)), Rect(0, 0, count, 1, "frame")]
        shapes = (*lines, *cage_shapes(Cage(tuple(range(count)), total), self.size))
        told = self.say("alt.lone_cage", cells=count, total=total)
        return Figure(Box(0, 0, width, 1), shapes, self.say("alt.cage"), told)

    def top_rows(self, rows: int, marks: Iterable[Shape], beneath: Iterable[Shape]) -> Figure:
        """Whole bands of an empty grid, for a diagram."""
        lines = _grid_lines(self.geometry, rows)
        shapes = (*beneath, *lines, Rect(0, 0, self.size, rows, "box"), *marks)
        return Figure(Box(0, 0, self.size, rows), shapes, self.say("alt.title", size=self.size), "")

    @property
    def _axes(self) -> tuple[str, str]:
        return self.say("axis.row"), self.say("axis.column")

    def entry(self, cell: int, symbol: int, role: Role, size: float = 0.6) -> Shape:
        return _glyph(
            self.middle(cell),
            size * self._fit * (0.88 if self.rules.cages else 1),
            self.alphabet[symbol - 1],
            role,
            self.has_shapes,
        )

    def middle(self, cell: int) -> Point:
        """Of what is written in the cell, which in a killer makes room for a sum."""
        x, y = centre(self.square(cell))
        return (x + 0.02, y + 0.07) if self.rules.cages else (x, y)

    def rings(self, cells: Iterable[int]) -> list[Shape]:
        """A ring could be taken for one of the shapes, so those get a frame."""
        if self.has_shapes:
            return self.frames(cells)
        if self.rules.cages:
            return [Circle(*self.middle(cell), 0.28, "mark") for cell in cells]
        return [ring(self.square(cell), radius=0.41) for cell in cells]

    def frames(self, cells: Iterable[int]) -> list[Shape]:
        return [frame(self.square(cell)) for cell in cells]

    def pencil_marks(
        self, candidates: Mapping[int, Sequence[int]], stressed: Collection[tuple[int, int]] = ()
    ) -> list[Shape]:
        size = _PENCIL_IN_A_CAGE if self.rules.cages else 0.9 * self.pencil_pitch * self._fit
        # A digit is narrower and lower than its size, so it has room beyond the pitch.
        has_room = not self.rules.cages and all(map(str.isdigit, self.alphabet)) and self.size <= 9
        return [
            _glyph(
                self.pencil_place(cell, symbol),
                size,
                self.alphabet[symbol - 1],
                "answer" if (cell, symbol) in stressed else "note",
                self.has_shapes,
                size * 1.36 * has_room,
            )
            for cell, symbols in candidates.items()
            for symbol in symbols
        ]

    @property
    def pencil_pitch(self) -> float:
        # Large grids leave less margin, so that 16×16 can still be read on A4.
        return min(0.36, (0.84 if self.size <= 9 else 0.91) / ceil(sqrt(self.size)))

    def pencil_place(self, cell: int, symbol: int) -> Point:
        if self.rules.cages:
            # Two rows, below the sum.
            across = ceil(self.size / 2)
            (row, column), (x, y) = divmod(symbol - 1, across), centre(self.square(cell))
            return x + (column - (across - 1) / 2) * min(0.24, 0.73 / across), y + row * 0.24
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
def _glyph(
    middle: Point, size: float, text: str, role: Role, is_shape: bool, largest: float = 0
) -> Shape:
    if is_shape:
        return Icon(*middle, size, text, "added" if role == "answer" else "outlined")
    return Text(*middle, size, text, role, largest=largest)


def region_letters(rules: Rules) -> str:
    return "".join(chr(ord("A") + index) for index in owners(rules.regions))


def _grid_lines(shape: Geometry, rows: int) -> list[Shape]:
    board = Size(rows, shape.size)
    if not shape.rules.regions:
        return [*grid_lines(board), *grid_lines(board, "box", (shape.box_rows, shape.box_columns))]
    shown = (cells for cells in shape.rules.regions if max(cells) < rows * shape.size)
    return [
        *grid_lines(board),
        *(one for cells in shown for one in region_lines(cells, shape.size)),
    ]


@lru_cache(64)
def _lines(shape: Geometry, axes: tuple[str, str] | None, crowded: bool) -> tuple[list[Shape], Box]:
    size, rules = shape.size, shape.rules
    lines = _grid_lines(shape, size)
    lines.append(Rect(0, 0, size, size, "box"))
    if rules.diagonals:
        lines += diagonal_lines(size, 0.11 if crowded else 0.2)
    # A painter changes its pen less often if lines and sums are not mixed.
    cages = (one for cage in rules.cages for one in cage_shapes(cage, size))
    lines += sorted(cages, key=lambda one: one.role)
    if not axes:
        return lines, Box(0, 0, size, size)
    rows, columns = ([f"{letter}{n}" for n in range(1, size + 1)] for letter in axes)
    labels, box = edge_labels(rows, columns, on_top=True, size=0.36 if size < 10 else 0.31)
    return lines + labels, box
