"""The built file has a licence for all that it holds. These tests look inside its parts."""

import json
import re
import zipfile

import pytest

from tests.readback.page_data import page_data
from worksheets.app.bundler.fetching import fetch_dependencies
from worksheets.app.bundler.packing import is_needed

# For each library in Pyodide: a trace of it in the compiled files, and words from its licence.
IN_PYODIDE = {
    "bzip2": (b"BZ2_", "Julian R Seward"),
    "ErrorStackParser": (b"ErrorStackParser", "Eric Wendelin"),
    "Expat": (b"expat_2", "Thai Open Source Software Center"),
    "HACL*": (b"Hacl_", "INRIA"),
    "hiwire": (b"hiwire", "Mozilla Public License Version 2.0"),
    "libc++": (b"_ZNSt3", "LLVM Exceptions"),
    "libffi": (b"ffi_prep_cif", "Anthony Green"),
    "liblzma": (b"lzma_code", "public domain"),
    "libmpdec": (b"mpd_", "Stefan Krah"),
    "mimalloc": (b"mimalloc", "Daan Leijen"),
    "MiniLZ4": (b"MiniLZ4", "Pierre Curto"),
    "SQLite": (b"sqlite3_open", "public domain"),
    "zlib": (b"inflateInit", "Mark Adler"),
    "Zstandard": (b"ZSTD_", "Meta Platforms"),
}
# The licences were gathered for these. Before changing one, see what the new build links in.
EXAMINED_PYODIDE = {"python": "3.14.2", "platform": "emscripten_5_0_3"}
EXAMINED_COMPILED_WHEELS = {"pydantic_core", "pypdfium2", "uharfbuzz"}


@pytest.fixture(scope="module")
def dependencies():
    return fetch_dependencies(print)


@pytest.fixture
def licence_of(app):
    """Returns the text of all the built file's licences whose name has these words."""
    licences = page_data(app.read_text(encoding="utf-8"))["licences"]
    return lambda words: "\n".join(one["text"] for one in licences if words in one["name"])


def test_the_file_is_small_enough_to_send_by_email(app):
    assert app.stat().st_size < 25_000_000


def files_of(wheel_name, dependencies):
    [path] = [path for path in dependencies.wheels if path.name.startswith(f"{wheel_name}-")]
    with zipfile.ZipFile(path) as wheel:
        return {name: wheel.read(name) for name in wheel.namelist()}


def test_each_library_in_pyodide_has_its_licence(dependencies, licence_of):
    folder = dependencies.node_modules / "pyodide"
    facts = json.loads((folder / "pyodide-lock.json").read_bytes())["info"]
    assert facts.items() >= EXAMINED_PYODIDE.items()
    compiled = b"".join(path.read_bytes() for path in folder.glob("pyodide.asm.*"))
    for name, (trace, words) in IN_PYODIDE.items():
        assert trace in compiled and words in licence_of(name), name
    assert "Mersenne Twister" in licence_of("Python") and "Ma Lin" in licence_of("Python")


def test_each_wheel_and_all_that_is_compiled_into_it_has_its_licence(dependencies, licence_of):
    compiled = {path.name.partition("-")[0] for path in dependencies.wheels if "wasm" in path.name}
    assert compiled == EXAMINED_COMPILED_WHEELS
    for path in dependencies.wheels:
        name, version = path.name.split("-")[:2]
        assert "==" in licence_of(f"{name.rpartition('_')[2]} {version}".lower()), name
    files = files_of("pydantic_core", dependencies)
    [parts] = [json.loads(data) for name, data in files.items() if "/sboms/" in name]
    crates = {part["name"] for part in parts["components"] if part["scope"] == "required"}
    assert len(crates) > 50
    assert crates <= set(re.findall(r"(?m)^([\w-]+)(?::|$)", licence_of("Rust crates")))
    assert "Behdad Esfahbod" in licence_of("HarfBuzz") and "FreeType" in licence_of("pypdfium2")


def test_each_dictionary_and_font_has_its_licence(dependencies, licence_of):
    taken = "\n".join(
        name
        for wheel in ("pyphen", "pymupdf_fonts")
        for name in files_of(wheel, dependencies)
        if is_needed(f"site/{name}")
    )
    languages = set(re.findall(r"/hyph_([a-z]+)", taken))
    notices = licence_of("pyphen ")
    assert {"de", "en"} <= languages == set(re.findall(r"== README_hyph_([a-z]+)", notices))
    assert "durchgeführt" in notices
    for title in ("GNU LESSER GENERAL PUBLIC LICENSE", "LPPL Version 1.3c"):
        assert title in licence_of("hyphenation dictionaries")
    families = set(re.findall(r"pymupdf_fonts/([A-Za-z0-9]+)_", taken)) | {"NotoEmoji"}
    named = re.findall("== (.*) ==", licence_of("The fonts"))
    assert families == {name.replace(" ", "") for name in named}
