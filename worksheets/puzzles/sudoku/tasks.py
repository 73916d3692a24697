"""What the Sudoku exercises share."""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from random import Random
from typing import Annotated, Any, TypeVar

from worksheets.base.levels import LEVELS, Level
from worksheets.base.limits import MOST_FAULTS, MOST_INPUT_BYTES
from worksheets.base.phrases import Phrase
from worksheets.base.problems import (
    Findings,
    WorksheetError,
    about,
    located,
    problem,
    refusal,
)
from worksheets.base.squares import Size, however_turned
from worksheets.model.exercise import View
from worksheets.model.options import File, Options
from worksheets.model.options import Text as TextOption
from worksheets.model.records import IN_THE_RULE, Record, added, require, sized
from worksheets.puzzles.sudoku import options as shared
from worksheets.puzzles.sudoku.alphabets import LONGEST_SYMBOL, Alphabet, alphabet
from worksheets.puzzles.sudoku.faults import why_not_unique
from worksheets.puzzles.sudoku.figures import Artist
from worksheets.puzzles.sudoku.game_ids import from_text, to_text
from worksheets.puzzles.sudoku.generating import generator
from worksheets.puzzles.sudoku.generating.puzzle_request import PuzzleRequest, request
from worksheets.puzzles.sudoku.grid import SYMBOLS, Grid, from_line, size_of, to_line
from worksheets.puzzles.sudoku.panels import RULE_GRID
from worksheets.puzzles.sudoku.reading import FoundPuzzle, read_puzzles, read_typed
from worksheets.puzzles.sudoku.rules import CLASSIC, Rules
from worksheets.puzzles.sudoku.solving.judging import Verdict, judge
from worksheets.puzzles.sudoku.solving.search import solutions

_MANY_PARTS = 24
"""Swapping the symbols of one 4×4 already gives so many."""


class GridOptions(Options):
    size = shared.SIZE
    symmetry = shared.SYMMETRY
    symbols = shared.SYMBOLS
    variant = shared.VARIANT

    def alphabet(self) -> Alphabet:
        return alphabet(self.symbols, self.size, self.variant)

    @property
    def never_runs_out(self) -> bool:
        return self.size > 4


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
            self.alphabet()
        needless = [
            name for name in ("level", "technique", "symmetry", "taught") if name in self.given
        ]
        if self.is_own and needless:
            raise WorksheetError(*(problem("sudoku.own-as-they-are", name) for name in needless))

    def shaping(self) -> dict[str, object]:
        """The usual level is the same whether or not it is typed."""
        values = super().shaping()
        return values if self.is_own else values | {"level": self.request().level}

    def request(self) -> PuzzleRequest:
        return request(self.size, self.level, self.technique, self.symmetry, self.variant)

    def fewer_parts_than(self, count: int) -> int | None:
        """How many different puzzles there are, if that is known to be too few."""
        if self.is_own or count <= _MANY_PARTS:
            return None
        every = generator.every_puzzle(self.request(), most=count - 1)
        return None if every is None else sum(map(self.suits, every))

    def suits(self, puzzle: Grid) -> bool:
        """Whether the exercise can use this one of the puzzles that are asked for."""
        return True

    def draw(self, rng: Random) -> tuple[Grid, Grid, Rules]:
        """A puzzle, its solution and its rules."""
        if self.puzzle:
            puzzle, rules = from_text(self.puzzle)
            return puzzle, solutions(puzzle, 1, rules)[0], rules
        verdict = generator.generate(self.request(), rng)
        return verdict.puzzle, verdict.solutions[0], verdict.rules


class SumlessOptions(PuzzleOptions):
    """For exercises in which the digits are only labels."""

    variant = shared.VARIANT_WITHOUT_SUMS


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
    findings, found = Findings(), [shared.as_variant(one, options.variant) for one in found]
    for one in found:
        with findings.noted():
            _check_own(one, options)
        findings.report(at_least=MOST_FAULTS)
    findings.report()
    return [options.but(**_options_for(one, options)) for one in found]


def _check_own(one: FoundPuzzle, options: OwnPuzzleOptions) -> None:
    size = size_of(one.grid)
    if one.rules.variant not in options.declared["variant"].choices:
        raise refusal("sudoku.own-killer", "input" if options.input else "puzzle", where=one.where)
    alphabet(options.symbols, size, one.rules.variant)
    if "size" in options.given and size != options.size:
        raise refusal("sudoku.other-size", "size", where=one.where, size=size)
    is_unique = len(solutions(one.grid, 2, one.rules)) == 1
    if not is_unique and (fault := why_not_unique(one, judge(one.grid, one.rules))):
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


def own_with_blanks(options: OwnT) -> Sequence[OwnT]:
    own = own_puzzles(options)
    if any(0 not in from_text(str(one.puzzle))[0] for one in own):
        raise refusal("sudoku.full-grid", "input" if options.input else "puzzle")
    return own


def _options_for(found: FoundPuzzle, options: OwnPuzzleOptions) -> dict[str, object]:
    symbols = options.symbols if "symbols" in options.given else found.symbols
    own = {"puzzle": to_text(found.grid, found.rules), "variant": found.rules.variant}
    return {"input": None, "size": size_of(found.grid), "symbols": symbols, **own}


def stored(puzzle: Grid, rules: Rules, options: GridOptions) -> dict[str, Any]:
    """The fields of a `GridRecord`."""
    blank = "" if rules == CLASSIC else to_text((0,) * len(puzzle), rules)
    return {"puzzle": to_line(puzzle), "symbols": options.alphabet(), "game_id": blank}


@lru_cache(maxsize=256)
def _rules_in(game_id: str, cells: int) -> Rules:
    blank, rules = from_text(game_id)
    require(blank == (0,) * cells)
    return rules


class GridRecord(Record):
    puzzle: str
    symbols: tuple[Annotated[str, sized(1, LONGEST_SYMBOL)], ...]
    game_id: str = added("")
    """For a variant: that of the grid without its givens."""

    @property
    def rules(self) -> Rules:
        return _rules_in(self.game_id, len(self.puzzle)) if self.game_id else CLASSIC

    def identity(self) -> Hashable:
        return self.puzzle + self.game_id

    def special_notes(self) -> str:
        return self.rules.variant

    def kinship(self) -> tuple[Hashable, ...]:
        """There are only 288 filled 4×4 grids, so two puzzles often share a solution."""
        if len(self.symbols) > 4:
            return (self.identity(),)
        puzzle = from_line(self.puzzle)
        solution = solutions(puzzle, 1, self.rules)[0]
        return IN_THE_RULE if solution == RULE_GRID else self.twin(puzzle), solution

    def twin(self, printed: Sequence[int]) -> Hashable:
        """Equal for 4×4 grids that differ only by a turn or a reflection."""
        sums = {cell: total for cells, total in self.rules.cages for cell in cells}
        contents = (symbol + 5 * sums.get(cell, 0) for cell, symbol in enumerate(printed))
        return however_turned(Size(4, 4), zip(Size(4, 4).squares(), contents, strict=True))

    def artist(self, view: View) -> Artist:
        size = size_of(from_line(self.puzzle))
        require(len(set(self.symbols)) == len(self.symbols) == size)
        require(not self.rules.cages or self.symbols == tuple(SYMBOLS[:size]))
        return _artist(self.symbols, view.lang, view.junior, "", self.rules)

    def verdict(self) -> Verdict:
        verdict = judge(from_line(self.puzzle), self.rules)
        if verdict.status != "unique":
            raise refusal("sudoku.record-not-unique")
        return verdict


_artist = lru_cache(maxsize=64)(Artist)
"""Shared, since it works out its words once."""


def symbols_in_use(artist: Artist) -> str:
    if "".join(artist.alphabet) == SYMBOLS[: artist.size] and artist.size <= 9:
        return artist.say("use.range", symbols=artist.say("use.from_one", last=artist.size))
    space = "\N{NO-BREAK SPACE}" if artist.size <= 9 else " "
    symbols = map(artist.symbol, range(1, artist.size + 1))
    return artist.say("use.list", symbols=space.join(symbols))


def minutes_for(verdict: Verdict) -> int:
    """About five cells a minute at first, and fewer at each level."""
    rank = LEVELS.index(verdict.level) if verdict.level in LEVELS else len(LEVELS)
    size, blanks = size_of(verdict.puzzle), verdict.puzzle.count(0)
    sums = 0.2 * len(verdict.rules.cages)
    return max(2, round(sums + blanks * (0.2 + (0.03 if size <= 6 else 0.09) * rank)))


def level_of(verdict: Verdict) -> Level:
    return next((level for level in LEVELS if level == verdict.level), "expert")
