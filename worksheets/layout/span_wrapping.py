"""Breaks text of mixed styles into lines, and places them."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from worksheets.drawing.fonts import Fonts, Weight
from worksheets.drawing.page import Placed, PlacedText
from worksheets.drawing.segments import split_into_letters
from worksheets.layout.metrics import Metrics
from worksheets.model.blocks import Span, Spans

_CODE_SCALE = 0.92
"""At one size, code looks larger than the words around it."""
_DIRECTIONS = {"L": "ltr", "R": "rtl", "AL": "rtl"}
"""The directions of letters, by Unicode's names for them."""


class Snippet(NamedTuple):
    """A piece of text in one style."""

    text: str
    weight: Weight

    @property
    def scale(self) -> float:
        return _CODE_SCALE if "code" in self.weight else 1


def width_of(snippets: list[Snippet], fonts: Fonts) -> float:
    """Return the width as a multiple of the type size."""
    return sum(fonts.width(snippet.text, snippet.weight) * snippet.scale for snippet in snippets)


def split_words(spans: Spans) -> list[list[Snippet]]:
    """Split the text into words, gaps and line breaks. The style may change within a word."""
    snippets = [
        Snippet(text, _weight(span))
        for span in spans
        for text in re.findall(r"\n| +|[^ \n]+", span.text)
    ]
    return [list(word) for _, word in groupby(snippets, _kind)]


def wrap_spans(spans: Spans, room: float, fonts: Fonts) -> list[list[Snippet]]:
    """Break the text into lines of `room` times the type size. A longer word is split."""
    lines: list[list[Snippet]] = [[]]
    gap: list[Snippet] = []
    used = 0.0
    for word in _words_within(spans, room, fonts):
        kind = _kind(word[0])
        if kind == "gap":
            gap = word
            continue
        if kind == "break":
            lines += ([] for _ in word)
            used = 0
        else:
            if lines[-1] and used + width_of(gap + word, fonts) > room + 0.001:
                lines.append([])
                used = 0
            elif lines[-1] or width_of(gap + word, fonts) <= room:
                # A typed line keeps its indent, unless that leaves no room for its first word.
                word = gap + word
            lines[-1] += word
            used += width_of(word, fonts)
        gap = []
    return [_joined(line) for line in lines]


def place_line(
    line: list[Snippet], x: float, foot: float, size: float, metrics: Metrics
) -> list[Placed]:
    """Place a line from `x` on. One that runs against the document's direction is reversed."""
    kinds = (unicodedata.bidirectional(letter) for snippet in line for letter in snippet.text)
    direction = next((_DIRECTIONS[kind] for kind in kinds if kind in _DIRECTIONS), "ltr")
    shapes: list[Placed] = []
    for snippet in line if direction == metrics.direction else reversed(line):
        shapes.append(PlacedText(x, foot, snippet.text, size * snippet.scale, snippet.weight))
        x += width_of([snippet], metrics.fonts) * size
    return shapes


def _weight(span: Span) -> Weight:
    if span.code:
        return "code-bold" if span.bold else "code"
    if span.italic:
        return "bold-italic" if span.bold else "italic"
    return "bold" if span.bold else "regular"


def _kind(snippet: Snippet) -> str:
    return {" ": "gap", "\n": "break"}.get(snippet.text[0], "word")


def _words_within(spans: Spans, room: float, fonts: Fonts) -> Iterator[list[Snippet]]:
    """Yield the words, gaps and line breaks. A word wider than `room` comes letter by letter."""
    for word in split_words(spans):
        if _kind(word[0]) != "word" or width_of(word, fonts) <= room + 0.001:
            yield word
        else:
            for text, weight in word:
                yield from ([Snippet(letter, weight)] for letter in split_into_letters(text))


def _joined(line: list[Snippet]) -> list[Snippet]:
    """Join neighbours that have the same style."""
    groups = groupby(line, lambda snippet: snippet.weight)
    return [Snippet("".join(text for text, _ in alike), weight) for weight, alike in groups]
