"""What the ant's tasks take for granted, each taught once on a sheet."""

from dataclasses import replace
from functools import lru_cache
from itertools import islice

from worksheets.drawing.figure import Figure, moved
from worksheets.model.blocks import Board, Panel
from worksheets.model.exercise import View
from worksheets.puzzles.ant.areas import centred
from worksheets.puzzles.ant.figures import Artist
from worksheets.puzzles.ant.reading import read_rule
from worksheets.puzzles.ant.rules import CLASSIC, Ant, Rule, Scene
from worksheets.puzzles.ant.world import film

CLASSIC_RULE = read_rule(CLASSIC, "square")
_MOST_EXAMPLES = 3


def _one_step(rule: Rule, color: int) -> list[Scene]:
    return list(islice(film(rule, Scene({(0, 0): color} if color else {}, (Ant(),))), 2))


def _with_one_picture(panel: Panel) -> Panel:
    """Children's large type leaves room for the examples only one above the other."""
    first, second = (board.figure for board in panel.examples)
    down = first.box.height + 0.4
    picture = Figure(
        first.box._replace(height=down + second.box.height),
        (*first.shapes, *moved(second.shapes, 0, down)),
        first.title,
        f"{first.description} {second.description}",
    )
    return replace(panel, picture=picture, examples=())


@lru_cache(maxsize=64)
def rule(view: View, own: Rule = CLASSIC_RULE) -> Panel:
    say, artist, area = view.words("ant"), Artist(own, view.lang), centred(own.grid, 3)
    cases = [
        say(
            "rule.next_case" if color else "rule.case",
            color=artist.color(color),
            turn=artist.turn(color),
        )
        for color in range(own.colors)
    ]
    examples = tuple(
        Board(
            artist.change(area, *_one_step(own, color)),
            caption=say("rule.example", color=artist.color(color)),
        )
        for color in range(min(own.colors, _MOST_EXAMPLES))
    )
    if own.is_classic:
        panel = Panel("rule", say("rule.title"), " ".join(cases), say("rule.flip"), None, examples)
        return _with_one_picture(panel) if view.junior else panel
    text = say("rule.count_on", last=own.colors - 1) if artist.is_numbered else say("rule.flip")
    title = say(f"rule.title_{own.grid}", rule=own.text)
    return Panel(f"rule {own.text} {own.grid}", title, " ".join(cases), text, None, examples)


def backwards(view: View) -> Panel:
    say, artist, area = view.words("ant"), Artist(CLASSIC_RULE, view.lang), centred("square", 3)
    examples = tuple(
        Board(
            artist.change(area, *reversed(_one_step(CLASSIC_RULE, color))),
            caption=say("undo.example", color=artist.color(color)),
        )
        for color in (0, 1)
    )
    return Panel("undo", say("undo.title"), say("undo.lead"), say("undo.text"), None, examples)


def letters(view: View) -> Panel:
    say = view.words("ant")
    return Panel("letters", say("letters.title"), say("letters.lead"), say("rule.count_on", last=2))
