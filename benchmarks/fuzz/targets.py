"""The readers under test. Each runs in an empty folder, and gets no file from outside it."""

import io
import tomllib
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

from mutations import as_toml, in_bytes, in_json, in_toml, in_words
from reportlab.pdfgen.canvas import Canvas

import worksheets
from worksheets import puzzles
from worksheets.api import puzzle_functions
from worksheets.api.figures_file import FiguresReader
from worksheets.base.problems import Findings, refusal
from worksheets.drawing.theme import load_theme
from worksheets.files.shipped import THEMES, names_in, shipped
from worksheets.files.source import InputFile
from worksheets.files.toml_writing import theme_text
from worksheets.writers.attachment import attach, attached


class Target(NamedTuple):
    samples: Callable[[], Sequence[bytes]]
    mutate: Callable[[bytes, Sequence[bytes], Random], bytes]
    read: Callable[[bytes], object]
    """May raise `WorksheetError`, and nothing else."""


_OWN_TEXT = {
    "exercise": "text",
    "markdown": "**Read** this:\n\n- `one`\n\n| a | b |\n|---|---|\n| 1 | 2 |",
    "board": {"size": 4, "queens": "a1", "holes": "c3", "arrows": "a1-d4", "labels": "b2=?"},
}
_TASKS = (
    _OWN_TEXT,
    *({"exercise": f"knight.{n}", "size": 6, "holes": "c3,d3"} for n in ("tour", "fill", "verse")),
    {"exercise": "queens.place", "size": 5, "points": 2.5, "title": "Five", "per_page": 2},
)
_SETTINGS = (
    {},
    {"lang": "de", "theme": "junior", "notes": True, "hint_cards": True},
    {"test": True, "grades": "de", "groups": "A,B"},
    {"layout": "half", "copies": 2, "paper": "letter"},
)
_FIGURES = {
    "board": 'size = "5x6"\nknights = "b1"\nholes = "d2"\narrows = "b1-c3"\nlabels = "c3=1"',
    "knight": 'size = 5\nholes = "c3"\npath = "a1,b3"\nhints = false\nstyle = "both"',
    "queens": 'size = 4\nqueens = "b4"\ntree = true\ndepth = 2',
    "sudoku": 'puzzle = ".234341221434321"',
}


@cache
def _recipes() -> list[dict]:
    """One for each exercise, with the usual value of each option spelt out."""
    tasks = [
        {"exercise": one.name, "count": 1}
        | {o.name: o.default for o in one.options if isinstance(o.default, int | str)}
        for one in worksheets.list_exercises()
        if puzzles.puzzle_of(one.name)
    ]
    return [
        {"seed": number, "task": [task], **_SETTINGS[number % len(_SETTINGS)]}
        for number, task in enumerate([*tasks, *_TASKS])
    ]


@cache
def sheets() -> list[bytes]:
    """The PDFs that hold records, which are the keys."""
    files = []
    for recipe in _recipes():
        # Not every exercise fits every layout.
        with suppress(worksheets.WorksheetError):
            files += worksheets.render(recipe).items()
    return [data for name, data in files if attached(InputFile(name, data))]


def records() -> list[bytes]:
    return [attached(InputFile("sheet.pdf", data)) for data in sheets()]


@cache
def recipes() -> list[bytes]:
    """Templates as `new` copies them, recipes made from sheets, and the sheets' own."""
    written = [worksheets.new_recipe(one.name).files[0] for one in worksheets.list_templates()]
    for data in sheets():
        Path("sheet.pdf").write_bytes(data)
        written.append(worksheets.new_recipe(from_="sheet.pdf").files[0])
    return [path.read_bytes() for path in written] + [as_toml(one).encode() for one in _recipes()]


def themes() -> list[bytes]:
    stored = (load_theme(shipped(name, THEMES)).stored() for name in names_in(THEMES))
    return [theme_text(theme).encode() for theme in stored]


def figure_files() -> list[bytes]:
    """The product writes none, so these are made here: one for each command that draws."""
    top = 'format = 1\ntheme = "color"\nwidth = "60mm"\nlang = "de"\ndpi = 72\n[[figure]]'
    return [
        f'{top}\nname = "a.{kind}"\ndraw = "{name}"\n{_FIGURES.get(name, "")}'.encode()
        for name in puzzles.having("draw")
        for kind in ("svg", "pdf", "png")
    ]


def square_lists() -> list[bytes]:
    """Return lists of squares from a tour, in each notation."""
    path = worksheets.solve_knight(6).path[:4]
    notations = ("{file}{rank}", "{row}:{column}", "({row}, {column})", "({row}|{column})")
    return [
        ",".join(
            notation.format(row=row, column=column, file="abcdef"[column], rank=6 - row)
            for row, column in path[:length]
        ).encode()
        for notation in notations
        for length in (1, 2, 4)
    ]


def read_recipe(data: bytes) -> None:
    worksheets.render("recipe.toml", {"recipe.toml": data}, jobs=1)


def read_recipe_for_word(data: bytes) -> None:
    worksheets.render("recipe.toml", {"recipe.toml": data}, jobs=1, output="sheet.docx")


def read_theme(data: bytes) -> None:
    task = {"exercise": "knight.fill", "size": 5, "holes": "c3", "count": 1}
    worksheets.render({"seed": 1, "theme": "own.toml", "task": [task]}, {"own.toml": data})


def read_figures(data: bytes) -> None:
    def no_file(name: str) -> InputFile:
        raise refusal("file-not-given", file=name)

    findings = Findings()
    requests = FiguresReader(
        InputFile("figures.toml", data), None, no_file, findings
    ).read_requests()
    findings.report()
    for one in requests:
        puzzle_functions.run(one.puzzle, "draw", one.options).to_bytes(one.suffix[1:])


def read_squares(data: bytes) -> None:
    """Give the squares to each option, and count them as refused if none takes them."""
    text, findings = data.decode(errors="surrogateescape"), Findings()
    uses = (
        *((worksheets.solve_knight, option, text) for option in ("path", "holes", "start")),
        (worksheets.solve_queens, "queens", text),
        (worksheets.draw_board, "arrows", f"f6-{text}".replace(",", ",f6-")),
        (worksheets.draw_board, "labels", f"{text}=1".replace(",", "=?,")),
    )
    for function, option, typed in uses:
        with findings.noted():
            function(6, **{option: typed})
    assert all(found.text("de") for found in findings.problems)
    findings.report(at_least=len(uses))


def read_sheet(data: bytes) -> None:
    Path("sheet.pdf").write_bytes(data)
    [recipe, *_] = worksheets.new_recipe(from_="sheet.pdf").files
    tomllib.loads(recipe.read_text(encoding="utf-8"))
    worksheets.make_key("sheet.pdf")


def read_records(data: bytes) -> None:
    canvas = Canvas(file := io.BytesIO())
    attach(canvas, data)
    canvas.showPage()
    canvas.save()
    read_sheet(file.getvalue())


TARGETS = {
    "recipe": Target(recipes, in_toml, read_recipe),
    "word": Target(recipes, in_toml, read_recipe_for_word),
    "theme": Target(themes, in_toml, read_theme),
    "figures": Target(figure_files, in_toml, read_figures),
    "squares": Target(square_lists, in_words, read_squares),
    "records": Target(records, in_json, read_records),
    "pdf": Target(sheets, in_bytes, read_sheet),
}
