"""The folder in which the printouts are kept.

Each has a file of its own, so two runs never write to the same one with different content, and a
damaged file costs only that printout. Its first line is a summary, and its second the records.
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
_DAMAGED = (OSError, EOFError, zlib.error)


def _folder() -> Path:
    """Return the folder, which need not exist yet. It may raise OSError."""
    from platformdirs import user_data_path

    if own := os.environ.get("WORKSHEETS_DATA"):
        return Path(own) / "printouts"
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
    """Write the entry whole or not at all, for this user alone to read. It may raise OSError."""
    _folder().mkdir(parents=True, exist_ok=True)
    handle, draft = tempfile.mkstemp(".part", dir=_folder())
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(gzip.compress(summary + b"\n" + records, compresslevel=6))
        Path(draft).replace(_folder() / (name + _ENDING))
    finally:
        Path(draft).unlink(missing_ok=True)


def summaries() -> Iterator[tuple[float, bytes]]:
    """Yield the time and the summary of each entry that can be read, from the newest."""
    entries = []
    with suppress(OSError):
        for path in _folder().glob(f"*{_ENDING}"):
            with suppress(OSError):
                entries.append((path.stat().st_mtime, path))
    for time, path in sorted(entries, reverse=True):
        with suppress(*_DAMAGED), gzip.open(path) as file:
            summary = file.readline(MOST_INPUT_BYTES)
            yield time, summary


def records_of(name: str) -> bytes | None:
    """Return an entry's records, or None if it is gone or damaged."""
    with suppress(*_DAMAGED), gzip.open(_folder() / (name + _ENDING)) as file:
        file.readline(MOST_INPUT_BYTES)
        return file.read(MOST_INPUT_BYTES)
    return None
