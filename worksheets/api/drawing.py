"""What the functions that draw return."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from worksheets.base.problems import choose, refusal
from worksheets.drawing.figure import Figure
from worksheets.drawing.placing import padded
from worksheets.files.checksums import with_checksum
from worksheets.files.source import PathLike
from worksheets.files.writing import refuse_edited, target, write_set
from worksheets.model.shared_options import FIGURE_FORMATS
from worksheets.writers.look import Look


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
    _is_deck: bool = False
    """Its figures are the slides of one PDF."""

    def __repr__(self) -> str:
        return f"<Drawing: {self._figures[0].title}, {len(self)} figure(s)>"

    def __len__(self) -> int:
        return len(self._figures)

    def __getitem__(self, index: int | slice) -> "Drawing":
        if isinstance(index, slice):
            if not (figures := self._figures[index]):
                raise IndexError("The slice holds no figure.")
            return replace(self, _figures=figures)
        return replace(self, _figures=[self._figures[index]], _series="", _is_deck=False)

    def __iter__(self) -> Iterator["Drawing"]:
        return (self[index] for index in range(len(self)))

    @property
    def alt_text(self) -> str:
        """The position in words; for a series, that of its last figure."""
        return f"{self._figures[-1].title}. {self._figures[-1].description}"

    def to_bytes(self, kind: str = "svg") -> bytes:
        """The content of an svg, png or pdf file; for a series, that of its last figure."""
        kind = choose("kind", kind, FIGURE_FORMATS)
        if not self._is_deck:
            return with_checksum(self._look.paint(self._figures[-1], kind), kind)
        if kind != "pdf":
            raise refusal("deck-needs-pdf")
        return with_checksum(self._look.paint_deck(self._figures), kind)

    def save(self, output: PathLike | None = None) -> list[Path]:
        """Write .svg, .png or .pdf, and return the paths. A series gets one file a figure.

        Without a name, the files go to `output/` and replace nothing. A file that has been edited
        is never replaced.
        """
        kinds = ("pdf",) if self._is_deck else FIGURE_FORMATS
        where = target(output, self._name, [f".{kind}" for kind in kinds])
        kind = where.suffix[1:].lower()
        if not self._series:
            if where.replaces:
                refuse_edited([where.path])
            return write_set(where, [(where.suffix, self.to_bytes(kind))]).files
        tails = figure_tails(self, where.suffix)
        if where.replaces:
            refuse_edited([], [where.beside(tail) for tail in tails])
        contents = zip(tails, (figure.to_bytes(kind) for figure in self), strict=True)
        return write_set(where, contents, outdated=earlier_tails(self, where.suffix)).files

    def _repr_html_(self) -> str:
        return "".join(part._repr_svg_() for part in self)

    def _repr_svg_(self) -> str:
        return self._look.paint(self._figures[-1], "svg").decode().partition("\n")[2]


def box_of(drawing: Drawing) -> tuple[float, float, float, float]:
    """What the file of its last figure shows, in cells: left, top, width and height."""
    box = padded(drawing._figures[-1])
    return box.left, box.top, box.width, box.height


def figure_tails(drawing: Drawing, suffix: str) -> list[str]:
    """What follows the stem in the name of each figure's file."""
    if not drawing._series:
        return [suffix]
    digits = max(3, len(str(len(drawing))))
    return [f"-{drawing._series}-{n:0{digits}}{suffix}" for n in range(1, len(drawing) + 1)]


def earlier_tails(drawing: Drawing, suffix: str) -> list[str]:
    """Patterns for the files of an earlier series, which may have been longer."""
    lengths = (3, 4, 5) if drawing._series else ()
    return [f"-{drawing._series}-{'[0-9]' * n}{suffix}" for n in lengths]
