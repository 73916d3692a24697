"""Pupils count the onward moves, and choose the next jump by Warnsdorff's rule."""

from collections.abc import Hashable
from fractions import Fraction
from itertools import pairwise
from random import Random

from worksheets.model.blocks import Board
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Options
from worksheets.model.records import require
from worksheets.model.responses import Criterion, Grid, Squares
from worksheets.model.shared_options import BOARD_LABELS
from worksheets.puzzles.knight import panels
from worksheets.puzzles.knight.drawn_hints import count_moves, hint_words
from worksheets.puzzles.knight.options import BoardSize
from worksheets.puzzles.knight.right_answers import rows_of_numbers
from worksheets.puzzles.knight.rules import Route, is_jump, jumps, onward_counts
from worksheets.puzzles.knight.tasks import KnightRecord, position_pattern
from worksheets.puzzles.knight.tours.existence import starts
from worksheets.puzzles.knight.warnsdorff_rule import best_squares, follow_rule

_USUAL_JUMP_COUNT = 4
_OTHER_JUMP_COUNTS = (2, 3, 5)
_TRIES = 100


class WarnsdorffOptions(Options):
    size = BoardSize(range(5, 13), "6x6")
    coordinates = BOARD_LABELS


class WarnsdorffRecord(KnightRecord):
    route: Route
    """The squares visited so far. The knight stands on the last."""

    def identity(self) -> Hashable:
        return self.size, frozenset(self.route), self.route[-1]

    def kinship(self) -> tuple[Hashable, ...]:
        # A sheet should have a case with a tie and one without.
        counts = list(onward_counts(self.route, self.size).values())
        is_tie = counts.count(min(counts)) > 1
        # Two parts with the knight on one square would look like a misprint.
        pattern = position_pattern(self.size, self.route)
        return ("choice", pattern), ("knight to choose", self.route[-1]), ("tie", is_tie)

    def telltales(self) -> tuple[Hashable, ...]:
        # A glance at a neighbour's board shows the knight and the circled square.
        chosen = best_squares(self.size, self.route)[0]
        return ("knight", self.route[-1]), ("chosen", chosen)


def generate(
    options: WarnsdorffOptions, rng: Random, jump_count: int = _USUAL_JUMP_COUNT
) -> WarnsdorffRecord:
    """Return the beginning of a run, after which the knight has about so many `choices`."""
    size = options.size

    def jumps_off(route: Route) -> int:
        return abs(len(onward_counts(route, size)) - jump_count)

    for _ in range(_TRIES):
        run = follow_rule(size, (rng.choice(starts(size, closed=False)),))
        beginnings = [run[:length] for length in range(3, min(len(run), size.area * 3 // 5))]
        rng.shuffle(beginnings)
        route = min(beginnings, key=jumps_off)
        if jumps_off(route) == 0:
            break
    return WarnsdorffRecord(size=size, coordinates=options.coordinates, route=route)


def _generate_any(options: WarnsdorffOptions, rng: Random) -> WarnsdorffRecord:
    """Make a puzzle in which the knight has more or fewer squares to jump to than usual."""
    return generate(options, rng, rng.choice(_OTHER_JUMP_COUNTS))


def present(record: WarnsdorffRecord, view: View) -> Presentation:
    route, size = record.route, record.size
    require(len(set(route)) == len(route) > 1 and all(map(size.holds, route)))
    require(all(is_jump(a, b) for a, b in pairwise(route)))
    best = best_squares(size, route)
    require(best)
    artist, say, marking = record.artist(view), view.words("knight"), view.notes("knight")
    caption = []
    if record.coordinates != "none":
        caption.append(say("warnsdorff.next", square=artist.name(best[0])))
    if len(best) > 1:
        caption.append(say("warnsdorff.tie"))
    half = Fraction(1, 2)
    counting = Criterion(marking("marking.warnsdorff"), half, credit="less-for-mistakes")
    responses = (
        Grid([rows_of_numbers(size, onward_counts(route, size))], (counting,)),
        Squares([[best[0]]], (Criterion(marking("marking.chosen_square"), half),)),
    )
    return Presentation(
        title=say("warnsdorff.title"),
        instructions=say("warnsdorff.instructions"),
        question=[
            Board(artist.crossed_off(route, with_counts=False), "write", responses=responses)
        ],
        answer=[Board(artist.crossed_off(route, with_counts=True), caption=" ".join(caption))],
        level="medium",
        minutes=4,
        panels=[panels.move_panel(view), panels.warnsdorff_panel(view)],
        example=say("warnsdorff.example"),
    )


def hints(record: WarnsdorffRecord, view: View) -> list[str]:
    artist, say = record.artist(view), hint_words(view, record.size)
    counts = onward_counts(record.route, record.size)
    texts = [say("hint.free_squares", count=len(counts)), say("hint.not_own_square")]
    if len(counts) > 1:
        worst = max(counts, key=counts.__getitem__)
        onward = [square for square in jumps(worst, record.size) if square not in record.route]
        position = artist.crossed_off(record.route, with_counts=False)
        texts.append(count_moves(artist, position, worst, onward, say))
    return texts


EXERCISE = Exercise(
    WarnsdorffOptions,
    WarnsdorffRecord,
    generate,
    present,
    hints,
    count=2,
    generate_any=_generate_any,
)
