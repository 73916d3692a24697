"""Place all the queens on an empty board."""

from itertools import islice

from worksheets.base.levels import level_by
from worksheets.model.blocks import Board, Boards
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Options, Side
from worksheets.model.records import require
from worksheets.model.responses import board_work
from worksheets.model.shared_options import (
    BOARD_LABELS,
)
from worksheets.puzzles.queens import panels
from worksheets.puzzles.queens.head_start import StartRecord, hints, no_queen, started, with_a_queen
from worksheets.puzzles.queens.responses import any_completion
from worksheets.puzzles.queens.rules import LARGEST_LISTED
from worksheets.puzzles.queens.search import all_solutions, fundamental, solutions
from worksheets.puzzles.queens.tasks import (
    any_solution,
    gallery,
    showing,
)

SIZES = range(4, LARGEST_LISTED + 1)
_MOST_LISTED = 10
_EXAMPLES = 3
_LARGEST_COUNTED = 12
"""Counting takes seconds beyond it."""


class PlaceOptions(Options):
    size = Side(SIZES, 8)
    coordinates = BOARD_LABELS


def present(record: StartRecord, view: View) -> Presentation:
    return started(_on_an_empty_board(record, view), record, view)


def _on_an_empty_board(record: StartRecord, view: View) -> Presentation:
    require(record.size in SIZES)
    artist, size, say = record.artist(view), record.size, view.words("queens")
    every = all_solutions(size) if size <= _LARGEST_COUNTED else ()
    if 0 < len(every) <= _MOST_LISTED:
        shown, note = list(every), say("all_solutions", count=len(every))
    else:
        shown = list(islice(fundamental(solutions(size)), _EXAMPLES))
        note = say("place.some" if every else "place.many", count=len(every), size=size)
    minutes = 2 * size - 3
    response = any_completion(
        size, (), board_work(view.hints("queens")("marking.place"), minutes), say
    )
    return Presentation(
        say("place.title", size=size),
        say("place.instructions", queens=size, missing=size),
        [Board(artist.position(), "write", spare=say("spare"), responses=(response,))],
        [Boards(gallery(artist, shown, use="look" if size <= 6 else "glance"))],
        level_by(size, easy=5, medium=6, hard=9),
        minutes=minutes,
        panels=[panels.rule(view)],
        tip=say("place.tip") if size > 5 else "",
        right_answers=note,
        example=say("place.example"),
        secrets=any_solution(size),
        reveals=showing(shown),
    )


EXERCISE = Exercise(
    PlaceOptions, StartRecord, no_queen, present, hints, vary=with_a_queen, repeats=True
)
