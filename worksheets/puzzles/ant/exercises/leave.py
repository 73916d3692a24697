"""Pupils find the step in which the ant walks off the grid. That is the record's last move."""

from dataclasses import replace
from random import Random

from worksheets.model.blocks import Boards, Chips, Words
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Options, Side
from worksheets.model.records import require
from worksheets.model.responses import Number
from worksheets.model.usual_blocks import ask_for_numbers
from worksheets.puzzles.ant import panels
from worksheets.puzzles.ant.areas import centred_area
from worksheets.puzzles.ant.options import MOST_BY_HAND
from worksheets.puzzles.ant.reading import CLASSIC_RULE
from worksheets.puzzles.ant.rules import COMPASS
from worksheets.puzzles.ant.starts import random_starts, walk_record
from worksheets.puzzles.ant.walks import WalkRecord, hints_for_steps, walk_within
from worksheets.puzzles.ant.world import World

_LEAVING_STEPS = range(10, MOST_BY_HAND + 1)
"""These lie so close that the work is about equal, while neighbours still get other answers."""
_CHECKED_STEP = 5
_STEPS_TO_CROSS_OUT = 15
_LARGEST_WITH_TWO_SPARES = 4
_MINUTES = 10


class LeaveOptions(Options):
    size = Side(range(3, 6), 4)


def generate(options: LeaveOptions, rng: Random) -> WalkRecord:
    area = centred_area("square", options.size)
    last_step = rng.choice(_LEAVING_STEPS)
    start = next(
        start
        for start in random_starts(CLASSIC_RULE, area, colored=options.size, rng=rng)
        if len(walk_within(area, CLASSIC_RULE, start, last_step)) == last_step
    )
    return walk_record(CLASSIC_RULE, options.size, start, last_step)


def present(record: WalkRecord, view: View) -> Presentation:
    artist, say, walk = record.artist(view), view.words("ant"), record.walk()
    require(artist.rule.is_classic and len(walk) == record.moves and record.moves in _LEAVING_STEPS)
    gone = World(CLASSIC_RULE, walk[-1]).run(1).snapshot()
    check = say(
        "leave.check",
        number=_CHECKED_STEP,
        way=artist.heading_name(walk[_CHECKED_STEP].ant),
        colored=artist.count_in_words(len(walk[_CHECKED_STEP].colors)),
    )
    edge = say(f"edge.{COMPASS['square'][gone.ant.heading]}")
    question = ask_for_numbers(
        say("leave.question"),
        {say("box.step"): record.moves, say("box.black"): len(gone.colors)},
        say("leave.answer", number=record.moves, edge=edge, count=len(gone.colors)),
    )
    chips = Chips(tuple(map(str, range(1, _STEPS_TO_CROSS_OUT + 1))))
    stages = tuple(
        record.board_to_look_at(view, artist.step_name(step), walk[step])
        for step in (0, _CHECKED_STEP, record.moves - 1)
    )
    turns = " ".join(CLASSIC_RULE.letters[snapshot.color_under_ant] for snapshot in walk)
    return Presentation(
        title=say("leave.title"),
        instructions=say("leave.instructions"),
        question=[_grids_to_work_on(record, view), chips, Words(check), question],
        answer=[Boards(stages), Words(say("leave.turns", turns=turns))],
        level="medium",
        minutes=_MINUTES,
        panels=[panels.rule_panel(view)],
        example=say("leave.example"),
    )


def _grids_to_work_on(record: WalkRecord, view: View) -> Boards:
    """Return the start, a grid for rough work, and as many spare ones as the row has room for."""
    say = view.words("ant")
    criteria = view.marking("ant.leave", _MINUTES, "all-or-nothing")
    last_step = Number([record.moves], criteria)
    start = record.board_to_draw_on(view, say("start"), record.walk()[0])
    rough = replace(record.board_to_draw_on(view, say("rough")), responses=(last_step,))
    spare = replace(record.board_to_draw_on(view, say("spare")), is_spare=True)
    if view.junior or record.size > _LARGEST_WITH_TWO_SPARES:
        return Boards((start, rough, spare))
    return Boards((start, rough, spare, spare))


def hints(record: WalkRecord, view: View) -> list[str]:
    return hints_for_steps(record, view, "hint.three_things", steps=(1, _CHECKED_STEP + 2))


EXERCISE = Exercise(LeaveOptions, WalkRecord, generate, present, hints)
