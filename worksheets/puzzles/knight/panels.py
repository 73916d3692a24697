"""The panels that teach what the knight's tasks take for granted. A sheet prints each once."""

from dataclasses import replace
from functools import cache
from itertools import pairwise

from worksheets.base.sentences import joined
from worksheets.base.squares import Size
from worksheets.drawing.board import arrow, ring
from worksheets.drawing.figure import Line, Shape
from worksheets.model.blocks import Board, Panel
from worksheets.model.exercise import View
from worksheets.model.usual_blocks import worded_panel
from worksheets.puzzles.knight.euler_method import pivots, turn
from worksheets.puzzles.knight.figures import KnightArtist, jump_arrow
from worksheets.puzzles.knight.holes import AnyBoard, holes_in
from worksheets.puzzles.knight.rules import Route, jumps
from worksheets.puzzles.knight.tours.backtracking import completions

# The picture of the rule has this board, with the knight on this square.
RULE_SIZE = Size(5, 5)
RULE_KNIGHT = (2, 2)


def _arrows_along(route: Route) -> list[Shape]:
    return [shape for a, b in pairwise(route) for shape in jump_arrow(a, b)]


@cache
def move_panel(view: View) -> Panel:
    """Return the panel on how the knight moves. Children get an example of two jumps as well."""
    say = view.words("knight")
    marks: list[Shape] = [ring(square, "blank", 0.3) for square in jumps(RULE_KNIGHT, RULE_SIZE)]
    marks.append(Line(((2.5, 2.05), (2.5, 0.5)), "arrow"))
    marks += arrow((2.5, 0.5), (3.15, 0.5), barb=0.25)
    picture = KnightArtist(RULE_SIZE, "none", view.lang).knight(RULE_KNIGHT, marks)
    examples = [_two_jumps(view)] if view.junior else []
    return worded_panel(say, "rule", picture, examples, text_needs_picture=True)


def _two_jumps(view: View) -> Board:
    say, artist = view.words("knight"), KnightArtist(Size(3, 4), "none", view.lang)
    route = ((2, 0), (0, 1), (1, 3))
    numerals = artist.numerals(dict(enumerate(route)), bold=range(len(route)))
    figure = artist.board("", [*_arrows_along(route), *numerals])
    return Board(figure, label=say("an_example"), caption=say("rule.example"))


@cache
def _holes_panel(view: View) -> Panel:
    say = view.words("knight")
    artist = KnightArtist(Size(3, 4), "none", view.lang, holes=((1, 1), (1, 2), (2, 3)))
    start, end = (1, 0), (0, 2)
    picture = artist.knight(start, [ring(end, "blank", 0.3), *jump_arrow(start, end)])
    return worded_panel(say, "holes", picture)


def move_and_hole_panels(view: View, board: AnyBoard) -> list[Panel]:
    """Return the panel on moves, and the one on holes if the board has any.

    In children's type a second panel would push the first task off the page, so they get that rule
    from `with_rule_for_holes` instead.
    """
    if holes_in(board) and not view.junior:
        return [move_panel(view), _holes_panel(view)]
    return [move_panel(view)]


def with_rule_for_holes(instructions: str, view: View, board: AnyBoard) -> str:
    """Return the instructions, followed by the rule for holes if children need it."""
    if holes_in(board) and view.junior:
        return joined(instructions, view.words("knight")("holes.lead"))
    return instructions


@cache
def warnsdorff_panel(view: View) -> Panel:
    """Return the panel on Warnsdorff's rule. Its board is too small to answer any task."""
    say, artist = view.words("knight"), KnightArtist(Size(4, 5), "none", view.lang)
    route = ((3, 0), (1, 1))
    counted = artist.crossed_off(route, with_counts=True, with_choice=False)
    chosen = artist.crossed_off(route, with_counts=True)
    examples = [
        Board(counted, caption=say("heuristic.count")),
        Board(chosen, caption=say("heuristic.choose")),
    ]
    return replace(worded_panel(say, "heuristic", examples=examples), topic="warnsdorff")


@cache
def euler_panel(view: View) -> Panel:
    """Return the panel on Euler's method. It shows 3×4, which has no closed tour to give away."""
    say, artist = view.words("knight"), KnightArtist(Size(3, 4), "none", view.lang)
    # The latest pivot leaves the fewest squares to reverse.
    before = max(completions(artist.size, ((0, 0),)), key=lambda tour: max(pivots(tour), default=0))
    pivot = max(pivots(before))
    after = turn(before, pivot)

    def example(stage: str, tour: Route, marks: list[Shape]) -> Board:
        numerals = artist.numerals(dict(enumerate(tour)), bold=range(pivot + 1, len(tour)))
        caption = say(f"euler.{stage}", joined=pivot + 1, next=pivot + 2, last=len(tour))
        return Board(artist.board("", [*marks, *numerals], checkered=False), caption=caption)

    examples = [
        example("choose", before, [ring(before[pivot]), ring(before[-1])]),
        example("reverse", before, jump_arrow(before[pivot], before[-1])),
        example("renumber", after, []),
    ]
    return worded_panel(say, "euler", examples=examples)
