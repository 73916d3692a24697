"""Pupils find the tie at which Warnsdorff's rule led a knight astray, and finish its tour."""

from collections.abc import Hashable
from fractions import Fraction
from functools import partial
from random import Random

from worksheets.model.blocks import Board, Boards, Lines, Question
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.hints import DrawnHint
from worksheets.model.options import Options
from worksheets.model.records import require
from worksheets.model.responses import Criterion, Moves, Number, Squares, written_on
from worksheets.model.shared_options import SQUARE_NAMES
from worksheets.puzzles.knight import panels
from worksheets.puzzles.knight.drawn_hints import framed_numbers, hint_words, number_goes
from worksheets.puzzles.knight.options import BoardSize
from worksheets.puzzles.knight.right_answers import endings_after, solved_tours, tours_to_print
from worksheets.puzzles.knight.rules import Route, check_route, is_tour, onward_counts
from worksheets.puzzles.knight.stranding import FIVE_BY_FIVE, STRANDING_SIDES, stranded_run
from worksheets.puzzles.knight.tasks import KnightRecord, pattern_of
from worksheets.puzzles.knight.warnsdorff_rule import ties

_TRIES = 8
# So many squares are usually left to visit after the tie.
_USUAL_ENDING = 6
_USUAL_ENDING_ON_FIVE = 16
_SQUARES_ON_A_LINE = 12


class StuckOptions(Options):
    size = BoardSize(STRANDING_SIDES, "6x6")
    coordinates = SQUARE_NAMES


class StuckRecord(KnightRecord):
    """A run that is stuck, with the fields that `StrandedRun` explains."""

    route: Route
    keep: int
    rescue: Route

    def kinship(self) -> tuple[Hashable, ...]:
        return (("stuck", pattern_of(self.size, enumerate(self.route))),)


def generate(options: StuckOptions, rng: Random, tries: int = _TRIES) -> StuckRecord:
    """Draw stranded runs until one leaves the usual number of squares, or the tries run out."""
    size = options.size
    usual_ending = _USUAL_ENDING_ON_FIVE if size == FIVE_BY_FIVE else _USUAL_ENDING
    for _ in range(tries):
        route, keep, rescue = stranded_run(size, rng)
        if size.area - keep == usual_ending:
            break
    return StuckRecord(
        size=size, coordinates=options.coordinates, route=route, keep=keep, rescue=rescue
    )


def present(record: StuckRecord, view: View) -> Presentation:
    size, route, keep, rescue = record.size, record.route, record.keep, record.rescue
    check_route("route", route, size)
    require(len(route) < size.area and not onward_counts(route, size) and keep in ties(size, route))
    require(is_tour(rescue, size) and rescue[:keep] == route[:keep])
    artist, say = record.artist(view), view.words("knight")
    every_rescue = tours_to_print(size, rescue, keep + 1)
    boards = (
        Board(artist.to_fill_in(dict(enumerate(route))), "write", "stuck"),
        Board(artist.to_fill_in({}), "write", "spare", caption=say("spare")),
    )
    return Presentation(
        title=say("stuck.title"),
        instructions=say("stuck.instructions", last=len(route)),
        question=[
            Boards(boards),
            _ask_for_tie(record, view),
            _ask_for_ending(record, view, every_rescue or [rescue]),
        ],
        answer=[solved_tours(artist, [rescue], given=keep)],
        level="hard",
        minutes=10,
        panels=[panels.move_panel(view), panels.warnsdorff_panel(view)],
        notes=[say("bold_is_answer"), say("legend.ends")],
        right_answers="" if every_rescue else say("stuck.note"),
        example=say("stuck.example"),
    )


def _ask_for_tie(record: StuckRecord, view: View) -> Question:
    artist, say, marking = record.artist(view), view.words("knight"), view.notes("knight")
    before_tie = record.route[: record.keep]
    wrong, right = record.route[record.keep], record.rescue[record.keep]
    answer = say(
        "stuck.answer",
        number=record.keep,
        square=artist.name(before_tie[-1]),
        wrong=artist.name(wrong),
        right=artist.name(right),
        count=onward_counts(before_tie, record.size)[right],
    )
    half = Fraction(1, 2)
    responses = (
        Number([record.keep], (Criterion(marking("marking.tie_number"), half),)),
        Squares([sorted((wrong, right))], (Criterion(marking("marking.tie_squares"), half),)),
    )
    return Question(say("stuck.where"), Lines(1), answer, responses=responses)


def _ask_for_ending(record: StuckRecord, view: View, printed_tours: list[Route]) -> Question:
    artist, say, keep = record.artist(view), view.words("knight"), record.keep
    lines = Lines(1 + (record.size.area - keep) // _SQUARES_ON_A_LINE)
    answer = say.listed((artist.names_in_order(tour[keep:]) for tour in printed_tours), "or")
    ending = Moves(
        criteria=written_on(lines.count),
        rule=say("stuck.note"),
        search=partial(endings_after, record.size, record.rescue[: keep + 1]),
    )
    return Question(say("stuck.rest"), lines, answer, responses=(ending,))


def hints(record: StuckRecord, view: View) -> list[str]:
    artist, say, keep = record.artist(view), hint_words(view, record.size), record.keep
    kept = dict(enumerate(record.route[:keep]))
    at_the_tie = framed_numbers(artist, kept, [kept[keep - 1]])
    return [
        say("hint.cover", first=keep + 1, last=len(record.route)),
        DrawnHint(say("hint.count_again", number=keep), at_the_tie),
        number_goes(artist, kept, keep, record.rescue[keep], say),
    ]


EXERCISE = Exercise(
    StuckOptions, StuckRecord, generate, present, hints, generate_any=partial(generate, tries=1)
)
