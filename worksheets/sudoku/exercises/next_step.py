"""Find and justify the one step of a named technique."""

from collections.abc import Iterator
from random import Random
from typing import Annotated, Self

from pydantic import Field, model_validator

from worksheets.base.errors import WorksheetError
from worksheets.model.blocks import Board
from worksheets.model.exercise import Exercise, Presentation, View, require
from worksheets.model.fields import sides, spelled
from worksheets.sudoku import generator
from worksheets.sudoku.alphabets import alphabet
from worksheets.sudoku.exercises.common import (
    GridRecord,
    OwnPuzzleOptions,
    TechniqueOption,
    own_puzzles,
)
from worksheets.sudoku.explaining import SINGLES, sentence, step_figure
from worksheets.sudoku.grid import Grid, candidates, from_line, to_line
from worksheets.sudoku.ladder import Position, steps_of, walk
from worksheets.sudoku.reach import levels_for
from worksheets.sudoku.request import Request, request
from worksheets.sudoku.steps import Step

_MOST_PUZZLES = 500
# A 4×4 always offers several steps at once, and a 25×25 has no room for candidates.
SIZES = (6, 8, 9, 10, 12, 16)


class NextStepOptions(OwnPuzzleOptions):
    size: Annotated[int, sides(SIZES)] = Field(9, description=spelled(SIZES))
    technique: TechniqueOption = Field("hidden-single", description="the step to find, like x-wing")

    @model_validator(mode="after")
    def _can_be_made(self) -> Self:
        if not self.is_own:
            self.request()
            alphabet(self.symbols, self.size)
        return self

    def request(self) -> Request:
        if self.technique not in SINGLES:
            return request(self.size, None, self.technique, self.symmetry)
        # Easy puzzles offer several singles at every turn.
        level = "medium" if self.size > 6 else levels_for(self.size, self.symmetry)[-1]
        return request(self.size, level, None, self.symmetry)


class NextStepRecord(GridRecord):
    """`puzzle` holds all that is filled in so far."""

    technique: TechniqueOption
    removed: tuple[tuple[int, int], ...]
    """The candidates that earlier steps have ruled out, as cell and symbol."""


def _needs_marks(technique: str) -> bool:
    return technique not in SINGLES and not technique.startswith("direct-")


def _only_step(position: Position, technique: str) -> Step | None:
    """The step, if every instance of the technique comes to the same result."""
    steps = steps_of(position, technique)
    return steps[0] if len({(step.places, step.removes) for step in steps}) == 1 else None


def _positions(puzzle: Grid, technique: str) -> Iterator[Position]:
    for position, step in walk(puzzle):
        if technique in SINGLES or step.technique == technique:
            shown = position
            if not _needs_marks(technique):
                shown = Position(position.grid, candidates(position.grid))
            if 4 * position.grid.count(0) >= len(puzzle) and _only_step(shown, technique):
                yield shown


def generate(options: NextStepOptions, rng: Random) -> NextStepRecord:
    for _ in range(1 if options.puzzle else _MOST_PUZZLES):
        puzzle = (
            from_line(options.puzzle)
            if options.puzzle
            else generator.generate(options.request(), rng).puzzle
        )
        if position := next(_positions(puzzle, options.technique), None):
            removed = (
                (cell, symbol)
                for cell, symbols in enumerate(candidates(position.grid))
                for symbol in symbols
                if symbol not in position.candidates[cell]
            )
            return NextStepRecord(
                puzzle=to_line(position.grid),
                symbols=alphabet(options.symbols, options.size),
                technique=options.technique,
                removed=tuple(removed),
            )
    source = f"The puzzle {options.puzzle}" if options.puzzle else f"Size {options.size}"
    raise WorksheetError(
        f"{source} gives no position with exactly one {options.technique}. "
        "Choose another --technique."
    )


def present(record: NextStepRecord, view: View) -> Presentation:
    artist, verdict, technique = record.artist(view), record.verdict(), record.technique
    grid, solution = verdict.puzzle, verdict.solutions[0]
    require(not set(record.removed) & set(enumerate(solution)), "no true candidate is missing")
    marks = tuple(
        tuple(symbol for symbol in symbols if (cell, symbol) not in record.removed)
        for cell, symbols in enumerate(candidates(grid))
    )
    position = Position(grid, marks)
    step = _only_step(position, technique)
    require(step, "there is exactly one such step")
    assert step
    say, needs_marks = artist.say, _needs_marks(technique)
    pencilled = artist.pencil_marks(dict(enumerate(marks))) if needs_marks else []
    definition = say(f"definition.{technique.removeprefix('grouped-')}")
    if technique.startswith("grouped-"):
        definition += " " + say("definition.grouped")
    aim = say("next.remove" if needs_marks else "next.place")
    answer = step_figure(grid, position, step, artist, every_candidate=needs_marks)
    return Presentation(
        say("next.title", name=say(f"technique.{technique}")),
        f"{definition} {aim} {say('notation.cell')}",
        [Board(artist.grid(grid, marks=pencilled, labelled=True), "write", lines=3)],
        f"{say('next.note')} {say('notation.cells')} {say('notation.marks')}",
        [Board(answer, caption=sentence(step, artist))],
    )


EXERCISE = Exercise(NextStepOptions, NextStepRecord, generate, present, supplied=own_puzzles)
