"""A teacher's picture as records hold it: upright, opaque, small, and without metadata."""

import os
import re
from base64 import b64decode, b64encode
from functools import cached_property, lru_cache
from typing import Annotated, Any, Self

from worksheets.base.problems import quoted, refusal
from worksheets.base.threads import LIBRARIES
from worksheets.drawing.bitmap import Bitmap
from worksheets.files import pictures
from worksheets.files.source import Reader
from worksheets.model.options import FileName, TypedText
from worksheets.model.records import Holds, Stored, as_table

_FILE_NAME = re.compile(r".+\.[a-z]{3,4}", re.IGNORECASE)


@lru_cache(32)
def _is_prepared_picture(base64: str) -> bool:
    try:
        return pictures.is_prepared(b64decode(base64, validate=True))
    except ValueError:
        return False


class Picture(Stored):
    picture: Annotated[str, Holds(_is_prepared_picture)]
    """A PNG or JPEG file, in Base64."""

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        return cls(picture=b64encode(data).decode())

    @cached_property
    def bitmap(self) -> Bitmap:
        data = b64decode(self.picture)
        header = pictures.read_header(data)
        return Bitmap(data, header.width, header.height, header.ending)

    @property
    def has_lost_white(self) -> bool:
        """Whether the picture is white, or has white parts that do not show on paper."""
        return pictures.has_lost_white(self.bitmap.data)

    def for_a_record(self) -> Self:
        """Return the picture without the mark of lost white, since that would change the code."""
        if not self.has_lost_white:
            return self
        return self.from_bytes(pictures.without_mark_of_lost_white(self.bitmap.data))

    def at_most(self, pixels_across: int) -> Self:
        """Return the picture scaled down to this width, unless it is narrower or finished."""
        if self.bitmap.width <= pixels_across or pictures.is_marked(self.bitmap.data):
            return self
        with LIBRARIES:
            from worksheets.files.picture_conversion import scale_down

            return self.from_bytes(scale_down(self.bitmap.data, pixels_across))


def pictures_among(value: object) -> list[Picture]:
    """Return the pictures in the value of an option or a field, if that is a list."""
    items = value if isinstance(value, tuple) else ()
    return [item for item in items if isinstance(item, Picture)]


class PicturesOnce:
    """Keeps each picture only once in JSON. Where it comes again, its number stands in.

    One object serves either the writing or the reading of texts that belong together.
    """

    def __init__(self) -> None:
        self._numbers: dict[Picture, int] = {}
        self._tables: list[dict[str, Any]] = []

    def written(self, stored: object) -> dict[str, object]:
        """Return a stored object's table. This is the `default` of `json.dumps`."""
        if isinstance(stored, Picture):
            if stored in self._numbers:
                return {"picture": self._numbers[stored]}
            self._numbers[stored] = len(self._numbers)
        return as_table(stored)

    def read(self, table: dict[str, Any]) -> dict[str, Any]:
        """Return the table, or the one that it stands for. This is the hook of `json.loads`."""
        picture = table.get("picture")
        if isinstance(picture, str):
            self._tables.append(table)
        elif type(picture) is int and 0 <= picture < len(self._tables):
            return self._tables[picture]
        return table


class PictureFile(FileName[Picture | None]):
    """An option that names a picture's file."""

    def __init__(self, box: tuple[int, int] = pictures.PAGE) -> None:
        super().__init__()
        self.box = box
        """The picture is scaled down to fit so many pixels across and down."""

    def load(self, typed: object, read: Reader) -> Picture:
        file = read(self.name(typed))
        if pictures.is_finished(file.data, self.box):
            return Picture.from_bytes(file.data)
        # The browser edition has no Pillow, and brings only finished pictures.
        with LIBRARIES:
            from worksheets.files.picture_conversion import prepare

            return Picture.from_bytes(prepare(file, self.box))


class TextOrPictures(TypedText[Any]):
    """An option that takes a text, or a list whose items may be the names of picture files.

    A list that names a file is loaded as a tuple of pictures and texts. Any other becomes a text.
    """

    annotation = "str | Sequence[PathLike]"

    def __init__(self, longest: int, default: str | None, *, most: int, side: int) -> None:
        """The list has at `most` so many items, and a picture keeps `side` pixels each way."""
        super().__init__(longest, default)
        self._most = most
        self.one_picture = PictureFile((side, side))

    @staticmethod
    def is_path(item: object) -> bool:
        """Tell whether an item of the list names a file, as one with an ending like .png does."""
        if isinstance(item, str):
            return bool(_FILE_NAME.fullmatch(item))
        return isinstance(item, os.PathLike)

    def items_with_files(self, typed: object) -> list[Any]:
        """Return the items of a list or of a text with commas, or none unless one names a file."""
        if isinstance(typed, str):
            typed = [item.strip() for item in typed.split(",") if item.strip()]
        if isinstance(typed, list | tuple) and any(map(self.is_path, typed)):
            return list(typed)
        return []

    def parse(self, typed: object) -> str:
        if isinstance(typed, list | tuple) and all(type(item) in (str, int) for item in typed):
            typed = ",".join(map(str, typed))
        return super().parse(typed)

    def load(self, typed: object, read: Reader) -> str | tuple[str | Picture, ...]:
        items = self.items_with_files(typed)
        if not items:
            return self.parse(typed)
        if len(items) > self._most:
            raise refusal("too-many-pictures", count=len(items), limit=self._most)
        loaded: list[str | Picture] = []
        for item in items:
            one = self._picture(item, read) if self.is_path(item) else self.parse(item)
            if one in loaded:
                first = items[loaded.index(one)]
                raise refusal("picture-twice", first=quoted(str(first)), second=quoted(str(item)))
            loaded.append(one)
        return tuple(loaded)

    def _picture(self, name: object, read: Reader) -> Picture:
        """Load a picture and mark it as finished, so that a copy of it gives the same code."""
        data = self.one_picture.load(name, read).for_a_record().bitmap.data
        return Picture.from_bytes(pictures.finished(data))
