"""The language and the country that the user's system is set to."""

import locale
import os
import sys
from typing import NamedTuple

from worksheets.base.locale_files import LANGUAGES


class SystemLocale(NamedTuple):
    """Codes such as "de" and "AT". A code that is not known is empty."""

    language: str
    country: str


def system_language() -> str:
    """Return the user's language if there are messages in it, and otherwise English."""
    language = system_locale("LC_MESSAGES").language
    return language if language in LANGUAGES else "en"


def system_locale(category: str) -> SystemLocale:
    """Return the user's setting for a category such as "LC_PAPER"."""
    name = os.environ.get("LC_ALL") or os.environ.get(category) or os.environ.get("LANG", "")
    if not name and sys.platform == "win32":
        name = _windows_locale()
    # A full name looks like "de_AT.UTF-8@euro".
    name = name.split(".")[0].split("@")[0]
    language, _, country = name.replace("-", "_").partition("_")
    return SystemLocale(language.lower(), country.upper())


def _windows_locale() -> str:
    import ctypes

    kernel = getattr(ctypes, "windll").kernel32  # noqa: B009 (it exists only on Windows)
    return locale.windows_locale.get(kernel.GetUserDefaultLCID(), "")
