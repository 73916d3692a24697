"""Find and justify the one step of a named technique."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import chain, product
from random import Random
from typing import Annotated

from worksheets.base.phrases import AnyOf, phrase
from worksheets.base.problems import (
    refusal,
)
from worksheets.base.sentences import as_value, joined
from worksheets.drawing.board import fill
from worksheets.model import responses
from worksheets.model.blocks import Board, Lines, Question
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Choice, Side
from worksheets.model.records import Holds, between, require
from worksheets.model.responses import board_work, explanation
from worksheets.puzzles.sudoku import panels
from worksheets.puzzles.sudoku.answers import rows_of
from worksheets.puzzles.sudoku.explaining import step_figure
from worksheets.puzzles.sudoku.figures import Artist
from worksheets.puzzles.sudoku.game_ids import from_text
from worksheets.puzzles.sudoku.generating import generator
from worksheets.puzzles.sudoku.generating.on_offer import levels_for
from worksheets.puzzles.sudoku.generating.puzzle_request import (
    PuzzleRequest,
    check_belongs,
    request,
)
from worksheets.puzzles.sudoku.grid import Grid, Unit, candidates, geometry, size_of
from worksheets.puzzles.sudoku.hinting import step_hints
from worksheets.puzzles.sudoku.rules import Rules
from worksheets.puzzles.sudoku.solving.ladder import Position, steps_of, walk
from worksheets.puzzles.sudoku.solving.steps import (
    ALL_TECHNIQUES,
    Step,
    level_of_technique,
    techniques_of,
)
from worksheets.puzzles.sudoku.tasks import (
    GridRecord,
    OwnPuzzleOptions,
    own_puzzles,
    stored,
    symbols_in_use,
)
from worksheets.puzzles.sudoku.wording import SINGLES, needs_marks, sentence

_PUZZLES_FOR_ONE_PATTERN = 8
_MOST_PUZZLES = 500
_IN_ONE_LINE = "rule-of-45"
"""Pupils could start from any of 27 sums, so the task names the line."""
# A 25×25 has no room for candidates.
SIZES = (4, 6, 8, 9, 10, 12, 16)


class NextStepOptions(OwnPuzzleOptions):
    size = Side(SIZES, 9)
    technique = Choice(ALL_TECHNIQUES, "hidden-single")

    def check(self) -> None:
        if not self.is_own:
            self.request()
            self.alphabet()

    def request(self) -> PuzzleRequest:
        if self.technique not in SINGLES:
            return request(self.size, None, self.technique, self.symmetry, self.variant)
        check_belongs(self.technique, self.variant, "technique")
        if self.variant != "classic":
            easiest = level_of_technique("naked-single", self.variant)
            return request(self.size, easiest, None, self.symmetry, self.variant)
        # Harder puzzles more often have only one single in the whole grid.
        level = "medium" if self.size > 6 else levels_for(self.size, self.symmetry)[-1]
        return request(self.size, level, None, self.symmetry)


class NextStepRecord(GridRecord):
    """`puzzle` holds all that is filled in so far."""

    technique: Annotated[str, Holds(ALL_TECHNIQUES.__contains__)]
    removed: tuple[tuple[int, int], ...]
    """The candidates that earlier steps have ruled out, as cell and symbol."""
    unit: Annotated[int, between(0, 3 * max(SIZES))] | None = None
    """Where to look, counting the rows, then the columns, then the boxes. None is everywhere."""


def _only_step(position: Position, technique: str, unit: Unit | None) -> Step | None:
    """The step, if every instance of the technique (in this unit) comes to the same result."""
    steps = steps_of(position, technique)
    if unit and technique == _IN_ONE_LINE:
        steps = [step for step in steps if step.units == (unit,)]
    elif unit:
        steps = [step for step in steps if set(step.cells) <= set(unit.cells)]
    if len({(step.places, step.removes) for step in steps}) != 1:
        return None
    return next((step for step in steps if not unit or step.units in ((), (unit,))), None)


def _has_twin(position: Position, technique: str) -> bool:
    """Whether two patterns rule out the same, so that a pupil might circle the other."""
    patterns = {frozenset(step.cells) for step in steps_of(position, technique)}
    return needs_marks(technique) and len(patterns) > 1


def _is_worth_asking(position: Position, step: Step) -> bool:
    """A single in a diagonal Sudoku needs the diagonals, and the rule of 45 beats the singles."""
    others: Iterable[Step] = ()
    if position.rules.diagonals and step.technique in SINGLES:
        others = steps_of(Position(position.grid, candidates(position.grid)), step.technique)
    elif step.technique == _IN_ONE_LINE:
        if step.sum and step.sum.known:
            return False
        others = (other for name in SINGLES for other in steps_of(position, name))
    return all(other.places != step.places for other in others)


def _task_in(
    puzzle: Grid, rules: Rules, technique: str, rng: Random
) -> tuple[Position, int | None] | None:
    """A position with one such step. Where singles abound, one line is named to look in."""
    is_common = technique in (*SINGLES, _IN_ONE_LINE)
    positions = [
        position
        if needs_marks(technique)
        else Position(position.grid, candidates(position.grid, rules), rules)
        for position, step in walk(puzzle, (), rules)
        if is_common or step.technique == technique
        if 4 * position.grid.count(0) >= min(len(puzzle), 4 * puzzle.count(0))
    ]
    units = geometry(size_of(puzzle), rules).units
    # Not boxes: the grid's labels do not name them.
    lines = [number for number, unit in enumerate(units) if unit.kind not in ("box", "region")]
    numbers = rng.sample(lines, len(lines)) if is_common else []
    anywhere = [] if technique == _IN_ONE_LINE else positions
    trials = chain(product(anywhere, [None]), product(positions, numbers))
    return next(
        (
            (position, number)
            for position, number in trials
            if (step := _only_step(position, technique, None if number is None else units[number]))
            if _is_worth_asking(position, step)
        ),
        None,
    )


def supplied(options: NextStepOptions) -> list[NextStepOptions]:
    """Those of the teacher's puzzles that have such a step."""
    own = own_puzzles(options)
    grids = [from_text(one.puzzle or "") for one in own]
    suitable = [
        o for o, g in zip(own, grids, strict=True) if _task_in(*g, options.technique, Random(0))
    ]
    if own and not suitable:
        others = [
            name for name in techniques_of(own[0].variant) if _task_in(*grids[0], name, Random(0))
        ]
        advice = phrase("use", values=AnyOf(others)) if others else phrase("sudoku.other-puzzles")
        raise refusal(
            "sudoku.step-not-in-own", "technique", technique=options.technique, advice=advice
        )
    return suitable


def generate(options: NextStepOptions, rng: Random) -> NextStepRecord:
    for attempt in range(_MOST_PUZZLES):
        if options.puzzle:
            puzzle, rules = from_text(options.puzzle)
        else:
            verdict = generator.generate(options.request(), rng)
            puzzle, rules = verdict.puzzle, verdict.rules
        if task := _task_in(puzzle, rules, options.technique, rng):
            position, unit = task
            is_choosy = not options.puzzle and attempt < _PUZZLES_FOR_ONE_PATTERN
            if is_choosy and _has_twin(position, options.technique):
                continue
            removed = (
                (cell, symbol)
                for cell, symbols in enumerate(candidates(position.grid, rules))
                for symbol in symbols
                if symbol not in position.candidates[cell]
            )
            return NextStepRecord(
                **stored(position.grid, rules, options),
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
        for cell, symbols in enumerate(candidates(grid, verdict.rules))
    )
    position, units = (
        Position(grid, marks, record.rules),
        geometry(size_of(grid), record.rules).units,
    )
    require((record.unit or 0) < len(units))
    unit = None if record.unit is None else units[record.unit]
    step = _only_step(position, record.technique, unit)
    require(step)
    assert step
    return position, unit, step


def _rows_after(step: Step, position: Position, artist: Artist) -> list[list[str]]:
    """Return the grid with the step's entry, or with the candidates that the step leaves."""
    if step.places:
        cell, symbol = step.places
        return rows_of((*position.grid[:cell], symbol, *position.grid[cell + 1 :]), artist)
    remaining = {
        cell: [symbol for symbol in symbols if (cell, symbol) not in step.removes]
        for cell, symbols in enumerate(position.candidates)
    }
    return rows_of(position.grid, artist, remaining)


def present(record: NextStepRecord, view: View) -> Presentation:
    artist, technique, (position, unit, step) = record.artist(view), record.technique, _step(record)
    say, has_marks = artist.say, needs_marks(technique)
    pencilled = artist.pencil_marks(dict(enumerate(position.candidates))) if has_marks else []
    look = "next.with_sum" if technique == _IN_ONE_LINE else "next.where"
    where = say(look, unit=artist.unit(unit)) if unit else ""
    lit = [fill(artist.square(cell), "highlight") for cell in unit.cells] if unit else []
    question = artist.grid(
        position.grid, None, pencilled, where, beneath=lit, labelled=True, crowded=has_marks
    )
    notes, model_answer = view.hints("sudoku"), sentence(step, artist, position.grid)
    # Each copy has another step, and other reasons may be sound, so the criteria are general.
    why = explanation(notes("marking.step_grounds"), notes("marking.step_follows"))
    minutes = 7 if has_marks else 3
    criteria = board_work(notes("marking.next-step"), minutes, "all-or-nothing")
    result = responses.Grid([_rows_after(step, position, artist)], criteria)
    reason = Question(
        joined(as_value("where_to_look", where), say("next.explain")),
        Lines(2 + has_marks),
        model_answer,
        responses=(replace(why, rule=model_answer),),
    )
    marks = (
        say("notation.marks" if step.removes or step.rules_out else "notation.sight")
        if step.removes or step.rules_out or technique == "hidden-single"
        else ""
    )
    instructions = (
        [say("next.remove_in_cage" if step.sum else "next.remove")]
        if has_marks
        else [say("next.place"), symbols_in_use(artist)]
    )
    return Presentation(
        say("next.title", name=artist.technique(technique)),
        joined(*instructions, say("notation.cell")),
        [Board(question, "pencil" if has_marks else "write", aside=(reason,), responses=(result,))],
        [Board(step_figure(position, step, artist, every_candidate=has_marks), "read")],
        level_of_technique(technique, record.rules.variant),
        minutes=minutes,
        panels=panels.lessons([technique], artist),
        notes=[
            say(artist.own_key(say, "notation.cells")),
            *filter(None, [marks]),
        ],
        advice=[say("next.note")],
        example=marks,
    )


def hints(record: NextStepRecord, view: View) -> list[str]:
    artist, (_, _, step) = record.artist(view), _step(record)
    # An entry would be the whole answer.
    return step_hints(step, artist, artist.worded(view.hints("sudoku")))[: 2 if step.places else 3]


EXERCISE = Exercise(NextStepOptions, NextStepRecord, generate, present, hints, supplied=supplied)
