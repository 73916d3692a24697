"""Small pictures of a template's first page, and of the start of an exercise."""

import io
from base64 import b64encode
from dataclasses import replace
from typing import Final, NamedTuple

from PIL import Image

from worksheets import puzzles
from worksheets.api.rendering import painted
from worksheets.base.messages import LANGUAGES, messages
from worksheets.base.threads import LIBRARIES
from worksheets.base.workers import map_in_order
from worksheets.compose.deal.composing import excerpt
from worksheets.compose.document.documents import document
from worksheets.compose.presenting import present
from worksheets.compose.recipe.plan import plan
from worksheets.compose.recipe.reading import Recipe, recipe_in
from worksheets.drawing.page import Page, PlacedFigure, shifted
from worksheets.files.reading import read_file
from worksheets.files.shipped import TEMPLATES, names_in, shipped
from worksheets.layout.laying_out import lay_out
from worksheets.layout.metrics import Metrics
from worksheets.model.document import Chapter, Document
from worksheets.writers.raster import rastered

_TEMPLATE_PIXELS_ACROSS = 440
_EXERCISE_PIXELS_ACROSS = 380
_OVERSAMPLING = 3
"""A page is painted this many times as large and then reduced, which smooths its lines."""
_EXERCISE_ASPECT = 3 / 2
_EDGE = 14
"""The white edge that stays around an exercise, in points."""
_WEBP_QUALITY = 45
_RGBA: Final = 4


class Subject(NamedTuple):
    name: str
    """The name of a template or an exercise."""
    lang: str


class Thumbnail(NamedTuple):
    data_url: str
    page_count: int


def all_thumbnails() -> dict[Subject, Thumbnail]:
    names = [*names_in(TEMPLATES), *puzzles.exercise_names()]
    subjects = [Subject(name, lang) for lang in LANGUAGES for name in names]
    return dict(zip(subjects, map_in_order(thumbnail_of, subjects, None), strict=True))


def thumbnail_of(subject: Subject) -> Thumbnail:
    template = shipped(subject.name, TEMPLATES)
    if template:
        recipe = recipe_in(template)
    else:
        recipe = Recipe(subject.name, {"task": [_sample_task(subject.name, subject.lang)]})
    planned = plan(recipe, {"lang": subject.lang, "paper": "a4"}, read_file)
    content = document(present(excerpt(planned, 0, 1)), "pupils")
    metrics = Metrics(planned.settings.paper, planned.theme, planned.fonts)
    if template:
        pages = lay_out(content, metrics)
        data_url = _as_data_url(pages[0], _TEMPLATE_PIXELS_ACROSS, content, metrics)
    else:
        pages = lay_out(_without_rules(content), metrics)
        start = _start_of_task(pages, metrics.margin)
        data_url = _as_data_url(start, _EXERCISE_PIXELS_ACROSS, content, metrics)
    return Thumbnail(data_url, len(pages))


def _as_data_url(page: Page, width: int, content: Document, metrics: Metrics) -> str:
    height = round(width * page.size[1] / page.size[0])
    size = _OVERSAMPLING * width, _OVERSAMPLING * height
    with LIBRARIES:
        pixels = rastered(painted([Page(page.size, page.shapes)], content, metrics), size, _RGBA)
    picture = Image.frombuffer("RGBA", size, bytes(pixels.data)).convert("RGB")
    buffer = io.BytesIO()
    picture.reduce(_OVERSAMPLING).save(buffer, "WEBP", quality=_WEBP_QUALITY, method=6)
    return "data:image/webp;base64," + b64encode(buffer.getvalue()).decode()


def _sample_task(exercise: str, lang: str) -> dict[str, object]:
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
    """Drop the rule panels and the tip, which look alike for all exercises of a puzzle."""
    (section,) = content.sections
    tasks = [replace(task, panels=(), tip=None) for task in section.chapters[0].tasks]
    return replace(content, sections=[replace(section, chapters=[Chapter(tasks)])])


def _start_of_task(pages: list[Page], margin: float) -> Page:
    """Cut out the task from its heading down, or from lower if its first figure needs that."""
    page = next((page for page in pages if any(mark.y for mark in page.bookmarks)), pages[0])
    top = max((mark.y for mark in page.bookmarks), default=0)
    below_heading = top + 3 * _EDGE
    figures = [s.y for s in page.shapes if isinstance(s, PlacedFigure) and s.y > below_heading]
    width = page.size[0] - 2 * (margin - _EDGE)
    height = width / _EXERCISE_ASPECT
    top = max(top, min(figures, default=0) - height / 2)
    return Page((width, height), shifted(page.shapes, _EDGE - margin, -top))
