"""Makes a puzzle's Python functions from its commands."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from inspect import Parameter, Signature
from typing import Any, get_type_hints

from worksheets import puzzles
from worksheets.base.problems import Notice, Problem, located, refusal
from worksheets.base.squares import TypedSquares
from worksheets.files.reading import read_file
from worksheets.files.source import PathLike
from worksheets.model.options import Flag, Option, checked
from worksheets.model.puzzle import Command, Figures

_IN_ANNOTATIONS: dict[str, Any] = {
    "PathLike": PathLike,
    "TypedSquares": TypedSquares,
    "Sequence": Sequence,
    "Mapping": Mapping,
    "Any": Any,
}


def options_for(puzzle: str, verb: str, typed: Mapping[str, object]) -> Any:
    """Raises every problem at once."""
    command = puzzles.command(puzzle, verb)
    is_needed = command.needs_argument

    def unnamed(found: Problem) -> Problem:
        """An argument has no flag to name."""
        return (
            replace(found, option=None) if is_needed and found.option == command.argument else found
        )

    with located(unnamed):
        if is_needed and typed.get(command.argument) is None:
            raise refusal("argument-is-none", name=command.argument)
        return checked(command.options, typed, read_file)


def run(puzzle: str, verb: str, options: Any) -> Any:
    """The answer, or a `Drawing`."""
    command = puzzles.command(puzzle, verb)
    if command.report:
        return command.run(options)
    from worksheets.api.drawing import Drawing
    from worksheets.api.system_fonts import find_font
    from worksheets.writers.look import look_from

    look = look_from(options, find_font)
    drawn: Figures = command.run(options)
    notices = [Notice(found, look.lang) for found in (*drawn.notices, *look.fonts.notices())]
    is_deck = getattr(options, "layout", None) == "slides"
    series = "" if is_deck else drawn.series
    return Drawing(drawn.figures, look, puzzle, series, notices, dict(drawn.details), is_deck)


def signature_of(command: Command[Any, Any]) -> Signature:
    declared = dict(command.options.declared)
    first = declared.pop(command.argument).default
    return Signature(
        [
            Parameter(
                command.argument,
                Parameter.POSITIONAL_OR_KEYWORD,
                default=Parameter.empty if first is None else first,
            ),
            *(Parameter(n, Parameter.KEYWORD_ONLY, default=o.default) for n, o in declared.items()),
        ]
    )


@cache
def function(puzzle: str, verb: str) -> Callable[..., Any]:
    command = puzzles.command(puzzle, verb)
    signature, declared = signature_of(command), command.options.declared

    def call(*arguments: object, **named: object) -> object:
        # An unknown option of a figure is bad input, and that of any other function a TypeError.
        unknown = {} if command.report else {n: v for n, v in named.items() if n not in declared}
        known = {name: value for name, value in named.items() if name not in unknown}
        typed = signature.bind(*arguments, **known).arguments
        values = {name: _as_meant(declared[name], value) for name, value in typed.items()}
        return run(puzzle, verb, options_for(puzzle, verb, values | unknown))

    call.__name__ = call.__qualname__ = f"{verb}_{puzzle}"
    call.__module__, call.__doc__ = "worksheets", command.run.__doc__
    call.__annotations__ = {
        name: declared[name].annotation + " | None" * (parameter.default is None)
        for name, parameter in signature.parameters.items()
    }
    hints = get_type_hints(call, _IN_ANNOTATIONS)
    call.__annotations__ = hints | {"return": _result_of(command)}
    call.__signature__ = Signature(  # type: ignore[attr-defined]
        [one.replace(annotation=hints[name]) for name, one in signature.parameters.items()],
        return_annotation=call.__annotations__["return"],
    )
    return call


def _as_meant(option: Option[Any], value: object) -> object:
    """In Python any value is true or false, and None is the choice "none" where there is one."""
    if isinstance(option, Flag):
        return bool(value)
    return "none" if value is None and "none" in option.choices else value


def _result_of(command: Command[Any, Any]) -> object:
    if command.report:
        return get_type_hints(command.run)["return"]
    from worksheets.api.drawing import Drawing

    return Drawing


def public_names() -> dict[str, Callable[[], object]]:
    """What the puzzles add to the package, each with what loads it."""
    names: dict[str, Callable[[], object]] = {
        f"{verb}_{name}": partial(function, name, verb) for name, verb in puzzles.commands()
    }
    for puzzle in map(puzzles.puzzle, puzzles.NAMES):
        names |= {name: partial(puzzle.answer, name) for name in puzzle.answers}
    return names
