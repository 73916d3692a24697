"""Follow a list of moves, and draw the result."""

from random import Random

from worksheets.base.levels import level_by
from worksheets.model.blocks import Board
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.records import require
from worksheets.model.responses import Grid
from worksheets.puzzles.hanoi import panels, scenes
from worksheets.puzzles.hanoi.choosing import random_walk
from worksheets.puzzles.hanoi.hints import position_hint, top_disk_hint
from worksheets.puzzles.hanoi.options import MoveListOptions
from worksheets.puzzles.hanoi.rules import positions_along
from worksheets.puzzles.hanoi.tasks import MoveListRecord, as_grid, peg_pairs

_MOVES_BY_LEVEL = {"beginner": 3, "easy": 4, "medium": 6, "hard": 8, "expert": 10}


def generate(options: MoveListOptions, rng: Random) -> MoveListRecord:
    """Draw lists of moves until one leaves at least two disks on other pegs than at the start."""
    while True:
        start, moves = random_walk(options.disks, _MOVES_BY_LEVEL[options.level], rng)
        end = positions_along(start, moves)[-1]
        displaced = [disk for disk in range(1, options.disks + 1) if start[-disk] != end[-disk]]
        if len(displaced) >= 2:
            return MoveListRecord(start=start, moves=peg_pairs(moves))


def present(record: MoveListRecord, view: View) -> Presentation:
    moves = record.moves_before_mistake()
    require(len(moves) == len(record.moves))
    artist, say = record.artist(view), view.words("hanoi")
    minutes = 1 + len(moves) // 2
    end = positions_along(record.start, moves)[-1]
    scene = scenes.start_and_moves(artist, record.start, record.written_moves)
    asked = scenes.side_by_side(scene, scenes.end_position(artist, ""))
    solved = scenes.side_by_side(scene, scenes.end_position(artist, end))
    response = Grid([as_grid(end)], view.marking("hanoi.follow", minutes))
    return Presentation(
        title=say("follow.title"),
        instructions=say("follow.instructions"),
        question=[Board(asked, "write", responses=(response,))],
        answer=[Board(solved, "glance")],
        level=level_by(len(moves), **_MOVES_BY_LEVEL),
        minutes=minutes,
        panels=[panels.rule(view)],
        example=say("follow.example"),
    )


def hints(record: MoveListRecord, view: View) -> list[str]:
    say = view.notes("hanoi")
    moves = record.moves_before_mistake()
    return [
        top_disk_hint(record.start, moves[0], view),
        position_hint(record.start, moves[: len(moves) // 2], view),
        # A picture of the end would be the whole answer.
        say("hint.ends_on", disk=moves[-1].disk, peg=moves[-1].target),
    ]


EXERCISE = Exercise(MoveListOptions, MoveListRecord, generate, present, hints, count=2)
