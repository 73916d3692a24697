"""Work out the position after many moves, without playing them."""

from collections.abc import Hashable
from random import Random
from typing import NamedTuple

from worksheets.base.sentences import needing
from worksheets.model.blocks import Board, Boards
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.hints import DrawnHint
from worksheets.model.options import Integer, Options
from worksheets.model.records import require
from worksheets.model.responses import Grid
from worksheets.model.usual_blocks import ask_to_draw, worked_table
from worksheets.puzzles.hanoi import panels
from worksheets.puzzles.hanoi.calls import first_call
from worksheets.puzzles.hanoi.choosing import random_peg_pair
from worksheets.puzzles.hanoi.move_boxes import as_arrow
from worksheets.puzzles.hanoi.tasks import TowerRecord, as_grid

_DISKS = range(4, 9)


class PredictPositionOptions(Options):
    disks = Integer(_DISKS[0], _DISKS[-1], 5)


class PredictPositionRecord(TowerRecord):
    made: int
    """How many moves have been made."""

    def kinship(self) -> tuple[Hashable, ...]:
        return (("made", self.disks, self.made),)

    def telltales(self) -> tuple[Hashable, ...]:
        # Two rows for the same disk are too much alike as soon as its tower goes the same way.
        return tuple(("row", row.disk, row.way) for row in _disk_rows(self))


class _DiskRow(NamedTuple):
    """A row of the table. It is about the tower that a disk forms with all the smaller ones."""

    disk: str
    way: str
    made: str
    """How many of that tower's moves have been made."""
    own_move: str
    """In which of them the disk itself moves."""
    peg: str


def generate(options: PredictPositionOptions, rng: Random) -> PredictPositionRecord:
    """Choose a number of moves that is far from both ends, and makes the table's rows differ.

    In binary, that number has a digit for each disk: 1 if it has made its tower's middle move.
    """
    quarter = 2 ** (options.disks - 2)
    far_from_the_ends = range(quarter, 4 * quarter - 2)
    varied = [made for made in far_from_the_ends if made % 4 != 0 and "01" in f"{made:b}"]
    way = random_peg_pair(rng)
    return PredictPositionRecord(disks=options.disks, way=way, made=rng.choice(varied))


def _disk_rows(record: PredictPositionRecord) -> list[_DiskRow]:
    """Work out the table, from the largest disk to the smallest."""
    source, target = record.way[0], record.way[1]
    made = record.made
    rows = []
    for disk in range(record.disks, 0, -1):
        tower = first_call(disk, source, target)
        has_moved = made >= tower.move_number
        peg = target if has_moved else source
        rows.append(_DiskRow(str(disk), as_arrow(tower), str(made), str(tower.move_number), peg))
        # The next smaller tower is on its way to the spare peg, or from there to the target.
        if has_moved:
            made -= tower.move_number
            source = tower.spare
        else:
            target = tower.spare
    return rows


def present(record: PredictPositionRecord, view: View) -> Presentation:
    require(record.disks in _DISKS and 0 < record.made < 2**record.disks)
    artist, say = record.artist(view), view.words("hanoi")
    header = [say(f"column.{name}") for name in _DiskRow._fields]
    table = worked_table(header, _disk_rows(record), worked=1)

    position = record.shortest_way.after_moves(record.made).position
    prompt = needing(say("predict.draw", moves=record.made), "moves")
    drawing = ask_to_draw(prompt, [Board(artist.position(""), "read")], [Grid([as_grid(position)])])
    solved = artist.picture(artist.stacks(position), bold=range(1, record.disks + 1))
    drawn = Board(solved, "glance", caption=say("predict.after", number=record.made))
    instructions = say("predict.instructions", moves=record.made, **record.placeholders)
    return Presentation(
        title=say("predict.title"),
        instructions=needing(instructions, "moves"),
        question=[table, drawing],
        answer=[table.filled_in(), Boards((drawn,))],
        level="expert",
        minutes=2 * record.disks + 2,
        panels=[panels.rule(view), panels.plan(view), panels.halving(view)],
        example=say("predict.example", moves=record.made, **record.placeholders),
    )


def hints(record: PredictPositionRecord, view: View) -> list[str]:
    say = view.notes("hanoi")
    largest_has_moved = record.made >= record.first_call.move_number
    row = _disk_rows(record)[1]
    largest = say("hint.has_moved" if largest_has_moved else "hint.not_moved", disk=record.disks)
    second_largest = say("hint.own_move", disk=row.disk, number=row.own_move, peg=row.peg)
    artist = record.artist(view)
    position = record.shortest_way.after_moves(record.made).position
    return [
        DrawnHint(largest, artist.largest_disks(position, smallest=record.disks)),
        say("hint.smaller_tower", disk=row.disk, move=row.way, count=int(row.made)),
        DrawnHint(second_largest, artist.largest_disks(position, smallest=record.disks - 1)),
    ]


EXERCISE = Exercise(PredictPositionOptions, PredictPositionRecord, generate, present, hints)
