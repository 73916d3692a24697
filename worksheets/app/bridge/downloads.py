"""The files that a teacher takes away."""

import io
import zipfile
from collections.abc import Mapping
from contextlib import suppress

from worksheets.api.rendering import companions, rendered, tails_of
from worksheets.app.bridge.gathering import free_name
from worksheets.app.bridge.request import Reply, Request
from worksheets.app.bridge.sheet import file_stem, planned, whole
from worksheets.app.bridge.wording import worded_problems
from worksheets.base.problems import Problem, WorksheetError, refusal
from worksheets.compose.plan import language_of
from worksheets.compose.recipe import in_language
from worksheets.files.toml_writing import toml_text

_FOR_FILE_SYSTEMS = (2020, 1, 1, 0, 0, 0)
"""A fixed date keeps the bytes the same."""


class Downloads:
    def __init__(self) -> None:
        self._last: tuple[object, dict[str, bytes], list[Problem]] = (None, {}, [])
        """The key is mostly wanted right after the sheet."""

    def make(self, request: Request) -> Reply:
        """`part` is sheet, key, hints, recipe or all; `suffix` is that of a PDF or a Word file.

        A `week` picks one sheet of a series.
        """
        part, suffix = request.values["part"], request.values["suffix"]
        if part == "recipe":
            stem = _stem_as_typed(request.values["recipe"])
            return _as_one(_recipe(request, stem), f"{stem}-recipe", [])
        overrides = {"output": f"sheet{suffix}"} | ({"hint_cards": True} if part == "hints" else {})
        if part == "key" and request.values["recipe"].get("key") in ("append", "none"):
            overrides["key"] = "separate"
        plan = planned(request, **overrides)
        stem = file_stem(plan.settings.title)
        wanted = request.values["recipe"], request.values["pupils"], request.files, overrides
        if self._last[0] != wanted:
            made = rendered(plan, suffix)
            self._last = wanted, dict(made.files), made.notices
        _, by_tail, remarks = self._last
        key, hints = companions(suffix)
        end = {"sheet": suffix, "key": key, "hints": hints, "all": ""}[part]
        starts = tails_of(plan)
        if (week := request.values.get("week")) is not None:
            starts = starts[: week + 1][-1:]
        tails = [start + end for start in starts] if end else list(by_tail)
        files = {stem + tail: by_tail[tail] for tail in tails if tail in by_tail}
        if not files:
            raise refusal("no-hints" if part == "hints" else "no-key")
        files |= _recipe(request, stem) if part == "all" else {}
        remarks = [one for one in remarks if not one.code.startswith("pupils-found")]
        return _as_one(files, stem + end.removesuffix(suffix), worded_problems(remarks, request))


def _stem_as_typed(table: Mapping[str, object]) -> str:
    """Without a plan, since unfinished work must be saved too."""
    with suppress(WorksheetError):
        return file_stem(str(in_language("title", table.get("title", ""), language_of(table))))
    return file_stem(None)


def _recipe(request: Request, stem: str) -> dict[str, bytes]:
    sheet = whole(request)
    name = free_name(f"{stem}.toml", sheet.files)
    return {**sheet.files, name: toml_text(sheet.values["recipe"]).encode()}


def _as_one(files: Mapping[str, bytes], stem: str, notices: object) -> Reply:
    return Reply({"notices": notices}, files if len(files) == 1 else {f"{stem}.zip": zipped(files)})


def zipped(files: Mapping[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name, _FOR_FILE_SYSTEMS)
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
