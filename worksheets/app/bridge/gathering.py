"""Finds the files that a recipe names among those that came with it, loose or in a ZIP."""

import io
import posixpath
import unicodedata
import zipfile
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress

from worksheets.base.limits import MOST_INPUT_BYTES
from worksheets.base.problems import refusal
from worksheets.files.source import InputFile

_NAMED_IN_UTF_8 = 0x800


def unzipped(file: InputFile) -> dict[str, bytes]:
    try:
        with zipfile.ZipFile(io.BytesIO(file.data)) as archive:
            entries = [e for e in archive.infolist() if not e.filename.startswith("__MACOSX/")]
            if sum(entry.file_size for entry in entries) <= MOST_INPUT_BYTES:
                return {_path_of(entry): archive.read(entry) for entry in entries}
    except Exception:  # Unpacking fails in many ways on a damaged file.
        raise refusal("zip-damaged", file=file.name) from None
    raise refusal("file-too-large", file=file.name, limit=MOST_INPUT_BYTES // 10**6)


def _path_of(entry: zipfile.ZipInfo) -> str:
    """macOS writes UTF-8 without saying so."""
    if not entry.flag_bits & _NAMED_IN_UTF_8:
        with suppress(UnicodeError):
            return _tidy(entry.filename.encode("cp437").decode())
    return _tidy(entry.filename)


def _tidy(path: str) -> str:
    return posixpath.normpath(path.replace("\\", "/"))


def _folded(path: str) -> str:
    """As Windows and macOS compare names."""
    return unicodedata.normalize("NFC", path).casefold()


def bare(path: str) -> str:
    return path.replace("\\", "/").rpartition("/")[2]


def free_name(name: str, taken: Iterable[str]) -> str:
    (stem, suffix), known, number = posixpath.splitext(name), set(map(_folded, taken)), 1
    while _folded(name) in known:
        name = f"{stem}-{(number := number + 1)}{suffix}"
    return name


def gathered(
    typed: Collection[str], recipe: str, files: Mapping[str, bytes]
) -> tuple[dict[str, str], dict[str, bytes]]:
    """A name without folders for each typed path, and by those names the files that are here."""
    folder = posixpath.dirname(recipe)
    paths = {one: _tidy(posixpath.join(folder, _tidy(one))) for one in typed}
    alike = {_folded(path): data for path, data in files.items()}
    namesakes = Counter(map(bare, set(map(_folded, paths.values()))))
    names, found = dict[str, str](), dict[str, bytes]()
    for path in dict.fromkeys(paths.values()):
        names[path] = free_name(bare(path), names.values())
        data = files.get(path, alike.get(_folded(path)))
        # Files that are chosen one by one come without their folders.
        if data is None and namesakes[_folded(bare(path))] == 1:
            data = alike.get(_folded(posixpath.join(folder, bare(path))))
        if data is not None:
            found[names[path]] = data
    return {one: names[path] for one, path in paths.items()}, found
