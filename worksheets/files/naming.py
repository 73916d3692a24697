"""What an output's name must be like, whether or not it is ever written to a disk."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from worksheets.base.phrases import AnyOf
from worksheets.base.problems import WorksheetError, quoted, refusal
from worksheets.files.source import PathLike

_LONGEST_NAME = 200
"""In bytes. File systems take 255, and a series adds its number."""
_NOT_IN_NAMES = '/\\<>:"|?*'
_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)", re.IGNORECASE)


def stem_and_suffix(output: PathLike, suffixes: Sequence[str]) -> tuple[str, str]:
    """Without an ending, it gets the first."""
    typed, path = os.fspath(output), Path(output)
    if not typed:
        raise refusal("empty-file-name", "output")
    if typed.replace(os.sep, "/").rpartition("/")[2] in ("", ".", "..") or typed == "~":
        raise not_a_file(path, f"worksheet{suffixes[0]}")
    if path.suffix and path.suffix.lower() not in suffixes:
        raise refusal("output-ending", "output", value=quoted(path.name), endings=AnyOf(suffixes))
    return path.stem, path.suffix or suffixes[0]


def plain_name(typed: object, suffixes: Sequence[str]) -> tuple[str, str]:
    """The stem and the ending of a name that stays in its folder, and works on every system."""
    if not isinstance(typed, str):
        raise refusal("not-a-file-name", value=quoted(typed))
    if not typed:
        raise refusal("empty-file-name")
    if "/" in typed or "\\" in typed:
        raise refusal("name-with-folder", value=quoted(typed))
    for character in typed:
        if character in _NOT_IN_NAMES or not character.isprintable():
            raise refusal("name-character", value=quoted(typed), character=quoted(character))
    if typed != typed.strip(". "):
        raise refusal("name-edge", value=quoted(typed))
    if _DEVICE.match(typed):
        raise refusal("name-reserved", value=quoted(typed))
    if len(typed.encode()) > _LONGEST_NAME:
        raise refusal("name-length", value=quoted(typed), limit=_LONGEST_NAME)
    path = Path(typed)
    if path.suffix and path.suffix.lower() not in suffixes:
        raise refusal("output-ending", value=quoted(typed), endings=AnyOf(suffixes))
    return path.stem, path.suffix or suffixes[0]


def not_a_file(folder: Path, example: str) -> WorksheetError:
    return refusal("output-is-folder", "output", file=str(folder), example=str(folder / example))
