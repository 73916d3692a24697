"""Options that several commands share. They are passed on as typed; the API checks them."""

import inspect
from collections.abc import Callable
from typing import Annotated, Any

from typer import Option, Typer


def text(metavar: str, description: str, *names: str) -> Any:
    return Option(*names, metavar=metavar, help=description, show_default=False)


def flag(name: str, description: str) -> Any:
    return Option(name, help=description, show_default=False)


Text = str | None
Number = int | None
Flag = bool | None

Json = Annotated[bool, flag("--json", "Print one JSON value, for scripts.")]
Lang = Annotated[Text, text("en|de", "Language (default: the system's).")]
Seed = Annotated[Number, text("N", "The same seed gives the same puzzles again.")]
Jobs = Annotated[Number, text("N", "Cores to use (default: all).")]
Font = Annotated[Text, text("FILE", "A TrueType font, e.g. for Chinese names.")]
Theme = Annotated[Text, text("NAME", "print, color, large-print or a .toml file.")]
Coordinates = Annotated[Text, text("KIND", "chess (default), index or none.")]
Level = Annotated[Text, text("LEVEL", "beginner, easy, medium, hard or expert.")]
Steps = Annotated[Flag, flag("--steps", "One numbered file a step, for slides.")]
CodeLanguage = Annotated[Text, text("NAME", "For queens.code: pseudocode, java or python.")]

PAGES = {
    "output": Annotated[
        Text, text("FILE.pdf", "Replace this file and FILE-key.pdf.", "-o", "--output")
    ],
    "seed": Seed,
    "title": Annotated[Text, text("TEXT", "The sheet's title.")],
    "subtitle": Annotated[Text, text("TEXT", "A line under the title.")],
    "lang": Lang,
    "paper": Annotated[Text, text("SIZE", "a4, letter, legal, a3 or a5.")],
    "theme": Theme,
    "font": Font,
    "figures": Annotated[Text, text("svg|png|pdf", "Also write every board as a file.")],
    "key": Annotated[Text, text("WHERE", "separate (default), append or none.")],
    "copies": Annotated[Number, text("N", "Different sheets for this many pupils.")],
    "roster": Annotated[Text, text("FILE", "A sheet for each name in a list, CSV or .xlsx.")],
    "duplex": Annotated[Flag, flag("--duplex", "Start every pupil on a fresh sheet of paper.")],
    "no_records": Annotated[
        Flag, flag("--no-records", "Leave out what 'worksheets key' needs, for downloads.")
    ],
    "jobs": Jobs,
}
TASKS = {
    "exercise": Annotated[
        list[str] | None, text("NAME", "See 'worksheets exercises'. May be repeated.")
    ],
    "count": Annotated[Number, text("N", "Parts for each exercise.")],
    "per_page": Annotated[Number, text("N", "Parts to a page, such as 1, 2, 4 or 6.")],
    "instructions": Annotated[Text, text("TEXT", "Your own wording of the task.")],
    "show": Annotated[Text, text("WHAT", "question (default), or answer for a handout.")],
    "new_page": Annotated[Flag, flag("--new-page", "Start each exercise on a new page.")],
}
FIGURE = {
    "output": Annotated[Text, text("FILE", "Replace this .svg, .png or .pdf.", "-o", "--output")],
    "width": Annotated[Text, text("80mm", "The figure's width, in mm, cm, in, pt or px.")],
    "dpi": Annotated[Number, text("N", "A PNG's resolution (default: 300).")],
    "theme": Theme,
    "font": Font,
    "lang": Lang,
    "steps": Steps,
}


def group(description: str) -> Typer:
    return Typer(
        help=description,
        add_completion=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )


def command(
    app: Typer, *tables: dict[str, Any], examples: list[str]
) -> Callable[[Callable[..., None]], None]:
    """Register a command whose `**options` are those of the tables that the user gave."""

    def register(function: Callable[..., None]) -> None:
        own = inspect.signature(function).parameters.values()
        shared = {name: kind for table in tables for name, kind in table.items()}
        parameters = [p for p in own if p.kind is not p.VAR_KEYWORD and p.name != "json"]
        parameters += [
            inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=kind)
            for name, kind in (shared | {"json": Json}).items()
        ]

        def run(json: bool | None = None, **values: object) -> None:
            given = {name: value for name, value in values.items() if value is not None}
            function(json=bool(json), **given)

        run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
        # \b keeps the lines of a paragraph as they are.
        epilog = "\b\nExamples:\n" + "\n".join(f"  worksheets {line}" for line in examples)
        app.command(function.__name__, help=function.__doc__, epilog=epilog)(run)

    return register
