"""Describes options as the fields of a form, so that the page needs to know no puzzle."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from worksheets import puzzles
from worksheets.app.bridge.own_words import default_wordings
from worksheets.base.messages import messages
from worksheets.base.phrases import AnyOf, worded
from worksheets.compose.recipe.option_kinds import Grades, Questions
from worksheets.compose.recipe.reading import task_options
from worksheets.compose.recipe.settings import LONGEST_HEADING, Settings, TaskSettings
from worksheets.model.help import described
from worksheets.model.options import File, Option, Side, Text
from worksheets.model.picture import PictureFile
from worksheets.model.shared_options import FigureOptions

Field = dict[str, Any]
LOOK_OF_FIGURES = tuple(FigureOptions.declared)
_MOST_IN_A_MENU = 30
_MAIN = ("size", "level")
_MOST_MAIN = 3
_MAIN_OF_OWN_TEXT = ("title", "text", "lines", "image", "answer")
_OF_A_PICTURE = ("alt", "width")


@dataclass(frozen=True)
class Form:
    options: Mapping[str, Option[Any]]
    lang: str
    puzzle: str = ""
    scope: str = ""
    """As for `described`."""

    def fields(self, *, without: tuple[str, ...] = ()) -> list[Field]:
        return [self._field(name) for name in self.options if name not in without]

    def label(self, name: str) -> str:
        return self._own("label", name) or self._described(name, "label")

    def word_for(self, name: str, value: object) -> str:
        """What a menu calls one of an option's values."""
        app, pages = (messages(self.puzzle, self.lang, book) for book in ("app", "pages"))
        if (key := f"choice.{name}.{value}") in app:
            return app(key)
        if f"as_printed.{name}" in app and (key := f"{app(f'as_printed.{name}')}.{value}") in pages:
            return pages(key)
        is_side = isinstance(self.options.get(name), Side) and isinstance(value, int)
        return f"{value} × {value}" if is_side else str(value)

    def spell(self, name: str, value: str) -> str:
        """An option within a sentence: by its label, and never as a flag."""
        say, form = messages("", self.lang, "app"), self
        if name not in self.options:
            form = sheet_form(self.lang)
        if name not in form.options:
            return say("quoted", words=name)
        words = f"{form.label(name)}: {form.word_for(name, value)}" if value else form.label(name)
        return say("quoted", words=words)

    def _field(self, name: str) -> Field:
        option = self.options[name]
        choices = list(self._choices(name))
        field = {
            "name": name,
            "label": self.label(name),
            "hint": self._hint(name, has_menu=bool(choices)),
            "widget": self._widget(name, has_menu=bool(choices)),
            "default": None if option.default == () else option.default,
            "choices": choices,
            "shapesPuzzle": option.shapes_puzzle,
        }
        if option.kind == "integer":
            field["bounds"] = option.bounds
        if isinstance(option, PictureFile):
            field["box"] = option.box
        if type(option) is File and self.scope.startswith("exercise."):
            field["takesPuzzles"] = True
        if name in ("instructions", "questions") and self.puzzle:
            exercise = f"{self.puzzle}.{self.scope.removeprefix('exercise.')}"
            field["wordings"] = default_wordings(exercise, name, self.lang)
        if name in _OF_A_PICTURE and "image" in self.options:
            field["needs"] = "image"
        if example := self._own("example", name):
            field["example"] = example
        if unset := self._own("unset", name):
            field["unset"] = unset
        return field

    def _choices(self, name: str) -> Iterator[dict[str, object]]:
        option = self.options[name]
        if option.several_of:
            yield from self._choices(option.several_of)
            return
        values = option.choices
        if isinstance(option, Side) and option.bounds:
            sides = range(option.bounds[0], option.bounds[1] + 1)
            values = tuple(sides) if len(sides) <= _MOST_IN_A_MENU else ()
        elif option.kind == "text" and not values:
            # A text may have usual values, which are then offered beside one's own.
            values = tuple(messages(self.puzzle, self.lang, "app").under(f"choice.{name}"))
        yield from ({"value": value, "label": self.word_for(name, value)} for value in values)

    def _widget(self, name: str, *, has_menu: bool) -> str:
        option = self.options[name]
        if name == puzzles.FREE_BOARD:
            return "board"
        if isinstance(option, PictureFile):
            return "picture"
        if isinstance(option, Grades):
            return "menu-or-scale"
        if isinstance(option, Questions):
            return "questions"
        if option.several_of:
            return "several"
        if has_menu:
            return {"text": "menu-or-text", "file": "menu-or-file"}.get(option.kind, "menu")
        is_long = isinstance(option, Text) and option.longest > LONGEST_HEADING
        is_long = is_long and not option.default
        if is_long or self._own("example", name):
            return "long-text"
        return option.kind if option.kind in ("flag", "integer", "file", "squares") else "text"

    def _hint(self, name: str, *, has_menu: bool) -> str:
        say, option = messages(self.puzzle, self.lang, "app"), self.options[name]
        for key in (f"{self.scope}.hint.{name}", f"hint.{option.words or name}"):
            if key in say:
                return worded(say, key, {"values": option.values}, self.spell)
        # The help of such an option mostly lists what its menu shows anyway.
        return "" if has_menu or isinstance(option.values, AnyOf) else self._described(name, "help")

    def _own(self, part: str, name: str) -> str:
        say, words = messages(self.puzzle, self.lang, "app"), self.options[name].words or name
        keys = (f"{self.scope}.{part}.{name}", f"{part}.{words}")
        return next((say(key) for key in keys if key in say), "")

    def _described(self, name: str, part: Any) -> str:
        where = {"puzzle": self.puzzle, "scope": self.scope, "lang": self.lang}
        return described(name, self.options[name], part, **where, spell=self.spell)


def sheet_form(lang: str) -> Form:
    return Form(Settings.declared, lang, scope="command.build")


def whole_sheet_forms(lang: str) -> list[Form]:
    """For the options that a sheet may set once, for every task that has them."""
    owners = {key: name for name in puzzles.NAMES for key in puzzles.puzzle(name).whole_sheet}
    shared = puzzles.whole_sheet_options()
    return [Form({key: shared[key]}, lang, name, "command.build") for key, name in owners.items()]


def task_form(exercise: str, lang: str) -> Form:
    puzzle, _, own = exercise.rpartition(".")
    return Form(task_options(exercise), lang, puzzle, f"exercise.{own}")


def figure_form(puzzle: str, lang: str) -> Form:
    return Form(puzzles.command(puzzle, "draw").options.declared, lang, puzzle, "command.draw")


def main_fields(exercise: str, fields: list[Field]) -> list[str]:
    """The two or three that a task's card shows before it is unfolded."""
    own = [field for field in fields if field["name"] not in TaskSettings.declared]
    if not puzzles.puzzle_of(exercise):
        return list(_MAIN_OF_OWN_TEXT)
    options = task_options(exercise)
    usual = [name for name, option in options.items() if option.is_main or name in _MAIN]
    others = [
        field["name"]
        for field in own
        if field["shapesPuzzle"] and field["widget"] in ("menu", "integer")
    ]
    chosen = usual if len(usual) > 1 else list(dict.fromkeys(usual + others))[: _MOST_MAIN - 1]
    return [*chosen, "count"]
