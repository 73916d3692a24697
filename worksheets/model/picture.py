"""A teacher's picture as records hold it: upright, opaque, small, and without metadata."""

from base64 import b64decode
from functools import cached_property
from typing import Annotated

from worksheets.base.threads import LIBRARIES
from worksheets.drawing.bitmap import Bitmap
from worksheets.files.source import Reader
from worksheets.model.options import FileName
from worksheets.model.records import Holds, Stored


def _is_sound(encoded: str) -> bool:
    with LIBRARIES:
        from worksheets.files.pictures import is_prepared

        return is_prepared(encoded)


class Picture(Stored):
    picture: Annotated[str, Holds(_is_sound)]
    """A PNG or JPEG file, in Base64."""

    @cached_property
    def bitmap(self) -> Bitmap:
        data = b64decode(self.picture)
        with LIBRARIES:
            from worksheets.files.pictures import described

            return Bitmap(data, *described(data))

    def at_most(self, pixels_across: int) -> "Picture":
        if self.bitmap.width <= pixels_across:
            return self
        with LIBRARIES:
            from worksheets.files.pictures import narrowed

            return Picture(picture=narrowed(self.picture, pixels_across))


class PictureFile(FileName[Picture | None]):
    def __init__(self, box: tuple[int, int] | None = None) -> None:
        """It is scaled down to fit the `box`, in pixels, or else a page."""
        super().__init__()
        self._box = box

    def load(self, typed: object, read: Reader) -> Picture:
        file = read(self.name(typed))
        with LIBRARIES:
            from worksheets.files.pictures import PAGE, prepared

            return Picture(picture=prepared(file, self._box or PAGE))
