"""What the tasks take for granted, each taught once on a sheet."""

from functools import cache

from worksheets.model.blocks import Board, Panel
from worksheets.model.exercise import View
from worksheets.puzzles.hanoi.figures import Artist
from worksheets.puzzles.hanoi.rules import Move


@cache
def rule(view: View) -> Panel:
    say, artist = view.words("hanoi"), Artist(3, view.lang)
    broken = artist.picture({"A": [3], "B": [], "C": [1, 2]}, [Move(2, "A", "C")])
    wrong = Board(broken, label=say("rule.forbidden"), caption=say("rule.why"))
    picture = artist.position("BAC", [Move(1, "A", "C")])
    return Panel(
        "rule", say("rule.title"), say("rule.lead"), say("rule.text"), picture,
        (wrong,) * view.junior,
    )  # fmt: skip


@cache
def plan(view: View) -> Panel:
    say, artist = view.words("hanoi"), Artist(4, view.lang)
    stages = {
        "aside": ("ABBB", Move(3, "A", "B"), (1, 2)),
        "largest": ("CBBB", Move(4, "A", "C"), ()),
        "back": ("CCCC", Move(3, "B", "C"), (1, 2)),
    }
    examples = tuple(
        Board(artist.picture(artist.stacks(position), [move], above), caption=say(f"plan.{key}"))
        for key, (position, move, above) in stages.items()
    )
    return Panel("plan", say("plan.title"), say("plan.lead"), say("plan.text"), None, examples)


@cache
def names(view: View) -> Panel:
    say, picture = view.words("hanoi"), Artist(3, view.lang).position("CAB")
    return Panel("names", say("names.title"), say("names.lead"), say("names.text"), picture)


@cache
def halving(view: View) -> Panel:
    say = view.words("hanoi")
    return Panel("halving", say("halving.title"), say("halving.lead"), say("halving.text"))
