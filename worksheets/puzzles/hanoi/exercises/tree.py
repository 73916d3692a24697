"""Complete the tree of smaller and smaller towers, and read the moves off it."""

from collections.abc import Hashable
from random import Random

from worksheets.base.sentences import joined, needing
from worksheets.model.blocks import Board, Lines, Question
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.hints import DrawnHint
from worksheets.model.options import Options
from worksheets.model.records import require
from worksheets.model.responses import Criterion, Grid, Moves, Number, explanation
from worksheets.puzzles.hanoi import panels
from worksheets.puzzles.hanoi.call_tree import tree_figure
from worksheets.puzzles.hanoi.choosing import random_peg_pair
from worksheets.puzzles.hanoi.move_boxes import as_arrow
from worksheets.puzzles.hanoi.tasks import TowerRecord, way_token

_DISKS = 3
_MOVES_OF_DISK_1 = (1, 3, 5, 7)


class CallTreeRecord(TowerRecord):
    given: int
    """Besides the top box, the one above the move with this number is filled in."""
    taller: int
    """The height of the tower whose boxes are to be counted."""

    def kinship(self) -> tuple[Hashable, ...]:
        return ("way", self.disks, self.way), ("tree", self.given)


def generate(options: Options, rng: Random) -> CallTreeRecord:
    given = rng.choice(_MOVES_OF_DISK_1)
    way = random_peg_pair(rng)
    return CallTreeRecord(disks=_DISKS, way=way, given=given, taller=rng.randint(5, 7))


def present(record: CallTreeRecord, view: View) -> Presentation:
    require(record.disks == _DISKS and record.given in _MOVES_OF_DISK_1)
    require(_DISKS < record.taller < 10)
    artist = record.artist(view)
    say, notes = view.words("hanoi"), view.notes("hanoi")
    root = record.first_call
    calls = list(root.all_calls())
    blank = [call for call in calls if call != root and call.move_number != record.given]
    levels = []
    for disks in range(_DISKS, 0, -1):
        levels.append([as_arrow(call) for call in calls if call.disks == disks])
    way = record.shortest_way
    responses = (
        Grid([levels], (Criterion(notes("marking.tree"), 2, credit="less-for-mistakes"),)),
        Moves(
            [way.moves()], (Criterion(notes("marking.tree_moves"), 2, credit="less-for-mistakes"),)
        ),
    )
    return Presentation(
        title=say("tree.title"),
        instructions=say("tree.instructions"),
        question=[
            Board(tree_figure(artist, root, blank, filled=False), "write", responses=responses),
            _counting_question(record.taller, view),
        ],
        answer=[Board(tree_figure(artist, root, blank), "glance")],
        level="medium",
        minutes=12,
        panels=[panels.rule(view), panels.plan(view)],
        example=say("tree.example"),
        secrets=way_token(way.start, way.moves()),
    )


def _counting_question(disks: int, view: View) -> Question:
    """Ask how many boxes the tree for so many disks has, and why."""
    say, notes = view.words("hanoi"), view.notes("hanoi")
    boxes_by_level = [2**level for level in range(disks)]
    total = sum(boxes_by_level)
    reason = say("tree.reason")
    result = say("tree.answer", sum=" + ".join(map(str, boxes_by_level)), boxes=total)
    return Question(
        prompt=needing(say("tree.question", disks=disks), "disks"),
        room=Lines(2),
        answer=joined(reason, result),
        responses=(
            explanation(reason, notes("marking.tree_reason"), points=1),
            Number([total], (Criterion(notes("marking.tree_total")),)),
        ),
    )


def hints(record: CallTreeRecord, view: View) -> list[str]:
    say = view.notes("hanoi")
    root = record.first_call
    aside, _ = root.inner_calls
    artist = record.artist(view)
    stacks = artist.stacks(root.source + root.spare * aside.disks)
    moved_aside = artist.picture_after_tower(aside.disks, root.source, stacks)
    return [
        say("hint.spare", move=as_arrow(root), peg=root.spare),
        say("hint.left_and_right"),
        DrawnHint(say("hint.left_box", move=as_arrow(aside)), moved_aside),
    ]


EXERCISE = Exercise(Options, CallTreeRecord, generate, present, hints)
