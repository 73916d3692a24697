"""Place all the queens on an empty board."""

from itertools import islice

from worksheets.base.levels import level_by
from worksheets.model.blocks import Board, Boards, Use
from worksheets.model.exercise import Presentation, View
from worksheets.model.options import Options, Side
from worksheets.model.records import require
from worksheets.model.shared_options import BOARD_LABELS
from worksheets.puzzles.queens import panels
from worksheets.puzzles.queens.empty_board import EmptyBoardRecord, empty_board_exercise
from worksheets.puzzles.queens.giveaways import any_solution_token, solution_tokens
from worksheets.puzzles.queens.responses import any_completion
from worksheets.puzzles.queens.rules import LARGEST_LISTED_SIZE
from worksheets.puzzles.queens.solver import all_solutions, solutions
from worksheets.puzzles.queens.symmetry import first_of_each_family
from worksheets.puzzles.queens.tasks import numbered_boards

SIZES = range(4, LARGEST_LISTED_SIZE + 1)
_SIZES_WITH_FEW_SOLUTIONS = (4, 5, 6)
"""These boards have at most ten solutions, so the key shows them all."""
_EXAMPLES = 3
_LARGEST_COUNTED = 12
"""Counting the solutions of a larger board takes seconds."""


class PlaceQueensOptions(Options):
    size = Side(SIZES, 8)
    coordinates = BOARD_LABELS


def present(record: EmptyBoardRecord, view: View) -> Presentation:
    size = record.size
    require(size in SIZES)
    artist, say = record.artist(view), view.words("queens")
    minutes = 2 * size - 3

    use: Use
    if size in _SIZES_WITH_FEW_SOLUTIONS:
        use = "look"
        shown = all_solutions(size)
        right_answers = say("all_solutions", count=len(shown))
    else:
        use = "glance"
        shown = tuple(islice(first_of_each_family(solutions(size)), _EXAMPLES))
        if size <= _LARGEST_COUNTED:
            right_answers = say("place.some", count=len(all_solutions(size)), size=size)
        else:
            right_answers = say("place.many", size=size)

    response = any_completion(size, (), view.marking("queens.place", minutes), say)
    return Presentation(
        title=say("place.title", size=size),
        instructions=say("place.instructions", queens=size, missing=size),
        question=[Board(artist.position(), "write", spare=say("spare"), responses=(response,))],
        answer=[Boards(numbered_boards(artist, shown, use=use))],
        level=level_by(size, easy=5, medium=6, hard=9),
        minutes=minutes,
        panels=[panels.rule(view)],
        tip=say("place.tip") if size >= 6 else "",
        right_answers=right_answers,
        example=say("place.example"),
        secrets=any_solution_token(size),
        reveals=solution_tokens(shown),
    )


EXERCISE = empty_board_exercise(PlaceQueensOptions, present)
