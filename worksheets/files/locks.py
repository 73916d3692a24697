"""A lock that the system releases when its process dies, and whose file does not stay behind."""

import errno
import os
import sys
from contextlib import suppress
from pathlib import Path

_NO_LOCKS = () if sys.platform == "win32" else (errno.ENOLCK, errno.ENOTSUP, errno.ENOSYS)
_MOST_DENIALS = 10


class Lock:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.is_real = True
        """Some network drives have no locks. There, taking one always succeeds."""
        self._descriptor: int | None = None
        self._denials = 0

    def take(self) -> bool:
        """False if another holds it."""
        try:
            descriptor = os.open(self.path, os.O_RDWR | os.O_CREAT, 0o666)
        except PermissionError:
            # It may be another user's, or Windows may just be deleting it.
            self._denials += not os.path.lexists(self.path)
            if self._denials < _MOST_DENIALS:
                return False
            raise
        try:
            _lock(descriptor)
            # Its last holder may have removed the file since we opened it.
            is_taken = os.path.samestat(os.fstat(descriptor), self.path.stat())
        except OSError as error:
            is_taken = error.errno in _NO_LOCKS
            self.is_real = not is_taken
        if is_taken:
            self._descriptor = descriptor
        else:
            os.close(descriptor)
        return is_taken

    def release(self) -> None:
        if self._descriptor is None:
            return
        descriptor, self._descriptor = self._descriptor, None
        # Windows removes no open file, and so never one that the next holder has opened.
        if sys.platform == "win32":
            os.close(descriptor)
        with suppress(OSError):
            self.path.unlink()
        if sys.platform != "win32":
            os.close(descriptor)


def _lock(descriptor: int) -> None:
    if sys.platform == "win32":
        import msvcrt

        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
