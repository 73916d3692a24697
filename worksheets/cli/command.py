"""A command as the terminal sees it: its flags, its help, and what it runs."""

import inspect
import shutil
import textwrap
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, NamedTuple

from worksheets.base.messages import messages
from worksheets.base.phrases import as_flag, phrase
from worksheets.base.problems import nearest, quoted, refusal
from worksheets.model.help import described
from worksheets.model.options import Flag, Option
from worksheets.model.shared_options import LANG

_SHORT = {"output": "-o", "help": "-h"}
_WIDEST, _WIDEST_NAME = 100, 26


class CliParameter(NamedTuple):
    option: Option[Any]
    only_for: Sequence[str] = ()
    """The exercises that have it, if the usual one does not."""
    repeats: bool = False
    puzzle: str = ""
    """Whose help describes it, if not that of the command."""

    @property
    def is_flag(self) -> bool:
        return isinstance(self.option, Flag)


class Invocation(NamedTuple):
    values: dict[str, Any]
    """As they were typed. The core checks them."""
    json: bool
    lang: str


@dataclass(frozen=True)
class CliCommand:
    puzzle: str
    name: str
    own: Mapping[str, CliParameter]
    run: Callable[[Invocation], int]
    """Returns the exit status."""
    argument: str = ""
    needs_argument: bool = False
    typed_as: str = ""
    """If not as its puzzle and its name."""

    @property
    def path(self) -> str:
        words = [self.typed_as] if self.typed_as else [self.puzzle, self.name]
        return " ".join(filter(None, ("worksheets", *words)))

    @property
    def flags(self) -> dict[str, CliParameter]:
        flags = {name: one for name, one in self.own.items() if name != self.argument}
        flags.setdefault("lang", CliParameter(LANG.worded_as("messages_lang")))
        return flags | {"json": CliParameter(Flag()), "help": CliParameter(Flag())}

    @property
    def spelt_flags(self) -> dict[str, CliParameter]:
        """Under each way of typing them."""
        return {
            flag: one
            for name, one in self.flags.items()
            for both in _spellings(name, one)
            for flag in both.split("/")
        }

    def parse(self, words: Sequence[str], lang: str) -> dict[str, Any]:
        values, rest = self._split(words)
        if self.argument and rest:
            values[self.argument] = rest.pop(0)
        if rest and "help" not in values:
            raise refusal("extra-argument", value=quoted(rest[0]), command=self.path)
        if self.needs_argument and not {self.argument, "help"} & values.keys():
            raise refusal("missing-argument", name=self._argument_in(lang), command=self.path)
        return values

    def _split(self, words: Sequence[str]) -> tuple[dict[str, Any], list[str]]:
        import typer

        def declared(name: str, one: CliParameter) -> inspect.Parameter:
            kind = bool if one.is_flag else list[str] if one.repeats or one.option.repeats else str
            annotation = Annotated[kind | None, typer.Option(*_spellings(name, one))]  # type: ignore[valid-type]
            return inspect.Parameter(
                name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=annotation
            )

        def shape(**_: object) -> None:
            """Typer reads a command's options from a function's signature."""

        parameters = [declared(*item) for item in self.flags.items()]
        shape.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        shape.__annotations__ = {one.name: one.annotation for one in parameters}
        app = typer.Typer(add_completion=False, rich_markup_mode=None)
        app.command(add_help_option=False, context_settings={"allow_extra_args": True})(shape)
        try:
            context = typer.main.get_command(app).make_context(self.path, list(words))
        except typer.TyperException as error:
            raise self._misuse(getattr(error, "option_name", "")) from None
        given = {
            name: value for name, value in context.params.items() if value not in (None, (), [])
        }
        return given, list(context.args)

    def _misuse(self, typed: str) -> Exception:
        known = self.spelt_flags
        if typed in known:
            code = "flag-with-value" if known[typed].is_flag else "flag-without-value"
            return refusal(code, flag=typed, command=self.path)
        near = nearest(typed, known)
        advice = (
            phrase("did-you-mean", word=near) if near else phrase("see-help", command=self.path)
        )
        return refusal("unknown-flag", flag=quoted(typed), advice=advice)

    def help(self, lang: str) -> str:
        say = messages(self.puzzle, lang, "help")
        argument = self._argument_in(lang)
        usage = argument if self.needs_argument or not argument else f"[{argument}]"
        arguments = [(argument, self._help_of(self.argument, lang))] if argument else []
        flags = [
            (f"{_listed(name, one)} {_placeholder(one, lang)}".strip(),
             self._help_of(name, lang))
            for name, one in self.flags.items()
        ]  # fmt: skip
        return help_page(
            say("cli.usage", command=f"{self.path} {usage}".strip()),
            say(f"command.{self.name}.summary"),
            {say("cli.arguments"): arguments, say("cli.options"): flags},
            say("cli.examples"),
            say(f"command.{self.name}.examples"),
        )

    def _argument_in(self, lang: str) -> str:
        say, key = messages(self.puzzle, lang, "help"), f"cli.argument.{self.argument}"
        return say(key) if key in say else self.argument.upper()

    def _help_of(self, name: str, lang: str) -> str:
        option, only_for, _, puzzle = (self.flags | dict(self.own))[name]
        say = messages(self.puzzle, lang, "help")
        scope = f"command.{self.name}"
        if len(only_for) == 1:
            scope = f"exercise.{only_for[0]}"
        text = described(
            name,
            option,
            "help",
            puzzle=puzzle or self.puzzle,
            scope=scope,
            lang=lang,
            spell=as_flag,
        )
        # Exercises with different defaults share this flag.
        is_merged = self.name == "sheet" and (f"command.sheet.{name}.help" in say or only_for[1:])
        if option.default and not is_merged:
            text = say("cli.with_default", help=text, default=str(option.default))
        return say("cli.only_for", names=say.listed(only_for), help=text) if only_for else text


def _spellings(name: str, parameter: CliParameter) -> list[str]:
    unset = (
        f"/{as_flag(f'no_{name}', '')}" if getattr(parameter.option, "can_be_unset", False) else ""
    )
    return [*filter(None, [_SHORT.get(name)]), as_flag(name, "") + unset]


def _listed(name: str, parameter: CliParameter) -> str:
    return ", ".join(_spellings(name, parameter)).replace("/", ", ")


def _placeholder(parameter: CliParameter, lang: str) -> str:
    key = parameter.option.placeholder or parameter.option.kind
    return "" if parameter.is_flag else messages("", lang, "help")(f"cli.value.{key}")


def help_page(
    usage: str,
    summary: str,
    tables: Mapping[str, Sequence[tuple[str, str]]],
    heading: str,
    examples: str,
) -> str:
    parts = [usage, f"  {summary}"]
    parts += [f"{title}\n{columns(rows, '  ')}" for title, rows in tables.items() if rows]
    lines = (f"  worksheets {line}" for line in examples.strip().splitlines())
    return "\n\n".join([*parts, "\n".join([heading, *lines])])


def columns(rows: Iterable[tuple[str, str]], indent: str = "") -> str:
    rows = list(rows)
    names = min(max(len(name) for name, _ in rows), _WIDEST_NAME)
    width = min(max(shutil.get_terminal_size((_WIDEST, 0)).columns - 1, 60), _WIDEST)
    return "\n".join(
        textwrap.fill(
            text,
            width,
            initial_indent=f"{indent}{name:{names}}  ",
            subsequent_indent=" " * (len(indent) + names + 2),
            break_on_hyphens=False,
        )
        for name, text in rows
    )
