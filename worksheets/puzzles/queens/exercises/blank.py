"""A large empty board, with queens to cut out."""

from worksheets.base.phrases import phrase
from worksheets.drawing.board import tiles
from worksheets.drawing.figure import extended, moved
from worksheets.model.blocks import Board, Words
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Options, Side
from worksheets.model.shared_options import (
    BOARD_LABELS,
)
from worksheets.puzzles.queens.figures import queen_tile
from worksheets.puzzles.queens.rules import LARGEST
from worksheets.puzzles.queens.search import first_solution
from worksheets.puzzles.queens.tasks import BoardRecord, any_solution, empty_board, showing

SIZES = range(1, LARGEST + 1)


class BlankOptions(Options):
    size = Side(SIZES, 8)
    coordinates = BOARD_LABELS


def present(record: BoardRecord, view: View) -> Presentation:
    artist, size = record.artist(view), record.size
    say = artist.say
    # One figure, so that the queens are exactly as large as the squares.
    cards = moved(tiles([queen_tile()] * size, size), 0, 0.35)
    figure = extended(artist.position(remark=say("blank.alt", count=size)), 1.35, cards)
    solution = first_solution(size)
    return Presentation(
        say("blank.title"),
        f"{say('rule')} {say('blank.instructions', count=size)}",
        [Board(figure, "large")],
        say("blank.note", count=size) if solution else "",
        [
            Board(artist.solution(solution))
            if solution
            else Words(phrase("queens.no-solution", size=size).text(view.lang))
        ],
        secrets=any_solution(size),
        reveals=showing([solution] if solution else []),
        cut_out=True,
    )


EXERCISE = Exercise(BlankOptions, BoardRecord, empty_board, present)
