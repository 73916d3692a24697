"""Hints for a step: where to look, what to look for, and the entry or the cells."""

from collections.abc import Collection

from worksheets.base.levels import LEVELS
from worksheets.base.messages import Messages
from worksheets.model.exercise import View
from worksheets.puzzles.sudoku.figures import Artist
from worksheets.puzzles.sudoku.grid import Grid
from worksheets.puzzles.sudoku.rules import CLASSIC
from worksheets.puzzles.sudoku.solving.ladder import walk
from worksheets.puzzles.sudoku.solving.steps import Step, Sum, level_of_technique
from worksheets.puzzles.sudoku.wording import added_up, needs_marks

_EASY_STEPS = ("last-cell", "hidden-single")


def step_hints(step: Step, artist: Artist, say: Messages) -> list[str]:
    symbols = say.listed(map(artist.symbol, step.symbols))
    name = artist.technique(step.technique)
    if step.sum:
        found = _sum_hints(step, step.sum, artist, say)
    elif not step.units or step.technique == "naked-single":
        found = [say("hint.cell", cell=artist.place(step.cells[0])), list_them(artist, say)]
    else:
        key = step.technique if step.technique in _EASY_STEPS else "technique"
        where = step.units if step.technique == "leftovers" else step.units[:1]
        found = [
            say("hint.unit", unit=artist.units_in_words(where)),
            say(artist.own_key(say, f"hint.{key}"), symbols=symbols, name=name),
        ]
    if step.places:
        cell, symbol = step.places
        return [*found, say("hint.entry", cell=artist.place(cell), symbol=artist.symbol(symbol))]
    if step.sum and step.sum.sets and step.technique != "cage-digit":
        return [*found, say("hint.sets", sets=say.listed(map(added_up, step.sum.sets), "or"))]
    return [*found, say("hint.pattern", cells="; ".join(map(artist.place, step.cells)))]


def list_them(artist: Artist, say: Messages) -> str:
    return say(artist.own_key(say, "hint.list_them"))


def _sum_hints(step: Step, known: Sum, artist: Artist, say: Messages) -> list[str]:
    if step.units:
        return [
            say("hint.unit", unit=artist.units_in_words(step.units)),
            say("hint.whole_sum", total=len(step.units) * artist.unit_sum),
        ]
    return [
        say("hint.cage", total=known.cage.total, cell=artist.place(known.cage.cells[0])),
        say(f"hint.{step.technique}"),
    ]


def first_step_hints(
    puzzle: Grid, artist: Artist, view: View, taught: Collection[str] = ()
) -> list[str]:
    """For the first step at which pupils get stuck, or the very first if all are easy."""
    say = artist.worded(view.hints("sudoku"))
    steps = [step for _, step in walk(puzzle, taught, artist.rules)]
    if not steps:
        return []
    step = max(steps, key=lambda step: _difficulty(step, artist))
    where, *others = step_hints(step, artist, say)
    where = where if step is steps[0] else f"{say('hint.when_stuck')} {where}"
    return [where, *others][: 2 if puzzle.count(0) == 1 else 3]


def _difficulty(step: Step, artist: Artist) -> tuple[int, bool]:
    if artist.rules == CLASSIC:
        return needs_marks(step.technique), step.technique not in _EASY_STEPS
    # Among the steps of one level, what is new in the variant is what pupils overlook.
    is_new = bool(step.sum) or any(unit.kind in ("diagonal", "region") for unit in step.units)
    return LEVELS.index(level_of_technique(step.technique, artist.rules.variant)), is_new
