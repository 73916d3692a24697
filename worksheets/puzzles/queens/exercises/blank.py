"""A large empty board, with queens to cut out."""

from collections.abc import Sequence

from worksheets.base.levels import level_by
from worksheets.base.phrases import phrase
from worksheets.drawing.board import piece
from worksheets.model.blocks import Block, Board, Boards, Words
from worksheets.model.exercise import Presentation, View
from worksheets.model.options import Options, Side
from worksheets.model.responses import Free, Response, board_work
from worksheets.model.shared_options import BOARD_LABELS
from worksheets.puzzles.queens import panels
from worksheets.puzzles.queens.artist import WHITE_QUEEN, QueensArtist
from worksheets.puzzles.queens.empty_board import MOST_SHOWN, EmptyBoardRecord, empty_board_exercise
from worksheets.puzzles.queens.giveaways import any_solution_token, solution_tokens
from worksheets.puzzles.queens.responses import any_completion
from worksheets.puzzles.queens.rules import LARGEST_SIZE, Placement
from worksheets.puzzles.queens.solver import first_solution, some_solutions
from worksheets.puzzles.queens.tasks import numbered_boards

SIZES = range(1, LARGEST_SIZE + 1)
_PAPER_QUEEN = (piece((0, 0), WHITE_QUEEN),)
"""The tile to cut out. A white queen saves toner."""


class BlankBoardOptions(Options):
    size = Side(SIZES, 8)
    coordinates = BOARD_LABELS


def present(record: EmptyBoardRecord, view: View) -> Presentation:
    size = record.size
    artist, say = record.artist(view), view.words("queens")
    minutes = 2 * size

    shown = sorted(some_solutions(size, (), MOST_SHOWN + 1))
    right_answers = say("all_solutions", count=len(shown)) if shown else ""
    if len(shown) > MOST_SHOWN and (first := first_solution(size)):
        shown = [first]
        right_answers = say("one_solution", size=size)

    response: Response
    if shown:
        answer = _solution_boards(artist, shown)
        response = any_completion(size, (), view.marking("queens.blank", minutes), say)
    else:
        reason = phrase("queens.no-solution", size=size).text(view.lang)
        answer = Words(reason, "answer")
        response = Free(criteria=board_work(reason, minutes, credit="in-part"), rule=reason)

    empty = artist.position(remark=say("blank.alt", count=size))
    return Presentation(
        title=say("blank.title"),
        instructions=say("blank.instructions", count=size, queens=size, missing=size),
        question=[Board(empty, "cut", tiles=(_PAPER_QUEEN,) * size, responses=(response,))],
        answer=[answer],
        level=level_by(size, easy=5, medium=7),
        minutes=minutes,
        panels=[panels.rule(view)],
        right_answers=right_answers,
        example=say("place.example"),
        without_tiles=say("blank.without_tiles", count=size, queens=size),
        secrets=any_solution_token(size),
        reveals=solution_tokens(shown),
    )


def _solution_boards(artist: QueensArtist, solutions: Sequence[Placement]) -> Block:
    if len(solutions) == 1:
        return Board(artist.solution(solutions[0]))
    return Boards(numbered_boards(artist, solutions, use="look"))


EXERCISE = empty_board_exercise(BlankBoardOptions, present)
