"""Paper sizes, in points."""

from worksheets.base.system_locale import system_locale

MM = 72 / 25.4
"""The number of points in a millimetre."""
PAPERS = {
    "a4": (210 * MM, 297 * MM),
    "letter": (612.0, 792.0),
    "legal": (612.0, 1008.0),
    "a3": (297 * MM, 420 * MM),
    "a5": (148 * MM, 210 * MM),
    "a2": (420 * MM, 594 * MM),
}
LARGE_PAPERS = ("a3", "a2")
LAYOUTS = ("pages", "half", "cards", "booklet", "slides", "poster")
WORD_LAYOUTS = ("pages", "poster")
"""A Word file has what a poster shows on ordinary pages."""
PART_BY_PART = ("cards", "slides")
"""These layouts give each part a place of its own, and print its answer with it."""
SLIDE = (960.0, 540.0)
LETTER_COUNTRIES = {"US", "CA", "MX", "PH", "CL", "CO", "CR", "GT", "PA", "PR", "SV", "VE"}


def page_size(paper: str, layout: str) -> tuple[float, float]:
    """Return the width and height of the page that a pupil holds after cutting or folding."""
    width, height = PAPERS[paper]
    if layout in ("half", "booklet"):
        return height / 2, width
    if layout == "cards":
        return width / 2, height / 2
    if layout == "slides":
        return SLIDE
    return width, height


def key_paper(paper: str, layout: str) -> str:
    """Return the paper of the key and the hints, which need not be as large as a poster."""
    return "a4" if layout == "poster" and paper in LARGE_PAPERS else paper


def word_paper(paper: str) -> str:
    """Return the paper of a Word file, whose pages cannot be longer than 22 inches."""
    return "a3" if paper == "a2" else paper


def default_paper() -> str:
    """Return the paper that is usual in the user's country."""
    return "letter" if system_locale("LC_PAPER").country in LETTER_COUNTRIES else "a4"
