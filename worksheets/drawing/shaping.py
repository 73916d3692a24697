"""Joins letters and places their accents, with HarfBuzz."""

from functools import cache, lru_cache
from itertools import groupby, pairwise
from typing import Any

from worksheets.base.threads import LIBRARIES
from worksheets.drawing.face import Cluster, Face, Glyph
from worksheets.drawing.segments import Word


@cache
def can_shape() -> bool:
    """Return whether HarfBuzz is installed. There is no build of it for Windows on Arm."""
    try:
        with LIBRARIES:
            import uharfbuzz  # noqa: F401
    except ImportError:
        return False
    return True


def shaped(word: Word, face: Face) -> list[Cluster]:
    """Return a word's clusters from left to right."""
    import uharfbuzz

    is_reversed = word.is_right_to_left
    buffer = uharfbuzz.Buffer()
    buffer.add_codepoints([ord(character) for character in word.text])
    # Left to guess, it would take the language from the system, and the bytes with it.
    buffer.script = word.script
    buffer.direction = "rtl" if is_reversed else "ltr"
    buffer.flags = uharfbuzz.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    with LIBRARIES:
        uharfbuzz.shape(_font(face), buffer)
    placed = list(zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True))
    # HarfBuzz names each cluster by the index of its first character.
    starts = sorted({info.cluster for info, _ in placed})
    ends = dict(pairwise([*starts, len(word.text)]))
    clusters = []
    for start, members in groupby(placed, lambda member: member[0].cluster):
        glyphs = []
        pen = 0
        for info, position in members:
            glyphs.append(Glyph(info.codepoint, pen + position.x_offset, position.y_offset))
            pen += position.x_advance
        cluster = Cluster(word.text[start : ends[start]], pen / face.units, tuple(glyphs))
        clusters += _by_character(cluster) if is_reversed else [cluster]
    return clusters


def _by_character(cluster: Cluster) -> list[Cluster]:
    """Split a ligature into a cluster for each character, of which the first has all the ink.

    PDF viewers turn right-to-left text round by the character, and would garble a ligature.
    """
    share = cluster.width / len(cluster.text)
    first, *others = reversed(cluster.text)
    return [Cluster(first, share, cluster.glyphs), *(Cluster(other, share, ()) for other in others)]


@lru_cache(16)
def _font(face: Face) -> Any:
    import uharfbuzz

    return uharfbuzz.Font(uharfbuzz.Face(uharfbuzz.Blob(face.data), face.number))
