"""Writes a set of files so that either all of them arrive or nothing changes."""

import glob
import os
import sys
import time
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

from worksheets.base.problems import Findings, Problem, about, located, refusal
from worksheets.base.signals import held_back
from worksheets.files.checksums import with_checksum
from worksheets.files.locks import Lock
from worksheets.files.naming import check_for_windows, names_a_folder, stem_and_suffix
from worksheets.files.reading import at_home, content_of
from worksheets.files.reasons import writing_to
from worksheets.files.source import PathLike
from worksheets.files.staging import Staging, recover
from worksheets.files.stamps import is_our_figure, is_unedited

DEFAULT_FOLDER = Path("output")
_LOCK_NAME = ".worksheets-lock"
_LOCK_SECONDS = 30
_MOST_TOLD = 5
_NOT_FOR_EDITING = (".pdf", ".html")
"""A sheet as PDF and the browser edition replace whatever has the name that the user gave."""


@dataclass(frozen=True)
class Target:
    """Where a set goes. Each file's name is the stem plus a tail, such as `-key.pdf`."""

    folder: Path
    stem: str
    suffix: str
    replaces: bool

    @property
    def path(self) -> Path:
        """The path of the main file."""
        return self.beside(self.suffix)

    def beside(self, tail: str) -> Path:
        return self.folder / (self.stem + tail)


@dataclass(frozen=True)
class Written:
    files: list[Path]
    removed: list[Path]
    notices: list[Problem]
    """About what was recovered from a run that was killed."""


def target(output: PathLike | None, name: str, suffixes: Sequence[str]) -> Target:
    """A named file replaces. Otherwise, as in a named folder, the set goes under a free name."""
    if output is None:
        return _writable(Target(DEFAULT_FOLDER, name, suffixes[0], replaces=False))
    path = at_home(Path(output))
    is_folder = bool(output) and os.path.isdir(path)  # noqa: PTH112
    if names_a_folder(output) or (is_folder and path.suffix.lower() not in suffixes):
        return _writable(Target(path, name, suffixes[0], replaces=False))
    if is_folder:
        example = str(path / (name + suffixes[0]))
        raise refusal("output-is-folder", "output", file=str(path), example=example)
    return _writable(Target(path.parent, *stem_and_suffix(output, suffixes), replaces=True))


def settled(where: Target, tails: Sequence[str]) -> Target:
    """Return the target with the stem that a set would get now, for files that name each other."""
    if where.replaces or not where.folder.is_dir():
        return where
    with writing_to(where.path, in_folder=True):
        return replace(where, stem=_free_stem(where, tails))


def folder_target(output: PathLike | None, name: str) -> Target:
    """Return a folder as target. Tails are whole names if it is named, or else start with `/`."""
    if output is None:
        return _writable(Target(DEFAULT_FOLDER, name, "", replaces=False))
    if not os.fspath(output):
        raise refusal("empty-file-name", "output")
    return _writable(Target(at_home(Path(output)), "", "", replaces=True))


def _writable(where: Target) -> Target:
    """Fail before a long run, not after it."""
    folder = where.folder
    if sys.platform == "win32":
        with located(about("output")):
            for name in where.path.parts[bool(where.path.anchor) :]:
                check_for_windows(name)
    with writing_to(where.path, in_folder=True):
        nearest = next((p for p in (folder, *folder.absolute().parents) if p.exists()), None)
        if nearest is None:  # A drive that is not connected.
            folder.stat()
        elif not nearest.is_dir():
            raise NotADirectoryError
        elif not os.access(nearest, os.W_OK):
            raise PermissionError
    return where


def write_set(
    where: Target,
    contents: Iterable[tuple[str, bytes]],
    *,
    reserved: Sequence[str] = (),
    outdated: Sequence[str] = (),
    earlier: Callable[[], Collection[Path]] = tuple,
) -> Written:
    """Write (tail, data) pairs; the first is the main file.

    A stem is free only if none of its `reserved` tails exists. A set that replaces may touch only
    the files that the user named, those that `earlier` finds, and our own numbered figures that
    match an `outdated` pattern. The last two kinds go even if nothing takes their place. A named
    file of a kind that people edit must be unedited, so a recipe gets its checksum here.
    """
    with held_back() as stop_if_asked, closing(Staging(where.folder)) as staging:
        with _alone_in(where, stop_if_asked):
            notices = recover(where.folder)
            staging.open()
        tails: list[str] = []
        for tail, data in contents:
            stop_if_asked()
            is_recipe = tail == where.suffix and tail.lower() == ".toml"
            with writing_to(where.beside(tail)):
                staging.add(with_checksum(data, "toml") if is_recipe else data)
            tails.append(tail)
        with _alone_in(where, stop_if_asked):
            if not where.replaces:
                where = replace(where, stem=_free_stem(where, [*tails, *reserved]))
            files, ours = [where.beside(tail) for tail in tails], set[Path]()
            if where.replaces:
                numbered = [_matching(where, pattern) for pattern in outdated]
                ours = {*earlier(), *(path for paths in numbered for path in _our_series(paths))}
                named = {where.path} if where.suffix else set(files).difference(*numbered)
                refuse_edited([path for path in files if path in named and is_for_editing(path)])
                _refuse_strangers(files, ours | named, staging)
            removed = sorted(path for path in ours - set(files) if path.is_file())
            staging.swap(files, removed, stop_if_asked)
            staging.close()  # Under the lock, so that no other run tidies it up too.
    return Written(files, removed, notices)


def is_for_editing(path: Path) -> bool:
    return path.suffix.lower() not in _NOT_FOR_EDITING


def refuse_edited(named: Sequence[Path], others: Sequence[Path] = ()) -> None:
    """Refuse if any of these files holds something other than what we wrote.

    The user has asked to replace the `named` ones. The `others` would be replaced with them.
    """
    findings = Findings()
    for code, paths in (("edited-in-the-way", named), ("stranger-in-the-way", others)):
        for path in paths:
            with findings.noted(), writing_to(path):
                if path.is_file() and not _is_empty(path) and not is_unedited(_content(path)):
                    raise refusal(code, file=str(path))
            findings.report(at_least=_MOST_TOLD)
    findings.report()


def _content(path: Path) -> bytes:
    """Return the file's content. One that another program holds locked raises `OSError`."""
    path.open("rb").close()
    return content_of(path)


def _is_empty(path: Path) -> bool:
    return path.is_file() and path.stat().st_size == 0


def _matching(where: Target, pattern: str) -> list[Path]:
    return sorted(where.folder.glob(glob.escape(where.stem) + pattern))


def _our_series(paths: Iterable[Path]) -> Iterator[Path]:
    """A series counts from 1. What lies beyond a gap in it was made some other way."""
    for number, path in enumerate(paths, 1):
        if int(path.stem.rpartition("-")[2]) == number and is_our_figure(content_of(path)):
            yield path


def _refuse_strangers(files: Sequence[Path], allowed: Collection[Path], staging: Staging) -> None:
    findings = Findings()
    for number, path in enumerate(files):
        with findings.noted():
            if path.is_dir():
                raise refusal("folder-in-the-way", file=str(path))
            is_stranger = path not in allowed and os.path.lexists(path)
            if is_stranger and not _is_empty(path) and not staging.is_same(number, path):
                raise refusal("stranger-in-the-way", file=str(path))
        findings.report(at_least=_MOST_TOLD)
    findings.report()


def _free_stem(where: Target, tails: Sequence[str]) -> str:
    taken = {path.name.casefold() for path in where.folder.iterdir()}
    tops = {tail.split("/")[0] for tail in tails}
    stems = (where.stem if n == 1 else f"{where.stem}-{n}" for n in count(1))
    return next(
        stem
        for stem in stems
        # Only the system knows every spelling that it takes for the same, as macOS does with ü.
        if not any(
            (stem + top).casefold() in taken or os.path.lexists(where.folder / (stem + top))
            for top in tops
        )
    )


@contextmanager
def _alone_in(where: Target, stop_if_asked: Callable[[], None]) -> Iterator[None]:
    lock, deadline = Lock(where.folder / _LOCK_NAME), time.monotonic() + _LOCK_SECONDS
    with writing_to(where.path, in_folder=True):
        where.folder.mkdir(parents=True, exist_ok=True)
        while not lock.take():
            stop_if_asked()
            if time.monotonic() > deadline:
                raise refusal("folder-locked", folder=str(where.folder), lock=str(lock.path))
            time.sleep(0.02)
        try:
            yield
        finally:
            lock.release()
