"""The licences of all that the file bundles."""

import json
import re
import zipfile
from collections.abc import Iterator
from email import message_from_bytes
from pathlib import Path
from typing import TypedDict

from worksheets.app.bundler.engine import is_needed
from worksheets.app.bundler.parts import Parts

_IN_THE_PAGE = ("preact", "@preact/signals", "@preact/signals-core", "lucide")
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice|README_hyph_(de|en_GB)", re.IGNORECASE)
_OTHER_BUILDS = re.compile(r"/(android|v8_xfa|\w+_musl|CC-BY-4\.0\.txt)(/|$)")
"""PDFium's wheel also lists what only its builds for other systems hold."""


class Licence(TypedDict):
    name: str
    text: str


def licences(parts: Parts) -> list[Licence]:
    # Pyodide's package comes without the texts that apply to it.
    own = sorted((Path(__file__).parent / "licences").glob("*.txt"))
    texts = (path.read_text(encoding="utf-8").partition("\n") for path in own)
    return [
        *(Licence(name=name, text=text.strip()) for name, _, text in texts),
        *map(_of_wheel, parts.wheels),
        *(_of_package(parts.modules / name) for name in _IN_THE_PAGE),
    ]


def _of_wheel(path: Path) -> Licence:
    with zipfile.ZipFile(path) as wheel:
        facts = message_from_bytes(
            wheel.read(next(name for name in wheel.namelist() if name.endswith("/METADATA")))
        )
        kind = facts["License-Expression"] or str(facts["License"] or "").partition("\n")[0]
        homes = facts.get_all("Home-page") or facts.get_all("Project-URL") or []
        text = "\n\n".join(filter(None, [kind, "\n".join(homes), *_texts_in(wheel)]))
    return {"name": f"{facts['Name']} {facts['Version']}", "text": text}


def _texts_in(wheel: zipfile.ZipFile) -> Iterator[str]:
    for name in wheel.namelist():
        applies = ".dist-info/" in name or "hyph_" in name or is_needed(f"site/{name}")
        is_text = _LICENCE_FILE.search(name) and not name.endswith((".py", "/"))
        if applies and is_text and not _OTHER_BUILDS.search(name):
            yield f"== {name.rpartition('/')[2]} ==\n{wheel.read(name).decode(errors='replace')}"


def _of_package(folder: Path) -> Licence:
    facts = json.loads((folder / "package.json").read_bytes())
    text = (folder / "LICENSE").read_text(encoding="utf-8")
    return {"name": f"{facts['name']} {facts['version']}", "text": text}
