"""Place all the queens on an empty board."""

from itertools import islice
from typing import Annotated

from pydantic import Field

from worksheets.model.blocks import Board, Boards
from worksheets.model.exercise import Exercise, Options, Presentation, View, require
from worksheets.model.fields import CoordinatesOption, sides, spelled
from worksheets.queens.exercises.common import (
    BoardRecord,
    any_solution,
    empty_board,
    gallery,
    showing,
)
from worksheets.queens.rules import LARGEST_LISTED
from worksheets.queens.search import all_solutions, fundamental

SIZES = range(4, LARGEST_LISTED + 1)
_MOST_LISTED = 10
_EXAMPLES = 4


class PlaceOptions(Options):
    size: Annotated[int, sides(SIZES)] = Field(8, description=spelled(SIZES))
    coordinates: CoordinatesOption = "chess"


def present(record: BoardRecord, view: View) -> Presentation:
    require(record.size in SIZES, "the board has solutions that can be counted")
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
