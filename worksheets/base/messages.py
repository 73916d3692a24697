"""Sentences in each language, from the shared `locales/` folder and from a puzzle's own."""

from collections.abc import Iterable, Mapping
from copy import copy
from functools import cache

from worksheets.base.locale_files import (
    LANGUAGES,
    Book,
    Direction,
    Message,
    Varying,
    read_book,
    read_language,
)
from worksheets.base.sentences import Piece, Sentence

__all__ = ["LANGUAGES", "Book", "Direction", "Messages", "messages"]


class Messages:
    """The messages of one book in one language. Call it with a key and the placeholders' values.

    >>> messages("", "en", "notes")("marking.total", count=1)
    '1 point in all'
    """

    def __init__(self, puzzle: str, lang: str, book: Book, junior: bool) -> None:
        self.lang = lang
        self._rules = read_language(lang)
        self._standing_values: dict[str, object] = {}
        shared, of_puzzle = read_book("", lang, book), read_book(puzzle, lang, book)
        self._genders = shared.genders | of_puzzle.genders
        self._messages = shared.messages | of_puzzle.messages
        if junior:
            self._messages |= self.under("junior")

    def __call__(self, key: str, /, **values: object) -> str:
        """Return the message as a `Sentence`, which remembers its placeholders."""
        template = self.template(key, values)
        shown = {name: self.shown(value) for name, value in values.items()}
        text = template.format_map(self._standing_values | shown)
        piece = Piece(template, shown, self._standing_values)
        return Sentence(text, (piece,), gender=self.gender_of(key))

    def __contains__(self, key: str) -> bool:
        return key in self._messages

    @property
    def direction(self) -> Direction:
        return self._rules.direction

    def gender_of(self, key: str) -> str:
        """Return the gender that the language declares for a message, or else an empty text."""
        return self._genders.get(key, "")

    def with_values(self, values: Mapping[str, object]) -> "Messages":
        """Return a copy that always fills these placeholders. Teachers are not offered them."""
        other = copy(self)
        other._standing_values = {**self._standing_values, **values}
        return other

    def preferring(self, ending: str) -> "Messages":
        """Return a copy in which a message whose key has this ending replaces the one without."""
        other = copy(self)
        other._messages = self._messages | {
            key.removesuffix(ending): message
            for key, message in self._messages.items()
            if key.endswith(ending)
        }
        return other

    def forms_of(self, noun: str) -> dict[str, str]:
        """Return each form that the language gives a noun in the table `[noun]`, by its name."""
        return {form: self(f"noun.{noun}.{form}") for form in self.under(f"noun.{noun}")}

    def under(self, table: str) -> dict[str, Message]:
        """Return the unfilled messages of a table, by their keys within it."""
        prefix = f"{table}."
        return {
            key.removeprefix(prefix): message
            for key, message in self._messages.items()
            if key.startswith(prefix)
        }

    def template(self, key: str, values: Mapping[str, object]) -> str:
        """Return the unfilled text of a message, in the variant that suits the values."""
        message = self._messages[key]
        while not isinstance(message, str):
            message = self._variant(message, {**self._standing_values, **values})
        return message

    def _variant(self, message: Varying, values: Mapping[str, object]) -> Message:
        """Pick the variant for a number's plural form or a noun's gender.

        Any other value, such as a list of nouns, gets the variant "other", or else the first.
        """
        value, variants = values[message["placeholder"]], message["variants"]
        form = ""
        if isinstance(value, Sentence):
            form = value.gender
        elif isinstance(value, int | float):
            form = self._rules.plural_form(value)
        if form in variants:
            return variants[form]
        return variants.get("other", next(iter(variants.values())))

    def number(self, value: float) -> str:
        """Write a number with the language's marks for thousands and decimals.

        >>> messages("", "de").number(2.5)
        '2,5'
        """
        rules = self._rules.number
        text = f"{value:,}" if abs(value) >= int(rules["grouped_from"]) else f"{value}"
        return text.translate(str.maketrans({",": rules["thousands"], ".": rules["decimal"]}))

    def listed(self, items: Iterable[object], joint: str = "and") -> str:
        """Write the items as "a, b and c". The `joint` is "and" or "or"."""
        # A text stays as it is, so that a list of one noun keeps that noun's gender.
        *others, last = (item if isinstance(item, str) else str(item) for item in items)
        if not others:
            return last
        return self._rules.list[joint].format(others=", ".join(others), last=last)

    def shown(self, value: object) -> object:
        """Return a number as the language writes it, and any other value as it is."""
        return self.number(value) if isinstance(value, int | float) else value


@cache
def messages(puzzle: str, lang: str, book: Book = "pages", *, junior: bool = False) -> Messages:
    """Return the shared messages of a book, with those of the puzzle if one is named.

    For children, a message in the table `[junior]` takes the place of the usual one.
    """
    return Messages(puzzle, lang, book, junior)
