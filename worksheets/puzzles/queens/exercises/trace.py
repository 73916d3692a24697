"""Continue a trace of the backtracking search, as a table and as boards."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import cache
from itertools import islice
from random import Random
from typing import Annotated

from worksheets.base.squares import Square
from worksheets.model.blocks import Board, Boards, Gap, Table, Use
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.hints import DrawnHint
from worksheets.model.options import Options, Side
from worksheets.model.records import between, require
from worksheets.model.shared_options import SQUARE_NAMES
from worksheets.model.usual_blocks import ask_to_draw, worked_table
from worksheets.puzzles.queens import panels
from worksheets.puzzles.queens.artist import QueensArtist, crosses_on
from worksheets.puzzles.queens.giveaways import position_tokens
from worksheets.puzzles.queens.hint_pictures import marking_row, marking_square
from worksheets.puzzles.queens.responses import exact_squares, ways_to_name, with_attacker_rule
from worksheets.puzzles.queens.rules import attackers, placement_of
from worksheets.puzzles.queens.school_search import SearchStep, search_steps
from worksheets.puzzles.queens.tasks import BoardRecord

SIZES = range(4, 9)
_WORKED_STEPS = 3
_ASKED_STEPS_BY_SIZE = {4: 6, 5: 6, 6: 7, 7: 8, 8: 8}
_BOARDS_TO_DRAW = 3
_LAST_STEP = 2000
_LESSON_SIZE = 5
"""Lessons trace the search on this board, and tests on a larger one."""
_MOST_STEPS_AS_IN_A_LESSON = 2


class SearchTraceOptions(Options):
    size = Side(SIZES, 4)
    coordinates = SQUARE_NAMES


class SearchTraceRecord(BoardRecord):
    """A stretch of the search, whose steps are counted from 0.

    The table prints the steps from `start` on, asks those from `blank` on, and stops before `end`.
    """

    start: Annotated[int, between(1, _LAST_STEP)]
    blank: int
    end: Annotated[int, between(1, _LAST_STEP)]

    def telltales(self) -> tuple[Hashable, ...]:
        """Name each position that comes up, and each asked step with its place in the table."""
        search = _first_steps(self.size)
        positions = [(self.size, step.queens) for step in search[self.start - 1 : self.end]]
        asked = enumerate(search[self.blank : self.end])
        return *positions, *((number, step.kind, step.square) for number, step in asked)


@cache
def _first_steps(size: int) -> list[SearchStep]:
    return list(islice(search_steps(size), _LAST_STEP))


@cache
def _good_starts(size: int) -> list[int]:
    """Return the starts of the stretches that are equal in work.

    Their printed steps show how to take a queen back. Their asked steps both place and take back.
    """
    kinds = [step.kind for step in _first_steps(size)]
    length = _WORKED_STEPS + _ASKED_STEPS_BY_SIZE[size]
    starts = []
    for start in range(1, len(kinds) - length):
        stretch = kinds[start : start + length]
        changes = [kind for kind in stretch[_WORKED_STEPS:] if kind != "refuse"]
        if (
            "solution" not in stretch
            and "take-back" in stretch[:_WORKED_STEPS]
            and len(changes) == _BOARDS_TO_DRAW
            and set(changes) == {"place", "take-back"}
            and not _repeats_a_lesson(size, start)
        ):
            starts.append(start)
    return starts


def _repeats_a_lesson(size: int, start: int) -> bool:
    """Whether a stretch on a larger board asks for much the same rows as one in a lesson.

    The search often takes the same steps on boards of different sizes.
    """
    if size <= _LESSON_SIZE:
        return False
    asked = _asked_rows(size, start)
    return any(
        len(asked & _asked_rows(_LESSON_SIZE, other)) > _MOST_STEPS_AS_IN_A_LESSON
        for other in _good_starts(_LESSON_SIZE)
    )


def _asked_rows(size: int, start: int) -> set[tuple[int, str, Square]]:
    """Return the place in the table, the action and the square of each asked step of a stretch."""
    blank = start + _WORKED_STEPS
    asked = _first_steps(size)[blank : blank + _ASKED_STEPS_BY_SIZE[size]]
    return {(number, step.kind, step.square) for number, step in enumerate(asked)}


def generate(options: SearchTraceOptions, rng: Random) -> SearchTraceRecord:
    start = rng.choice(_good_starts(options.size))
    blank = start + _WORKED_STEPS
    end = blank + _ASKED_STEPS_BY_SIZE[options.size]
    return SearchTraceRecord(
        size=options.size, coordinates=options.coordinates, start=start, blank=blank, end=end
    )


def present(record: SearchTraceRecord, view: View) -> Presentation:
    require(record.size in SIZES)
    search = _first_steps(record.size)
    require(record.start <= record.blank < record.end <= len(search))
    steps = search[record.start : record.end]
    require(all(step.kind != "solution" for step in steps))
    worked_count = record.blank - record.start
    # Pupils draw the board after each asked step that changes it. The table numbers steps from 1.
    to_draw = {
        number: step.queens
        for number, step in enumerate(steps, 1)
        if number > worked_count and step.kind != "refuse"
    }
    require(to_draw)

    artist, say = record.artist(view), view.words("queens")
    table = _trace_table(artist, steps, worked_count)
    queens_before = search[record.start - 1].queens
    start = _start_board(artist, queens_before, steps[0])
    # Children's cells for writing are so large that the three boards would not share a row.
    use: Use = "read" if view.junior else "write"
    empty = Board(artist.position(), use, caption=say("trace.after", number="______"))
    responses = map(exact_squares, to_draw.values())
    prompt = say("trace.draw", first_step=worked_count + 1)
    drawing = ask_to_draw(prompt, [empty] * len(to_draw), responses)
    drawn = tuple(
        Board(artist.position(queens), caption=say("trace.after", number=number))
        for number, queens in to_draw.items()
    )
    unseen = [placement_of(queens) for queens in to_draw.values() if queens != queens_before]
    return Presentation(
        title=say("trace.title"),
        instructions=say("trace.instructions"),
        question=[replace(start, use="read", aside=(with_attacker_rule(table, say),)), drawing],
        answer=[replace(start, aside=(table.filled_in(),), is_repeat=True), Boards(drawn)],
        level="medium",
        minutes=12,
        panels=[panels.rule(view), panels.search(view)],
        notes=[say("one_attacker")],
        example=say("trace.example"),
        secrets=position_tokens(record.size, unseen),
        exposes=position_tokens(record.size, [placement_of(queens_before)]),
    )


def _start_board(artist: QueensArtist, queens: Sequence[Square], first_step: SearchStep) -> Board:
    """Return the board before the first step, with crosses on the squares already tried."""
    row, column = first_step.square
    if first_step.kind != "take-back":
        tried = [(row, left) for left in range(column)]
    elif row + 1 < artist.size:
        tried = [(row + 1, across) for across in range(artist.size)]
    else:
        tried = []
    caption = artist.say("trace.start_tried" if tried else "trace.start")
    return Board(artist.position(queens, marks=crosses_on(tried)), name="start", caption=caption)


def _trace_table(artist: QueensArtist, steps: Sequence[SearchStep], worked_count: int) -> Table:
    say = artist.say
    rows: list[list[str | Gap]] = [
        [str(number), *_gaps_for(artist, step)] for number, step in enumerate(steps, 1)
    ]
    header = (say("column.step"), artist.square_heading, say("column.test"), say("column.action"))
    return worked_table(header, rows, worked_count)


def _gaps_for(artist: QueensArtist, step: SearchStep) -> list[Gap]:
    """Return the table's three gaps for a step: its square, its test and its action."""
    say = artist.say
    if step.kind == "refuse":
        namings = ways_to_name(attackers(step.square, step.queens), artist)
        answer, *also = (say("trace.attacked", queens=names) for names in namings)
        test = Gap(answer, tuple(also))
    elif step.kind == "place":
        test = Gap(say("trace.allowed"))
    elif (next_row := step.square[0] + 1) < artist.size:
        test = Gap(say("trace.row_done", row=artist.describe_row(next_row)))
    else:
        test = Gap(say("trace.solved"))
    return [Gap(artist.name(step.square)), test, Gap(say(f"trace.{step.kind}"))]


def hints(record: SearchTraceRecord, view: View) -> list[str]:
    artist, say = record.artist(view), view.notes("queens")
    last_worked = _first_steps(record.size)[record.blank - 1]
    first_asked = _first_steps(record.size)[record.blank]
    number = record.blank - record.start

    queens, square = last_worked.queens, first_asked.square
    position = DrawnHint(say("hint.standing", number=number), artist.position(queens))

    if first_asked.kind == "take-back":
        what_follows = marking_row(say("hint.row_done"), artist, queens, row=len(queens))
    elif last_worked.kind == "place":
        what_follows = marking_square(say("hint.next_row"), artist, queens, square)
    else:
        what_follows = marking_square(say("hint.next_square"), artist, queens, square)

    name, test, action = (gap.answer for gap in _gaps_for(artist, first_asked))
    whole_step = say("hint.step", number=number + 1, square=name, test=test, action=action)
    return [position, what_follows, marking_square(whole_step, artist, queens, square)]


EXERCISE = Exercise(SearchTraceOptions, SearchTraceRecord, generate, present, hints)
