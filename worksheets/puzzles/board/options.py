"""The options of a free board, on the command line and as a table in a task."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from worksheets.base.problems import Findings, Problem, as_word, located, quoted, refusal
from worksheets.base.squares import Size, Square, parse_size, parse_square, parse_squares
from worksheets.base.squares import square_text as text_of
from worksheets.files.source import Reader
from worksheets.model.options import Option, Options, Squares, parsed
from worksheets.model.shared_options import BOARD_LABELS, FigureOptions
from worksheets.puzzles.board.diagram import (
    LARGEST,
    LONGEST_LABEL,
    MARKS,
    MOST_ARROWS,
    Arrow,
    Diagram,
)

_Pairs = tuple[tuple[str, str], ...]
_BETWEEN_ENDS = re.compile("->|[-–→]")
_ARROW = re.compile(r"(?:\([^()]*\)|[^\s,;])+")
# Only a comma before the next square ends a label, so that "a1=0,5" is one label.
_NEXT_LABEL = re.compile(
    r"[,;](?=\s*(?:\([^()=]{1,20}\)|[^\s,;=()]{1,20})\s*=|\s*[a-zA-Z]{1,2}[0-9]+\s*(?:[,;]|$))"
)


class _AnySize(Option[Size]):
    kind, annotation = "size", "int | str | tuple[int, int]"
    bounds = 1, LARGEST

    def parse(self, typed: object) -> Size:
        return parse_size(typed, LARGEST)


class _Arrows(Option[_Pairs | None]):
    """The ends stay as typed, since only the board's size tells what they mean."""

    kind, annotation = "text", "str | Sequence[str | TypedSquares]"

    def parse(self, typed: object) -> _Pairs:
        if isinstance(typed, str):
            compact = re.sub(r" ?(->|[-–→:|]) ?", r"\1", " ".join(typed.split()))
            typed = _ARROW.findall(compact)
        if not isinstance(typed, list | tuple):
            raise refusal("board.not-an-arrow", value=quoted(typed))
        if len(typed) > MOST_ARROWS:
            raise refusal("board.too-many-arrows", total=len(typed), limit=MOST_ARROWS)
        return tuple(map(self._ends, typed))

    def _ends(self, typed: object) -> tuple[str, str]:
        ends = _BETWEEN_ENDS.split(typed) if isinstance(typed, str) else typed
        if not isinstance(ends, list | tuple) or len(ends) != 2 or "" in ends:
            raise refusal("board.not-an-arrow", value=quoted(typed))
        return text_of(ends[0]), text_of(ends[1])


class _Labels(Option[_Pairs | None]):
    kind, annotation = "text", "str | Sequence[str] | Mapping[Any, str | int]"
    takes_table = True

    def parse(self, typed: object) -> _Pairs:
        if isinstance(typed, Mapping):
            return tuple(self._label(text_of(square), text) for square, text in typed.items())
        if isinstance(typed, str):
            typed = _NEXT_LABEL.split(typed) if typed.strip() else []
        if not isinstance(typed, list | tuple):
            raise refusal("board.not-a-label", value=quoted(typed))
        return tuple(self._label(*str(item).partition("=")[::2]) for item in typed)

    def printed(self, value: _Pairs | None) -> Iterable[str]:
        return (text for _, text in value or ())

    def _label(self, square: str, typed: object) -> tuple[str, str]:
        text = str(typed).strip() if type(typed) in (str, int, float) else ""
        if not text or not square.strip():
            raise refusal("board.not-a-label", value=quoted(square.strip() or f"={text}"))
        if len(text) > LONGEST_LABEL or len(text.splitlines()) > 1 or "\t" in text:
            raise refusal("board.label-too-long", value=quoted(text), limit=LONGEST_LABEL)
        return square, text


class BoardOptions(Options):
    size = _AnySize(8)
    coordinates = BOARD_LABELS
    queens = Squares()
    knights = Squares()
    highlight = Squares()
    crosses = Squares()
    circles = Squares()
    holes = Squares()
    arrows = _Arrows()
    labels = _Labels()

    def check(self) -> None:
        self.diagram()

    def diagram(self) -> Diagram:
        """Raises the problems of all the options at once."""
        findings, found = Findings(), dict[str, Any]()
        for name in MARKS:
            with findings.noted():
                squares = parse_squares(name, getattr(self, name) or (), self.size)
                found[name] = tuple(dict.fromkeys(squares))
        with findings.noted():
            found["arrows"] = tuple(dict.fromkeys(self._arrows()))
        with findings.noted():
            found["labels"] = tuple(self._labels().items())
        findings.report()
        rows, columns = self.size
        return Diagram(rows=rows, columns=columns, coordinates=self.coordinates, **found)

    def _arrows(self) -> Iterable[Arrow]:
        for ends in self.arrows or ():
            start, end = (parse_square("arrows", typed, self.size) for typed in ends)
            if start == end:
                raise refusal("board.arrow-without-length", "arrows", value=quoted("-".join(ends)))
            yield start, end

    def _labels(self) -> dict[Square, str]:
        labels: dict[Square, str] = {}
        for typed, text in self.labels or ():
            if (square := parse_square("labels", typed, self.size)) in labels:
                raise refusal("square-twice", "labels", square=quoted(typed.strip()))
            labels[square] = text
        return labels


class BoardTable(Option[BoardOptions | None]):
    """`[task.board]` in a recipe."""

    kind, annotation = "text", "Mapping[str, object]"
    takes_table = True

    def load(self, typed: object, read: Reader) -> BoardOptions:
        if not isinstance(typed, Mapping):
            raise refusal("board.not-a-table", value=quoted(typed))
        findings, values = Findings(), {}
        for key, value in typed.items():
            with findings.noted():
                if (name := as_word(key)) in FigureOptions.declared:
                    raise refusal("board.look-of-sheet", name)
                if name in values:
                    raise refusal("two-spellings", name)
                values[name] = value
        options = parsed(BoardOptions, values, read, findings)
        with located(_inside_table):
            findings.report()
        return options

    def printed(self, value: BoardOptions | None) -> Iterable[str]:
        return (text for _, text in (value and value.labels) or ())


def _inside_table(found: Problem) -> Problem:
    return replace(found, option=f"board.{found.option}")
