"""Declares a command as the terminal sees it: its flags, and what it runs."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from worksheets.base.messages import messages
from worksheets.base.phrases import as_flag
from worksheets.model.options import Flag, Option
from worksheets.model.shared_options import LANG

_SHORT_FLAGS = {"output": "-o", "help": "-h"}


class CliParameter(NamedTuple):
    """An option as a flag or as the argument of a command."""

    option: Option[Any]
    only_for: Sequence[str] = ()
    """The exercises that have the option, if the puzzle's usual exercise does not."""
    repeats: bool = False
    """The flag may be given several times."""
    puzzle: str = ""
    """The puzzle whose messages describe the option, if that is not the command's puzzle."""

    @property
    def takes_value(self) -> bool:
        return not isinstance(self.option, Flag)

    def spellings(self, name: str) -> list[str]:
        """Return the flags that set the option of this name, such as `-o` and `--output`."""
        short = [_SHORT_FLAGS[name]] if name in _SHORT_FLAGS else []
        return [*short, as_flag(name, "")]

    def negations(self, name: str) -> list[str]:
        """Return the flag that turns the option off, such as `--no-notes`, if it has one."""
        if isinstance(self.option, Flag) and self.option.can_be_unset:
            return [as_flag(f"no_{name}", "")]
        return []


class Invocation(NamedTuple):
    """What the user has asked of a command."""

    values: dict[str, Any]
    """The options as they were typed. The core checks them."""
    json: bool
    lang: str
    """The language for messages."""


@dataclass(frozen=True)
class CliCommand:
    puzzle: str
    """The puzzle's name, which is empty for a general command."""
    name: str
    parameters: Mapping[str, CliParameter]
    run: Callable[[Invocation], int]
    """Does the work, and returns the exit status."""
    argument: str = ""
    """The name of the parameter that is given without a flag."""
    needs_argument: bool = False
    typed_as: str = ""
    """The word that calls the command, if that is not its puzzle and its name."""

    @property
    def path(self) -> str:
        """The words that call the command, such as `worksheets build`."""
        words = [self.typed_as] if self.typed_as else [self.puzzle, self.name]
        return " ".join(["worksheets", *filter(None, words)])

    @property
    def flags(self) -> dict[str, CliParameter]:
        """The parameters apart from the argument, and then those that every command has."""
        flags = dict(self.parameters)
        flags.pop(self.argument, None)
        flags.setdefault("lang", CliParameter(LANG.worded_as("messages_lang")))
        return flags | {"json": CliParameter(Flag()), "help": CliParameter(Flag())}

    @property
    def spelt_flags(self) -> dict[str, CliParameter]:
        """The parameter for each way of typing a flag."""
        return {
            flag: parameter
            for name, parameter in self.flags.items()
            for flag in (*parameter.spellings(name), *parameter.negations(name))
        }

    def argument_label(self, lang: str) -> str:
        """Return the word that stands for the argument in help and messages, such as `RECIPE`."""
        say = messages(self.puzzle, lang, "help")
        key = f"cli.argument.{self.argument}"
        return say(key) if key in say else self.argument.upper()


def as_parameters(options: Mapping[str, Option[Any]]) -> dict[str, CliParameter]:
    return {name: CliParameter(option) for name, option in options.items()}
