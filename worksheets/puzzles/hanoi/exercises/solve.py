"""Write down the shortest way between two positions."""

from collections.abc import Hashable
from functools import partial
from random import Random
from typing import Annotated

from worksheets.base.levels import Level, level_by
from worksheets.base.problems import refusal
from worksheets.base.sentences import joined
from worksheets.model.blocks import Board
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Integer
from worksheets.model.records import Record, between, require
from worksheets.model.responses import Moves, board_work
from worksheets.puzzles.hanoi import panels, scenes
from worksheets.puzzles.hanoi.choosing import ends_apart
from worksheets.puzzles.hanoi.figures import Artist
from worksheets.puzzles.hanoi.hints import way_hints
from worksheets.puzzles.hanoi.move_boxes import Entry
from worksheets.puzzles.hanoi.options import EndOptions, level_option
from worksheets.puzzles.hanoi.rules import (
    CLASSIC,
    PEGS,
    Move,
    Position,
    Rules,
    Variant,
    however_named,
)
from worksheets.puzzles.hanoi.search import all_shortest_ways, searched
from worksheets.puzzles.hanoi.tasks import MOST_ON_PAPER, extra_rule, way_token

_MOVES = {"beginner": 3, "easy": 5, "medium": 7, "hard": 10, "expert": 13}
_MOST_MOVES = 31


class SolveOptions(EndOptions):
    disks = Integer(2, MOST_ON_PAPER, None).main()
    level = level_option("easy")

    @property
    def takes_level(self) -> bool:
        return not self.names_an_end

    def check(self) -> None:
        super().check()
        if not self.names_an_end:
            return
        (start, goal), option = self.ends(0), "start" if self.start else "goal"
        if len(start) > MOST_ON_PAPER:
            raise refusal("hanoi.too-many-disks", option, disks=len(start), limit=MOST_ON_PAPER)
        if start == goal:
            raise refusal("hanoi.nothing-to-move", option)
        if (count := len(searched(self.rules, start, goal)[0])) > _MOST_MOVES:
            raise refusal("hanoi.too-long-for-a-sheet", option, moves=count, limit=_MOST_MOVES)


class SolveRecord(Record):
    start: Position
    goal: Position
    pegs: Annotated[int, between(3, len(PEGS))]
    variant: Variant

    @property
    def rules(self) -> Rules:
        return Rules(PEGS[: self.pegs], self.variant)

    def kinship(self) -> tuple[Hashable, ...]:
        there, back = self.start + self.goal, self.goal + self.start
        return ("ends", min(however_named(there), however_named(back))), ("start", self.start)


def generate(options: SolveOptions, rng: Random) -> SolveRecord:
    """For experts the largest disk has to move twice, where the rules make that possible."""
    length = _MOVES[options.level]
    disks = options.disks or (3 if length <= _MOVES["medium"] else 4)
    if options.names_an_end:
        start, goal = options.ends(disks)
    else:
        is_detour = options.level == "expert"
        start, goal = rng.choice(ends_apart(options.rules, disks, length, is_detour=is_detour))
    return SolveRecord(start=start, goal=goal, pegs=options.pegs, variant=options.variant)


def _ways(record: SolveRecord) -> tuple[list[Move], int]:
    start, goal = record.start, record.goal
    require(start != goal and len(start) == len(goal) <= MOST_ON_PAPER)
    require(record.rules.holds(start + goal))
    return searched(record.rules, start, goal)


def _level(moves: list[Move], rules: Rules) -> Level:
    largest = max(move.disk for move in moves)
    is_detour = rules == CLASSIC and sum(move.disk == largest for move in moves) > 1
    return "expert" if is_detour else level_by(len(moves), **_MOVES)


def present(record: SolveRecord, view: View) -> Presentation:
    (moves, ways), say = _ways(record), view.words("hanoi")
    require(len(moves) <= _MOST_MOVES)
    artist = Artist(len(record.start), view.lang, record.rules.pegs)
    entries, ends = [Entry(m.source, m.target, False) for m in moves], (record.start, record.goal)
    extra = extra_rule(record.rules, view)
    response = Moves(
        criteria=board_work(view.hints("hanoi")("marking.solve"), len(moves), "all-or-nothing"),
        rule=say("solve.several", ways=ways),
        search=partial(all_shortest_ways, record.rules, record.start, record.goal),
    )
    return Presentation(
        say("solve.title"),
        joined(say("solve.instructions"), extra),
        [
            Board(
                scenes.start_and_goal(artist, *ends, entries, filled=False),
                "write",
                responses=(response,),
            )
        ],
        [Board(scenes.start_and_goal(artist, *ends, entries, filled=True), "glance")],
        _level(moves, record.rules),
        minutes=len(moves),
        panels=[panels.rule(view)],
        right_answers=say("one_answer") if ways == 1 else say("solve.several", ways=ways),
        example=joined(say("solve.example"), extra),
        secrets=way_token(record.start, moves),
    )


def hints(record: SolveRecord, view: View) -> list[str]:
    return way_hints(_ways(record)[0], view)


EXERCISE = Exercise(SolveOptions, SolveRecord, generate, present, hints, count=2)
