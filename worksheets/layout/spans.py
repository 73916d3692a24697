"""Breaks text of mixed styles into lines, and places them."""

import re
import unicodedata
from itertools import groupby

from worksheets.drawing.fonts import Fonts, Weight
from worksheets.drawing.page import Placed, PlacedText
from worksheets.drawing.segments import letters
from worksheets.model.blocks import Span, Spans

Pieces = list[tuple[str, Weight]]

CODE_SCALE = 0.92
"""At one size, code looks larger than the words around it."""


def _weight(span: Span) -> Weight:
    if span.code:
        return "code-bold" if span.bold else "code"
    if span.italic:
        return "bold-italic" if span.bold else "italic"
    return "bold" if span.bold else "regular"


def _scale(weight: Weight) -> float:
    return CODE_SCALE if "code" in weight else 1


def width_of(pieces: Pieces, fonts: Fonts) -> float:
    """Return the width as a multiple of the type size."""
    return sum(fonts.width(text, weight) * _scale(weight) for text, weight in pieces)


def words_of(spans: Spans) -> list[Pieces]:
    """Words, gaps and line breaks. The style may change within a word."""
    pieces = [
        (text, _weight(span)) for span in spans for text in re.findall(r"\n| +|[^ \n]+", span.text)
    ]
    kinds = groupby(pieces, lambda piece: piece[0][0] if piece[0][0] in " \n" else "")
    return [list(word) for _, word in kinds]


def wrapped(spans: Spans, room: float, fonts: Fonts) -> list[Pieces]:
    """Break the text into lines of `room` times the type size. A longer word is split."""
    lines: list[Pieces] = [[]]
    gap: Pieces = []
    used = 0.0
    for word in words_of(spans):
        if word[0][0][0] == " ":
            gap = word
        elif word[0][0] == "\n":
            lines += ([] for _ in word)
            gap, used = [], 0
        else:
            fits = width_of(word, fonts) <= room + 0.001
            split = ([(letter, weight)] for text, weight in word for letter in letters(text))
            for part in [word] if fits else split:
                if lines[-1] and used + width_of(gap + part, fonts) > room + 0.001:
                    lines.append([])
                    gap, used = [], 0
                elif gap and not lines[-1] and width_of(gap + part, fonts) > room:
                    # A typed line keeps its indent, unless that leaves no room for its first word.
                    gap = []
                lines[-1] += gap + part
                gap, used = [], used + width_of(gap + part, fonts)
    return [
        [
            ("".join(text for text, _ in alike), weight)
            for weight, alike in groupby(line, lambda piece: piece[1])
        ]
        for line in lines
    ]


def placed(line: Pieces, x: float, foot: float, size: float, fonts: Fonts) -> list[Placed]:
    directions = (unicodedata.bidirectional(c) for text, _ in line for c in text)
    is_reversed = next((one for one in directions if one in ("L", "R", "AL")), "L") != "L"
    shapes: list[Placed] = []
    for text, weight in reversed(line) if is_reversed else line:
        shapes.append(PlacedText(x, foot, text, size * _scale(weight), weight))
        x += width_of([(text, weight)], fonts) * size
    return shapes
