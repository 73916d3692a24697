"""What the knight's tasks take for granted, each taught once on a sheet."""

from functools import cache
from itertools import pairwise

from worksheets.base.sentences import joined
from worksheets.base.squares import Size
from worksheets.drawing.board import arrow, centre, ring, shortened
from worksheets.drawing.figure import Figure, Line, Shape
from worksheets.model.blocks import Board, Panel
from worksheets.model.exercise import View
from worksheets.puzzles.knight.closing import pivots, turn
from worksheets.puzzles.knight.figures import Artist
from worksheets.puzzles.knight.finishing import completions
from worksheets.puzzles.knight.holes import AnyBoard, holes_in
from worksheets.puzzles.knight.rules import Route, jumps

RULE_SIZE, RULE_KNIGHT = Size(5, 5), (2, 2)


def _arrows(route: Route) -> list[Shape]:
    lines = (shortened(centre(a), centre(b), 0.42, 0.42) for a, b in pairwise(route))
    return [shape for line in lines for shape in arrow(*line, barb=0.28)]


@cache
def rule(view: View) -> Panel:
    say, artist = view.words("knight"), Artist(RULE_SIZE, "none", view.lang)
    marks: list[Shape] = [ring(square, "blank", 0.3) for square in jumps(RULE_KNIGHT, RULE_SIZE)]
    marks += [Line(((2.5, 2.05), (2.5, 0.5)), "arrow"), *arrow((2.5, 0.5), (3.15, 0.5), barb=0.25)]
    small, route = Artist(Size(3, 4), "none", view.lang), ((2, 0), (0, 1), (1, 3))
    figure = small.board("", [*_arrows(route), *small.numerals(dict(enumerate(route)), range(3))])
    example = Board(figure, label=say("an_example"), caption=say("rule.example"))
    picture = artist.knight(RULE_KNIGHT, marks)
    return Panel(
        "rule",
        say("rule.title"),
        say("rule.lead"),
        say("rule.text"),
        picture,
        (example,) * view.junior,
        text_needs_picture=True,
    )


@cache
def holes(view: View) -> Panel:
    say = view.words("knight")
    artist = Artist(Size(3, 4), "none", view.lang, holes=((1, 1), (1, 2), (2, 3)))
    start, end = (1, 0), (0, 2)
    picture = artist.knight(start, [ring(end, "blank", 0.3), *_arrows((start, end))])
    return Panel("holes", say("holes.title"), say("holes.lead"), say("holes.text"), picture)


def rules(view: View, board: AnyBoard) -> list[Panel]:
    return [rule(view), holes(view)] if holes_in(board) and not view.junior else [rule(view)]


def with_rule_for_holes(instructions: str, view: View, board: AnyBoard) -> str:
    """In children's type, a second panel would push the first task off the page."""
    is_needed = holes_in(board) and view.junior
    return joined(instructions, view.words("knight")("holes.lead")) if is_needed else instructions


@cache
def warnsdorff(view: View) -> Panel:
    """On a board that is too small for the tasks, so it answers none."""
    say, artist = view.words("knight"), Artist(Size(4, 5), "none", view.lang)
    route = ((3, 0), (1, 1))
    counted, chosen = (
        artist.crossed_off(route, hints=True, choose=choose) for choose in (False, True)
    )
    examples = (
        Board(counted, caption=say("heuristic.count")),
        Board(chosen, caption=say("heuristic.choose")),
    )
    return Panel(
        "warnsdorff",
        say("heuristic.title"),
        say("heuristic.lead"),
        say("heuristic.text"),
        None,
        examples,
    )


@cache
def euler(view: View) -> Panel:
    """On 3×4, which has no closed tour to give away."""
    say, artist = view.words("knight"), Artist(Size(3, 4), "none", view.lang)
    turns = ((route, at) for route in completions(artist.size, ((0, 0),)) for at in pivots(route))
    route, index = max(turns, key=lambda pair: pair[1])
    numbers, after = dict(enumerate(route)), turn(route, index)

    def board(marks: list[Shape], shown: Route = route) -> Figure:
        return artist.board(
            "",
            [*marks, *artist.numerals(dict(enumerate(shown)), range(index + 1, len(route)))],
            checkered=False,
        )

    pictures = {
        "choose": board([ring(numbers[index]), ring(route[-1])]),
        "reverse": board(_arrows(after[index:])),
        "renumber": board([], after),
    }
    values = {"joined": index + 1, "next": index + 2, "last": len(route)}
    examples = tuple(Board(f, caption=say(f"euler.{key}", **values)) for key, f in pictures.items())
    return Panel("euler", say("euler.title"), say("euler.lead"), say("euler.text"), None, examples)
