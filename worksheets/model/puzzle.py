"""What a puzzle's folder declares. Every front builds its commands and forms from this."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from worksheets.base.problems import Problem
from worksheets.drawing.figure import Figure
from worksheets.model.options import Option, Options, OptionsT

if TYPE_CHECKING:
    from worksheets.model.blocks import Board
    from worksheets.model.checks import CheckFinders
    from worksheets.model.exercise import Exercise, View

DEMANDS = RECALL, APPLY, REASON = 1, 2, 3
"""What a task asks of pupils. German teachers know these as the three Anforderungsbereiche."""

Answer = TypeVar("Answer")
Run = Callable[[str, dict[str, Any]], Any]
"""Runs one of the puzzle's commands with those of the typed options that it has."""


class Figures(NamedTuple):
    """What a command that draws returns."""

    figures: Sequence[Figure]
    series: str = ""
    """The word before the number in the file names, if there is a file for each figure."""
    notices: Sequence[Problem] = ()
    details: Mapping[str, int] = {}


class NewPuzzles(NamedTuple):
    """How a form gets a puzzle for a command that needs one as its argument."""

    wishes: type[Options]
    """What can be asked of a new puzzle. The command's options imply these for the given one."""
    make: Callable[[Run, dict[str, Any], dict[str, Any]], dict[str, Any]]
    """Takes the command's typed options and the wishes, and returns the options that change."""

    @property
    def menus(self) -> list[str]:
        """The names of the wishes that only a new puzzle can meet."""
        return [name for name, option in self.wishes.declared.items() if option.shapes_puzzle]


class Report(NamedTuple):
    """An answer as the command line prints it."""

    json: object
    text: Callable[[], str]
    is_no: bool = False
    """Whether the answer is that there is no solution, which sets the exit status."""
    notices: Sequence[str] = ()
    seed: int | None = None


@dataclass(frozen=True)
class Command(Generic[OptionsT, Answer]):
    """One of a puzzle's commands.

    That in `solve.py` is `worksheets PUZZLE solve` and `solve_PUZZLE`.
    """

    options: type[OptionsT]
    run: Callable[[OptionsT], Answer]
    """Does the work. Its docstring becomes that of the Python function."""
    argument: str
    """The option that Python takes by position. If it has no default, the command does too."""
    report: Callable[[Answer, OptionsT], Report] | None = None
    """Turns the answer into what is printed. A command that returns `Figures` has none."""
    new_puzzles: NewPuzzles | None = None

    @property
    def needs_argument(self) -> bool:
        return self.options.declared[self.argument].default is None


@dataclass(frozen=True)
class Puzzle:
    """What a puzzle's folder exports. Its exercises and commands are loaded only when needed."""

    package: str
    emblem: Figure
    """A square picture for the header."""
    scene: str
    """Three emoji, from small to large, that stand beside the title of a children's sheet."""
    usual: str
    """The exercise that `sheet` makes when none is named."""
    order: Sequence[str] = ()
    """The order in which its exercises are listed. Those that are not named come last."""
    demands: Mapping[str, int] = field(default_factory=dict)
    """The demand of each exercise that asks for less or more than to apply what was taught."""
    whole_sheet: Mapping[str, Option[Any]] = field(default_factory=dict)
    """Options that a recipe may set once, for every task that has them."""
    answers: Mapping[str, str] = field(default_factory=dict)
    """The public classes that its commands return, each with its command."""
    poster_figures: Sequence[str] = ()
    """The names of the `FIGURES` in its `poster_figures.py`, which a teacher's text can show."""

    @property
    def name(self) -> str:
        return self.package.rpartition(".")[2]

    @property
    def exercises(self) -> list[str]:
        found = _files_in(f"{self.package}.exercises")
        return [*self.order, *(name for name in found if name not in self.order)]

    @property
    def commands(self) -> list[str]:
        """The names of its commands, with `solve` first."""
        return sorted(_files_in(f"{self.package}.commands"), key=lambda name: name != "solve")

    def exercise(self, name: str) -> "Exercise[Any, Any]":
        found: Exercise[Any, Any] = self._member("exercises", name, "EXERCISE")
        return found

    def checks(self) -> "CheckFinders":
        found: CheckFinders = import_module(f"{self.package}.checks").CHECKS
        return found

    def poster_figure(self, name: str, view: "View") -> "list[Board]":
        boards: list[Board] = import_module(f"{self.package}.poster_figures").FIGURES[name](view)
        return boards

    def command(self, name: str) -> Command[Any, Any]:
        found: Command[Any, Any] = self._member("commands", name, "COMMAND")
        return found

    def answer(self, name: str) -> type:
        """Return one of the public classes that its commands return."""
        found: type = self._member("commands", self.answers[name], name)
        return found

    def _member(self, folder: str, file: str, name: str) -> Any:
        """Import a file in one of the puzzle's folders, and return what has this name in it."""
        return getattr(import_module(f"{self.package}.{folder}.{file.replace('-', '_')}"), name)


@cache
def _files_in(package: str) -> list[str]:
    """Return the names of a package's modules, with hyphens as users type them."""
    modules = iter_modules(import_module(package).__path__)
    return [module.name.replace("_", "-") for module in modules]
