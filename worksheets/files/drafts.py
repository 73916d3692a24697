"""Replaces several files together, so that an error or Ctrl-C leaves all of them as they were.

Every new file is first written in full as a draft, in a hidden folder on the same disk. Each draft
then takes its place through `os.replace`, which never leaves half a file. That step can fail, as
on Windows if a viewer has the PDF open. So the hidden folder also gets a copy of each old file,
from which the steps before are undone.
"""

import os
import secrets
import shutil
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from worksheets.files.reasons import writing_to
from worksheets.files.targets import Target


@contextmanager
def scratch_folder_in(target: Target) -> Iterator[Path]:
    """Make a hidden folder in the target's folder, and delete it again after the block."""
    # A folder from `tempfile` would not do: on Windows, files that are made there stay private.
    scratch = target.folder / f".worksheets-{secrets.token_hex(6)}"
    with ExitStack() as undo:
        try:
            with writing_to(target.path, in_folder=True):
                _make_folder(target.folder, undo)
                scratch.mkdir()
            yield scratch
        finally:
            shutil.rmtree(scratch, ignore_errors=True)
        undo.pop_all()


def write_draft(draft: Path, data: bytes, *, waits_for_disk: bool) -> None:
    """Write a file. With `waits_for_disk`, return only once it would outlast a power cut."""
    with draft.open("wb") as file:
        file.write(data)
        if waits_for_disk:
            file.flush()
            os.fsync(file.fileno())


def move_into_place(
    drafts: Mapping[Path, Path],
    outdated: Sequence[Path],
    scratch: Path,
    stop_if_asked: Callable[[], None],
) -> None:
    """Delete the outdated files and move each path's draft there, or else change nothing.

    The first path comes last, so that a new sheet never appears before its key.
    """
    copies = _copy_old_files([*drafts, *outdated], scratch)
    # Each undo is noted before its step, since an interrupt may come between the two.
    with ExitStack() as undo:
        for path in outdated:
            undo.callback(_put_back, path, copies.get(path))
            with writing_to(path):
                path.unlink(missing_ok=True)
        for path, draft in reversed(list(drafts.items())):
            with writing_to(path):
                _make_folder(path.parent, undo)
                undo.callback(_put_back, path, copies.get(path))
                draft.replace(path)
        stop_if_asked()
        undo.pop_all()


def _copy_old_files(paths: Sequence[Path], scratch: Path) -> dict[Path, Path]:
    """Copy those of the files that exist, and return the copy of each. Refuse a protected one."""
    copies = {}
    for number, path in enumerate(filter(os.path.lexists, paths)):
        copies[path] = scratch / f"old-{number}"
        with writing_to(path):
            if path.is_file() and not os.access(path, os.W_OK):
                raise PermissionError
            shutil.copyfile(path, copies[path], follow_symlinks=False)
        # USB sticks and network drives may not let us set a file's date and permissions.
        with suppress(OSError):
            shutil.copystat(path, copies[path], follow_symlinks=False)
    return copies


def _put_back(path: Path, copy: Path | None) -> None:
    """Restore a file from its copy. A file that has no copy is new, and is deleted."""
    # A file that could not be replaced cannot be restored either, and has no need of it.
    with suppress(OSError):
        if copy:
            copy.replace(path)
        else:
            path.unlink()


def _make_folder(folder: Path, undo: ExitStack) -> None:
    """Make a folder and its parents, and note how to remove those that were missing."""
    for parent in (*reversed(folder.parents), folder):
        if not parent.is_dir():
            undo.callback(_remove_if_empty, parent)
            parent.mkdir(exist_ok=True)


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()
