"""Finds the templates and themes that ship with the product."""

import os
from functools import cache
from pathlib import Path

from worksheets.base.problems import WorksheetError, as_word, quoted, refusal, suggestion
from worksheets.files.source import InputFile, PathLike, Reader

_PACKAGE = Path(__file__).parent.parent
# A wheel carries them inside the package; a checkout keeps them at its top level.
_IN_WHEEL = _PACKAGE / "_templates"
TEMPLATES = _IN_WHEEL if _IN_WHEEL.is_dir() else _PACKAGE.parent / "templates"
THEMES = TEMPLATES / "themes"


@cache
def names_in(folder: Path) -> list[str]:
    """Return the names of the templates or themes in this folder."""
    return sorted(path.stem for path in folder.glob("*.toml"))


def shipped(typed: PathLike, folder: Path) -> InputFile | None:
    """Return the template or theme of this name from the folder, or None if there is none."""
    name = as_word(typed)
    if name not in names_in(folder):
        return None
    return InputFile(f"{name}.toml", (folder / f"{name}.toml").read_bytes(), is_shipped=True)


def shipped_or_own(typed: PathLike, folder: Path, read: Reader, unknown_code: str) -> InputFile:
    """Return the shipped file of this name, or else read the user's own.

    A bare name that is neither gets the problem `unknown_code`, which suggests a shipped name.
    """
    name = os.fspath(typed)
    try:
        return shipped(name, folder) or read(name)
    except WorksheetError:
        # A `Path` would drop the ./ that tells a file from a shipped name.
        if Path(name).suffix or os.path.dirname(name):  # noqa: PTH120
            raise
    advice = suggestion(str(typed), names_in(folder))
    raise refusal(unknown_code, value=quoted(typed), advice=advice)
