"""Sentences in each language, from the shared `locales/` folder and from a puzzle's own."""

import locale
import os
import sys
import tomllib
from collections.abc import Callable, Iterable, Mapping
from copy import copy
from functools import cache
from pathlib import Path
from typing import Any, Literal

from worksheets.base.sentences import Piece, sentence

Book = Literal["pages", "notes", "problems", "help", "app"]
"""A language has a file for each, or a folder with a file for each topic."""
Direction = Literal["ltr", "rtl"]
"""Whether a language is written from left to right, or from right to left."""

_PACKAGE = Path(__file__).parent.parent
LANGUAGES = tuple(sorted(path.parent.name for path in _PACKAGE.glob("locales/*/language.toml")))


class Messages:
    """Call it with a message's key and the values of its placeholders.

    >>> messages("", "de").number(2.5)
    '2,5'
    """

    def __init__(self, puzzle: str, lang: str, book: Book, junior: bool) -> None:
        self.lang = lang
        self._values: dict[str, object] = {}
        self._language = _texts("", lang, "language")
        self._texts = _texts("", lang, book) | _texts(puzzle, lang, book)
        if junior:
            simpler = {key: text for key, text in self._texts.items() if key.startswith("junior.")}
            self._texts |= {key.removeprefix("junior."): text for key, text in simpler.items()}

    def __call__(self, key: str, /, **values: object) -> str:
        """Return the message as a `Sentence`, which remembers its placeholders."""
        template = self.template(key, values)
        shown = {name: self.shown(value) for name, value in values.items()}
        text = template.format_map(self._values | shown)
        return sentence(text, (Piece(template, shown, self._values),))

    def with_values(self, values: Mapping[str, object]) -> "Messages":
        """Return a copy that always fills these placeholders. Teachers are not offered them."""
        other = copy(self)
        other._values = {**self._values, **values}
        return other

    def all(self) -> dict[str, str]:
        """For a front that fills in the placeholders itself."""
        return dict(self._texts)

    def __contains__(self, key: str) -> bool:
        return key in self._texts or f"{key}.other" in self._texts

    def template(self, key: str, values: Mapping[str, object]) -> str:
        """A key with plural forms, such as `.one` and `.other`, goes by the value named `count`."""
        if key in self._texts:
            return self._texts[key]
        form = _plural_rule(self.lang)(values["count"])
        return self._texts.get(f"{key}.{form}") or self._texts[f"{key}.other"]

    def number(self, value: float) -> str:
        marks = {",": self._language["number.thousands"], ".": self._language["number.decimal"]}
        is_grouped = abs(value) >= int(self._language["number.grouped_from"])
        return f"{value:{',' * is_grouped}}".translate(str.maketrans(marks))

    def listed(self, items: Iterable[object], joint: str = "and") -> str:
        *others, last = map(str, items)
        pattern = self._language[f"list.{joint}"]
        return pattern.format(others=", ".join(others), last=last) if others else last

    def shown(self, value: object) -> object:
        return self.number(value) if isinstance(value, int | float) else value


@cache
def messages(puzzle: str, lang: str, book: Book = "pages", *, junior: bool = False) -> Messages:
    """The shared sentences, and those of the puzzle if one is named.

    For children, a sentence in the table `[junior]` takes the place of the usual one.
    """
    return Messages(puzzle, lang, book, junior)


@cache
def _plural_rule(lang: str) -> Callable[[Any], str]:
    # Built from the language's own file: loading Babel's data takes longer than drawing a board.
    from babel.plural import PluralRule

    texts = _texts("", lang, "language")
    rules = {key: rule for key, rule in texts.items() if key.startswith("plural.")}
    return PluralRule({key.removeprefix("plural."): rule for key, rule in rules.items()})


@cache
def _texts(puzzle: str, lang: str, book: str) -> dict[str, str]:
    folder = _PACKAGE / "puzzles" / puzzle if puzzle else _PACKAGE
    place = folder / "locales" / lang / book
    texts: dict[str, str] = {}
    # A puzzle need not have words of its own for the browser edition.
    for path in sorted(place.glob("*.toml")) or place.parent.glob(f"{book}.toml"):
        texts |= _flattened(tomllib.loads(path.read_text(encoding="utf-8")))
    return texts


def _flattened(table: dict[str, Any], prefix: str = "") -> dict[str, str]:
    flat: dict[str, str] = {}
    for key, value in table.items():
        is_table = isinstance(value, dict)
        flat |= _flattened(value, f"{prefix}{key}.") if is_table else {prefix + key: value}
    return flat


def system_language() -> str:
    spoken, _ = system_locale("LC_MESSAGES")
    return spoken if spoken in LANGUAGES else "en"


def system_locale(category: str) -> tuple[str, str]:
    """The user's language and country, such as ("de", "AT"); empty where unknown."""
    name = next(filter(None, map(os.environ.get, ("LC_ALL", category, "LANG"))), "")
    if not name and sys.platform == "win32":
        name = _windows_locale()
    spoken, _, country = name.split(".")[0].split("@")[0].replace("-", "_").partition("_")
    return spoken.lower(), country.upper()


def _windows_locale() -> str:
    import ctypes

    kernel = getattr(ctypes, "windll").kernel32  # noqa: B009 (it exists only on Windows)
    return locale.windows_locale.get(kernel.GetUserDefaultLCID(), "")
