"""Follow a list of moves, and draw the result."""

from random import Random

from worksheets.base.levels import level_by
from worksheets.model.blocks import Board
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Integer, Options
from worksheets.model.records import require
from worksheets.model.responses import Grid, board_work
from worksheets.puzzles.hanoi import panels, scenes
from worksheets.puzzles.hanoi.choosing import stroll
from worksheets.puzzles.hanoi.hints import position_hint
from worksheets.puzzles.hanoi.options import level_option
from worksheets.puzzles.hanoi.rules import positions_along
from worksheets.puzzles.hanoi.tasks import MOST_ON_PAPER, ListRecord, as_grid, pairs_of

_MOVES = {"beginner": 3, "easy": 4, "medium": 6, "hard": 8, "expert": 10}


class FollowOptions(Options):
    disks = Integer(3, MOST_ON_PAPER, 3)
    level = level_option("easy")


def generate(options: FollowOptions, rng: Random) -> ListRecord:
    """At least two disks end up somewhere else."""
    while True:
        start, moves = stroll(options.disks, _MOVES[options.level], rng)
        if sum(a != b for a, b in zip(start, positions_along(start, moves)[-1], strict=True)) > 1:
            return ListRecord(start=start, moves=pairs_of(moves))


def present(record: ListRecord, view: View) -> Presentation:
    moves, artist, say = record.legal_moves(), record.artist(view), view.words("hanoi")
    require(len(moves) == len(record.moves))
    scene = scenes.start_and_moves(artist, record.start, record.entries)
    end = positions_along(record.start, moves)[-1]
    minutes = 1 + len(moves) // 2
    response = Grid([as_grid(end)], board_work(view.hints("hanoi")("marking.follow"), minutes))
    return Presentation(
        say("follow.title"),
        say("follow.instructions"),
        [Board(scenes.with_end(artist, scene, None), "write", responses=(response,))],
        [Board(scenes.with_end(artist, scene, end), "glance")],
        level_by(len(moves), **_MOVES),
        minutes=minutes,
        panels=[panels.rule(view)],
        example=say("follow.example"),
    )


def hints(record: ListRecord, view: View) -> list[str]:
    say, moves = view.hints("hanoi"), record.legal_moves()
    positions, half = positions_along(record.start, moves), len(moves) // 2
    return [
        say("hint.top_disk", peg=moves[0].source, disk=moves[0].disk),
        position_hint(half, positions[half], view),
        say("hint.ends_on", disk=moves[-1].disk, peg=moves[-1].target),
    ]


EXERCISE = Exercise(FollowOptions, ListRecord, generate, present, hints, count=2)
