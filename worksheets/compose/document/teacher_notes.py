"""The teacher's notes: the lesson as a whole, and what to watch for in each exercise."""

from collections.abc import Sequence

from worksheets.base.messages import Messages, messages
from worksheets.compose.presenting import Entry, Worksheet
from worksheets.model.blocks import Card, Columns, Terms, Words
from worksheets.model.document import Task


def summary(worksheet: Worksheet) -> str:
    """For whom, and for how long."""
    say, entries = messages("", worksheet.records.lang, "notes"), worksheet.sheets[0].entries
    ages = worksheet.records.about.ages
    core, optional = (
        sum(entry.minutes for entry in entries if entry.task.optional == kind)
        for kind in (False, True)
    )
    facts = [
        len(ages) == 2 and say("ages", least=ages[0], most=ages[1]),
        core and say("core_minutes" if optional else "minutes", count=core),
        optional and say("optional_minutes", count=optional),
    ]
    return " · ".join(fact for fact in facts if isinstance(fact, str))


def opening(worksheet: Worksheet) -> Task:
    say, about = messages("", worksheet.records.lang, "notes"), worksheet.records.about
    entries = worksheet.sheets[0].entries
    goals = about.goals.splitlines() or [_note(e, say, "goal") for e in entries if e.puzzle]
    left = [
        Card(say(key), (Terms(tuple(("•", line) for line in dict.fromkeys(lines) if line)),))
        for key, lines in (
            ("goals", goals),
            ("knowledge", about.knowledge.splitlines()),
            ("materials", about.materials.splitlines()),
        )
        if any(lines)
    ]
    plan = _plan(entries, say)
    return Task(
        parts=[[Columns(tuple(left), (Card(say("plan"), plan),) if plan else ())]], is_prose=True
    )


def _plan(entries: Sequence[Entry], say: Messages) -> tuple[Words | Terms, ...]:
    """A text with a title that starts a page opens a lesson of its own."""
    lessons: list[tuple[str, list[tuple[str, str]]]] = [("", [])]
    for entry in entries:
        if entry.task.new_page and entry.title and not entry.puzzle and not entry.number:
            lessons.append((entry.title, []))
        if entry.minutes:
            is_heading = entry.title == lessons[-1][0]
            title = say("introduction") if is_heading or not entry.title else entry.title
            if entry.number:
                kind = "optional_task" if entry.task.optional else "core_task"
                title = say(kind, number=entry.number, title=entry.title).rstrip(": ")
            lessons[-1][1].append((say("short_minutes", count=entry.minutes), title))
    blocks: list[Words | Terms] = []
    for title, rows in lessons:
        if rows:
            blocks += [Words(title, "bold"), Terms(tuple(rows))] if title else [Terms(tuple(rows))]
    if any(entry.task.optional for entry in entries):
        blocks.append(Words(say("core_or_optional"), "small"))
    return tuple(blocks)


def note_on(entry: Entry, lang: str) -> Terms:
    say = messages("", lang, "notes")
    form = say(f"form.{_note(entry, say, 'form')}")
    timing = f"{say('short_minutes', count=entry.minutes)} · {form}" if entry.minutes else form
    rows = [
        (say(f"label.{key}"), _note(entry, say, key)) for key in ("goal", "watch", "ask", "further")
    ]
    if entry.is_example:
        # Nobody works on it, so there is no way of working and no mistake to watch for.
        return Terms(tuple(row for row in rows if row[0] != say("label.watch")))
    return Terms(((say("label.time"), timing), *rows))


def _note(entry: Entry, say: Messages, key: str) -> str:
    own = entry.task.exercise.rpartition(".")[2]
    notes = messages(entry.puzzle, say.lang, "notes")
    special = f"{own}.{entry.records[0].special_notes()}.{key}"
    return notes(special if special in notes else f"{own}.{key}")
