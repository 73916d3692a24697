"""Count the onward moves and choose the next jump."""

from collections.abc import Hashable
from fractions import Fraction
from itertools import pairwise
from random import Random

from worksheets.base.squares import Size, Square
from worksheets.model.blocks import Board
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Options
from worksheets.model.records import require
from worksheets.model.responses import Criterion, Grid, Squares
from worksheets.model.shared_options import (
    BOARD_LABELS,
)
from worksheets.puzzles.knight import panels
from worksheets.puzzles.knight.existence import starts
from worksheets.puzzles.knight.options import BoardSize
from worksheets.puzzles.knight.right_answers import rows_of_numbers
from worksheets.puzzles.knight.rules import Route, is_jump, onward_counts
from worksheets.puzzles.knight.tasks import (
    BoardRecord,
    pattern,
)
from worksheets.puzzles.knight.warnsdorff import choice, run

_CHOICES = 4
_TRIES = 100


class WarnsdorffOptions(Options):
    size = BoardSize(range(5, 13), "6x6")
    coordinates = BOARD_LABELS


class WarnsdorffRecord(BoardRecord):
    route: Route

    def identity(self) -> Hashable:
        return self.size, frozenset(self.route), self.route[-1]

    def kinship(self) -> tuple[Hashable, ...]:
        """A sheet should have a case with a tie and one without."""
        marks = ((square == self.route[-1], square) for square in self.route)
        return ("choice", pattern(self.size, marks)), ("tie", _is_tie(self.route, self.size))


def _is_tie(route: Route, size: Size) -> bool:
    counts = list(onward_counts(route, size).values())
    return counts.count(min(counts)) > 1


def generate(options: WarnsdorffOptions, rng: Random, choices: int = _CHOICES) -> WarnsdorffRecord:
    size = options.size
    for _ in range(_TRIES):
        whole = run(size, rng.choice(starts(size, closed=False)))
        beginnings = [whole[:length] for length in range(3, min(len(whole), size.area * 3 // 5))]
        rng.shuffle(beginnings)
        route = min(beginnings, key=lambda route: abs(len(onward_counts(route, size)) - choices))
        if len(onward_counts(route, size)) == choices:
            break
    return WarnsdorffRecord(size=size, coordinates=options.coordinates, route=route)


def _generate_any(options: WarnsdorffOptions, rng: Random) -> WarnsdorffRecord:
    return generate(options, rng, rng.choice((2, 3, 5)))


def _best(record: WarnsdorffRecord) -> Square:
    route, size = record.route, record.size
    require(len(set(route)) == len(route) > 1 and all(map(size.holds, route)))
    best = choice(route, size) if all(is_jump(*pair) for pair in pairwise(route)) else None
    require(best)
    assert best
    return best


def present(record: WarnsdorffRecord, view: View) -> Presentation:
    route, best, artist, say = (
        record.route,
        _best(record),
        record.artist(view),
        view.words("knight"),
    )
    caption = say("warnsdorff.tie") if _is_tie(route, record.size) else ""
    if record.coordinates != "none":
        caption = f"{say('warnsdorff.next', square=artist.name(best))} {caption}".strip()
    marking, half = view.hints("knight"), Fraction(1, 2)
    counts = rows_of_numbers(record.size, onward_counts(route, record.size))
    responses = (
        Grid(
            [counts], (Criterion(marking("marking.warnsdorff"), half, credit="less-for-mistakes"),)
        ),
        Squares([[best]], (Criterion(marking("marking.chosen_square"), half),)),
    )
    return Presentation(
        say("warnsdorff.title"),
        say("warnsdorff.instructions"),
        [Board(artist.crossed_off(route, hints=False), "write", responses=responses)],
        [Board(artist.crossed_off(route, hints=True), caption=caption)],
        "medium",
        minutes=4,
        panels=[panels.rule(view), panels.warnsdorff(view)],
        example=say("warnsdorff.example"),
    )


def hints(record: WarnsdorffRecord, view: View) -> list[str]:
    say, counts = view.hints("knight"), onward_counts(record.route, record.size)
    worst = max(counts, key=counts.__getitem__)
    return [
        say("hint.free_squares", count=len(counts)),
        say("hint.not_own_square"),
        *[say("hint.degree", square=record.artist(view).place(worst), moves=counts[worst])]
        * (len(counts) > 1),
    ]


EXERCISE = Exercise(
    WarnsdorffOptions,
    WarnsdorffRecord,
    generate,
    present,
    hints,
    count=2,
    generate_any=_generate_any,
)
