"""Every board of a worksheet as a file of its own, with an index page."""

import re
from collections.abc import Iterator
from html import escape
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from worksheets.base.messages import messages
from worksheets.base.workers import progress
from worksheets.drawing.export import Look
from worksheets.drawing.figure import Figure
from worksheets.model.blocks import boards_in
from worksheets.model.worksheet import Task, Worksheet
from worksheets.pages.flow import part_label

FOLDER = "-figures"
_LINK = re.compile(rb'<a href="((?:task|example|sheet)-[a-z0-9-]+\.(?:svg|png|pdf))">')

_STYLE = """
body { font-family: system-ui, sans-serif; margin: 2em; color: #111; background: #fff }
section { display: flex; flex-wrap: wrap; gap: 1.5em }
figure { margin: 0; width: 19em }
img { width: 100%; max-height: 26em; object-fit: contain }
figcaption { font-size: 0.85em; overflow-wrap: anywhere; max-height: 12em; overflow: auto }
"""


class _Entry(NamedTuple):
    heading: str
    side: str
    file: str
    figure: Figure


def figure_files(worksheet: Worksheet, look: Look, kind: str) -> Iterator[tuple[str, bytes]]:
    entries = list(_entries(worksheet, kind))
    report = progress.get()
    yield f"{FOLDER}/index.html", _index(worksheet, entries).encode()
    for done, entry in enumerate(entries, 1):
        yield f"{FOLDER}/{entry.file}", look.paint(entry.figure, kind)
        report(done, len(entries))


def earlier_figures(folder: Path) -> list[str]:
    """The tails of what an earlier run wrote, by its index. A teacher's other files are not."""
    try:
        index = (folder / "index.html").read_bytes()
    except OSError:
        return []
    return [f"{FOLDER}/{name.decode()}" for name in _LINK.findall(index)]


def _entries(worksheet: Worksheet, kind: str) -> Iterator[_Entry]:
    say = messages("compose", worksheet.lang)
    for pupil, sheet in enumerate(worksheet.sheets, 1):
        examples = 0
        for task in sheet.tasks:
            examples += task.number is None and task.exercise != "text"
            if task.common and pupil > 1:
                continue
            start = f"task-{task.number:02}" if task.number else f"example-{examples:02}"
            heading = f"{task.number or ''} {task.title}".strip()
            if len(worksheet.sheets) > 1 and not task.common:
                start = f"sheet-{pupil:03}-{start}"
                heading = f"{sheet.name or say('figures.sheet', number=pupil)} · {heading}"
            for side, name, figure in _boards(task):
                yield _Entry(heading, say(f"figures.{side}"), f"{start}{name}.{kind}", figure)


def _boards(task: Task) -> Iterator[tuple[str, str, Figure]]:
    for board in boards_in(task.intro):
        yield "question", f"-{task.exercise.replace('.', '-')}-question-{board.name}", board.figure
    for index, part in enumerate(task.parts):
        label = part_label(index, len(task.parts)).removesuffix(")")
        start = (f"-{int(label):03}" if label.isdigit() else label) + "-"
        start += task.exercise.replace(".", "-")
        on_the_page = "question" if task.number else "answer"
        for side, blocks in ((on_the_page, part.question), ("answer", part.answer)):
            boards = list(boards_in(blocks))
            for number, board in enumerate(boards, 1):
                detail = board.name or (f"{number:02}" if len(boards) > 1 else "")
                yield side, f"{start}-{side}{detail and '-'}{detail}", board.figure


def _index(worksheet: Worksheet, entries: list[_Entry]) -> str:
    say = messages("compose", worksheet.lang)
    title = escape(say("figures.title", title=worksheet.title))
    lines = [
        "<!DOCTYPE html>",
        f'<html lang="{worksheet.lang}">',
        '<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{title}</title>",
        f"<style>{_STYLE}</style>",
        f"<h1>{title}</h1>",
        f"<p>{escape(say('figures.intro'))}</p>",
    ]
    for heading, group in groupby(entries, lambda entry: entry.heading):
        lines += [f"<h2>{escape(heading)}</h2>", "<section>", *map(_card, group), "</section>"]
    return "\n".join([*lines, "</html>", ""])


def _card(entry: _Entry) -> str:
    alt = escape(f"{entry.figure.title}. {entry.figure.description}")
    picture = (
        f'<object data="{entry.file}" type="application/pdf" title="{alt}" height="300"></object>'
        if entry.file.endswith(".pdf")
        else f'<img src="{entry.file}" alt="{alt}" loading="lazy">'
    )
    link = f'<a href="{entry.file}">{entry.file}</a>'
    caption = f"<b>{escape(entry.side)}</b><br>{link}<br>{alt}"
    return f"<figure>{picture}<figcaption>{caption}</figcaption></figure>"
