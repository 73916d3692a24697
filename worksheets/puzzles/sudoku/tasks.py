"""What the Sudoku exercises share."""

from collections.abc import Hashable, Sequence
from random import Random
from typing import Annotated, TypeVar

from worksheets.base.limits import MOST_INPUT_BYTES
from worksheets.base.phrases import Phrase
from worksheets.base.problems import (
    about,
    located,
    refusal,
)
from worksheets.model.exercise import View
from worksheets.model.options import File, Options
from worksheets.model.options import Text as TextOption
from worksheets.model.records import Record, require, sized
from worksheets.puzzles.sudoku import generator
from worksheets.puzzles.sudoku import options as shared
from worksheets.puzzles.sudoku.alphabets import LONGEST_SYMBOL, alphabet
from worksheets.puzzles.sudoku.faults import why_not_unique
from worksheets.puzzles.sudoku.figures import Artist
from worksheets.puzzles.sudoku.grid import SYMBOLS, Grid, from_line, size_of, to_line
from worksheets.puzzles.sudoku.reading import Found, read_puzzles, read_typed
from worksheets.puzzles.sudoku.request import Request, request
from worksheets.puzzles.sudoku.search import solutions
from worksheets.puzzles.sudoku.verdict import Verdict, judge


class GridOptions(Options):
    size = shared.SIZE
    symmetry = shared.SYMMETRY
    symbols = shared.SYMBOLS


class OwnPuzzleOptions(GridOptions):
    input = File()
    puzzle = TextOption(MOST_INPUT_BYTES, None, is_printed=False)

    @property
    def is_own(self) -> bool:
        return self.input is not None or self.puzzle is not None


class PuzzleOptions(OwnPuzzleOptions):
    level = shared.LEVEL
    technique = shared.TECHNIQUE

    @property
    def takes_level(self) -> bool:
        return not (self.technique or self.is_own)

    def check(self) -> None:
        if not self.is_own:
            self.request()
            alphabet(self.symbols, self.size)
        for name in ("level", "technique", "symmetry"):
            if self.is_own and name in self.given:
                raise refusal("sudoku.own-as-they-are", name)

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
        raise refusal("sudoku.puzzle-and-input", "puzzle")
    if options.puzzle is not None:
        with located(about("puzzle")):
            found = read_typed(options.puzzle)
    elif options.input is not None:
        with located(about("input")):
            found = read_puzzles(options.input.data, options.input.name)
    else:
        return ()
    for one in found:
        size = size_of(one.grid)
        alphabet(options.symbols, size)
        if "size" in options.given and size != options.size:
            raise refusal("sudoku.other-size", "size", where=one.where, size=size)
        if len(solutions(one.grid)) != 1 and (fault := why_not_unique(one, judge(one.grid))):
            option, reason = (
                "input" if options.input else "puzzle",
                Phrase(fault.code, fault.parameters),
            )
            raise refusal(
                "sudoku.not-unique",
                option,
                place=fault.place if options.input else None,
                reason=reason,
            )
    return [options.but(**_options_for(one, options)) for one in found]


def _options_for(found: Found, options: OwnPuzzleOptions) -> dict[str, object]:
    symbols = options.symbols if "symbols" in options.given else found.symbols
    grid = found.grid
    return {"input": None, "puzzle": to_line(grid), "size": size_of(grid), "symbols": symbols}


class GridRecord(Record):
    puzzle: str
    symbols: tuple[Annotated[str, sized(1, LONGEST_SYMBOL)], ...]

    def identity(self) -> Hashable:
        return self.puzzle

    def kinship(self) -> Hashable:
        """There are only 288 filled 4×4 grids, so two puzzles often share a solution."""
        return solutions(from_line(self.puzzle), 1)[0] if len(self.symbols) == 4 else self.puzzle

    def artist(self, view: View) -> Artist:
        size = size_of(from_line(self.puzzle))
        require(len(set(self.symbols)) == len(self.symbols) == size)
        return Artist(self.symbols, view.lang)

    def verdict(self) -> Verdict:
        verdict = judge(from_line(self.puzzle))
        if verdict.status != "unique":
            raise refusal("sudoku.record-not-unique")
        return verdict


def rule(artist: Artist) -> str:
    symbols = "".join(artist.alphabet)
    if symbols == SYMBOLS[: artist.size] and artist.size <= 9:
        return artist.say("rule.digits", last=artist.size)
    kind = "shapes" if artist.has_shapes else "symbols"
    space = "\N{NO-BREAK SPACE}" if artist.size <= 9 else " "
    return artist.say(f"rule.{kind}", symbols=space.join(artist.alphabet))
