"""Complete the tree of smaller and smaller towers, and read the moves off it."""

from collections.abc import Hashable
from random import Random

from worksheets.base.sentences import joined, needing
from worksheets.model.blocks import Board, Lines, Question
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Options
from worksheets.model.records import require
from worksheets.model.responses import Criterion, Grid, Moves, Number, explanation
from worksheets.puzzles.hanoi import panels
from worksheets.puzzles.hanoi.calls import Call, tree_figure
from worksheets.puzzles.hanoi.choosing import any_way
from worksheets.puzzles.hanoi.tasks import TowerRecord, as_arrow, way_token
from worksheets.puzzles.hanoi.ways import tower_way

_DISKS = 3


class TreeOptions(Options):
    pass


class TreeRecord(TowerRecord):
    given: int
    """Besides the top box, the one above the move with this number is filled in."""
    taller: int
    """The height of the tower whose boxes are to be counted."""

    def kinship(self) -> tuple[Hashable, ...]:
        return ("way", self.disks, self.way), ("tree", self.given)

    @property
    def blank(self) -> list[Call]:
        _, *inner = self.call.and_below()
        return [call for call in inner if call.number != self.given]


def generate(options: TreeOptions, rng: Random) -> TreeRecord:
    given = rng.randrange(1, 2**_DISKS, 2)
    return TreeRecord(disks=_DISKS, way=any_way(rng), given=given, taller=rng.randint(5, 7))


def present(record: TreeRecord, view: View) -> Presentation:
    require(record.disks == _DISKS < record.taller < 10 and record.given in range(1, 2**_DISKS, 2))
    artist, say, root = record.artist(view), view.words("hanoi"), record.call
    blank, way = [call.number for call in record.blank], tower_way(_DISKS, *record.way)
    levels = [2**level for level in range(record.taller)]
    answer = say("tree.answer", sum=" + ".join(map(str, levels)), boxes=sum(levels))
    reason = say("tree.reason")
    counting = explanation(reason, points=1), Number([sum(levels)], (Criterion(answer),))
    rows = [
        [as_arrow(call) for call in root.and_below() if call.disks == disks]
        for disks in range(_DISKS, 0, -1)
    ]
    notes = view.hints("hanoi")
    responses = (
        Grid([rows], (Criterion(notes("marking.tree"), points=2),)),
        Moves([way.moves()], (Criterion(notes("marking.tree_moves"), points=2),)),
    )
    return Presentation(
        say("tree.title"),
        say("tree.instructions"),
        [
            Board(tree_figure(artist, root, blank, filled=False), "write", responses=responses),
            Question(
                needing(say("tree.question", disks=record.taller), "disks"),
                Lines(2),
                joined(reason, answer),
                responses=counting,
            ),
        ],
        [Board(tree_figure(artist, root, blank), "glance")],
        "medium",
        minutes=12,
        panels=[panels.rule(view), panels.plan(view)],
        example=say("tree.example"),
        secrets=way_token(way.start, way.moves()),
    )


def hints(record: TreeRecord, view: View) -> list[str]:
    say, root = view.hints("hanoi"), record.call
    return [
        say("hint.spare", move=as_arrow(root), peg=root.spare),
        say("hint.left_and_right"),
        say("hint.left_box", move=as_arrow(root.inner[0])),
    ]


EXERCISE = Exercise(TreeOptions, TreeRecord, generate, present, hints)
