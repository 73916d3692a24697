"""Chooses the panels that stand before a task: each rule once, and a known one only in short."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from worksheets.compose.deal.known_rules import rule_name
from worksheets.drawing.story_pictures import owl
from worksheets.model.blocks import Panel
from worksheets.model.exercise import View


def as_printed(
    panels: Sequence[Panel], exercise: str, known_rules: Collection[str], view: View
) -> list[Panel]:
    """Return a task's new panels, with one reminder in the place of all that pupils know."""
    say = view.words("")
    known = [panel for panel in panels if rule_name(exercise, panel.topic) in known_rules]
    printed = [panel for panel in panels if panel not in known]
    if reminders := [_reminder_of(panel) for panel in known if not panel.is_aid]:
        printed.insert(0, Panel("reminder", say("remember"), lead="", text="\n".join(reminders)))
    if view.junior:
        return [replace(panel, speaker=owl(say("owl"))) for panel in printed]
    return printed


def _reminder_of(panel: Panel) -> str:
    """Return the rule without its title, since the reminder has a title of its own."""
    return panel.lead if panel.text_needs_picture else panel.without_pictures
