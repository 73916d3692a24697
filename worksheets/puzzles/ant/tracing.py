"""Following a rule on one grid, with a table of what the ant meets and does."""

from collections.abc import Sequence
from dataclasses import replace

from worksheets.base.levels import level_by
from worksheets.base.sentences import joined
from worksheets.model.blocks import Boards, Cell, Gap, Table
from worksheets.model.exercise import Presentation, View
from worksheets.model.records import require
from worksheets.model.responses import board_work
from worksheets.puzzles.ant import panels
from worksheets.puzzles.ant.right_answers import drawn_grids
from worksheets.puzzles.ant.tasks import (
    WalkRecord,
    colors_met,
    grid_to_see,
    grid_to_use,
    step_hint,
)

FEWEST_MOVES = 4
_CHECKPOINTS = 4


def _table(record: WalkRecord, view: View) -> Table:
    """The first step is filled in as an example, and every fourth after it as a check."""
    artist, say, met = record.artist(view), view.words("ant"), colors_met(record.whole_walk())

    def row(heading: str, entries: Sequence[str]) -> tuple[Cell, ...]:
        return heading, *(Gap(one) if n % _CHECKPOINTS else one for n, one in enumerate(entries))

    colors = [str(c) if artist.is_numbered else say(f"trace.letter_{c}") for c in met]
    turns = [artist.rule.letters[color] for color in met]
    return Table(
        (say("column.step"), *map(str, range(1, record.moves + 1))),
        (row(say("column.color"), colors), row(say("column.turn"), turns)),
    )


def presented(name: str, record: WalkRecord, view: View) -> Presentation:
    require(record.moves >= FEWEST_MOVES)
    artist, say, scenes = record.artist(view), view.words("ant"), record.whole_walk()
    table, first, last = _table(record, view), say("start"), say("after", count=record.moves)
    minutes = 2 + record.moves
    criteria = board_work(view.hints("ant")(f"marking.{name}"), minutes)
    drawing = drawn_grids(artist, record.area, scenes[-1:], criteria)
    grids = (
        grid_to_use(record, view, first, scenes[0]),
        grid_to_use(record, view, say("rough")),
        replace(grid_to_use(record, view, last), responses=(drawing,)),
    )
    ends = grid_to_see(record, view, first, scenes[0]), grid_to_see(record, view, last, scenes[-1])
    instructions = say("trace.instructions", steps=record.moves)
    if not artist.is_numbered:
        instructions = joined(instructions, say("trace.letters"))
    return Presentation(
        say(f"{name}.title"),
        instructions,
        [Boards(grids), table],
        [Boards(ends), replace(table, filled=True)],
        level_by(record.moves, easy=5, medium=9),
        minutes=minutes,
        panels=[panels.rule(view, artist.rule)],
        tip=say("tip.numbers" if artist.is_numbered else "tip.pencil"),
        example=say("trace.example"),
    )


def hints(record: WalkRecord, view: View) -> list[str]:
    return [view.hints("ant")("hint.turn_sheet"), *(step_hint(record, view, n) for n in (1, 2))]
