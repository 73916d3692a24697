"""Splits the words after a command into its flags and its argument, with typer."""

import inspect
from collections.abc import Sequence
from typing import Annotated, Any

import typer

from worksheets.base.phrases import phrase
from worksheets.base.problems import WorksheetError, nearest, quoted, refusal
from worksheets.cli.command import CliCommand, CliParameter


def parse(command: CliCommand, words: Sequence[str], lang: str) -> dict[str, Any]:
    """Return the value of each parameter that the words give, unchecked."""
    values, arguments = _split(command, words)
    if "help" in values:
        return values
    if command.argument and arguments:
        values[command.argument] = arguments.pop(0)
    if arguments:
        raise refusal("extra-argument", value=quoted(arguments[0]), command=command.path)
    if command.needs_argument and command.argument not in values:
        raise refusal("missing-argument", name=command.argument_label(lang), command=command.path)
    return values


def _split(command: CliCommand, words: Sequence[str]) -> tuple[dict[str, Any], list[str]]:
    """Return the values of the flags that are given, and the remaining words."""

    def stand_in(**_: object) -> None:
        """Do nothing. typer only reads the flags from this function's signature."""

    keywords = [_as_keyword(name, parameter) for name, parameter in command.flags.items()]
    stand_in.__signature__ = inspect.Signature(keywords)  # type: ignore[attr-defined]
    stand_in.__annotations__ = {keyword.name: keyword.annotation for keyword in keywords}
    app = typer.Typer(add_completion=False, rich_markup_mode=None)
    app.command(add_help_option=False)(stand_in)
    typer_command = typer.main.get_command(app)
    # Only the parser runs, since the core checks the values. typer's own checks would load
    # pydantic, which takes longer than solving most puzzles.
    parser = typer_command.make_parser(typer.Context(typer_command))
    try:
        values, arguments, _ = parser.parse_args(list(words))
    except typer.TyperException as error:
        raise _misuse_of(getattr(error, "option_name", ""), command) from None
    return values, arguments


def _as_keyword(name: str, parameter: CliParameter) -> inspect.Parameter:
    """Return the keyword parameter from which typer makes this flag."""
    value_type: Any = str
    if not parameter.takes_value:
        value_type = bool
    elif parameter.repeats or parameter.option.repeats:
        value_type = list[str]
    *short_flags, long_flag = parameter.spellings(name)
    # typer takes a flag and its negation as one text, like "--notes/--no-notes".
    option = typer.Option(*short_flags, "/".join([long_flag, *parameter.negations(name)]))
    annotation = Annotated[value_type | None, option]
    return inspect.Parameter(
        name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=annotation
    )


def _misuse_of(flag: str, command: CliCommand) -> WorksheetError:
    """Return our own refusal for a flag that typer has rejected."""
    known = command.spelt_flags
    if flag in known:
        code = "flag-without-value" if known[flag].takes_value else "flag-with-value"
        return refusal(code, flag=flag, command=command.path)
    if similar := nearest(flag, known):
        advice = phrase("did-you-mean", word=similar)
    else:
        advice = phrase("see-help", command=command.path)
    return refusal("unknown-flag", flag=quoted(flag), advice=advice)
