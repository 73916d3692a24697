"""Checks and splits the names of output files. It never looks at the disk."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from worksheets.base.phrases import AnyOf
from worksheets.base.problems import about, located, quoted, refusal
from worksheets.files.source import PathLike

_MOST_NAME_BYTES = 200
"""File systems take 255, and a series adds its number."""
_NOT_IN_NAMES = '/\\<>:"|?*'
_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)", re.IGNORECASE)
_ENDING = re.compile(r"(?<=.)\.[a-z][a-z0-9]{1,3}$", re.IGNORECASE)
"""Matches an ending such as .pdf, but nothing in "Week 3.1", "Kl.7b" or "Mr. Smith"."""


def names_a_folder(output: PathLike) -> bool:
    """Return whether the name can only be a folder's, as with `handouts/`, `..` or `~`."""
    typed = os.fspath(output).replace(os.sep, "/")
    return bool(typed) and (typed.rpartition("/")[2] in ("", ".", "..") or typed == "~")


def stem_and_suffix(
    output: PathLike | None, suffixes: Sequence[str], usual_stem: str = ""
) -> tuple[str, str]:
    """Return the stem and the ending of the file that `output` names.

    If it names no file, return the usual stem and the first of the `suffixes`.
    """
    if output is None or names_a_folder(output):
        return usual_stem, suffixes[0]
    if not os.fspath(output):
        raise refusal("empty-file-name", "output")
    with located(about("output")):
        return _split(Path(output).name, suffixes)


def _split(name: str, suffixes: Sequence[str]) -> tuple[str, str]:
    """Split off the ending, which must be one of the `suffixes`. The default is their first."""
    ending = _ENDING.search(name)
    if not ending:
        return name, suffixes[0]
    if ending[0].lower() not in suffixes:
        raise refusal("output-ending", value=quoted(name), endings=AnyOf(suffixes))
    return name[: ending.start()], ending[0]


def check_for_windows(name: str) -> None:
    """Refuse a name of a file or folder that Windows forbids or misreads.

    A colon would hide the data behind another file, and `con.pdf` is the console.
    """
    for character in name:
        if character in _NOT_IN_NAMES or character < " ":
            raise refusal("name-character", value=quoted(name), character=quoted(character))
    if _DEVICE.match(name):
        raise refusal("name-reserved", value=quoted(name))


def plain_name(typed: object, suffixes: Sequence[str]) -> tuple[str, str]:
    """Return a name's stem and ending. Refuse it if it has a folder, or fails on any system."""
    if not isinstance(typed, str):
        raise refusal("not-a-file-name", value=quoted(typed))
    if not typed:
        raise refusal("empty-file-name")
    if "/" in typed or "\\" in typed:
        raise refusal("name-with-folder", value=quoted(typed))
    for character in typed:
        if not character.isprintable():
            raise refusal("name-character", value=quoted(typed), character=quoted(character))
    if typed != typed.strip(". "):
        raise refusal("name-edge", value=quoted(typed))
    check_for_windows(typed)
    if len(typed.encode()) > _MOST_NAME_BYTES:
        raise refusal("name-length", value=quoted(typed), limit=_MOST_NAME_BYTES)
    return _split(typed, suffixes)
