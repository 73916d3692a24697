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
LAYOUTS = ("pages", "half", "cards", "booklet", "slides")
PART_BY_PART = ("cards", "slides")
"""These layouts give each part a place of its own, and print its answer with it."""
SLIDE = (960.0, 540.0)
LETTER_COUNTRIES = {"US", "CA", "MX", "PH", "CL", "CO", "CR", "GT", "PA", "PR", "SV", "VE"}


def page_size(paper: str, layout: str) -> tuple[float, float]:
    """Of what a pupil holds after cutting or folding."""
    width, height = PAPERS[paper]
    halved = (height / 2, width)
    own = {"half": halved, "booklet": halved, "cards": (width / 2, height / 2), "slides": SLIDE}
    return own.get(layout, (width, height))


def default_paper() -> str:
    return "letter" if system_locale("LC_PAPER")[1] in LETTER_COUNTRIES else "a4"
