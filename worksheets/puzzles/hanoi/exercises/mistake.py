"""Find the first move that breaks the rule."""

from itertools import permutations
from random import Random

from worksheets.base.levels import level_by
from worksheets.model.blocks import Board, Boxes, Question
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Integer, Options
from worksheets.model.records import require
from worksheets.model.responses import numbers
from worksheets.puzzles.hanoi import panels, scenes
from worksheets.puzzles.hanoi.choosing import stroll
from worksheets.puzzles.hanoi.hints import position_hint
from worksheets.puzzles.hanoi.options import level_option
from worksheets.puzzles.hanoi.rules import CLASSIC, Move, positions_along, stacks_of
from worksheets.puzzles.hanoi.tasks import MOST_ON_PAPER, ListRecord, pairs_of

_MOVES = {"beginner": 4, "easy": 5, "medium": 7, "hard": 9, "expert": 11}
_PLACES = 3
"""The wrong move is one of the last so many, which keeps the work nearly equal."""


class MistakeOptions(Options):
    disks = Integer(3, MOST_ON_PAPER, 3)
    level = level_option("easy")


def generate(options: MistakeOptions, rng: Random) -> ListRecord:
    length = _MOVES[options.level]
    before = length - 1 - rng.randrange(min(_PLACES, length - 2))
    while True:
        start, moves = stroll(options.disks, before, rng)
        stacks, last = stacks_of(positions_along(start, moves)[-1]), moves[-1].target
        pairs = list(pairs_of(moves))
        while len(pairs) < length:
            # The list goes on as if nothing had happened, so that its look gives nothing away.
            choices = [
                (a, b)
                for a, b in permutations(CLASSIC.pegs, 2)
                if stacks[a] and a != last
                if bool(stacks[b] and stacks[b][-1] < stacks[a][-1]) == (len(pairs) == before)
            ]
            if not choices:
                break
            source, last = rng.choice(choices)
            stacks[last].append(stacks[source].pop())
            pairs.append(source + last)
        else:
            return ListRecord(start=start, moves=tuple(pairs))


def present(record: ListRecord, view: View) -> Presentation:
    legal, artist, say = record.legal_moves(), record.artist(view), view.words("hanoi")
    require(2 <= len(legal) < len(record.moves))
    stacks = stacks_of(positions_along(record.start, legal)[-1])
    source, target, _ = record.entries[len(legal)]
    require(stacks[source])
    disk, below = stacks[source].pop(), stacks[target][-1]
    stacks[target].append(disk)
    boxes = Boxes(tuple(say(f"mistake.{key}") for key in ("number", "disk")))
    question = Question(
        "",
        boxes,
        say("mistake.answer", number=len(legal) + 1, disk=disk, below=below),
        responses=numbers(len(legal) + 1, disk),
    )
    scene = scenes.start_and_moves(artist, record.start, record.entries)
    broken = artist.picture(stacks, [Move(disk, source, target)])
    return Presentation(
        say("mistake.title"),
        say("mistake.instructions"),
        [Board(scene, "read", aside=(question,))],
        [Board(scenes.beside(scene, broken), "glance")],
        level_by(len(record.moves), **_MOVES),
        minutes=1 + len(record.moves) // 2,
        panels=[panels.rule(view)],
        example=say("mistake.example"),
    )


def hints(record: ListRecord, view: View) -> list[str]:
    say, legal = view.hints("hanoi"), record.legal_moves()
    number = len(legal) - 1
    return [
        say("hint.top_disk", peg=legal[0].source, disk=legal[0].disk),
        say("hint.allowed", count=number),
        position_hint(number, positions_along(record.start, legal)[number], view),
    ]


EXERCISE = Exercise(MistakeOptions, ListRecord, generate, present, hints, count=2)
