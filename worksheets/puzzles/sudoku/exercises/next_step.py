"""Find and justify the one step of a named technique."""

from random import Random
from typing import Annotated

from worksheets.base.phrases import AnyOf, phrase
from worksheets.base.problems import refusal
from worksheets.base.sentences import as_value, joined
from worksheets.model.blocks import Board
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import OneOf
from worksheets.model.records import Holds, between, require
from worksheets.model.responses import Response, board_work
from worksheets.model.usual_blocks import ask_to_explain, criteria_under
from worksheets.puzzles.sudoku.game_ids import from_text
from worksheets.puzzles.sudoku.generating import generator
from worksheets.puzzles.sudoku.generating.on_offer import levels_for
from worksheets.puzzles.sudoku.generating.puzzle_request import (
    PuzzleRequest,
    check_belongs,
    request,
)
from worksheets.puzzles.sudoku.grid import Unit, candidates, geometry, size_of, with_entry
from worksheets.puzzles.sudoku.grid_record import GridRecord
from worksheets.puzzles.sudoku.only_step import (
    RULE_OF_45,
    find_step_to_ask,
    has_second_pattern,
    only_step,
)
from worksheets.puzzles.sudoku.options import SIZE_UP_TO_16
from worksheets.puzzles.sudoku.own_puzzles import own_puzzles
from worksheets.puzzles.sudoku.presenting.grid_responses import grid_response
from worksheets.puzzles.sudoku.presenting.naming import Namer
from worksheets.puzzles.sudoku.presenting.rule_panels import rule_panels
from worksheets.puzzles.sudoku.presenting.step_figures import step_figure
from worksheets.puzzles.sudoku.presenting.step_hints import step_hints
from worksheets.puzzles.sudoku.presenting.step_sentences import SINGLES, explain_step, needs_marks
from worksheets.puzzles.sudoku.presenting.technique_panels import candidates_panel, technique_panels
from worksheets.puzzles.sudoku.solving.ladder import Position
from worksheets.puzzles.sudoku.solving.steps import (
    ALL_TECHNIQUES,
    Step,
    level_of_technique,
    techniques_of,
)
from worksheets.puzzles.sudoku.task_options import OwnPuzzleOptions

_MOST_PUZZLES = 500
_PUZZLES_FOR_ONE_PATTERN = 8
"""After this many puzzles, a position will do in which two patterns have the same result."""
_MOST_UNITS = 3 * 16


class NextStepOptions(OwnPuzzleOptions):
    size = SIZE_UP_TO_16
    technique = OneOf(ALL_TECHNIQUES, "hidden-single")

    def check(self) -> None:
        if not self.has_own_puzzles:
            self.request()
            self.alphabet()

    def request(self) -> PuzzleRequest:
        """Return the kind of puzzle in which to look for the step."""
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
    """A puzzle that is partly solved. Its grid holds all that is filled in so far."""

    technique: Annotated[str, Holds(ALL_TECHNIQUES.__contains__)]
    removed: tuple[tuple[int, int], ...]
    """The candidates that earlier steps have ruled out, as cell and symbol."""
    unit: Annotated[int, between(0, _MOST_UNITS)] | None = None
    """Where to look, as an index into the grid's units. None is everywhere."""

    def position(self) -> Position:
        """Return the grid with its candidates, or refuse a record that has lost a right one."""
        verdict = self.verdict()
        require(set(self.removed).isdisjoint(enumerate(verdict.solutions[0])))
        remaining = tuple(
            tuple(symbol for symbol in symbols if (cell, symbol) not in self.removed)
            for cell, symbols in enumerate(candidates(verdict.puzzle, self.rules))
        )
        return Position(verdict.puzzle, remaining, self.rules)

    def line_to_look_in(self) -> Unit | None:
        if self.unit is None:
            return None
        units = geometry(size_of(self.grid), self.rules).units
        require(self.unit < len(units))
        return units[self.unit]

    def step_in(self, position: Position) -> Step:
        """Return the step to find, or refuse the record if there is not exactly one."""
        step = only_step(position, self.technique, self.line_to_look_in())
        require(step)
        assert step
        return step


def own_puzzles_with_the_step(options: NextStepOptions) -> list[NextStepOptions]:
    """Return the options for each of the teacher's puzzles that has such a step. One must."""

    def has_step(of_puzzle: NextStepOptions, technique: str) -> bool:
        puzzle, rules = from_text(str(of_puzzle.puzzle))
        return find_step_to_ask(puzzle, rules, technique, Random(0)) is not None

    each_puzzle = own_puzzles(options)
    suitable = [of_puzzle for of_puzzle in each_puzzle if has_step(of_puzzle, options.technique)]
    if each_puzzle and not suitable:
        first = each_puzzle[0]
        others = [name for name in techniques_of(first.variant) if has_step(first, name)]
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
        to_find = find_step_to_ask(puzzle, rules, options.technique, rng)
        if not to_find:
            continue
        position = to_find.position
        is_choosy = not options.puzzle and attempt < _PUZZLES_FOR_ONE_PATTERN
        if is_choosy and has_second_pattern(position, options.technique):
            continue
        removed = tuple(
            (cell, symbol)
            for cell, symbols in enumerate(candidates(position.grid, rules))
            for symbol in symbols
            if symbol not in position.candidates[cell]
        )
        return NextStepRecord.of(
            position.grid,
            rules,
            options.alphabet(),
            technique=options.technique,
            removed=removed,
            unit=to_find.unit_index,
        )
    raise refusal("sudoku.step-not-found", "technique", size=options.size)


def present(record: NextStepRecord, view: View) -> Presentation:
    artist, position = record.artist(view), record.position()
    say, technique = artist.say, record.technique
    step, line = record.step_in(position), record.line_to_look_in()
    has_marks = needs_marks(technique)
    minutes = 7 if has_marks else 3

    if has_marks:
        marks = artist.pencil_marks(dict(enumerate(position.candidates)))
        instructions = say("next.remove_in_cage" if step.sum else "next.remove")
    else:
        marks = []
        instructions = joined(say("next.place"), artist.symbols_to_use())
    where = ""
    if line:
        key = "next.with_sum" if technique == RULE_OF_45 else "next.where"
        where = say(key, unit=artist.unit(line))
    prompt = joined(as_value("where_to_look", where), say("next.explain"))
    reason = explain_step(step, artist, position.grid)
    why = ask_to_explain(prompt, reason, criteria_under("step", artist.notes), lines=3)
    figure = artist.grid(
        position.grid,
        marks=marks,
        remark=where,
        highlighted=line.cells if line else (),
        labelled=True,
        crowded=has_marks,
    )
    result = _response_on_the_grid(step, position, artist, minutes)

    panels = rule_panels(artist)
    if has_marks:
        panels.append(candidates_panel(artist))
    panels += [panel for panel in technique_panels([technique], artist) if panel not in panels]

    legend = ""
    if step.removes or step.rules_out:
        legend = say("notation.marks")
    elif technique == "hidden-single":
        legend = say("notation.sight")
    return Presentation(
        title=say("next.title", name=artist.technique(technique)),
        instructions=joined(instructions, say("next.short_names")),
        question=[
            Board(figure, "pencil" if has_marks else "write", aside=(why,), responses=(result,))
        ],
        answer=[Board(step_figure(position, step, artist, every_candidate=has_marks), "read")],
        level=level_of_technique(technique, record.rules.variant),
        minutes=minutes,
        panels=panels,
        notes=[say("notation.cells"), legend] if legend else [say("notation.cells")],
        advice=[say("next.note")],
        example=legend,
    )


def _response_on_the_grid(step: Step, position: Position, namer: Namer, minutes: int) -> Response:
    """Return the grid with the step's entry, or with the candidates that the step leaves."""
    criteria = board_work(namer.notes("marking.next-step"), minutes, credit="all-or-nothing")
    if step.places:
        return grid_response([with_entry(position.grid, *step.places)], namer, criteria)
    remaining = {
        cell: [symbol for symbol in symbols if (cell, symbol) not in step.removes]
        for cell, symbols in enumerate(position.candidates)
        if symbols
    }
    return grid_response([position.grid], namer, criteria, pencil_marks=remaining)


def hints(record: NextStepRecord, view: View) -> list[str]:
    artist = record.artist(view)
    step = record.step_in(record.position())
    where, what, result = step_hints(step, record.grid, artist)
    # An entry would be the whole answer.
    return [where, what] if step.places else [where, what, result]


EXERCISE = Exercise(
    NextStepOptions, NextStepRecord, generate, present, hints, supplied=own_puzzles_with_the_step
)
