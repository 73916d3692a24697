"""Pictures without Pillow, as the browser edition needs them. Pillow checks the results."""

import io
import json
from random import Random

import pytest
from PIL import Image

import worksheets
from worksheets.app.bridge.calls import Bridge
from worksheets.files import pictures
from worksheets.files.source import InputFile
from worksheets.model.picture import PictureFile


def saved(picture, kind, **options):
    picture.save(buffer := io.BytesIO(), kind, **options)
    return buffer.getvalue()


def noise(mode, size):
    return Image.frombytes(mode, size, Random(1).randbytes(size[0] * size[1] * len(mode)))


def from_the_page(picture, *, is_photograph=False):
    values = {"lang": "en", "name": "a", "original": picture.size, "size": picture.size}
    files = {"jpeg": saved(picture, "JPEG")}
    files["pixels"] = b"" if is_photograph else picture.convert("RGBA").tobytes()
    return Bridge(print).call("picture", json.dumps(values), files)[1]["a"]


@pytest.mark.parametrize("mode", ["L", "RGB"])
def test_a_drawing_keeps_every_pixel(mode):
    read = Image.open(io.BytesIO(from_the_page(picture := noise(mode, (31, 7)))))
    assert (read.format, read.mode, read.tobytes()) == ("PNG", mode, picture.tobytes())


@pytest.mark.parametrize(("size", "is_photograph"), [((31, 7), True), ((700, 600), False)])
def test_a_photograph_is_a_jpeg(size, is_photograph):
    data = from_the_page(noise("RGB", size), is_photograph=is_photograph)
    read = Image.open(io.BytesIO(data))
    read.load()
    assert (read.format, read.size) == ("JPEG", size)


def test_a_finished_picture_is_left_alone_unless_it_is_too_large():
    data = from_the_page(noise("RGB", (310, 70)), is_photograph=True)
    whole = PictureFile().load("a", lambda name: InputFile(name, data))
    assert whole.at_most(20).bitmap.data == data
    small = PictureFile((31, 31)).load("a", lambda name: InputFile(name, data)).bitmap
    assert (small.width, small.height, small.ending) == (31, 7, "jpg")


@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
def test_a_stored_picture_that_is_cut_short_or_of_another_kind_is_not_taken(kind):
    data = saved(noise("RGB", (20, 20)), kind)
    assert pictures.is_prepared(data)
    assert not any(pictures.is_prepared(data[:end]) for end in range(len(data) - 13))
    assert not pictures.is_prepared(saved(noise("RGBA" if kind == "PNG" else "CMYK", (9, 9)), kind))


@pytest.mark.parametrize("is_photograph", [False, True])
def test_a_sheet_with_a_finished_picture_needs_no_pillow(process, tmp_path, is_photograph):
    logo = from_the_page(noise("RGB", (30, 10)), is_photograph=is_photograph)
    (tmp_path / "logo.png").write_bytes(logo)
    as_in_the_browser = (
        "import sys, importlib.util; real = importlib.util.find_spec\n"
        "importlib.util.find_spec = lambda name, *more: name != 'PIL' and real(name, *more)\n"
        "from worksheets.app.bridge.calls import start; start(print); sys.modules['PIL'] = None"
    )
    for name in ("a.pdf", "a.docx"):
        run = process(f"queens sheet --seed 1 --logo logo.png -o {name}", as_in_the_browser)
        assert not run.communicate()[1]
        own = worksheets.sheet("queens", seed=1, logo="logo.png", output=f"own/{name}").files[0]
        assert (tmp_path / name).read_bytes() == own.read_bytes()
