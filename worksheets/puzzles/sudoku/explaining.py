"""Solving steps as sentences and figures."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby, islice

from worksheets.drawing.board import centre, fill
from worksheets.drawing.figure import Circle, Figure, Line, Shape, Text
from worksheets.puzzles.sudoku.figures import Artist
from worksheets.puzzles.sudoku.grid import Grid
from worksheets.puzzles.sudoku.ladder import Position, walk
from worksheets.puzzles.sudoku.steps import Step

SINGLES = ("last-cell", "hidden-single", "naked-single")

_SENTENCES = {
    "claiming": "pointing",
    "direct-claiming": "direct-pointing",
    "naked-triple": "naked-pair",
    "hidden-triple": "hidden-pair",
    "direct-hidden-triple": "direct-hidden-pair",
    "swordfish": "x-wing",
}
"""Techniques that are explained in the words of another."""


def sentence(step: Step, artist: Artist) -> str:
    say = artist.say
    symbols = [artist.symbol(symbol) for symbol in step.symbols]
    units = [artist.unit(unit) for unit in step.units]
    values = {
        "name": say(f"technique.{step.technique}"),
        "symbols": say.listed(symbols),
        "cells": artist.cells(step.cells),
    }
    values |= {f"symbol{n}": symbol for n, symbol in enumerate(symbols, 1)}
    values |= {f"unit{n}": unit for n, unit in enumerate(units, 1)}
    values |= {f"cell{n}": artist.cell(cell) for n, cell in enumerate(step.cells, 1)}
    values |= {f"end{n}": "/".join(map(artist.cell, end)) for n, end in enumerate(step.chain, 1)}
    if half := len(units) // 2:
        values |= {"bases": say.listed(units[:half]), "covers": say.listed(units[half:])}
    if step.places:
        cell, symbol = step.places
        values |= {"target": artist.cell(cell), "placed": artist.symbol(symbol)}
    else:
        values["removals"] = _removals(step, artist)
    key = "two-links" if step.chain else _SENTENCES.get(step.technique, step.technique)
    return say(f"step.{key}", **values)


def _removals(step: Step, artist: Artist) -> str:
    """Symbols that leave the same cells are named together."""
    leaving = defaultdict(list)
    for symbol in sorted({symbol for _, symbol in step.removes}):
        cells = artist.cells(cell for cell, removed in step.removes if removed == symbol)
        leaving[cells].append(artist.symbol(symbol))
    return "; ".join(
        artist.say("step.removal", symbols=artist.say.listed(symbols), cells=cells)
        for cells, symbols in leaving.items()
    )


def sentences(puzzle: Grid, artist: Artist) -> list[str]:
    steps = [step for _, step in walk(puzzle)]
    texts = [sentence(step, artist) for step in steps]
    is_stuck = sum(bool(step.places) for step in steps) < puzzle.count(0)
    return [*texts, artist.say("walk.search")] if is_stuck else texts


def step_figure(
    puzzle: Grid, position: Position, step: Step, artist: Artist, *, every_candidate: bool = False
) -> Figure:
    """The step's units are shaded, its candidates ringed, and what it rules out is struck out."""
    struck = step.removes + step.rules_out
    pattern = [(c, s) for c in step.cells for s in step.symbols if s in position.candidates[c]]
    shown = dict(enumerate(position.candidates))
    if not every_candidate and (step.places or len(step.symbols) == 1):
        # A step about one symbol, or one that needs no pencil marks, is clearer without the rest.
        shown = {
            c: tuple(s for s in ss if (c, s) in (*pattern, *struck)) for c, ss in shown.items()
        }
    marks: list[Shape] = []
    if step.places:
        cell, symbol = step.places
        del shown[cell]
        marks += [artist.entry(cell, symbol, "stressed"), *artist.rings([cell])]
    # A symbol that has the cells to itself can stand large in their middle.
    is_alone = len(step.symbols) == 1 and not step.places and not every_candidate
    reach = 0.27 if is_alone else artist.pencil_pitch * 0.5
    for cell, symbol in (*pattern, *struck):
        if cell in shown:
            x, y = centre(artist.square(cell)) if is_alone else artist.pencil_place(cell, symbol)
            slash = Line(((x - reach, y + reach), (x + reach, y - reach)), "cross")
            marks.append(slash if (cell, symbol) in struck else Circle(x, y, reach * 1.16, "cross"))
    if is_alone:
        marks += [artist.entry(c, s, "note", 0.36) for c, s in (*pattern, *struck)]
    else:
        marks += artist.pencil_marks(shown, pattern)
    units = step.units[::2] if step.chain else step.units
    cells = {cell for unit in units for cell in unit.cells} if len(step.symbols) < 3 else set()
    shading = (fill(artist.square(cell), "highlight") for cell in sorted(cells or step.cells))
    return artist.grid(
        puzzle, position.grid, marks, sentence(step, artist), beneath=shading, labelled=True
    )


def walk_through(
    puzzle: Grid, solution: Grid, artist: Artist, longest_run: int | None = None
) -> list[tuple[Figure, str]]:
    """A figure and a text for each step, with runs of singles folded into one."""
    stages: list[tuple[Figure, str]] = []
    reached = list(puzzle)
    for run in _runs(puzzle, longest_run or len(puzzle)):
        for _, step in run:
            if step.places:
                reached[step.places[0]] = step.places[1]
        if len(run) > 1:
            stages.append(_singles(puzzle, tuple(reached), [step for _, step in run], artist))
        else:
            stages.append((step_figure(puzzle, *run[0], artist), sentence(run[0][1], artist)))
    if 0 in reached or not stages:
        text = artist.say("walk.search" if 0 in reached else "walk.full")
        blanks = (cell for cell, symbol in enumerate(reached) if not symbol)
        figure = artist.grid(
            puzzle, solution, (), text, beneath=_lit(blanks, artist), labelled=True
        )
        stages.append((figure, text))
    return stages


def _runs(puzzle: Grid, longest: int) -> Iterator[list[tuple[Position, Step]]]:
    """Singles that follow each other, and every other step by itself."""
    for is_single, group in groupby(walk(puzzle), lambda pair: pair[1].technique in SINGLES):
        while run := list(islice(group, longest if is_single else 1)):
            yield run


def _singles(puzzle: Grid, reached: Grid, steps: list[Step], artist: Artist) -> tuple[Figure, str]:
    cells = [step.cells[0] for step in steps]
    # The order stands in the corner; the symbol makes room for it.
    order: list[Shape] = []
    entries: list[Shape] = []
    for number, cell in enumerate(cells, 1):
        x, y = centre(artist.square(cell))
        order.append(Text(x - 0.44, y - 0.33, 0.25, str(number), "note", "start"))
        entry = artist.entry(cell, reached[cell], "answer")
        assert not isinstance(entry, Line)
        entries.append(entry._replace(x=x + 0.1, y=y + 0.1))
    text = artist.say("walk.singles", count=len(steps), first=sentence(steps[0], artist))
    before = tuple(0 if cell in cells else symbol for cell, symbol in enumerate(reached))
    placed = ", ".join(f"{artist.cell(cell)}: {artist.symbol(reached[cell])}" for cell in cells)
    figure = artist.grid(
        puzzle,
        before,
        order + entries,
        f"{text} {placed}.",
        beneath=_lit(cells, artist),
        labelled=True,
    )
    return figure, text


def _lit(cells: Iterable[int], artist: Artist) -> list[Shape]:
    return [fill(artist.square(cell), "highlight") for cell in cells]
