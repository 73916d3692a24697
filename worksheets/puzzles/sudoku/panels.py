"""The rule and the techniques, each taught once on a sheet with a worked example."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from worksheets.drawing.board import centre, fill
from worksheets.drawing.figure import Figure, Line, Role, Shape, Text
from worksheets.model.blocks import Board, Panel
from worksheets.puzzles.sudoku import grid as grids
from worksheets.puzzles.sudoku.explaining import sight_lines, step_figure
from worksheets.puzzles.sudoku.figures import Artist
from worksheets.puzzles.sudoku.grid import Grid, from_line, geometry
from worksheets.puzzles.sudoku.rules import CLASSIC, DIAGONAL, Cage, Rules, Variant
from worksheets.puzzles.sudoku.solving.ladder import Position, steps_of
from worksheets.puzzles.sudoku.solving.steps import VARIANT_OF_TECHNIQUE, Step
from worksheets.puzzles.sudoku.technique_examples import (
    BANDED_JIGSAW,
    example_of,
    example_of_variant,
)
from worksheets.puzzles.sudoku.wording import blockers, needs_marks, sentence

RULE_GRID = from_line("1234341221434321")
_SINGLES = {
    "last-cell": from_line("31.2" + "." * 12),
    "hidden-single": from_line("...1" + "." * 4 + "1..." + "." * 4),
    "naked-single": from_line("..2." + ".3.." + "." * 4 + "4..."),
}
_SINGLES_OF_JIGSAW = _SINGLES | {
    "hidden-single": from_line("." * 8 + "1..." + ".1.."),
    "naked-single": from_line("2..." + "3..." + "." * 4 + "..4."),
}
_JIGSAW = Rules(regions=((0, 1, 2, 4), (3, 5, 6, 7), (8, 9, 10, 12), (11, 13, 14, 15)))
_CAGES = Rules(cages=(Cage((0, 1), 4), Cage((6, 7, 11), 7), Cage((8, 12, 13), 9)))
# The rules and the digits of each picture. The digits fill what is shaded.
_PICTURES: dict[Variant, dict[str, tuple[Rules, str]]] = {
    "diagonal": {
        "falling": (DIAGONAL, "1....4....2....3"),
        "rising": (DIAGONAL, "...4..1..3..2..."),
    },
    "jigsaw": {
        "row": (_JIGSAW, "1234............"),
        "column": (_JIGSAW, "1...4...2...3..."),
        "region": (_JIGSAW, "123.4..........."),
    },
    "killer": {"two": (_CAGES, "13.............."), "three": (_CAGES, "......12...4....")},
}


def _small(artist: Artist, rules: Rules | None = None) -> Artist:
    rules = rules or artist.rules
    return Artist(artist.alphabet[:4], artist.lang, artist.junior, artist.kind, rules)


def _lit(artist: Artist, cells: tuple[int, ...]) -> list[Shape]:
    return [fill(artist.square(cell), "highlight") for cell in cells]


def rules_of(variant: Variant, artist: Artist) -> list[Panel]:
    """A jigsaw has no boxes. The other variants add to the usual rule."""
    plain = _plain(artist)
    own = [] if variant == "classic" else [_rule_of_variant(variant, plain)]
    return own if variant == "jigsaw" else [_rule(plain), *own]


def rules(artist: Artist) -> list[Panel]:
    return rules_of(artist.rules.variant, artist)


def _plain(artist: Artist) -> Artist:
    """A panel serves every puzzle on the sheet, whatever its cages or its regions' shapes."""
    rules = _JIGSAW if artist.rules.regions else CLASSIC
    return artist if artist.rules == rules else replace(artist, rules=rules)


@cache
def _rule_of_variant(variant: Variant, artist: Artist) -> Panel:
    say, pictures = artist.say, []
    for name, (own, line) in _PICTURES[variant].items():
        small, grid = _small(artist, own), from_line(line)
        lit = _lit(small, tuple(cell for cell, symbol in enumerate(grid) if symbol))
        pictures.append(Board(small.grid(grid, beneath=lit), caption=say(f"{variant}.{name}")))
    title, lead, text = (say(f"{variant}.{key}") for key in ("panel", "lead", "text"))
    return Panel(variant, title, lead, text, None, tuple(pictures))


@cache
def _rule(artist: Artist) -> Panel:
    small, say, units = _small(artist), artist.say, geometry(4).units
    shown = {"row": units[0], "column": units[4], "box": units[11]}
    pictures = [
        Board(
            small.grid(
                tuple(symbol * (cell in unit.cells) for cell, symbol in enumerate(RULE_GRID)),
                beneath=_lit(small, unit.cells),
            ),
            caption=say(f"rule.{kind}"),
        )
        for kind, unit in shown.items()
    ]
    return Panel(
        "rule", say("rule.title"), say("rule.lead"), say("rule.text"), None, tuple(pictures)
    )


def candidates(artist: Artist) -> Panel:
    lead = artist.say(artist.own_key(artist.say, "candidates.lead"))
    return _candidates(_plain(artist), lead)


@cache
def _candidates(artist: Artist, lead: str) -> Panel:
    small, say, grid = _small(artist), artist.say, from_line("..2." + "." * 8 + "4...")
    marks = [*small.frames([0]), *small.pencil_marks({0: grids.candidates(grid)[0]})]
    taken, left = (say.listed(map(small.symbol, s)) for s in ((2, 4), grids.candidates(grid)[0]))
    text = say("candidates.text", taken=taken, left=left)
    return Panel(
        "candidates",
        say("candidates.panel"),
        lead,
        text,
        small.grid(grid, marks=marks),
        text_needs_picture=True,
    )


def lessons(names: Iterable[str], artist: Artist) -> list[Panel]:
    """The rule, then each technique. Candidates are taught before the first that needs them."""
    panels = rules(artist)
    for name in names:
        panels += [*[candidates(artist)] * needs_marks(name), _technique(name, _plain(artist))]
    return list(dict.fromkeys(panels))


def aids(names: Iterable[str], artist: Artist) -> list[Panel]:
    """The lessons for a puzzle that only asks to be solved."""
    needed = rules(artist)
    return [*needed, *(replace(one, is_aid=True) for one in lessons(names, artist)[len(needed) :])]


@cache
def _technique(name: str, artist: Artist) -> Panel:
    say = artist.say
    if name in VARIANT_OF_TECHNIQUE:
        position, step = example_of_variant(name)
        small, title = _small(artist, position.rules), artist.technique(name)
        text = sentence(step, small, position.grid, say("example.here"))
        picture = step_figure(position, step, small)
        return Panel(name, title, say(f"definition.{name}"), text, picture, text_needs_picture=True)
    text = say(f"definition.{name.removeprefix('grouped-')}")
    if name.startswith("grouped-"):
        text += " " + say("definition.grouped")
    examples = _single(name, _small(artist)) if name in _SINGLES else _pattern(name, artist)
    return Panel(name, artist.technique(name), "", text, None, examples)


def _single(name: str, artist: Artist) -> tuple[Board, ...]:
    say, rules = artist.say, artist.rules
    grid: Grid = (_SINGLES_OF_JIGSAW if rules.regions else _SINGLES)[name]
    steps = steps_of(Position(grid, grids.candidates(grid, rules), rules), name)
    step = next(s for s in steps if name != "hidden-single" or s.units[0].kind in ("box", "region"))
    assert step.places
    cell, symbol = step.places
    lit = _lit(artist, step.units[0].cells if step.units else (cell,))
    asked: list[Shape] = [Text(*centre(artist.square(cell)), 0.6, "?", "note")]
    role: Role = "given" if artist.has_shapes else "answer"
    entered = [artist.entry(cell, symbol, role), *artist.rings([cell])]
    pictures = {"look": artist.grid(grid, marks=asked * (name != "hidden-single"), beneath=lit)}
    if name == "hidden-single":
        pictures["block"] = artist.grid(
            grid, marks=sight_lines(blockers(grid, step, artist), artist), beneath=lit
        )
    pictures["enter"] = artist.grid(grid, marks=entered, beneath=lit)
    return tuple(
        Board(
            figure,
            caption=say(artist.own_key(say, f"example.{name}.{key}"), symbol=artist.symbol(symbol)),
        )
        for key, figure in pictures.items()
    )


def _pattern(name: str, artist: Artist) -> tuple[Board, ...]:
    """A diagram shows only the candidates that matter, and always in digits."""
    rules = BANDED_JIGSAW if artist.rules.regions else CLASSIC
    (position, step), say = example_of(name, rules), artist.say
    nine = Artist(tuple("123456789"), artist.lang, rules=rules)
    return tuple(
        Board(
            _diagram(position, step, nine, strikes=key == "strike"),
            caption=say(f"example.{step.technique}.{key}"),
        )
        for key in ("find", "strike")
    )


def _diagram(position: Position, step: Step, artist: Artist, *, strikes: bool) -> Figure:
    shown = {
        cell: [s for s in step.symbols if s in position.candidates[cell]] for cell in step.cells
    }
    is_hidden = step.technique.startswith("hidden")
    for cell, symbol in step.removes if strikes or is_hidden else ():
        shown[cell] = [*shown.get(cell, ()), symbol]
    marks: list[Shape] = []
    for cell, symbols in shown.items():
        x, y = centre(artist.square(cell))
        # Small and high in the cell, so that they do not pass for entries.
        size, y = 0.46, y - 0.16
        for index, symbol in enumerate(symbols):
            at = x + (index - (len(symbols) - 1) / 2) * (0.44 if len(symbols) == 2 else 0.29)
            is_struck = (cell, symbol) in step.removes
            marks.append(Text(at, y, size, str(symbol), "note"))
            if is_struck and strikes:
                marks.append(
                    Line(
                        ((at - size * 0.3, y + size * 0.5), (at + size * 0.3, y - size * 0.5)),
                        "cross",
                    )
                )
    units = step.units[::2] if step.chain else step.units[: max(1, len(step.units) // 2)]
    cells = (
        step.cells
        if "wing" in step.technique and len(step.symbols) == 3
        else [c for u in units for c in u.cells]
    )
    rows = 3 * (1 + max(cell for cell in (*shown, *(c for c, _ in step.removes))) // 27)
    return artist.top_rows(rows, marks, _lit(artist, tuple(c for c in cells if c < 9 * rows)))
