"""Puts the page, its data and the engine into one file that may load nothing else."""

import gzip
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
from worksheets.app.bundler.compiling import CompiledPage, WorkerScripts
from worksheets.app.bundler.fetching import PAGE
from worksheets.app.bundler.licences import Licence
from worksheets.base.messages import LANGUAGES, messages
from worksheets.base.threads import LIBRARIES
from worksheets.drawing.face import built_in

_WEIGHT_BY_FONT = {"figo": 400, "figbo": 700}
_LETTERS = [*range(0x20, 0x180), *range(0x2010, 0x2027), *map(ord, "ẞ€→−")]
"""The code points of the Latin letters, of dashes and quotation marks, and of a few signs."""
_SAFE_IN_A_SCRIPT = bytes.maketrans(b"<", b".")
"""Base85 has no full stop, which can therefore stand for the sign that could end a script."""
_PIECE_LENGTH = 100_000
"""WebKit is slow to read a long element: 21 MB in one cost it 20 s, and 650 MB of memory."""


class PageData(Catalogue):
    """The JSON that the file holds for the page."""

    licences: list[Licence]
    workers: WorkerScripts


def assemble_html(page: CompiledPage, data: PageData, packs: Sequence[bytes]) -> bytes:
    """Return the file. The packs come last, so that the gallery shows while they are still read."""
    style = (
        "".join(_font_face(name, weight) for name, weight in _WEIGHT_BY_FONT.items()) + page.style
    )
    policy = (
        "default-src 'none'",
        # The worker makes Pyodide from text and bytes that it has unpacked.
        f"script-src {_policy_hash(page.script)} 'unsafe-eval'",
        f"style-src {_policy_hash(style)}",
        "worker-src data:",
        "img-src data: blob:",
        "font-src data:",
        # A PDF that is opened for printing inherits this policy, and its viewer needs these two.
        "object-src blob:",
        "style-src-attr 'unsafe-inline'",
        "base-uri 'none'",
        "form-action 'none'",
    )
    needs_scripts = (
        f'<p lang="{lang}">{escape(messages("", lang, "app")("page.needs_scripts"))}</p>'
        for lang in LANGUAGES
    )
    return (
        Template((PAGE / "index.html").read_text(encoding="utf-8"))
        .substitute(
            policy="; ".join(policy),
            icon=quote((PAGE / "icon.svg").read_text(encoding="utf-8")),
            style=style,
            needs_scripts="".join(needs_scripts),
            data=_data_elements(data),
            script=page.script,
            packs="\n".join(map(_pack_elements, packs)),
        )
        .encode()
    )


def _data_elements(data: PageData) -> str:
    """Return the elements whose texts, when joined, are the page's JSON, gzipped and in Base64."""
    text = b64encode(gzip.compress(json.dumps(data).encode(), mtime=0)).decode()
    pieces = (text[start : start + _PIECE_LENGTH] for start in range(0, len(text), _PIECE_LENGTH))
    return "\n".join(f'<script type="text/plain" data-json>{piece}</script>' for piece in pieces)


def _pack_elements(pack: bytes) -> str:
    """Return the pack's pieces in Base85, which saves 1.5 MB of the file over Base64."""
    elements = []
    for start in range(0, len(pack), _PIECE_LENGTH):
        piece = pack[start : start + _PIECE_LENGTH]
        attributes = f'type="text/plain" data-piece="{len(piece)}"'
        if start + len(piece) == len(pack):
            attributes += " data-ends-pack"
        text = b85encode(piece, pad=True).translate(_SAFE_IN_A_SCRIPT).decode()
        elements.append(f"<script {attributes}>{text}</script>")
    return "\n".join(elements)


def _policy_hash(content: str) -> str:
    """Return the words by which a Content-Security-Policy allows just this script or style."""
    return f"'sha256-{b64encode(hashlib.sha256(content.encode()).digest()).decode()}'"


def _font_face(name: str, weight: int) -> str:
    """Return the CSS that embeds a font of the sheets, with only the page's own letters."""
    buffer = io.BytesIO()
    with LIBRARIES:
        logging.getLogger("fontTools").setLevel(logging.ERROR)
        font = TTFont(io.BytesIO(built_in(name).data), recalcTimestamp=False)
        subsetter = subset.Subsetter()
        subsetter.populate(unicodes=_LETTERS)
        subsetter.subset(font)
        font.flavor = "woff"
        font.save(buffer)
    source = f"url(data:font/woff;base64,{b64encode(buffer.getvalue()).decode()})"
    return f"@font-face{{font-family:Sheet;font-weight:{weight};src:{source}}}"
