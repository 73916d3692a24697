"""Fill in the missing numbers of a tour; there is exactly one way."""

from collections.abc import Hashable
from random import Random

from worksheets.base.levels import LEVELS, Level
from worksheets.base.squares import Square
from worksheets.model.blocks import Board, Chips, Words
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Choice, Options
from worksheets.model.records import require
from worksheets.model.responses import Grid, board_work
from worksheets.model.shared_options import (
    BOARD_LABELS,
)
from worksheets.puzzles.knight import panels
from worksheets.puzzles.knight.deducing import deduce
from worksheets.puzzles.knight.gaps import GAP_RULES, tour_with_gaps
from worksheets.puzzles.knight.holes import holes_in
from worksheets.puzzles.knight.options import Holes, TourSize, check_board, holed
from worksheets.puzzles.knight.right_answers import rows_of_tour
from worksheets.puzzles.knight.rules import Route
from worksheets.puzzles.knight.tasks import (
    HoledRecord,
    gap_hints,
    halves,
    pattern,
)

_MOST_CHIPS = 12


class FillOptions(Options):
    size = TourSize("6x6")
    level = Choice[Level](LEVELS, "easy")
    holes = Holes()
    coordinates = BOARD_LABELS

    def check(self) -> None:
        check_board(holed(self.size, self.holes), FillOptions.size, False, self.coordinates)


class FillRecord(HoledRecord):
    level: Level
    given: tuple[tuple[int, Square], ...]
    """Each printed number, counted from 0, with its square."""

    def kinship(self) -> tuple[Hashable, ...]:
        route = _route(self)
        whole = "route", pattern(self.board, enumerate(route))
        return ("fill", pattern(self.board, self.given)), whole, *halves(self.board, route)


def generate(options: FillOptions, rng: Random) -> FillRecord:
    board = holed(options.size, options.holes)
    route, printed = tour_with_gaps(board, options.level, rng)
    return FillRecord(
        size=options.size,
        coordinates=options.coordinates,
        holes=holes_in(board),
        level=options.level,
        given=tuple((index, route[index]) for index in printed),
    )


def _route(record: FillRecord) -> Route:
    route = (
        deduce(record.board, dict(record.given)) if FillOptions.size.suits(record.size) else None
    )
    require(route)
    assert route
    return route


def present(record: FillRecord, view: View) -> Presentation:
    board, given, route = record.board, dict(record.given), _route(record)
    artist, say = record.artist(view), view.words("knight")
    missing = tuple(str(index + 1) for index in range(len(route)) if index not in given)
    # The wording must not betray a hidden level.
    needs_both = GAP_RULES[record.level].only_number or not view.shows_level
    tip = say("fill.tip_both" if needs_both else "fill.tip")
    helps = (Words(say("fill.chips"), "small", leads=True), Chips(missing))
    minutes = 2 + len(missing) * (2 + LEVELS.index(record.level)) // 8
    criteria = board_work(view.hints("knight")("marking.fill"), minutes)
    return Presentation(
        say("fill.title"),
        panels.with_rule_for_holes(say("fill.instructions", last=len(route)), view, board),
        [
            Board(
                artist.numbers(given),
                "write",
                aside=helps if view.junior and 0 < len(missing) <= _MOST_CHIPS else (),
                responses=(Grid([rows_of_tour(record.size, route)], criteria),),
            )
        ],
        [Board(artist.numbers(dict(enumerate(route)), given))],
        record.level,
        minutes=minutes,
        panels=panels.rules(view, board),
        # For children, the line on holes takes its room, or the rule would lose its picture.
        tip="" if view.junior and record.holes else tip,
        notes=[say("bold_is_answer"), say("one_answer")],
        example=say("fill.example"),
    )


def hints(record: FillRecord, view: View) -> list[str]:
    return gap_hints(record.artist(view), dict(record.given), _route(record), view.hints("knight"))


EXERCISE = Exercise(FillOptions, FillRecord, generate, present, hints, count=2)
