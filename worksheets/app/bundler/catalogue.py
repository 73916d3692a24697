"""All that the page shows before its engine runs: words, forms, templates and their pictures."""

from dataclasses import asdict
from typing import Any

from worksheets import puzzles
from worksheets.api.exercise_list import list_exercises
from worksheets.api.templates import list_templates
from worksheets.app import forms
from worksheets.app.bundler.thumbnails import thumbnail
from worksheets.base.levels import LEVELS
from worksheets.base.messages import LANGUAGES, messages
from worksheets.base.papers import LETTER_COUNTRIES
from worksheets.base.version import __version__
from worksheets.base.workers import map_in_order
from worksheets.compose.recipe.reading import recipe_in
from worksheets.files.shipped import TEMPLATES, names_in, shipped

_SET_ELSEWHERE = ("output", "jobs", "roster", "class_", "no_records")
"""The page names its downloads itself, has a table for the class, and says what a PDF holds."""


def catalogue() -> dict[str, Any]:
    subjects = [*names_in(TEMPLATES), *puzzles.exercise_names()]
    wanted = [(subject, lang) for lang in LANGUAGES for subject in subjects]
    pictures = dict(zip(wanted, map_in_order(thumbnail, wanted, None), strict=True))
    found = without_pictures()
    for lang, own in found["languages"].items():
        for entry in (*own["templates"], *own["exercises"]):
            entry["picture"], entry["pages"] = pictures[entry["name"], lang]
    return found


def without_pictures() -> dict[str, Any]:
    files = (shipped(name, TEMPLATES) for name in names_in(TEMPLATES))
    recipes = (recipe_in(file) for file in files if file)
    return {
        "version": __version__,
        "letterCountries": sorted(LETTER_COUNTRIES),
        "recipes": {recipe.name: recipe.table for recipe in recipes},
        "languages": {lang: _in_language(lang) for lang in LANGUAGES},
    }


def _in_language(lang: str) -> dict[str, Any]:
    say, pages = messages("", lang, "app"), messages("", lang)
    titles = {name: messages(name, lang)("title") for name in puzzles.NAMES}
    return {
        "name": say(f"choice.lang.{lang}"),
        "words": say.under("page"),
        "levels": [{"value": level, "label": pages(f"level.{level}")} for level in LEVELS],
        "puzzles": [{"name": name, "title": title} for name, title in titles.items()],
        "templates": [asdict(template) for template in list_templates(lang=lang)],
        "exercises": [_exercise(one.name, one.summary, lang) for one in list_exercises(lang=lang)],
        "sheet": forms.sheet_form(lang).fields(without=_SET_ELSEWHERE),
        "forAllTasks": [one for form in forms.whole_sheet_forms(lang) for one in form.fields()],
        "figures": [
            _figure(name, titles.get(name) or say("page.figures.free_board"), lang)
            for name in puzzles.having("draw")
        ],
    }


def _exercise(name: str, summary: str, lang: str) -> dict[str, Any]:
    fields = forms.task_form(name, lang).fields(without=("lang",))
    return {
        "name": name,
        "puzzle": puzzles.puzzle_of(name),
        "summary": summary
        if puzzles.puzzle_of(name)
        else messages("", lang, "app")("sample.summary"),
        "fields": fields,
        "main": forms.main_fields(name, fields),
        "count": puzzles.exercise(name).count,
    }


def _figure(name: str, title: str, lang: str) -> dict[str, Any]:
    fields = forms.figure_form(name, lang).fields()
    return {
        "name": name,
        "title": title,
        "fields": fields,
        "look": forms.LOOK_OF_FIGURES,
        "hasOthers": bool(puzzles.command(name, "draw").another),
    }
