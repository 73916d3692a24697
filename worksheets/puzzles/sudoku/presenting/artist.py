"""Draws Sudoku grids with their symbols, candidates and marks. All measures are in cells."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from math import ceil, sqrt

from worksheets.base.squares import Size, Square
from worksheets.drawing.board import centre, edge_labels, fill, frame, grid_lines, ring
from worksheets.drawing.figure import Box, Circle, Figure, Icon, Point, Rect, Role, Shape, Text
from worksheets.drawing.fonts import rough_width
from worksheets.puzzles.sudoku.grid import Candidate, Grid, rows_of
from worksheets.puzzles.sudoku.presenting.naming import Namer
from worksheets.puzzles.sudoku.presenting.rule_lines import cage_shapes, rule_lines, unit_lines
from worksheets.puzzles.sudoku.rules import CLASSIC, Cage, Rules, owners

# The sizes of symbols. Among answers, the givens are smaller and lighter.
_GIVEN = 0.6
_GIVEN_AMONG_ANSWERS = 0.54
_ANSWER = 0.66
_PENCIL_IN_A_CAGE = 0.24
_SHRINKING_IN_A_CAGE = 0.88
_GROWTH_OF_A_PENCILLED_DIGIT = 1.36
"""A digit is narrower and lower than its size, so on a slide it may outgrow its place."""


@dataclass(frozen=True)
class SudokuArtist(Namer):
    """Draws grids, and things in them, for one alphabet, language and set of rules."""

    def square(self, cell: int) -> Square:
        return divmod(cell, self.size)

    def without_cages(self) -> "SudokuArtist":
        return replace(self, rules=CLASSIC) if self.rules.cages else self

    def for_4x4(self, rules: Rules) -> "SudokuArtist":
        """Return an artist for the small grid of a panel, with the first four symbols."""
        return replace(self, alphabet=self.alphabet[:4], rules=rules, full_alphabet=self.alphabet)

    def grid(
        self,
        puzzle: Grid,
        filled: Grid | None = None,
        *,
        marks: Iterable[Shape] = (),
        remark: str = "",
        highlighted: Iterable[int] = (),
        labelled: bool = False,
        crowded: bool = False,
    ) -> Figure:
        """Draw a puzzle with bold givens, or with light givens and the bold answers in `filled`.

        The `remark` ends the figure's description. A `labelled` grid numbers its rows and columns.
        A `crowded` grid has pencil marks, which the lines of the diagonals must keep clear of.
        """
        box = Box(0, 0, self.size, self.size)
        labels: Sequence[Shape] = ()
        if labelled:
            labels, box = _labels(self.size, self.say("axis.row"), self.say("axis.column"))
        shapes = (
            # The grey of the diagonals would hide a highlight, so it gives way.
            *(self._highlights(highlighted) or self._shaded_diagonals),
            *rule_lines(self.geometry, crowded),
            *labels,
            *self._entries(puzzle, filled),
            *marks,
        )
        title = self.say("alt.title", size=self.size)
        return Figure(box, shapes, title, self.description(filled or puzzle, remark))

    def top_rows(self, rows: int, marks: Iterable[Shape], highlighted: Iterable[int]) -> Figure:
        """Draw only the top rows of an empty grid, for a diagram. They must hold whole boxes."""
        lines = unit_lines(self.geometry, rows)
        shapes = (*self._highlights(highlighted), *lines, *marks)
        return Figure(Box(0, 0, self.size, rows), shapes, self.say("alt.title", size=self.size), "")

    def lone_cage(self, cells: int, total: int, width: int) -> Figure:
        """Draw a cage as a row of cells, at the left of a figure that is `width` cells wide."""
        lines = [*grid_lines(Size(1, cells)), Rect(0, 0, cells, 1, "frame")]
        shapes = (*lines, *cage_shapes(Cage(tuple(range(cells)), total), self.size))
        description = self.say("alt.lone_cage", cells=cells, total=total)
        return Figure(Box(0, 0, width, 1), shapes, self.say("alt.cage"), description)

    def description(self, grid: Grid, remark: str) -> str:
        """Describe a grid and its regions or cages for someone who cannot see the figure."""
        texts = [self.alphabet[symbol - 1] if symbol else "_" for symbol in grid]
        sentences = (self.say("alt.rows", rows=_row_by_row(texts)), self._rules_in_words, remark)
        return " ".join(filter(None, sentences))

    @cached_property
    def _rules_in_words(self) -> str:
        if self.rules.regions:
            return self.say("alt.regions", rows=_row_by_row(region_letters(self.rules)))
        if self.rules.cages:
            cages = (f"{total}: {self.cells(cells)}" for cells, total in self.rules.cages)
            return self.say("alt.cages", cages="; ".join(cages))
        return ""

    def _highlights(self, cells: Iterable[int]) -> list[Shape]:
        return [fill(self.square(cell), "highlight") for cell in cells]

    @cached_property
    def _shaded_diagonals(self) -> list[Shape]:
        diagonals = (unit for unit in self.geometry.units if unit.kind == "diagonal")
        cells = {cell for diagonal in diagonals for cell in diagonal.cells}
        return [fill(self.square(cell), "shade") for cell in sorted(cells)]

    def _entries(self, puzzle: Grid, filled: Grid | None) -> list[Shape]:
        """Draw the givens, and then the answers that `filled` adds to them."""
        givens = [(cell, symbol) for cell, symbol in enumerate(puzzle) if symbol]
        if not filled:
            return [self.entry(cell, symbol, "given") for cell, symbol in givens]
        answers = [(cell, s) for cell, s in enumerate(filled) if s and not puzzle[cell]]
        return [
            *(self.entry(cell, symbol, "note", _GIVEN_AMONG_ANSWERS) for cell, symbol in givens),
            *(self.entry(cell, symbol, "answer", _ANSWER) for cell, symbol in answers),
        ]

    def entry(self, cell: int, symbol: int, role: Role, size: float = _GIVEN) -> Text | Icon:
        """Draw a symbol in the middle of a cell."""
        size *= self._shrinking
        if self.rules.cages:
            size *= _SHRINKING_IN_A_CAGE
        return _glyph(self.middle(cell), size, self.alphabet[symbol - 1], role, self.has_shapes)

    def middle(self, cell: int) -> Point:
        """Return where a cell's symbol stands. In a cage, it moves aside for the sum."""
        x, y = centre(self.square(cell))
        return (x + 0.02, y + 0.07) if self.rules.cages else (x, y)

    def rings(self, cells: Iterable[int]) -> list[Shape]:
        """Ring the cells, or frame them if a ring could be taken for one of the shapes."""
        if self.has_shapes:
            return self.frames(cells)
        if self.rules.cages:
            return [Circle(*self.middle(cell), 0.28, "mark") for cell in cells]
        return [ring(self.square(cell), radius=0.41) for cell in cells]

    def frames(self, cells: Iterable[int]) -> list[Shape]:
        return [frame(self.square(cell)) for cell in cells]

    def pencil_marks(
        self, candidates: Mapping[int, Sequence[int]], stressed: Collection[Candidate] = ()
    ) -> list[Shape]:
        """Draw each cell's candidates small. The `stressed` ones look like answers."""
        size = _PENCIL_IN_A_CAGE if self.rules.cages else 0.9 * self.pencil_pitch * self._shrinking
        may_grow = not self.rules.cages and all(map(str.isdigit, self.alphabet)) and self.size <= 9
        largest = size * _GROWTH_OF_A_PENCILLED_DIGIT if may_grow else 0.0
        return [
            _glyph(
                self.pencil_place(cell, symbol),
                size,
                self.alphabet[symbol - 1],
                "answer" if (cell, symbol) in stressed else "note",
                self.has_shapes,
                largest,
            )
            for cell, symbols in candidates.items()
            for symbol in symbols
        ]

    @cached_property
    def pencil_pitch(self) -> float:
        """Return the distance between two pencil marks in a cell."""
        # Large grids leave less margin, so that 16×16 can still be read on A4.
        usable_width = 0.84 if self.size <= 9 else 0.91
        return min(0.36, usable_width / ceil(sqrt(self.size)))

    def pencil_place(self, cell: int, symbol: int) -> Point:
        """Return where a candidate stands: as on a keypad, or in two rows below a cage's sum."""
        x, y = centre(self.square(cell))
        if self.rules.cages:
            columns = ceil(self.size / 2)
            row, column = divmod(symbol - 1, columns)
            pitch = min(_PENCIL_IN_A_CAGE, 0.73 / columns)
            return x + (column - (columns - 1) / 2) * pitch, y + row * _PENCIL_IN_A_CAGE
        columns = ceil(sqrt(self.size))
        rows = ceil(self.size / columns)
        row, column = divmod(symbol - 1, columns)
        return (
            x + (column - (columns - 1) / 2) * self.pencil_pitch,
            y + (row - (rows - 1) / 2) * self.pencil_pitch,
        )

    @cached_property
    def _shrinking(self) -> float:
        """Return the factor, at most 1, that makes symbols of several characters fit a cell."""
        long_symbols = [symbol for symbol in self.alphabet if len(symbol) > 1]
        return min([1, *(1.05 / rough_width(symbol) for symbol in long_symbols)])


def region_letters(rules: Rules) -> str:
    """Return a letter for each cell that tells its region. A grid with boxes has none."""
    return "".join(chr(ord("A") + index) for index in owners(rules.regions))


def _row_by_row(texts: Sequence[str]) -> str:
    return "; ".join(" ".join(row) for row in rows_of(texts))


@lru_cache(maxsize=100_000)
def _glyph(
    middle: Point, size: float, text: str, role: Role, is_shape: bool, largest: float = 0
) -> Text | Icon:
    """Draw one symbol. Figures share the result, since a run may hold 50,000 grids."""
    if is_shape:
        return Icon(*middle, size, text, "added" if role == "answer" else "outlined")
    return Text(*middle, size, text, role, largest=largest)


@lru_cache(maxsize=64)
def _labels(size: int, row_letter: str, column_letter: str) -> tuple[Sequence[Shape], Box]:
    """Return the labels of the rows and columns, and the box that holds them and the grid."""
    rows = [f"{row_letter}{number}" for number in range(1, size + 1)]
    columns = [f"{column_letter}{number}" for number in range(1, size + 1)]
    return edge_labels(rows, columns, on_top=True, size=0.36 if size < 10 else 0.31)
