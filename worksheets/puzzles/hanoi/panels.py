"""What the tasks take for granted, each taught once on a sheet."""

from functools import cache

from worksheets.model.blocks import Board, Panel
from worksheets.model.exercise import View
from worksheets.puzzles.hanoi.artist import HanoiArtist
from worksheets.puzzles.hanoi.rules import Move, stacks_of


@cache
def rule(view: View) -> Panel:
    """Return the panel that shows how disks move. Children see a forbidden move too."""
    say = view.words("hanoi")
    artist = HanoiArtist(3, view.lang)
    two_on_one = artist.picture_after(Move(2, "A", "C"), {"A": [3], "B": [], "C": [1, 2]})
    forbidden = Board(two_on_one, label=say("rule.forbidden"), caption=say("rule.why"))
    return Panel(
        topic="rule",
        title=say("rule.title"),
        lead=say("rule.lead"),
        text=say("rule.text"),
        picture=artist.position("BAC", last_move=Move(1, "A", "C")),
        examples=(forbidden,) if view.junior else (),
    )


@cache
def plan(view: View) -> Panel:
    """Return the panel that shows the three steps in which a whole tower moves."""
    say = view.words("hanoi")
    artist = HanoiArtist(4, view.lang)
    pictures = {
        "aside": artist.picture_after(Move(3, "A", "B"), stacks_of("ABBB"), carried=(1, 2)),
        "largest": artist.picture_after(Move(4, "A", "C"), stacks_of("CBBB")),
        "back": artist.picture_after(Move(3, "B", "C"), stacks_of("CCCC"), carried=(1, 2)),
    }
    steps = tuple(Board(figure, caption=say(f"plan.{key}")) for key, figure in pictures.items())
    return Panel("plan", say("plan.title"), say("plan.lead"), say("plan.text"), examples=steps)


@cache
def position_names(view: View) -> Panel:
    """Return the panel that explains a name such as "CAB"."""
    say = view.words("hanoi")
    picture = HanoiArtist(3, view.lang).position("CAB")
    return Panel("names", say("names.title"), say("names.lead"), say("names.text"), picture)


@cache
def halving(view: View) -> Panel:
    """Return the panel that explains that each disk moves halfway through its tower's moves."""
    say = view.words("hanoi")
    return Panel("halving", say("halving.title"), say("halving.lead"), say("halving.text"))
