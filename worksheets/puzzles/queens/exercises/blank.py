"""A large empty board, with queens to cut out."""

from worksheets.base.levels import level_by
from worksheets.base.phrases import phrase
from worksheets.model.blocks import Board, Boards, Words
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Options, Side
from worksheets.model.responses import Free, Response, board_work
from worksheets.model.shared_options import (
    BOARD_LABELS,
)
from worksheets.puzzles.queens import panels
from worksheets.puzzles.queens.figures import queen_tile
from worksheets.puzzles.queens.head_start import StartRecord, hints, no_queen, started, with_a_queen
from worksheets.puzzles.queens.responses import any_completion
from worksheets.puzzles.queens.rules import LARGEST
from worksheets.puzzles.queens.search import first_solution, some_solutions
from worksheets.puzzles.queens.tasks import (
    any_solution,
    gallery,
    showing,
)

SIZES = range(1, LARGEST + 1)
_MOST_SHOWN = 4


class BlankOptions(Options):
    size = Side(SIZES, 8)
    coordinates = BOARD_LABELS


def present(record: StartRecord, view: View) -> Presentation:
    return started(_on_an_empty_board(record, view), record, view)


def _on_an_empty_board(record: StartRecord, view: View) -> Presentation:
    artist, size, say = record.artist(view), record.size, view.words("queens")
    found = some_solutions(size, (), _MOST_SHOWN + 1)
    are_all = len(found) <= _MOST_SHOWN
    shown = sorted(found) if are_all else [first_solution(size) or ()]
    none = Words(phrase("queens.no-solution", size=size).text(view.lang), "answer")
    empty = artist.position(remark=say("blank.alt", count=size))
    note = say("all_solutions", count=len(shown)) if are_all else say("one_solution", size=size)
    minutes = 2 * size
    response: Response
    if shown:
        criteria = board_work(view.hints("queens")("marking.blank"), minutes)
        response = any_completion(size, (), criteria, say)
    else:
        response = Free(criteria=board_work(none.text, minutes, "in-part"), rule=none.text)
    return Presentation(
        say("blank.title"),
        say("blank.instructions", count=size, queens=size, missing=size),
        [Board(empty, "cut", tiles=(queen_tile(),) * size, responses=(response,))],
        [
            Boards(gallery(artist, shown, use="look"))
            if shown[1:]
            else Board(artist.solution(shown[0]))
        ]
        if shown
        else [none],
        level_by(size, easy=5, medium=7),
        minutes=minutes,
        panels=[panels.rule(view)],
        right_answers=note if shown else "",
        example=say("place.example"),
        without_tiles=say("blank.without_tiles", count=size, queens=size),
        secrets=any_solution(size),
        reveals=showing(shown),
    )


EXERCISE = Exercise(
    BlankOptions, StartRecord, no_queen, present, hints, vary=with_a_queen, repeats=True
)
