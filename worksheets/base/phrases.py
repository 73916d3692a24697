"""Words as data, so that each front can choose their language and spell options its own way.

In a message, `{@paper}` stands for that option, and `{@paper:a3}` for it with a value.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from worksheets.base.messages import Book, Messages, messages

Spelling = Callable[[str, str], str]
"""Writes an option, with its value unless that is empty."""


def as_key(option: str, value: str) -> str:
    """As in a recipe and in Python."""
    return f'{option} = "{value}"' if value else option


def as_flag(option: str, value: str) -> str:
    return f"--{option.rstrip('_').replace('_', '-')} {value}".rstrip()


class Phrase(NamedTuple):
    code: str
    """A puzzle's own begin with its name and a dot."""
    values: Mapping[str, object]
    book: Book = "problems"

    def text(self, lang: str = "en", spell: Spelling = as_key) -> str:
        puzzle, _, key = self.code.rpartition(".")
        return worded(messages(puzzle, lang, self.book), key, self.values, spell)

    def __str__(self) -> str:
        return self.text()


def phrase(code: str, /, **values: object) -> Phrase:
    return Phrase(code, values)


Name = str | Phrase
"""What a file, or a place in one, is called in a message."""


class AnyOf(tuple[object, ...]):
    """Reads as "a, b or c"."""

    joint = "or"


class AllOf(AnyOf):
    joint = "and"


def span(numbers: Iterable[int]) -> Phrase | AnyOf:
    """
    >>> print(span(range(4, 9)))
    4 to 8
    """
    if isinstance(numbers, range) and numbers.step == 1:
        return phrase("from-to", least=numbers[0], most=numbers[-1])
    return AnyOf(numbers)


def worded(say: Messages, key: str, values: Mapping[str, object], spell: Spelling) -> str:
    def shown(value: object) -> object:
        if isinstance(value, Phrase):
            return value.text(say.lang, spell)
        if isinstance(value, AnyOf):
            return say.listed(map(shown, value), value.joint)
        return say.shown(value)

    fields = _Fields({name: shown(value) for name, value in values.items()}, spell)
    return say.template(key, values).format_map(fields).strip()


class _Fields(dict[str, object]):
    def __init__(self, values: Mapping[str, object], spell: Spelling) -> None:
        super().__init__(values)
        self._spell = spell

    def __missing__(self, name: str) -> object:
        if not name.startswith("@"):
            raise KeyError(name)
        return _Spelt(name[1:], self._spell)


class _Spelt(NamedTuple):
    option: str
    spell: Spelling

    def __format__(self, value: str) -> str:
        spelt = self.spell(self.option, value)
        # Within a sentence, a bare name would read as an ordinary word.
        return f"'{spelt}'" if spelt == self.option else spelt
