"""Deals templates and single tasks as a build would, and reads what they print."""

from dataclasses import fields, is_dataclass, replace
from functools import cache
from pathlib import Path

import worksheets
from tests.readback.figures import read_boards
from worksheets import puzzles
from worksheets.compose.deal.composing import compose
from worksheets.compose.document.documents import document
from worksheets.compose.presenting import present
from worksheets.compose.recipe.plan import plan
from worksheets.compose.recipe.reading import Recipe, recipe_in
from worksheets.drawing.figure import Figure
from worksheets.files.reading import read_file
from worksheets.model.blocks import Board

LANGUAGES = ("en", "de")
SEEDS = (1, 2, 3, 4)
TEMPLATES = [template.name for template in worksheets.list_templates()]
EXERCISES = [name for name in puzzles.exercise_names() if puzzles.puzzle_of(name)]
_FOLDER = Path(__file__).parents[2] / "templates"


def templates_with(puzzle):
    return [one.name for one in worksheets.list_templates() if puzzle in one.puzzles]


@cache
def template_plan(template, lang, paper="a4"):
    recipe = recipe_in(read_file(_FOLDER / f"{template}.toml"))
    return plan(recipe, {"lang": lang, "paper": paper, "notes": True, "jobs": 1}, read_file)


@cache
def lesson(template, seed):
    """Deal a template with its notes. Odd seeds are in English, and even ones in German."""
    planned = template_plan(template, "en" if seed % 2 else "de")
    return present(compose(replace(planned, seed=seed))[0])


def dealt(tasks, seed, **settings):
    recipe = Recipe("test", {"lang": "en", "paper": "a4", "jobs": 1, **settings, "task": tasks})
    return present(compose(plan(recipe, {"seed": seed}, read_file))[0])


def with_pages(worksheet):
    """Each task of the first sheet, with what the pupil reads of it."""
    [chapter] = document(worksheet, "pupils").sections[0].chapters
    return list(
        zip(
            worksheet.sheets[0].entries,
            [task for task in chapter.tasks if task.position],
            strict=True,
        )
    )


def within(thing, kind):
    """Everything of this kind in a document or a block, in order. Figures are not entered."""
    if isinstance(thing, kind):
        yield thing
    elif is_dataclass(thing) and not isinstance(thing, Figure):
        for field in fields(thing):
            yield from within(getattr(thing, field.name), kind)
    elif isinstance(thing, list | tuple):
        for item in thing:
            yield from within(item, kind)


def seen_in(thing):
    return [seen for figure in within(thing, Figure) for seen in read_boards(figure)]


def boards_of(thing):
    return list(within(thing, Board))


def printed_grid(record, part):
    return seen_in(part.question)[0].grid(record.symbols)


def squeezed(text):
    """Drop spaces and hyphens, which depend on where the lines break."""
    return "".join(text.split()).translate(dict.fromkeys(map(ord, "-\xad\x02\ufffe")))
