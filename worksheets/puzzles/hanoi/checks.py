"""The rings and short answers by which Hanoi's tasks are checked at a glance."""

from collections.abc import Sequence
from itertools import permutations
from typing import TYPE_CHECKING

from worksheets.drawing.figure import Text
from worksheets.model.blocks import boards_in
from worksheets.model.checks import MOST_RINGS, BoardChecks, Check, CheckFinders, Ring
from worksheets.model.exercise import Presentation, View
from worksheets.model.records import Record
from worksheets.puzzles.hanoi.breadth_first import search_way
from worksheets.puzzles.hanoi.move_boxes import BLANK_MOVE, ring_around_box
from worksheets.puzzles.hanoi.rules import CLASSIC, Move, positions_along
from worksheets.puzzles.hanoi.tasks import MoveListRecord

if TYPE_CHECKING:
    from worksheets.puzzles.hanoi.exercises.complete import MissingMovesRecord
    from worksheets.puzzles.hanoi.exercises.solve import ShortestWayRecord


def _follow(record: MoveListRecord, part: Presentation, view: View) -> BoardChecks:
    """Check the peg on which each disk ends."""
    say = view.words("hanoi")
    end = positions_along(record.start, record.moves_before_mistake())[-1]
    meaning = say("checks.pegs_of_disks")
    checks = [
        Check(peg, list(CLASSIC.pegs), say("checks.peg_of_disk", number=disk), meaning)
        # A position names the largest disk first.
        for disk, peg in enumerate(reversed(end), 1)
    ]
    return BoardChecks(checks)


def _mistake(record: MoveListRecord, part: Presentation, view: View) -> BoardChecks:
    """Offer only the numbers of the moves that the list has."""
    return BoardChecks(symbols=[str(number) for number in range(1, len(record.moves) + 1)])


def _complete(record: "MissingMovesRecord", part: Presentation, view: View) -> BoardChecks:
    moves = record.shortest_way.moves()
    return _ringed_moves(moves, record.gaps, CLASSIC.pegs, part, view)


def _solve(record: "ShortestWayRecord", part: Presentation, view: View) -> BoardChecks:
    moves, way_count = search_way(record.rules, record.start, record.goal)
    if way_count > 1:
        return BoardChecks()
    return _ringed_moves(moves, range(1, len(moves) + 1), record.rules.pegs, part, view)


def _ringed_moves(
    moves: Sequence[Move], gaps: Sequence[int], pegs: str, part: Presentation, view: View
) -> BoardChecks:
    """Ring the last empty boxes. `gaps` has the number of the move in each empty box."""
    say = view.words("hanoi")
    [board] = boards_in(part.question)
    blanks = [s for s in board.figure.shapes if isinstance(s, Text) and s.text == BLANK_MOVE]
    # The very last move can be guessed from the goal, so it stays last among the rings.
    last_boxes = list(zip(gaps, blanks, strict=True))[-MOST_RINGS:]

    choices = [f"{source}→{target}" for source, target in permutations(pegs, 2)]
    checks = []
    for number, blank in last_boxes:
        move = moves[number - 1]
        ring = Ring(ring_around_box(blank.x, blank.y), say("checks.move", number=number))
        right = f"{move.source}→{move.target}"
        checks.append(Check(right, choices, meaning=say("checks.ringed_moves"), ring=ring))
    return BoardChecks(checks)


def _table_of_pegs(record: Record, part: Presentation, view: View) -> BoardChecks:
    return BoardChecks(symbols=list(CLASSIC.pegs))


CHECKS: CheckFinders = {
    "follow": _follow,
    "mistake": _mistake,
    "complete": _complete,
    "solve": _solve,
    "trace": _table_of_pegs,
    "predict": _table_of_pegs,
}
