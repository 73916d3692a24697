"""A hidden folder in which new files wait, and in which the files that they replace are kept.

A journal is written before the first move, so that any later run can take the moves back.
"""

import hashlib
import json
import os
import re
import secrets
import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from worksheets.base.problems import Problem, problem
from worksheets.files.locks import Lock
from worksheets.files.reasons import writing_to

_FOLDER = re.compile(r"\.worksheets-[0-9a-f]{12}")
_KEPT = "earlier-"
_FLUSHED = 2
"""Sheet and key must outlast a power cut. Waiting for a thousand figures would take too long."""


class _Journal(NamedTuple):
    """Names are relative, since the folder may be on a USB stick."""

    arriving: list[str]
    digests: list[str]
    leaving: list[str]
    new_folders: list[str]


class Staging:
    def __init__(self, folder: Path, name: str = "") -> None:
        self._folder = folder
        self._path = folder / (name or f".worksheets-{secrets.token_hex(6)}")
        self._journal = self._path / "journal.json"
        self._lock = Lock(self._path / "lock")
        self._digests: list[str] = []

    def open(self) -> None:
        """Call it under the folder's lock, or another run could take it for abandoned."""
        self._path.mkdir()
        self._lock.take()

    def add(self, data: bytes) -> None:
        """The first is the main file."""
        number = len(self._digests)
        _write(self._new(number), data, flush=number < _FLUSHED)
        self._digests.append(_digest(data))

    def is_same(self, number: int, path: Path) -> bool:
        """Whether that file holds just what was added under the number."""
        with suppress(OSError):
            if path.is_file() and path.stat().st_size == self._new(number).stat().st_size:
                return _digest(path.read_bytes()) == self._digests[number]
        return False

    def swap(
        self, files: Sequence[Path], removed: Sequence[Path], stop_if_asked: Callable[[], None]
    ) -> None:
        """Earlier files leave first and the main file arrives last, so old never meets new."""
        leaving = [path for path in (*files, *removed) if os.path.lexists(path)]
        folders = sorted({path.parent for path in files if not path.parent.is_dir()})
        journal = _Journal(
            self._names(files), self._digests, self._names(leaving), self._names(folders)
        )
        with writing_to(files[0], in_folder=True):
            _write(self._journal, json.dumps(journal).encode(), flush=True)
        try:
            for folder in folders:
                with writing_to(folder):
                    folder.mkdir()
            for number, path in enumerate(leaving):
                with writing_to(path):
                    path.replace(self._kept(number))
            for number, path in reversed(list(enumerate(files))):
                with writing_to(path):
                    self._new(number).replace(path)
            stop_if_asked()
        except BaseException:
            self._take_back(journal)
            raise
        self._drop_kept()

    def close(self) -> None:
        """An earlier file that could not be put back stays, for the next run to recover."""
        is_spent = not self._all_kept()
        if is_spent:
            with suppress(OSError):
                self._journal.unlink()
        self._lock.release()
        if is_spent:
            shutil.rmtree(self._path, ignore_errors=True)

    def recover(self) -> Iterator[Problem]:
        """Does nothing while its run is alive."""
        try:
            if not (self._lock.take() and self._lock.is_real):
                return
            journal = self._read_journal()
            if journal and self._new(0).exists():
                if restored := self._take_back(journal):
                    yield problem("files-restored", file=str(restored[0]), count=len(restored))
            elif journal:
                self._drop_kept()
                self.close()
                return
            if self._all_kept():
                yield problem("files-rescued", folder=str(self._rescue(journal)))
            self.close()
        finally:
            self._lock.release()

    def _take_back(self, journal: _Journal) -> list[Path]:
        """It may be cut short and begun again, and spares whatever was put there meanwhile."""
        for number, (name, digest) in enumerate(zip(*journal[:2], strict=False)):
            path = self._folder / name
            with suppress(OSError):
                if not self._new(number).exists() and _digest(path.read_bytes()) == digest:
                    path.rename(self._new(number))
        places = [(self._kept(n), self._folder / name) for n, name in enumerate(journal.leaving)]
        waiting = [(kept, path) for kept, path in places if os.path.lexists(kept)]
        restored: list[Path] = []
        # An earlier key must not come to lie beside another sheet.
        if not any(os.path.lexists(path) for _, path in waiting):
            for kept, path in reversed(waiting):
                with suppress(OSError):
                    kept.rename(path)
                    restored.insert(0, path)
        for name in journal.new_folders:
            with suppress(OSError):
                (self._folder / name).rmdir()
        return restored

    def _rescue(self, journal: _Journal | None) -> Path:
        """Puts the earlier files where they can be seen."""
        names = ("recovered" if n == 1 else f"recovered-{n}" for n in count(1))
        folder = next(self._folder / n for n in names if not os.path.lexists(self._folder / n))
        folder.mkdir()
        known = {self._kept(n): name for n, name in enumerate(journal.leaving if journal else ())}
        for kept in self._all_kept():
            # Earlier versions wrote no journal, and put the name after the number.
            path = folder / known.get(kept, kept.name.split("-", 2)[-1])
            path.parent.mkdir(parents=True, exist_ok=True)
            kept.rename(folder / kept.name if os.path.lexists(path) else path)
        return folder

    def _read_journal(self) -> _Journal | None:
        """None if it is missing or cut short, or leads out of the folder."""
        try:
            journal = _Journal(*json.loads(self._journal.read_bytes()))
            top = self._folder.resolve()
            for name in (*journal.arriving, *journal.leaving, *journal.new_folders):
                if not (top / name).parent.resolve().is_relative_to(top):
                    return None
        except (OSError, ValueError, TypeError, RuntimeError):
            return None
        return journal

    def _drop_kept(self) -> None:
        for kept in self._all_kept():
            with suppress(OSError):
                # Windows removes no file that is marked read-only.
                if os.name == "nt":
                    kept.chmod(0o666)
                kept.unlink()

    def _names(self, paths: Sequence[Path]) -> list[str]:
        return [path.relative_to(self._folder).as_posix() for path in paths]

    def _new(self, number: int) -> Path:
        return self._path / str(number)

    def _kept(self, number: int) -> Path:
        return self._path / f"{_KEPT}{number}"

    def _all_kept(self) -> list[Path]:
        return sorted(self._path.glob(f"{_KEPT}*"))


def recover(folder: Path) -> list[Problem]:
    """Tidies up after runs that were killed. Call it under the folder's lock."""
    found: list[Problem] = []
    for path in sorted(folder.glob(".worksheets-*")):
        if _FOLDER.fullmatch(path.name) and not path.is_symlink():
            with suppress(OSError):
                found += Staging(folder, path.name).recover()
    return found


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _write(path: Path, data: bytes, *, flush: bool) -> None:
    with path.open("wb") as file:
        file.write(data)
        if flush:
            file.flush()
            os.fsync(file.fileno())
