"""Reads a figures file: the shared look at its top, and a table for each named figure."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, TypeGuard

from worksheets import puzzles
from worksheets.base.limits import MOST_FIGURES
from worksheets.base.problems import (
    Findings,
    Locator,
    Problem,
    about,
    choose,
    problem,
    refusal,
    suggestion,
)
from worksheets.compose.recipe.key_lines import RecipeLines
from worksheets.compose.recipe.plan import language_of
from worksheets.compose.recipe.reading import in_language, note_format, with_plain_keys
from worksheets.drawing.fonts import load_fonts
from worksheets.drawing.theme import load_theme
from worksheets.files.naming import plain_name
from worksheets.files.rows import at_line
from worksheets.files.source import InputFile, Reader, seen_from
from worksheets.files.toml import read_toml
from worksheets.model.options import parsed
from worksheets.model.shared_options import FIGURE_SUFFIXES, FigureOptions

FORMAT = 1
_EXAMPLES_OF_NEEDED_KEYS = {"name": "intro.svg", "draw": puzzles.FREE_BOARD}
_KEYS_BESIDE_THE_LOOK = ("format", "figure")
_TOP = 0
"""The number of the section before the first figure. The figures' sections count from 1."""


@dataclass(frozen=True)
class FigureRequest:
    """One `[[figure]]` of the file."""

    stem: str
    """The stem is empty if the figure's name is at fault."""
    suffix: str
    puzzle: str
    options: Any
    """The options of the puzzle's command `draw`, or None if they are at fault."""
    locate: Locator


class FiguresReader:
    """Checks the tables of one file, and notes each problem that shows without drawing.

    `lang` overrides the file's language.
    """

    def __init__(self, file: InputFile, lang: str | None, read: Reader, findings: Findings) -> None:
        table, (text, self.notices) = read_toml(file)
        self._file_name = file.name
        self._findings = findings
        self._read: Reader = lambda name: read(seen_from(Path(str(file.name)).parent, name))
        self._overrides = {"lang": lang} if lang else {}
        self._lines = RecipeLines(text, section_name="figure")
        self._top = with_plain_keys(table, findings, self._locator(_TOP))
        self._lang = language_of(self._overrides, self._top)

    def read_requests(self) -> list[FigureRequest]:
        """Return a request for each figure, or none if the list of figures is at fault."""
        findings = self._findings
        at_top = self._locator(_TOP)
        note_format(self._top, FORMAT, findings, at_top)
        figures = self._top.get("figure")
        look = self._read_look()
        with findings.noted(at_top):
            if not _is_list_of_tables(figures):
                raise refusal("no-figures")
            if len(figures) > MOST_FIGURES:
                raise refusal("too-many-figures", limit=MOST_FIGURES)
            numbered = enumerate(figures, 1)
            return [self._read_figure(number, figure, look) for number, figure in numbered]
        return []

    def _read_look(self) -> dict[str, object]:
        """Return the sound values of the shared look, as typed.

        The faulty ones are left out, so that each is reported once and not for every figure.
        """
        top = {key: value for key, value in self._top.items() if key not in _KEYS_BESIDE_THE_LOOK}
        with self._findings.within(self._locator(_TOP)) as findings:
            values = self._in_language(top, (), findings)
            look = parsed(FigureOptions, values, self._read, findings, _KEYS_BESIDE_THE_LOOK)
            with findings.noted(about("theme")):
                load_theme(look.theme)
            with findings.noted(about("font")):
                load_fonts(look.font)
        faulty = {fault.option for fault in findings.problems}
        return {key: values[key] for key in look.given if key not in faulty}

    def _read_figure(
        self, number: int, table: Mapping[str, Any], look: dict[str, object]
    ) -> FigureRequest:
        """Return the request of one figure. Each part of it that is at fault stays empty."""
        locate = self._locator(number)
        typed = with_plain_keys(table, self._findings, locate)
        stem = suffix = puzzle = ""
        with self._findings.within(locate) as findings:
            with findings.noted(about("name")):
                stem, suffix = plain_name(self._pop_needed("name", typed), FIGURE_SUFFIXES)
            with findings.noted(about("draw")):
                puzzle = choose(None, self._pop_needed("draw", typed), puzzles.having("draw"))
        options = None
        if puzzle:
            with self._findings.within(locate) as findings:
                options = self._read_options(puzzle, typed, look, findings)
        return FigureRequest(stem, suffix, puzzle, options, locate)

    def _pop_needed(self, key: str, typed: dict[str, Any]) -> object:
        """Take a value out of a figure's table, and refuse if it is missing."""
        if key not in typed:
            raise refusal("figure-lacks", key=key, example=_EXAMPLES_OF_NEEDED_KEYS[key])
        return in_language(key, typed.pop(key), self._lang)

    def _read_options(
        self, puzzle: str, typed: Mapping[str, Any], look: dict[str, object], findings: Findings
    ) -> Any:
        """Return the options of the puzzle's `draw`, or None if any of them is at fault."""
        command = puzzles.command(puzzle, "draw")
        declared = command.options.declared
        keys_with_tables = [key for key, option in declared.items() if option.takes_table]
        values = look | self._in_language(typed, keys_with_tables, findings) | self._overrides
        if command.needs_argument and command.argument not in values:
            # Without its argument, the command's own check of the options cannot run.
            known = [*declared, *_EXAMPLES_OF_NEEDED_KEYS]
            for key in values:
                if key not in known:
                    advice = suggestion(key, known)
                    findings.problems.append(problem("unknown-option", key, advice=advice))
            key = command.argument
            findings.problems.append(problem("figure-lacks", key, key=key, example="…"))
            return None
        options = parsed(command.options, values, self._read, findings, _EXAMPLES_OF_NEEDED_KEYS)
        return None if findings.problems else options

    def _in_language(
        self, table: Mapping[str, Any], keys_with_tables: Collection[str], findings: Findings
    ) -> dict[str, object]:
        """Return the table with one language picked for each value that comes in several.

        For the `keys_with_tables`, a table may be the value itself and not its translations.
        """
        values = {}
        for key, value in table.items():
            with findings.noted():
                takes_table = key in keys_with_tables
                values[key] = in_language(key, value, self._lang, takes_table=takes_table)
        return values

    def _locator(self, section: int) -> Locator:
        """Return a function that adds the file and the line to a problem in this section."""

        def locate(fault: Problem) -> Problem:
            line = None
            if self._lines.has_section(section):
                line = self._lines.line_of(fault.option, section)
            place = at_line(self._file_name, line) if line else self._file_name
            return replace(fault, place=fault.place or place, in_recipe=True)

        return locate


def _is_list_of_tables(value: object) -> TypeGuard[list[dict[str, Any]]]:
    return isinstance(value, list) and bool(value) and all(type(item) is dict for item in value)
