"""Finds the files that a recipe names among those that came with it, loose or in a ZIP."""

import posixpath
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple


class FlatFiles(NamedTuple):
    """A recipe's files as the page holds them, which is without folders."""

    names: dict[str, str]
    """The new name for each path that the recipe has."""
    contents: dict[str, bytes]
    """The files that were found, by their new names."""


def find_named_files(
    typed_paths: Collection[str], recipe_path: str, files: Mapping[str, bytes]
) -> FlatFiles:
    """Look for each path among the files, and give it a name of its own without folders."""
    folder = posixpath.dirname(recipe_path)
    paths = {
        typed: normal_path(posixpath.join(folder, normal_path(typed))) for typed in typed_paths
    }
    by_folded_path = {_folded(path): data for path, data in files.items()}
    folded_paths = {_folded(path) for path in paths.values()}
    uses_of_name = Counter(without_folders(path) for path in folded_paths)
    names: dict[str, str] = {}
    contents: dict[str, bytes] = {}
    for path in dict.fromkeys(paths.values()):
        name = without_folders(path)
        names[path] = free_name(name, names.values())
        data = files.get(path, by_folded_path.get(_folded(path)))
        # Files that are chosen one by one come without their folders.
        if data is None and uses_of_name[_folded(name)] == 1:
            data = by_folded_path.get(_folded(posixpath.join(folder, name)))
        if data is not None:
            contents[names[path]] = data
    return FlatFiles({typed: names[path] for typed, path in paths.items()}, contents)


def normal_path(path: str) -> str:
    """Return the path with forward slashes, and without needless steps such as `./`."""
    return posixpath.normpath(path.replace("\\", "/"))


def without_folders(path: str) -> str:
    return path.replace("\\", "/").rpartition("/")[2]


def free_name(name: str, taken: Iterable[str]) -> str:
    """Return the name, with a number after its stem if it is taken."""
    stem, suffix = posixpath.splitext(name)
    folded_names = {_folded(other) for other in taken}
    number = 1
    while _folded(name) in folded_names:
        number += 1
        name = f"{stem}-{number}{suffix}"
    return name


def _folded(path: str) -> str:
    """Return the form in which Windows and macOS compare the path with others."""
    return unicodedata.normalize("NFC", path).casefold()
