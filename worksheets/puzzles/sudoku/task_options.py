"""The classes of options from which the Sudoku exercises start."""

from random import Random
from typing import ClassVar, NamedTuple

from worksheets.base.limits import MOST_INPUT_BYTES
from worksheets.base.problems import Problem, WorksheetError, problem
from worksheets.model.options import File, Options, TypedText
from worksheets.model.shared_options import ANY_LEVEL
from worksheets.puzzles.sudoku import options as shared
from worksheets.puzzles.sudoku.alphabets import Symbols, alphabet
from worksheets.puzzles.sudoku.game_ids import from_text
from worksheets.puzzles.sudoku.generating import generator
from worksheets.puzzles.sudoku.generating.killer import has_clues
from worksheets.puzzles.sudoku.generating.puzzle_request import PuzzleRequest, request
from worksheets.puzzles.sudoku.grid import Grid
from worksheets.puzzles.sudoku.rules import Rules
from worksheets.puzzles.sudoku.solving.search import solutions

_ALWAYS_ENOUGH_FOR = 24
"""There are always this many puzzles: swapping the symbols of one 4×4 already gives as many."""


class SolvedPuzzle(NamedTuple):
    puzzle: Grid
    solution: Grid
    rules: Rules


class GridOptions(Options):
    """The options of every exercise that has a grid."""

    size = shared.SIZE
    symmetry = shared.SYMMETRY
    symbols = shared.SYMBOLS
    variant = shared.VARIANT

    def alphabet(self) -> Symbols:
        """Return the symbols to print, or refuse them if they do not suit the grid."""
        return alphabet(self.symbols, self.size, self.variant)

    @property
    def never_runs_out(self) -> bool:
        return self.size > 4


class OwnPuzzleOptions(GridOptions):
    """The options of an exercise that takes the teacher's own puzzles, from a file or as text."""

    input = File()
    puzzle = TypedText(MOST_INPUT_BYTES, None, is_printed=False)
    only_for_new_puzzles: ClassVar[tuple[str, ...]] = ("symmetry",)

    @property
    def has_own_puzzles(self) -> bool:
        return self.input is not None or self.puzzle is not None

    def without_effect(self) -> list[Problem]:
        if not self.has_own_puzzles:
            return []
        names = [name for name in ("size", *self.only_for_new_puzzles) if name in self.declared]
        notices = [problem("sudoku.set-by-own-puzzles", name) for name in names]
        other_source = "input" if self.input is None else "puzzle"
        return [*notices, problem("sudoku.has-own-puzzles", other_source)]


class PuzzleOptions(OwnPuzzleOptions):
    """The options of an exercise that starts from a puzzle with one solution."""

    level = ANY_LEVEL
    technique = shared.TECHNIQUE
    only_for_new_puzzles = ("level", "technique", "symmetry", "taught")

    @property
    def takes_level(self) -> bool:
        return not (self.technique or self.has_own_puzzles)

    def check(self) -> None:
        if not self.has_own_puzzles:
            self.request()
            self.alphabet()
        elif needless := [name for name in self.only_for_new_puzzles if name in self.given]:
            raise WorksheetError(*(problem("sudoku.own-as-they-are", name) for name in needless))

    def without_effect(self) -> list[Problem]:
        notices = super().without_effect()
        if not self.has_own_puzzles and not has_clues(self.request()):
            notices.append(problem("sudoku.has-no-clues", "symmetry"))
        return notices

    def implied(self) -> dict[str, str | int | bool]:
        return {} if self.has_own_puzzles else {"level": self.request().level}

    def shaping(self) -> dict[str, object]:
        """Add the level, so that a seed gives the same puzzles whether or not it is typed."""
        values = super().shaping()
        return values if self.has_own_puzzles else values | {"level": self.request().level}

    def request(self) -> PuzzleRequest:
        """Return what to ask the generator for, or refuse a puzzle that it cannot make."""
        return request(self.size, self.level, self.technique, self.symmetry, self.variant)

    def fewer_parts_than(self, count: int) -> int | None:
        """Return how many different puzzles there are, if that is known to be too few."""
        if self.has_own_puzzles or count <= _ALWAYS_ENOUGH_FOR:
            return None
        puzzles = generator.every_puzzle(self.request(), most=count - 1)
        if puzzles is None:
            return None
        return len([puzzle for puzzle in puzzles if self.suits(puzzle)])

    def suits(self, puzzle: Grid) -> bool:
        """Tell whether the exercise can use this one of the generator's puzzles."""
        return True

    def pick_puzzle(self, rng: Random) -> SolvedPuzzle:
        """Return the teacher's puzzle if there is one, and otherwise generate one."""
        if self.puzzle:
            puzzle, rules = from_text(self.puzzle)
            return SolvedPuzzle(puzzle, solutions(puzzle, 1, rules)[0], rules)
        verdict = generator.generate(self.request(), rng)
        return SolvedPuzzle(verdict.puzzle, verdict.solutions[0], verdict.rules)


class SumlessOptions(PuzzleOptions):
    """The options of an exercise in which digits are only labels, so that it takes no killer."""

    variant = shared.VARIANT_WITHOUT_SUMS
