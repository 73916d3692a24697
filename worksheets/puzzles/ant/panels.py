"""The panels that teach what the ant's tasks take for granted. A sheet prints each once."""

from dataclasses import replace
from functools import lru_cache

from worksheets.base.messages import Messages
from worksheets.drawing.figure import Figure, moved
from worksheets.model.blocks import Board, Panel
from worksheets.model.exercise import View
from worksheets.model.usual_blocks import worded_panel
from worksheets.puzzles.ant.areas import centred_area
from worksheets.puzzles.ant.figures import AntArtist
from worksheets.puzzles.ant.reading import CLASSIC_RULE
from worksheets.puzzles.ant.rules import Ant, Rule, Snapshot
from worksheets.puzzles.ant.world import snapshots

_MOST_EXAMPLES = 3
_EXAMPLE_SIDE = 3


def _draw_step(artist: AntArtist, color: int, *, backwards: bool = False) -> Figure:
    """Draw the grid before and after one step of an ant that stands on this colour."""
    start = Snapshot({(0, 0): color} if color else {}, (Ant(),))
    before, after = snapshots(artist.rule, start, 1)
    if backwards:
        before, after = after, before
    return artist.draw_change(centred_area(artist.rule.grid, _EXAMPLE_SIDE), before, after)


def _with_examples_stacked(panel: Panel) -> Panel:
    """Return the panel with its two examples as one picture, the first above the second."""
    first, second = (board.figure for board in panel.examples)
    down = first.box.height + 0.4
    picture = Figure(
        first.box._replace(height=down + second.box.height),
        (*first.shapes, *moved(second.shapes, 0, down)),
        first.title,
        f"{first.description} {second.description}",
    )
    return replace(panel, picture=picture, examples=())


def _is_right_left(rule: Rule) -> bool:
    """Tell whether the rule has the usual two turns, so that pupils need no letters for it."""
    return rule.letters == CLASSIC_RULE.letters


def _after_the_turn(rule: Rule, say: Messages) -> list[str]:
    """Return the sentences that follow a panel's turns, and explain any letters in its title."""
    if rule.is_classic:
        return [say("rule.flip"), say("rule.own_view")]
    if _is_right_left(rule):
        return [say("rule.move_on")]
    spelling = say("rule.spelling", rule=rule.text)
    if rule.color_count == 2:
        return [say("rule.move_on"), spelling]
    return [say("rule.count_on", last=rule.color_count - 1), spelling]


@lru_cache(maxsize=64)
def rule_panel(view: View, rule: Rule = CLASSIC_RULE) -> Panel:
    """Return the panel that says how the ant turns on each colour, and shows a step on each."""
    say, artist = view.words("ant"), AntArtist(rule, view.lang)
    cases, examples = [], []
    for color in range(rule.color_count):
        name, turn = artist.color_name(color), artist.turn_name(color)
        cases.append(say("rule.next_case" if color else "rule.case", color=name, turn=turn))
        if color < _MOST_EXAMPLES:
            caption = say("rule.example", color=name)
            examples.append(Board(_draw_step(artist, color), caption=caption))
    between_sentences = "\n" if view.junior and rule.is_classic else " "
    panel = Panel(
        topic="rule",
        title=say("rule.title"),
        lead=between_sentences.join(cases),
        text=between_sentences.join(_after_the_turn(rule, say)),
        examples=tuple(examples),
    )
    if not rule.is_classic:
        wording = "rule.title_usual_hex" if _is_right_left(rule) else f"rule.title_{rule.grid}"
        title = say(wording, rule=rule.text)
        return replace(panel, topic=f"rule {rule.text} {rule.grid}", title=title)
    # Children's large type leaves no room for the examples side by side.
    return _with_examples_stacked(panel) if view.junior else panel


def undo_panel(view: View) -> Panel:
    """Return the panel on how to take back a step of the classic ant."""
    say, artist = view.words("ant"), AntArtist(CLASSIC_RULE, view.lang)
    examples = []
    for color in range(CLASSIC_RULE.color_count):
        caption = say("undo.example", color=artist.color_name(color))
        examples.append(Board(_draw_step(artist, color, backwards=True), caption=caption))
    return worded_panel(say, "undo", examples=examples)


def letters_panel(view: View) -> Panel:
    """Return the panel on how to read a rule of three letters."""
    say = view.words("ant")
    return Panel("letters", say("letters.title"), say("letters.lead"), say("rule.count_on", last=2))
