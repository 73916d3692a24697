"""Write down the shortest way between two positions."""

from collections.abc import Hashable, Sequence
from functools import partial
from random import Random
from typing import Annotated

from worksheets.base.levels import Level, level_by
from worksheets.base.problems import Problem, problem, refusal
from worksheets.base.sentences import joined
from worksheets.model.blocks import Board
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.hints import DrawnHint
from worksheets.model.options import Integer
from worksheets.model.records import Record, between, require
from worksheets.model.responses import Moves
from worksheets.puzzles.hanoi import panels, scenes
from worksheets.puzzles.hanoi.artist import HanoiArtist
from worksheets.puzzles.hanoi.breadth_first import FoundWay, all_shortest_ways, search_way
from worksheets.puzzles.hanoi.choosing import starts_and_goals
from worksheets.puzzles.hanoi.hints import shortest_way_hints
from worksheets.puzzles.hanoi.move_boxes import WrittenMove, as_arrow
from worksheets.puzzles.hanoi.options import LEVEL, MOST_DISKS_ON_PAPER, StartAndGoalOptions
from worksheets.puzzles.hanoi.rules import (
    CLASSIC,
    PEGS,
    HanoiRules,
    Move,
    Position,
    Variant,
    moves_of_largest_disk,
    with_pegs_renamed,
)
from worksheets.puzzles.hanoi.tasks import extra_rule, way_token

_MOVES_BY_LEVEL = {"beginner": 3, "easy": 5, "medium": 7, "hard": 10, "expert": 13}
_DISKS_BY_LEVEL = {"beginner": 3, "easy": 3, "medium": 3, "hard": 4, "expert": 4}
_MOST_MOVES = 31


class ShortestWayOptions(StartAndGoalOptions):
    disks = Integer(2, MOST_DISKS_ON_PAPER, None).main()
    level = LEVEL

    @property
    def takes_level(self) -> bool:
        return not self.names_start_or_goal

    @property
    def disk_count(self) -> int:
        if named := self.start or self.goal:
            return len(named)
        return self.disks or _DISKS_BY_LEVEL[self.level]

    @property
    def effect_of_level(self) -> list[tuple[Position, Position]]:
        """The starts and goals to choose from. Experts get a detour if possible."""
        length = _MOVES_BY_LEVEL[self.level]
        is_detour = self.level == "expert"
        return starts_and_goals(self.rules, self.disk_count, length, is_detour=is_detour)

    def implied(self) -> dict[str, str | int | bool]:
        if not self.names_start_or_goal:
            return {"disks": self.disk_count}
        start, goal = self.start_and_goal()
        level = _level_of(search_way(self.rules, start, goal).moves, self.rules)
        return {"disks": self.disk_count, "level": level, "start": start, "goal": goal}

    def without_effect(self) -> list[Problem]:
        if not self.names_start_or_goal:
            return []
        return [problem("hanoi.set-by-start-and-goal", name) for name in ("disks", "level")]

    def check(self) -> None:
        super().check()
        if not self.names_start_or_goal:
            return
        start, goal = self.start_and_goal()
        option = "start" if self.start else "goal"
        if len(start) > MOST_DISKS_ON_PAPER:
            raise refusal(
                "hanoi.too-many-disks", option, disks=len(start), limit=MOST_DISKS_ON_PAPER
            )
        if start == goal:
            raise refusal("hanoi.nothing-to-move", option)
        move_count = len(search_way(self.rules, start, goal).moves)
        if move_count > _MOST_MOVES:
            raise refusal("hanoi.too-long-for-a-sheet", option, moves=move_count, limit=_MOST_MOVES)


class ShortestWayRecord(Record):
    start: Position
    goal: Position
    pegs: Annotated[int, between(3, len(PEGS))]
    variant: Variant

    @property
    def rules(self) -> HanoiRules:
        return HanoiRules(PEGS[: self.pegs], self.variant)

    def kinship(self) -> tuple[Hashable, ...]:
        there = with_pegs_renamed(self.start + self.goal)
        back = with_pegs_renamed(self.goal + self.start)
        return ("ends", min(there, back)), ("start", self.start), ("goal", self.goal)

    def telltales(self) -> tuple[Hashable, ...]:
        # Different positions may well take the same moves.
        moves, _ = search_way(self.rules, self.start, self.goal)
        return (("moves", *(as_arrow(move) for move in moves)),)


def generate(options: ShortestWayOptions, rng: Random) -> ShortestWayRecord:
    """Choose a start and a goal, unless the user named one."""
    if options.names_start_or_goal:
        start, goal = options.start_and_goal()
    else:
        start, goal = rng.choice(options.effect_of_level)
    return ShortestWayRecord(start=start, goal=goal, pegs=options.pegs, variant=options.variant)


def _find_way(record: ShortestWayRecord) -> FoundWay:
    """Return a shortest way, and refuse a record whose positions make no task."""
    start, goal = record.start, record.goal
    require(start != goal and len(start) == len(goal) <= MOST_DISKS_ON_PAPER)
    require(record.rules.is_position(start) and record.rules.is_position(goal))
    return search_way(record.rules, start, goal)


def _level_of(moves: Sequence[Move], rules: HanoiRules) -> Level:
    is_detour = rules == CLASSIC and moves_of_largest_disk(moves) > 1
    return "expert" if is_detour else level_by(len(moves), **_MOVES_BY_LEVEL)


def present(record: ShortestWayRecord, view: View) -> Presentation:
    moves, way_count = _find_way(record)
    require(len(moves) <= _MOST_MOVES)
    start, goal, rules = record.start, record.goal, record.rules
    artist, say = HanoiArtist(len(start), view.lang, rules.pegs), view.words("hanoi")
    minutes = len(moves)
    to_write = [WrittenMove(move.source, move.target, is_given=False) for move in moves]
    asked = scenes.start_and_goal(artist, start, goal, to_write, filled=False)
    solved = scenes.start_and_goal(artist, start, goal, to_write, filled=True)
    right_answers = say("one_answer") if way_count == 1 else say("solve.several", ways=way_count)
    response = Moves(
        criteria=view.marking("hanoi.solve", minutes, "all-or-nothing"),
        rule=right_answers,
        search=partial(all_shortest_ways, rules, start, goal),
    )
    extra = extra_rule(rules, view)
    return Presentation(
        title=say("solve.title"),
        instructions=joined(say("solve.instructions"), extra),
        question=[Board(asked, "write", responses=(response,))],
        answer=[Board(solved, "glance")],
        brief_answer=[Board(scenes.moves_alone(artist, to_write), "glance")],
        level=_level_of(moves, rules),
        minutes=minutes,
        panels=[panels.rule(view)],
        right_answers=right_answers,
        example=joined(say("solve.example"), extra),
        secrets=way_token(start, moves),
    )


def hints(record: ShortestWayRecord, view: View) -> list[DrawnHint]:
    return shortest_way_hints(record.start, _find_way(record).moves, view, record.rules.pegs)


EXERCISE = Exercise(ShortestWayOptions, ShortestWayRecord, generate, present, hints, count=2)
