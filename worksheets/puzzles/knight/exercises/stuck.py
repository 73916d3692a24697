"""A tie stranded the knight: find where to go back to."""

from collections.abc import Hashable
from fractions import Fraction
from functools import partial
from random import Random

from worksheets.model.blocks import Board, Boards, Lines, Question
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Options
from worksheets.model.records import require
from worksheets.model.responses import Criterion, Moves, Number, Squares
from worksheets.model.shared_options import (
    SQUARE_NAMES,
)
from worksheets.puzzles.knight import panels
from worksheets.puzzles.knight.options import BoardSize
from worksheets.puzzles.knight.right_answers import criteria_for, endings_after
from worksheets.puzzles.knight.rules import Route, check_route, is_tour, onward_counts
from worksheets.puzzles.knight.tasks import (
    BoardRecord,
    few_endings,
    path_and_numbers,
    pattern,
)
from worksheets.puzzles.knight.warnsdorff import STRANDING_SIDES, stranded, ties

_TRIES = 8


class StuckOptions(Options):
    size = BoardSize(STRANDING_SIDES, "6x6")
    coordinates = SQUARE_NAMES


class StuckRecord(BoardRecord):
    route: Route
    keep: int
    rescue: Route

    def kinship(self) -> tuple[Hashable, ...]:
        return (("stuck", pattern(self.size, enumerate(self.route))),)


def generate(options: StuckOptions, rng: Random, tries: int = _TRIES) -> StuckRecord:
    """Of a few runs, the first whose ending is as short as usual."""
    size = options.size
    for _ in range(tries):
        route, keep, rescue = stranded(size, rng)
        if size.area - keep == (16 if size == (5, 5) else 6):
            break
    return StuckRecord(
        size=options.size, coordinates=options.coordinates, route=route, keep=keep, rescue=rescue
    )


def present(record: StuckRecord, view: View) -> Presentation:
    size, route, keep, rescue = record.size, record.route, record.keep, record.rescue
    check_route("route", route, size)
    require(len(route) < size.area and not onward_counts(route, size) and keep in ties(route, size))
    require(is_tour(rescue, size) and rescue[:keep] == route[:keep])
    artist, say = record.artist(view), view.words("knight")
    where = say(
        "stuck.answer",
        number=keep,
        square=artist.name(route[keep - 1]),
        wrong=artist.name(route[keep]),
        right=artist.name(rescue[keep]),
        count=onward_counts(route[:keep], size)[rescue[keep]],
    )
    endings = few_endings(size, rescue, keep + 1)
    rest = say.listed(
        (", ".join(map(artist.name, one[keep:])) for one in endings or [rescue]), "or"
    )
    boards = (
        Board(artist.numbers(dict(enumerate(route))), "write", "stuck"),
        Board(artist.numbers({}), "write", "spare", caption=say("spare")),
    )
    marking, half = view.hints("knight"), Fraction(1, 2)
    tie = (
        Number([keep], (Criterion(marking("marking.tie_number"), half),)),
        Squares(
            [sorted((route[keep], rescue[keep]))],
            (Criterion(marking("marking.tie_squares"), half),),
        ),
    )
    lines = Lines(1 + (size.area - keep) // 12)
    ending = Moves(
        criteria=criteria_for(lines),
        rule=say("stuck.note"),
        search=partial(endings_after, size, rescue[: keep + 1]),
    )
    return Presentation(
        say("stuck.title"),
        say("stuck.instructions", last=len(route)),
        [
            Boards(boards),
            Question(say("stuck.where"), Lines(1), where, responses=tie),
            Question(say("stuck.rest"), lines, rest, responses=(ending,)),
        ],
        [path_and_numbers(artist, rescue, given=keep)],
        "hard",
        minutes=10,
        panels=[panels.rule(view), panels.warnsdorff(view)],
        notes=[say("bold_is_answer"), say("legend.ends")],
        right_answers="" if endings else say("stuck.note"),
        example=say("stuck.example"),
    )


def hints(record: StuckRecord, view: View) -> list[str]:
    say, keep = view.hints("knight"), record.keep
    return [
        say("hint.cover", first=keep + 1, last=len(record.route)),
        say("hint.count_again", number=keep),
        say(
            "hint.number_goes",
            number=keep + 1,
            square=record.artist(view).name(record.rescue[keep]),
        ),
    ]


EXERCISE = Exercise(
    StuckOptions, StuckRecord, generate, present, hints, generate_any=partial(generate, tries=1)
)
