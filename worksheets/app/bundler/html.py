"""Puts the page, its data and the engine into one file that may load nothing else."""

import hashlib
import io
import json
import logging
from base64 import b64encode, b85encode
from collections.abc import Sequence
from html import escape
from string import Template
from urllib.parse import quote

from fontTools import subset
from fontTools.ttLib import TTFont

from worksheets.app.bundler.catalogue import Catalogue
from worksheets.app.bundler.licences import Licence
from worksheets.app.bundler.parts import PAGE
from worksheets.app.bundler.scripts import CompiledPage, WorkerScripts
from worksheets.base.messages import LANGUAGES, messages
from worksheets.base.threads import LIBRARIES
from worksheets.drawing.face import built_in

_FONTS = {"figo": 400, "figbo": 700}
_LETTERS = [*range(0x20, 0x180), *range(0x2010, 0x2027), 0x1E9E, 0x20AC, 0x2192, 0x2212]
_SAFE_IN_A_SCRIPT = bytes.maketrans(b"<", b".")


class PageData(Catalogue):
    """The JSON that the file holds for the page."""

    licences: list[Licence]
    workers: WorkerScripts


def document(page: CompiledPage, data: PageData, packs: Sequence[bytes]) -> bytes:
    """The engine comes last, so that the gallery shows while the browser still reads it."""
    style = "".join(_font_face(*font) for font in _FONTS.items()) + page.style
    policy = (
        "default-src 'none'",
        f"script-src {_hash(page.script)} blob: 'wasm-unsafe-eval'",
        f"style-src {_hash(style)}",
        "worker-src data:",
        "img-src data: blob:",
        "font-src data:",
        # A PDF that is opened for printing inherits this policy.
        "object-src blob:",
        "base-uri 'none'",
        "form-action 'none'",
    )
    words = [messages("", lang, "app")("page.needs_scripts") for lang in LANGUAGES]
    return (
        Template((PAGE / "index.html").read_text(encoding="utf-8"))
        .substitute(
            policy="; ".join(policy),
            icon=quote((PAGE / "icon.svg").read_text(encoding="utf-8")),
            style=style,
            needs_scripts=escape(" ".join(words)),
            data=json.dumps(data).replace("<", "\\u003c"),
            script=page.script,
            packs="\n".join(map(_as_element, packs)),
        )
        .encode()
    )


def _as_element(pack: bytes) -> str:
    """Base85 makes the file a megabyte and a half smaller than Base64 would."""
    text = b85encode(pack, pad=True).translate(_SAFE_IN_A_SCRIPT).decode()
    return f'<script type="text/plain" data-pack="{len(pack)}">{text}</script>'


def _hash(content: str) -> str:
    return f"'sha256-{b64encode(hashlib.sha256(content.encode()).digest()).decode()}'"


def _font_face(name: str, weight: int) -> str:
    """The sheets' typeface, cut down to the letters that the page's own words need."""
    buffer = io.BytesIO()
    with LIBRARIES:
        logging.getLogger("fontTools").setLevel(logging.ERROR)
        font = TTFont(io.BytesIO(built_in(name).data), recalcTimestamp=False)
        cutter = subset.Subsetter()
        cutter.populate(unicodes=_LETTERS)
        cutter.subset(font)
        font.flavor = "woff"
        font.save(buffer)
    source = f"url(data:font/woff;base64,{b64encode(buffer.getvalue()).decode()})"
    return f"@font-face{{font-family:Sheet;font-weight:{weight};src:{source}}}"
