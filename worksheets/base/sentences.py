"""A sentence that remembers its placeholders, so that a teacher's words can take its values."""

import re
from collections.abc import Mapping
from typing import NamedTuple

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
        return {name: str(value) for name, value in self.values.items() if name != _PLURAL}

    def pattern(self) -> str:
        placeholders = {name: "{" + name + "}" for name in self.offered()}
        return self.template.format_map({**self.grammar, **self.values, **placeholders})


class Sentence(str):
    """Finished text. It compares, hashes and prints like any other string.

    Every operation of `str` gives a plain string, so join sentences with `joined`.
    """

    __slots__ = ("constant", "needed", "pieces")

    pieces: tuple[Piece, ...]
    needed: tuple[str, ...]
    """The values that the answer depends on, and that a pupil finds nowhere else on the page."""
    constant: tuple[str, ...]
    """Those of them that are the same in every puzzle, so that own words may spell them out."""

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


def sentence(text: str, pieces: tuple[Piece, ...], needed: tuple[str, ...] = ()) -> Sentence:
    made = Sentence(text)
    made.pieces = pieces
    made.needed = needed
    made.constant = ()
    return made


def as_sentence(text: str) -> Sentence:
    """Return a plain string as a sentence that has no values."""
    if isinstance(text, Sentence):
        return text
    return sentence(text, (Piece("{text}", {}, {"text": text}),))


def needing(text: str, *names: str, constant: tuple[str, ...] = ()) -> Sentence:
    """Return a copy of the sentence whose placeholders of these names own words must keep."""
    usual = as_sentence(text)
    made = sentence(usual, usual.pieces, usual.needed + constant + names)
    made.constant = constant
    return made


def as_value(name: str, text: str) -> Sentence:
    """Make a whole sentence one value, for a sentence that only some puzzles have.

    For the other puzzles, the text is empty.
    """
    return sentence(text, (Piece("{" + name + "}", {name: text}, {}),))


def joined(*texts: str) -> Sentence:
    """Join the texts that are not empty with spaces, and keep the values of all.

    >>> whole = joined("Move the tower.", as_value("extra_rule", "Go round."))
    >>> whole, whole.pattern
    ('Move the tower. Go round.', 'Move the tower. {extra_rule}')
    """
    sentences = [as_sentence(text) for text in texts]
    pieces = tuple(piece for one in sentences for piece in one.pieces)
    needed = tuple(name for one in sentences for name in one.needed)
    return sentence(" ".join(filter(None, texts)), pieces, needed)


def filled(words: str, values: Mapping[str, str]) -> str:
    """Put the values into a teacher's words. Any other braces stay as they are.

    >>> filled("Is {1, 2} a set with the sum {sum}?", {"sum": "3"})
    'Is {1, 2} a set with the sum 3?'
    """
    return _PLACEHOLDER.sub(lambda found: values.get(found[1], found[0]), words)
