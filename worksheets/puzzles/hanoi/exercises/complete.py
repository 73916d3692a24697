"""Fill the gaps in the shortest way of a whole tower."""

from collections.abc import Hashable
from random import Random

from worksheets.base.levels import Level
from worksheets.model.blocks import Board
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.hints import DrawnHint
from worksheets.model.records import require
from worksheets.model.responses import Moves
from worksheets.puzzles.hanoi import panels, scenes
from worksheets.puzzles.hanoi.choosing import random_peg_pair
from worksheets.puzzles.hanoi.hints import position_hint, with_disk_marked, with_last_move
from worksheets.puzzles.hanoi.move_boxes import WrittenMove, as_arrow
from worksheets.puzzles.hanoi.options import MOST_DISKS_ON_PAPER, MoveListOptions
from worksheets.puzzles.hanoi.tasks import TowerRecord, way_token

_SEVENTHS_MISSING = {"beginner": 2, "easy": 3, "medium": 4, "hard": 5, "expert": 6}


class MissingMovesRecord(TowerRecord):
    gaps: tuple[int, ...]
    """The numbers of the missing moves, from 1."""
    level: Level

    def identity(self) -> Hashable:
        return self.disks, self.way, self.gaps

    def kinship(self) -> tuple[Hashable, ...]:
        # Two lists of the same way would fill each other's gaps.
        return ("way", self.disks, self.way), ("gaps", self.disks, self.gaps)


def generate(options: MoveListOptions, rng: Random) -> MissingMovesRecord:
    """Choose the gaps and the pegs. The first move is always given, to show what to write."""
    move_count = 2**options.disks - 1
    gap_count = move_count * _SEVENTHS_MISSING[options.level] // 7
    gaps = tuple(sorted(rng.sample(range(2, move_count + 1), gap_count)))
    way = random_peg_pair(rng)
    return MissingMovesRecord(disks=options.disks, way=way, gaps=gaps, level=options.level)


def present(record: MissingMovesRecord, view: View) -> Presentation:
    require(record.disks <= MOST_DISKS_ON_PAPER)
    moves = record.shortest_way.moves()
    require(record.gaps and list(record.gaps) == sorted(set(record.gaps)))
    require(record.gaps[0] > 1 and record.gaps[-1] <= len(moves))
    artist, say = record.artist(view), view.words("hanoi")
    minutes = len(moves) // 3 + len(record.gaps) // 2 + 1
    start, goal = (peg * record.disks for peg in record.way)
    written = [
        WrittenMove(move.source, move.target, is_given=number not in record.gaps)
        for number, move in enumerate(moves, 1)
    ]
    asked = scenes.start_and_goal(artist, start, goal, written, filled=False)
    solved = scenes.start_and_goal(artist, start, goal, written, filled=True)
    response = Moves([moves], view.marking("hanoi.complete", minutes))
    return Presentation(
        title=say("complete.title"),
        instructions=say("complete.instructions"),
        question=[Board(asked, "write", responses=(response,))],
        answer=[Board(solved, "glance")],
        level=record.level,
        minutes=minutes,
        panels=[panels.rule(view)],
        example=say("complete.example"),
        secrets=way_token(start, moves),
    )


def hints(record: MissingMovesRecord, view: View) -> list[DrawnHint]:
    say = view.notes("hanoi")
    way = record.shortest_way
    number = record.gaps[0]
    moves = way.moves()[:number]
    *given_moves, missing_move = moves
    before_the_gap = way.after_moves(number - 1).position
    which_disk = say("hint.which_disk", number=number, disk=missing_move.disk)
    cards = [
        position_hint(way.start, given_moves, view),
        with_disk_marked(which_disk, before_the_gap, missing_move.disk, view),
    ]
    if len(record.gaps) > 1:
        text = say("hint.move", number=number, move=as_arrow(missing_move))
        cards.append(with_last_move(text, way.start, moves, view))
    return cards


EXERCISE = Exercise(MoveListOptions, MissingMovesRecord, generate, present, hints, count=2)
