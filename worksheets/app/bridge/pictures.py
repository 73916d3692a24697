"""Finishes a picture that the browser has decoded, turned upright and scaled."""

from worksheets.app.bridge.request import Reply, Request
from worksheets.base.problems import refusal
from worksheets.files import pictures
from worksheets.writers.raster import Pixels


def picture(request: Request) -> Reply:
    """The page sends it as a JPEG, and also as RGBA pixels unless it is a photograph."""
    name, original = request.values["name"], request.values["original"]
    if not original:
        raise refusal("picture-unreadable", file=name)
    if original[0] * original[1] > pictures.MOST_MEGAPIXELS * 10**6:
        size, limit = f"{original[0]} × {original[1]}", pictures.MOST_MEGAPIXELS
        raise refusal("picture-too-large", file=name, size=size, limit=limit)
    data = (
        _as_png(request.files["pixels"], *request.values["size"])
        if request.files["pixels"]
        else b""
    )
    is_photograph = not 0 < len(data) <= pictures.LARGEST_PNG
    return Reply({}, {name: pictures.finished(request.files["jpeg"] if is_photograph else data)})


def _as_png(rgba: bytes, width: int, height: int) -> bytes:
    channels = 1 if rgba[0::4] == rgba[1::4] == rgba[2::4] else 3
    kept = bytearray(width * height * channels)
    for channel in range(channels):
        kept[channel::channels] = rgba[channel::4]
    return Pixels(width, height, channels, width * channels, memoryview(kept)).as_png()
