"""Continue a trace of the backtracking search, as a table and as boards."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import islice
from random import Random
from typing import Annotated

from worksheets.base.squares import Square
from worksheets.drawing.board import centre, cross
from worksheets.model.blocks import Board, Boards, Gap, Question, Table
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Options, Side
from worksheets.model.records import between, require
from worksheets.model.shared_options import (
    SQUARE_NAMES,
)
from worksheets.puzzles.queens import panels
from worksheets.puzzles.queens.figures import Artist
from worksheets.puzzles.queens.responses import accepting_any_attacker, marked
from worksheets.puzzles.queens.rules import Placement, attackers
from worksheets.puzzles.queens.steps import Step, steps
from worksheets.puzzles.queens.tasks import BoardRecord, positions

SIZES = range(4, 9)
_SNAPSHOTS = _WORKED = 3
_ASKED = {4: 6, 5: 6, 6: 7, 7: 8, 8: 8}
_LAST_STEP = 2000


class TraceOptions(Options):
    size = Side(SIZES, 4)
    coordinates = SQUARE_NAMES


class TraceRecord(BoardRecord):
    """Steps are counted from 0. Those from `start` are printed, those from `blank` are asked."""

    start: Annotated[int, between(1, _LAST_STEP)]
    blank: int
    end: Annotated[int, between(1, _LAST_STEP)]


@cache
def _steps(size: int) -> list[Step]:
    return list(islice(steps(size), _LAST_STEP))


@cache
def _stretches(size: int) -> list[tuple[int, int, int]]:
    """All equally long. The printed steps show how to take back, and the asked ones need it."""
    search, stretches = _steps(size), []
    for start in range(1, len(search) - _WORKED - _ASKED[size]):
        blank = start + _WORKED
        end = blank + _ASKED[size]
        changes = [step.kind for step in search[blank:end] if step.kind != "refuse"]
        worked = {step.kind for step in search[start:blank]}
        if (
            "take-back" in worked
            and "solution" not in worked
            and len(changes) == _SNAPSHOTS
            and set(changes) == {"place", "take-back"}
        ):
            stretches.append((start, blank, end))
    return stretches


def generate(options: TraceOptions, rng: Random) -> TraceRecord:
    start, blank, end = rng.choice(_stretches(options.size))
    return TraceRecord(
        size=options.size, coordinates=options.coordinates, start=start, blank=blank, end=end
    )


def present(record: TraceRecord, view: View) -> Presentation:
    require(record.size in SIZES)
    search = _steps(record.size)
    require(record.start <= record.blank < record.end <= len(search))
    stretch = list(enumerate(search[record.start : record.end], 1))
    require(all(step.kind != "solution" for _, step in stretch))
    artist, worked, say = record.artist(view), record.blank - record.start, view.words("queens")
    rows = tuple(
        (str(number), *(_row(step, artist) if number <= worked else _gaps(step, artist)))
        for number, step in stretch
    )
    table = Table(
        (say("column.step"), artist.square_heading, say("column.test"), say("column.action")), rows
    )
    before = search[record.start - 1].queens
    tried = _tried(search[record.start])
    marks = [line for square in tried for line in cross(centre(square))]
    caption = say("trace.start_tried" if tried else "trace.start")
    opening = Board(artist.position(before, marks=marks), "read", "start", caption=caption)
    changes = [(number, step) for number, step in stretch[worked:] if step.kind != "refuse"]
    require(changes)
    empty = Board(artist.position(), "write", caption=say("trace.after", number="______"))
    snapshots = tuple(
        Board(artist.position(step.queens), caption=say("trace.after", number=number))
        for number, step in changes
    )
    return Presentation(
        say("trace.title"),
        say("trace.instructions"),
        [
            replace(opening, aside=(accepting_any_attacker(table, say),)),
            Question(
                say("trace.draw"),
                None,
                "",
                (Boards((empty,) * len(changes)),),
                responses=tuple(marked(step.queens) for _, step in changes),
            ),
        ],
        [replace(opening, use="look", aside=(replace(table, filled=True),)), Boards(snapshots)],
        "medium",
        minutes=12,
        panels=[panels.rule(view), panels.search(view)],
        notes=[say("one_attacker")],
        example=say("trace.example"),
        secrets=positions(
            record.size, (_columns(step.queens) for _, step in changes if step.queens != before)
        ),
        exposes=positions(record.size, [_columns(before)]),
    )


def _tried(step: Step) -> list[Square]:
    """The squares of the open row that the search has been through before this step."""
    row, column = step.square
    return [] if step.kind == "take-back" else [(row, left) for left in range(column)]


def _columns(queens: Sequence[Square]) -> Placement:
    return tuple(column for _, column in queens)


def _row(step: Step, artist: Artist) -> tuple[str, str, str]:
    say = artist.say
    if step.kind == "refuse":
        test = say("trace.attacked", queens=artist.names(attackers(step.square, step.queens)))
    else:
        test = say("trace.allowed") if step.kind == "place" else say("trace.row_done")
    return artist.name(step.square), test, say(f"trace.{step.kind}")


def _gaps(step: Step, artist: Artist) -> tuple[Gap, Gap, Gap]:
    square, test, action = _row(step, artist)
    culprits = attackers(step.square, step.queens)
    also = [artist.say("trace.attacked", queens=artist.name(queen)) for queen in culprits]
    return Gap(square), Gap(test, tuple(also) if len(also) > 1 else ()), Gap(action)


def hints(record: TraceRecord, view: View) -> list[str]:
    artist, say = record.artist(view), view.hints("queens")
    last, first = _steps(record.size)[record.blank - 1 : record.blank + 1]
    number = record.blank - record.start
    standing = artist.names(last.queens) if last.queens else ""
    square, test, action = _row(first, artist)
    return [
        say(
            "hint.standing" if standing else "hint.empty_board",
            number=number,
            squares=standing,
            count=len(last.queens),
        ),
        say(
            "hint.row_done"
            if first.kind == "take-back"
            else "hint.next_row"
            if last.kind == "place"
            else "hint.next_square"
        ),
        say("hint.step", number=number + 1, square=square, test=test, action=action),
    ]


EXERCISE = Exercise(TraceOptions, TraceRecord, generate, present, hints)
