"""Sentences for the pages, from the `locales/` folder beside the code that uses them."""

import locale
import os
import sys
import tomllib
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from worksheets.base.errors import choose

_PACKAGE = Path(__file__).parent.parent
LANGUAGES = tuple(sorted(path.stem for path in (_PACKAGE / "base/locales").glob("*.toml")))


class Messages:
    """Call it with a message's key and the values of its placeholders.

    >>> Messages("base", "de").number(1728)
    '1.728'
    """

    def __init__(self, folder: str, lang: str) -> None:
        self._texts = _texts("base", lang) | _texts(folder, lang)

    def __call__(self, key: str, /, **values: object) -> str:
        """A key with `.one` and `.other` forms is chosen by the value named `count`."""
        if key not in self._texts:
            key += ".one" if values.get("count") == 1 else ".other"
        shown = {name: self._shown(value) for name, value in values.items()}
        return self._texts[key].format_map(shown)

    def number(self, value: float) -> str:
        marks = {",": self._texts["number.thousands"], ".": self._texts["number.decimal"]}
        return f"{value:,}".translate(str.maketrans(marks))

    def listed(self, items: Iterable[object], joint: str = "and") -> str:
        *others, last = map(str, items)
        return self(f"list.{joint}", others=", ".join(others), last=last) if others else last

    def _shown(self, value: object) -> object:
        return self.number(value) if isinstance(value, int | float) else value


@cache
def messages(folder: str, lang: str) -> Messages:
    return Messages(folder, lang)


@cache
def _texts(folder: str, lang: str) -> dict[str, str]:
    path = _PACKAGE / folder / "locales" / f"{lang}.toml"
    return _flattened(tomllib.loads(path.read_text(encoding="utf-8")))


def _flattened(table: dict[str, Any], prefix: str = "") -> dict[str, str]:
    flat: dict[str, str] = {}
    for key, value in table.items():
        is_table = isinstance(value, dict)
        flat |= _flattened(value, f"{prefix}{key}.") if is_table else {prefix + key: value}
    return flat


def language_or_default(lang: str | None) -> str:
    if lang is not None:
        return choose("lang", lang, LANGUAGES)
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
