"""Count each family; the key shows every solution."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from worksheets.model.blocks import Block, Boards, Boxes, Lines, Question, Words
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Options, Side
from worksheets.model.records import added, require
from worksheets.model.responses import Number, board_work, numbers
from worksheets.model.shared_options import (
    BOARD_LABELS,
)
from worksheets.puzzles.queens import panels
from worksheets.puzzles.queens.responses import one_share
from worksheets.puzzles.queens.rules import Placement, is_solution
from worksheets.puzzles.queens.search import families
from worksheets.puzzles.queens.symmetry import family
from worksheets.puzzles.queens.tasks import BoardRecord, gallery, showing

SIZES = range(4, 10)


class AllOptions(Options):
    size = Side(SIZES, 8)
    coordinates = BOARD_LABELS


class AllRecord(BoardRecord):
    shown: tuple[Placement, ...] = added(())
    """One of each family, if not the first of each in the order of the search."""


def generate(options: AllOptions, rng: Random) -> AllRecord:
    return AllRecord(size=options.size, coordinates=options.coordinates)


def _vary(record: AllRecord, rng: Random) -> AllRecord:
    groups = families(record.size)
    return replace(record, shown=tuple(map(rng.choice, rng.sample(groups, len(groups)))))


def _families(record: AllRecord) -> Sequence[Sequence[Placement]]:
    """Each starts with the member that the pupils see."""
    require(record.size in SIZES and all(is_solution(one, record.size) for one in record.shown))
    groups = families(record.size)
    if not record.shown:
        return groups
    require(sorted(family(one)[0] for one in record.shown) == sorted(g[0] for g in groups))
    return [[one, *(other for other in family(one) if other != one)] for one in record.shown]


def present(record: AllRecord, view: View) -> Presentation:
    groups, artist, say = _families(record), record.artist(view), view.words("queens")
    firsts, box = [members[0] for members in groups], Boxes((say("all.box"),))
    by_size = {
        size: [number for number, members in enumerate(groups, 1) if len(members) == size]
        for size in sorted({len(members) for members in groups}, reverse=True)
    }
    total = sum(map(len, groups))
    terms = " + ".join(
        say("term", times=len(numbers), members=size) for size, numbers in by_size.items()
    )
    summary = [
        say("all.boards", count=len(numbers), boards=say.listed(numbers), members=size)
        for size, numbers in by_size.items()
    ]
    answer: list[Block] = [
        Words(" ".join(summary), "answer"),
        Words(say("all.total", terms=terms, total=total), "answer"),
    ]
    shown = 0
    for number, members in enumerate(groups, 1):
        answer.append(Words(say("all.family", number=number, count=len(members)), leads=True))
        answer.append(Boards(gallery(artist, members, first=shown + 1)))
        shown += len(members)
    minutes = 4 + len(groups)
    share = one_share(board_work(view.hints("queens")("marking.all"), minutes), len(groups))
    sizes = tuple(Number([len(members)], share) for members in groups)
    return Presentation(
        say("all.title"),
        say("all.instructions", queens=record.size),
        [
            Boards(tuple(replace(board, aside=(box,)) for board in gallery(artist, firsts)), sizes),
            Question(say("all.question"), Lines(1), "", responses=numbers(total)),
        ],
        answer,
        "hard",
        minutes=minutes,
        panels=[panels.rule(view), panels.families(view)],
        example=say("all.example", queens=record.size),
        reveals=showing([member for members in groups for member in members]),
        exposes=showing(firsts) | {("families", record.size)},
    )


def hints(record: AllRecord, view: View) -> list[str]:
    say, groups = view.hints("queens"), _families(record)
    first = [say("hint.first_family", members=len(groups[0]))] * (len(groups) > 1)
    return [say("hint.upside_down"), say("hint.family_sizes"), *first]


EXERCISE = Exercise(AllOptions, AllRecord, generate, present, hints, vary=_vary)
