"""Run the ant backwards."""

from random import Random

from worksheets.base.levels import level_by
from worksheets.model.blocks import Boards
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Integer, Options
from worksheets.model.records import require
from worksheets.model.responses import board_work
from worksheets.puzzles.ant import panels
from worksheets.puzzles.ant.right_answers import drawn_grids
from worksheets.puzzles.ant.tasks import WalkRecord, good_start, grid_to_see, grid_to_use

_BLACK = 4


class BackwardsOptions(Options):
    moves = Integer(2, 7, 3)


def generate(options: BackwardsOptions, rng: Random) -> WalkRecord:
    return WalkRecord(**good_start(panels.CLASSIC_RULE, options.moves, _BLACK, rng))


def present(record: WalkRecord, view: View) -> Presentation:
    require(record.artist(view).rule.is_classic)
    say, scenes = view.words("ant"), record.whole_walk()[::-1]
    now, *earlier = names = [
        say("backwards.earlier", count=n) if n else say("backwards.now") for n in range(len(scenes))
    ]
    blanks = (grid_to_use(record, view, name) for name in earlier)
    answer = (grid_to_see(record, view, *one) for one in zip(names, scenes, strict=True))
    minutes = 2 + 2 * record.moves
    criteria = board_work(view.hints("ant")("marking.backwards"), minutes, "all-or-nothing")
    drawing = drawn_grids(record.artist(view), record.area, scenes[1:], criteria)
    return Presentation(
        say("backwards.title"),
        say("backwards.instructions"),
        [Boards((grid_to_use(record, view, now, scenes[0]), *blanks), (drawing,))],
        [Boards(tuple(answer))],
        level_by(record.moves, medium=4),
        minutes=minutes,
        panels=[panels.rule(view), panels.backwards(view)],
        example=say("backwards.example"),
    )


def hints(record: WalkRecord, view: View) -> list[str]:
    artist, say, before = record.artist(view), view.hints("ant"), record.whole_walk()[-2]
    return [
        say("hint.behind"),
        say("hint.came_from", color=artist.color(before.underfoot)),
        say("hint.faced", way=artist.heading(before.ant)),
    ]


EXERCISE = Exercise(BackwardsOptions, WalkRecord, generate, present, hints)
