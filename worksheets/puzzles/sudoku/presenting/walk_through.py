"""Solves a whole puzzle in a series of figures, each with its explanation."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby, islice
from typing import Literal, NamedTuple

from worksheets.drawing.board import centre
from worksheets.drawing.figure import Figure, Shape, Text
from worksheets.puzzles.sudoku.grid import Grid
from worksheets.puzzles.sudoku.presenting.artist import SudokuArtist
from worksheets.puzzles.sudoku.presenting.step_figures import step_figure
from worksheets.puzzles.sudoku.presenting.step_sentences import SINGLES, explain_step, possible_sums
from worksheets.puzzles.sudoku.solving.ladder import Position, walk
from worksheets.puzzles.sudoku.solving.steps import Step

_CAGES_A_FIGURE = 4


class ExplainedFigure(NamedTuple):
    figure: Figure
    text: str


def walk_through(
    puzzle: Grid,
    solution: Grid,
    artist: SudokuArtist,
    longest_run: int | None = None,
    taught: Collection[str] = (),
) -> list[ExplainedFigure]:
    """Return a figure and a text for each step that solves the puzzle.

    Up to `longest_run` singles in a row share a figure, and so do a few steps about cages.
    """
    stages = []
    reached = list(puzzle)
    for position, steps in _runs(walk(puzzle, taught, artist.rules), longest_run or len(puzzle)):
        for step in steps:
            if step.places:
                cell, symbol = step.places
                reached[cell] = symbol
        if len(steps) == 1:
            text = explain_step(steps[0], artist, position.grid)
            stages.append(ExplainedFigure(step_figure(position, steps[0], artist), text))
        elif steps[0].places:
            stages.append(_run_of_singles(position.grid, tuple(reached), steps, artist))
        else:
            stages.append(_run_of_cages(position, steps, artist))
    blanks = [cell for cell, symbol in enumerate(reached) if not symbol]
    if blanks or not stages:
        text = artist.say("walk.search" if blanks else "walk.full")
        figure = artist.grid(
            tuple(reached), solution, remark=text, highlighted=blanks, labelled=True
        )
        stages.append(ExplainedFigure(figure, text))
    return stages


def _runs(
    walked: Iterable[tuple[Position, Step]], longest: int
) -> Iterator[tuple[Position, list[Step]]]:
    """Yield the steps that share a figure, with the position before the first of them."""
    most_together = {"single": longest, "cage": min(longest, _CAGES_A_FIGURE), "other": 1}
    for kind, alike in groupby(walked, key=lambda pair: _kind_of(pair[1])):
        while run := list(islice(alike, most_together[kind])):
            first_position, _ = run[0]
            yield first_position, [step for _, step in run]


def _kind_of(step: Step) -> Literal["single", "cage", "other"]:
    if step.technique in SINGLES:
        return "single"
    return "cage" if step.technique in ("cage-sum", "cage-combinations") else "other"


def _run_of_cages(
    position: Position, steps: Sequence[Step], artist: SudokuArtist
) -> ExplainedFigure:
    """Show in one figure the sets that still fit several cages."""
    cages = (
        artist.say(
            "walk.cage", cells=artist.cells(step.cells), sets=possible_sums(step.sum, artist)
        )
        for step in steps
        if step.sum
    )
    text = artist.say("walk.cages", cages=" ".join(cages))
    as_one_step = replace(
        steps[0],
        cells=tuple(cell for step in steps for cell in step.cells),
        removes=tuple(candidate for step in steps for candidate in step.removes),
    )
    figure = step_figure(position, as_one_step, artist)
    description = artist.description(position.grid, text)
    return ExplainedFigure(replace(figure, description=description), text)


def _run_of_singles(
    before: Grid, after: Grid, steps: Sequence[Step], artist: SudokuArtist
) -> ExplainedFigure:
    """Show several singles in one figure, with their order in the corners of their cells."""
    cells = [step.cells[0] for step in steps]
    numbers: list[Shape] = []
    entries: list[Shape] = []
    for number, cell in enumerate(cells, 1):
        x, y = centre(artist.square(cell))
        entry = artist.entry(cell, after[cell], "answer")
        # The symbol moves aside for the number. In a cage, the top left corner has the sum.
        if artist.rules.cages:
            numbers.append(Text(x + 0.37, y + 0.27, 0.24, str(number), "note", "end"))
            entries.append(entry._replace(x=x - 0.1, size=entry.size * 0.85))
        else:
            numbers.append(Text(x - 0.44, y - 0.33, 0.25, str(number), "note", "start"))
            entries.append(entry._replace(x=x + 0.1, y=y + 0.1))
    text = artist.say("walk.singles", count=len(steps), first=explain_step(steps[0], artist))
    placed = ", ".join(f"{artist.cell(cell)}: {artist.symbol(after[cell])}" for cell in cells)
    figure = artist.grid(
        before,
        before,
        marks=numbers + entries,
        remark=f"{text} {placed}.",
        highlighted=cells,
        labelled=True,
        crowded=True,
    )
    return ExplainedFigure(figure, text)
