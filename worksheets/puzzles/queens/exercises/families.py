"""Turn and mirror a solution; sort solutions into families."""

from collections.abc import Hashable
from dataclasses import replace
from random import Random
from typing import Annotated

from worksheets.model.blocks import Board, Boards, Lines, Question
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Options, Side
from worksheets.model.records import require, sized
from worksheets.model.responses import Grid, written_on
from worksheets.model.shared_options import BOARD_LABELS
from worksheets.model.usual_blocks import ask_to_draw
from worksheets.puzzles.queens import panels
from worksheets.puzzles.queens.giveaways import solution_tokens
from worksheets.puzzles.queens.hint_pictures import hint_artist, marking_row, marking_square
from worksheets.puzzles.queens.responses import exact_squares
from worksheets.puzzles.queens.rules import Placement, is_solution, squares_of
from worksheets.puzzles.queens.solver import all_families
from worksheets.puzzles.queens.symmetry import (
    FULL_FAMILY,
    fundamental_of,
    mirrored,
    numbers_by_family,
    turned,
)
from worksheets.puzzles.queens.tasks import BoardRecord, describe_families, numbered_boards

# 4×4 and 6×6 have only one family, which leaves nothing to sort.
SIZES = (5, 7, 8, 9, 10)
_BOARDS_TO_SORT = 6
_FAMILIES_TO_SORT = 3
_LARGEST_THREE_IN_A_ROW = 5
"""Three boards of this size fill a row. Larger ones stand two by two, with room for a fourth."""


class FamiliesOptions(Options):
    size = Side(SIZES, 5)
    coordinates = BOARD_LABELS


class FamiliesRecord(BoardRecord):
    original: Placement
    """The solution to turn and mirror."""
    mixed: Annotated[tuple[Placement, ...], sized(2, 24)]
    """The solutions to sort."""

    def kinship(self) -> tuple[Hashable, ...]:
        return ("families", fundamental_of(self.original)), self.original


def _forms_to_draw(original: Placement) -> dict[str, Placement]:
    """Return the turned and mirrored solutions that pupils draw, by the keys of their captions."""
    forms = {"turned": turned(original)}
    if len(original) > _LARGEST_THREE_IN_A_ROW:
        forms["half_turned"] = turned(turned(original))
    forms["mirrored"] = mirrored(original)
    return forms


def generate(options: FamiliesOptions, rng: Random) -> FamiliesRecord:
    families = all_families(options.size)
    without_symmetry = [members for members in families if len(members) == FULL_FAMILY]
    original = rng.choice(rng.choice(without_symmetry))
    # The boards to sort must not show the answers to the first part.
    in_first_part = {original, *_forms_to_draw(original).values()}
    # With only two families, a board on its own would leave all the others in one heap.
    least = 2 if len(families) < _FAMILIES_TO_SORT else 1
    mixed = []
    others = []
    for members in rng.sample(families, min(_FAMILIES_TO_SORT, len(families))):
        usable = sorted(set(members) - in_first_part)
        shuffled = rng.sample(usable, len(usable))
        mixed += shuffled[-least:]
        others += shuffled[:-least]
    mixed += rng.sample(others, _BOARDS_TO_SORT - len(mixed))
    rng.shuffle(mixed)
    return FamiliesRecord(
        size=options.size, coordinates=options.coordinates, original=original, mixed=tuple(mixed)
    )


def present(record: FamiliesRecord, view: View) -> Presentation:
    original = record.original
    require(all(is_solution(solution, record.size) for solution in (original, *record.mixed)))
    artist, say = record.artist(view), view.words("queens")

    forms = _forms_to_draw(original)
    caption = say("form.original")
    asked = [Board(artist.solution(original), "write", name="original", caption=caption)]
    solved = [Board(artist.answer(squares_of(original), ()), name="original", caption=caption)]
    for name, solution in forms.items():
        caption = say(f"form.{name}")
        asked.append(Board(artist.position(), "write", name=name, caption=caption))
        solved.append(Board(artist.solution(solution), name=name, caption=caption))
    if view.junior and len(asked) == 3:
        # Children's larger boards stand two by two, so each empty one gets the solution beside it.
        asked.insert(2, replace(asked[0], name="original-again"))
    responses = [exact_squares(squares_of(solution)) for solution in forms.values()]
    return Presentation(
        title=say("families.title"),
        instructions="",
        question=[
            ask_to_draw(say("families.draw"), asked, responses),
            _sorting_question(record, view),
        ],
        answer=[Boards(tuple(solved))],
        level="medium",
        minutes=12,
        panels=[panels.rule(view), panels.families(view)],
        example=say("families.example"),
        exposes=solution_tokens([original, *record.mixed]),
    )


def _sorting_question(record: FamiliesRecord, view: View) -> Question:
    """Ask which boards belong together. The response has a row of numbers for each family."""
    say = view.words("queens")
    rows = [list(map(str, numbers)) for numbers in numbers_by_family(record.mixed)]
    return Question(
        prompt=say("families.sort"),
        room=Lines(2),
        answer=describe_families(record.mixed, say),
        about=(Boards(numbered_boards(record.artist(view), record.mixed)),),
        responses=(Grid([rows], written_on(lines=2)),),
    )


def hints(record: FamiliesRecord, view: View) -> list[str]:
    artist, say = hint_artist(record.artist(view)), view.notes("queens")
    queens = squares_of(record.original)
    _, column = queens[0]
    return [
        marking_square(say("hint.this_queen"), artist, queens, queens[0]),
        marking_row(say("hint.quarter_turn"), artist, queens, row=0),
        marking_square(say("hint.lands"), artist, [], (column, record.size - 1)),
    ]


EXERCISE = Exercise(FamiliesOptions, FamiliesRecord, generate, present, hints)
