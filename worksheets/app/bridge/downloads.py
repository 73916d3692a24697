"""The files that a teacher takes away."""

import io
import zipfile
from collections.abc import Mapping
from contextlib import suppress

from worksheets.api.rendering import Rendered, companions, rendered, tails_of
from worksheets.app.bridge.gathering import free_name
from worksheets.app.bridge.printouts import summary_of
from worksheets.app.bridge.request import Reply, Request
from worksheets.app.bridge.sheet import editable_recipe, file_stem, planned, settled
from worksheets.app.bridge.wording import SAID_BY_THE_CONTROLS, worded_problems
from worksheets.base.problems import WorksheetError, refusal
from worksheets.compose.recipe.plan import language_of
from worksheets.compose.recipe.reading import in_language
from worksheets.compose.stored.printouts import stored_form
from worksheets.compose.stored.records import Records
from worksheets.files.toml_writing import toml_text

_FOR_FILE_SYSTEMS = (2020, 1, 1, 0, 0, 0)
"""A fixed date keeps the bytes the same."""


class Downloads:
    def __init__(self) -> None:
        self._last: tuple[object, Rendered] = (None, Rendered([], [], []))
        """The key is mostly wanted right after the sheet."""

    def make(self, request: Request) -> Reply:
        """`part` is sheet, key, hints, recipe or all; `suffix` is that of a PDF or a Word file.

        A `week` picks one sheet of a series.
        """
        part, suffix = request.values["part"], request.values["suffix"]
        if part == "recipe":
            stem = _stem_as_typed(request.values["recipe"])
            return _as_one(_recipe(request, stem), f"{stem}-recipe", {"notices": [], "printed": []})
        overrides = {"output": f"sheet{suffix}"} | ({"hint_cards": True} if part == "hints" else {})
        if part == "key" and request.values["recipe"].get("key") in ("append", "none"):
            overrides["key"] = "separate"
        plan = planned(request, **overrides)
        stem = file_stem(plan.settings.title)
        # The page's notes may arrive between the sheet and its key, and they change neither.
        notes = settled(plan, request)
        sheet = request.values["recipe"], request.values.get("keys"), plan.roster, notes["history"]
        wanted = sheet, request.files, overrides
        if self._last[0] != wanted:
            fresh = rendered(plan, suffix)
            self._last = wanted, fresh._replace(files=list(fresh.files))
        made = self._last[1]
        by_tail = dict(made.files)
        key, hints = companions(suffix)
        end = {"sheet": suffix, "key": key, "hints": hints, "all": ""}[part]
        weeks = list(zip(tails_of(plan), made.printed, strict=True))
        if (week := request.values.get("week")) is not None:
            weeks = [weeks[min(week, len(weeks) - 1)]]
        tails = [start + end for start, _ in weeks] if end else list(by_tail)
        files = {stem + tail: by_tail[tail] for tail in tails if tail in by_tail}
        if not files:
            raise refusal("no-hints" if part == "hints" else "no-key")
        if part == "all":
            files |= _recipe(request, stem)
        remarks = [one for one in made.notices if one.code not in SAID_BY_THE_CONTROLS]
        values = {
            "notices": worded_problems(remarks, request),
            "printed": [_to_keep(records) for _, records in weeks],
            "settled": notes,
        }
        return _as_one(files, stem + end.removesuffix(suffix), values)


def _to_keep(records: Records) -> dict[str, object]:
    return summary_of(records) | {"records": stored_form(records).decode()}


def _stem_as_typed(table: Mapping[str, object]) -> str:
    """Without a plan, since unfinished work must be saved too."""
    with suppress(WorksheetError):
        return file_stem(str(in_language("title", table.get("title", ""), language_of(table))))
    return file_stem(None)


def _recipe(request: Request, stem: str) -> dict[str, bytes]:
    table, files = editable_recipe(request)
    return {**files, free_name(f"{stem}.toml", files): toml_text(table).encode()}


def _as_one(files: Mapping[str, bytes], stem: str, values: Mapping[str, object]) -> Reply:
    return Reply(values, files if len(files) == 1 else {f"{stem}.zip": zipped(files)})


def zipped(files: Mapping[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name, _FOR_FILE_SYSTEMS)
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def in_one_zip(request: Request) -> Reply:
    """Pack files that the page has had made one by one."""
    stem = next(iter(request.files)).rpartition(".")[0]
    return _as_one(request.files, stem, {"notices": []})
