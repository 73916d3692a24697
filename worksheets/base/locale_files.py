"""Reads the TOML files in the `locales/` folders.

A message is a text with placeholders, or a table of variants. The variants stand under the
placeholder whose value picks one: a number by its plural form, and a noun by its gender. A variant
may have variants of its own. For the plural forms of `count`, the placeholder is left out.

    answer.one = "1 case reste libre."
    answer.other = "{count} cases restent libres."
    question."{digit}".masculine = "Quel {digit} manque ?"
    question."{digit}".feminine = "Quelle {digit} manque ?"

The table `[gender]` gives the gender of a message, or of all the messages in a table.

    [gender]
    noun.shape = "feminine"
"""

import tomllib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypedDict

Book = Literal["pages", "notes", "problems", "help", "app"]
"""A group of messages. A language keeps it in a file, a folder of files by topic, or both."""
Direction = Literal["ltr", "rtl"]
"""Whether a language is written from left to right, or from right to left."""

PLURAL_FORMS = frozenset({"zero", "one", "two", "few", "many", "other"})
_PACKAGE = Path(__file__).parent.parent
LANGUAGES = tuple(sorted(path.parent.name for path in _PACKAGE.glob("locales/*/language.toml")))


class Varying(TypedDict):
    """A message that has a variant for each plural form or gender of one placeholder's value."""

    placeholder: str
    variants: dict[str, "Message"]


Message = str | Varying


class BookContents(NamedTuple):
    """The messages of a book, and the genders of those that have one, by their dotted keys."""

    messages: dict[str, Message]
    genders: dict[str, str]


@dataclass(frozen=True)
class LanguageRules:
    """What a `language.toml` declares."""

    plural: dict[str, str]
    """The rule of each plural form but "other", in the notation of the Unicode CLDR."""
    number: dict[str, str]
    list: dict[str, str]
    direction: Direction = "ltr"

    @cached_property
    def plural_form(self) -> Callable[[Any], str]:
        """The function that names a number's plural form."""
        # Loading Babel's own rules for the language would take longer than drawing a board.
        from babel.plural import PluralRule

        return PluralRule(self.plural)


@cache
def read_language(lang: str) -> LanguageRules:
    return LanguageRules(**_read_toml(_PACKAGE / "locales" / lang / "language.toml"))


@cache
def read_book(puzzle: str, lang: str, book: Book) -> BookContents:
    """Read a book of a puzzle, or the shared book if `puzzle` is empty. It need not exist."""
    owner = _PACKAGE / "puzzles" / puzzle if puzzle else _PACKAGE
    folder = owner / "locales" / lang
    contents = BookContents({}, {})
    for path in [*folder.glob(f"{book}.toml"), *sorted(folder.glob(f"{book}/*.toml"))]:
        table = _read_toml(path)
        genders = table.pop("gender", {})
        contents.messages.update(_messages_in(table))
        for noun, gender in _messages_in(genders):
            for key in contents.messages:
                if key == noun or key.startswith(f"{noun}."):
                    contents.genders[key] = str(gender)
    return contents


def _read_toml(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text(encoding="utf-8"))


def _messages_in(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Message]]:
    """Yield the dotted key and the message of each entry in a table and its inner tables."""
    for name, entry in table.items():
        if isinstance(entry, str) or _has_variants(entry):
            yield prefix + name, _as_message(entry)
        else:
            yield from _messages_in(entry, f"{prefix}{name}.")


def _has_variants(table: dict[str, Any]) -> bool:
    return _has_plural_forms(table) or (len(table) == 1 and min(table).startswith("{"))


def _has_plural_forms(table: dict[str, Any]) -> bool:
    return "other" in table and table.keys() <= PLURAL_FORMS


def _as_message(entry: str | dict[str, Any]) -> Message:
    if isinstance(entry, str):
        return entry
    if entry.keys() <= PLURAL_FORMS:
        entry = {"{count}": entry}
    [(placeholder, variants)] = entry.items()
    return Varying(
        placeholder=placeholder.strip("{}"),
        variants={form: _as_message(variant) for form, variant in variants.items()},
    )
