"""Turns records into a worksheet of numbered tasks."""

from collections.abc import Iterable, Sequence
from itertools import count

from worksheets.base.messages import messages
from worksheets.base.workers import progress
from worksheets.compose.catalogue import exercise
from worksheets.compose.records import Records, StoredTask
from worksheets.model.blocks import Lines
from worksheets.model.exercise import Presentation, Record, View
from worksheets.model.worksheet import Part, Sheet, Task, Worksheet


def present(records: Records) -> Worksheet:
    view = View(records.lang, records.shows_level)
    is_handout = all(task.show == "answer" or task.exercise == "text" for task in records.tasks)
    report, done = progress.get(), count(1)
    total = sum(len(parts) for sheet in records.sheets for parts in sheet.tasks)
    shown: dict[tuple[str, Record], Presentation] = {}

    def presented(name: str, record: Record) -> Presentation:
        if (name, record) not in shown:
            shown[name, record] = exercise(name).present(record, view)
        report(next(done), total)
        return shown[name, record]

    first = records.sheets[0]
    common = [
        len(records.sheets) > 1 and all(sheet.tasks[index] == parts for sheet in records.sheets)
        for index, parts in enumerate(first.tasks)
    ]
    sheets = []
    for sheet in records.sheets:
        numbers, tasks = count(1), []
        for task, parts, is_common in zip(records.tasks, sheet.tasks, common, strict=True):
            own = [presented(task.exercise, record) for record in parts]
            if task.show == "answer":
                tasks.append(_example(task, own, records.lang, is_handout, is_common))
            else:
                asks = own[0].answer or any(isinstance(block, Lines) for block in own[0].question)
                tasks.append(_question(task, own, next(numbers) if asks else None, is_common))
        sheets.append(Sheet(sheet.name, tasks))
    return Worksheet(
        records.title, records.subtitle, records.lang, records.seed, records.version, sheets
    )


def _question(
    task: StoredTask, parts: Sequence[Presentation], number: int | None, common: bool
) -> Task:
    return Task(
        task.exercise,
        number,
        parts[0].title if task.title is None else task.title,
        _instructions(task, parts),
        parts[0].intro,
        _joined(part.note for part in parts),
        [Part(part.question, part.answer) for part in parts],
        task.new_page,
        task.per_page,
        common,
        secrets=frozenset().union(*(part.secrets for part in parts)),
        exposes=frozenset().union(*(part.exposes for part in parts)),
        cut_out=any(part.cut_out for part in parts),
    )


def _example(
    task: StoredTask, parts: Sequence[Presentation], lang: str, is_handout: bool, common: bool
) -> Task:
    title = parts[0].title
    if title and not is_handout:
        title = messages("compose", lang)("example", title=title)
    is_text = task.exercise == "text"
    return Task(
        task.exercise,
        None,
        title if task.title is None else task.title,
        _joined([_instructions(task, parts), *(part.note for part in parts)]),
        parts[0].intro,
        "",
        [Part([*(part.question if is_text else ()), *part.answer], ()) for part in parts],
        task.new_page,
        task.per_page,
        common,
        exposes=frozenset().union(*(part.secrets | part.exposes | part.reveals for part in parts)),
    )


def _instructions(task: StoredTask, parts: Sequence[Presentation]) -> str:
    if task.instructions is not None:
        return task.instructions.strip("\n")
    return _joined(part.instructions for part in parts)


def _joined(texts: Iterable[str]) -> str:
    return "\n".join(filter(None, dict.fromkeys(texts)))
