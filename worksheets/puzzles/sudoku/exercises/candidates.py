"""Fill in the candidates of the framed cells."""

from random import Random

from worksheets.base.sentences import joined
from worksheets.model.blocks import Board, Words
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.records import require
from worksheets.model.responses import board_work
from worksheets.puzzles.sudoku.grid import candidates
from worksheets.puzzles.sudoku.grid_record import GridRecord
from worksheets.puzzles.sudoku.own_puzzles import own_puzzles_with_blanks
from worksheets.puzzles.sudoku.presenting.drawn_hints import with_frames
from worksheets.puzzles.sudoku.presenting.grid_responses import grid_response
from worksheets.puzzles.sudoku.presenting.rule_panels import rule_panels
from worksheets.puzzles.sudoku.presenting.technique_panels import candidates_panel
from worksheets.puzzles.sudoku.task_options import SumlessOptions

_FRAMED_CELLS = 6
_LARGEST_WITH_PENCIL_MARKS = 12
"""In a larger grid they are too small to read, so its key only lists the candidates."""


class CandidatesRecord(GridRecord):
    cells: tuple[int, ...]
    """The framed cells."""


def generate(options: SumlessOptions, rng: Random) -> CandidatesRecord:
    puzzle, _, rules = options.pick_puzzle(rng)
    marks = candidates(puzzle, rules)
    blanks = [cell for cell, symbol in enumerate(puzzle) if not symbol]
    rng.shuffle(blanks)
    # Cells with a choice come first, since they are the point of the task.
    blanks.sort(key=lambda cell: len(marks[cell]) < 2)
    if rules.diagonals:
        # Two of the cells show what the diagonals add.
        without_diagonals = candidates(puzzle)
        telling = [cell for cell in blanks if marks[cell] != without_diagonals[cell]][:2]
        blanks = telling + [cell for cell in blanks if cell not in telling]
    cells = tuple(sorted(blanks[: min(_FRAMED_CELLS, options.size)]))
    return CandidatesRecord.of(puzzle, rules, options.alphabet(), cells=cells)


def present(record: CandidatesRecord, view: View) -> Presentation:
    artist, puzzle, cells = record.artist(view), record.verdict().puzzle, record.cells
    require(cells and all(0 <= cell < len(puzzle) and not puzzle[cell] for cell in cells))
    say, frames = artist.say, artist.frames(cells)
    of_every_cell = candidates(puzzle, record.rules)
    asked = {cell: of_every_cell[cell] for cell in cells}

    remark = say("candidates.alt", cells=artist.cells(cells))
    framed = artist.grid(puzzle, marks=frames, remark=remark, crowded=True)
    minutes = len(cells) * 2 // 3
    criteria = board_work(artist.notes("marking.candidates"), minutes)
    response = grid_response([puzzle], artist, criteria, pencil_marks=asked)

    listed = [
        "\N{NO-BREAK SPACE}".join([f"{artist.cell(cell)}:", *map(artist.symbol, symbols)])
        for cell, symbols in asked.items()
    ]
    marks = list(frames)
    if artist.size <= _LARGEST_WITH_PENCIL_MARKS:
        all_asked = [(cell, symbol) for cell in cells for symbol in asked[cell]]
        marks += artist.pencil_marks(asked, stressed=all_asked)
    solved = artist.grid(
        puzzle, puzzle, marks=marks, remark="; ".join(listed), labelled=True, crowded=True
    )
    return Presentation(
        title=say("candidates.title"),
        instructions=joined(say("candidates.instructions"), artist.symbols_to_use()),
        question=[Board(framed, "pencil", responses=(response,))],
        answer=[Board(solved, "read", aside=(Words("\n".join(listed), "answer"),))],
        level="easy",
        minutes=minutes,
        panels=[*rule_panels(artist), candidates_panel(artist)],
        notes=[say("notation.cells")],
        example=say("candidates.example"),
    )


def hints(record: CandidatesRecord, view: View) -> list[str]:
    artist, cell = record.artist(view), record.cells[0]
    say = artist.notes
    where = say("hint.cell", cell=artist.cell_in_words(cell))
    texts = [with_frames(where, record.grid, [cell], artist), say("hint.list_them")]
    # If only one cell is framed, its candidates are the whole answer.
    if len(record.cells) > 1:
        symbols = candidates(record.grid, record.rules)[cell]
        texts.append(say("hint.candidates", symbols=artist.symbols(symbols)))
    return texts


EXERCISE = Exercise(
    SumlessOptions, CandidatesRecord, generate, present, hints, supplied=own_puzzles_with_blanks
)
