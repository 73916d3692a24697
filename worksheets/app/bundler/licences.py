"""The licences of all that the file bundles."""

import json
import re
import zipfile
from collections.abc import Iterator
from email import message_from_bytes
from pathlib import Path
from typing import TypedDict

from worksheets.app.bundler.fetching import Dependencies
from worksheets.app.bundler.packing import is_needed

_IN_THE_PAGE = ("preact", "@preact/signals", "@preact/signals-core", "lucide", "fflate")
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_OTHER_BUILDS = re.compile(r"/(android|v8_xfa|\w+_musl|CC-BY-4\.0\.txt)(/|$)")
"""PDFium's wheel also lists what only its builds for other systems hold."""


class Licence(TypedDict):
    name: str
    text: str


def collect_licences(dependencies: Dependencies) -> list[Licence]:
    # Pyodide and some wheels come without the texts for all that they hold, so those are kept here.
    kept_here = sorted((Path(__file__).parent / "licences").glob("*.txt"))
    return [
        *map(_licence_in_file, kept_here),
        *map(_licence_of_wheel, dependencies.wheels),
        *(_licence_of_npm_package(dependencies.node_modules / name) for name in _IN_THE_PAGE),
    ]


def _licence_in_file(path: Path) -> Licence:
    """Read a file whose first line names what the rest applies to."""
    name, _, text = path.read_text(encoding="utf-8").partition("\n")
    return Licence(name=name, text=text.strip())


def _licence_of_wheel(path: Path) -> Licence:
    with zipfile.ZipFile(path) as wheel:
        metadata = next(name for name in wheel.namelist() if name.endswith("/METADATA"))
        facts = message_from_bytes(wheel.read(metadata))
        kind = facts["License-Expression"] or str(facts["License"] or "").partition("\n")[0]
        homes = facts.get_all("Home-page") or facts.get_all("Project-URL") or []
        text = "\n\n".join(filter(None, [kind, "\n".join(homes), *_licence_texts_in(wheel)]))
    return Licence(name=f"{facts['Name']} {facts['Version']}", text=text)


def _licence_texts_in(wheel: zipfile.ZipFile) -> Iterator[str]:
    """Yield the licence files of the wheel that apply to what the page takes from it."""
    taken = [name for name in wheel.namelist() if is_needed(f"site/{name}")]
    for name in wheel.namelist():
        applies = ".dist-info/" in name or name in taken
        is_text = _LICENCE_FILE.search(name) and not name.endswith((".py", "/"))
        is_licence = applies and is_text and not _OTHER_BUILDS.search(name)
        if is_licence or _describes_a_dictionary(name, taken):
            yield f"== {name.rpartition('/')[2]} ==\n{_as_text(wheel.read(name))}"


def _describes_a_dictionary(name: str, taken: list[str]) -> bool:
    """Tell whether this is the notice to one of these files, as README_hyph_de is to hyph_de_AT."""
    start_of_dictionary = name.replace("README_", "").removesuffix(".txt")
    return "README_hyph_" in name and any(other.startswith(start_of_dictionary) for other in taken)


def _as_text(data: bytes) -> str:
    try:
        return data.decode()
    except UnicodeDecodeError:  # Some of the oldest notices are in Latin-1.
        return data.decode("latin-1")


def _licence_of_npm_package(folder: Path) -> Licence:
    facts = json.loads((folder / "package.json").read_bytes())
    text = (folder / "LICENSE").read_text(encoding="utf-8")
    return Licence(name=f"{facts['name']} {facts['version']}", text=text)
