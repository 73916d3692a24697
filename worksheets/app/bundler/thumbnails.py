"""Small pictures of a template's first page, and of the start of an exercise."""

import io
from base64 import b64encode
from dataclasses import replace

from PIL import Image

from worksheets import puzzles
from worksheets.api.rendering import painted
from worksheets.base.messages import messages
from worksheets.base.threads import LIBRARIES
from worksheets.compose.deal.composing import excerpt
from worksheets.compose.document.documents import document
from worksheets.compose.presenting import present
from worksheets.compose.recipe.plan import plan
from worksheets.compose.recipe.reading import Recipe, recipe_in
from worksheets.drawing.page import Page, PlacedFigure, shifted
from worksheets.files.reading import read_file
from worksheets.files.shipped import TEMPLATES, shipped
from worksheets.layout.laying_out import lay_out
from worksheets.layout.metrics import Metrics
from worksheets.model.document import Document, Group
from worksheets.writers.raster import rastered

_PAGE_PIXELS, _TASK_PIXELS, _FINER = 440, 380, 3
_TASK_SHAPE = 3 / 2
_EDGE = 14
_QUALITY = 60


def thumbnail(wanted: tuple[str, str]) -> tuple[str, int]:
    """For a template or an exercise in a language: a data URL, and the number of pages."""
    subject, lang = wanted
    file = shipped(subject, TEMPLATES)
    recipe = recipe_in(file) if file else Recipe(subject, {"task": [_task(subject, lang)]})
    planned = plan(recipe, {"lang": lang, "paper": "a4"}, read_file)
    content = document(present(excerpt(planned, 1, 0, 1)), "pupils")
    metrics = Metrics(planned.settings.paper, planned.theme, planned.fonts)
    pages = lay_out(content if file else _without_rules(content), metrics)
    page = pages[0] if file else _start_of_task(pages, metrics.margin)
    width = _PAGE_PIXELS if file else _TASK_PIXELS
    size = _FINER * width, _FINER * round(width * page.size[1] / page.size[0])
    with LIBRARIES:
        pixels = rastered(painted([Page(page.size, page.shapes)], content, metrics), size, 4)
    buffer = io.BytesIO()
    picture = Image.frombuffer("RGBA", size, bytes(pixels.data)).convert("RGB").reduce(_FINER)
    picture.save(buffer, "WEBP", quality=_QUALITY)
    return "data:image/webp;base64," + b64encode(buffer.getvalue()).decode(), len(pages)


def _task(exercise: str, lang: str) -> dict[str, object]:
    if puzzles.puzzle_of(exercise):
        return {"exercise": exercise}
    say = messages("", lang, "app")
    return {
        "exercise": exercise,
        "title": say("sample.title"),
        "text": say("sample.text"),
        "lines": 6,
    }


def _without_rules(content: Document) -> Document:
    """They look alike for all of a puzzle's exercises."""
    (section,) = content.sections
    tasks = [replace(task, panels=(), tip=None) for task in section.groups[0].tasks]
    return replace(content, sections=[replace(section, groups=[Group(tasks)])])


def _start_of_task(pages: list[Page], margin: float) -> Page:
    """From its heading down, but so that its first figure is in sight."""
    page = next((page for page in pages if any(mark.y for mark in page.bookmarks)), pages[0])
    top = max((mark.y for mark in page.bookmarks), default=0)
    figures = [s.y for s in page.shapes if isinstance(s, PlacedFigure) and s.y > top + 3 * _EDGE]
    width = page.size[0] - 2 * (margin - _EDGE)
    height = width / _TASK_SHAPE
    top = max(top, min(figures, default=0) - height / 2)
    return Page((width, height), shifted(page.shapes, _EDGE - margin, -top))
