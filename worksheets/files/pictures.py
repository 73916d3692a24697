"""Decodes PNG and JPEG files. Import and call it only while holding `threads.LIBRARIES`."""

import io
import warnings
from base64 import b64decode, b64encode
from functools import lru_cache

from PIL import ExifTags, Image
from PIL.ImageFile import ImageFile
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile

from worksheets.base.problems import refusal
from worksheets.files.source import InputFile

PAGE = (2100, 2100)
"""The width of the text on A4, at 300 dpi."""
_MOST_MEGAPIXELS = 25
_LARGEST_PNG = 1_000_000
"""In bytes. Beyond this it is a photograph, which JPEG stores far better."""
_PNG, _JPEG = b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff"
_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


def prepared(file: InputFile, box: tuple[int, int]) -> str:
    """In Base64: upright, on white, within the box, and with nothing but its pixels."""
    if not file.data.startswith((_PNG, _JPEG)):
        raise refusal("not-a-picture", file=file.name)
    try:
        # Pillow warns of damaged metadata, which is dropped anyway.
        with warnings.catch_warnings(action="ignore"):
            source = _opened(file.data)
            if source.width * source.height <= _MOST_MEGAPIXELS * 10**6:
                return _encoded(_flat(source, box), source.format)
    except Exception:  # Decoders fail in many ways on a damaged file.
        raise refusal("picture-damaged", file=file.name) from None
    size = f"{source.width} × {source.height}"
    raise refusal("picture-too-large", file=file.name, size=size, limit=_MOST_MEGAPIXELS)


@lru_cache(32)
def narrowed(encoded: str, pixels_across: int) -> str:
    source = _opened(b64decode(encoded))
    return _encoded(_flat(source, (pixels_across, source.height)), source.format)


@lru_cache(32)
def is_prepared(encoded: str) -> bool:
    try:
        image = _opened(b64decode(encoded, validate=True))
        if max(image.size) > max(PAGE) or image.mode not in ("L", "RGB"):
            return False
        image.load()
    except Exception:  # As above.
        return False
    return True


def described(data: bytes) -> tuple[int, int, str]:
    """Its width, its height and the ending of its name."""
    return *_opened(data).size, "png" if data.startswith(_PNG) else "jpg"


def _opened(data: bytes) -> ImageFile:
    """Reads only the header. `Image.open` would try other formats, and has a limit of its own."""
    return (PngImageFile if data.startswith(_PNG) else JpegImageFile)(io.BytesIO(data))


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


def _encoded(image: Image.Image, kind: str | None) -> str:
    buffer = io.BytesIO()
    if kind == "PNG":
        image.save(buffer, "PNG")
    if not 0 < buffer.tell() <= _LARGEST_PNG:
        buffer = io.BytesIO()
        image.save(buffer, "JPEG", quality=88)
    return b64encode(buffer.getvalue()).decode()
