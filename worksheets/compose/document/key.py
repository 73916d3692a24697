"""What the key holds, and in which order: the answers first, and the teacher's notes last."""

from dataclasses import replace

from worksheets import puzzles
from worksheets.base.levels import LEVELS
from worksheets.compose.document import teacher_notes
from worksheets.compose.document.group_key import group_chapters
from worksheets.compose.document.key_tasks import KeyTasks, under_each_name
from worksheets.compose.document.marking_table import marking_chapter
from worksheets.compose.document.rings import has_rings
from worksheets.compose.marking.points import points_by_task
from worksheets.compose.marking.sheet_checks import sheet_checks
from worksheets.compose.marking.tables import grade_table
from worksheets.compose.presenting import Sheet, Worksheet
from worksheets.model.blocks import Terms
from worksheets.model.document import Chapter, Section, Task


def key_section(worksheet: Worksheet) -> Section:
    records = worksheet.records
    first, *others = worksheet.versions
    chapters = []
    if records.test:
        chapters.append(Chapter([grade_table(worksheet, points_by_task(worksheet))]))
    if first.group:
        chapters += _table_if_needed(worksheet) + group_chapters(worksheet)
    elif others:
        chapters += _class_chapters(worksheet)
    else:
        chapters += _table_if_needed(worksheet) + _single_sheet_chapters(worksheet)
    if records.notes:
        chapters.append(teacher_notes.notes_chapter(worksheet))

    return Section(
        chapters,
        badge=worksheet.view.words("")("key"),
        subtitle=teacher_notes.ages_and_minutes(worksheet) if records.notes else "",
        for_teacher=True,
        compact=bool(others) and not first.group,
    )


def _table_if_needed(worksheet: Worksheet) -> list[Chapter]:
    """Return the marking table for a few sheets, if they have rings or a secret word."""
    for sheet in worksheet.versions:
        if worksheet.records.rings or sheet.word:
            checks = sheet_checks(worksheet, sheet)
            if checks.word or any(has_rings(entry, checks) for entry in sheet.entries):
                return [marking_chapter(worksheet, has_blocks=False)]
    return []


def _single_sheet_chapters(worksheet: Worksheet) -> list[Chapter]:
    [sheet] = worksheet.versions
    key = KeyTasks(worksheet)
    tasks = _without_empty([key.for_everyone([entry]) for entry in sheet.entries])
    if sheet.name:
        return list(under_each_name(worksheet, [tasks]))
    return [Chapter(tasks)]


def _class_chapters(worksheet: Worksheet) -> list[Chapter]:
    """Return the marking table, the answers that all sheets share, and a block for each pupil."""
    key = KeyTasks(worksheet)
    sheets = worksheet.versions
    shared = []
    tasks_of_sheets: list[list[Task]] = [[] for _ in sheets]
    for versions in zip(*(sheet.entries for sheet in sheets), strict=True):
        if versions[0].is_common or not versions[0].has_answer:
            shared.append(key.for_everyone(versions))
            continue
        for_all, own_tasks = key.split(versions)
        shared.append(for_all)
        for tasks, task in zip(tasks_of_sheets, own_tasks, strict=True):
            tasks += _without_empty([task])

    chapters = _shared_chapters(shared, worksheet)
    blocks = []
    for index, chapter in enumerate(under_each_name(worksheet, tasks_of_sheets)):
        if chapter.tasks:
            block = replace(chapter, sheet_number=index + 1, is_block=True)
            blocks.append(_with_own_levels(block, sheets[index], worksheet))
    are_all_alike = len({(sheet.name, sheet.code) for sheet in sheets}) == 1
    if are_all_alike:
        # The footer has their one code.
        return _table_if_needed(worksheet) + chapters
    table = marking_chapter(worksheet, has_blocks=bool(blocks))
    return [table, *chapters, *blocks, *_working(worksheet)]


def _working(worksheet: Worksheet) -> list[Chapter]:
    """Return a chapter for each pupil whose puzzles are explained step by step."""
    tasks_of_sheets = []
    for sheet in worksheet.versions:
        tasks = []
        for entry in sheet.entries:
            parts = [part.working for part in entry.parts]
            if entry.has_answer and not entry.is_common and any(parts):
                task = Task(entry.task.exercise, entry.position, entry.number, parts=parts)
                tasks.append(replace(task, numbers_its_parts=entry.numbers_its_parts))
        tasks_of_sheets.append(tasks)

    say = worksheet.view.words("")
    return [
        replace(chapter, heading=say("brief.step_by_step", name=chapter.heading), is_block=True)
        for chapter in under_each_name(worksheet, tasks_of_sheets)
        if chapter.tasks
    ]


def _shared_chapters(tasks: list[Task], worksheet: Worksheet) -> list[Chapter]:
    """Return the answers that all pupils share, and then a list of the notes on their own."""
    say = worksheet.view.words("")
    numbers = {entry.position: entry.printed_number for entry in worksheet.sheets[0].entries}
    with_answers = [task for task in tasks if task.parts or task.after]
    heading = say("everyone" if any(task.parts for task in tasks) else "all_sheets")
    chapters = [Chapter(with_answers, heading)]

    rows = [
        (numbers[task.position], _title_and_notes(task))
        for task in tasks
        if task.number and task not in with_answers
    ]
    if rows := [(number, text) for number, text in rows if text]:
        listing = Task(parts=[[Terms(tuple(rows))]], is_prose=True)
        chapters.append(Chapter([listing], say("brief.how_to_read")))
    return chapters


def _title_and_notes(task: Task) -> str:
    """Return what a pupil's block leaves out of a task: its title, its points and its notes."""
    return " · ".join(text for text in (task.title, task.points, task.text) if text)


def _with_own_levels(block: Chapter, sheet: Sheet, worksheet: Worksheet) -> Chapter:
    """Name the levels of a pupil's puzzles, if their own pages hide them."""
    if worksheet.records.shows_level:
        return block
    say = worksheet.view.words("")
    levels = []
    for entry in sheet.entries:
        if "level" in puzzles.exercise(entry.task.exercise).options.declared:
            levels += [part.level for part in entry.parts if part.level]
    names = [say(f"level.{level}") for level in LEVELS if level in levels]
    return replace(block, aside=" · ".join([block.aside, ", ".join(names)])) if names else block


def _without_empty(tasks: list[Task]) -> list[Task]:
    return [task for task in tasks if task.parts or task.text or task.after]
