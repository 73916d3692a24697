"""Find the one step that breaks the rule."""

from collections.abc import Hashable, Sequence
from random import Random
from typing import Literal, get_args

from worksheets.model.blocks import Boards, Lines, Question
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Options
from worksheets.model.records import require
from worksheets.model.responses import Number, board_work, explanation
from worksheets.puzzles.ant import panels
from worksheets.puzzles.ant.areas import Area, centred
from worksheets.puzzles.ant.rules import Action, Scene
from worksheets.puzzles.ant.tasks import (
    USUAL_SIDE,
    WalkRecord,
    colors_met,
    good_start,
    grid_to_see,
    step_name,
    walk_on,
)

Slip = Literal["wrong_turn", "no_turn", "no_flip"]
_MOVES, _BLACK, _EARLIEST, _SUSPECTS = 7, 4, 3, 3
_MINUTES = 6
_RULE = panels.CLASSIC_RULE


class MistakeOptions(Options):
    pass


class MistakeRecord(WalkRecord):
    wrong: int
    """The step, from 1."""
    slip: Slip

    def shown(self) -> list[Scene]:
        require(_EARLIEST <= self.wrong <= self.moves)
        return _with_slip(self.area, self.whole_walk(), self.wrong, self.slip)

    def kinship(self) -> tuple[Hashable, ...]:
        return (self.wrong, self.slip, colors_met(self.shown())), ("wrong", self.wrong)


def _slipped(action: Action, color: int, slip: Slip) -> Action:
    if slip == "no_flip":
        return action._replace(color=color)
    return action._replace(turn=-action.turn % 4 if slip == "wrong_turn" else 0)


def _with_slip(area: Area, scenes: Sequence[Scene], wrong: int, slip: Slip) -> list[Scene]:
    """The later steps follow the rule again. It is shorter if the ant leaves the grid."""
    actions = tuple(_slipped(action, color, slip) for color, action in enumerate(_RULE.table[0]))
    _, *slipped = walk_on(area, _RULE._replace(table=(actions,)), scenes[wrong - 1], 1)
    rest = walk_on(area, _RULE, slipped[0], len(scenes) - 1 - wrong) if slipped else []
    return [*scenes[:wrong], *rest]


def generate(options: MistakeOptions, rng: Random) -> MistakeRecord:
    wrong, slip = rng.randint(_EARLIEST, _MOVES - 1), rng.choice(get_args(Slip))
    area = centred("square", USUAL_SIDE["square"])

    def stays(scenes: Sequence[Scene]) -> bool:
        return len(_with_slip(area, scenes, wrong, slip)) == len(scenes)

    return MistakeRecord(**good_start(_RULE, _MOVES, _BLACK, rng, stays), wrong=wrong, slip=slip)


def present(record: MistakeRecord, view: View) -> Presentation:
    artist, say = record.artist(view), view.words("ant")
    require(artist.rule.is_classic)
    shown, wrong = record.shown(), record.wrong
    require(len(shown) > record.moves)
    strip = [grid_to_see(record, view, step_name(n, view), one) for n, one in enumerate(shown)]
    color = shown[wrong - 1].underfoot
    reason = say(
        f"mistake.{record.slip}",
        color=artist.color(color),
        turn=artist.turn(color),
        other=artist.color(1 - color),
    )
    step = say("mistake.step", number=wrong)
    mended = grid_to_see(record, view, say("mistake.mended"), record.whole_walk()[wrong])
    criteria = board_work(view.hints("ant")("marking.mistake"), _MINUTES, "all-or-nothing")
    return Presentation(
        say("mistake.title"),
        say("mistake.instructions"),
        [
            Boards(tuple(strip), (Number([wrong], criteria),)),
            Question(
                say("mistake.question"),
                Lines(1),
                f"{step} {reason}",
                responses=(explanation(reason, points=1),),
            ),
        ],
        [Boards((*strip[wrong - 1 : wrong + 1], mended))],
        "easy",
        minutes=_MINUTES,
        panels=[panels.rule(view)],
        example=say("mistake.example"),
    )


def hints(record: MistakeRecord, view: View) -> list[str]:
    say = view.hints("ant")
    # Where the wrong step lies among those named must not be the same for everyone.
    first = min(record.wrong - sum(record.ant) % _SUSPECTS, record.moves - _SUSPECTS + 1)
    return [
        say("hint.compare"),
        say("hint.suspects", first=first, last=first + _SUSPECTS - 1),
        say("hint.watch_color" if record.slip == "no_flip" else "hint.watch_turn"),
    ]


EXERCISE = Exercise(MistakeOptions, MistakeRecord, generate, present, hints)
