"""Strips for the lines of a program."""

import re
from collections.abc import Sequence

from worksheets.drawing.figure import SMALLEST_TEXT
from worksheets.drawing.page import Placed, PlacedLine, PlacedText
from worksheets.layout.ladder import DoesNotFit
from worksheets.layout.metrics import Column
from worksheets.layout.strips.strip import Strip
from worksheets.layout.strips.text_strips import baseline
from worksheets.model.blocks import Code, Gap

# These count characters.
_BAR = 1.5
_SHORTEST_GAP = 8
_FOLD_INDENT = 8

_FEWEST_LAST_LINES = 4
_LEAST_SHRINK = 0.86
"""A program keeps this share of its size where its task's figures shrink further."""
_HANDWRITING = 1.7
"""How much wider a gap is than its printed answer."""

CodeLine = Sequence[str | Gap]


def program_strips(code: Code, column: Column) -> list[Strip]:
    """Return the lines in type that fits the longest. On a slide, long lines fold instead."""
    metrics = column.metrics
    em = metrics.fonts.width("m", "code")
    lines: Sequence[CodeLine] = code.lines
    if metrics.layout == "slides":
        size = metrics.least_text
        lines = [part for line in lines for part in _folded(line, column.width / em / size)]
    else:
        usual = metrics.body * (0.82 if code.filled else 0.88) * max(metrics.shrink, _LEAST_SHRINK)
        size = min(usual, column.width / (em * (max(map(line_length, lines)) + _BAR)))
        if size < SMALLEST_TEXT:
            raise DoesNotFit
    strips = [_line_strip(line, size, column, is_filled=code.filled) for line in lines]
    for index, (strip, line) in enumerate(zip(strips[:-1], lines, strict=False)):
        # A program breaks only at its empty lines, and not just before its end.
        strip.keeps_with_next = any(line) or len(lines) - index <= _FEWEST_LAST_LINES
    return strips


def line_length(line: CodeLine) -> int:
    """Count the characters of a line whose gaps are filled."""
    return sum(len(_text_of(piece)) for piece in line)


def blank_length(line: CodeLine, room: float) -> float:
    """Return how many characters each empty gap takes on a line with `room` characters.

    The gaps are equally long, so that their length tells nothing. Without gaps, return 0.
    """
    gaps = [len(piece.answer) for piece in line if isinstance(piece, Gap)]
    if not gaps:
        return 0
    spare = room - (line_length(line) - sum(gaps))
    return min(spare / len(gaps), max(*gaps, _SHORTEST_GAP) * _HANDWRITING)


def _folded(line: CodeLine, room: float) -> list[CodeLine]:
    """Break a line of more than `room` characters into several, the later ones further in."""
    if line_length(line) + _BAR <= room:
        return [line]
    text = "".join(map(_text_of, line))
    indent = " " * (len(text) - len(text.lstrip()) + _FOLD_INDENT)
    words: list[str | Gap] = []
    for piece in line:
        words += re.findall(r" *[^ ]+| +", piece) if isinstance(piece, str) else [piece]
    lines: list[CodeLine] = [words[:1]]
    for word in words[1:]:
        if line_length([*lines[-1], word]) + _BAR <= room:
            lines[-1] = [*lines[-1], word]
        else:
            lines.append([indent, word.lstrip() if isinstance(word, str) else word])
    if max(map(line_length, lines)) + _BAR > room:
        raise DoesNotFit
    return lines


def _line_strip(line: CodeLine, size: float, column: Column, *, is_filled: bool) -> Strip:
    metrics = column.metrics
    em = metrics.fonts.width("m", "code") * size
    blank = 0 if is_filled else em * blank_length(line, column.width / em - _BAR)
    leading = 1.2 if metrics.layout == "slides" else 1.3 if is_filled else 1.45
    empty_share = 0.7
    if metrics.is_half_size and metrics.shrink < _LEAST_SHRINK:
        # The type shrinks no further, so the lines move closer to keep the program on one page.
        leading, empty_share = 1.25, 0.4
    text_height = size * leading * (1 if any(line) else empty_share)
    height = max(text_height, metrics.writing_line * 0.85) if blank else text_height
    foot = baseline(height - text_height / 2, size)
    shapes: list[Placed] = [PlacedLine(column.left + 1, 0, 0, height, metrics.accent_pen())]
    x = column.left + _BAR * em
    for piece in line:
        width = em * len(_text_of(piece))
        if isinstance(piece, str):
            shapes.append(PlacedText(x, foot, piece, size, "code"))
        else:
            width = blank or width
            shapes.append(PlacedLine(x, foot + size * 0.28, width))
            if is_filled:
                shapes.append(PlacedText(x, foot, piece.answer, size, "code-bold", color="answer"))
        x += width
    return Strip(height, shapes)


def _text_of(piece: str | Gap) -> str:
    return piece if isinstance(piece, str) else piece.answer
