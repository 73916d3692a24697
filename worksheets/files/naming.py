"""What an output's name must be like, whether or not it is ever written to a disk."""

import os
from collections.abc import Sequence
from pathlib import Path

from worksheets.base.phrases import AnyOf
from worksheets.base.problems import WorksheetError, quoted, refusal
from worksheets.files.source import PathLike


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


def not_a_file(folder: Path, example: str) -> WorksheetError:
    return refusal("output-is-folder", "output", file=str(folder), example=str(folder / example))
