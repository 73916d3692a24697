"""Paper sizes, in points."""

from worksheets.base.messages import system_locale

MM = 72 / 25.4
PAPERS = {
    "a4": (210 * MM, 297 * MM),
    "letter": (612.0, 792.0),
    "legal": (612.0, 1008.0),
    "a3": (297 * MM, 420 * MM),
    "a5": (148 * MM, 210 * MM),
}
_LETTER_COUNTRIES = {"US", "CA", "MX", "PH", "CL", "CO", "CR", "GT", "PA", "PR", "SV", "VE"}


def default_paper() -> str:
    return "letter" if system_locale("LC_PAPER")[1] in _LETTER_COUNTRIES else "a4"
