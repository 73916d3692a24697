"""Solving steps as sentences and figures."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import groupby, islice

from worksheets.drawing.board import centre, cross, fill, shortened
from worksheets.drawing.figure import Circle, Figure, Line, Shape, Text
from worksheets.puzzles.sudoku.figures import Artist
from worksheets.puzzles.sudoku.grid import Grid, candidates, geometry, size_of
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


def needs_marks(technique: str) -> bool:
    """Whether a solver must have pencilled in the candidates to use it."""
    return technique not in SINGLES and not technique.startswith("direct-")


def blockers(grid: Grid, step: Step) -> dict[int, list[int]]:
    """For a hidden single: the filled cells that rule out the unit's other blanks, with those.

    Empty if it also takes candidates that earlier steps have removed.
    """
    peers, symbol = geometry(size_of(grid)).peers, step.symbols[0]
    blanks = [cell for cell in step.units[0].cells if not grid[cell] and cell not in step.cells]
    holders, found = [cell for cell, held in enumerate(grid) if held == symbol], {}
    while blanks:
        seen = {holder: [cell for cell in blanks if cell in peers[holder]] for holder in holders}
        best = max(seen, key=lambda holder: len(seen[holder]), default=None)
        if best is None or not seen[best]:
            return {}
        found[best], blanks = seen[best], [cell for cell in blanks if cell not in seen[best]]
    return dict(sorted(found.items()))


def sight_lines(blocking: Mapping[int, Sequence[int]], artist: Artist) -> list[Shape]:
    """From each blocking symbol to the farthest cell that it blocks, in each direction."""
    shapes: list[Shape] = []
    for holder, cells in blocking.items():
        start, farthest = centre(artist.square(holder)), {}
        for end in sorted(
            (centre(artist.square(cell)) for cell in cells), key=partial(math.dist, start)
        ):
            farthest[round(math.atan2(end[1] - start[1], end[0] - start[0]), 3)] = end
        shapes += [Line(shortened(start, end, 0.4, 0.2), "sight") for end in farthest.values()]
        shapes += [line for cell in cells for line in cross(centre(artist.square(cell)), 0.17)]
    return shapes


def sentence(step: Step, artist: Artist, grid: Grid | None = None) -> str:
    """With the `grid` that it starts from, a single also says what rules out the rest."""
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
    if grid and key == "hidden-single" and (blocking := blockers(grid, step)):
        return say("step.blocked", count=len(blocking), blockers=artist.cells(blocking), **values)
    if grid and key == "naked-single" and len(candidates(grid)[step.cells[0]]) == 1:
        others = (artist.symbol(s) for s in range(1, artist.size + 1) if s not in step.symbols)
        return say("step.all-others", others=say.listed(others), **values)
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
    walked = list(walk(puzzle))
    steps = [step for _, step in walked]
    texts = [sentence(step, artist, position.grid) for position, step in walked]
    is_stuck = sum(bool(step.places) for step in steps) < puzzle.count(0)
    return [*texts, artist.say("walk.search")] if is_stuck else texts


def step_figure(
    position: Position, step: Step, artist: Artist, *, every_candidate: bool = False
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
        marks += [artist.entry(cell, symbol, "answer"), *artist.rings([cell])]
    if step.technique == "hidden-single":
        marks += sight_lines(blockers(position.grid, step), artist)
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
        position.grid,
        position.grid,
        marks,
        sentence(step, artist, position.grid),
        beneath=shading,
        labelled=True,
    )


def walk_through(
    puzzle: Grid,
    solution: Grid,
    artist: Artist,
    longest_run: int | None = None,
    taught: Collection[str] = (),
) -> list[tuple[Figure, str]]:
    """A figure and a text for each step, with runs of singles folded into one."""
    stages: list[tuple[Figure, str]] = []
    reached = list(puzzle)
    for run in _runs(puzzle, longest_run or len(puzzle), taught):
        for _, step in run:
            if step.places:
                reached[step.places[0]] = step.places[1]
        if len(run) > 1:
            stages.append(_singles(tuple(reached), [step for _, step in run], artist))
        else:
            [(position, step)] = run
            stages.append(
                (step_figure(position, step, artist), sentence(step, artist, position.grid))
            )
    if 0 in reached or not stages:
        text = artist.say("walk.search" if 0 in reached else "walk.full")
        blanks = (cell for cell, symbol in enumerate(reached) if not symbol)
        figure = artist.grid(
            tuple(reached), solution, (), text, beneath=_lit(blanks, artist), labelled=True
        )
        stages.append((figure, text))
    return stages


def _runs(
    puzzle: Grid, longest: int, taught: Collection[str]
) -> Iterator[list[tuple[Position, Step]]]:
    """Singles that follow each other, and every other step by itself."""
    for is_single, group in groupby(
        walk(puzzle, taught), lambda pair: pair[1].technique in SINGLES
    ):
        while run := list(islice(group, longest if is_single else 1)):
            yield run


def _singles(reached: Grid, steps: list[Step], artist: Artist) -> tuple[Figure, str]:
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
        before,
        before,
        order + entries,
        f"{text} {placed}.",
        beneath=_lit(cells, artist),
        labelled=True,
    )
    return figure, text


def _lit(cells: Iterable[int], artist: Artist) -> list[Shape]:
    return [fill(artist.square(cell), "highlight") for cell in cells]
