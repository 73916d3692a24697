"""Makes a pupil's booklet a book, which ends with the answers to its own puzzles.

The reader is the pupil, so a book has none of the key's notes for the teacher.
"""

from dataclasses import replace

from worksheets.compose.document.key_tasks import with_brief_answers
from worksheets.compose.document.tasks import right_answers_of, task_for_key
from worksheets.compose.presenting import Sheet, Worksheet
from worksheets.model.blocks import Words
from worksheets.model.document import Chapter, Section, Task


def as_book(section: Section, sheet: Sheet, worksheet: Worksheet) -> Section:
    say = worksheet.view.words("")
    needless = (say("one_answer"), say("all_answers", count=1))
    tasks = []
    for entry in sheet.entries:
        if entry.has_answer:
            brief = with_brief_answers(entry)
            # That a puzzle has only one answer goes without saying here.
            notes = [note for note in right_answers_of(brief) if not note.endswith(needless)]
            task = task_for_key(brief, worksheet.view, notes)
            # Whoever looks for the task by its position wants its question, and not this answer.
            tasks.append(replace(task, position=0))
    if sheet.word:
        tasks.append(Task(parts=[[Words(say("book.secret_word", word=sheet.word), "answer")]]))
    answers = Chapter(tasks, say("book.answers"), is_block=True) if tasks else None
    return replace(section, is_book=True, answers=answers)
