"""The panels that teach candidates and the techniques, each with a worked example."""

from collections.abc import Iterable
from functools import cache

from worksheets.base.sentences import joined
from worksheets.drawing.board import centre
from worksheets.drawing.figure import Figure, Line, Role, Shape, Text
from worksheets.model.blocks import Board, Panel
from worksheets.puzzles.sudoku.grid import candidates, from_line
from worksheets.puzzles.sudoku.presenting.artist import SudokuArtist
from worksheets.puzzles.sudoku.presenting.cage_pictures import WITH_A_CALCULATION, pictures_of_sums
from worksheets.puzzles.sudoku.presenting.rule_panels import artist_for_panels
from worksheets.puzzles.sudoku.presenting.step_figures import sight_lines, step_figure
from worksheets.puzzles.sudoku.presenting.step_sentences import (
    explain_step,
    find_blockers,
    needs_marks,
)
from worksheets.puzzles.sudoku.rules import CLASSIC
from worksheets.puzzles.sudoku.solving.ladder import Position, steps_of
from worksheets.puzzles.sudoku.solving.steps import VARIANT_OF_TECHNIQUE, Step
from worksheets.puzzles.sudoku.technique_examples import (
    BANDED_JIGSAW,
    example_of,
    example_of_variant,
)

_GRID_FOR_CANDIDATES = from_line("..2.........4...")
_GRIDS_FOR_SINGLES = {
    "last-cell": "31.2............",
    "hidden-single": "...1....1.......",
    "naked-single": "..2..3......4...",
}
_JIGSAWS_FOR_SINGLES = _GRIDS_FOR_SINGLES | {
    "hidden-single": "........1....1..",
    "naked-single": "2...3.........4.",
}
_DIGIT_IN_A_DIAGRAM = 0.46


def technique_panels(techniques: Iterable[str], artist: SudokuArtist) -> list[Panel]:
    """Return a panel for each technique, and one on candidates before the first that needs them."""
    panels = []
    for technique in techniques:
        # The panel on a unique sum shows its own pencil marks.
        if needs_marks(technique) and technique != "cage-sum":
            panels.append(candidates_panel(artist))
        panels.append(_technique_panel(technique, artist_for_panels(artist)))
    return list(dict.fromkeys(panels))


def candidates_panel(artist: SudokuArtist) -> Panel:
    """Return the panel that teaches candidates. Only its lead names diagonals or cages."""
    return _candidates_panel(artist_for_panels(artist), lead=artist.say("candidates.lead"))


@cache
def _candidates_panel(artist: SudokuArtist, lead: str) -> Panel:
    small = artist.for_4x4(artist.rules)
    left = candidates(_GRID_FOR_CANDIDATES)[0]
    taken = filter(None, _GRID_FOR_CANDIDATES)
    marks = [*small.frames([0]), *small.pencil_marks({0: left})]
    return Panel(
        topic="candidates",
        title=artist.say("candidates.panel"),
        lead=lead,
        text=artist.say("candidates.text", taken=small.symbols(taken), left=small.symbols(left)),
        picture=small.grid(_GRID_FOR_CANDIDATES, marks=marks),
        text_needs_picture=True,
    )


@cache
def _technique_panel(technique: str, artist: SudokuArtist) -> Panel:
    say, title = artist.say, artist.technique(technique)
    definition = say(f"definition.{technique.removeprefix('grouped-')}", size=artist.size)
    if technique.startswith("grouped-"):
        definition += " " + say("definition.grouped")
    if technique in VARIANT_OF_TECHNIQUE and technique not in WITH_A_CALCULATION:
        position, step = example_of_variant(technique)
        small = artist.for_4x4(position.rules)
        example = explain_step(step, small, position.grid, name=say("example.here"))
        return Panel(
            topic=technique,
            title=title,
            lead=definition,
            text=joined(say("notation.cell"), example),
            picture=step_figure(position, step, small),
            text_needs_picture=True,
        )
    if technique in WITH_A_CALCULATION:
        examples = pictures_of_sums(technique, artist)
    elif technique in _GRIDS_FOR_SINGLES:
        examples = _pictures_of_single(technique, artist.for_4x4(artist.rules))
    else:
        examples = _diagrams_of_pattern(technique, artist)
    return Panel(topic=technique, title=title, lead="", text=definition, examples=examples)


def _pictures_of_single(technique: str, artist: SudokuArtist) -> tuple[Board, ...]:
    """Return the pictures of a single: where to look, what blocks the rest, and the entry."""
    rules = artist.rules
    grid = from_line((_JIGSAWS_FOR_SINGLES if rules.regions else _GRIDS_FOR_SINGLES)[technique])
    # Singles in a box come first, and are the easiest to see.
    step = steps_of(Position(grid, candidates(grid, rules), rules), technique)[0]
    [cell], [symbol] = step.cells, step.symbols
    marks_by_caption: dict[str, list[Shape]]
    if technique == "hidden-single":
        blocking = sight_lines(find_blockers(grid, step, artist), artist)
        marks_by_caption = {"look": [], "block": blocking}
    else:
        marks_by_caption = {"look": [Text(*centre(artist.square(cell)), 0.66, "?", "note")]}
    if technique == "naked-single":
        marks_by_caption["taken"] = marks_by_caption["look"]
    role: Role = "given" if artist.has_shapes else "answer"
    marks_by_caption["enter"] = [artist.entry(cell, symbol, role), *artist.rings([cell])]
    where = step.units[0].cells if step.units else step.cells
    others = artist.symbols(other for other in range(1, artist.size + 1) if other != symbol)
    pictures = []
    for key, marks in marks_by_caption.items():
        shaded = sorted(artist.geometry.peers[cell]) if key == "taken" else where
        caption = artist.say(
            f"example.{technique}.{key}", symbol=artist.symbol(symbol), others=others
        )
        pictures.append(Board(artist.grid(grid, marks=marks, highlighted=shaded), caption=caption))
    return tuple(pictures)


def _diagrams_of_pattern(technique: str, artist: SudokuArtist) -> tuple[Board, ...]:
    """Return two diagrams, always in digits: the pattern, and what it rules out."""
    rules = BANDED_JIGSAW if artist.rules.regions else CLASSIC
    position, step = example_of(technique, rules)
    in_digits = SudokuArtist(tuple("123456789"), artist.lang, rules=rules)
    return tuple(
        Board(
            _diagram(position, step, in_digits, strikes=key == "strike"),
            caption=artist.say(f"example.{step.technique}.{key}"),
        )
        for key in ("find", "strike")
    )


def _diagram(position: Position, step: Step, artist: SudokuArtist, *, strikes: bool) -> Figure:
    """Draw the part of the grid that a step uses, with only the candidates that matter to it."""
    shown = {
        cell: [symbol for symbol in step.symbols if symbol in position.candidates[cell]]
        for cell in step.cells
    }
    # A hidden pair or triple is only hidden while the other candidates are there.
    if strikes or step.technique.startswith("hidden"):
        for cell, symbol in step.removes:
            shown.setdefault(cell, []).append(symbol)
    if strikes and step.technique.startswith("naked"):
        # Without a candidate that stays, such a cell would seem to be left with none.
        for cell in shown.keys() - set(step.cells):
            stays = min(set(position.candidates[cell]) - set(step.symbols))
            shown[cell] = sorted([*shown[cell], stays])
    marks: list[Shape] = []
    for cell, symbols in shown.items():
        middle, y = centre(artist.square(cell))
        # The digits are small and stand high in the cell, so that they do not pass for entries.
        y -= 0.16
        pitch = 0.44 if len(symbols) == 2 else 0.29
        for index, symbol in enumerate(symbols):
            x = middle + (index - (len(symbols) - 1) / 2) * pitch
            marks.append(Text(x, y, _DIGIT_IN_A_DIAGRAM, str(symbol), "note"))
            if strikes and (cell, symbol) in step.removes:
                dx, dy = _DIGIT_IN_A_DIAGRAM * 0.3, _DIGIT_IN_A_DIAGRAM * 0.5
                marks.append(Line(((x - dx, y + dy), (x + dx, y - dy)), "cross"))
    last_cell = max([*shown, *(cell for cell, _ in step.removes)])
    box_rows = artist.geometry.box_rows
    rows = (last_cell // artist.size // box_rows + 1) * box_rows
    where = [cell for cell in _where_to_look(step) if cell < rows * artist.size]
    return artist.top_rows(rows, marks, highlighted=where)


def _where_to_look(step: Step) -> Iterable[int]:
    """Return the cells of the units in which a step's pattern is found, or of a wing itself."""
    if step.technique in ("xy-wing", "xyz-wing"):
        return step.cells
    # A chain lies in its first and last unit. Other patterns lie in the first half of their units.
    units = step.units[::2] if step.chain else step.units[: max(1, len(step.units) // 2)]
    return [cell for unit in units for cell in unit.cells]
