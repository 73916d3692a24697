"""What the tasks take for granted, each taught once on a sheet."""

from functools import cache

from worksheets.model.blocks import Board, Panel
from worksheets.model.exercise import View
from worksheets.model.usual_blocks import worded_panel
from worksheets.puzzles.hanoi.artist import HanoiArtist
from worksheets.puzzles.hanoi.rules import Move, stacks_of


@cache
def rule(view: View) -> Panel:
    """Return the panel that shows how disks move. Children see a forbidden move too."""
    say = view.words("hanoi")
    artist = HanoiArtist(3, view.lang)
    two_on_one = artist.picture_after(Move(2, "A", "C"), {"A": [3], "B": [], "C": [1, 2]})
    forbidden = Board(two_on_one, label=say("rule.forbidden"), caption=say("rule.why"))
    picture = artist.position("BAC", last_move=Move(1, "A", "C"))
    return worded_panel(say, "rule", picture, examples=[forbidden] if view.junior else [])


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
    steps = [Board(figure, caption=say(f"plan.{key}")) for key, figure in pictures.items()]
    return worded_panel(say, "plan", examples=steps)


@cache
def position_names(view: View) -> Panel:
    """Return the panel that explains a name such as "CAB"."""
    return worded_panel(view.words("hanoi"), "names", HanoiArtist(3, view.lang).position("CAB"))


@cache
def halving(view: View) -> Panel:
    """Return the panel that explains that each disk moves halfway through its tower's moves."""
    return worded_panel(view.words("hanoi"), "halving")
