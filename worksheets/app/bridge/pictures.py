"""Finishes a picture that the browser has decoded, turned upright and scaled."""

from typing import TypedDict

from worksheets.app.bridge.request import NoValues, Reply, Request
from worksheets.base.problems import refusal
from worksheets.files import pictures
from worksheets.writers.raster import Pixels

_RGBA = 4


class PictureArguments(TypedDict):
    """The page sends the picture as the file `jpeg`, and as RGBA `pixels` unless it is a photo."""

    name: str
    original: tuple[int, int] | None
    """The width and height before scaling. Null if the browser could not decode the file."""
    size: tuple[int, int] | None
    """The width and height after scaling."""


def finish_picture(request: Request[PictureArguments]) -> Reply[NoValues]:
    """Return the picture as a PNG, or as a JPEG if it is a photograph or too large for a PNG."""
    name = request.values["name"]
    original, size = request.values["original"], request.values["size"]
    if not original or not size:
        raise refusal("picture-unreadable", file=name)
    width, height = original
    if width * height > pictures.MOST_MEGAPIXELS * 10**6:
        limit = pictures.MOST_MEGAPIXELS
        raise refusal("picture-too-large", file=name, limit=limit)
    data = request.files["jpeg"]
    if request.files["pixels"]:
        png = _as_png(request.files["pixels"], *size)
        if len(png) <= pictures.LARGEST_PNG:
            data = png
    return Reply(NoValues(), {name: pictures.finished(data)})


def _as_png(rgba: bytes, width: int, height: int) -> bytes:
    """Return the pixels as a PNG without transparency, and in grey if they have no colour."""
    is_grey = rgba[0::_RGBA] == rgba[1::_RGBA] == rgba[2::_RGBA]
    channels = 1 if is_grey else 3
    samples = bytearray(width * height * channels)
    for channel in range(channels):
        samples[channel::channels] = rgba[channel::_RGBA]
    return Pixels(width, height, channels, width * channels, memoryview(samples)).as_png()
