"""Every board of a worksheet as a file of its own, with an index page."""

import re
from collections.abc import Iterator
from html import escape
from itertools import groupby
from typing import NamedTuple

from worksheets.base.messages import messages
from worksheets.base.workers import progress
from worksheets.compose.presenting import Entry, Worksheet
from worksheets.drawing.board import cut_outs
from worksheets.drawing.figure import Figure, extended, moved
from worksheets.files.checksums import is_unedited, with_checksum
from worksheets.model.blocks import Board, boards_in
from worksheets.model.document import part_label
from worksheets.model.printed import printed_blocks
from worksheets.writers.look import Look

FOLDER = "-figures"
INDEX = f"{FOLDER}/index.html"
_LINK = re.compile(rb'<a href="((?:task|example|sheet)-[a-z0-9-]+\.(?:svg|png|pdf))">')

_STYLE = """
body { font-family: system-ui, sans-serif; margin: 2em; color: #111; background: #fff }
section { display: flex; flex-wrap: wrap; gap: 1.5em }
figure { margin: 0; width: 19em }
img { width: 100%; max-height: 26em; object-fit: contain }
figcaption { font-size: 0.85em; overflow-wrap: anywhere; max-height: 12em; overflow: auto }
"""


class _Card(NamedTuple):
    heading: str
    side: str
    file: str
    figure: Figure


def figure_files(worksheet: Worksheet, look: Look, kind: str) -> Iterator[tuple[str, bytes]]:
    entries = list(_entries(worksheet, kind))
    report = progress.get()
    yield INDEX, with_checksum(_index(worksheet, entries).encode(), "html")
    for done, entry in enumerate(entries, 1):
        yield f"{FOLDER}/{entry.file}", with_checksum(look.paint(entry.figure, kind), kind)
        report(done, len(entries))


def listed_in(index: bytes) -> list[str] | None:
    """Return the tails of the figures in an index, or None if it is edited or not ours."""
    if not is_unedited(index):
        return None
    return [f"{FOLDER}/{name.decode()}" for name in _LINK.findall(index)]


def _entries(worksheet: Worksheet, kind: str) -> Iterator[_Card]:
    say = messages("", worksheet.records.lang)
    for pupil, sheet in enumerate(worksheet.versions, 1):
        examples = 0
        for entry in sheet.entries:
            examples += entry.number is None and bool(entry.puzzle or any(_boards(entry)))
            if entry.is_common and pupil > 1:
                continue
            start = f"task-{entry.number:02}" if entry.number else f"example-{examples:02}"
            heading = f"{entry.number or ''} {entry.title}".strip()
            if len(worksheet.versions) > 1 and not entry.is_common:
                start = f"sheet-{pupil:03}-{start}"
                heading = (
                    f"{sheet.name or sheet.group or say('figures.sheet', number=pupil)} · {heading}"
                )
            for side, name, figure in _boards(entry):
                yield _Card(heading, say(f"figures.{side}"), f"{start}{name}.{kind}", figure)


def _boards(entry: Entry) -> Iterator[tuple[str, str, Figure]]:
    for index, part in enumerate(entry.parts):
        label = part_label(index, len(entry.parts)).removesuffix(")")
        start = (f"-{int(label):03}" if label.isdigit() else label) + "-"
        start += entry.task.exercise.replace(".", "-")
        is_hidden = entry.is_example and (entry.puzzle or part.answer)
        question = () if is_hidden else printed_blocks(part.question)
        for side, blocks in (("question", question), ("answer", part.answer)):
            boards = list(boards_in(blocks))
            for number, board in enumerate(boards, 1):
                detail = board.name or (f"{number:02}" if len(boards) > 1 else "")
                yield side, f"{start}-{side}{detail and '-'}{detail}", _with_tiles(board)


def _with_tiles(board: Board) -> Figure:
    if not board.tiles:
        return board.figure
    box = board.figure.box
    tiles = cut_outs(board.tiles, int(box.width + box.left))
    return extended(board.figure, tiles.box.height + 0.4, moved(tiles.shapes, 0, 0.4))


def _index(worksheet: Worksheet, entries: list[_Card]) -> str:
    say = messages("", worksheet.records.lang)
    title = escape(say("figures.title", title=worksheet.records.title))
    lines = [
        "<!DOCTYPE html>",
        f'<html lang="{worksheet.records.lang}">',
        '<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{title}</title>",
        f"<style>{_STYLE}</style>",
        f"<h1>{title}</h1>",
        f"<p>{escape(say('figures.intro'))}</p>",
    ]
    for heading, group in groupby(entries, lambda entry: entry.heading):
        lines += [f"<h2>{escape(heading)}</h2>", "<section>", *map(_html, group), "</section>"]
    return "\n".join([*lines, "</html>", ""])


def _html(entry: _Card) -> str:
    alt = escape(f"{entry.figure.title}. {entry.figure.description}")
    picture = (
        f'<object data="{entry.file}" type="application/pdf" title="{alt}" height="300"></object>'
        if entry.file.endswith(".pdf")
        else f'<img src="{entry.file}" alt="{alt}" loading="lazy">'
    )
    link = f'<a href="{entry.file}">{entry.file}</a>'
    caption = f"<b>{escape(entry.side)}</b><br>{link}<br>{alt}"
    return f"<figure>{picture}<figcaption>{caption}</figcaption></figure>"
