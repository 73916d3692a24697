"""Pupils fill in the missing numbers of a tour. There is exactly one way."""

from collections.abc import Hashable
from random import Random

from worksheets.base.levels import LEVELS, Level
from worksheets.base.squares import Square
from worksheets.model.blocks import Board, Chips, Prose, Words
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import OneOf, Options
from worksheets.model.records import require
from worksheets.model.responses import Grid
from worksheets.model.shared_options import BOARD_LABELS
from worksheets.puzzles.knight import panels
from worksheets.puzzles.knight.gaps.deducing import deduce
from worksheets.puzzles.knight.gaps.hints import gap_hints
from worksheets.puzzles.knight.gaps.thinning import GAP_RULES, tour_with_gaps
from worksheets.puzzles.knight.holes import holes_in
from worksheets.puzzles.knight.options import Holes, TourSize, read_board
from worksheets.puzzles.knight.right_answers import rows_of_tour
from worksheets.puzzles.knight.rules import Route
from worksheets.puzzles.knight.tasks import HoledRecord, pattern_of, shared_endings

_MOST_CHIPS = 12


class FillOptions(Options):
    size = TourSize("6x6")
    level = OneOf[Level](LEVELS, "easy")
    holes = Holes()
    coordinates = BOARD_LABELS

    def check(self) -> None:
        board = read_board(self.size, self.holes)
        FillOptions.size.check_board(board, self.coordinates, closed=False)


class FillRecord(HoledRecord):
    level: Level
    given: tuple[tuple[int, Square], ...]
    """Each printed number, counted from 0, with its square."""

    def solution(self) -> Route:
        require(FillOptions.size.offers(self.size))
        route = deduce(self.board, dict(self.given))
        require(route)
        assert route
        return route

    def kinship(self) -> tuple[Hashable, ...]:
        board, route = self.board, self.solution()
        middle_third = range(board.area // 3, board.area * 2 // 3)
        return (
            ("fill", pattern_of(board, self.given)),
            ("route", pattern_of(board, enumerate(route))),
            *shared_endings(board, route, middle_third),
        )


def generate(options: FillOptions, rng: Random) -> FillRecord:
    board = read_board(options.size, options.holes)
    route, printed = tour_with_gaps(board, options.level, rng)
    return FillRecord(
        size=options.size,
        coordinates=options.coordinates,
        holes=holes_in(board),
        level=options.level,
        given=tuple((index, route[index]) for index in printed),
    )


def present(record: FillRecord, view: View) -> Presentation:
    board, given, route = record.board, dict(record.given), record.solution()
    artist, say = record.artist(view), view.words("knight")
    missing = tuple(str(index + 1) for index in range(len(route)) if index not in given)
    chips: tuple[Prose, ...] = ()
    if view.junior and 0 < len(missing) <= _MOST_CHIPS:
        chips = (Words(say("fill.chips"), "small", leads=True), Chips(missing))
    minutes = 2 + len(missing) * (2 + LEVELS.index(record.level)) // 8
    criteria = view.marking("knight.fill", minutes)
    numbering = Grid([rows_of_tour(record.size, route)], criteria)
    instructions = say("fill.instructions", last=len(route))
    return Presentation(
        title=say("fill.title"),
        instructions=panels.with_rule_for_holes(instructions, view, board),
        question=[Board(artist.to_fill_in(given), "write", aside=chips, responses=(numbering,))],
        answer=[Board(artist.solved(route, given))],
        level=record.level,
        minutes=minutes,
        panels=panels.move_and_hole_panels(view, board),
        tip=_tip(record, view),
        notes=[say("bold_is_answer"), say("one_answer")],
        example=say("fill.example"),
    )


def _tip(record: FillRecord, view: View) -> str:
    """Return the tip, which names the rules of deduction that pupils need."""
    say = view.words("knight")
    if view.junior and record.holes:
        # The sentence on holes takes the tip's room, or else the rule would lose its picture.
        return ""
    # Where the level is hidden, the tip must not betray it.
    if GAP_RULES[record.level].only_number or not view.shows_level:
        return say("fill.tip_both")
    return say("fill.tip")


def hints(record: FillRecord, view: View) -> list[str]:
    return gap_hints(record.artist(view), dict(record.given), record.solution(), view)


EXERCISE = Exercise(FillOptions, FillRecord, generate, present, hints, count=2)
