"""What the checks of a recipe's settings and of its tasks share."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from worksheets.base.problems import Findings, Locator, about
from worksheets.compose.recipe.reading import Recipe
from worksheets.drawing.fonts import Fonts
from worksheets.files.source import Reader
from worksheets.model.options import Option, Options

_OPTIONS_WITH_MEANINGFUL_SIGNS = ("board", "groups", "grades")
"""Here, as in a puzzle's own options, an emoji is no ornament and cannot be left out."""


@dataclass
class RecipeChecker:
    """Gathers a recipe's problems, so that the teacher hears of all of them at once."""

    recipe: Recipe
    read: Reader
    lang: str
    findings: Findings
    fonts: Fonts | None = None
    """None while the teacher's font is at fault, since it might have had the characters."""

    def resolved(
        self, table: Mapping[str, object], declared: Mapping[str, Option[Any]], locate: Locator
    ) -> dict[str, object]:
        """Return the table with texts in the sheet's language, and files as seen from here."""
        values = {}
        for key, value in table.items():
            with self.findings.noted(locate):
                values[key] = self.recipe.resolved(key, value, declared.get(key), self.lang)
        return values

    def check_printable(
        self, options: Options, locate: Locator, *, unprinted: str = "", is_puzzle: bool = False
    ) -> None:
        """Note each text among the options that has a character which the fonts lack."""
        if not self.fonts:
            return
        for name, value in options.given.items():
            if name == unprinted:
                continue
            for text in options.declared[name].printed(value):
                fonts = self.fonts
                if is_puzzle or name in _OPTIONS_WITH_MEANINGFUL_SIGNS:
                    fonts = fonts.for_boards()
                with self.findings.noted(locate, about(name)):
                    fonts.check(text)
