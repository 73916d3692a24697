"""What the queens' tasks take for granted, each taught once on a sheet."""

from functools import cache

from worksheets.base.squares import Square
from worksheets.drawing.board import arrow, centre, cross, shortened
from worksheets.drawing.figure import Line, Shape, Text
from worksheets.model.blocks import Board, Panel
from worksheets.model.exercise import View
from worksheets.puzzles.queens.figures import Artist
from worksheets.puzzles.queens.steps import steps

RULE_SIZE, RULE_QUEEN = 5, (2, 2)


def _rays(start: Square, ends: list[Square]) -> list[Shape]:
    lines = (shortened(centre(start), centre(end), 0.55, -0.2) for end in ends)
    return [shape for line in lines for shape in arrow(*line, barb=0.35)]


@cache
def rule(view: View) -> Panel:
    say, small = view.words("queens"), Artist(3, "none", view.lang)
    ends = [
        (row, column) for row in (0, 2, 4) for column in (0, 2, 4) if (row, column) != RULE_QUEEN
    ]
    picture = Artist(RULE_SIZE, "none", view.lang).position(
        [RULE_QUEEN], marks=_rays(RULE_QUEEN, ends)
    )
    # No solution has three queens, so this is part of none.
    safe = Board(
        small.position([(0, 0), (2, 1)]), label=say("an_example"), caption=say("rule.safe")
    )
    return Panel(
        "rule",
        say("rule.title"),
        say("rule.lead"),
        say("rule.text"),
        picture,
        (safe,) * view.junior,
        text_needs_picture=view.junior,
    )


@cache
def square_test(view: View) -> Panel:
    say, square = view.words("queens"), (3, 2)
    marks = [Text(*centre(square), 0.7, "?", "given"), *_rays(square, [(1, 0), (0, 2), (1, 4)])]
    picture = Artist(5, "none", view.lang).position(marks=marks, remark=say("test.alt"))
    return Panel("test", say("test.title"), say("test.lead"), say("test.text"), picture)


@cache
def search(view: View) -> Panel:
    """On 3×3, which has no solution to give away."""
    say, artist = view.words("queens"), Artist(3, "none", view.lang)
    refused: list[Square] = []
    pictures = {}
    for step in steps(artist.size):
        refused += [step.square] * (step.kind == "refuse")
        marks = [line for square in refused for line in cross(centre(square))]
        if step.kind == "take-back":
            pictures["stuck"] = artist.position([*step.queens, step.square], marks=marks)
            gone = [line for at in refused if at < step.square for line in cross(centre(at))]
            pictures["back"] = artist.position(
                step.queens, marks=[*gone, *cross(centre(step.square))]
            )
            break
        if step.kind == "place":
            pictures["place"] = artist.position(step.queens, marks=marks)
    examples = tuple(
        Board(figure, caption=say(f"search.{key}")) for key, figure in pictures.items()
    )
    return Panel(
        "search", say("search.title"), say("search.lead"), say("search.text"), None, examples
    )


@cache
def families(view: View) -> Panel:
    say, artist = view.words("queens"), Artist(4, "none", view.lang)
    queens, last = [(0, 0), (1, 2)], artist.size - 1
    axis = Line(((2, -0.15), (2, 4.15)), "sight")
    pictures = {
        "position": artist.position(queens),
        "turned": artist.position([(column, last - row) for row, column in queens]),
        "mirrored": artist.position([(row, last - column) for row, column in queens], marks=[axis]),
    }
    examples = tuple(Board(figure, caption=say(f"form.{key}")) for key, figure in pictures.items())
    return Panel(
        "families", say("family.title"), say("family.lead"), say("family.text"), None, examples
    )
