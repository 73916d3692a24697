"""Words as data, so that each front can choose their language and spell options its own way.

In a message, `{@paper}` stands for that option, and `{@paper:a3}` for it with a value.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from worksheets.base.messages import Book, Messages, messages
from worksheets.base.sentences import Sentence

Spelling = Callable[[str, str], str]
"""A function that writes an option, with its value unless that is empty."""


def as_key(option: str, value: str) -> str:
    """Spell an option as a recipe and Python do."""
    return f'{option} = "{value}"' if value else option


def as_flag(option: str, value: str) -> str:
    """Spell an option as the command line does."""
    return f"--{option.rstrip('_').replace('_', '-')} {value}".rstrip()


class Phrase(NamedTuple):
    """A message's code and values, whose language is not yet chosen."""

    code: str
    """The message's key. A puzzle's message has the puzzle's name and a dot before its key."""
    values: Mapping[str, object]
    book: Book = "problems"

    def text(self, lang: str = "en", spell: Spelling = as_key) -> str:
        puzzle, _, key = self.code.rpartition(".")
        return worded(messages(puzzle, lang, self.book), key, self.values, spell)

    def __str__(self) -> str:
        return self.text()


def phrase(code: str, /, **values: object) -> Phrase:
    """Return a phrase from the book of problems."""
    return Phrase(code, values)


Name = str | Phrase
"""What a file, or a place in one, is called in a message."""


class AnyOf(tuple[object, ...]):
    """Values that a message lists as "a, b or c"."""

    joint = "or"


class AllOf(AnyOf):
    """Values that a message lists as "a, b and c"."""

    joint = "and"


def span(numbers: Iterable[int]) -> Phrase | AnyOf:
    """Name a range without gaps by its ends, and list any other numbers.

    >>> print(span(range(4, 9)))
    4 to 8
    """
    if isinstance(numbers, range) and numbers.step == 1:
        return phrase("from-to", least=numbers[0], most=numbers[-1])
    return AnyOf(numbers)


def worded(say: Messages, key: str, values: Mapping[str, object], spell: Spelling) -> str:
    """Fill a message with values that may be phrases and lists, and spell the options it names."""

    def in_words(value: object) -> object:
        if isinstance(value, Phrase):
            return value.text(say.lang, spell)
        if isinstance(value, AnyOf):
            return say.listed((say.shown(in_words(item)) for item in value), value.joint)
        return value

    words = {name: in_words(value) for name, value in values.items()}
    fields = _Fields({name: say.shown(value) for name, value in words.items()}, spell)
    text = say.template(key, words).format_map(fields).strip()
    gender = say.gender_of(key)
    return Sentence(text, gender=gender) if gender else text


class _Fields(dict[str, object]):
    """The values for `format_map`. A name that starts with @ gives that option."""

    def __init__(self, values: Mapping[str, object], spell: Spelling) -> None:
        super().__init__(values)
        self._spell = spell

    def __missing__(self, name: str) -> object:
        if not name.startswith("@"):
            raise KeyError(name)
        return _SpeltOption(name.removeprefix("@"), self._spell)


class _SpeltOption(NamedTuple):
    """An option in a message. The text after the placeholder's colon is the option's value."""

    option: str
    spell: Spelling

    def __format__(self, value: str) -> str:
        spelt = self.spell(self.option, value)
        # Within a sentence, a bare name would read as an ordinary word.
        return f"'{spelt}'" if spelt == self.option else spelt
