"""The record from which those of the Sudoku exercises start."""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import Annotated, Self

from worksheets.base.problems import refusal
from worksheets.base.squares import Size, however_turned
from worksheets.model.exercise import View
from worksheets.model.picture import Picture
from worksheets.model.records import IN_THE_RULE, Record, added, require, sized
from worksheets.puzzles.sudoku.alphabets import LONGEST_SYMBOL, Symbols
from worksheets.puzzles.sudoku.game_ids import from_text, to_text
from worksheets.puzzles.sudoku.grid import SYMBOLS, Grid, from_line, size_of, to_line
from worksheets.puzzles.sudoku.pictures import can_be_drawn, is_picture
from worksheets.puzzles.sudoku.presenting.artist import SudokuArtist
from worksheets.puzzles.sudoku.presenting.rule_panels import RULE_GRID
from worksheets.puzzles.sudoku.rules import CLASSIC, Rules
from worksheets.puzzles.sudoku.solving.judging import Verdict, judge
from worksheets.puzzles.sudoku.solving.search import solutions

_SMALLEST = Size(4, 4)
_shared_artist = lru_cache(maxsize=64)(SudokuArtist.of)
"""Records share their artists, since an artist works out its words and measures only once."""


class GridRecord(Record):
    puzzle: str
    """The grid as one line of text."""
    symbols: tuple[Annotated[str, sized(1, LONGEST_SYMBOL)] | Picture, ...]
    game_id: str = added("")
    """A variant's rules, as the game ID of an empty grid. A classic puzzle has none."""

    @classmethod
    def of(cls, puzzle: Grid, rules: Rules, symbols: Symbols, **more_fields: object) -> Self:
        """Make the record of a puzzle, with the fields that the exercise adds."""
        game_id = "" if rules == CLASSIC else to_text((0,) * len(puzzle), rules)
        return cls(puzzle=to_line(puzzle), symbols=symbols, game_id=game_id, **more_fields)

    @property
    def grid(self) -> Grid:
        return from_line(self.puzzle)

    @property
    def rules(self) -> Rules:
        return _rules_in(self.game_id, len(self.puzzle)) if self.game_id else CLASSIC

    def identity(self) -> Hashable:
        return self.puzzle + self.game_id

    def special_notes(self) -> str:
        return self.rules.variant

    def kinship(self) -> tuple[Hashable, ...]:
        """Make 4×4 puzzles kin if they look alike when turned, or have the same solution.

        There are only 288 filled 4×4 grids, so that happens often. Larger puzzles have no kin.
        """
        if len(self.symbols) > _SMALLEST.rows:
            return (self.identity(),)
        solution = solutions(self.grid, 1, self.rules)[0]
        if solution == RULE_GRID:
            return IN_THE_RULE, solution
        return self._likeness(self.printed_grid(solution)), solution

    def printed_grid(self, solution: Grid) -> Grid:
        """Return the grid that pupils see, given the puzzle's solution."""
        return self.grid

    def _likeness(self, grid: Sequence[int]) -> Hashable:
        """Return a value that is equal for 4×4 grids that differ only by turning or mirroring."""
        sums = {cell: total for cells, total in self.rules.cages for cell in cells}
        # A symbol is below 5, so one number holds both the symbol and the sum of its cage.
        contents = (symbol + 5 * sums.get(cell, 0) for cell, symbol in enumerate(grid))
        return however_turned(_SMALLEST, zip(_SMALLEST.squares(), contents, strict=True))

    def artist(self, view: View) -> SudokuArtist:
        """Return the artist for this grid, or refuse a record whose symbols do not suit it."""
        size = size_of(self.grid)
        require(len(set(self.symbols)) == len(self.symbols) == size)
        require(not self.rules.cages or self.symbols == tuple(SYMBOLS[:size]))
        require(all(map(can_be_drawn, self.symbols)) or not any(map(is_picture, self.symbols)))
        return _shared_artist(self.symbols, view.lang, view.junior, self.rules)

    def verdict(self) -> Verdict:
        """Solve and rate the puzzle, or refuse it if it has not exactly one solution."""
        verdict = judge(self.grid, self.rules)
        if verdict.status != "unique":
            raise refusal("sudoku.record-not-unique")
        return verdict


@lru_cache(maxsize=256)
def _rules_in(game_id: str, cells: int) -> Rules:
    """Read the rules from the game ID of an empty grid that has this many cells."""
    grid, rules = from_text(game_id)
    require(grid == (0,) * cells)
    return rules
