"""The teacher's font. It is packed into the file, since a school's computer may not have it."""

import hashlib
import io
from typing import NamedTuple
from uuid import UUID

from worksheets.base.threads import LIBRARIES
from worksheets.drawing.fonts import Fonts
from worksheets.writers.word.markup import escaped, part

_MASKED = 32
"""So many of its first bytes."""


class OwnFont(NamedTuple):
    family: str
    data: bytes
    """Empty for a kind of file that Word cannot carry. It must then be installed."""

    @property
    def _key(self) -> UUID:
        return UUID(bytes=hashlib.sha256(self.data).digest()[:16])

    def table(self) -> str:
        embedded = f'<w:embedRegular r:id="font" w:fontKey="{{{str(self._key).upper()}}}"/>'
        return part("fonts", f'<w:font w:name="{escaped(self.family)}">{embedded}</w:font>')

    def masked(self) -> bytes:
        """As Word stores a font."""
        mask = self._key.bytes[::-1] * 2
        start = bytes(a ^ b for a, b in zip(self.data[:_MASKED], mask, strict=True))
        return start + self.data[_MASKED:]


def own_font(fonts: Fonts) -> OwnFont | None:
    """The font of the running text, unless that is the built-in one.

    A font that is only there for a few names is left out: Word finds its own for those.
    """
    face = fonts.runs("n")[0].face
    if face.file is None:
        return None
    with LIBRARIES:
        from fontTools.ttLib import TTFont

        font = TTFont(io.BytesIO(face.data), lazy=True, fontNumber=face.number)
        family = font["name"].getDebugName(1) if "name" in font else None
    can_be_packed = face.is_truetype and not face.data.startswith(b"ttcf")
    return OwnFont(family, face.data if can_be_packed else b"") if family else None
