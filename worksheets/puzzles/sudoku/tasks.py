"""What the Sudoku exercises share."""

from collections.abc import Collection, Hashable, Sequence
from functools import lru_cache
from random import Random
from typing import Annotated, TypeVar

from worksheets.base.levels import LEVELS, Level
from worksheets.base.limits import MOST_FAULTS, MOST_INPUT_BYTES
from worksheets.base.messages import Messages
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
from worksheets.model.records import IN_THE_RULE, Record, require, sized
from worksheets.puzzles.sudoku import generator
from worksheets.puzzles.sudoku import options as shared
from worksheets.puzzles.sudoku.alphabets import LONGEST_SYMBOL, alphabet
from worksheets.puzzles.sudoku.explaining import needs_marks
from worksheets.puzzles.sudoku.faults import why_not_unique
from worksheets.puzzles.sudoku.figures import Artist
from worksheets.puzzles.sudoku.grid import SYMBOLS, Grid, from_line, size_of, to_line
from worksheets.puzzles.sudoku.ladder import walk
from worksheets.puzzles.sudoku.panels import RULE_GRID
from worksheets.puzzles.sudoku.reading import Found, read_puzzles, read_typed
from worksheets.puzzles.sudoku.request import Request, request
from worksheets.puzzles.sudoku.search import solutions
from worksheets.puzzles.sudoku.steps import Step
from worksheets.puzzles.sudoku.verdict import Verdict, judge

_EASY_STEPS = ("last-cell", "hidden-single")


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
        needless = [
            name for name in ("level", "technique", "symmetry", "taught") if name in self.given
        ]
        if self.is_own and needless:
            raise WorksheetError(*(problem("sudoku.own-as-they-are", name) for name in needless))

    def shaping(self) -> dict[str, object]:
        """The usual level is the same whether or not it is typed."""
        values = super().shaping()
        return values if self.is_own else values | {"level": self.request().level}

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
    findings = Findings()
    for one in found:
        with findings.noted():
            _check_own(one, options)
        findings.report(at_least=MOST_FAULTS)
    findings.report()
    return [options.but(**_options_for(one, options)) for one in found]


def _check_own(one: Found, options: OwnPuzzleOptions) -> None:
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


def own_with_blanks(options: OwnT) -> Sequence[OwnT]:
    own = own_puzzles(options)
    if any("." not in str(one.puzzle) for one in own):
        raise refusal("sudoku.full-grid", "input" if options.input else "puzzle")
    return own


def _options_for(found: Found, options: OwnPuzzleOptions) -> dict[str, object]:
    symbols = options.symbols if "symbols" in options.given else found.symbols
    grid = found.grid
    return {"input": None, "puzzle": to_line(grid), "size": size_of(grid), "symbols": symbols}


class GridRecord(Record):
    puzzle: str
    symbols: tuple[Annotated[str, sized(1, LONGEST_SYMBOL)], ...]

    def identity(self) -> Hashable:
        return self.puzzle

    def kinship(self) -> tuple[Hashable, ...]:
        """There are only 288 filled 4×4 grids, so two puzzles often share a solution."""
        if len(self.symbols) > 4:
            return (self.puzzle,)
        puzzle, size = from_line(self.puzzle), Size(4, 4)
        solution = solutions(puzzle, 1)[0]
        twin = however_turned(size, zip(size.squares(), puzzle, strict=True))
        return IN_THE_RULE if solution == RULE_GRID else twin, solution

    def artist(self, view: View) -> Artist:
        size = size_of(from_line(self.puzzle))
        require(len(set(self.symbols)) == len(self.symbols) == size)
        return _artist(self.symbols, view.lang, view.junior)

    def verdict(self) -> Verdict:
        verdict = judge(from_line(self.puzzle))
        if verdict.status != "unique":
            raise refusal("sudoku.record-not-unique")
        return verdict


_artist = lru_cache(maxsize=64)(Artist)
"""Shared, since it works out its words once."""


def symbols_in_use(artist: Artist) -> str:
    if "".join(artist.alphabet) == SYMBOLS[: artist.size] and artist.size <= 9:
        return artist.say("use.range", last=artist.size)
    space = "\N{NO-BREAK SPACE}" if artist.size <= 9 else " "
    symbols = map(artist.symbol, range(1, artist.size + 1))
    return artist.say("use.list", symbols=space.join(symbols))


def minutes_for(verdict: Verdict) -> int:
    """About five cells a minute at first, and fewer at each level."""
    rank = LEVELS.index(verdict.level) if verdict.level in LEVELS else len(LEVELS)
    size, blanks = size_of(verdict.puzzle), verdict.puzzle.count(0)
    return max(2, round(blanks * (0.2 + (0.03 if size <= 6 else 0.09) * rank)))


def level_of(verdict: Verdict) -> Level:
    return next((level for level in LEVELS if level == verdict.level), "expert")


def step_hints(step: Step, artist: Artist, say: Messages) -> list[str]:
    """Where to look, what to look for, and the entry or the cells."""
    symbols = say.listed(map(artist.symbol, step.symbols))
    where = artist.unit_in_words(step.units[0]) if step.units else ""
    if step.technique == "naked-single" or not step.units:
        found = [say("hint.cell", cell=artist.place(step.cells[0])), say("hint.list_them")]
    else:
        key = step.technique if step.technique in ("last-cell", "hidden-single") else "technique"
        name = artist.say(f"technique.{step.technique}")
        found = [say("hint.unit", unit=where), say(f"hint.{key}", symbols=symbols, name=name)]
    if step.places:
        cell, symbol = step.places
        return [*found, say("hint.entry", cell=artist.place(cell), symbol=artist.symbol(symbol))]
    return [*found, say("hint.pattern", cells="; ".join(map(artist.place, step.cells)))]


def first_step_hints(
    puzzle: Grid, artist: Artist, view: View, taught: Collection[str] = ()
) -> list[str]:
    """For the first step at which pupils get stuck, or the very first if all are easy."""
    say, steps = artist.worded(view.hints("sudoku")), [step for _, step in walk(puzzle, taught)]
    if not steps:
        return []
    step = max(steps, key=lambda s: (needs_marks(s.technique), s.technique not in _EASY_STEPS))
    where, *others = step_hints(step, artist, say)
    where = where if step is steps[0] else f"{say('hint.when_stuck')} {where}"
    return [where, *others][: 2 if puzzle.count(0) == 1 else 3]
