"""What the queens' tasks take for granted, each taught once on a sheet."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from worksheets.base.squares import Square
from worksheets.drawing.board import arrow, centre, shortened
from worksheets.drawing.figure import Line, Shape
from worksheets.model.blocks import Board, Panel
from worksheets.model.exercise import View
from worksheets.model.usual_blocks import worded_panel
from worksheets.puzzles.queens.artist import QueensArtist, crosses_on, question_mark

RULE_SIZE = 5
RULE_QUEEN = (2, 2)


def _arrows(start: Square, ends: Iterable[Square]) -> list[Shape]:
    shapes = []
    for end in ends:
        line = shortened(centre(start), centre(end), head=0.55, tail=-0.2)
        shapes += arrow(*line, barb=0.35)
    return shapes


@cache
def rule(view: View) -> Panel:
    """Return the panel that shows how a queen attacks."""
    say = view.words("queens")
    ends = [(0, 0), (0, 2), (0, 4), (2, 0), (2, 4), (4, 0), (4, 2), (4, 4)]
    artist = QueensArtist(RULE_SIZE, "none", view.lang)
    # A 3×3 board has no solution that this could give away.
    safe_pair = QueensArtist(3, "none", view.lang).position([(0, 0), (2, 1)])
    example = Board(safe_pair, label=say("an_example"), caption=say("rule.pair"))
    picture = artist.position([RULE_QUEEN], marks=_arrows(RULE_QUEEN, ends))
    examples = [example] if view.junior else []
    return worded_panel(say, "rule", picture, examples, text_needs_picture=view.junior)


@cache
def square_test(view: View) -> Panel:
    """Return the panel that shows the three lines to look along when testing a square."""
    say = view.words("queens")
    square = (3, 2)
    marks = [question_mark(square), *_arrows(square, [(1, 0), (0, 2), (1, 4)])]
    picture = QueensArtist(5, "none", view.lang).position(marks=marks, remark=say("test.alt"))
    return worded_panel(say, "test", picture)


@cache
def search(view: View) -> Panel:
    """Return the panel that shows the search up to its first dead end."""
    say = view.words("queens")
    # A 3×3 board has no solution that this could give away.
    artist = QueensArtist(3, "none", view.lang)
    first, second = (0, 0), (1, 2)
    refused = [(1, 0), (1, 1)]
    bottom_row = [(2, 0), (2, 1), (2, 2)]
    pictures = {
        "place": artist.position([first, second], marks=crosses_on(refused)),
        "stuck": artist.position([first, second], marks=crosses_on([*refused, *bottom_row])),
        "back": artist.position([first], marks=crosses_on([*refused, second])),
    }
    examples = [Board(figure, caption=say(f"search.{key}")) for key, figure in pictures.items()]
    return worded_panel(say, "search", examples=examples)


@cache
def families(view: View) -> Panel:
    """Return the panel that shows a position turned and mirrored."""
    say = view.words("queens")
    artist = QueensArtist(4, "none", view.lang)
    mirror = Line(((2, -0.15), (2, 4.15)), "sight")
    pictures = {
        "position": artist.position([(0, 0), (1, 2)]),
        "turned": artist.position([(0, 3), (2, 2)]),
        "mirrored": artist.position([(0, 3), (1, 1)], marks=[mirror]),
    }
    examples = [Board(figure, caption=say(f"form.{key}")) for key, figure in pictures.items()]
    return replace(worded_panel(say, "family", examples=examples), topic="families")
