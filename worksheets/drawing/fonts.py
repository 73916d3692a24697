"""Turns users' text into runs that one font can print, in visual order."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from itertools import groupby
from typing import Literal, NamedTuple

from worksheets.base.problems import Problem, problem, quoted, refusal
from worksheets.drawing.face import EMOJI, Cluster, Face, built_in, own_face
from worksheets.drawing.segments import THIN_SPACE, Word, left_to_right, split_into_letters, words
from worksheets.drawing.shaping import can_shape, shaped
from worksheets.files.source import InputFile

Weight = Literal["regular", "bold", "italic", "bold-italic", "code", "code-bold"]

CAP_HEIGHT = 0.69
THICKENING = 0.03
"""The outline, as a share of the type size, that stands in for a missing bold form."""
SYMBOLS = "symbol2"
_BUILT_IN = {"regular": "figo", "bold": "figbo", "code": "cascadia", "code-bold": "cascadiab"}
_BUILT_IN |= {"italic": "figit", "bold-italic": "figbi"}
_THIN_WIDTH = 0.17
"""The fonts lack a thin space, so it is a space that takes less room."""
_PICTOGRAMS = re.compile("[\u25a0-\u27bf\u2b00-\u2bff]")
_EMOJI = re.compile("[\U0001f300-\U0001faff]")
"""The font of symbols has a few of these too, but in another style than all the others."""
_PLAIN = re.compile("[ -~¡-¬®-\u024f–—‘’‚“”„…−]+")
"""Matches text that is printed character by character, without shaping."""
_MOST_NAMED = 10


class Installed(NamedTuple):
    family: str
    face: Face


FontFinder = Callable[[Word, bool], Installed | None]
"""Gives an installed font for a word, bold if asked. Only the fronts know where they are."""


class Run(NamedTuple):
    """A stretch of text in one face."""

    face: Face
    text: str
    width: float
    """The width as a multiple of the type size."""
    thickened: bool
    """Whether it is drawn with an outline, because its face has no bold form."""
    shaped: tuple[Cluster, ...] = ()
    """Its clusters. There are none where each character is simply its glyph."""

    def placed(self) -> Iterator[tuple[float, Cluster]]:
        """Yield each cluster with its distance from the run's start, in type sizes."""
        offset = 0.0
        for cluster in self.shaped or map(self.face.cluster, self.text):
            yield offset, cluster
            offset += cluster.width


class Fonts:
    """The built-in fonts, perhaps the user's own, and installed ones for what those lack."""

    def __init__(
        self, own: Face | None = None, find: FontFinder | None = None, *, own_leads: bool = False
    ) -> None:
        self._own = own
        self._find = find
        self._own_leads = own_leads
        """Whether the user's font is used for all text, and not only for what ours lack."""
        self._leaves_out_pictures = True
        self._runs: dict[tuple[str, Weight], tuple[Run, ...]] = {}
        self._words: dict[tuple[Word, Weight], list[Run]] = {}
        self._borrowed: dict[str, str] = {}
        """The installed families in use, each with the first text that needed it."""
        self._left_out: dict[str, None] = {}

    def for_boards(self) -> "Fonts":
        """Return these fonts as boards need them: with a true bold, and with no symbol left out."""
        fonts = Fonts(self._own, self._find)
        fonts._leaves_out_pictures = False
        fonts._borrowed = self._borrowed
        return fonts

    def runs(self, text: str, weight: Weight = "regular") -> tuple[Run, ...]:
        """Return a line of text as runs, from left to right."""
        if (text, weight) not in self._runs:
            self._runs[text, weight] = self._line(text, weight)
        return self._runs[text, weight]

    def width(self, text: str, weight: Weight = "regular") -> float:
        """Return a text's width as a multiple of the type size."""
        return sum(run.width for run in self.runs(text, weight))

    def check(self, text: str) -> None:
        """Refuse a text that cannot be printed, before any long work."""
        for line in text.expandtabs(4).splitlines():
            if not (line.isascii() and line.isprintable()):
                self.runs(line)

    def notices(self) -> list[Problem]:
        """Say which installed fonts the text so far has needed, and which emoji were left out."""
        found = [
            problem("installed-font-used", font=quoted(family), text=quoted(text))
            for family, text in self._borrowed.items()
        ]
        if self._left_out:
            named = list(self._left_out)
            if len(named) > _MOST_NAMED:
                named = [*named[:_MOST_NAMED], "…"]
            found.append(problem("pictures-left-out", pictures=" ".join(named)))
        return found

    def _line(self, text: str, weight: Weight) -> tuple[Run, ...]:
        """Work out the runs of a line that has not been seen before."""
        if _PLAIN.fullmatch(text):
            usual_face = next(self._faces(text, weight))
            if usual_face.has(text):
                return (self._run(usual_face, text, weight),)
        printed: list[tuple[Word, list[Run]]] = []
        follows_gap = False
        for word in words(text):
            if (word, weight) not in self._words:
                self._words[word, weight] = self._word(word, weight, text)
            runs = self._words[word, weight]
            # A picture that is left out takes one space with it.
            follows_space = not printed or printed[-1][0].text == " "
            is_spare_space = word.text == " " and follows_gap and follows_space
            if runs and not is_spare_space:
                printed.append((word, runs))
            follows_gap = not runs
        if follows_gap and printed and printed[-1][0].text == " ":
            printed.pop()
        return _joined([run for _, runs in left_to_right(printed) for run in runs])

    def _word(self, word: Word, weight: Weight, text: str) -> list[Run]:
        """Return a word's runs, in one face if possible, since letters join only within a face."""
        if word.text == THIN_SPACE:
            return [Run(built_in("figo"), THIN_SPACE, _THIN_WIDTH, False)]
        if face := self._face(word, weight, text):
            return [self._set(word, face, weight, text)]
        pieces = [word._replace(text=letter) for letter in split_into_letters(word.text)]
        if len(pieces) == 1:
            return self._without_face(word, weight, text)
        parts = []
        for face, alike in groupby(pieces, lambda piece: self._face(piece, weight, text)):
            if face:
                part = word._replace(text="".join(piece.text for piece in alike))
                parts.append([self._set(part, face, weight, text)])
            else:
                parts += (self._without_face(piece, weight, text) for piece in alike)
        if word.is_right_to_left:
            parts.reverse()
        return [run for part in parts for run in part]

    def _without_face(self, letter: Word, weight: Weight, text: str) -> list[Run]:
        """Print a letter that no font has in its plainer form.

        Leave out an emoji, and refuse the rest.
        """
        spelt_out = letter._replace(text=unicodedata.normalize("NFKC", letter.text))
        if spelt_out != letter and (face := self._face(spelt_out, weight, text)):
            return [self._set(spelt_out, face, weight, text)]
        if letter.is_picture and self._leaves_out_pictures:
            self._left_out[letter.text] = None
            return []
        lacking = (c for c in letter.inked if not self._face(letter._replace(text=c), weight, text))
        character = next(lacking, letter.inked[-1])
        name = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
        raise refusal(
            "character-missing", character=quoted(character), name=name, text=quoted(text)
        )

    def _face(self, word: Word, weight: Weight, text: str) -> Face | None:
        """Return the first font that has all of a word, or None."""
        kinds = set(map(unicodedata.category, word.text))
        if "Cc" in kinds:
            return None
        for face in self._faces(word.text, weight):
            if face.has(word.inked):
                return face
        # A private character means something else in every font.
        if self._find and "Co" not in kinds and (found := self._find(word, "bold" in weight)):
            self._borrowed.setdefault(found.family, "".join(filter(str.isprintable, text)))
            return found.face
        return None

    def _faces(self, text: str, weight: Weight) -> Iterator[Face]:
        """Yield our fonts and the user's, in the order in which they are tried for this text."""
        if _PICTOGRAMS.match(text):
            yield built_in(SYMBOLS)
        if _EMOJI.match(text):
            yield built_in(EMOJI)
        if self._own and self._own_leads and weight in ("regular", "bold"):
            yield self._own
        yield built_in(_BUILT_IN[weight])
        if self._own:
            yield self._own
        yield built_in("figo")
        more_letters = "notosbo" if "bold" in weight else "notos"
        if text[0].isalpha():
            names = [more_letters, SYMBOLS, "cascadia", "math", "symbol1"]
        else:
            names = [SYMBOLS, "cascadia", more_letters, "math", "symbol1"]
        yield from map(built_in, names)
        if _PICTOGRAMS.match(text):
            yield built_in(EMOJI)

    def _set(self, word: Word, face: Face, weight: Weight, text: str) -> Run:
        """Return a word as a run in this face, shaped if its script needs that."""
        if not word.needs_shaping:
            return self._run(face, word.text, weight)
        if not can_shape():
            raise refusal("script-not-supported", text=quoted(text))
        clusters = tuple(shaped(word, face))
        width = sum(cluster.width for cluster in clusters)
        visual = "".join(cluster.text for cluster in clusters)
        return Run(face, visual, width, self._thickens(face, weight), clusters)

    def _run(self, face: Face, text: str, weight: Weight) -> Run:
        return Run(face, text, face.width(text), self._thickens(face, weight))

    def _thickens(self, face: Face, weight: Weight) -> bool:
        """Return whether to fake bold.

        Dense scripts clog, so only a leading font of the user's gets it.
        """
        return self._own_leads and "bold" in weight and face is self._own


def _joined(runs: list[Run]) -> tuple[Run, ...]:
    """Join neighbouring runs that are printed in the same way."""
    for at, (before, gap, after) in enumerate(zip(runs, runs[1:], runs[2:], strict=False), 1):
        # PDF viewers keep a name together more surely if it is in one piece.
        if gap.text == " " and before.shaped and after.shaped and before.face is after.face:
            runs[at] = before._replace(
                text=" ", width=gap.width, shaped=(Cluster(" ", gap.width, ()),)
            )
    joined = []
    for (face, is_shaped, is_thin), group in groupby(
        runs, lambda run: (run.face, bool(run.shaped), run.text == THIN_SPACE)
    ):
        alike = list(group)
        text = "".join(" " if is_thin else run.text for run in alike)
        width = sum(run.width for run in alike) if is_shaped or is_thin else face.width(text)
        clusters = tuple(cluster for run in alike for cluster in run.shaped)
        joined.append(Run(face, text, width, alike[0].thickened, clusters))
    return tuple(joined)


def load_fonts(file: InputFile | None, find: FontFinder | None = None) -> Fonts:
    """Return the built-in fonts, with the teacher's font if there is one."""
    if file is None:
        return Fonts(None, find)
    own = own_face(file)
    # A font given for a few Chinese or Korean names should not restyle the whole sheet.
    return Fonts(own, find, own_leads=not (own.has("一") or own.has("가")))


def icon_face(character: str) -> Face:
    """Return the font from which a figure takes a piece, a shape or a picture."""
    is_emoji = _EMOJI.match(character) or character.endswith("\N{VARIATION SELECTOR-16}")
    if is_emoji or not built_in(SYMBOLS).has(character):
        return built_in(EMOJI)
    return built_in(SYMBOLS)


def rough_width(text: str) -> float:
    """Estimate a text's width before the fonts are known, to fit it into a cell."""
    face = built_in("figbo")
    return sum(face.width(character) if face.has(character) else 1 for character in text)
