"""Turn and mirror a solution; sort solutions into families."""

from collections import defaultdict
from random import Random
from typing import Annotated

from worksheets.model.blocks import Board, Boards, Question
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Options, Side
from worksheets.model.records import require, sized
from worksheets.model.shared_options import (
    BOARD_LABELS,
)
from worksheets.puzzles.queens.rules import Placement, is_solution
from worksheets.puzzles.queens.search import families
from worksheets.puzzles.queens.symmetry import family, mirrored, turned
from worksheets.puzzles.queens.tasks import BoardRecord, gallery, showing

# 4×4 and 6×6 have only one family, which leaves nothing to sort.
SIZES = (5, 7, 8, 9, 10)
_TO_SORT = 6


class FamiliesOptions(Options):
    size = Side(SIZES, 5)
    coordinates = BOARD_LABELS


class FamiliesRecord(BoardRecord):
    original: Placement
    mixed: Annotated[tuple[Placement, ...], sized(2, 24)]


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
    original, artist = record.original, record.artist(view)
    require(all(is_solution(s, record.size) for s in (original, *record.mixed)))
    say = artist.say
    given = artist.solution(original)
    blanks = [Board(given, "sketch", "original", caption=say("form.original"))]
    solved = [Board(given, "glance", "original", caption=say("form.original"))]
    for name, solution in _forms(original).items():
        blanks.append(Board(artist.position(), "sketch", name, caption=say(f"form.{name}")))
        solved.append(Board(artist.solution(solution), "glance", name, caption=say(f"form.{name}")))
    groups = defaultdict(list)
    for number, solution in enumerate(record.mixed, 1):
        groups[family(solution)[0]].append(number)
    sorting = "\n".join(
        say("families.group", count=len(numbers), boards=say.listed(numbers))
        for numbers in groups.values()
    )
    return Presentation(
        say("families.title"),
        say("families.instructions"),
        [
            Boards(tuple(blanks), together=True),
            Question(
                say("families.sort"),
                3,
                sorting,
                about=(Boards(gallery(artist, record.mixed), together=True),),
            ),
        ],
        "",
        [Boards(tuple(solved), together=True)],
        exposes=showing([original, *record.mixed]),
    )


EXERCISE = Exercise(FamiliesOptions, FamiliesRecord, generate, present)
