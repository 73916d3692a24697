"""Say when and where the ant walks off the grid."""

from dataclasses import replace
from random import Random

from worksheets.model.blocks import Boards, Boxes, Chips, Question, Words
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Options, Side
from worksheets.model.records import require
from worksheets.model.responses import Number, board_work, numbers
from worksheets.puzzles.ant import panels
from worksheets.puzzles.ant.areas import centred
from worksheets.puzzles.ant.rules import COMPASS
from worksheets.puzzles.ant.tasks import (
    MOST_BY_HAND,
    WalkRecord,
    colors_met,
    grid_to_see,
    grid_to_use,
    random_starts,
    step_hint,
    step_name,
    stored,
    walk_on,
)
from worksheets.puzzles.ant.world import World

_EXITS = range(10, MOST_BY_HAND + 1)
"""So close that the work is about equal, while neighbours still get different answers."""
_CHECKPOINT, _CHIPS = 5, 15
_MINUTES = 10
_RULE = panels.CLASSIC_RULE


class LeaveOptions(Options):
    size = Side(range(3, 6), 4)


def generate(options: LeaveOptions, rng: Random) -> WalkRecord:
    area, last = centred("square", options.size), rng.choice(_EXITS)
    starts = random_starts(_RULE, area, options.size, rng)
    start = next(one for one in starts if len(walk_on(area, _RULE, one, last)) == last)
    return WalkRecord(**stored(_RULE, options.size, start, last))


def present(record: WalkRecord, view: View) -> Presentation:
    artist, say, scenes = record.artist(view), view.words("ant"), record.walk()
    require(artist.rule.is_classic and len(scenes) == record.moves and record.moves in _EXITS)
    gone, halfway = World(_RULE, scenes[-1]).run(1).scene(), scenes[_CHECKPOINT]
    turns = " ".join(_RULE.letters[color] for color in colors_met([*scenes, gone]))
    check = say(
        "leave.check",
        number=_CHECKPOINT,
        way=artist.heading(halfway.ant),
        colored=artist.colored(len(halfway.colors)),
    )
    spare = replace(grid_to_use(record, view, say("spare")), is_spare=True)
    criteria = board_work(view.hints("ant")("marking.leave"), _MINUTES, "all-or-nothing")
    grids = (
        grid_to_use(record, view, say("start"), scenes[0]),
        replace(
            grid_to_use(record, view, say("rough")), responses=(Number([record.moves], criteria),)
        ),
        *[spare] * (1 if view.junior or record.size > 4 else 2),
    )
    edge = say(f"edge.{COMPASS['square'][gone.ant.heading]}")
    answer = say("leave.answer", number=record.moves, edge=edge, count=len(gone.colors))
    stages = (0, _CHECKPOINT, record.moves - 1)
    return Presentation(
        say("leave.title"),
        say("leave.instructions"),
        [
            Boards(grids),
            Chips(tuple(map(str, range(1, _CHIPS + 1)))),
            Words(check),
            Question(
                say("leave.question"),
                Boxes((say("box.step"), say("box.black"))),
                answer,
                responses=numbers(record.moves, len(gone.colors)),
            ),
        ],
        [
            Boards(tuple(grid_to_see(record, view, step_name(n, view), scenes[n]) for n in stages)),
            Words(say("leave.turns", turns=turns)),
        ],
        "medium",
        minutes=_MINUTES,
        panels=[panels.rule(view)],
        example=say("leave.example"),
    )


def hints(record: WalkRecord, view: View) -> list[str]:
    say = view.hints("ant")
    return [say("hint.three_things"), *(step_hint(record, view, n) for n in (1, _CHECKPOINT + 2))]


EXERCISE = Exercise(LeaveOptions, WalkRecord, generate, present, hints)
