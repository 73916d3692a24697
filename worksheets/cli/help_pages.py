"""Writes what `--help` shows: for one command, for a puzzle, and for the whole program."""

from collections.abc import Mapping, Sequence

from worksheets import puzzles
from worksheets.base.messages import messages
from worksheets.base.phrases import as_flag
from worksheets.cli.command import CliCommand, CliParameter
from worksheets.cli.terminal import columns
from worksheets.model.help import described

HELP_FLAGS = ("-h", "--help")


def command_help(command: CliCommand, lang: str) -> str:
    """Return the help of one command, with its argument and its flags."""
    say = messages(command.puzzle, lang, "help")
    usage = command.path
    argument_rows = []
    if command.argument:
        label = command.argument_label(lang)
        usage += f" {label}" if command.needs_argument else f" [{label}]"
        argument_rows.append((label, _describe(command, command.argument, lang)))
    flag_rows = [
        (_flag_label(name, parameter, lang), _describe(command, name, lang))
        for name, parameter in command.flags.items()
    ]
    return _help_page(
        usage=say("cli.usage", command=usage),
        summary=say(f"command.{command.name}.summary"),
        tables={say("cli.arguments"): argument_rows, say("cli.options"): flag_rows},
        examples=say(f"command.{command.name}.examples"),
        lang=lang,
    )


def overview(puzzle: str, command_names: Sequence[str], lang: str) -> str:
    """Return the help that lists a puzzle's commands, or without a puzzle the program's."""
    say = messages(puzzle, lang, "help")
    command_rows = []
    for name in command_names:
        if name in (*puzzles.NAMES, puzzles.FREE_BOARD):
            command_rows.append((name, messages(name, lang, "help")("summary")))
        else:
            command_rows.append((name, say(f"command.{name}.summary")))
    flag_rows = [] if puzzle else [("--version", say("option.version.help"))]
    flag_rows.append((", ".join(HELP_FLAGS), say("option.help.help")))
    return _help_page(
        usage=say("cli.group_usage", command=f"worksheets {puzzle}".strip()),
        summary=say("summary"),
        tables={say("cli.options"): flag_rows, say("cli.commands"): command_rows},
        examples=say("examples"),
        lang=lang,
    )


def _flag_label(name: str, parameter: CliParameter, lang: str) -> str:
    """Return a flag as the help lists it, such as `-o, --output FILE`."""
    flags = ", ".join([*parameter.spellings(name), *parameter.negations(name)])
    if not parameter.takes_value:
        return flags
    placeholder = parameter.option.placeholder or parameter.option.kind
    return f"{flags} {messages('', lang, 'help')(f'cli.value.{placeholder}')}"


def _describe(command: CliCommand, name: str, lang: str) -> str:
    """Return the help of one parameter, with its default and the exercises that have it."""
    parameter = command.parameters.get(name) or command.flags[name]
    option, exercises = parameter.option, parameter.only_for
    say = messages(command.puzzle, lang, "help")
    text = described(
        name,
        option,
        "help",
        puzzle=parameter.puzzle or command.puzzle,
        scope=f"exercise.{exercises[0]}" if len(exercises) == 1 else f"command.{command.name}",
        lang=lang,
        spell=as_flag,
    )
    # Where several exercises share a flag of `sheet`, each has a default of its own.
    is_shared = len(exercises) > 1 or f"command.sheet.{name}.help" in say
    if option.default and not (command.name == "sheet" and is_shared):
        text = say("cli.with_default", help=text, default=str(option.default))
    if exercises:
        text = say("cli.only_for", names=say.listed(exercises), help=text)
    return text


def _help_page(
    *,
    usage: str,
    summary: str,
    tables: Mapping[str, Sequence[tuple[str, str]]],
    examples: str,
    lang: str,
) -> str:
    """Put a page together. `tables` has the rows under each heading, and `examples` one a line."""
    paragraphs = [usage, f"  {summary}"]
    paragraphs += [f"{heading}\n{columns(rows, '  ')}" for heading, rows in tables.items() if rows]
    example_lines = [f"  worksheets {line}" for line in examples.strip().splitlines()]
    paragraphs.append("\n".join([messages("", lang, "help")("cli.examples"), *example_lines]))
    return "\n\n".join(paragraphs)
