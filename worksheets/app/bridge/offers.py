"""Says which files a sheet can be had as, so that the page offers none that would fail."""

from typing import Literal, TypedDict

from worksheets.base.papers import WORD_LAYOUTS
from worksheets.compose.presenting import Worksheet
from worksheets.compose.recipe.settings import Settings
from worksheets.writers.figure_files import has_figures

ZipItem = Literal["sheet", "key", "hints", "answers", "marks", "figures", "recipe"]


class Offers(TypedDict):
    key: bool
    hints: bool
    marks: bool
    """Whether there is a mark book, which every test has."""
    word: bool
    """Whether the pupils' sheets can be a Word file. A key and hints always can."""
    inZip: list[ZipItem]
    """What the ZIP with everything holds."""


def offers(worksheet: Worksheet, settings: Settings) -> Offers:
    is_in_zip: dict[ZipItem, bool] = {
        "sheet": True,
        "key": worksheet.has_key and settings.key == "separate",
        "hints": settings.hint_cards and has_hints(worksheet),
        "answers": settings.answers,
        "marks": settings.mark_book,
        "figures": bool(settings.figures) and has_figures(worksheet),
        "recipe": True,
    }
    return Offers(
        key=worksheet.has_key and settings.key != "none",
        hints=has_hints(worksheet),
        marks=settings.test,
        word=settings.layout in WORD_LAYOUTS,
        inZip=[item for item, is_in in is_in_zip.items() if is_in],
    )


def has_hints(worksheet: Worksheet) -> bool:
    """Tell whether pupils are to solve a puzzle. Each has hints, and a teacher's own text none."""
    return any(entry.number and entry.puzzle for entry in worksheet.sheets[0].entries)
