"""Why the operating system refused. Its own words are always English."""

import errno

from worksheets.base.phrases import Phrase, phrase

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
    """Python raises a ValueError for a name that no system would take."""
    if not isinstance(error, OSError):
        return phrase("invalid-name")
    number = error.errno or 0
    if number in _CODES:
        return phrase(_CODES[number])
    return phrase("system-error", name=errno.errorcode.get(number, type(error).__name__))
