"""Pupils find the one step of a printed walk that breaks the rule."""

from collections.abc import Hashable, Sequence
from random import Random
from typing import Literal, get_args

from worksheets.model.blocks import Boards, Lines, Question
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Options
from worksheets.model.records import require
from worksheets.model.responses import Number, explanation
from worksheets.puzzles.ant import panels
from worksheets.puzzles.ant.areas import Area, centred_area
from worksheets.puzzles.ant.reading import CLASSIC_RULE
from worksheets.puzzles.ant.rules import Action, Rule, Snapshot
from worksheets.puzzles.ant.starts import USUAL_SIDE, random_walk
from worksheets.puzzles.ant.walks import WalkRecord, colors_met, walk_within
from worksheets.puzzles.ant.world import World

Slip = Literal["wrong_turn", "no_turn", "no_flip"]
_MOVES = 7
_EARLIEST_SLIP = 3
_STEPS_IN_A_HINT = 3
_MINUTES = 6


class WrongStepRecord(WalkRecord):
    wrong: int
    """The number of the wrong step, from 1."""
    slip: Slip

    def printed_walk(self) -> list[Snapshot]:
        require(_EARLIEST_SLIP <= self.wrong <= self.moves)
        return _with_slip(self.area, self.whole_walk(), self.wrong, self.slip)

    def kinship(self) -> tuple[Hashable, ...]:
        whole_walk = self.wrong, self.slip, colors_met(self.printed_walk())
        return whole_walk, self.opening(), ("wrong", self.wrong)


def _rule_with_slip(slip: Slip) -> Rule:
    """Return the classic rule, changed so that it makes this slip in every step."""
    actions: list[Action] = []
    for color, action in enumerate(CLASSIC_RULE.table[0]):
        if slip == "no_flip":
            actions.append(action._replace(color=color))
        elif slip == "no_turn":
            actions.append(action._replace(turn=0))
        else:
            actions.append(action._replace(turn=CLASSIC_RULE.heading_count - action.turn))
    return CLASSIC_RULE._replace(table=(tuple(actions),))


def _with_slip(area: Area, walk: Sequence[Snapshot], wrong: int, slip: Slip) -> list[Snapshot]:
    """Return the walk with a slip in step `wrong`, after which it follows the rule again.

    The result is shorter than the walk if the slip leads the ant off the grid.
    """
    slipped = World(_rule_with_slip(slip), walk[wrong - 1]).run(1).snapshot()
    return [*walk[:wrong], *walk_within(area, CLASSIC_RULE, slipped, len(walk) - 1 - wrong)]


def generate(options: Options, rng: Random) -> WrongStepRecord:
    wrong = rng.randint(_EARLIEST_SLIP, _MOVES - 1)
    slip = rng.choice(get_args(Slip))
    area = centred_area("square", USUAL_SIDE["square"])

    def stays_on_grid(walk: Sequence[Snapshot]) -> bool:
        return len(_with_slip(area, walk, wrong, slip)) == len(walk)

    record = random_walk(CLASSIC_RULE, _MOVES, colored=4, rng=rng, suits=stays_on_grid)
    return WrongStepRecord(**vars(record), wrong=wrong, slip=slip)


def present(record: WrongStepRecord, view: View) -> Presentation:
    artist, say = record.artist(view), view.words("ant")
    require(artist.rule.is_classic)
    walk, wrong = record.printed_walk(), record.wrong
    require(len(walk) > record.moves)
    strip = tuple(
        record.board_to_look_at(view, artist.step_name(step), snapshot)
        for step, snapshot in enumerate(walk)
    )
    criteria = view.marking("ant.mistake", _MINUTES, "all-or-nothing")
    color = walk[wrong - 1].color_under_ant
    reason = say(
        f"mistake.{record.slip}",
        color=artist.color_name(color),
        turn=artist.turn_name(color),
        other=artist.color_name(1 - color),
    )
    question = Question(
        prompt=say("mistake.question"),
        room=Lines(1),
        answer=f"{say('mistake.step', number=wrong)} {reason}",
        responses=(explanation(reason, view.notes("ant")("marking.mistake_reason"), points=1),),
    )
    mended = record.board_to_look_at(view, say("mistake.mended"), record.whole_walk()[wrong])
    return Presentation(
        title=say("mistake.title"),
        instructions=say("mistake.instructions"),
        question=[Boards(strip, responses=(Number([wrong], criteria),)), question],
        answer=[Boards((strip[wrong - 1], strip[wrong], mended))],
        level="easy",
        minutes=_MINUTES,
        panels=[panels.rule_panel(view)],
        example=say("mistake.example"),
    )


def hints(record: WrongStepRecord, view: View) -> list[str]:
    say = view.notes("ant")
    # The wrong step must not have the same place among the named ones for every pupil, so the
    # ant's start stands in for a random number.
    steps_before = sum(record.ant) % _STEPS_IN_A_HINT
    first = min(record.wrong - steps_before, record.moves - _STEPS_IN_A_HINT + 1)
    return [
        say("hint.compare"),
        say("hint.suspects", first=first, last=first + _STEPS_IN_A_HINT - 1),
        say("hint.watch_color" if record.slip == "no_flip" else "hint.watch_turn"),
    ]


EXERCISE = Exercise(Options, WrongStepRecord, generate, present, hints)
