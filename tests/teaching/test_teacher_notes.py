"""The key tells a teacher how to run the lesson, and each thing once."""

import pytest

import worksheets
from tests.readback import pdf
from tests.teaching.lessons import (
    EXERCISES,
    LANGUAGES,
    SEEDS,
    TEMPLATES,
    dealt,
    lesson,
    squeezed,
    within,
)
from worksheets.base.messages import messages
from worksheets.compose.document.documents import document
from worksheets.model.blocks import Card, Terms


def note(name, lang):
    puzzle, own = name.split(".")
    say = messages(puzzle, lang, "notes")
    return [say(f"{own}.{key}") for key in ("goal", "watch", "ask", "further")]


@pytest.mark.parametrize("name", EXERCISES)
def test_every_exercise_has_its_note_in_each_language(name):
    for english, german in zip(note(name, "en"), note(name, "de"), strict=True):
        assert english.strip() and german.strip() and english != german


@pytest.mark.parametrize(("lang", "copies"), [("en", 1), ("de", 1), ("en", 2), ("de", 2)])
def test_a_note_stands_once_in_the_key_and_never_on_a_sheet(lang, copies):
    tasks = [{"exercise": name, "count": 1} for name in [*EXERCISES, "queens.complete"]]
    tasks = [task | {"size": 6} if "sudoku" in task["exercise"] else task for task in tasks]
    worksheet = dealt(tasks, copies, lang=lang, copies=copies, notes=True)
    *answers, notes = document(worksheet, "key").sections[0].chapters
    # The notes open with the goals, which come again with their tasks.
    key = list(within([answers, notes.tasks[1:]], str))
    sheets = " ".join(within(document(worksheet, "pupils"), str))
    lines = [line for name in EXERCISES for line in note(name, lang)]
    assert [line for line in lines if key.count(line) != lines.count(line)] == []
    assert [line for line in lines if line in sheets] == []


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_printed_key_of_a_class_has_the_opening_first_and_each_note_once(lang):
    _, key = worksheets.build("chess-kids", lang=lang, copies=3, seed=1, jobs=1).files
    say, text = messages("", lang, "notes"), squeezed(pdf.text(key))
    names = {e.task.exercise for e in lesson("chess-kids", 1).sheets[0].entries if e.puzzle}
    watch = [squeezed(note(name, lang)[1]) for name in names]
    assert {text.count(line) for line in watch} == {1}
    for heading in ("goals", "knowledge", "materials", "plan"):
        assert text.casefold().index(squeezed(say(heading)).casefold()) < min(
            map(text.index, watch)
        )


@pytest.mark.parametrize("template", TEMPLATES)
def test_a_templates_notes_open_with_goals_knowledge_materials_and_a_plan(template):
    for seed in SEEDS[:2]:
        worksheet = lesson(template, seed)
        say = messages("", worksheet.view.lang, "notes")
        cards = list(within(document(worksheet, "key").sections[0].chapters[-1].tasks[0], Card))
        headings = [say(key) for key in ("goals", "knowledge", "materials", "plan")]
        assert [card.title for card in cards] == headings
        rows = [[row for terms in within(card, Terms) for row in terms.rows] for card in cards]
        assert all(rows)
        for entry in filter(lambda entry: entry.number, worksheet.sheets[0].entries):
            kind = "optional_task" if entry.task.optional else "core_task"
            title = say(kind, number=entry.printed_number, title=entry.title)
            assert (say("short_minutes", count=entry.task.minutes), title) in rows[-1]


@pytest.mark.parametrize("template", TEMPLATES)
def test_a_templates_opening_is_translated(template):
    english, german = (lesson(template, seed).records.about for seed in (1, 2))
    for key in ("goals", "knowledge", "materials"):
        assert getattr(english, key) != getattr(german, key)
