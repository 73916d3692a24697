"""Prepares pictures with Pillow. Import and call it only while holding `threads.LIBRARIES`."""

import io
import warnings
from functools import lru_cache

from PIL import ExifTags, Image
from PIL.ImageFile import ImageFile
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile

from worksheets.base.problems import refusal
from worksheets.files import png_format
from worksheets.files.pictures import LARGEST_PNG, MOST_MEGAPIXELS
from worksheets.files.source import InputFile

_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


def decoded(file: InputFile, box: tuple[int, int]) -> bytes:
    """Upright, on white, within the box, and with nothing but its pixels."""
    try:
        # Pillow warns of damaged metadata, which is dropped anyway.
        with warnings.catch_warnings(action="ignore"):
            source = _opened(file.data)
            if source.width * source.height <= MOST_MEGAPIXELS * 10**6:
                return _encoded(_flat(source, box), source.format)
    except Exception:  # Decoders fail in many ways on a damaged file.
        raise refusal("picture-damaged", file=file.name) from None
    size = f"{source.width} × {source.height}"
    raise refusal("picture-too-large", file=file.name, size=size, limit=MOST_MEGAPIXELS)


@lru_cache(32)
def scaled(data: bytes, pixels_across: int) -> bytes:
    source = _opened(data)
    return _encoded(_flat(source, (pixels_across, source.height)), source.format)


def _opened(data: bytes) -> ImageFile:
    """Reads only the header. `Image.open` would try other formats, and has a limit of its own."""
    return (PngImageFile if data.startswith(png_format.SIGNATURE) else JpegImageFile)(
        io.BytesIO(data)
    )


def _flat(image: Image.Image, box: tuple[int, int]) -> Image.Image:
    turn = _UPRIGHT.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    image.draft(None, (max(box), max(box)))
    if image.mode.startswith("I"):
        image = _eight_bits(image)
    mode = "L" if image.mode in ("1", "L", "LA") else "RGB"
    if image.has_transparency_data:
        clear = image.convert("RGBA")
        image = Image.new("RGB", clear.size, "white")
        image.paste(clear, mask=clear)
    image = image.convert(mode)
    if turn is not None:
        image = image.transpose(turn)
    image.thumbnail(box, Image.Resampling.LANCZOS)
    image.info = {}
    return image


def _eight_bits(grey: Image.Image) -> Image.Image:
    """Pillow would clip 16-bit greys, not scale them."""
    clear = grey.info.pop("transparency", None)
    levels = [255 if level == clear else level >> 8 for level in range(1 << 16)]
    return grey.convert("I").point(levels, "L")


def _encoded(image: Image.Image, kind: str | None) -> bytes:
    buffer = io.BytesIO()
    if kind == "PNG":
        image.save(buffer, "PNG")
    if not 0 < buffer.tell() <= LARGEST_PNG:
        buffer = io.BytesIO()
        image.save(buffer, "JPEG", quality=88)
    return buffer.getvalue()
