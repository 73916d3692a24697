"""Fill in the candidates of the marked cells."""

from random import Random

from worksheets.base.sentences import joined
from worksheets.model import responses
from worksheets.model.blocks import Board, Words
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.records import require
from worksheets.model.responses import board_work
from worksheets.puzzles.sudoku import panels
from worksheets.puzzles.sudoku.answers import rows_of
from worksheets.puzzles.sudoku.grid import candidates, from_line
from worksheets.puzzles.sudoku.hinting import list_them
from worksheets.puzzles.sudoku.tasks import (
    GridRecord,
    SumlessOptions,
    own_with_blanks,
    stored,
    symbols_in_use,
)

_MARKED = 6
_UNBROKEN = "\N{NO-BREAK SPACE}"


class CandidatesRecord(GridRecord):
    cells: tuple[int, ...]


def generate(options: SumlessOptions, rng: Random) -> CandidatesRecord:
    puzzle, _, rules = options.draw(rng)
    marks = candidates(puzzle, rules)
    blanks = [cell for cell, symbol in enumerate(puzzle) if not symbol]
    rng.shuffle(blanks)
    # Cells with a choice come first, since they are the point of the task.
    blanks.sort(key=lambda cell: len(marks[cell]) < 2)
    if rules.diagonals:
        # Two of them show what the diagonals add.
        plain = candidates(puzzle)
        blanks = list(dict.fromkeys([c for c in blanks if marks[c] != plain[c]][:2] + blanks))
    cells = tuple(sorted(blanks[: min(_MARKED, options.size)]))
    return CandidatesRecord(**stored(puzzle, rules, options), cells=cells)


def present(record: CandidatesRecord, view: View) -> Presentation:
    artist, puzzle, cells = record.artist(view), record.verdict().puzzle, record.cells
    require(cells and all(0 <= c < len(puzzle) and not puzzle[c] for c in cells))
    say, marks = artist.say, candidates(puzzle, record.rules)
    frames, remark = artist.frames(cells), say("candidates.alt", cells=artist.cells(cells))
    listed = "; ".join(
        _UNBROKEN.join([f"{artist.cell(cell)}:", *map(artist.symbol, marks[cell])])
        for cell in cells
    )
    # Pencil marks are too small to read in the largest grids; the list has them all.
    shown = {cell: marks[cell] for cell in cells if artist.size <= 12}
    pencilled = artist.pencil_marks(shown, [(c, s) for c in shown for s in shown[c]])
    answer = artist.grid(puzzle, puzzle, frames + pencilled, listed, labelled=True, crowded=True)
    minutes = len(cells) * 2 // 3
    response = responses.Grid(
        [rows_of(puzzle, artist, {cell: marks[cell] for cell in cells})],
        board_work(view.hints("sudoku")("marking.candidates"), minutes),
    )
    return Presentation(
        say("candidates.title"),
        joined(say("candidates.instructions"), symbols_in_use(artist)),
        [
            Board(
                artist.grid(puzzle, None, frames, remark, crowded=True),
                "pencil",
                responses=(response,),
            )
        ],
        [Board(answer, "read", aside=(Words(listed, "answer"),))],
        "easy",
        minutes=minutes,
        panels=[*panels.rules(artist), panels.candidates(artist)],
        notes=[say(artist.own_key(say, "notation.cells"))],
        example=say("candidates.example"),
    )


def hints(record: CandidatesRecord, view: View) -> list[str]:
    artist, puzzle, cell = record.artist(view), from_line(record.puzzle), record.cells[0]
    say = artist.worded(view.hints("sudoku"))
    listed = say.listed(map(artist.symbol, candidates(puzzle, record.rules)[cell]))
    last = [say("hint.candidates", symbols=listed)] * (len(record.cells) > 1)
    return [say("hint.cell", cell=artist.place(cell)), list_them(artist, say), *last]


EXERCISE = Exercise(
    SumlessOptions, CandidatesRecord, generate, present, hints, supplied=own_with_blanks
)
