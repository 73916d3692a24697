"""Draws one solving step in its grid."""

import math
from collections.abc import Mapping, Sequence
from functools import partial

from worksheets.drawing.board import centre, cross, shortened
from worksheets.drawing.figure import Circle, Figure, Line, Point, Shape
from worksheets.puzzles.sudoku.grid import Candidate
from worksheets.puzzles.sudoku.presenting.artist import SudokuArtist
from worksheets.puzzles.sudoku.presenting.step_sentences import explain_step, find_blockers
from worksheets.puzzles.sudoku.solving.ladder import Position
from worksheets.puzzles.sudoku.solving.steps import Step

_LARGE_CANDIDATE = 0.36
_SYMBOLS_OF_A_TRIPLE = 3


def sight_lines(blockers: Mapping[int, Sequence[int]], artist: SudokuArtist) -> list[Shape]:
    """Cross out the blocked cells, and draw a line from each blocker along each direction."""
    shapes: list[Shape] = []
    for blocker, cells in blockers.items():
        start = centre(artist.square(blocker))
        blocked = [centre(artist.square(cell)) for cell in cells]
        farthest_by_angle: dict[float, Point] = {}
        for end in sorted(blocked, key=partial(math.dist, start)):
            angle = math.atan2(end[1] - start[1], end[0] - start[0])
            farthest_by_angle[round(angle, 3)] = end
        for end in farthest_by_angle.values():
            shapes.append(Line(shortened(start, end, 0.4, 0.2), "sight"))
        for middle in blocked:
            shapes += cross(middle, 0.17)
    return shapes


def step_figure(
    position: Position, step: Step, artist: SudokuArtist, *, every_candidate: bool = False
) -> Figure:
    """Draw a step: shade its units, ring its pattern, and strike out what it rules out.

    Unless `every_candidate` is asked for, candidates that do not matter to the step are left out.
    """
    struck = step.removes + step.rules_out
    pattern = _pattern(position, step)
    marked = [*pattern, *struck]
    shown = dict(enumerate(position.candidates))
    if not every_candidate:
        shown = _candidates_that_matter(position, step, marked)
    marks: list[Shape] = []
    if step.places:
        cell, symbol = step.places
        del shown[cell]
        marks += [artist.entry(cell, symbol, "answer"), *artist.rings([cell])]
    if step.technique == "hidden-single":
        marks += sight_lines(find_blockers(position.grid, step, artist), artist)
    # A symbol that has the cells to itself can stand large in their middle.
    has_company = step.places or every_candidate or _is_about_whole_cells(step)
    is_large = len(step.symbols) == 1 and not has_company
    for candidate in marked:
        if candidate[0] in shown:
            marks.append(_mark(candidate, artist, is_struck=candidate in struck, is_large=is_large))
    if is_large:
        marks += [artist.entry(cell, symbol, "note", _LARGE_CANDIDATE) for cell, symbol in marked]
    else:
        marks += artist.pencil_marks(shown, stressed=pattern)
    return artist.grid(
        position.grid,
        position.grid,
        marks=marks,
        remark=explain_step(step, artist, position.grid),
        highlighted=_cells_to_shade(step),
        labelled=True,
        crowded=not is_large and any(shown.values()),
    )


def has_ringed_candidates(figure: Figure) -> bool:
    """Tell whether a step's figure shows a pattern of candidates."""
    return any(isinstance(shape, Circle) and shape.role == "cross" for shape in figure.shapes)


def _is_about_whole_cells(step: Step) -> bool:
    """Tell whether a step weighs all the candidates of its cells, and no others."""
    if step.sum:
        return not step.places and step.technique != "cage-digit"
    return step.technique == "leftovers"


def _pattern(position: Position, step: Step) -> list[Candidate]:
    """Return the candidates that the step rests on."""
    if _is_about_whole_cells(step):
        return []
    return [
        (cell, symbol)
        for cell in step.cells
        for symbol in step.symbols
        if symbol in position.candidates[cell]
    ]


def _candidates_that_matter(
    position: Position, step: Step, marked: Sequence[Candidate]
) -> dict[int, tuple[int, ...]]:
    """Return, by cell, the candidates that a reader needs in order to follow the step."""
    if _is_about_whole_cells(step):
        return {cell: position.candidates[cell] for cell in step.cells}
    if step.places or len(step.symbols) == 1:
        return {
            cell: tuple(symbol for symbol in symbols if (cell, symbol) in marked)
            for cell, symbols in enumerate(position.candidates)
        }
    return dict(enumerate(position.candidates))


def _mark(candidate: Candidate, artist: SudokuArtist, *, is_struck: bool, is_large: bool) -> Shape:
    """Draw a slash through a candidate that is struck out, and a ring around any other."""
    cell, symbol = candidate
    if is_large:
        x, y = artist.middle(cell)
        reach = 0.2 if artist.rules.cages else 0.27
    else:
        x, y = artist.pencil_place(cell, symbol)
        reach = 0.085 if artist.rules.cages else artist.pencil_pitch * 0.5
    if is_struck:
        return Line(((x - reach, y + reach), (x + reach, y - reach)), "cross")
    radius = reach * 1.16
    return Circle(x, y, max(0.12, radius) if artist.rules.cages else radius, "cross")


def _cells_to_shade(step: Step) -> list[int]:
    """Return the cells of a step's units, or only its own cells where that is clearer."""
    if step.sum and not step.units:
        return sorted({*step.sum.cage.cells, *step.cells})
    has_many_symbols = not step.sum and len(step.symbols) >= _SYMBOLS_OF_A_TRIPLE
    if step.technique == "leftovers" or has_many_symbols or not step.units:
        return sorted(step.cells)
    # Of a chain's three units, the middle one only joins the other two.
    units = step.units[::2] if step.chain else step.units
    return sorted({cell for unit in units for cell in unit.cells})
