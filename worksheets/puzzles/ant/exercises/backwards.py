"""Pupils run the ant backwards, and draw each earlier grid."""

from random import Random

from worksheets.base.levels import level_by
from worksheets.model.blocks import Boards
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.hints import DrawnHint
from worksheets.model.options import Integer, Options
from worksheets.model.records import require
from worksheets.puzzles.ant import panels
from worksheets.puzzles.ant.reading import CLASSIC_RULE
from worksheets.puzzles.ant.starts import random_walk
from worksheets.puzzles.ant.walks import WalkRecord, drawn_grids


class BackwardsOptions(Options):
    moves = Integer(2, 7, 3)


def generate(options: BackwardsOptions, rng: Random) -> WalkRecord:
    return random_walk(CLASSIC_RULE, options.moves, colored=4, rng=rng)


def present(record: WalkRecord, view: View) -> Presentation:
    require(record.hand_rule.is_classic)
    say = view.words("ant")
    now, *earlier = reversed(record.whole_walk())
    question = [record.board_to_draw_on(view, say("backwards.now"), now)]
    answer = [record.board_to_look_at(view, say("backwards.now"), now)]
    for steps_back, snapshot in enumerate(earlier, 1):
        caption = say("backwards.earlier", count=steps_back)
        question.append(record.board_to_draw_on(view, caption))
        answer.append(record.board_to_look_at(view, caption, snapshot))
    minutes = 2 + 2 * record.moves
    criteria = view.marking("ant.backwards", minutes, "all-or-nothing")
    return Presentation(
        title=say("backwards.title"),
        instructions=say("backwards.instructions"),
        question=[Boards(tuple(question), responses=(drawn_grids(record, earlier, criteria),))],
        answer=[Boards(tuple(answer))],
        level=level_by(record.moves, medium=4),
        minutes=minutes,
        panels=[panels.rule_panel(view), panels.undo_panel(view)],
        example=say("backwards.example"),
    )


def hints(record: WalkRecord, view: View) -> list[str]:
    artist, say, area = record.artist(view), view.notes("ant"), record.area
    *_, earlier, now = record.whole_walk()
    return [
        DrawnHint(say("hint.behind"), artist.draw_with_ring(area, now, earlier.ant.cell)),
        say("hint.came_from", color=artist.color_name(earlier.color_under_ant)),
        DrawnHint(
            say("hint.faced", way=artist.heading_name(earlier.ant)), artist.draw(area, earlier)
        ),
    ]


EXERCISE = Exercise(BackwardsOptions, WalkRecord, generate, present, hints)
