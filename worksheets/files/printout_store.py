"""Writes and reads the files in which printouts are kept, in the user's data folder.

Each printout has a gzipped file of its own, so a damaged file costs only that printout, and two
runs need no lock. The first line of a file is a summary, and the second holds the records.
"""

import gzip
import os
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from worksheets.base.limits import MOST_INPUT_BYTES

_ENDING = ".jsonl.gz"
_READ_ERRORS = (OSError, EOFError, zlib.error)


def _folder() -> Path:
    """Return the folder, which need not exist yet. It may raise OSError."""
    from platformdirs import user_data_path

    if chosen_folder := os.environ.get("WORKSHEETS_DATA"):
        return Path(chosen_folder) / "printouts"
    try:
        return user_data_path("worksheets", appauthor=False) / "printouts"
    except RuntimeError as error:
        raise FileNotFoundError("The user has no home folder.") from error


def name_of_folder() -> str:
    """Return the folder as a message names it. If the user has no home folder, that is `~`."""
    try:
        return str(_folder())
    except OSError:
        return "~"


def keep(name: str, summary: bytes, records: bytes) -> None:
    """Write a printout whole or not at all, for this user alone to read. It may raise OSError."""
    folder = _folder()
    folder.mkdir(parents=True, exist_ok=True)
    handle, draft = tempfile.mkstemp(".part", dir=folder)
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(gzip.compress(summary + b"\n" + records, compresslevel=6))
        Path(draft).replace(folder / (name + _ENDING))
    finally:
        Path(draft).unlink(missing_ok=True)


def summaries() -> Iterator[tuple[float, bytes]]:
    """Yield the time and the summary of each printout that can be read, from the newest."""
    entries = []
    with suppress(OSError):
        for path in _folder().glob(f"*{_ENDING}"):
            with suppress(OSError):
                entries.append((path.stat().st_mtime, path))
    for time, path in sorted(entries, reverse=True):
        with suppress(*_READ_ERRORS), gzip.open(path) as file:
            summary = file.readline(MOST_INPUT_BYTES)
            yield time, summary


def records_of(name: str) -> bytes | None:
    """Return a printout's records, or None if it is gone or damaged."""
    with suppress(*_READ_ERRORS), gzip.open(_folder() / (name + _ENDING)) as file:
        # The first line is the summary.
        file.readline(MOST_INPUT_BYTES)
        return file.read(MOST_INPUT_BYTES)
    return None
