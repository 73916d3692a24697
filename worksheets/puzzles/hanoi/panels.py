"""What the tasks take for granted, each taught once on a sheet."""

from functools import cache

from worksheets.model.blocks import Board, Panel
from worksheets.model.exercise import View
from worksheets.model.usual_blocks import worded_panel
from worksheets.puzzles.hanoi.artist import HanoiArtist
from worksheets.puzzles.hanoi.calls import first_call
from worksheets.puzzles.hanoi.rules import Move, stacks_of
from worksheets.puzzles.hanoi.timeline import timeline_figure


@cache
def rule(view: View) -> Panel:
    """Return the panel that shows how disks move. Children see a forbidden move too."""
    say = view.words("hanoi")
    if not view.junior:
        picture = HanoiArtist(3, view.lang).position("BAC", last_move=Move(1, "A", "C"))
        return worded_panel(say, "rule", picture)
    # Two disks are enough to show the rule, and leave room for the words beside both pictures.
    artist = HanoiArtist(2, view.lang)
    one_on_two = artist.picture_after(Move(1, "A", "C"), {"A": [], "B": [], "C": [2, 1]})
    two_on_one = artist.picture_after(Move(2, "A", "C"), {"A": [], "B": [], "C": [1, 2]})
    examples = [
        Board(one_on_two, label=say("rule.allowed"), caption=say("rule.why_allowed")),
        Board(two_on_one, label=say("rule.forbidden"), caption=say("rule.why_forbidden")),
    ]
    return worded_panel(say, "rule", examples=examples)


@cache
def plan(view: View) -> Panel:
    """Return the panel that shows the three steps in which a whole tower moves."""
    say = view.words("hanoi")
    artist = HanoiArtist(4, view.lang)
    pictures = {
        "aside": artist.picture_after_tower(3, "A", stacks_of("ABBB")),
        "largest": artist.picture_after(Move(4, "A", "C"), stacks_of("CBBB")),
        "back": artist.picture_after_tower(3, "B", stacks_of("CCCC")),
    }
    steps = [Board(figure, caption=say(f"plan.{key}")) for key, figure in pictures.items()]
    return worded_panel(say, "plan", examples=steps)


@cache
def position_names(view: View) -> Panel:
    """Return the panel that explains a name such as "CAB"."""
    return worded_panel(view.words("hanoi"), "names", HanoiArtist(3, view.lang).position("CAB"))


@cache
def halving(view: View) -> Panel:
    """Return the panel that shows how to skip moves, with an example worked disk by disk."""
    say = view.words("hanoi")
    artist = HanoiArtist(3, view.lang)
    after_five_moves = "CBA"
    examples = []
    for disk, step in ((3, "first"), (2, "second"), (1, "third")):
        figure = artist.largest_disks(after_five_moves, smallest=disk)
        label, caption = say(f"halving.{step}.label"), say(f"halving.{step}.caption")
        examples.append(Board(figure, label=label, caption=caption))
    if view.junior:
        # In the children's large type, a timeline beside the words would crowd out the example.
        return worded_panel(say, "halving", examples=examples)
    return worded_panel(say, "halving", timeline_figure(first_call(3, "A", "C"), say), examples)
