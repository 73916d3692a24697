"""Teachers' pictures. A prepared one is upright, opaque, small, and without metadata.

Pillow prepares them, and in the browser edition the page does. It marks its work as finished, so
that the command line leaves it alone and builds the same bytes.
"""

from worksheets.base.problems import refusal
from worksheets.base.threads import LIBRARIES
from worksheets.files import jpeg, png_format
from worksheets.files.source import InputFile

PAGE = (2100, 2100)
"""The width of the text on A4, at 300 dpi."""
MOST_MEGAPIXELS = 25
LARGEST_PNG = 1_000_000
"""In bytes. Beyond this it is a photograph, which JPEG stores far better."""
_PNG_MARK = png_format.chunk(b"tEXt", b"Software\0worksheets")
_JPEG_MARK = jpeg.segment(jpeg.COMMENT, b"worksheets")
_PNG_HEADER_END, _MARK_ENDS_BY = 33, 100


def prepared(file: InputFile, box: tuple[int, int]) -> bytes:
    if not file.data.startswith((png_format.SIGNATURE, jpeg.SIGNATURE)):
        raise refusal("not-a-picture", file=file.name)
    if is_finished(file.data, box):
        return file.data
    with LIBRARIES:
        from worksheets.files.picture_conversion import decoded

        return decoded(file, box)


def narrowed(data: bytes, pixels_across: int) -> bytes:
    if _is_marked(data) or described(data)[0] <= pixels_across:
        return data
    with LIBRARIES:
        from worksheets.files.picture_conversion import scaled

        return scaled(data, pixels_across)


def finished(data: bytes) -> bytes:
    """Marks a picture that is prepared."""
    if _is_marked(data):
        return data
    if data.startswith(png_format.SIGNATURE):
        return data[:_PNG_HEADER_END] + _PNG_MARK + data[_PNG_HEADER_END:]
    return jpeg.with_only(data, _JPEG_MARK)


def is_finished(data: bytes, box: tuple[int, int]) -> bool:
    return _is_marked(data) and is_prepared(data, box)


def is_prepared(data: bytes, box: tuple[int, int] = PAGE) -> bool:
    try:
        found = taken_apart(data)
    except ValueError:
        return False
    fits = found.width <= box[0] and found.height <= box[1]
    return fits and (isinstance(found, jpeg.Jpeg) or found.is_whole())


def described(data: bytes) -> tuple[int, int, str]:
    """A prepared one's width, its height and the ending of its name."""
    found = taken_apart(data)
    return found.width, found.height, "png" if isinstance(found, png_format.Png) else "jpg"


def taken_apart(data: bytes) -> png_format.Png | jpeg.Jpeg:
    if data.startswith(jpeg.SIGNATURE):
        return jpeg.taken_apart(data)
    if data.startswith(png_format.SIGNATURE):
        return png_format.taken_apart(data)
    raise ValueError("no picture")


def _is_marked(data: bytes) -> bool:
    return any(mark in data[:_MARK_ENDS_BY] for mark in (_PNG_MARK, _JPEG_MARK))
