"""How many solutions differ by more than a turn or a mirror?"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from worksheets.base.messages import Messages
from worksheets.base.sentences import as_value, joined, needing
from worksheets.model.blocks import Boards, Lines, Question, Words
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Options, Side
from worksheets.model.records import added, require
from worksheets.model.responses import Criterion, Number, explanation
from worksheets.model.shared_options import (
    BOARD_LABELS,
)
from worksheets.puzzles.queens import panels
from worksheets.puzzles.queens.rules import Placement
from worksheets.puzzles.queens.search import all_solutions, families
from worksheets.puzzles.queens.symmetry import grouped
from worksheets.puzzles.queens.tasks import BoardRecord, gallery, showing

SIZES = range(4, 12)
_MOST_TO_SORT = 10


class FundamentalOptions(Options):
    size = Side(SIZES, 8)
    coordinates = BOARD_LABELS


class FundamentalRecord(BoardRecord):
    order: tuple[Placement, ...] = added(())
    """Of the boards to sort, if not that of the search."""


def generate(options: FundamentalOptions, rng: Random) -> FundamentalRecord:
    return FundamentalRecord(size=options.size, coordinates=options.coordinates)


def _vary(record: FundamentalRecord, rng: Random) -> FundamentalRecord:
    """Where there are boards to sort into more than one family."""
    every = all_solutions(record.size)
    if len(every) > _MOST_TO_SORT or len(families(record.size)) == 1:
        return record
    return replace(record, order=tuple(rng.sample(every, len(every))))


def _solutions(record: FundamentalRecord) -> Sequence[Placement]:
    every = all_solutions(record.size)
    require(not record.order or sorted(record.order) == sorted(every))
    return record.order or every


def _symmetric(size: int) -> list[tuple[int, int]]:
    """Each smaller size of family, with how many have it."""
    return sorted(Counter(len(members) for members in families(size) if len(members) < 8).items())


def present(record: FundamentalRecord, view: View) -> Presentation:
    require(record.size in SIZES)
    artist, groups, say = record.artist(view), families(record.size), view.words("queens")
    every, small = _solutions(record), _symmetric(record.size)
    total, firsts = len(every), [members[0] for members in groups]
    boards = tuple(
        replace(board, caption=say("family_size", count=len(members)))
        if len(members) < 8
        else board
        for board, members in zip(gallery(artist, firsts), groups, strict=True)
    )
    reply = say("fundamental.answer", count=len(groups))
    opening = say("fundamental.instructions", queens=record.size, solutions=total)
    if total <= _MOST_TO_SORT:
        instructions = joined(opening, say("fundamental.sort"))
        material = [Boards(gallery(artist, every))]
        replies = [
            say("families.group", count=len(n), boards=say.listed(n)) for n in grouped(every)
        ]
    else:
        facts = " ".join(say("fundamental.small", count=n, members=size) for size, n in small)
        symmetrical = as_value("symmetrical_families", facts)
        if facts:
            symmetrical = needing(symmetrical, "symmetrical_families")
        instructions = joined(needing(opening, "solutions"), say("fundamental.usual"), symmetrical)
        material, replies = [], [_calculation(total, small, say)]
    unmarked = [Words(say("fundamental.unmarked"), "small")] * any(len(g) == 8 for g in groups)
    responses = Number([len(groups)], (Criterion(reply),)), explanation(" ".join(replies), points=1)
    return Presentation(
        say("fundamental.title"),
        instructions,
        [
            *material,
            Question(
                say("fundamental.question"),
                Lines(2),
                " ".join([reply, *replies]),
                responses=responses,
            ),
        ],
        [Boards(boards), *unmarked],
        "medium",
        minutes=8,
        panels=[panels.rule(view), panels.families(view)],
        notes=[
            say("fundamental.note"),
            *(say(f"fundamental.symmetric_{size}") for size, _ in small),
        ],
        example=say("fundamental.example", queens=record.size, solutions=total),
        secrets=frozenset([("families", record.size)]),
        reveals=showing(firsts),
        exposes=showing(every) if total <= _MOST_TO_SORT else frozenset(),
    )


def _calculation(total: int, small: list[tuple[int, int]], say: Messages) -> str:
    taken = " − ".join(
        say("term", times=n, members=size) if n > 1 else str(size) for size, n in small
    )
    few, rest = sum(n for _, n in small), total - sum(size * n for size, n in small)
    text = say("fundamental.calculation", total=total, taken=taken, few=few, result=rest // 8 + few)
    return text.replace(" ", "\N{NO-BREAK SPACE}")


def hints(record: FundamentalRecord, view: View) -> list[str]:
    say, every = view.hints("queens"), _solutions(record)
    if len(every) <= _MOST_TO_SORT:
        pair = [say("hint.same_family", other=grouped(every)[0][-1])] * (len(every) > 2)
        return [say("hint.first_board"), say("hint.mirror_it"), *pair]
    rest = len(every) - sum(size * n for size, n in _symmetric(record.size))
    return [say("hint.set_aside"), say("hint.in_eights"), say("hint.the_rest", rest=rest)]


EXERCISE = Exercise(FundamentalOptions, FundamentalRecord, generate, present, hints, vary=_vary)
