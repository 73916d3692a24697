"""Finds an installed font for a word that the built-in fonts lack. In a browser there is none."""

import hashlib
import logging
import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from worksheets.base.threads import LIBRARIES
from worksheets.drawing.face import Face, character_map, has_outlines, may_embed
from worksheets.drawing.fonts import Installed
from worksheets.drawing.segments import COMMON, Word

_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
# Plain faces that suit ours, by the start of their family's name.
_PREFERRED = (
    "Noto Sans CJK SC", "Noto Sans",
    # Windows
    "Nirmala UI", "Leelawadee UI", "Microsoft YaHei", "Yu Gothic", "Malgun Gothic",
    "Microsoft JhengHei", "Ebrima", "Myanmar Text", "Gadugi", "Segoe UI",
    # macOS
    "PingFang", "Hiragino Sans", "Heiti", "Apple SD Gothic", "Kohinoor", "Kefa", "Arial Unicode",
    # Linux
    "Source Han Sans", "Droid Sans", "WenQuanYi", "Lohit", "DejaVu Sans", "Noto",
)  # fmt: skip
# These fonts have a box or nothing for every character.
_PLACEHOLDERS = ("lastresort", "adobeblank", "adobenotdef", "unifont")
_REGULAR_WEIGHT, _BOLD_WEIGHT = 400, 700
_MOST_WEIGHT_DISTANCE = 150
_NORMAL_WIDTH_CLASS = 5
_ITALIC_BIT = 1
_UNJOINED_SCRIPTS = (COMMON, "Hani", "Hang", "Ethi")


def find_font(word: Word, is_bold: bool) -> Installed | None:
    """Return the best installed font that can print the word, or None if there is none.

    The choice depends on the fonts alone, and not on what was looked for before.
    """
    with LIBRARIES:
        for font in _ranked_fonts(tuple(folders()), is_bold):
            if font.can_print(word):
                assert font.face
                return Installed(font.family, font.face)
    return None


def folders() -> list[Path]:
    """Return the folders in which this system keeps its fonts. They need not exist."""

    def setting(variable: str, default: str) -> str:
        return os.environ.get(variable) or default

    system: str = sys.platform
    if system == "win32":
        of_user = setting("LOCALAPPDATA", "~/AppData/Local") + "/Microsoft/Windows/Fonts"
        names = [setting("WINDIR", "C:/Windows") + "/Fonts", of_user]
    elif system == "darwin":
        names = ["/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts"]
    else:
        shared = setting("XDG_DATA_DIRS", "/usr/local/share:/usr/share").split(":")
        roots = [*shared, setting("XDG_DATA_HOME", "~/.local/share")]
        names = [*(f"{root}/fonts" for root in roots if root), "~/.fonts"]
    # Unlike `Path.expanduser`, this does not fail where the user has no home.
    return [Path(os.path.expanduser(name)) for name in names]  # noqa: PTH111


class _FontRank(NamedTuple):
    """Sorts fonts from the best. The last fields only make the order the same on every run."""

    looks_odd: bool
    preference: int
    family: str
    weight_distance: int
    file_name: str
    path: str
    number: int


@dataclass
class _SystemFont:
    """One installed font. Most are never needed, so its characters and glyphs are read late."""

    path: Path
    number: int
    """Its place in a file that holds several fonts."""
    family: str
    weight: int
    is_plain: bool
    """The font is neither slanted nor narrow."""
    can_join: bool
    """The font has tables for joining and placing letters."""

    def rank(self, is_bold: bool) -> _FontRank:
        """Return how well the font suits regular or bold text. Regular will also do for bold."""
        matches = (index for index, name in enumerate(_PREFERRED) if self.family.startswith(name))
        distance = abs(self.weight - (_BOLD_WEIGHT if is_bold else _REGULAR_WEIGHT))
        has_odd_weight = min(distance, abs(self.weight - _REGULAR_WEIGHT)) > _MOST_WEIGHT_DISTANCE
        return _FontRank(
            looks_odd=has_odd_weight or not self.is_plain,
            preference=next(matches, len(_PREFERRED)),
            family=self.family,
            weight_distance=distance,
            file_name=self.path.name,
            path=str(self.path),
            number=self.number,
        )

    def can_print(self, word: Word) -> bool:
        """Return whether the font has an outline for each character, and joins them if needed."""
        if word.needs_shaping and word.script not in _UNJOINED_SCRIPTS and not self.can_join:
            return False
        if not self._characters.issuperset(map(ord, word.inked)) or not self.face:
            return False
        # Fonts of coloured bitmaps have empty outlines, and any glyph may be damaged.
        with suppress(Exception):
            return all(self.face.outline(character).commands for character in word.inked)
        return False

    @cached_property
    def face(self) -> Face | None:
        """The loaded font, or None if it is damaged."""
        with suppress(Exception):
            data = self.path.read_bytes()
            name = f"installed{hashlib.sha256(data).hexdigest()[:12]}-{self.number}"
            return Face(name, data, number=self.number, file=str(self.path))
        return None

    @cached_property
    def _characters(self) -> frozenset[int]:
        """The code points that the font has, which are none if it is damaged."""
        from fontTools.ttLib import TTFont

        with suppress(Exception), self.path.open("rb") as file:
            return frozenset(character_map(TTFont(file, lazy=True, fontNumber=self.number)))
        return frozenset()


@cache
def _ranked_fonts(places: tuple[Path, ...], is_bold: bool) -> list[_SystemFont]:
    """Return the fonts in these folders, from the best."""
    return sorted(_fonts_in(places), key=lambda font: font.rank(is_bold))


@cache
def _fonts_in(places: tuple[Path, ...]) -> list[_SystemFont]:
    """Return every usable font in and below these folders."""
    logging.getLogger("fontTools").setLevel(logging.CRITICAL)
    fonts: list[_SystemFont] = []
    for folder, _, names in chain.from_iterable(map(os.walk, places)):
        for name in names:
            path = Path(folder, name)
            # Font parsers fail in many ways, and one damaged font must not stop a sheet.
            with suppress(Exception):
                if name.lower().endswith(_SUFFIXES) and path.is_file():
                    fonts += _fonts_of_file(path)
    return fonts


def _fonts_of_file(path: Path) -> Iterator[_SystemFont]:
    """Yield the fonts in a file that have outlines and may be embedded."""
    from fontTools.ttLib import TTCollection, TTFont

    with path.open("rb") as file:
        is_collection = file.read(4) == b"ttcf"
        file.seek(0)
        fonts: Any = TTCollection(file, lazy=True) if is_collection else [TTFont(file, lazy=True)]
        for number, font in enumerate(fonts):
            family = font["name"].getBestFamilyName() or path.stem
            # macOS marks the fonts that are for its own use with a dot.
            is_hidden = family.replace(" ", "").lower().startswith((".", *_PLACEHOLDERS))
            if has_outlines(font) and may_embed(font) and not is_hidden:
                style = font.get("OS/2")
                weight = style.usWeightClass if style else _REGULAR_WEIGHT
                is_italic = style and style.fsSelection & _ITALIC_BIT
                has_normal_width = not style or style.usWidthClass == _NORMAL_WIDTH_CLASS
                is_plain = has_normal_width and not is_italic
                can_join = any(table in font for table in ("GSUB", "GPOS", "morx"))
                yield _SystemFont(path, number, family, weight, is_plain, can_join)
