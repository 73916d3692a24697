"""Writes a set of files so that either all of them arrive or nothing changes."""

import errno
import glob
import os
import secrets
import shutil
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

from worksheets.base.problems import refusal
from worksheets.files.naming import not_a_file, stem_and_suffix
from worksheets.files.reading import at_home
from worksheets.files.reasons import reason_for
from worksheets.files.source import PathLike

DEFAULT_FOLDER = Path("output")
_LOCK_NAME = ".worksheets-lock"
_LOCK_SECONDS = 30


@dataclass(frozen=True)
class Target:
    """Where a set goes. Each file's name is the stem plus a tail, such as `-key.pdf`."""

    folder: Path
    stem: str
    suffix: str
    replaces: bool

    @property
    def path(self) -> Path:
        """That of the main file."""
        return self.folder / (self.stem + self.suffix)


@dataclass(frozen=True)
class Written:
    files: list[Path]
    removed: list[Path]


def target(output: PathLike | None, name: str, suffixes: Sequence[str]) -> Target:
    """A named output replaces. Otherwise the set goes under a free name."""
    if output is None:
        return _writable(Target(DEFAULT_FOLDER, name, suffixes[0], replaces=False))
    path = at_home(Path(output))
    if output and os.path.isdir(path):  # noqa: PTH112
        raise not_a_file(path, name + suffixes[0])
    return _writable(Target(path.parent, *stem_and_suffix(output, suffixes), replaces=True))


def settled(where: Target, tails: Sequence[str]) -> Target:
    """With the stem that a set would get now, for files that name each other."""
    if where.replaces or not where.folder.is_dir():
        return where
    with _explained(where.path, in_folder=True):
        return replace(where, stem=_free_stem(where, tails))


def _writable(where: Target) -> Target:
    """Fail before a long run, not after it."""
    folder = where.folder
    with _explained(where.path, in_folder=True):
        nearest = next(path for path in (folder, *folder.absolute().parents) if path.exists())
        if not nearest.is_dir():
            raise NotADirectoryError
        if not os.access(nearest, os.W_OK):
            raise PermissionError
    return where


def write_set(
    where: Target,
    contents: Iterable[tuple[str, bytes]],
    *,
    reserved: Sequence[str] = (),
    outdated: Sequence[str] = (),
) -> Written:
    """Write (tail, data) pairs; the first is the main file.

    A stem is free only if none of its `reserved` tails exists. When replacing, files that
    match an `outdated` pattern go too, since they would not fit the new set.
    """
    staging = where.folder / f".worksheets-{secrets.token_hex(6)}"
    with _explained(where.path, in_folder=True):
        where.folder.mkdir(parents=True, exist_ok=True)
        staging.mkdir()
    try:
        tails: list[str] = []
        for tail, data in contents:
            with _explained(where.folder / (where.stem + tail)):
                _write_through(staging / str(len(tails)), data, flush=len(tails) < 2)
            tails.append(tail)
        with _explained(where.path, in_folder=True), _locked(where.folder):
            stem = where.stem if where.replaces else _free_stem(where, [*tails, *reserved])
            files = [where.folder / (stem + tail) for tail in tails]
            matches = {path for tail in outdated if where.replaces for path in _named(where, tail)}
            removed = sorted(path for path in matches - set(files) if path.is_file())
            _swap(staging, files, removed)
        return Written(files, removed)
    finally:
        # An earlier file that could not be put back must outlive the run.
        if not any(staging.glob("earlier-*")):
            shutil.rmtree(staging, ignore_errors=True)


def _named(where: Target, tail: str) -> Iterable[Path]:
    # A plain name is left to the file system, which may ignore letter case where glob does not.
    if "[" not in tail:
        return [where.folder / (where.stem + tail)]
    return where.folder.glob(glob.escape(where.stem) + tail)


def _write_through(path: Path, data: bytes, *, flush: bool) -> None:
    with path.open("wb") as file:
        file.write(data)
        if flush:
            file.flush()
            os.fsync(file.fileno())


def _free_stem(where: Target, tails: Sequence[str]) -> str:
    taken = {path.name.casefold() for path in where.folder.iterdir()}
    tops = {tail.split("/")[0] for tail in tails}
    stems = (where.stem if n == 1 else f"{where.stem}-{n}" for n in count(1))
    return next(s for s in stems if not any((s + top).casefold() in taken for top in tops))


def _swap(staging: Path, files: Sequence[Path], removed: Sequence[Path]) -> None:
    """Earlier files leave first and the main file arrives last, so old never meets new."""
    for path in files:
        if path.is_dir():
            raise refusal("folder-in-the-way", file=str(path))
    earlier = [path for path in (*files, *removed) if os.path.lexists(path)]
    aside = [staging / f"earlier-{n}-{path.name}" for n, path in enumerate(earlier)]
    moves = [(path, kept, path) for path, kept in zip(earlier, aside, strict=True)]
    moves += [(staging / str(n), path, path) for n, path in enumerate(files)][::-1]
    new_folders = {path.parent for path in files if not path.parent.is_dir()}
    begun = []
    try:
        for folder in new_folders:
            with _explained(folder):
                folder.mkdir()
        for source, destination, name in moves:
            begun.append((source, destination))
            with _explained(name):
                source.replace(destination)
    except BaseException:
        for source, destination in reversed(begun):
            if not os.path.lexists(source):
                with suppress(OSError):
                    destination.rename(source)
        for folder in new_folders:
            with suppress(OSError):
                folder.rmdir()
        raise
    for kept in aside:
        with suppress(OSError):
            kept.unlink()


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    from filelock import SoftFileLock, Timeout

    try:
        with SoftFileLock(folder / _LOCK_NAME, timeout=_LOCK_SECONDS):
            yield
    except Timeout:
        raise refusal("folder-locked", folder=str(folder), lock=str(folder / _LOCK_NAME)) from None


@contextmanager
def _explained(path: Path, *, in_folder: bool = False) -> Iterator[None]:
    """`in_folder` if the step touches only the file's folder, so that the file is not to blame."""
    try:
        yield
    except (OSError, ValueError) as error:
        if getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT):
            code = "disk-full"
        elif isinstance(error, PermissionError):
            is_in_use = not in_folder and os.path.isfile(path)  # noqa: PTH113
            code = "file-in-use" if is_in_use else "folder-denied"
        elif isinstance(error, FileExistsError | NotADirectoryError):
            code = "file-in-the-way"
        else:
            code = "cannot-write"
        raise refusal(code, file=str(path), reason=reason_for(error)) from None
