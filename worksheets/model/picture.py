"""A teacher's picture as records hold it: upright, opaque, small, and without metadata."""

from base64 import b64decode, b64encode
from functools import cached_property, lru_cache
from typing import Annotated, Self

from worksheets.drawing.bitmap import Bitmap
from worksheets.files import pictures
from worksheets.files.source import Reader
from worksheets.model.options import FileName
from worksheets.model.records import Holds, Stored


@lru_cache(32)
def _is_sound(encoded: str) -> bool:
    try:
        return pictures.is_prepared(b64decode(encoded, validate=True))
    except ValueError:
        return False


class Picture(Stored):
    picture: Annotated[str, Holds(_is_sound)]
    """A PNG or JPEG file, in Base64."""

    @classmethod
    def of(cls, data: bytes) -> Self:
        return cls(picture=b64encode(data).decode())

    @cached_property
    def bitmap(self) -> Bitmap:
        data = b64decode(self.picture)
        return Bitmap(data, *pictures.described(data))

    def at_most(self, pixels_across: int) -> Self:
        data = pictures.narrowed(self.bitmap.data, pixels_across)
        return self if data is self.bitmap.data else self.of(data)


class PictureFile(FileName[Picture | None]):
    def __init__(self, box: tuple[int, int] = pictures.PAGE) -> None:
        super().__init__()
        self.box = box
        """It is scaled down to fit so many pixels."""

    def load(self, typed: object, read: Reader) -> Picture:
        return Picture.of(pictures.prepared(read(self.name(typed)), self.box))
