"""A sentence that remembers its placeholders, so that a teacher's words can take its values."""

import re
from collections.abc import Mapping
from typing import NamedTuple, Self

_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_PLURAL = "count"
"""The value that chooses a message's plural form. It is not offered to teachers."""


class Piece(NamedTuple):
    """One message, with what was filled into it."""

    template: str
    values: Mapping[str, object]
    grammar: Mapping[str, object]
    """Words that belong to the language and not to the puzzle, such as the form of a noun."""

    def offered(self) -> dict[str, str]:
        """Return the values that a teacher's own words may use."""
        return {name: str(value) for name, value in self.values.items() if name != _PLURAL}

    def pattern(self) -> str:
        """Return the text with a placeholder for each offered value, and the rest filled in."""
        placeholders = {name: "{" + name + "}" for name in self.offered()}
        return self.template.format_map({**self.grammar, **self.values, **placeholders})


class Sentence(str):
    """Finished text. It compares, hashes and prints like any other string.

    Every operation of `str` gives a plain string, so join sentences with `joined`.
    """

    __slots__ = ("constant", "gender", "needed", "pieces")

    pieces: tuple[Piece, ...]
    needed: tuple[str, ...]
    """The values that the answer depends on, and that a pupil finds nowhere else on the page."""
    constant: tuple[str, ...]
    """The needed values that are the same in every puzzle, so that own words may spell them out."""
    gender: str
    """The gender of a noun, which picks the variant of a message that the noun is filled into."""

    def __new__(
        cls,
        text: str,
        pieces: tuple[Piece, ...] = (),
        needed: tuple[str, ...] = (),
        constant: tuple[str, ...] = (),
        gender: str = "",
    ) -> Self:
        sentence = super().__new__(cls, text)
        sentence.pieces = pieces
        sentence.needed = needed
        sentence.constant = constant
        sentence.gender = gender
        return sentence

    @property
    def values(self) -> dict[str, str]:
        """The text of each placeholder, including those that this wording does not use."""
        return {name: text for piece in self.pieces for name, text in piece.offered().items()}

    @property
    def pattern(self) -> str:
        """The text with its placeholders, as a teacher would type it."""
        return " ".join(filter(None, (piece.pattern() for piece in self.pieces)))

    def lacking_in(self, words: str) -> list[str]:
        """Return the needed placeholders that these words leave out."""
        used = _PLACEHOLDER.findall(words)
        numbers = re.findall(r"\d+", words)
        used += [name for name in self.constant if self.values[name] in numbers]
        return [name for name in self.needed if name not in used]


def as_sentence(text: str) -> Sentence:
    """Return a sentence as it is, and a plain string as a sentence that has no values."""
    if isinstance(text, Sentence):
        return text
    return Sentence(text, (Piece("{text}", {}, {"text": text}),))


def needing(text: str, *names: str, constant: tuple[str, ...] = ()) -> Sentence:
    """Return a copy of the sentence whose placeholders of these names own words must keep."""
    usual = as_sentence(text)
    return Sentence(usual, usual.pieces, needed=usual.needed + constant + names, constant=constant)


def as_value(name: str, text: str) -> Sentence:
    """Make a whole sentence one value, for a sentence that only some puzzles have.

    For the other puzzles, the text is empty.
    """
    return Sentence(text, (Piece("{" + name + "}", {name: text}, {}),))


def joined(*texts: str) -> Sentence:
    """Join the texts that are not empty with spaces, and keep the values of all.

    >>> whole = joined("Move the tower.", as_value("extra_rule", "Go round."))
    >>> whole, whole.pattern
    ('Move the tower. Go round.', 'Move the tower. {extra_rule}')
    """
    sentences = [as_sentence(text) for text in texts]
    pieces = tuple(piece for sentence in sentences for piece in sentence.pieces)
    needed = tuple(name for sentence in sentences for name in sentence.needed)
    return Sentence(" ".join(filter(None, texts)), pieces, needed)


def filled(words: str, values: Mapping[str, str]) -> str:
    """Put the values into a teacher's words. Any other braces stay as they are.

    >>> filled("Is {1, 2} a set with the sum {sum}?", {"sum": "3"})
    'Is {1, 2} a set with the sum 3?'
    """
    return _PLACEHOLDER.sub(lambda match: values.get(match[1], match[0]), words)
