"""A task as the pupils read it, and as the key has it."""

import re
from collections.abc import Collection, Hashable, Iterable, Sequence
from dataclasses import replace

from worksheets import puzzles
from worksheets.base.levels import Level
from worksheets.compose.document.rule_panels import as_printed
from worksheets.compose.presenting import Entry
from worksheets.compose.recipe.own_words import instructions_of_parts
from worksheets.model.blocks import Block, Board, Card, Panel, Words
from worksheets.model.document import Task
from worksheets.model.exercise import Presentation, View
from worksheets.model.points import as_number
from worksheets.model.questions import answered, asked

_BETWEEN_SENTENCES = re.compile(r"(?<=[.?!]) (?=[A-ZÄÖÜ])")
_LETTERS_IN_A_CHILDS_LINE = 62


class AlreadyPrinted:
    """Remembers rules, tips and notes, so that a sheet or a key prints each only once."""

    def __init__(self, known_rules: Collection[str] = ()) -> None:
        self.known_rules = known_rules
        """The rules that earlier sheets of a series have printed."""
        self._seen: set[Hashable] = set()

    def is_new(self, key: Hashable) -> bool:
        """Return True the first time that a key is given, and False from then on."""
        if key in self._seen:
            return False
        self._seen.add(key)
        return True


def task_for_pupils(entry: Entry, view: View, printed: AlreadyPrinted, *, is_handout: bool) -> Task:
    """Return a task or a worked example, with the rules and tips that its sheet still lacks."""
    say = view.words("")
    has_parts = len(entry.parts) > 1
    title = entry.title
    tip = None
    if entry.is_example:
        parts = [_worked_example(part, has_parts=has_parts) for part in entry.parts]
        if title and entry.task.title is None and not is_handout:
            title = say("example", title=title)
    else:
        parts = [asked(part.question, has_parts=has_parts) for part in entry.parts]
        tips = [Words(part.tip) for part in entry.parts if part.tip and printed.is_new(part.tip)]
        if tips:
            tip = Card(say("tip"), tuple(tips))
    task = Task(
        exercise=entry.task.exercise,
        position=entry.position,
        number=entry.number,
        title=title,
        text=_instructions(entry, view),
        parts=parts,
        panels=_new_panels(entry, view, printed),
        tip=tip,
        new_page=entry.task.new_page,
        per_page=entry.task.per_page,
        is_prose=not entry.puzzle and not entry.number,
        numbers_its_parts=entry.numbers_its_parts,
    )
    if view.shows_level and entry.number:
        return _with_levels(task, entry, view)
    return task


def _worked_example(part: Presentation, *, has_parts: bool) -> list[Block]:
    """Return a part's answer, or its question if it has no answer to show."""
    return answered(part, has_parts=has_parts, is_example=True) or asked(part.question)


def _new_panels(entry: Entry, view: View, printed: AlreadyPrinted) -> list[Panel]:
    panels = (panel for part in entry.parts for panel in part.panels)
    new = [panel for panel in panels if printed.is_new((entry.puzzle, panel.topic))]
    return as_printed(new, entry.task.exercise, printed.known_rules, view)


def _instructions(entry: Entry, view: View) -> str:
    """Return the teacher's own instructions, or else each different one of the task's parts."""
    if entry.task.instructions is not None:
        return instructions_of_parts(entry.parts, entry.part_labels)
    texts = [part.example if entry.is_example else part.instructions for part in entry.parts]
    text = "\n".join(text for text in dict.fromkeys(texts) if text)
    return _in_short_lines(text) if view.junior else text


def _in_short_lines(text: str) -> str:
    """Start each sentence on a new line, unless it is short enough to end on the line before."""
    lines: list[str] = []
    for sentence in _BETWEEN_SENTENCES.split(text):
        if lines and len(f"{lines[-1]} {sentence}") <= _LETTERS_IN_A_CHILDS_LINE:
            lines[-1] += f" {sentence}"
        else:
            lines.append(sentence)
    return "\n".join(lines)


def task_for_key(entry: Entry, view: View, notes: Iterable[str]) -> Task:
    """Return a task with its answers, under these notes."""
    # A book's reader looks an answer up by its number, so each number has one.
    has_one_answer = entry.is_one_puzzle and not entry.numbers_its_parts
    shown = entry.parts[:1] if has_one_answer else entry.parts
    task = Task(
        exercise=entry.task.exercise,
        position=entry.position,
        number=entry.number,
        title=entry.title,
        text=" ".join(notes),
        parts=[answered(part, has_parts=len(entry.parts) > 1) for part in shown],
        numbers_its_parts=entry.numbers_its_parts,
    )
    return _with_levels(task, entry, view)


def with_points(task: Task, points: float | None, view: View, message: str) -> Task:
    """Return the task with its points, if it has any, in the place of its level."""
    if points is None:
        return task
    text = view.words("")(message, points=as_number(points))
    return replace(task, points=text, level=None, level_word="")


def notes_of(entry: Entry) -> list[str]:
    """Return each different note that the key has on a task."""
    notes = [note for part in entry.parts for note in (*part.notes, *part.advice)]
    return list(dict.fromkeys(right_answers_of(entry) + notes))


def right_answers_of(entry: Entry) -> list[str]:
    """Return the notes on which answers are right. If the parts differ, each names its part."""
    texts = [part.right_answers for part in entry.parts]
    if len(set(texts)) == 1:
        return [texts[0]] if texts[0] else []
    return [f"{label} {text}" for label, text in zip(entry.part_labels, texts, strict=True) if text]


def _with_levels(task: Task, entry: Entry, view: View) -> Task:
    """Show the level beside the title, or on each part's board if the parts differ in it."""
    levels = [part.level for part in entry.parts]
    if len(set(levels)) > 1:
        pairs = zip(task.parts, levels, strict=False)
        return replace(task, parts=[_with_level_on_board(*pair) for pair in pairs])
    return replace(task, level=levels[0], level_word=_level_word(entry, view))


def _level_word(entry: Entry, view: View) -> str:
    """Return the level's name, which only tasks show whose level a teacher can choose."""
    level = entry.parts[0].level
    can_be_chosen = "level" in puzzles.exercise(entry.task.exercise).options.declared
    own_words = {part.level_word for part in entry.parts}
    if not level or not can_be_chosen or view.junior or len(own_words) > 1:
        return ""
    return own_words.pop() or view.words("")(f"level.{level}")


def _with_level_on_board(blocks: Sequence[Block], level: Level | None) -> Sequence[Block]:
    first, *others = blocks
    if isinstance(first, Board):
        return [replace(first, level=level), *others]
    return blocks
