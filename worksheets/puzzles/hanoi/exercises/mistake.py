"""Find the first move that breaks the rule."""

from collections.abc import Sequence
from itertools import permutations
from random import Random

from worksheets.base.levels import level_by
from worksheets.model.blocks import Board
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.records import require
from worksheets.model.usual_blocks import ask_for_numbers
from worksheets.puzzles.hanoi import panels, scenes
from worksheets.puzzles.hanoi.choosing import random_walk
from worksheets.puzzles.hanoi.hints import position_hint, top_disk_hint
from worksheets.puzzles.hanoi.options import MoveListOptions
from worksheets.puzzles.hanoi.rules import (
    CLASSIC,
    Move,
    Position,
    Stacks,
    positions_along,
    stacks_of,
)
from worksheets.puzzles.hanoi.tasks import MoveListRecord, peg_pairs

_MOVES_BY_LEVEL = {"beginner": 4, "easy": 5, "medium": 7, "hard": 9, "expert": 11}
_FEWEST_LEGAL_MOVES = 2
_PLACES_FOR_THE_MISTAKE = 3
"""The wrong move is one of the last so many, which keeps the work nearly equal."""


def generate(options: MoveListOptions, rng: Random) -> MoveListRecord:
    length = _MOVES_BY_LEVEL[options.level]
    places = min(_PLACES_FOR_THE_MISTAKE, length - _FEWEST_LEGAL_MOVES)
    ending_length = 1 + rng.randrange(places)
    while True:
        start, legal_moves = random_walk(options.disks, length - ending_length, rng)
        if ending := _wrong_ending(start, legal_moves, ending_length, rng):
            return MoveListRecord(start=start, moves=peg_pairs([*legal_moves, *ending]))


def _wrong_ending(
    start: Position, legal_moves: Sequence[Move], length: int, rng: Random
) -> list[Move] | None:
    """Return `length` further moves of which only the first breaks the rule, or None if stuck.

    The list goes on as if nothing had happened, so that its look gives nothing away.
    """
    stacks = stacks_of(positions_along(start, legal_moves)[-1])
    last_target = legal_moves[-1].target
    ending: list[Move] = []
    while len(ending) < length:
        must_be_wrong = not ending
        choices = []
        for source, target in permutations(CLASSIC.pegs, 2):
            has_another_disk = stacks[source] and source != last_target
            if has_another_disk and _breaks_the_rule(stacks, source, target) == must_be_wrong:
                choices.append(Move(stacks[source][-1], source, target))
        if not choices:
            return None
        move = rng.choice(choices)
        stacks[move.target].append(stacks[move.source].pop())
        last_target = move.target
        ending.append(move)
    return ending


def _breaks_the_rule(stacks: Stacks, source: str, target: str) -> bool:
    """Tell whether the source's top disk would land on a smaller one."""
    return bool(stacks[target]) and stacks[target][-1] < stacks[source][-1]


def present(record: MoveListRecord, view: View) -> Presentation:
    legal_moves = record.moves_before_mistake()
    require(_FEWEST_LEGAL_MOVES <= len(legal_moves) < len(record.moves))
    artist, say = record.artist(view), view.words("hanoi")
    stacks = stacks_of(positions_along(record.start, legal_moves)[-1])
    wrong = record.written_moves[len(legal_moves)]
    require(stacks[wrong.source])
    disk = stacks[wrong.source].pop()
    disk_below = stacks[wrong.target][-1]
    stacks[wrong.target].append(disk)

    number = len(legal_moves) + 1
    answer = say("mistake.answer", number=number, disk=disk, below=disk_below)
    question = ask_for_numbers(
        "", {say("mistake.number"): number, say("mistake.disk"): disk}, answer
    )
    scene = scenes.start_and_moves(artist, record.start, record.written_moves)
    broken_rule = artist.picture_after(Move(disk, wrong.source, wrong.target), stacks)
    return Presentation(
        title=say("mistake.title"),
        instructions=say("mistake.instructions"),
        question=[Board(scene, "read", aside=(question,))],
        answer=[Board(scenes.side_by_side(scene, broken_rule), "glance")],
        level=level_by(len(record.moves), **_MOVES_BY_LEVEL),
        minutes=1 + len(record.moves) // 2,
        panels=[panels.rule(view)],
        example=say("mistake.example"),
    )


def hints(record: MoveListRecord, view: View) -> list[str]:
    say = view.notes("hanoi")
    # Telling all the legal moves would give the wrong one away.
    told = record.moves_before_mistake()[:-1]
    return [
        top_disk_hint(record.start, told[0], view),
        say("hint.allowed", count=len(told)),
        position_hint(record.start, told, view),
    ]


EXERCISE = Exercise(MoveListOptions, MoveListRecord, generate, present, hints, count=2)
