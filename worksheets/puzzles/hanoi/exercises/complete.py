"""Fill the gaps in the shortest way of a whole tower."""

from collections.abc import Hashable
from random import Random

from worksheets.base.levels import LEVELS, Level
from worksheets.model.blocks import Board
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Integer, Options
from worksheets.model.records import require
from worksheets.model.responses import Moves, board_work
from worksheets.puzzles.hanoi import panels, scenes
from worksheets.puzzles.hanoi.choosing import any_way
from worksheets.puzzles.hanoi.hints import position_hint
from worksheets.puzzles.hanoi.move_boxes import Entry
from worksheets.puzzles.hanoi.options import level_option
from worksheets.puzzles.hanoi.rules import Move, positions_along
from worksheets.puzzles.hanoi.tasks import MOST_ON_PAPER, TowerRecord, as_arrow, way_token
from worksheets.puzzles.hanoi.ways import tower_way

_SEVENTHS_MISSING = dict(zip(LEVELS, (2, 3, 4, 5, 6), strict=True))


class CompleteOptions(Options):
    disks = Integer(3, MOST_ON_PAPER, 3)
    level = level_option("easy")


class CompleteRecord(TowerRecord):
    gaps: tuple[int, ...]
    """The numbers of the missing moves, from 1."""
    level: Level

    def identity(self) -> Hashable:
        return self.disks, self.way, self.gaps

    def kinship(self) -> tuple[Hashable, ...]:
        # Two lists of the same way would fill each other's gaps.
        return ("way", self.disks, self.way), ("gaps", self.disks, self.gaps)

    @property
    def moves(self) -> list[Move]:
        return tower_way(self.disks, *self.way).moves()


def generate(options: CompleteOptions, rng: Random) -> CompleteRecord:
    """The first move is always given, as an example of what to write."""
    total = 2**options.disks - 1
    gaps = rng.sample(range(2, total + 1), total * _SEVENTHS_MISSING[options.level] // 7)
    return CompleteRecord(
        disks=options.disks, way=any_way(rng), gaps=tuple(sorted(gaps)), level=options.level
    )


def present(record: CompleteRecord, view: View) -> Presentation:
    require(record.disks <= MOST_ON_PAPER)
    moves, artist, say = record.moves, record.artist(view), view.words("hanoi")
    require(record.gaps and list(record.gaps) == sorted(set(record.gaps)))
    require(record.gaps[0] > 1 and record.gaps[-1] <= len(moves))
    start, goal = (peg * record.disks for peg in record.way)
    entries = [Entry(m.source, m.target, n not in record.gaps) for n, m in enumerate(moves, 1)]
    minutes = len(moves) // 3 + len(record.gaps) // 2 + 1
    response = Moves([moves], board_work(view.hints("hanoi")("marking.complete"), minutes))
    return Presentation(
        say("complete.title"),
        say("complete.instructions"),
        [
            Board(
                scenes.start_and_goal(artist, start, goal, entries, filled=False),
                "write",
                responses=(response,),
            )
        ],
        [Board(scenes.start_and_goal(artist, start, goal, entries, filled=True), "glance")],
        record.level,
        minutes=minutes,
        panels=[panels.rule(view)],
        example=say("complete.example"),
        secrets=way_token(start, moves),
    )


def hints(record: CompleteRecord, view: View) -> list[str]:
    say, moves, number = view.hints("hanoi"), record.moves, record.gaps[0]
    before, move = (
        positions_along(record.way[0] * record.disks, moves)[number - 1],
        moves[number - 1],
    )
    return [
        position_hint(number - 1, before, view),
        say("hint.which_disk", number=number, disk=move.disk),
        *[say("hint.move", number=number, move=as_arrow(move))] * (len(record.gaps) > 1),
    ]


EXERCISE = Exercise(CompleteOptions, CompleteRecord, generate, present, hints, count=2)
