"""Solve a Sudoku."""

from functools import lru_cache
from random import Random
from typing import Annotated, Self, cast

from worksheets.base.levels import LEVELS
from worksheets.base.problems import refusal
from worksheets.base.sentences import as_sentence, joined
from worksheets.model import responses
from worksheets.model.blocks import Block, Board, Boards
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Flag
from worksheets.model.records import Holds, added, require
from worksheets.model.responses import board_work
from worksheets.puzzles.sudoku import panels
from worksheets.puzzles.sudoku.answers import rows_of
from worksheets.puzzles.sudoku.explaining import walk_through
from worksheets.puzzles.sudoku.figures import Artist
from worksheets.puzzles.sudoku.generating.puzzle_request import check_belongs
from worksheets.puzzles.sudoku.grid import Grid, candidates, from_line
from worksheets.puzzles.sudoku.hinting import first_step_hints
from worksheets.puzzles.sudoku.options import Techniques
from worksheets.puzzles.sudoku.rules import CLASSIC, DIAGONAL, Rules
from worksheets.puzzles.sudoku.solving.judging import GIVENS_OF_SMALL_GRIDS, Verdict
from worksheets.puzzles.sudoku.solving.ladder import walk
from worksheets.puzzles.sudoku.solving.steps import ALL_TECHNIQUES, TOP_RATINGS, level_of_technique
from worksheets.puzzles.sudoku.tasks import (
    GridRecord,
    PuzzleOptions,
    level_of,
    minutes_for,
    own_puzzles,
    stored,
    symbols_in_use,
)

_TRIES, _TRIES_AT_OWN_LEVEL = 300, 40


class SolveOptions(PuzzleOptions):
    candidates = Flag().look_only()
    tiles = Flag().look_only()
    explain = Flag().look_only()
    taught = Techniques()

    def check(self) -> None:
        super().check()
        if not self.taught:
            return
        if self.technique and self.technique not in self.taught:
            raise refusal("sudoku.technique-not-taught", "taught", technique=self.technique)
        for name in self.taught:
            check_belongs(name, self.variant, "taught")
        if self.is_beyond_taught():
            raise refusal("sudoku.taught-too-little", "taught")

    def is_beyond_taught(self) -> bool:
        reached = max(LEVELS.index(level_of_technique(name, self.variant)) for name in self.taught)
        goes_by_givens = self.variant == "classic" and self.size in GIVENS_OF_SMALL_GRIDS
        return not goes_by_givens and LEVELS.index(self.request().level) > reached

    def suits(self, puzzle: Grid) -> bool:
        rules = DIAGONAL if self.variant == "diagonal" else CLASSIC
        return not self.taught or _yields(puzzle, rules, self.taught, self.technique)

    def at_level(self, level: str) -> Self:
        own = self.but(level=level)
        return cast(Self, _AtOwnLevel(**own.given)) if self.taught else own


class _AtOwnLevel(SolveOptions):
    """A pupil's own level may need more than was taught. Every sheet still has the same panels."""

    def check(self) -> None:
        PuzzleOptions.check(self)


class SolveRecord(GridRecord):
    candidates: bool = False
    tiles: bool = False
    explain: bool = False
    taught: tuple[Annotated[str, Holds(ALL_TECHNIQUES.__contains__)], ...] = added(())
    needs_more: bool = added(False)
    """Than the taught steps, at a pupil's own level."""
    is_own_variant: bool = added(False)
    """A teacher's file may mix variants, so the task is not named after one."""

    @property
    def allowed(self) -> tuple[str, ...]:
        """The steps that solve it; none stands for all."""
        return () if self.needs_more else self.taught


def generate(options: SolveOptions, rng: Random) -> SolveRecord:
    is_lenient, tries = isinstance(options, _AtOwnLevel), _TRIES
    if is_lenient:
        tries = 1 if options.is_beyond_taught() else _TRIES_AT_OWN_LEVEL
    for left in reversed(range(tries)):
        puzzle, _, rules = options.draw(rng)
        yields = not options.taught or _yields(puzzle, rules, options.taught, options.technique)
        if yields or (is_lenient and not left):
            return SolveRecord(
                **stored(puzzle, rules, options),
                candidates=options.candidates,
                tiles=options.tiles,
                explain=options.explain,
                taught=options.taught,
                needs_more=not yields,
                is_own_variant=options.is_own and rules != CLASSIC,
            )
    raise refusal("sudoku.taught-too-little", "taught")


def _yields(puzzle: Grid, rules: Rules, taught: tuple[str, ...], technique: str | None) -> bool:
    """To the taught steps alone, and not without the technique."""
    used = _steps_to_solve(puzzle, rules, taught)
    return used is not None and technique in (None, *used)


@lru_cache(maxsize=4096)
def _steps_to_solve(puzzle: Grid, rules: Rules, taught: tuple[str, ...]) -> frozenset[str] | None:
    steps = [step for _, step in walk(puzzle, taught, rules)]
    is_solved = sum(bool(step.places) for step in steps) == puzzle.count(0)
    return frozenset(step.technique for step in steps) if is_solved else None


def present(record: SolveRecord, view: View) -> Presentation:
    artist, verdict = record.artist(view), record.verdict()
    say, puzzle, solution = artist.say, verdict.puzzle, verdict.solutions[0]
    require(not record.allowed or _yields(puzzle, record.rules, record.allowed, None))
    possible = candidates(puzzle, record.rules) if record.candidates else ()
    marks = artist.pencil_marks(dict(enumerate(possible)))
    missing = sorted(symbol for symbol, given in zip(solution, puzzle, strict=True) if not given)
    # Sorted, to tell nothing.
    tiles = tuple((artist.entry(0, symbol, "given"),) for symbol in missing if record.tiles)
    needs_marks = record.candidates or _needs_marks(verdict)
    symbols = symbols_in_use(artist)
    if tiles:
        instructions = [say("solve.tiles", **as_sentence(symbols).values)]
    else:
        instructions = [say("solve.instructions"), symbols]
    if record.candidates:
        instructions.append(say("solve.candidates"))
    is_told = record.candidates or record.taught
    tip = "solve.tip_marks" if needs_marks and view.shows_level and not is_told else ""
    minutes = minutes_for(verdict) + 3 * bool(tiles)
    criteria = board_work(view.hints("sudoku")("marking.solve"), minutes)
    return Presentation(
        say("solve.title" if record.is_own_variant else artist.own_key(say, "solve.title")),
        joined(*instructions),
        [
            Board(
                artist.grid(puzzle, marks=marks, crowded=record.candidates),
                "cut" if tiles else "pencil" if needs_marks else "write",
                tiles=tiles,
                responses=(responses.Grid([rows_of(solution, artist)], criteria),),
            )
        ],
        _answer(record, verdict, artist),
        level_of(verdict),
        view.words("")("level.extreme") if verdict.level == "extreme" else "",
        minutes,
        panels=panels.aids(record.taught, artist),
        tip=tip and say(tip),
        notes=[
            say("note.answers"),
            *[say(artist.own_key(say, "notation.cells")), say("notation.marks")] * record.explain,
        ],
        advice=[say(f"note.{record.rules.variant}")] if record.game_id else (),
        brief_answer=_answer(record, verdict, artist.without_cages())
        if record.rules.cages and not record.explain
        else (),
        example=say("solve.example"),
        without_tiles=joined(say("solve.instructions"), symbols) if tiles else "",
        secrets=frozenset([solution]),
    )


def _needs_marks(verdict: Verdict) -> bool:
    if verdict.rules == CLASSIC:
        return not verdict.rating or verdict.rating > TOP_RATINGS["medium"]
    return verdict.level != "beginner" and (verdict.level != "easy" or bool(verdict.rules.cages))


def _answer(record: SolveRecord, verdict: Verdict, artist: Artist) -> list[Block]:
    say, puzzle, solution = artist.say, verdict.puzzle, verdict.solutions[0]
    caption = say("solve.search") if verdict.level == "extreme" else ""
    if not record.explain:
        return [Board(artist.grid(puzzle, solution), caption=caption)]
    stages = walk_through(puzzle, solution, artist, taught=record.allowed)
    whole = Board(
        artist.grid(puzzle, solution, labelled=True),
        "read",
        "solved",
        say("solve.solution"),
        caption,
    )
    steps = (
        Board(figure, "read", f"step-{number:02}", say("word.step", number=number), text)
        for number, (figure, text) in enumerate(stages, 1)
    )
    return [Boards((whole, *steps))]


def hints(record: SolveRecord, view: View) -> list[str]:
    return first_step_hints(from_line(record.puzzle), record.artist(view), view, record.allowed)


EXERCISE = Exercise(
    SolveOptions, SolveRecord, generate, present, hints, count=2, supplied=own_puzzles
)
