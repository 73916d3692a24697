"""Pictures as symbols: the named sets, other emoji, and the teacher's own files.

Nobody can draw a frog in every cell, so pupils write something in its place: a letter for a
picture of a named set, and a number for any other.
"""

import unicodedata
from collections.abc import Sequence
from typing import Self

from worksheets.base.messages import Messages, messages
from worksheets.drawing.face import EMOJI, built_in
from worksheets.model.picture import Picture

AS_PICTURE = "\N{VARIATION SELECTOR-16}"
"""Follows an emoji that is a picture. Without it, an emoji is a symbol that pupils copy."""

SETS = {
    "animals": {
        "🐶": "dog", "🐰": "rabbit", "🐭": "mouse", "🐸": "frog", "🐧": "penguin",
        "🦁": "lion", "🐘": "elephant", "🐝": "bee", "🦒": "giraffe",
    },
    "fruit": {
        "🍎": "apple", "🍌": "banana", "🍒": "cherry", "🍓": "strawberry", "🍇": "grape",
        "🍉": "watermelon", "🍋": "lemon", "🍑": "peach", "🍊": "orange",
    },
    "vehicles": {
        "🚗": "car", "🚲": "bike", "🚀": "rocket", "🚢": "ship", "🚁": "helicopter",
        "🚜": "tractor", "🚂": "locomotive", "🛸": "ufo", "🚑": "ambulance",
    },
}  # fmt: skip
"""The emoji of each set, with its noun in `pictures.toml`. A small grid takes the first few."""


def is_picture(symbol: str | Picture) -> bool:
    return isinstance(symbol, Picture) or symbol[1:] == AS_PICTURE


def can_be_drawn(symbol: str | Picture) -> bool:
    """Tell whether this is a teacher's own picture, or a picture that the emoji font has."""
    if isinstance(symbol, Picture):
        return True
    # The font also has digits and joining signs. An emoji that is newer than Python is "Cn".
    is_emoji = is_picture(symbol) and unicodedata.category(symbol[0]) in ("So", "Cn")
    return is_emoji and built_in(EMOJI).has(symbol[0])


class NamedPictures(str):
    """What pupils write for one picture or for several, which a message can also call by name.

    A message asks for a form of the name, as in `{symbol:subject}`, and for a capital letter at
    its start with `{symbol:Subject}`. A plain `{symbol}` gives what pupils write.

    >>> dog = NamedPictures("D", {"subject": "the dog"})
    >>> f"{dog:Subject} is written as {dog}."
    'The dog is written as D.'
    """

    __slots__ = ("forms",)

    forms: dict[str, str]

    def __new__(cls, written: str, forms: dict[str, str]) -> Self:
        named = super().__new__(cls, written)
        named.forms = forms
        return named

    def __format__(self, form: str) -> str:
        if not form:
            return str(self)
        name = self.forms[form.lower()]
        return name if form.islower() else name[0].upper() + name[1:]

    @classmethod
    def listed(cls, pictures: Sequence[Self], say: Messages, joint: str) -> Self:
        """Join several pictures with "and" or "or", in every form."""
        forms = {
            form: say.listed((picture.forms[form] for picture in pictures), joint)
            for form in pictures[0].forms
        }
        return cls(say.listed(pictures, joint), forms)


def set_of(pictures: Sequence[str | Picture]) -> str | None:
    """Return the name of the set that has all these pictures, if there is one."""
    for name, nouns in SETS.items():
        if all(isinstance(picture, str) and picture[0] in nouns for picture in pictures):
            return name
    return None


def names_of(pictures: Sequence[str | Picture], lang: str) -> list[NamedPictures]:
    """Return what pupils write for each picture, and what sentences call it."""
    say = messages("sudoku", lang)
    set_name = set_of(pictures)
    all_forms = say.under("noun.dog")
    names = []
    for number, picture in enumerate(pictures, 1):
        if isinstance(picture, Picture):
            forms = dict.fromkeys(all_forms, say("pictures.own", number=number))
            names.append(NamedPictures(str(number), forms))
        elif set_name:
            forms = say.forms_of(SETS[set_name][picture[0]])
            names.append(NamedPictures(forms["name"][0].upper(), forms))
        else:
            # An emoji stands for itself in a sentence.
            names.append(NamedPictures(str(number), dict.fromkeys(all_forms, picture[0])))
    return names
