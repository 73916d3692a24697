"""Finds an installed font for a word that the built-in fonts lack. In a browser there is none."""

import hashlib
import logging
import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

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
# These have a box or nothing for every character.
_PLACEHOLDERS = ("lastresort", "adobeblank", "adobenotdef", "unifont")
_REGULAR, _BOLD, _NEAR = 400, 700, 150
_UNJOINED = (COMMON, "Hani", "Hang", "Ethi")


def find_font(word: Word, is_bold: bool) -> Installed | None:
    """The choice depends on the fonts alone, and not on what was looked for before."""
    with LIBRARIES:
        for font in _ranked(tuple(folders()), is_bold):
            if font.prints(word):
                assert font.face
                return Installed(font.family, font.face)
    return None


def folders() -> list[Path]:
    def named(variable: str, default: str) -> str:
        return os.environ.get(variable) or default

    system: str = sys.platform
    if system == "win32":
        own = named("LOCALAPPDATA", "~/AppData/Local") + "/Microsoft/Windows/Fonts"
        names = [named("WINDIR", "C:/Windows") + "/Fonts", own]
    elif system == "darwin":
        names = ["/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts"]
    else:
        shared = named("XDG_DATA_DIRS", "/usr/local/share:/usr/share").split(":")
        roots = [*shared, named("XDG_DATA_HOME", "~/.local/share")]
        names = [*(f"{root}/fonts" for root in roots if root), "~/.fonts"]
    # Unlike a Path, this does not fail where the user has no home.
    return [Path(os.path.expanduser(name)) for name in names]  # noqa: PTH111


@dataclass
class _Font:
    """Most are never needed, so each part is read when it is first asked for."""

    path: Path
    number: int
    family: str
    weight: int
    is_plain: bool
    """Neither slanted nor narrow."""
    can_join: bool

    def rank(self, is_bold: bool) -> tuple[object, ...]:
        starts = (at for at, start in enumerate(_PREFERRED) if self.family.startswith(start))
        distance = abs(self.weight - (_BOLD if is_bold else _REGULAR))
        is_odd = not self.is_plain or min(distance, abs(self.weight - _REGULAR)) > _NEAR
        place = next(starts, len(_PREFERRED))
        return is_odd, place, self.family, distance, self.path.name, str(self.path), self.number

    def prints(self, word: Word) -> bool:
        if word.needs_shaping and word.script not in _UNJOINED and not self.can_join:
            return False
        if not self._characters.issuperset(map(ord, word.inked)) or not self.face:
            return False
        # Fonts of coloured bitmaps have empty outlines, and any glyph may be damaged.
        with suppress(Exception):
            return all(self.face.outline(character).commands for character in word.inked)
        return False

    @cached_property
    def face(self) -> Face | None:
        with suppress(Exception):
            data = self.path.read_bytes()
            name = f"installed{hashlib.sha256(data).hexdigest()[:12]}-{self.number}"
            return Face(name, data, number=self.number, file=str(self.path))
        return None

    @cached_property
    def _characters(self) -> frozenset[int]:
        from fontTools.ttLib import TTFont

        with suppress(Exception), self.path.open("rb") as file:
            return frozenset(character_map(TTFont(file, lazy=True, fontNumber=self.number)))
        return frozenset()


@cache
def _ranked(places: tuple[Path, ...], is_bold: bool) -> list[_Font]:
    return sorted(_fonts_in(places), key=lambda font: font.rank(is_bold))


@cache
def _fonts_in(places: tuple[Path, ...]) -> list[_Font]:
    logging.getLogger("fontTools").setLevel(logging.CRITICAL)
    fonts: list[_Font] = []
    for folder, _, names in (entry for place in places for entry in os.walk(place)):
        for path in (Path(folder, name) for name in names if name.lower().endswith(_SUFFIXES)):
            # Font parsers fail in many ways, and one damaged font must not stop a sheet.
            with suppress(Exception):
                fonts += _described(path) if path.is_file() else ()
    return fonts


def _described(path: Path) -> Iterator[_Font]:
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
                weight = style.usWeightClass if style else _REGULAR
                is_plain = not style or (style.usWidthClass == 5 and not style.fsSelection & 1)
                can_join = any(table in font for table in ("GSUB", "GPOS", "morx"))
                yield _Font(path, number, family, weight, is_plain, can_join)
