"""What the Sudoku exercises share."""

from collections.abc import Hashable, Sequence
from pathlib import Path
from random import Random
from typing import Annotated, Self, TypeVar

from pydantic import BeforeValidator, Field, model_validator

from worksheets.base.errors import OptionError, WorksheetError, alternatives
from worksheets.model.exercise import Options, Record, View, require
from worksheets.model.fields import LevelOption, one_of
from worksheets.sudoku import generator
from worksheets.sudoku.alphabets import LONGEST_SYMBOL, alphabet
from worksheets.sudoku.figures import Artist
from worksheets.sudoku.grid import SIZES, SYMBOLS, Grid, from_line, size_of, to_line
from worksheets.sudoku.reading import Found, read_typed
from worksheets.sudoku.request import Request, request
from worksheets.sudoku.search import solutions
from worksheets.sudoku.solving import find_puzzles, sudoku_size, why_not_unique
from worksheets.sudoku.steps import TECHNIQUES
from worksheets.sudoku.symmetry import SYMMETRIES
from worksheets.sudoku.verdict import Verdict, judge

TechniqueOption = Annotated[str, one_of(TECHNIQUES)]


class GridOptions(Options):
    size: Annotated[int, BeforeValidator(sudoku_size)] = Field(9, description=alternatives(SIZES))
    symmetry: Annotated[str, one_of(SYMMETRIES)] = Field(
        "half-turn", description=alternatives(SYMMETRIES)
    )
    symbols: str = Field("digits", description="digits, letters, shapes, or your own")


class OwnPuzzleOptions(GridOptions):
    input: Path | None = Field(None, description="a file of your own puzzles")
    puzzle: str | None = Field(None, description="one puzzle of your own, typed out")

    @property
    def is_own(self) -> bool:
        return self.input is not None or self.puzzle is not None


class PuzzleOptions(OwnPuzzleOptions):
    level: LevelOption | None = Field(None, description="beginner, easy (usual) and up to expert")
    technique: TechniqueOption | None = Field(None, description="the hardest step, like x-wing")

    @model_validator(mode="after")
    def _can_be_made(self) -> Self:
        if not self.is_own:
            self.request()
            alphabet(self.symbols, self.size)
        for name in ("level", "technique", "symmetry"):
            if self.is_own and name in self.model_fields_set:
                raise OptionError(name, "your own puzzles are printed as they are. Leave it out.")
        return self

    def request(self) -> Request:
        return request(self.size, self.level, self.technique, self.symmetry)

    def draw(self, rng: Random) -> tuple[Grid, Grid]:
        """A puzzle and its solution."""
        if self.puzzle:
            puzzle = from_line(self.puzzle)
            return puzzle, solutions(puzzle, 1)[0]
        verdict = generator.generate(self.request(), rng)
        return verdict.puzzle, verdict.solutions[0]


OwnT = TypeVar("OwnT", bound=OwnPuzzleOptions)


def own_puzzles(options: OwnT) -> Sequence[OwnT]:
    if options.input is not None and options.puzzle is not None:
        raise OptionError("puzzle", "give this or an input file, not both.")
    if options.puzzle is not None:
        try:
            found = read_typed(options.puzzle)
        except WorksheetError as error:
            raise OptionError("puzzle", str(error)) from None
    elif options.input is not None:
        found = find_puzzles("-" if str(options.input) == "-" else options.input)
    else:
        return ()
    for one in found:
        size = size_of(one.grid)
        alphabet(options.symbols, size)
        if "size" in options.model_fields_set and size != options.size:
            raise OptionError("size", f"{one.where} has size {size}. Leave the size out.")
        if len(solutions(one.grid)) != 1:
            reason = why_not_unique(one, judge(one.grid), "en")
            raise OptionError(
                "input" if options.input else "puzzle",
                f"{reason} A sheet takes only puzzles with exactly one solution.",
            )
    return [options.model_copy(update=_options_for(one, options)) for one in found]


def _options_for(found: Found, options: OwnPuzzleOptions) -> dict[str, object]:
    symbols = options.symbols if "symbols" in options.model_fields_set else found.symbols
    grid = found.grid
    return {"input": None, "puzzle": to_line(grid), "size": size_of(grid), "symbols": symbols}


class GridRecord(Record):
    puzzle: str
    symbols: tuple[Annotated[str, Field(min_length=1, max_length=LONGEST_SYMBOL)], ...]

    def identity(self) -> Hashable:
        return self.puzzle

    def kinship(self) -> Hashable:
        """There are only 288 filled 4×4 grids, so two puzzles often share a solution."""
        return solutions(from_line(self.puzzle), 1)[0] if len(self.symbols) == 4 else self.puzzle

    def artist(self, view: View) -> Artist:
        size = size_of(from_line(self.puzzle))
        require(len(set(self.symbols)) == len(self.symbols) == size, "its symbols fit its grid")
        return Artist(self.symbols, view.lang)

    def verdict(self) -> Verdict:
        verdict = judge(from_line(self.puzzle))
        require(verdict.status == "unique", "its Sudoku has exactly one solution")
        return verdict


def rule(artist: Artist) -> str:
    symbols = "".join(artist.alphabet)
    if symbols == SYMBOLS[: artist.size] and artist.size <= 9:
        return artist.say("rule.digits", last=artist.size)
    kind = "shapes" if artist.has_shapes else "symbols"
    space = "\N{NO-BREAK SPACE}" if artist.size <= 9 else " "
    return artist.say(f"rule.{kind}", symbols=space.join(artist.alphabet))
