"""Every board of a worksheet as a file of its own, with an index page."""

import re
from collections.abc import Iterator
from html import escape
from itertools import groupby
from typing import NamedTuple

from worksheets.base.messages import messages
from worksheets.base.problems import Problem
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


class _FigureFile(NamedTuple):
    heading: str
    side: str
    """Says whether it is the question or the answer, in the sheet's language."""
    file: str
    figure: Figure


def figure_files(worksheet: Worksheet, look: Look, kind: str) -> Iterator[tuple[str, bytes]]:
    """Yield the index and then each figure, as the tail of its name and its content."""
    files = list(_files_of(worksheet, kind))
    report = progress.get()
    yield INDEX, with_checksum(_index(worksheet, files).encode(), "html")
    for done, figure_file in enumerate(files, 1):
        data = look.paint(figure_file.figure, kind)
        yield f"{FOLDER}/{figure_file.file}", with_checksum(data, kind)
        report(done, len(files))


def figure_notices(worksheet: Worksheet, look: Look, kind: str) -> list[Problem]:
    """Return what the teacher should know about the files of `figure_files`."""
    if kind != "png":
        return []
    return look.png_notices(figure_file.figure for figure_file in _files_of(worksheet, kind))


def has_figures(worksheet: Worksheet) -> bool:
    return any(any(_boards(entry)) for entry in worksheet.sheets[0].entries)


def listed_in(index: bytes) -> list[str] | None:
    """Return the tails of the figures in an index, or None if it is edited or not ours."""
    if not is_unedited(index):
        return None
    return [f"{FOLDER}/{name.decode()}" for name in _LINK.findall(index)]


def _files_of(worksheet: Worksheet, kind: str) -> Iterator[_FigureFile]:
    """Name every board of every sheet. Those that all sheets share come only once."""
    say = messages("", worksheet.records.lang)
    for number, sheet in enumerate(worksheet.versions, 1):
        examples = 0
        for entry in sheet.entries:
            if entry.number is None and (entry.puzzle or any(_boards(entry))):
                examples += 1
            if entry.is_common and number > 1:
                continue
            start = f"task-{entry.number:02}" if entry.number else f"example-{examples:02}"
            heading = f"{entry.printed_number} {entry.title}".strip()
            if len(worksheet.versions) > 1 and not entry.is_common:
                start = f"sheet-{number:03}-{start}"
                whose = sheet.name or sheet.group or say("figures.sheet", number=number)
                heading = f"{whose} · {heading}"
            for side, name, figure in _boards(entry):
                yield _FigureFile(heading, say(f"figures.{side}"), f"{start}{name}.{kind}", figure)


def _boards(entry: Entry) -> Iterator[tuple[str, str, Figure]]:
    """Yield each board of a task with its side, and with the end of its file's name."""
    exercise = entry.task.exercise.replace(".", "-")
    for index, part in enumerate(entry.parts):
        label = part_label(index, len(entry.parts)).removesuffix(")")
        if entry.numbers_its_parts:
            label = entry.name_of_part(index)
        if label.isdigit():
            label = f"-{int(label):03}"
        shows_only_answer = entry.is_example and (entry.puzzle or part.answer)
        question = () if shows_only_answer else printed_blocks(part.question)
        for side, blocks in (("question", question), ("answer", part.answer)):
            boards = list(boards_in(blocks))
            for number, board in enumerate(boards, 1):
                name = f"{label}-{exercise}-{side}"
                if board.name:
                    name += f"-{board.name}"
                elif len(boards) > 1:
                    name += f"-{number:02}"
                yield side, name, _with_tiles(board)


def _with_tiles(board: Board) -> Figure:
    """Return a board's figure, with its tiles to cut out below it."""
    if not board.tiles:
        return board.figure
    box = board.figure.box
    tiles = cut_outs(board.tiles, int(box.width + box.left))
    return extended(board.figure, tiles.box.height + 0.4, moved(tiles.shapes, 0, 0.4))


def _index(worksheet: Worksheet, files: list[_FigureFile]) -> str:
    """Return the web page that shows all the figures."""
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
    for heading, group in groupby(files, lambda figure_file: figure_file.heading):
        lines += [f"<h2>{escape(heading)}</h2>", "<section>", *map(_html, group), "</section>"]
    return "\n".join([*lines, "</html>", ""])


def _html(figure_file: _FigureFile) -> str:
    _, side, file, figure = figure_file
    alt = escape(f"{figure.title}. {figure.description}")
    if file.endswith(".pdf"):
        picture = (
            f'<object data="{file}" type="application/pdf" title="{alt}" height="300"></object>'
        )
    else:
        picture = f'<img src="{file}" alt="{alt}" loading="lazy">'
    caption = f'<b>{escape(side)}</b><br><a href="{file}">{file}</a><br>{alt}'
    return f"<figure>{picture}<figcaption>{caption}</figcaption></figure>"
