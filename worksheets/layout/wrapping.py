"""Breaks text of one style into lines. `Fonts` measures it, so shaped scripts count rightly."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from worksheets.drawing.fonts import Fonts, Weight
from worksheets.drawing.segments import split_into_letters


# A text is measured while it is arranged, again when it is placed, and again for each pupil.
@lru_cache(1024)
def wrap(
    text: str, width: float, size: float, fonts: Fonts, weight: Weight = "regular"
) -> Sequence[str]:
    """Break the text into lines, and keep its own line breaks."""

    def fits(line: str) -> bool:
        return fonts.width(line, weight) * size <= width + 0.01

    lines = []
    for paragraph in text.expandtabs(4).splitlines():
        line = None
        for word in paragraph.rstrip(" ").split(" "):
            if line is not None and fits(f"{line} {word}"):
                line = f"{line} {word}"
                continue
            if line:
                lines.append(line)
            line = word
            if word and not fits(word):
                *full_lines, line = _split_word(word, fits)
                lines += full_lines
        lines.append(line or "")
    return lines


def _split_word(word: str, fits: Callable[[str], bool]) -> Iterator[str]:
    """Split a word that is longer than a line, at a hyphen if it has one.

    Each line's length is found by doubling and halving, since measuring shaped text takes long.
    """
    rest = split_into_letters(word)

    def overflows(count: int) -> bool:
        return not fits("".join(rest[: count + 1]))

    while rest:
        most = 1
        while most < len(rest) and not overflows(most):
            most *= 2
        count = bisect_left(range(min(most, len(rest))), True, 1, key=overflows)
        if count < len(rest) and "-" in rest[:count]:
            count -= rest[:count][::-1].index("-")
        yield "".join(rest[:count])
        del rest[:count]


def wrap_or_shrink(
    text: str,
    width: float,
    sizes: tuple[float, float],
    fonts: Fonts,
    weight: Weight = "regular",
) -> tuple[Sequence[str], float]:
    """Return the lines and their type size. The type shrinks within `sizes` before text wraps."""
    least, most = sizes
    natural = max(
        (fonts.width(line, weight) for line in text.expandtabs(4).splitlines()), default=0
    )
    size = max(least, min(most, width / natural)) if natural else most
    return wrap(text, width, size, fonts, weight), size


def clipped(text: str, width: float, size: float, fonts: Fonts, weight: Weight) -> str:
    """Return the text as one line, which ends in an ellipsis if it is too long."""
    text = " ".join(text.split())
    if not text or fonts.width(text, weight) * size <= width:
        return text
    return wrap(text, width - size, size, fonts, weight)[0] + "…"
