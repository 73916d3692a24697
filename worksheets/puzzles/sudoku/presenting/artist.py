"""Draws Sudoku grids with their symbols, candidates and marks. All measures are in cells."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from math import ceil, sqrt
from typing import NamedTuple

from worksheets.base.squares import Size, Square
from worksheets.drawing.board import centre, edge_labels, fill, frame, grid_lines, ring
from worksheets.drawing.figure import (
    WASHES,
    BitmapIcon,
    Box,
    Circle,
    Figure,
    Icon,
    Point,
    Rect,
    Role,
    Shape,
    Text,
    extended,
)
from worksheets.drawing.fonts import rough_width
from worksheets.model.picture import Picture
from worksheets.puzzles.sudoku.grid import Candidate, Grid, rows_of
from worksheets.puzzles.sudoku.presenting.naming import Namer
from worksheets.puzzles.sudoku.presenting.rule_lines import cage_shapes, rule_lines, unit_lines
from worksheets.puzzles.sudoku.rules import CLASSIC, Cage, Rules, owners

# The sizes of symbols. Among answers, the givens are smaller and lighter.
_GIVEN = 0.6
_GIVEN_AMONG_ANSWERS = 0.54
_ANSWER = 0.66
_PICTURE_TO_TEXT = 1.16
"""A picture fills its size less than a letter seems to, so it is drawn this much larger."""
_PENCIL_IN_A_CAGE = 0.24
_SHRINKING_IN_A_CAGE = 0.88
_GROWTH_OF_A_PENCILLED_DIGIT = 1.36
"""A digit is narrower and lower than its size, so on a slide it may outgrow its place."""


class _Legend(NamedTuple):
    """Where a picture and its letter stand below a column of the grid, and how large they are."""

    height: float
    picture: Point
    picture_size: float
    letter: Point
    letter_size: float


_LEGEND_IN_ONE_LINE = _Legend(0.62, (0.31, 0.38), 0.46, (0.73, 0.38), 0.38)
_LEGEND_IN_TWO_LINES = _Legend(1.5, (0.5, 0.6), 0.7, (0.5, 1.27), 0.5)
"""The cells of a large grid are too narrow for a picture and a letter side by side."""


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
        A puzzle with pictures has their legend below it, and its answers are what pupils write.
        """
        box = Box(0, 0, self.size, self.size)
        labels: Sequence[Shape] = ()
        if labelled:
            labels, box = _labels(self.size, self.say("axis.row"), self.say("axis.column"))
        highlights = self._highlights(highlighted)
        is_in_a_panel = bool(self.full_alphabet)
        contents = [*self._entries(puzzle, filled), *marks]
        if highlights and not is_in_a_panel:
            # Among the colours of a whole grid of pictures, a highlight would not be seen.
            contents = [s._replace(washes=()) if isinstance(s, Icon) else s for s in contents]
        shapes = (
            # The grey of the diagonals would hide a highlight, so it gives way.
            *(highlights or self._shaded_diagonals),
            *rule_lines(self.geometry, crowded),
            *labels,
            *contents,
        )
        title = self.say("alt.title", size=self.size)
        figure = Figure(box, shapes, title, self.description(filled or puzzle, remark))
        return figure if filled or is_in_a_panel else self.with_legend(figure)

    def solved_in_pictures(self, puzzle: Grid, solution: Grid) -> Figure:
        """Draw a solution with a picture in every cell. The added ones are large and framed."""
        blanks = [cell for cell, symbol in enumerate(puzzle) if not symbol]
        added = [self.entry(cell, solution[cell], "answer") for cell in blanks]
        figure = self.grid(puzzle, puzzle, marks=[*added, *self.rings(blanks)])
        return replace(figure, description=self.description(solution, ""))

    def with_legend(self, figure: Figure) -> Figure:
        """Show each picture below a grid, with what pupils write for it. Other grids stay."""
        if not self.pictures:
            return figure
        layout = _LEGEND_IN_ONE_LINE if self.size <= 6 else _LEGEND_IN_TWO_LINES
        pictures: list[Shape] = []
        letters: list[Shape] = []
        for index, written in enumerate(self.alphabet):
            x, y = layout.picture
            picture = self.pictures[index]
            pictures.append(_picture((index + x, y), layout.picture_size, picture, index, "piece"))
            x, y = layout.letter
            letters.append(Text(index + x, y, layout.letter_size, written, "given"))
        pairs = (self.say("pictures.pair", symbol=name) for name in self.picture_names)
        legend = self.say("pictures.legend", pairs=self.say.listed(pairs))
        taller = extended(figure, layout.height, [*pictures, *letters])
        return replace(taller, description=f"{figure.description} {legend}")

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
        names = [f"{name:name}" for name in self.picture_names] or self.alphabet
        texts = [names[symbol - 1] if symbol else "_" for symbol in grid]
        rows = _row_by_row(texts, ", " if self.pictures else " ")
        sentences = (self.say("alt.rows", rows=rows), self._rules_in_words, remark)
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
            *(self._written(cell, symbol, "answer", _ANSWER) for cell, symbol in answers),
        ]

    def entry(
        self, cell: int, symbol: int, role: Role, size: float = _GIVEN
    ) -> Text | Icon | BitmapIcon:
        """Draw a symbol in the middle of a cell."""
        if not self.pictures:
            return self._written(cell, symbol, role, size)
        index = symbol - 1
        ink: Role = "added" if role == "answer" else "piece"
        return _picture(
            self.middle(cell), size * _PICTURE_TO_TEXT, self.pictures[index], index, ink
        )

    def _written(self, cell: int, symbol: int, role: Role, size: float) -> Text | Icon:
        """Draw what pupils write for a symbol in the middle of a cell."""
        size *= self._shrinking
        if self.rules.cages:
            size *= _SHRINKING_IN_A_CAGE
        return _glyph(self.middle(cell), size, self.alphabet[symbol - 1], role, self.has_shapes)

    def middle(self, cell: int) -> Point:
        """Return where a cell's symbol stands. In a cage, it moves aside for the sum."""
        x, y = centre(self.square(cell))
        return (x + 0.02, y + 0.07) if self.rules.cages else (x, y)

    def rings(self, cells: Iterable[int]) -> list[Shape]:
        """Ring the cells, or frame them if a ring could be taken for a shape or cut a picture."""
        if self.pictures:
            corners = map(self.square, cells)
            return [Rect(column + 0.1, row + 0.1, 0.8, 0.8, "mark") for row, column in corners]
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


def _row_by_row(texts: Sequence[str], between_cells: str = " ") -> str:
    return "; ".join(between_cells.join(row) for row in rows_of(texts))


@lru_cache(maxsize=100_000)
def _glyph(
    middle: Point, size: float, text: str, role: Role, is_shape: bool, largest: float = 0
) -> Text | Icon:
    """Draw one symbol. Figures share the result, since a run may hold 50,000 grids."""
    if is_shape:
        return Icon(*middle, size, text, "added" if role == "answer" else "outlined")
    return Text(*middle, size, text, role, largest=largest)


@lru_cache(maxsize=10_000)
def _picture(
    middle: Point, size: float, picture: str | Picture, index: int, role: Role
) -> Icon | BitmapIcon:
    """Draw the picture at this index of an alphabet. A teacher's own brings its own colours."""
    if isinstance(picture, Picture):
        return BitmapIcon(*middle, size, picture.bitmap, role)
    # When the colours are used up, they come again, each with a rim in another one.
    rounds, colour = divmod(index, len(WASHES))
    rim = (WASHES[(colour - rounds) % len(WASHES)],) if rounds else ()
    return Icon(*middle, size, picture, role, (*rim, WASHES[colour]))


@lru_cache(maxsize=64)
def _labels(size: int, row_letter: str, column_letter: str) -> tuple[Sequence[Shape], Box]:
    """Return the labels of the rows and columns, and the box that holds them and the grid."""
    rows = [f"{row_letter}{number}" for number in range(1, size + 1)]
    columns = [f"{column_letter}{number}" for number in range(1, size + 1)]
    return edge_labels(rows, columns, on_top=True, size=0.36 if size < 10 else 0.31)
