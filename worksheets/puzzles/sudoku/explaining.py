"""Solving steps as figures."""

import math
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby, islice

from worksheets.drawing.board import centre, cross, fill, shortened
from worksheets.drawing.figure import Circle, Figure, Icon, Line, Shape, Text
from worksheets.puzzles.sudoku.figures import Artist
from worksheets.puzzles.sudoku.grid import Grid
from worksheets.puzzles.sudoku.solving.ladder import Position, walk
from worksheets.puzzles.sudoku.solving.steps import Step
from worksheets.puzzles.sudoku.wording import SINGLES, added_up, blockers, searched, sentence

_CAGES_A_FIGURE = 4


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


def step_figure(
    position: Position, step: Step, artist: Artist, *, every_candidate: bool = False
) -> Figure:
    """The step's units are shaded, its candidates ringed, and what it rules out is struck out."""
    struck = step.removes + step.rules_out
    pattern = [(c, s) for c in step.cells for s in step.symbols if s in position.candidates[c]]
    shown = dict(enumerate(position.candidates))
    # Such a step is about all candidates of its cells, and about no others.
    is_of_cells = not step.places and step.technique != "cage-digit" and bool(step.sum)
    if is_of_cells := is_of_cells or step.technique == "leftovers":
        pattern = []
        shown = shown if every_candidate else {cell: shown[cell] for cell in step.cells}
    elif not every_candidate and (step.places or len(step.symbols) == 1):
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
        marks += sight_lines(blockers(position.grid, step, artist), artist)
    # A symbol that has the cells to itself can stand large in their middle.
    is_alone = len(step.symbols) == 1 and not (step.places or every_candidate or is_of_cells)
    reach = 0.27 if is_alone else artist.pencil_pitch * 0.5
    if artist.rules.cages:
        reach = 0.2 if is_alone else 0.085
    for cell, symbol in (*pattern, *struck):
        if cell in shown:
            x, y = artist.middle(cell) if is_alone else artist.pencil_place(cell, symbol)
            slash = Line(((x - reach, y + reach), (x + reach, y - reach)), "cross")
            ring = Circle(
                x, y, max(0.12, reach * 1.16) if artist.rules.cages else reach * 1.16, "cross"
            )
            marks.append(slash if (cell, symbol) in struck else ring)
    if is_alone:
        marks += [artist.entry(c, s, "note", 0.36) for c, s in (*pattern, *struck)]
    else:
        marks += artist.pencil_marks(shown, pattern)
    return artist.grid(
        position.grid,
        position.grid,
        marks,
        sentence(step, artist, position.grid),
        beneath=_lit(_shaded(step), artist),
        labelled=True,
        crowded=not is_alone and any(shown.values()),
    )


def _shaded(step: Step) -> list[int]:
    if step.sum and not step.units:
        return sorted({*step.sum.cage.cells, *step.cells})
    if step.technique == "leftovers":
        return sorted(step.cells)
    if step.sum:
        return sorted({cell for unit in step.units for cell in unit.cells})
    units = step.units[::2] if step.chain else step.units
    cells = {cell for unit in units for cell in unit.cells} if len(step.symbols) < 3 else set()
    return sorted(cells or step.cells)


def walk_through(
    puzzle: Grid,
    solution: Grid,
    artist: Artist,
    longest_run: int | None = None,
    taught: Collection[str] = (),
) -> list[tuple[Figure, str]]:
    """A figure and a text for each step, with runs of singles, or of cages, folded into one."""
    stages: list[tuple[Figure, str]] = []
    reached = list(puzzle)
    for run in _runs(walk(puzzle, taught, artist.rules), longest_run or len(puzzle)):
        for _, step in run:
            if step.places:
                reached[step.places[0]] = step.places[1]
        if len(run) > 1 and not run[0][1].places:
            stages.append(_cages(run, artist))
        elif len(run) > 1:
            stages.append(_singles(tuple(reached), [step for _, step in run], artist))
        else:
            [(position, step)] = run
            stages.append(
                (step_figure(position, step, artist), sentence(step, artist, position.grid))
            )
    if 0 in reached or not stages:
        text = searched(artist) if 0 in reached else artist.say("walk.full")
        blanks = (cell for cell, symbol in enumerate(reached) if not symbol)
        figure = artist.grid(
            tuple(reached), solution, (), text, beneath=_lit(blanks, artist), labelled=True
        )
        stages.append((figure, text))
    return stages


def _runs(
    walked: Iterable[tuple[Position, Step]], longest: int
) -> Iterator[list[tuple[Position, Step]]]:
    """Singles that follow each other, some cages at a time, and every other step by itself."""

    def most_together(pair: tuple[Position, Step]) -> tuple[int, bool]:
        if pair[1].technique in ("cage-sum", "cage-combinations"):
            return min(longest, _CAGES_A_FIGURE), True
        return longest if pair[1].technique in SINGLES else 1, False

    for (most, _), group in groupby(walked, most_together):
        while run := list(islice(group, most)):
            yield run


def _cages(run: list[tuple[Position, Step]], artist: Artist) -> tuple[Figure, str]:
    (position, first), steps = run[0], [step for _, step in run]
    cells = tuple(cell for step in steps for cell in step.cells)
    together = replace(first, cells=cells, removes=tuple(c for s in steps for c in s.removes))
    say = artist.say
    each = (
        say(
            "walk.cage",
            cells=artist.cells(step.cells),
            sets=say.listed(map(added_up, step.sum.sets), "or"),
        )
        for step in steps
        if step.sum
    )
    text = say("walk.cages", cages="; ".join(each))
    figure = step_figure(position, together, artist)
    told = artist.grid(position.grid, remark=text).description
    return replace(figure, description=told), text


def _singles(reached: Grid, steps: list[Step], artist: Artist) -> tuple[Figure, str]:
    cells = [step.cells[0] for step in steps]
    # The order stands in the corner; the symbol makes room for it.
    order: list[Shape] = []
    entries: list[Shape] = []
    for number, cell in enumerate(cells, 1):
        x, y = centre(artist.square(cell))
        entry = artist.entry(cell, reached[cell], "answer")
        assert isinstance(entry, Text | Icon)
        if artist.rules.cages:
            order.append(Text(x + 0.37, y + 0.27, 0.24, str(number), "note", "end"))
            entries.append(entry._replace(x=x - 0.1, size=entry.size * 0.85))
        else:
            order.append(Text(x - 0.44, y - 0.33, 0.25, str(number), "note", "start"))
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
        crowded=True,
    )
    return figure, text


def _lit(cells: Iterable[int], artist: Artist) -> list[Shape]:
    return [fill(artist.square(cell), "highlight") for cell in cells]
