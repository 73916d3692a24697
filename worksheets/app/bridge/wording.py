"""Words a problem for the page, which shows it beside a field and knows no flags."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace

from worksheets import puzzles
from worksheets.app.bridge.request import Request
from worksheets.app.forms import Form, figure_form, sheet_form, task_form
from worksheets.base.messages import messages
from worksheets.base.phrases import AnyOf, Phrase
from worksheets.base.problems import Problem, WorksheetError

SAID_BY_THE_CONTROLS = ("pupils-found", "pupils-found-and-skipped", "fixed-not-used")
"""The page shows these things in its table of pupils and on a task's card."""


def worded_problems(problems: Iterable[Problem], request: Request) -> list[dict[str, object]]:
    found = [_worded(one, _form_of(one, request)) for one in problems]
    return [one for index, one in enumerate(found) if one not in found[:index]]


def _form_of(found: Problem, request: Request) -> Form:
    if figure := request.values.get("figure"):
        return figure_form(figure, request.lang)
    if found.task and "recipe" in request.values:
        with suppress(WorksheetError):
            typed = request.values["recipe"]["task"][found.task - 1].get("exercise")
            return task_form(puzzles.exercise_name(typed), request.lang)
    return sheet_form(request.lang)


def _worded(found: Problem, form: Form) -> dict[str, object]:
    sentence = _for_page(Phrase(found.code, found.parameters), form).text(form.lang, form.spell)
    is_task = isinstance(found.place, Phrase) and found.place.code == "in-task"
    place = found.place.text(form.lang) if isinstance(found.place, Phrase) else found.place
    if place and not is_task:
        sentence = f"{place}: {sentence}"
    elif not any(sentence.startswith(str(value) or "\0") for value in found.parameters.values()):
        sentence = sentence[:1].upper() + sentence[1:]
    classes = found.parameters.get("classes", ())
    return {
        "code": found.code,
        "text": sentence,
        "option": found.option,
        "task": found.task,
        "classes": classes if isinstance(classes, tuple) else (),
    }


def _for_page(words: Phrase, form: Form) -> Phrase:
    """With the page's own sentence, where the usual one speaks of commands or recipes."""
    own = f"instead-{words.code.replace('.', '-')}"
    values = _named(words.values, form)
    if own in messages("", form.lang, "app"):
        return Phrase(own, values, "app")
    return words._replace(values=values)


def _named(values: Mapping[str, object], form: Form) -> dict[str, object]:
    def named(key: str, value: object) -> object:
        if isinstance(value, Phrase):
            return _for_page(value, form)
        if isinstance(value, AnyOf):
            return type(value)(named(key.removesuffix("s"), item) for item in value)
        if key == "exercise" and value in puzzles.exercise_names():
            puzzle, _, own = str(value).rpartition(".")
            summary = messages(puzzle, form.lang, "help")(f"exercise.{own}.summary")
            return messages("", form.lang, "app")("quoted", words=summary)
        return form.word_for(key, value) if isinstance(value, str) else value

    return {key: named(key, value) for key, value in values.items()}


def without_task(found: Problem) -> Problem:
    """For one that comes from a file which is not yet the page's sheet."""
    return replace(found, task=None, option=None)
