"""Works out from the option `output` in which folder, and under which name, files are written."""

import os
import sys
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from worksheets.base.problems import about, located, refusal
from worksheets.files.naming import check_for_windows, names_a_folder, stem_and_suffix
from worksheets.files.reading import expand_home
from worksheets.files.reasons import writing_to
from worksheets.files.source import PathLike

DEFAULT_FOLDER = Path("output")


@dataclass(frozen=True)
class Target:
    """Where a set of files goes. Each file's name is the stem plus a tail, such as `-key.pdf`."""

    folder: Path
    stem: str
    suffix: str
    """The tail of the main file."""
    replaces: bool
    """The user chose the name. Otherwise, a stem that is taken gets a number."""

    @property
    def path(self) -> Path:
        """The path of the main file."""
        return self.beside(self.suffix)

    def beside(self, tail: str) -> Path:
        """Return the path of the file that has this tail."""
        return self.folder / (self.stem + tail)


def choose_target(output: PathLike | None, usual_stem: str, suffixes: Sequence[str]) -> Target:
    """Return the target for an `output` that names a file, a folder or nothing.

    The main file may have one of the `suffixes`, and gets the first unless the user names another.
    """
    if output is None:
        return _checked(Target(DEFAULT_FOLDER, usual_stem, suffixes[0], replaces=False))
    path = expand_home(Path(output))
    # Unlike `Path.is_dir`, this raises nothing for a name that the system refuses.
    is_folder = bool(output) and os.path.isdir(path)  # noqa: PTH112
    if names_a_folder(output) or (is_folder and path.suffix.lower() not in suffixes):
        return _checked(Target(path, usual_stem, suffixes[0], replaces=False))
    if is_folder:
        example = str(path / (usual_stem + suffixes[0]))
        raise refusal("output-is-folder", "output", file=str(path), example=example)
    stem, suffix = stem_and_suffix(output, suffixes)
    return _checked(Target(path.parent, stem, suffix, replaces=True))


def choose_folder_target(output: PathLike | None, usual_name: str) -> Target:
    """Return the target for a folder full of files, none of which is the main file.

    If the user names the folder, the stem is empty and each tail is a whole name. Otherwise the
    stem is the name of a new folder, and each tail must start with `/`.
    """
    if output is None:
        return _checked(Target(DEFAULT_FOLDER, usual_name, "", replaces=False))
    if not os.fspath(output):
        raise refusal("empty-file-name", "output")
    return _checked(Target(expand_home(Path(output)), "", "", replaces=True))


def with_free_stem(target: Target, tails: Sequence[str]) -> Target:
    """Number the stem, as in `week-2`, until no file has it together with one of these tails.

    A target that replaces files keeps its stem.
    """
    if target.replaces or not target.folder.is_dir():
        return target
    with writing_to(target.path, in_folder=True):
        names_in_use = {path.name.casefold() for path in target.folder.iterdir()}

    def is_taken(name: str) -> bool:
        # Only the system knows every spelling that it takes for the same, as macOS does with ü.
        return name.casefold() in names_in_use or os.path.lexists(target.folder / name)

    # A file in a subfolder needs the name of that subfolder to be free.
    endings = {tail.partition("/")[0] for tail in tails}
    stem = target.stem
    number = 1
    while any(is_taken(stem + ending) for ending in endings):
        number += 1
        stem = f"{target.stem}-{number}"
    return replace(target, stem=stem)


def _checked(target: Target) -> Target:
    """Return the target, or refuse it before a long run if nothing can be written there."""
    if sys.platform == "win32":
        with located(about("output")):
            for name in target.path.relative_to(target.path.anchor).parts:
                check_for_windows(name)
    folders = (target.folder, *target.folder.absolute().parents)
    with writing_to(target.path, in_folder=True):
        nearest = next((folder for folder in folders if folder.exists()), None)
        if nearest is None:
            # The drive is not connected, and this raises the system's own error for that.
            target.folder.stat()
        elif not nearest.is_dir():
            raise NotADirectoryError
        elif not os.access(nearest, os.W_OK):
            raise PermissionError
    return target
