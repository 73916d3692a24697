"""Prepares pictures with Pillow. Import and call it only while holding `threads.LIBRARIES`."""

import io
import warnings
from functools import lru_cache

from PIL import Image, ImageOps, UnidentifiedImageError

from worksheets.base.problems import refusal
from worksheets.files.pictures import LARGEST_PNG, MOST_MEGAPIXELS
from worksheets.files.source import InputFile

_FORMATS = ("PNG", "JPEG", "WEBP")
_JPEG_QUALITY = 88
_WHITE = 255


def prepare(file: InputFile, box: tuple[int, int]) -> bytes:
    """Return the picture upright, on white, within so many pixels, and without metadata."""
    try:
        # Pillow warns of damaged metadata, which is dropped, and of sizes that are refused here.
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(file.data), formats=_FORMATS)
            if image.width * image.height > MOST_MEGAPIXELS * 10**6:
                raise Image.DecompressionBombError
            return _converted(image, box)
    except UnidentifiedImageError:
        raise refusal("not-a-picture", file=file.name) from None
    except Image.DecompressionBombError:
        raise refusal("picture-too-large", file=file.name, limit=MOST_MEGAPIXELS) from None
    except Exception:  # Decoders fail in many ways on a damaged file.
        raise refusal("picture-damaged", file=file.name) from None


@lru_cache(32)
def scale_down(data: bytes, pixels_across: int) -> bytes:
    """Return a prepared picture at this smaller width."""
    image = Image.open(io.BytesIO(data), formats=_FORMATS)
    return _converted(image, (pixels_across, image.height))


def _converted(image: Image.Image, box: tuple[int, int]) -> bytes:
    """Return a prepared file: a JPEG for a photograph, and otherwise a PNG."""
    # Some cameras write a JPEG with further views in it, which Pillow calls MPO.
    is_jpeg = image.format in ("JPEG", "MPO")
    # A JPEG decodes faster at a fraction of its size. It may still be turned, hence the square.
    image.draft(None, (max(box), max(box)))
    _turn_upright(image)
    image = _on_white(image)
    image.thumbnail(box, Image.Resampling.LANCZOS)
    image.info = {}
    if not is_jpeg:
        png = _saved(image, "PNG")
        if len(png) <= LARGEST_PNG:
            return png
    return _saved(image, "JPEG", quality=_JPEG_QUALITY)


def _turn_upright(image: Image.Image) -> None:
    """Turn the image in place, as its EXIF data says."""
    # Pillow would write that data back into `info`, and fails there on the odd tags of some
    # cameras. It keeps what it has read once.
    image.getexif()
    image.info.pop("exif", None)
    ImageOps.exif_transpose(image, in_place=True)


def _on_white(image: Image.Image) -> Image.Image:
    """Return the image in 8-bit grey or RGB, with white wherever it was transparent."""
    if image.mode.startswith("I"):
        return _in_eight_bits(image)
    mode = "L" if image.mode in ("1", "L", "LA") else "RGB"
    if image.has_transparency_data:
        transparent = image.convert("RGBA")
        image = Image.new("RGB", image.size, "white")
        image.paste(transparent, mask=transparent)
    return image.convert(mode)


def _in_eight_bits(grey: Image.Image) -> Image.Image:
    """Scale 16-bit greys to 8 bits. Pillow's own conversion would clip them."""
    transparent = grey.info.get("transparency")
    levels = [_WHITE if level == transparent else level >> 8 for level in range(1 << 16)]
    return grey.convert("I").point(levels, "L")


def _saved(image: Image.Image, kind: str, **options: int) -> bytes:
    buffer = io.BytesIO()
    image.save(buffer, kind, **options)
    return buffer.getvalue()
