"""Presents a walk on one grid, with a table of what the ant meets and does in each step.

The exercises `colors` and `hexagons` are both of this kind.
"""

from collections.abc import Sequence
from dataclasses import replace

from worksheets.base.levels import level_by
from worksheets.base.sentences import joined
from worksheets.model.blocks import Boards, Cell, Gap, Table
from worksheets.model.exercise import Presentation, View
from worksheets.model.records import require
from worksheets.puzzles.ant import panels
from worksheets.puzzles.ant.reading import CLASSIC_RULE
from worksheets.puzzles.ant.walks import WalkRecord, colors_met, drawn_grids, hints_for_steps

FEWEST_MOVES = 4
_STEPS_BETWEEN_CHECKS = 4


def present(exercise: str, record: WalkRecord, view: View) -> Presentation:
    """Present the walk under the title and the marking sentence of the named exercise."""
    require(record.moves >= FEWEST_MOVES)
    artist, say, walk = record.artist(view), view.words("ant"), record.whole_walk()
    minutes = 2 + record.moves
    criteria = view.marking(f"ant.{exercise}", minutes)
    last_caption = say("after", count=record.moves)
    drawing = drawn_grids(record, walk[-1:], criteria)
    grids = (
        record.board_to_draw_on(view, say("start"), walk[0]),
        record.board_to_draw_on(view, say("rough")),
        replace(record.board_to_draw_on(view, last_caption), responses=(drawing,)),
    )
    first_and_last = (
        record.board_to_look_at(view, say("start"), walk[0]),
        record.board_to_look_at(view, last_caption, walk[-1]),
    )
    table = _table_of_steps(record, view)
    instructions = say("trace.instructions", steps=record.moves)
    if not artist.is_numbered:
        instructions = joined(instructions, say("trace.letters"))
    if artist.rule.letters == CLASSIC_RULE.letters:
        instructions = joined(instructions, say("trace.turn_letters"))
    return Presentation(
        title=say(f"{exercise}.title"),
        instructions=instructions,
        question=[Boards(grids), table],
        answer=[Boards(first_and_last), table.filled_in()],
        level=level_by(record.moves, easy=5, medium=9),
        minutes=minutes,
        panels=[panels.rule_panel(view, artist.rule)],
        tip=say("tip.numbers") if artist.is_numbered else "",
        example=say("trace.example"),
    )


def _table_of_steps(record: WalkRecord, view: View) -> Table:
    """Return the table of colours and turns. The first step is printed, and every fourth after."""
    artist, say, met = record.artist(view), view.words("ant"), colors_met(record.whole_walk())

    def row(heading: str, texts: Sequence[str]) -> tuple[Cell, ...]:
        cells = (Gap(text) if n % _STEPS_BETWEEN_CHECKS else text for n, text in enumerate(texts))
        return heading, *cells

    colors = [str(color) if artist.is_numbered else say(f"trace.letter_{color}") for color in met]
    turns = [artist.rule.letters[color] for color in met]
    return Table(
        header=(say("column.step"), *map(str, range(1, record.moves + 1))),
        rows=(row(say("column.color"), colors), row(say("column.turn"), turns)),
    )


def hints(record: WalkRecord, view: View) -> list[str]:
    return hints_for_steps(record, view, "hint.turn_sheet", steps=(1, 2))
