"""Turns the operating system's errors, which are always in English, into our own messages."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from worksheets.base.phrases import Phrase, phrase
from worksheets.base.problems import refusal

_CODES = {
    errno.ENAMETOOLONG: "name-over-limit",
    errno.EINVAL: "invalid-name",
    errno.EILSEQ: "invalid-name",
    errno.ENOENT: "no-such-place",
    errno.ELOOP: "link-loop",
    errno.EROFS: "read-only",
    errno.ENOSPC: "no-space",
    errno.EIO: "device-fault",
}


def reason_for(error: OSError | ValueError) -> Phrase:
    """Return the words for why a file could not be read or written."""
    # Python raises a ValueError for a name that no system would take.
    if not isinstance(error, OSError):
        return phrase("invalid-name")
    number = error.errno or 0
    if number in _CODES:
        return phrase(_CODES[number])
    return phrase("system-error", name=errno.errorcode.get(number, type(error).__name__))


@contextmanager
def writing_to(path: Path, *, in_folder: bool = False) -> Iterator[None]:
    """Turn a system error in the block into a refusal that names this file and the cause.

    Pass `in_folder` if the block touches only the file's folder, so that the file is not to blame.
    """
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
