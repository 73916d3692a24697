"""Reads a figures file: one look, and a table for each named figure."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from worksheets import puzzles
from worksheets.base.limits import MOST_FIGURES
from worksheets.base.problems import Findings, Locator, Problem, about, choose, refusal, suggestion
from worksheets.compose.recipe.plan import language_of
from worksheets.compose.recipe.reading import as_key, in_language, keyed
from worksheets.drawing.fonts import load_fonts
from worksheets.drawing.theme import load_theme
from worksheets.files.naming import plain_name
from worksheets.files.rows import at_line
from worksheets.files.source import InputFile, Reader, seen_from
from worksheets.files.toml import check_format, read_toml
from worksheets.model.options import parsed
from worksheets.model.shared_options import FIGURE_FORMATS, FigureOptions

FORMAT = 1
_HEADER = re.compile(r"\s*\[\[\s*figure\s*\]\]", re.IGNORECASE)
_OWN_KEYS = ("name", "draw")
_SUFFIXES = [f".{kind}" for kind in FIGURE_FORMATS]


@dataclass(frozen=True)
class Listed:
    stem: str
    """Empty if its name is at fault."""
    suffix: str
    draw: str
    options: Any
    """None if they are at fault."""
    locate: Locator


def listed_in(file: InputFile, lang: str | None, read: Reader, findings: Findings) -> list[Listed]:
    """Notes every problem that shows without drawing. `lang` overrides the file's."""
    return _Reading(file, lang, read, findings).figures()


class _Reading:
    def __init__(self, file: InputFile, lang: str | None, read: Reader, findings: Findings) -> None:
        self._name, self._findings = file.name, findings
        self._read: Reader = lambda name: read(seen_from(Path(str(file.name)).parent, name))
        table, text = read_toml(file)
        self._lines = text.split("\n")
        headers = (n for n, line in enumerate(self._lines) if _HEADER.match(line))
        self._starts = [0, *headers, len(self._lines)]
        self._table = keyed(table, findings, self._locator(0))
        self._forced = {"lang": lang} if lang else {}
        self._lang = language_of(self._forced, self._table)

    def figures(self) -> list[Listed]:
        findings, top = self._findings, self._locator(0)
        tables = self._table.pop("figure", None)
        with findings.noted(top, about("format")):
            check_format(self._table.pop("format", FORMAT), FORMAT, None)
        # Nothing else can be trusted in a format that we do not know.
        if any(found.code == "format-too-new" for found in findings.problems):
            findings.report()
        look = self._look()
        with findings.noted(top):
            if not (tables and isinstance(tables, list) and all(type(t) is dict for t in tables)):
                raise refusal("no-figures")
            if len(tables) > MOST_FIGURES:
                raise refusal("too-many-figures", limit=MOST_FIGURES)
            return [self._figure(n, table, look) for n, table in enumerate(tables, 1)]
        return []

    def _look(self) -> dict[str, object]:
        """The sound values, as typed. A fault in the others is told once, not for each figure."""
        with self._findings.within(self._locator(0)) as findings:
            values = self._translated(self._table, (), findings)
            look = parsed(FigureOptions, values, self._read, findings, ("format", "figure"))
            with findings.noted(about("theme")):
                load_theme(look.theme)
            with findings.noted(about("font")):
                load_fonts(look.font)
        faulty = {found.option for found in findings.problems}
        return {key: values[key] for key in look.given if key not in faulty}

    def _figure(self, number: int, table: Mapping[str, Any], look: dict[str, object]) -> Listed:
        locate = self._locator(number)
        typed = keyed(table, self._findings, locate)
        stem, suffix, draw, options = "", "", "", None
        with self._findings.within(locate) as findings:
            with findings.noted(about("name")):
                stem, suffix = plain_name(self._needed("name", typed), _SUFFIXES)
            with findings.noted(about("draw")):
                draw = choose(None, self._needed("draw", typed), puzzles.having("draw"))
            if draw:
                options = self._options(draw, typed, look, findings)
        return Listed(stem, suffix, draw, options, locate)

    def _needed(self, key: str, typed: dict[str, Any]) -> object:
        """Takes it out of a figure's values."""
        if key not in typed:
            example = "intro.svg" if key == "name" else puzzles.FREE_BOARD
            raise refusal("figure-lacks", key=key, example=example)
        return in_language(key, typed.pop(key), self._lang)

    def _options(
        self, draw: str, typed: Mapping[str, Any], look: dict[str, object], findings: Findings
    ) -> Any:
        command, own = puzzles.command(draw, "draw"), Findings()
        tables = [key for key, option in command.options.declared.items() if option.takes_table]
        values = look | self._translated(typed, tables, own) | self._forced
        if command.needs_argument and command.argument not in values:
            # Without it, the command's own check of the options cannot run.
            with findings.noted():
                known = [*command.options.declared, *_OWN_KEYS]
                for key in (key for key in values if key not in known):
                    with findings.noted():
                        raise refusal("unknown-option", key, advice=suggestion(key, known))
                raise refusal("figure-lacks", command.argument, key=command.argument, example="…")
            return None
        options = parsed(command.options, values, self._read, own, _OWN_KEYS)
        findings.problems += own.problems
        return None if own.problems else options

    def _translated(
        self, table: Mapping[str, Any], tables: Collection[str], findings: Findings
    ) -> dict[str, object]:
        values = {}
        for key, value in table.items():
            with findings.noted():
                values[key] = in_language(key, value, self._lang, takes_table=key in tables)
        return values

    def _locator(self, section: int) -> Locator:
        """For the problems of a figure, counted from 1, or with 0 of the look."""

        def locate(found: Problem) -> Problem:
            line = self._line_of(section, found.option)
            place = self._name if line is None else at_line(self._name, line + 1)
            return replace(found, place=found.place or place, in_recipe=True)

        return locate

    def _line_of(self, section: int, option: str | None) -> int | None:
        if section + 1 >= len(self._starts):
            return None
        own = range(self._starts[section], self._starts[section + 1])
        hits = (n for n in own if as_key(re.split("[=.]", self._lines[n])[0]) == option)
        return next(hits, own.start if section else None)
