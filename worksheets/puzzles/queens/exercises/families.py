"""Turn and mirror a solution; sort solutions into families."""

from collections.abc import Hashable
from random import Random
from typing import Annotated

from worksheets.model.blocks import Board, Boards, Lines, Question
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Options, Side
from worksheets.model.records import require, sized
from worksheets.model.responses import POINTS_FOR_AN_EXPLANATION, Criterion, Grid
from worksheets.model.shared_options import (
    BOARD_LABELS,
)
from worksheets.puzzles.queens import panels
from worksheets.puzzles.queens.responses import marked
from worksheets.puzzles.queens.rules import Placement, is_solution, squares_of
from worksheets.puzzles.queens.search import families
from worksheets.puzzles.queens.symmetry import family, grouped, mirrored, turned
from worksheets.puzzles.queens.tasks import (
    BoardRecord,
    gallery,
    showing,
)

# 4×4 and 6×6 have only one family, which leaves nothing to sort.
SIZES = (5, 7, 8, 9, 10)
_TO_SORT = 6


class FamiliesOptions(Options):
    size = Side(SIZES, 5)
    coordinates = BOARD_LABELS


class FamiliesRecord(BoardRecord):
    original: Placement
    mixed: Annotated[tuple[Placement, ...], sized(2, 24)]

    def kinship(self) -> tuple[Hashable, ...]:
        return ("families", family(self.original)[0]), self.original


def _forms(original: Placement) -> dict[str, Placement]:
    """Small boards stand three in a row; larger ones two by two."""
    half = {"half_turned": turned(turned(original))} if len(original) > 5 else {}
    return {"turned": turned(original), **half, "mirrored": mirrored(original)}


def generate(options: FamiliesOptions, rng: Random) -> FamiliesRecord:
    groups = families(options.size)
    original = rng.choice(rng.choice([members for members in groups if len(members) == 8]))
    # The boards to sort must not show the answers to the first part.
    drawn = {original, *_forms(original).values()}
    chosen = rng.sample(groups, min(3, len(groups)))
    spare = [rng.sample(rest, len(rest)) for rest in (sorted(set(g) - drawn) for g in chosen)]
    mixed = [members.pop() for members in spare]
    others = [solution for members in spare for solution in members]
    mixed += rng.sample(others, _TO_SORT - len(mixed))
    rng.shuffle(mixed)
    return FamiliesRecord(
        size=options.size, coordinates=options.coordinates, original=original, mixed=tuple(mixed)
    )


def present(record: FamiliesRecord, view: View) -> Presentation:
    original, artist, say = record.original, record.artist(view), view.words("queens")
    require(all(is_solution(s, record.size) for s in (original, *record.mixed)))
    blanks = [Board(artist.solution(original), "write", "original", caption=say("form.original"))]
    solved = [
        Board(
            artist.answer(squares_of(original), ()), name="original", caption=say("form.original")
        )
    ]
    for name, solution in _forms(original).items():
        blanks.append(Board(artist.position(), "write", name, caption=say(f"form.{name}")))
        solved.append(Board(artist.solution(solution), name=name, caption=say(f"form.{name}")))
    groups = grouped(record.mixed)
    sorting = " ".join(say("families.group", count=len(n), boards=say.listed(n)) for n in groups)
    drawn = tuple(marked(squares_of(solution)) for solution in _forms(original).values())
    rows = [[str(number) for number in group] for group in groups]
    sorted_boards = Grid([rows], (Criterion(points=POINTS_FOR_AN_EXPLANATION, credit="in-part"),))
    return Presentation(
        say("families.title"),
        "",
        [
            Question(say("families.draw"), None, "", (Boards(tuple(blanks)),), responses=drawn),
            Question(
                say("families.sort"),
                Lines(2),
                sorting,
                (Boards(gallery(artist, record.mixed)),),
                responses=(sorted_boards,),
            ),
        ],
        [Boards(tuple(solved))],
        "medium",
        minutes=12,
        panels=[panels.rule(view), panels.families(view)],
        example=say("families.example"),
        exposes=showing([original, *record.mixed]),
    )


def hints(record: FamiliesRecord, view: View) -> list[str]:
    artist, say, column = record.artist(view), view.hints("queens"), record.original[0]
    return [
        say("hint.this_queen", square=artist.place((0, column))),
        say("hint.quarter_turn"),
        say("hint.lands", square=artist.place((column, record.size - 1))),
    ]


EXERCISE = Exercise(FamiliesOptions, FamiliesRecord, generate, present, hints)
