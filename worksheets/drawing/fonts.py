"""Turns users' text into runs of characters that one font can print, in visual order."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from typing import Any, Literal, NamedTuple

from worksheets.base.problems import (
    quoted,
    refusal,
)
from worksheets.base.threads import LIBRARIES
from worksheets.drawing.face import Face, built_in, own_face
from worksheets.files.source import InputFile

Weight = Literal["regular", "bold", "italic", "bold-italic", "code", "code-bold"]

CAP_HEIGHT = 0.69
THICKENING = 0.03
"""The outline, as a share of the type size, that stands in for a missing bold form."""
SYMBOLS = "symbol2"
_BUILT_IN = {"regular": "figo", "bold": "figbo", "code": "cascadia", "code-bold": "cascadiab"}
_BUILT_IN |= {"italic": "figit", "bold-italic": "figbi"}
_THIN, _THIN_WIDTH = "\N{NARROW NO-BREAK SPACE}", 0.17
"""The fonts lack it, so it is a space that takes less room."""
_PICTOGRAMS = re.compile("[\u25a0-\u27bf\u2b00-\u2bff]")
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
_DIRECTION_MARKS = re.compile("[\u202a-\u202e\u2066-\u2069]")
# These scripts reorder and fuse their letters, which takes a shaping engine.
_NEEDS_SHAPING = re.compile("[\u0900-\u0dff\u0f00-\u109f\u1780-\u17ff]")


class Run(NamedTuple):
    face: Face
    text: str
    width: float
    """As a multiple of the type size."""
    thickened: bool
    """Bold is wanted, but the face has no bold form."""


class Fonts:
    """The built-in fonts, and perhaps the user's own."""

    def __init__(self, own: Face | None = None, *, own_leads: bool = False) -> None:
        self._own = own
        self._own_leads = own_leads
        self._runs: dict[tuple[str, Weight], tuple[Run, ...]] = {}

    def for_boards(self) -> "Fonts":
        """Boards need a true bold to tell givens from answers."""
        return Fonts(self._own)

    def runs(self, text: str, weight: Weight = "regular") -> tuple[Run, ...]:
        if (text, weight) not in self._runs:
            faces = groupby(_visual(text), lambda c: c != _THIN and self._face(c, weight, text))
            joined = ((face, "".join(characters)) for face, characters in faces)
            # Dense scripts clog when thickened, so only a leading font is.
            thicken = self._own_leads and "bold" in weight
            self._runs[text, weight] = tuple(
                Run(face, part, face.width(part), thicken and face is self._own)
                if face
                else Run(built_in("figo"), " ", _THIN_WIDTH, False)
                for face, part in joined
            )
        return self._runs[text, weight]

    def width(self, text: str, weight: Weight = "regular") -> float:
        return sum(run.width for run in self.runs(text, weight))

    def check(self, text: str) -> None:
        """Refuse a text that cannot be printed, before any long work."""
        for line in text.expandtabs(4).splitlines():
            if not (line.isascii() and line.isprintable()):
                self.runs(line)

    def _face(self, character: str, weight: Weight, text: str) -> Face:
        if _NEEDS_SHAPING.match(character):
            raise refusal("script-not-supported", text=quoted(text))
        if unicodedata.category(character) != "Cc":
            for face in self._candidates(character, weight):
                if face.has(character):
                    return face
        name = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
        raise refusal(
            "character-missing", character=quoted(character), name=name, text=quoted(text)
        )

    def _candidates(self, character: str, weight: Weight) -> Iterator[Face]:
        if _PICTOGRAMS.match(character):
            yield built_in(SYMBOLS)
        if self._own and self._own_leads and weight in ("regular", "bold"):
            yield self._own
        yield built_in(_BUILT_IN[weight])
        if self._own:
            yield self._own
        yield from map(built_in, ("figo", SYMBOLS, "cascadia"))


def load_fonts(file: InputFile | None) -> Fonts:
    if file is None:
        return Fonts()
    own = own_face(file)
    # A font given for a few Chinese or Korean names should not restyle the whole sheet.
    return Fonts(own, own_leads=not (own.has("一") or own.has("가")))


def rough_width(text: str) -> float:
    """A text's width before the fonts are known, for fitting it into a cell."""
    face = built_in("figbo")
    return sum(face.width(character) if face.has(character) else 1 for character in text)


def _visual(text: str) -> str:
    if text.isascii():
        return text
    text = _DIRECTION_MARKS.sub("", unicodedata.normalize("NFC", text))
    if _RIGHT_TO_LEFT.search(text):
        with LIBRARIES:
            from bidi.algorithm import get_display

            text = get_display(_reshaper().reshape(text))
    # Joiners, soft hyphens and variation selectors have no ink of their own.
    return "".join(
        " " if unicodedata.category(character) == "Zs" and character != _THIN else character
        for character in text
        if unicodedata.category(character) != "Cf" and not "\ufe00" <= character <= "\ufe0f"
    )


@cache
def _reshaper() -> Any:
    from arabic_reshaper import ArabicReshaper

    return ArabicReshaper(
        {
            "delete_harakat": False,
            # FiraGO lacks the isolated forms and this ligature.
            "use_unshaped_instead_of_isolated": True,
            "ARABIC LIGATURE ALLAH": False,
        }
    )
