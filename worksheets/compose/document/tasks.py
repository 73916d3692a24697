"""A task as the pupils read it, and as the key has it."""

import re
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace

from worksheets import puzzles
from worksheets.base.levels import Level
from worksheets.base.messages import Messages
from worksheets.compose.document.questions import answered, asked
from worksheets.compose.marking.scheme import as_number
from worksheets.compose.presenting import Entry
from worksheets.compose.recipe.own_words import instructions_of_parts
from worksheets.model.blocks import Block, Board, Card, Words
from worksheets.model.document import Task, part_label
from worksheets.model.exercise import View

_SENTENCE_END = re.compile(r"(?<=[.?!]) (?=[A-ZÄÖÜ])")
_CHILDS_LINE = 62


class Once:
    """Lets each rule, tip or note through only the first time."""

    def __init__(self) -> None:
        self._seen: set[Hashable] = set()

    def __call__(self, key: Hashable) -> bool:
        is_new = key not in self._seen
        self._seen.add(key)
        return is_new


def for_pupils(entry: Entry, view: View, once: Once, *, is_handout: bool) -> Task:
    task, parts, say = entry.task, entry.parts, view.words("")
    has_parts, title = len(parts) > 1, entry.title
    texts = [part.example if entry.is_example else part.instructions for part in parts]
    text = "\n".join(filter(None, dict.fromkeys(texts)))
    if view.junior:
        text = _in_short_lines(text)
    if entry.is_example:
        if title and task.title is None and not is_handout:
            title = say("example", title=title)
        blocks = [answered(part, has_parts=has_parts, is_example=True) for part in parts]
        blocks = [own or asked(part.question) for own, part in zip(blocks, parts, strict=True)]
        tips = []
    else:
        blocks = [asked(part.question, has_parts=has_parts) for part in parts]
        tips = [part.tip for part in parts if part.tip and once(part.tip)]
    shown = Task(
        task.exercise,
        entry.position,
        entry.number,
        title,
        text if task.instructions is None else instructions_of_parts(parts),
        blocks,
        [panel for part in parts for panel in part.panels if once((entry.puzzle, panel.topic))],
        Card(say("tip"), tuple(map(Words, tips))) if tips else None,
        new_page=task.new_page,
        per_page=task.per_page,
        is_prose=not entry.puzzle and not entry.number,
    )
    return _with_levels(shown, entry, view) if view.shows_level and entry.number else shown


def _in_short_lines(text: str) -> str:
    """A sentence starts a new line, unless it is short enough to end on this one."""
    lines: list[str] = []
    for sentence in _SENTENCE_END.split(text):
        if lines and len(f"{lines[-1]} {sentence}") <= _CHILDS_LINE:
            sentence = f"{lines.pop()} {sentence}"
        lines.append(sentence)
    return "\n".join(lines)


def for_key(entry: Entry, view: View, notes: Iterable[str]) -> Task:
    parts = [answered(part, has_parts=len(entry.parts) > 1) for part in entry.parts]
    if entry.is_one_puzzle:
        del parts[1:]
    text = " ".join(notes)
    task = Task(entry.task.exercise, entry.position, entry.number, entry.title, text, parts)
    return _with_levels(task, entry, view)


def with_points(task: Task, points: dict[int, float], say: Messages, key: str) -> Task:
    if task.position not in points:
        return task
    text = say(key, points=as_number(points[task.position]))
    return replace(task, points=text, level=None, level_word="")


def notes_of(entry: Entry) -> list[str]:
    notes = (note for part in entry.parts for note in (*part.notes, *part.advice))
    return list(dict.fromkeys([*right_answers_of(entry), *notes]))


def in_brief(entry: Entry) -> Entry:
    parts = [replace(p, answer=p.brief_answer) if p.brief_answer else p for p in entry.parts]
    return replace(entry, parts=parts)


def right_answers_of(entry: Entry) -> list[str]:
    """Where the parts differ in this, each says which part it means."""
    texts = [part.right_answers for part in entry.parts]
    if len(set(texts)) == 1:
        return texts[:1] if texts[0] else []
    return [f"{part_label(n, len(texts))} {text}" for n, text in enumerate(texts) if text]


def _with_levels(task: Task, entry: Entry, view: View) -> Task:
    levels = [part.level for part in entry.parts]
    if len(set(levels)) > 1:
        parts = [
            _at_level(blocks, level) for blocks, level in zip(task.parts, levels, strict=False)
        ]
        return replace(task, parts=parts)
    # The word is for levels that a teacher can ask for, and the dots for every task.
    is_named = levels[0] and "level" in puzzles.exercise(task.exercise).options.declared
    own = {part.level_word for part in entry.parts}
    word = ""
    if is_named and not view.junior and len(own) == 1:
        word = own.pop() or view.words("")(f"level.{levels[0]}")
    return replace(task, level=levels[0], level_word=word)


def _at_level(blocks: Sequence[Block], level: Level | None) -> Sequence[Block]:
    first, *others = blocks
    return [replace(first, level=level), *others] if isinstance(first, Board) else blocks
