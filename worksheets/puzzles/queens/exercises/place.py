"""Place all the queens on an empty board."""

from itertools import islice

from worksheets.model.blocks import Board, Boards
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Options, Side
from worksheets.model.records import require
from worksheets.model.shared_options import (
    BOARD_LABELS,
)
from worksheets.puzzles.queens.rules import LARGEST_LISTED
from worksheets.puzzles.queens.search import all_solutions, fundamental
from worksheets.puzzles.queens.tasks import (
    BoardRecord,
    any_solution,
    empty_board,
    gallery,
    showing,
)

SIZES = range(4, LARGEST_LISTED + 1)
_MOST_LISTED = 10
_EXAMPLES = 4


class PlaceOptions(Options):
    size = Side(SIZES, 8)
    coordinates = BOARD_LABELS


def present(record: BoardRecord, view: View) -> Presentation:
    require(record.size in SIZES)
    artist, every = record.artist(view), all_solutions(record.size)
    say = artist.say
    if len(every) <= _MOST_LISTED:
        shown, note = list(every), say("place.all", count=len(every))
    else:
        shown = list(islice(fundamental(every), _EXAMPLES))
        note = say("place.some", count=len(every), shown=len(shown))
    return Presentation(
        say("place.title", size=record.size),
        say("place.instructions", size=record.size),
        [Board(artist.position(), "write")],
        f"{note} {say('check', size=record.size)}",
        [Boards(gallery(artist, shown), together=True)],
        secrets=any_solution(record.size),
        reveals=showing(shown),
    )


EXERCISE = Exercise(PlaceOptions, BoardRecord, empty_board, present)
