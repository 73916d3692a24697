"""Continue a trace of the backtracking search, as a table and as boards."""

from functools import cache
from itertools import islice
from random import Random
from typing import Annotated

from worksheets.model.blocks import Beside, Block, Board, Boards, Gap, Table, Words
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Options, Side
from worksheets.model.records import between, require
from worksheets.model.shared_options import (
    SQUARE_NAMES,
)
from worksheets.puzzles.queens.figures import Artist
from worksheets.puzzles.queens.program import outline
from worksheets.puzzles.queens.rules import attackers
from worksheets.puzzles.queens.steps import Step, steps
from worksheets.puzzles.queens.tasks import BoardRecord

SIZES = range(4, 9)
_SNAPSHOTS = 3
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
    """Stretches that start on a fresh row, fit a page, and both place and take back."""
    search, stretches = _steps(size), []
    changes = [index for index, step in enumerate(search) if step.kind != "refuse"]
    for at in range(len(changes) - _SNAPSHOTS - 1):
        before, worked, *asked = changes[at : at + _SNAPSHOTS + 2]
        if (
            search[before].kind == "place"
            and search[worked].kind != "solution"
            and {search[index].kind for index in asked} == {"place", "take-back"}
            and worked - before >= 2
            and asked[-1] - before <= 2 * size + 4
        ):
            stretches.append((before + 1, worked + 1, asked[-1] + 1))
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
    artist, worked = record.artist(view), record.blank - record.start
    say = artist.say
    rows = tuple(
        (str(number), *(cell if number <= worked else Gap(cell) for cell in _row(step, artist)))
        for number, step in stretch
    )
    header = tuple(say(f"column.{key}") for key in ("step", "square", "test", "action"))
    opening = Board(
        artist.position(search[record.start - 1].queens), name="start", caption=say("trace.start")
    )
    changes = [(number, step) for number, step in stretch[worked:] if step.kind != "refuse"]
    require(changes)
    labels = 0.07 * record.size
    empty = [
        Board(
            artist.position(label_size=labels), "sketch", caption=say("trace.after", number="_____")
        )
    ]
    snapshots = [
        Board(
            artist.position(step.queens, label_size=labels),
            "glance",
            caption=say("trace.after", number=number),
        )
        for number, step in changes
    ]
    question: list[Block] = [
        Beside(opening, (Table(header, rows),)),
        Words(say("trace.draw"), leads=True),
        Boards(tuple(empty * len(changes))),
    ]
    return Presentation(
        say("trace.title"),
        f"{say('trace.instructions')} {say(f'notation.{record.coordinates}')}",
        question,
        say("trace.note"),
        [Beside(opening, (Table(header, rows, filled=True),)), Boards(tuple(snapshots))],
        intro=[outline(view.lang)],
    )


def _row(step: Step, artist: Artist) -> tuple[str, str, str]:
    say = artist.say
    if step.kind == "refuse":
        test = say("trace.attacked", queens=artist.names(attackers(step.square, step.queens)))
    else:
        test = say("trace.free") if step.kind == "place" else "–"
    return artist.name(step.square), test, say(f"trace.{step.kind}")


EXERCISE = Exercise(TraceOptions, TraceRecord, generate, present)
