"""Find and justify the one step of a named technique."""

from itertools import chain, product
from random import Random
from typing import Annotated

from worksheets.base.phrases import AnyOf, phrase
from worksheets.base.problems import (
    refusal,
)
from worksheets.drawing.board import fill
from worksheets.model.blocks import Board, Lines, Question
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Choice, Side
from worksheets.model.records import Holds, between, require
from worksheets.puzzles.sudoku import generator, panels
from worksheets.puzzles.sudoku.alphabets import alphabet
from worksheets.puzzles.sudoku.explaining import SINGLES, needs_marks, sentence, step_figure
from worksheets.puzzles.sudoku.grid import (
    Grid,
    Unit,
    candidates,
    from_line,
    geometry,
    size_of,
    to_line,
)
from worksheets.puzzles.sudoku.ladder import Position, steps_of, walk
from worksheets.puzzles.sudoku.reach import levels_for
from worksheets.puzzles.sudoku.request import Request, request
from worksheets.puzzles.sudoku.steps import TECHNIQUES, Step, level_of_technique
from worksheets.puzzles.sudoku.tasks import (
    GridRecord,
    OwnPuzzleOptions,
    own_puzzles,
    step_hints,
    symbols_in_use,
)

_PUZZLES_FOR_ONE_PATTERN = 8
_MOST_PUZZLES = 500
# A 25×25 has no room for candidates.
SIZES = (4, 6, 8, 9, 10, 12, 16)


class NextStepOptions(OwnPuzzleOptions):
    size = Side(SIZES, 9)
    technique = Choice(TECHNIQUES, "hidden-single")

    def check(self) -> None:
        if not self.is_own:
            self.request()
            alphabet(self.symbols, self.size)

    def request(self) -> Request:
        if self.technique not in SINGLES:
            return request(self.size, None, self.technique, self.symmetry)
        # Harder puzzles more often have only one single in the whole grid.
        level = "medium" if self.size > 6 else levels_for(self.size, self.symmetry)[-1]
        return request(self.size, level, None, self.symmetry)


class NextStepRecord(GridRecord):
    """`puzzle` holds all that is filled in so far."""

    technique: Annotated[str, Holds(TECHNIQUES.__contains__)]
    removed: tuple[tuple[int, int], ...]
    """The candidates that earlier steps have ruled out, as cell and symbol."""
    unit: Annotated[int, between(0, 3 * max(SIZES))] | None = None
    """Where to look, counting the rows, then the columns, then the boxes. None is everywhere."""


def _only_step(position: Position, technique: str, unit: Unit | None) -> Step | None:
    """The step, if every instance of the technique (in this unit) comes to the same result."""
    steps = steps_of(position, technique)
    if unit:
        steps = [step for step in steps if set(step.cells) <= set(unit.cells)]
    if len({(step.places, step.removes) for step in steps}) != 1:
        return None
    return next((step for step in steps if not unit or step.units in ((), (unit,))), None)


def _has_twin(position: Position, technique: str) -> bool:
    """Whether two patterns rule out the same, so that a pupil might circle the other."""
    patterns = {frozenset(step.cells) for step in steps_of(position, technique)}
    return needs_marks(technique) and len(patterns) > 1


def _task_in(puzzle: Grid, technique: str, rng: Random) -> tuple[Position, int | None] | None:
    """A position with one such step. Where singles abound, one line is named to look in."""
    positions = [
        position if needs_marks(technique) else Position(position.grid, candidates(position.grid))
        for position, step in walk(puzzle)
        if technique in SINGLES or step.technique == technique
        if 4 * position.grid.count(0) >= min(len(puzzle), 4 * puzzle.count(0))
    ]
    units = geometry(size_of(puzzle)).units
    # Not boxes: the grid's labels do not name them.
    lines = [number for number, unit in enumerate(units) if unit.kind != "box"]
    numbers = rng.sample(lines, len(lines)) if technique in SINGLES else []
    trials = chain(product(positions, [None]), product(positions, numbers))
    return next(
        (
            (position, number)
            for position, number in trials
            if _only_step(position, technique, None if number is None else units[number])
        ),
        None,
    )


def supplied(options: NextStepOptions) -> list[NextStepOptions]:
    """Those of the teacher's puzzles that have such a step."""
    own = own_puzzles(options)
    grids = [from_line(one.puzzle or "") for one in own]
    suitable = [
        o for o, g in zip(own, grids, strict=True) if _task_in(g, options.technique, Random(0))
    ]
    if own and not suitable:
        others = [name for name in TECHNIQUES if _task_in(grids[0], name, Random(0))]
        advice = phrase("use", values=AnyOf(others)) if others else phrase("sudoku.other-puzzles")
        raise refusal(
            "sudoku.step-not-in-own", "technique", technique=options.technique, advice=advice
        )
    return suitable


def generate(options: NextStepOptions, rng: Random) -> NextStepRecord:
    for attempt in range(_MOST_PUZZLES):
        puzzle = (
            from_line(options.puzzle)
            if options.puzzle
            else generator.generate(options.request(), rng).puzzle
        )
        if task := _task_in(puzzle, options.technique, rng):
            position, unit = task
            is_choosy = not options.puzzle and attempt < _PUZZLES_FOR_ONE_PATTERN
            if is_choosy and _has_twin(position, options.technique):
                continue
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
                unit=unit,
            )
    raise refusal("sudoku.step-not-found", "technique", size=options.size)


def _step(record: NextStepRecord) -> tuple[Position, Unit | None, Step]:
    verdict = record.verdict()
    grid, solution = verdict.puzzle, verdict.solutions[0]
    require(not set(record.removed) & set(enumerate(solution)))
    marks = tuple(
        tuple(symbol for symbol in symbols if (cell, symbol) not in record.removed)
        for cell, symbols in enumerate(candidates(grid))
    )
    position, units = Position(grid, marks), geometry(size_of(grid)).units
    require((record.unit or 0) < len(units))
    unit = None if record.unit is None else units[record.unit]
    step = _only_step(position, record.technique, unit)
    require(step)
    assert step
    return position, unit, step


def present(record: NextStepRecord, view: View) -> Presentation:
    artist, technique, (position, unit, step) = record.artist(view), record.technique, _step(record)
    say, has_marks = artist.say, needs_marks(technique)
    pencilled = artist.pencil_marks(dict(enumerate(position.candidates))) if has_marks else []
    where = say("next.where", unit=artist.unit(unit)) if unit else ""
    lit = [fill(artist.square(cell), "highlight") for cell in unit.cells] if unit else []
    question = artist.grid(position.grid, None, pencilled, where, beneath=lit, labelled=True)
    reason = Question(
        f"{where} {say('next.explain')}".strip(),
        Lines(2 + has_marks),
        sentence(step, artist, position.grid),
    )
    marks = (
        say("notation.marks" if step.removes or step.rules_out else "notation.sight")
        if technique not in ("last-cell", "naked-single")
        else ""
    )
    instructions = (
        [say("next.remove")] if has_marks else [say("next.place"), symbols_in_use(artist)]
    )
    return Presentation(
        say("next.title", name=say(f"technique.{technique}")),
        " ".join([*instructions, say("notation.cell")]),
        [Board(question, "pencil" if has_marks else "write", aside=(reason,))],
        [Board(step_figure(position, step, artist, every_candidate=has_marks), "read")],
        level_of_technique(technique),
        minutes=7 if has_marks else 3,
        panels=panels.lessons([technique], artist),
        notes=[say("next.note"), say("notation.cells"), *filter(None, [marks])],
        example=marks,
    )


def hints(record: NextStepRecord, view: View) -> list[str]:
    artist, (_, _, step) = record.artist(view), _step(record)
    # An entry would be the whole answer.
    return step_hints(step, artist, artist.worded(view.hints("sudoku")))[: 2 if step.places else 3]


EXERCISE = Exercise(NextStepOptions, NextStepRecord, generate, present, hints, supplied=supplied)
