"""Work out the position after many moves, without playing them."""

from collections.abc import Hashable
from dataclasses import replace
from random import Random

from worksheets.base.sentences import needing
from worksheets.model.blocks import Board, Boards, Cell, Gap, Question, Table
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Integer, Options
from worksheets.model.records import require
from worksheets.model.responses import Grid
from worksheets.puzzles.hanoi import panels
from worksheets.puzzles.hanoi.calls import first_call
from worksheets.puzzles.hanoi.choosing import any_way
from worksheets.puzzles.hanoi.tasks import TowerRecord, as_arrow, as_grid
from worksheets.puzzles.hanoi.ways import tower_way

_DISKS = range(4, 9)


class PredictOptions(Options):
    disks = Integer(_DISKS[0], _DISKS[-1], 5)


class PredictRecord(TowerRecord):
    made: int

    def kinship(self) -> tuple[Hashable, ...]:
        return (("made", self.disks, self.made),)


def generate(options: PredictOptions, rng: Random) -> PredictRecord:
    """Far from both ends, and with some disks that have moved and some that have not."""
    quarter = 2 ** (options.disks - 2)
    numbers = [k for k in range(quarter, 4 * quarter - 2) if k % 4 and "01" in f"{k:b}"]
    return PredictRecord(disks=options.disks, way=any_way(rng), made=rng.choice(numbers))


def _rows(record: PredictRecord) -> list[tuple[str, ...]]:
    """For each disk: its tower's way, the moves made on it, the disk's own move, and its peg."""
    call, made, rows = record.call, record.made, list[tuple[str, ...]]()
    while True:
        has_moved = made >= call.number
        peg = call.target if has_moved else call.source
        rows.append((str(call.disks), as_arrow(call), str(made), str(call.number), peg))
        if not call.inner:
            return rows
        inner, made = call.inner[has_moved], made - call.number * has_moved
        call = first_call(inner.disks, inner.source, inner.target)


def present(record: PredictRecord, view: View) -> Presentation:
    require(record.disks in _DISKS and 0 < record.made < 2**record.disks)
    artist, say = record.artist(view), view.words("hanoi")
    first, *others = _rows(record)
    rows: list[tuple[Cell, ...]] = [first]
    rows += [(disk, *map(Gap, rest)) for disk, *rest in others]
    keys = ("disk", "way", "made", "own_move", "peg")
    table = Table(tuple(say(f"column.{key}") for key in keys), tuple(rows))
    position, _ = tower_way(record.disks, *record.way).at(record.made)
    solved = artist.picture(artist.stacks(position), bold=range(1, record.disks + 1))
    job = {"disks": record.disks, "start": record.way[0], "goal": record.way[1]}
    caption = say("predict.after", number=record.made)
    draw = needing(say("predict.draw", moves=record.made), "moves")
    empty = Boards((Board(artist.position(""), "read"),))
    return Presentation(
        say("predict.title"),
        needing(say("predict.instructions", moves=record.made, **job), "moves"),
        [table, Question(draw, None, "", (empty,), responses=(Grid([as_grid(position)]),))],
        [replace(table, filled=True), Boards((Board(solved, "glance", caption=caption),))],
        "expert",
        minutes=2 * record.disks + 2,
        panels=[panels.rule(view), panels.plan(view), panels.halving(view)],
        example=say("predict.example", moves=record.made, **job),
    )


def hints(record: PredictRecord, view: View) -> list[str]:
    say, (_, (disk, way, made, own, peg), *_) = view.hints("hanoi"), _rows(record)
    key = "hint.has_moved" if record.made >= record.call.number else "hint.not_moved"
    return [
        say(key, disk=record.disks),
        say("hint.smaller_tower", disk=disk, move=way, made=made),
        say("hint.own_move", disk=disk, number=own, peg=peg),
    ]


EXERCISE = Exercise(PredictOptions, PredictRecord, generate, present, hints)
