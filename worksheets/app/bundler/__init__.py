"""Builds the browser edition as one HTML file."""

from pathlib import Path
from tempfile import TemporaryDirectory

from worksheets.api.result import Result
from worksheets.app.bundler import engine, html, licences, parts
from worksheets.app.bundler.catalogue import make_catalogue
from worksheets.app.bundler.scripts import compiled_page
from worksheets.app.bundler.thumbnails import all_thumbnails
from worksheets.base.problems import refusal
from worksheets.files.reasons import reason_for
from worksheets.files.source import PathLike
from worksheets.files.targets import choose_target
from worksheets.files.writing import write_set

SUFFIXES = (".html", ".htm")


def build_app(output: PathLike | None, announce: parts.Announcer) -> Result:
    """`announce` is told the name of each step as it begins."""
    where = choose_target(output, "worksheets", SUFFIXES)
    try:
        fetched = parts.fetched(announce)
        with TemporaryDirectory() as scratch:
            announce("page")
            page = compiled_page(fetched, Path(scratch))
            packs = engine.packs(fetched, page.precompiler, announce)
    except OSError as error:
        folder = str(error.filename or parts.cache_folder())
        raise refusal("cache-unusable", folder=folder, reason=reason_for(error)) from None
    announce("pictures")
    data: html.PageData = {
        **make_catalogue(all_thumbnails()),
        "licences": licences.licences(fetched),
        "workers": page.workers,
    }
    return Result(write_set(where, [(where.suffix, html.document(page, data, packs))]).files)
