"""Describes options as the fields of a form, so that the page needs to know no puzzle."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NotRequired, TypedDict

from worksheets import puzzles
from worksheets.app.usual_sentences import UsualSentence, default_sentences
from worksheets.base.messages import messages
from worksheets.base.phrases import AnyOf, worded
from worksheets.compose.recipe.option_kinds import Grades, Questions
from worksheets.compose.recipe.reading import task_options
from worksheets.compose.recipe.settings import LONGEST_HEADING, Settings, TaskSettings
from worksheets.model.help import described
from worksheets.model.options import File, Option, Side, TypedText
from worksheets.model.own_criteria import CriteriaOption
from worksheets.model.picture import PictureFile, TextOrPictures
from worksheets.model.puzzle import DEMANDS

_MOST_IN_A_MENU = 30
_ALWAYS_MAIN = ("size", "level")
_FEWEST_MAIN = 2
_MAIN_OF_OWN_TEXT = ("title", "text", "lines", "image", "answer")
_ABOUT_THE_IMAGE = ("alt", "width")

Widget = Literal[
    "flag",
    "integer",
    "text",
    "long-text",
    "squares",
    "menu",
    "menu-or-text",
    "menu-or-file",
    "menu-or-scale",
    "several",
    "file",
    "picture",
    "questions",
    "criteria",
    "board",
]


class MenuItem(TypedDict):
    value: str | int
    label: str


class FormField(TypedDict):
    name: str
    label: str
    hint: str
    widget: Widget
    default: str | int | bool | None
    choices: list[MenuItem]
    shapesPuzzle: bool
    bounds: NotRequired[tuple[int, int]]
    box: NotRequired[tuple[int, int]]
    """The most pixels that a picture keeps."""
    usualSentences: NotRequired[list[UsualSentence]]
    """The sentences with the default options, for as long as the sheet has no preview."""
    takesPuzzles: NotRequired[bool]
    """Whether the field's file holds puzzles, which may be pasted too."""
    needs: NotRequired[str]
    """The name of the field without which this one makes no sense."""
    example: NotRequired[str]
    unset: NotRequired[str]
    """What the field shows while it is empty and no value is in force."""


@dataclass(frozen=True)
class Form:
    options: Mapping[str, Option[Any]]
    lang: str
    puzzle: str = ""
    scope: str = ""
    """The exercise or command, such as `exercise.tour`, which may have its own words."""

    def fields(self, *, without: tuple[str, ...] = ()) -> list[FormField]:
        return [self._field(name) for name in self.options if name not in without]

    def label(self, name: str) -> str:
        return self._words_of_page("label", name) or self._words_of_help("label", name)

    def menu(self, name: str) -> list[MenuItem]:
        """Return the choices that the option's field offers, which may be none."""
        name = self.options[name].several_of or name
        return [
            MenuItem(value=value, label=self.word_for(name, value))
            for value in self._menu_values(name)
        ]

    def word_for(self, name: str, value: object) -> str:
        """Return what a menu calls one of an option's values."""
        # A poster's figure is named by its own puzzle.
        puzzle = puzzles.subject_of("", str(value)) if name == "figure" else self.puzzle
        app = messages(puzzle, self.lang, "app")
        if f"choice.{name}.{value}" in app:
            return app(f"choice.{name}.{value}")
        # `as_printed` names the table in `pages` whose words the menu shares with the sheet.
        if f"as_printed.{name}" in app:
            pages = messages(self.puzzle, self.lang, "pages")
            key = app(f"as_printed.{name}") + f".{value}"
            if key in pages:
                return pages(key)
        is_side = isinstance(self.options.get(name), Side) and isinstance(value, int)
        return f"{value} × {value}" if is_side else str(value)

    def spell(self, name: str, value: str) -> str:
        """Return an option as it stands in a sentence: by its label, and never as a flag."""
        form = self if name in self.options else sheet_form(self.lang)
        if name not in form.options:
            words = name
        elif value:
            words = f"{form.label(name)}: {form.word_for(name, value)}"
        else:
            words = form.label(name)
        return messages("", self.lang, "app")("quoted", words=words)

    def _field(self, name: str) -> FormField:
        option = self.options[name]
        choices = self.menu(name)
        field = FormField(
            name=name,
            label=self.label(name),
            hint=self._hint(name, has_menu=bool(choices)),
            widget=self._widget(name, has_menu=bool(choices)),
            default=None if option.default == () else option.default,
            choices=choices,
            shapesPuzzle=option.shapes_puzzle,
        )
        if option.kind == "integer" and option.bounds:
            field["bounds"] = option.bounds
        if isinstance(option, PictureFile):
            field["box"] = option.box
        if isinstance(option, TextOrPictures):
            field["box"] = option.one_picture.box
        if type(option) is File and self.scope.startswith("exercise."):
            field["takesPuzzles"] = True
        if name in ("instructions", "questions") and self.puzzle:
            exercise = f"{self.puzzle}.{self.scope.removeprefix('exercise.')}"
            field["usualSentences"] = default_sentences(exercise, name, self.lang)
        if name in _ABOUT_THE_IMAGE and "image" in self.options:
            field["needs"] = "image"
        if example := self._words_of_page("example", name):
            field["example"] = example
        if unset := self._words_of_page("unset", name):
            field["unset"] = unset
        return field

    def _menu_values(self, name: str) -> Sequence[str | int]:
        option = self.options[name]
        if isinstance(option, Side) and option.bounds:
            sides = range(option.bounds[0], option.bounds[1] + 1)
            return sides if len(sides) <= _MOST_IN_A_MENU else ()
        if option is TaskSettings.demand:
            return DEMANDS
        if option.kind == "text" and not option.choices:
            # A text may have usual values, which are then offered beside one's own.
            return list(messages(self.puzzle, self.lang, "app").under(f"choice.{name}"))
        return option.choices

    def _widget(self, name: str, *, has_menu: bool) -> Widget:
        option = self.options[name]
        if name == puzzles.FREE_BOARD:
            return "board"
        if isinstance(option, PictureFile):
            return "picture"
        if isinstance(option, Grades):
            return "menu-or-scale"
        if isinstance(option, Questions):
            return "questions"
        if isinstance(option, CriteriaOption):
            return "criteria"
        if option.several_of:
            return "several"
        if has_menu and option.kind == "text":
            return "menu-or-text"
        if has_menu and option.kind == "file":
            return "menu-or-file"
        if has_menu:
            return "menu"
        is_long = isinstance(option, TypedText) and option.longest > LONGEST_HEADING
        if (is_long and not option.default) or self._words_of_page("example", name):
            return "long-text"
        match option.kind:
            case "flag" | "integer" | "file" | "squares":
                return option.kind
        return "text"

    def _hint(self, name: str, *, has_menu: bool) -> str:
        option = self.options[name]
        if key := self._key_of_page("hint", name):
            say = messages(self.puzzle, self.lang, "app")
            return worded(say, key, {"values": option.values}, self.spell)
        # The help of such an option mostly lists what its menu shows anyway.
        if has_menu or isinstance(option.values, AnyOf):
            return ""
        return self._words_of_help("help", name)

    def _key_of_page(self, topic: str, name: str) -> str | None:
        """Return the key of the page's own words about an option, if `app.toml` has any."""
        say = messages(self.puzzle, self.lang, "app")
        for key in (f"{self.scope}.{topic}.{name}", f"{topic}.{self.options[name].words or name}"):
            if key in say:
                return key
        return None

    def _words_of_page(self, topic: Literal["label", "example", "unset"], name: str) -> str:
        key = self._key_of_page(topic, name)
        return messages(self.puzzle, self.lang, "app")(key) if key else ""

    def _words_of_help(self, topic: Literal["label", "help"], name: str) -> str:
        return described(
            name,
            self.options[name],
            topic,
            puzzle=self.puzzle,
            scope=self.scope,
            lang=self.lang,
            spell=self.spell,
        )


def sheet_form(lang: str) -> Form:
    return Form(Settings.declared, lang, scope="command.build")


def whole_sheet_forms(lang: str) -> list[Form]:
    """Return a form for each option that a sheet may set once, for every task that has it."""
    owners = {
        name: puzzle for puzzle in puzzles.NAMES for name in puzzles.puzzle(puzzle).whole_sheet
    }
    options = puzzles.whole_sheet_options()
    return [
        Form({name: options[name]}, lang, puzzle, "command.build")
        for name, puzzle in owners.items()
    ]


def task_form(exercise: str, lang: str) -> Form:
    puzzle, _, name = exercise.rpartition(".")
    return Form(task_options(exercise), lang, puzzle, f"exercise.{name}")


def figure_form(puzzle: str, lang: str) -> Form:
    """Return the form of a puzzle's `draw`, which starts with the menus that bring new puzzles."""
    draw = puzzles.command(puzzle, "draw")
    wishes = draw.new_puzzles.wishes.declared if draw.new_puzzles else {}
    return Form(wishes | draw.options.declared, lang, puzzle, "command.draw")


def main_fields(exercise: str, fields: list[FormField]) -> list[str]:
    """Return the names of the few fields that a task's card shows before it is unfolded."""
    if not puzzles.puzzle_of(exercise):
        return list(_MAIN_OF_OWN_TEXT)
    options = task_options(exercise)
    main = [name for name, option in options.items() if option.is_main or name in _ALWAYS_MAIN]
    # An exercise with too few of those shows its first other options that shape the puzzle.
    for field in fields:
        is_new = field["name"] not in main and field["name"] not in TaskSettings.declared
        is_suitable = field["shapesPuzzle"] and field["widget"] in ("menu", "integer")
        if len(main) < _FEWEST_MAIN and is_new and is_suitable:
            main.append(field["name"])
    return [*main, "count"]
