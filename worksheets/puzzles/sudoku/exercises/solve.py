"""Solve a Sudoku."""

from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import Annotated, Self, cast

from worksheets.base.levels import LEVELS
from worksheets.base.problems import refusal
from worksheets.base.sentences import as_sentence, joined
from worksheets.drawing.figure import Shape
from worksheets.model.blocks import Block, Board, Boards, Use
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Flag
from worksheets.model.records import Holds, added, require
from worksheets.model.responses import board_work
from worksheets.puzzles.sudoku.generating.puzzle_request import check_belongs
from worksheets.puzzles.sudoku.grid import Grid, candidates
from worksheets.puzzles.sudoku.grid_record import GridRecord
from worksheets.puzzles.sudoku.options import Techniques
from worksheets.puzzles.sudoku.own_puzzles import own_puzzles
from worksheets.puzzles.sudoku.presenting.artist import SudokuArtist
from worksheets.puzzles.sudoku.presenting.effort import level_to_show, minutes_to_solve
from worksheets.puzzles.sudoku.presenting.grid_responses import grid_response
from worksheets.puzzles.sudoku.presenting.rule_panels import rule_panels
from worksheets.puzzles.sudoku.presenting.step_figures import has_ringed_candidates
from worksheets.puzzles.sudoku.presenting.step_hints import puzzle_hints
from worksheets.puzzles.sudoku.presenting.technique_panels import technique_panels
from worksheets.puzzles.sudoku.presenting.walk_through import walk_through
from worksheets.puzzles.sudoku.rules import CLASSIC, DIAGONAL, Rules
from worksheets.puzzles.sudoku.solving.judging import GIVENS_OF_SMALL_GRIDS, Verdict
from worksheets.puzzles.sudoku.solving.ladder import walk
from worksheets.puzzles.sudoku.solving.steps import ALL_TECHNIQUES, TOP_RATINGS, level_of_technique
from worksheets.puzzles.sudoku.task_options import PuzzleOptions

_TRIES = 300
_TRIES_AT_A_PUPILS_LEVEL = 40
_MINUTES_TO_CUT_OUT = 3


class SudokuToSolveOptions(PuzzleOptions):
    candidates = Flag().look_only()
    tiles = Flag().look_only().cut_out()
    explain = Flag().look_only().for_key()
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
        """Tell whether the level asks for harder techniques than any that was taught."""
        if self.variant == "classic" and self.size in GIVENS_OF_SMALL_GRIDS:
            return False
        levels = [level_of_technique(name, self.variant) for name in self.taught]
        return LEVELS.index(self.request().level) > max(map(LEVELS.index, levels))

    def suits(self, puzzle: Grid) -> bool:
        rules = DIAGONAL if self.variant == "diagonal" else CLASSIC
        return _is_solved_by(self.taught, puzzle, rules, needed=self.technique)

    def at_level(self, level: str) -> Self:
        options = self.but(level=level)
        return cast(Self, _OptionsAtPupilsLevel(**options.given)) if self.taught else options


class _OptionsAtPupilsLevel(SudokuToSolveOptions):
    """A pupil's own level may need more than was taught. Every sheet still has the same panels."""

    def check(self) -> None:
        PuzzleOptions.check(self)


class SudokuToSolveRecord(GridRecord):
    candidates: bool = False
    tiles: bool = False
    explain: bool = False
    taught: tuple[Annotated[str, Holds(ALL_TECHNIQUES.__contains__)], ...] = added(())
    needs_more: bool = added(False)
    """The puzzle is at a pupil's own level, and the taught techniques do not solve it."""
    is_own_variant: bool = added(False)
    """The puzzle is from a teacher's file, which may mix variants, so the title names none."""

    @property
    def allowed_techniques(self) -> tuple[str, ...]:
        """Return the techniques that hints and explanations keep to. An empty tuple allows all."""
        return () if self.needs_more else self.taught


def generate(options: SudokuToSolveOptions, rng: Random) -> SudokuToSolveRecord:
    """Pick puzzles until the taught techniques solve one. At a pupil's own level, any may do."""
    is_pupils_level = isinstance(options, _OptionsAtPupilsLevel)
    tries = _TRIES
    if is_pupils_level:
        tries = 1 if options.is_beyond_taught() else _TRIES_AT_A_PUPILS_LEVEL
    for _ in range(tries):
        picked = options.pick_puzzle(rng)
        is_solved = _is_solved_by(options.taught, picked.puzzle, picked.rules, options.technique)
        if is_solved:
            break
    if not is_solved and not is_pupils_level:
        raise refusal("sudoku.taught-too-little", "taught")
    return SudokuToSolveRecord.of(
        picked.puzzle,
        picked.rules,
        options.alphabet(),
        candidates=options.candidates,
        tiles=options.tiles,
        explain=options.explain,
        taught=options.taught,
        needs_more=not is_solved,
        is_own_variant=options.has_own_puzzles and picked.rules != CLASSIC,
    )


def _is_solved_by(
    taught: tuple[str, ...], puzzle: Grid, rules: Rules, needed: str | None = None
) -> bool:
    """Tell whether the taught techniques solve the puzzle, using the `needed` one on the way.

    If no technique is named as taught, every puzzle passes.
    """
    if not taught:
        return True
    used = _techniques_that_solve(puzzle, rules, taught)
    return used is not None and (needed is None or needed in used)


@lru_cache(maxsize=4096)
def _techniques_that_solve(
    puzzle: Grid, rules: Rules, taught: tuple[str, ...]
) -> frozenset[str] | None:
    """Return those of the taught techniques that solving uses, or None if they get stuck."""
    steps = [step for _, step in walk(puzzle, taught, rules)]
    if len([step for step in steps if step.places]) < puzzle.count(0):
        return None
    return frozenset(step.technique for step in steps)


def present(record: SudokuToSolveRecord, view: View) -> Presentation:
    artist, verdict = record.artist(view), record.verdict()
    say, puzzle, solution = artist.say, verdict.puzzle, verdict.solutions[0]
    require(_is_solved_by(record.allowed_techniques, puzzle, record.rules))

    tiles = _tiles(verdict, artist) if record.tiles else ()
    minutes = minutes_to_solve(verdict)
    use: Use = "pencil" if record.candidates or _needs_pencil_marks(verdict) else "write"
    # The tip would betray the level, and printed candidates or techniques make it needless.
    has_tip = use == "pencil" and view.shows_level and not (record.candidates or record.taught)
    symbols = artist.symbols_to_use()
    to_fill_in = joined(say("solve.instructions"), symbols)
    instructions = to_fill_in
    if tiles:
        use = "cut"
        minutes += _MINUTES_TO_CUT_OUT
        instructions = joined(say("solve.tiles", **as_sentence(symbols).values))
    marks = []
    if record.candidates:
        marks = artist.pencil_marks(dict(enumerate(candidates(puzzle, record.rules))))
        instructions = joined(instructions, say("solve.candidates"))
    response = grid_response([solution], artist, board_work(artist.notes("marking.solve"), minutes))
    figure = artist.grid(puzzle, marks=marks, crowded=record.candidates)

    notes = [say("note.answers")]
    solved = Board(artist.grid(puzzle, solution), caption=_caption(verdict, artist))
    answer: list[Block] = [solved]
    working: list[Block] = []
    if record.explain:
        labelled = replace(
            solved,
            figure=artist.grid(puzzle, solution, labelled=True),
            use="read",
            legend=(say("note.answers"),),
        )
        steps = _steps(record, verdict, artist)
        notes.append(say("notation.cells"))
        if any(step.legend for step in steps):
            notes.append(say("notation.marks"))
        answer = [Boards((replace(labelled, name="solved", label=say("solve.solution")), *steps))]
        working = [Boards(steps)] if steps else []
    if record.rules.cages:
        solved = replace(solved, figure=artist.without_cages().grid(puzzle, solution))
    aids = [replace(panel, is_aid=True) for panel in technique_panels(record.taught, artist)]
    return Presentation(
        title=view.words("sudoku")("solve.title") if record.is_own_variant else say("solve.title"),
        instructions=instructions,
        question=[Board(figure, use, tiles=tiles, responses=(response,))],
        answer=answer,
        level=level_to_show(verdict),
        level_word=say("level.extreme") if verdict.level == "extreme" else "",
        minutes=minutes,
        panels=[*rule_panels(artist), *aids],
        tip=say("solve.tip_marks") if has_tip else "",
        notes=notes,
        advice=[say(f"note.{record.rules.variant}")] if record.game_id else (),
        brief_answer=[solved],
        working=working,
        example=say("solve.example"),
        without_tiles=to_fill_in if tiles else "",
        secrets=frozenset([solution]),
    )


def _tiles(verdict: Verdict, artist: SudokuArtist) -> tuple[tuple[Shape, ...], ...]:
    """Draw a tile for each blank cell. The tiles are sorted, so that their order tells nothing."""
    solution = verdict.solutions[0]
    missing = [solution[cell] for cell, given in enumerate(verdict.puzzle) if not given]
    return tuple((artist.entry(0, symbol, "given"),) for symbol in sorted(missing))


def _needs_pencil_marks(verdict: Verdict) -> bool:
    """Tell whether the puzzle is hard enough for pupils to want room for candidates."""
    if verdict.rules == CLASSIC:
        return not verdict.rating or verdict.rating > TOP_RATINGS["medium"]
    if verdict.rules.cages:
        return verdict.level != "beginner"
    return verdict.level not in ("beginner", "easy")


def _caption(verdict: Verdict, artist: SudokuArtist) -> str:
    return artist.say("solve.search") if verdict.level == "extreme" else ""


def _steps(
    record: SudokuToSolveRecord, verdict: Verdict, artist: SudokuArtist
) -> tuple[Board, ...]:
    """Return a grid for each of the steps that lead to the solution."""
    puzzle, solution = verdict.puzzle, verdict.solutions[0]
    steps = walk_through(puzzle, solution, artist, taught=record.allowed_techniques)
    boards = []
    for number, (figure, text) in enumerate(steps, 1):
        label = artist.say("word.step", number=number)
        legend = (artist.say("notation.marks"),) if has_ringed_candidates(figure) else ()
        name = f"step-{number:02}"
        boards.append(Board(figure, "read", name, label, caption=text, legend=legend))
    return tuple(boards)


def hints(record: SudokuToSolveRecord, view: View) -> list[str]:
    return puzzle_hints(record.grid, record.artist(view), record.allowed_techniques)


EXERCISE = Exercise(
    SudokuToSolveOptions,
    SudokuToSolveRecord,
    generate,
    present,
    hints,
    count=2,
    supplied=own_puzzles,
)
