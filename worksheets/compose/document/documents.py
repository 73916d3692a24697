"""Puts together the document for one audience: the pupils, the teacher, or both."""

from dataclasses import replace
from typing import Literal

from worksheets import puzzles
from worksheets.base.papers import PART_BY_PART, key_paper
from worksheets.compose.document.book import as_book
from worksheets.compose.document.hint_cards import hints_section
from worksheets.compose.document.key import key_section
from worksheets.compose.document.rings import has_rings, with_rings
from worksheets.compose.document.secret_word import secret_word_task
from worksheets.compose.document.single_parts import left_off_cards, single_parts
from worksheets.compose.document.tasks import AlreadyPrinted, task_for_pupils, with_points
from worksheets.compose.marking.points import points_by_task
from worksheets.compose.marking.sheet_checks import SheetChecks, sheet_checks
from worksheets.compose.marking.tables import score_table
from worksheets.compose.presenting import Entry, Sheet, Worksheet
from worksheets.drawing.figure import Figure
from worksheets.drawing.page import SheetMark
from worksheets.drawing.story_pictures import scene
from worksheets.model.blocks import boards_in
from worksheets.model.document import Chapter, Document, Section, Task
from worksheets.model.exercise import View

Audience = Literal["pupils", "key", "both", "hints"]
"""With "both", the key follows the pupils' sheets in one file, or each book has its own answers."""


def document(worksheet: Worksheet, audience: Audience, *, duplex: bool = False) -> Document:
    """Return all that this audience reads."""
    records = worksheet.records
    say = worksheet.view.words("")
    name = records.title
    layout = records.layout
    if audience in ("key", "hints"):
        name = say(f"{audience}_title", title=records.title)
        layout = "pages"
    entries = worksheet.sheets[0].entries
    puzzle_names = dict.fromkeys(entry.subject for entry in entries if entry.subject)
    return Document(
        name=name,
        title=records.title,
        subtitle=records.subtitle,
        lang=records.lang,
        emblems=[puzzles.puzzle(puzzle).emblem for puzzle in puzzle_names],
        sections=_sections(worksheet, audience),
        duplex=duplex,
        layout=layout,
        direction=say.direction,
        paper=key_paper(records.paper, records.layout) if audience in ("key", "hints") else None,
        logo=records.logo.bitmap if records.logo else None,
    )


def _sections(worksheet: Worksheet, audience: Audience) -> list[Section]:
    records = worksheet.records
    say = worksheet.view.words("")
    footer = _footer(worksheet, _shared_code(worksheet))
    if audience == "hints":
        return [replace(hints_section(worksheet), footer=" · ".join(footer))]
    if audience == "key":
        # The seed leads to every answer, so it is in no file but the key's own.
        footer.append(say("origin", seed=str(records.seed), version=records.version))
        return [replace(key_section(worksheet), footer=" · ".join(footer))]
    points = points_by_task(worksheet)
    sections = [
        _pupils_section(worksheet, sheet, number, points)
        for number, sheet in enumerate(worksheet.sheets, 1)
    ]
    if worksheet.is_book:
        pairs = zip(sections, worksheet.sheets, strict=True)
        return [as_book(section, sheet, worksheet) for section, sheet in pairs]
    if audience == "both":
        key = key_section(worksheet)
        sections.append(replace(key, bookmark=say("key"), footer=" · ".join(footer)))
    return sections


def _footer(worksheet: Worksheet, code: str) -> list[str]:
    """Return the pieces of a footer: the sheet's number in its series and its code, if any."""
    say = worksheet.view.words("")
    pieces = []
    if worksheet.records.number:
        pieces.append(say("in_series", number=worksheet.records.number))
    if code:
        pieces.append(say("code", code=code))
    return pieces


def _shared_code(worksheet: Worksheet) -> str:
    """Return the code that all sheets have, or nothing if they differ."""
    codes = {sheet.code for sheet in worksheet.versions}
    return codes.pop() if len(codes) == 1 else ""


def _pupils_section(
    worksheet: Worksheet, sheet: Sheet, number: int, points: dict[int, float]
) -> Section:
    """Return one pupil's sheet. A handout, which asks nothing, gets no line for a name."""
    is_handout = not any(entry.number for entry in sheet.entries)
    tasks = _pupils_tasks(worksheet, sheet, points, is_handout=is_handout)
    badge = ""
    if len(worksheet.sheets) > 1 or sheet.group:
        badge = worksheet.badge_of(sheet, number)
    say = worksheet.view.words("")
    is_playful = worksheet.view.junior and not worksheet.records.test
    return Section(
        chapters=[Chapter(tasks)],
        badge=badge,
        name=None if is_handout and not sheet.name else sheet.name,
        subtitle=worksheet.records.subtitle,
        bookmark=sheet.name or badge,
        self_check=say("self_check") if is_playful and not is_handout else "",
        scene=_scene_of(sheet, say("scene")) if is_playful else None,
        level_note=say("level_note") if any(map(_shows_level, tasks)) else "",
        footer=" · ".join(_footer(worksheet, sheet.code)),
        mark=SheetMark(sheet.code, number, sheet.name),
    )


def _scene_of(sheet: Sheet, description: str) -> Figure | None:
    """Return the picture that goes with the sheet's first puzzle."""
    for entry in sheet.entries:
        if entry.puzzle:
            return scene(puzzles.puzzle(entry.puzzle).scene, description)
    return None


def _shows_level(task: Task) -> bool:
    return bool(task.level) or any(board.level for part in task.parts for board in boards_in(part))


def _pupils_tasks(
    worksheet: Worksheet, sheet: Sheet, points: dict[int, float], *, is_handout: bool
) -> list[Task]:
    view = worksheet.view
    is_test = worksheet.records.test
    printed = AlreadyPrinted(worksheet.records.known_rules)
    checks = None
    if worksheet.records.rings or sheet.word:
        checks = sheet_checks(worksheet, sheet)
    tasks: list[Task] = []
    left_off = left_off_cards(worksheet, sheet)
    for entry in sheet.entries:
        if entry.position in left_off or (is_test and entry.is_example):
            continue
        plain_title = entry.title
        if entry.task.optional and entry.number and not is_test:
            entry = _marked_as_extra(entry, view)
        worth = points.get(entry.position)
        if worksheet.records.layout in PART_BY_PART:
            tasks += single_parts(entry, view, worth, plain_title)
        else:
            task = _task_on_a_page(entry, checks, view, printed, is_handout=is_handout)
            if worksheet.records.layout == "booklet":
                task = _with_note_on_cut_outs(task, view)
            tasks.append(with_points(task, worth, view, "test.box"))
    if any(task.level and not task.level_word for task in tasks):
        # A word beside only some of the dots would seem to mean something.
        tasks = [replace(task, level_word="") for task in tasks]
    if checks and checks.word:
        tasks.append(secret_word_task(worksheet, sheet, checks))
    if not is_test:
        return tasks
    scores = score_table(worksheet, sheet, points)
    first, *others = (_without_help(task) for task in tasks)
    # The table of scores must not have the first page to itself.
    return [scores, replace(first, new_page=False), *others]


def _marked_as_extra(entry: Entry, view: View) -> Entry:
    say = view.words("")
    title = say("extra.titled", title=entry.title) if entry.title else say("extra.untitled")
    return replace(entry, task=replace(entry.task, title=title))


def _task_on_a_page(
    entry: Entry,
    checks: SheetChecks | None,
    view: View,
    printed: AlreadyPrinted,
    *,
    is_handout: bool,
) -> Task:
    """Return the task with its rings. The first task with each kind says what they are for."""
    if not checks or not has_rings(entry, checks):
        return task_for_pupils(entry, view, printed, is_handout=is_handout)
    task = task_for_pupils(with_rings(entry, checks, view), view, printed, is_handout=is_handout)
    has_tags = any(clue.ring_label and clue.key.position == entry.position for clue in checks.clues)
    note = view.words("")("rings.note_for_word" if has_tags else "rings.note")
    if not printed.is_new(note):
        return task
    return _with_note(task, note, view)


def _with_note_on_cut_outs(task: Task, view: View) -> Task:
    """Return a task of a booklet, with a word on where its pieces are if it has any."""
    if any(board.tiles or board.is_cut_out for part in task.parts for board in boards_in(part)):
        return _with_note(task, view.words("")("book.where_to_cut"), view)
    return task


def _with_note(task: Task, note: str, view: View) -> Task:
    # Children get one instruction on each line.
    between = "\n" if view.junior else " "
    return replace(task, text=f"{task.text}{between}{note}".strip())


def _without_help(task: Task) -> Task:
    """Return the task without its tip, and without the examples in its rules."""
    panels = [replace(panel, examples=(), speaker=None) for panel in task.panels]
    return replace(task, tip=None, panels=panels)
