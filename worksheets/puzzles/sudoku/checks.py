"""The rings and short answers by which a Sudoku is checked at a glance."""

from typing import TYPE_CHECKING

from worksheets.drawing.figure import Circle, Rect
from worksheets.model.checks import BoardChecks, Check, CheckFinders, cell_ring
from worksheets.model.exercise import Presentation, View
from worksheets.puzzles.sudoku.grid_record import GridRecord
from worksheets.puzzles.sudoku.presenting.naming import Namer
from worksheets.puzzles.sudoku.ring_cells import cells_to_ring

if TYPE_CHECKING:
    from worksheets.puzzles.sudoku.exercises.next_step import NextStepRecord
    from worksheets.puzzles.sudoku.exercises.solve import SudokuToSolveRecord


def _solve(record: "SudokuToSolveRecord", part: Presentation, view: View) -> BoardChecks:
    # A tile would cover a ring. Other symbols keep their rings, which stored sheets have printed.
    if record.tiles and record.artist(view).pictures:
        return BoardChecks()
    return _ringed_cells(record, view, has_pencil_marks=record.candidates)


def _relabel(record: GridRecord, part: Presentation, view: View) -> BoardChecks:
    return _ringed_cells(record, view, board="original")


def _ringed_cells(
    record: GridRecord, view: View, board: str = "", *, has_pencil_marks: bool = False
) -> BoardChecks:
    artist, solution = record.artist(view), record.verdict().solutions[0]
    meaning = view.words("sudoku")("checks.ringed_cells")
    checks = []
    for cell in cells_to_ring(record.grid, solution, record.rules):
        row, column = artist.square(cell)
        ring = cell_ring((row, column), view, board)
        if record.rules.cages:
            ring = ring._replace(outline=Circle(*artist.middle(cell), 0.3, "ring"))
        elif artist.has_shapes or has_pencil_marks:
            # A round ring would look like one of the shapes, or run through the pencil marks.
            inset = 0.06 if has_pencil_marks else 0.09
            outline = Rect(column + inset, row + inset, 1 - 2 * inset, 1 - 2 * inset, "ring")
            ring = ring._replace(outline=outline, is_crowded=has_pencil_marks)
        right = artist.alphabet[solution[cell] - 1]
        checks.append(Check(right, artist.alphabet, meaning=meaning, ring=ring))
    return BoardChecks(checks, pictures=_emoji(artist))


def _emoji(namer: Namer) -> dict[str, str]:
    """Return the emoji for each letter or number that pupils write in the place of one."""
    pairs = zip(namer.alphabet, namer.pictures, strict=False)
    return {written: picture[0] for written, picture in pairs if isinstance(picture, str)}


def _mistake(record: GridRecord, part: Presentation, view: View) -> BoardChecks:
    artist = record.artist(view)
    return BoardChecks(symbols=artist.alphabet, pictures=_emoji(artist))


def _next_step(record: "NextStepRecord", part: Presentation, view: View) -> BoardChecks:
    step = record.step_in(record.position())
    if not step.places:
        return BoardChecks()
    _, symbol = step.places
    name = view.words("sudoku")("checks.new_entry")
    artist = record.artist(view)
    check = Check(artist.alphabet[symbol - 1], artist.alphabet, name)
    return BoardChecks([check], pictures=_emoji(artist))


CHECKS: CheckFinders = {
    "solve": _solve,
    "relabel": _relabel,
    "mistake": _mistake,
    "next-step": _next_step,
}
