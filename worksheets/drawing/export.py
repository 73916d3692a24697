"""Figures as files of their own, for slides and course pages."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TypedDict

from worksheets.base.errors import OptionError, choose, quoted, within
from worksheets.base.messages import language_or_default
from worksheets.drawing.figure import MM, Figure
from worksheets.drawing.fonts import Fonts, load_fonts
from worksheets.drawing.placing import padded
from worksheets.drawing.theme import Theme, load_theme
from worksheets.files.writing import PathLike, target, write_set

FORMATS = ("svg", "png", "pdf")
DEFAULT_DPI = 300
_UNITS = {"mm": MM, "cm": 10 * MM, "in": 72, "pt": 1, "px": 0.75}
_LEAST_WIDTH, _MOST_WIDTH = 10 * MM, 5000 * MM
_USUAL_CELL, _USUAL_SIDES = 10 * MM, (60 * MM, 170 * MM)


class LookOptions(TypedDict, total=False):
    width: str | float | None
    """Such as "80mm"; a bare number is millimetres."""
    dpi: int | None
    theme: str | Path | None
    font: str | Path | None
    lang: str | None


@dataclass(frozen=True)
class Look:
    theme: Theme
    fonts: Fonts
    lang: str
    width: float | None = None
    dpi: int = DEFAULT_DPI

    def paint(self, figure: Figure, kind: str) -> bytes:
        # Each painter loads a large library, so only the one in use is imported.
        scale = self._scale(figure)
        if kind == "svg":
            from worksheets.drawing.svg import paint_svg

            return paint_svg(figure, self.theme, self.fonts, scale)
        if kind == "png":
            from worksheets.drawing.png import paint_png

            return paint_png(figure, self.theme, self.fonts, scale, self.dpi)
        from worksheets.drawing.pdf import paint_pdf

        return paint_pdf(figure, self.theme, self.fonts, scale, self.lang)

    def _scale(self, figure: Figure) -> float:
        box = padded(figure)
        if self.width:
            return self.width / box.width
        least, most = (side / max(box.width, box.height) for side in _USUAL_SIDES)
        usual = min(max(_USUAL_CELL, least), most)
        return max(usual, figure.legible_scale * 1.25) * self.theme.size["cells"]


def look_from(options: LookOptions) -> Look:
    for name in options:
        if name not in LookOptions.__annotations__:
            raise OptionError(name, "this is not an option of a figure.")
    typed_dpi = options.get("dpi")
    dpi = DEFAULT_DPI if typed_dpi is None else within("dpi", typed_dpi, 10, 100_000)
    return Look(
        load_theme(options.get("theme")),
        load_fonts(options.get("font")).for_boards(),
        language_or_default(options.get("lang")),
        _parse_width(options.get("width")),
        dpi,
    )


def _parse_width(typed: str | float | None) -> float | None:
    if typed is None:
        return None
    match = re.fullmatch(r"([0-9]+(?:[.,][0-9]+)?) *(mm|cm|in|pt|px)?", str(typed).strip().lower())
    width = float(match[1].replace(",", ".")) * _UNITS[match[2] or "mm"] if match else math.nan
    if not _LEAST_WIDTH <= width <= _MOST_WIDTH:
        raise OptionError(
            "width", f"{quoted(typed)} will not do. Use 10mm to 5000mm, like 80mm, 8cm or 3in."
        )
    return width


@dataclass(frozen=True, repr=False)
class Drawing:
    """A figure, or a numbered series of them such as the steps of a search.

    It shows itself in Jupyter. `len`, indexing and iteration reach the figures of a series.
    """

    _figures: Sequence[Figure]
    _look: Look
    _name: str
    _series: str = ""
    """The word before the number in the file names of a series."""
    notices: Sequence[str] = ()
    """What the caller should know, such as that moves were taken back."""
    details: Mapping[str, int] = field(default_factory=dict)
    """The same for programs: a tour has "taken_back"."""

    def __repr__(self) -> str:
        return f"<Drawing: {self._figures[0].title}, {len(self)} figure(s)>"

    def __len__(self) -> int:
        return len(self._figures)

    def __getitem__(self, index: int | slice) -> "Drawing":
        if isinstance(index, slice):
            if not (figures := self._figures[index]):
                raise IndexError("The slice holds no figure.")
            return replace(self, _figures=figures)
        return replace(self, _figures=[self._figures[index]], _series="")

    def __iter__(self) -> Iterator["Drawing"]:
        return (self[index] for index in range(len(self)))

    @property
    def alt_text(self) -> str:
        """The position in words; for a series, that of its last figure."""
        return f"{self._figures[-1].title}. {self._figures[-1].description}"

    def to_bytes(self, kind: str = "svg") -> bytes:
        """The content of an svg, png or pdf file; for a series, that of its last figure."""
        return self._look.paint(self._figures[-1], choose("kind", kind, FORMATS))

    def save(self, output: PathLike | None = None) -> list[Path]:
        """Write .svg, .png or .pdf, and return the paths. A series gets one file a figure.

        Without a name, the files go to `output/` and replace nothing.
        """
        where = target(output, self._name, [f".{kind}" for kind in FORMATS])
        kind = where.suffix[1:].lower()
        if not self._series:
            return write_set(where, [(where.suffix, self.to_bytes(kind))]).files
        digits = max(3, len(str(len(self))))
        contents = (
            (f"-{self._series}-{number:0{digits}}{where.suffix}", self._look.paint(figure, kind))
            for number, figure in enumerate(self._figures, 1)
        )
        outdated = [f"-{self._series}-{'[0-9]' * n}{where.suffix}" for n in (3, 4, 5)]
        return write_set(where, contents, outdated=outdated).files

    def _repr_html_(self) -> str:
        return "".join(part.to_bytes().decode().partition("\n")[2] for part in self)

    def _repr_svg_(self) -> str:
        return self.to_bytes().decode().partition("\n")[2]
