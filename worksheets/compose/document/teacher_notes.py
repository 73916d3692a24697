"""The teacher's notes: the lesson as a whole, and what to watch for in each exercise."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from worksheets.base.messages import Messages, messages
from worksheets.compose.document.tasks import AlreadyPrinted
from worksheets.compose.presenting import Entry, Worksheet
from worksheets.model.blocks import Card, Terms, TwoColumns, Words
from worksheets.model.document import Chapter, Task


def ages_and_minutes(worksheet: Worksheet) -> str:
    """Return the line under the key's title that says whom the lesson is for and how long it is."""
    say = messages("", worksheet.records.lang, "notes")
    entries = worksheet.sheets[0].entries
    ages = worksheet.records.about.ages
    core = sum(entry.minutes for entry in entries if not entry.task.optional)
    optional = sum(entry.minutes for entry in entries if entry.task.optional)
    facts = []
    if len(ages) == 2:
        facts.append(say("ages", least=ages[0], most=ages[1]))
    if core:
        facts.append(say("core_minutes" if optional else "minutes", count=_rounded(core)))
    if optional:
        facts.append(say("optional_minutes", count=_rounded(optional)))
    return " · ".join(facts)


def _rounded(minutes: int) -> int:
    """Round a total to five minutes, since it is a sum of estimates.

    >>> [_rounded(minutes) for minutes in (1, 11, 88)]
    [5, 10, 90]
    """
    return max(5, 5 * round(minutes / 5))


def notes_chapter(worksheet: Worksheet) -> Chapter:
    """Return the lesson as a whole, and then a note at the first task of each exercise and goal."""
    lang = worksheet.records.lang
    tasks = [_lesson_overview(worksheet)]
    printed = AlreadyPrinted()
    for entry in worksheet.sheets[0].entries:
        if entry.puzzle and printed.is_new((entry.task.exercise, _note(entry, lang, "goal"))):
            task = Task(entry.task.exercise, entry.position, entry.number, entry.title)
            task = replace(task, numbers_its_parts=entry.numbers_its_parts)
            tasks.append(replace(task, after=[_note_on_exercise(entry, lang)]))
    return Chapter(tasks, worksheet.view.words("")("teacher_notes"))


def _lesson_overview(worksheet: Worksheet) -> Task:
    """Return the goals, prior knowledge and materials, with the lesson's plan beside them."""
    lang = worksheet.records.lang
    say = messages("", lang, "notes")
    about = worksheet.records.about
    entries = worksheet.sheets[0].entries
    usual_goals = [_note(entry, lang, "goal") for entry in entries if entry.puzzle]
    lists = {
        "goals": about.goals.splitlines() or usual_goals,
        "knowledge": about.knowledge.splitlines(),
        "materials": about.materials.splitlines(),
    }
    left = []
    for heading, lines in lists.items():
        bullets = tuple(("•", line) for line in dict.fromkeys(lines) if line)
        if bullets:
            left.append(Card(say(heading), (Terms(bullets),)))
    plan = _lesson_plan(entries, say)
    right = [Card(say("plan"), plan)] if plan else []
    return Task(parts=[[TwoColumns(tuple(left), tuple(right))]], is_prose=True)


class _Lesson(NamedTuple):
    title: str
    steps: list[tuple[str, str]]
    """Each step's minutes and its name."""


def _lesson_plan(entries: Sequence[Entry], say: Messages) -> tuple[Words | Terms, ...]:
    """List the tasks with their minutes. A titled text on a new page starts another lesson."""
    lessons = [_Lesson("", [])]
    for entry in entries:
        if entry.task.new_page and entry.title and not entry.puzzle and not entry.number:
            lessons.append(_Lesson(entry.title, []))
        if entry.minutes:
            minutes = say("short_minutes", count=entry.minutes)
            lessons[-1].steps.append((minutes, _name_in_plan(entry, lessons[-1].title, say)))
    blocks: list[Words | Terms] = []
    for lesson in lessons:
        if lesson.steps and lesson.title:
            blocks.append(Words(lesson.title, "bold"))
        if lesson.steps:
            blocks.append(Terms(tuple(lesson.steps)))
    if any(entry.task.optional for entry in entries):
        blocks.append(Words(say("core_or_optional"), "small"))
    return tuple(blocks)


def _name_in_plan(entry: Entry, lesson_title: str, say: Messages) -> str:
    if entry.number:
        message = "optional_task" if entry.task.optional else "core_task"
        # A task without a title would leave a colon at the end.
        return say(message, number=entry.printed_number, title=entry.title).rstrip(": ")
    if entry.title in ("", lesson_title):
        return say("introduction")
    return entry.title


def _note_on_exercise(entry: Entry, lang: str) -> Terms:
    """Return an exercise's time, its goal, what to watch for, what to ask and how to go on."""
    say = messages("", lang, "notes")
    if entry.is_example:
        # Nobody works on it, so there is no way of working and no mistake to watch for.
        topics = ["goal", "ask", "further"]
        rows = []
    else:
        topics = ["goal", "watch", "ask", "further"]
        timing = say(f"form.{_note(entry, lang, 'form')}")
        if entry.minutes:
            timing = f"{say('short_minutes', count=entry.minutes)} · {timing}"
        rows = [(say("label.time"), timing)]
    rows += [(say(f"label.{topic}"), _note(entry, lang, topic)) for topic in topics]
    return Terms(tuple(rows))


def _note(entry: Entry, lang: str, topic: str) -> str:
    """Return one of an exercise's notes, preferring one that is special to its kind of puzzle."""
    _, _, exercise = entry.task.exercise.rpartition(".")
    notes = messages(entry.puzzle, lang, "notes")
    special = f"{exercise}.{entry.records[0].special_notes()}.{topic}"
    return notes(special if special in notes else f"{exercise}.{topic}")
