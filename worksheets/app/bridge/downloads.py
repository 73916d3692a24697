"""Makes the files that a teacher takes away."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Literal, NotRequired, TypedDict

from worksheets.api.companions import HINTS, KEY, MARKS
from worksheets.api.rendering import Rendered, rendered, tails_of
from worksheets.app.bridge.download_names import file_stem, tail_for
from worksheets.app.bridge.edited_sheet import (
    DealingNotes,
    SheetArguments,
    dealing_notes,
    editable_recipe,
    inputs_of,
    plan_of_sheet,
)
from worksheets.app.bridge.printouts import Companion, PrintoutSummary, lacking_in, summary_of
from worksheets.app.bridge.problem_texts import SAID_BY_THE_CONTROLS, WordedProblem, worded_problems
from worksheets.app.bridge.recipe_files import free_name
from worksheets.app.bridge.request import NoValues, RecipeTable, Reply, Request
from worksheets.app.bridge.zip_files import zipped
from worksheets.base.problems import WorksheetError, refusal
from worksheets.compose.recipe.plan import Plan, language_of
from worksheets.compose.recipe.reading import in_language
from worksheets.compose.stored.printouts import stored_form
from worksheets.compose.stored.records import Records
from worksheets.files.toml_writing import toml_text


class DownloadArguments(SheetArguments):
    content: Literal["sheet", "key", "hints", "marks", "recipe", "all"]
    suffix: Literal[".pdf", ".docx"]
    """The kind of the sheet, its key and its hints."""
    week: NotRequired[int]
    """Picks one sheet of a series, from 0."""


class PrintoutToKeep(PrintoutSummary):
    records: str
    """The records as JSON, without names."""
    lacks: list[Companion]
    isTest: bool


class DownloadReply(TypedDict):
    notices: list[WordedProblem]
    printed: list[PrintoutToKeep]
    """One for the sheet, or for each sheet of a series."""
    dealingNotes: NotRequired[DealingNotes]
    """Missing for a recipe, which is saved without dealing."""


class DownloadMaker:
    def __init__(self) -> None:
        # The last files are remembered, since the key is mostly wanted right after the sheet.
        self._last_inputs: object = None
        self._last_rendered = Rendered([], [], [])

    def make(self, request: Request[DownloadArguments]) -> Reply[DownloadReply]:
        """Return the wanted file, or a ZIP if there are several."""
        content, suffix = request.values["content"], request.values["suffix"]
        if content == "recipe":
            stem = _stem_as_typed(request.values["recipe"], request.lang)
            zip_stem = stem + tail_for(content, request.lang)
            files = _as_one_file(_recipe_with_files(request, stem), zip_stem)
            return Reply(DownloadReply(notices=[], printed=[]), files)
        overrides = _overrides_for(request.values)
        plan = plan_of_sheet(request, **overrides)
        notes = dealing_notes(plan, request.values)
        # A book's key must number the puzzles as the book does, so the plan stays that of a book.
        with_key = content == "key" and plan.settings.is_book
        inputs = (inputs_of(request, plan, notes), overrides, suffix, with_key)
        result = self._render(plan, suffix, inputs, with_key=with_key)

        stem = file_stem(plan.settings.title, request.lang)
        weeks = list(zip(tails_of(plan), result.printed, strict=True))
        if "week" in request.values:
            weeks = [weeks[min(request.values["week"], len(weeks) - 1)]]
        if content == "all":
            files = {stem + tail: data for tail, data in result.files}
            files |= _recipe_with_files(request, stem)
            zip_stem = stem
        else:
            endings = {kind.role: kind.tail(suffix) for kind in (KEY, HINTS, MARKS)}
            endings["sheet"] = suffix
            own_suffix = MARKS.ending if content == "marks" else suffix
            own_tail = tail_for(content, request.lang)
            name_by_tail = {
                week_tail + endings[content]: stem + week_tail + own_tail + own_suffix
                for week_tail, _ in weeks
            }
            files = {
                name_by_tail[tail]: data for tail, data in result.files if tail in name_by_tail
            }
            zip_stem = stem + own_tail
        if not files:
            raise refusal("no-hints" if content == "hints" else "no-key")

        notices = [notice for notice in result.notices if notice.code not in SAID_BY_THE_CONTROLS]
        values = DownloadReply(
            notices=worded_problems(notices, request),
            printed=[_printout_to_keep(records) for _, records in weeks],
            dealingNotes=notes,
        )
        return Reply(values, _as_one_file(files, zip_stem))

    def _render(self, plan: Plan, suffix: str, inputs: object, *, with_key: bool) -> Rendered:
        """Return all files of the plan. They are made again only if the inputs have changed."""
        if inputs != self._last_inputs:
            result = rendered(plan, suffix, with_key=with_key)
            self._last_rendered = result._replace(files=list(result.files))
            self._last_inputs = inputs
        return self._last_rendered


def zip_together(request: Request[NoValues]) -> Reply[NoValues]:
    """Pack files that the page has had made one by one. A single file stays as it is."""
    first_name = next(iter(request.files))
    return Reply(NoValues(), _as_one_file(request.files, first_name.rpartition(".")[0]))


def _overrides_for(download: DownloadArguments) -> dict[str, object]:
    """Return the settings under which the wanted file is made, whatever the sheet says."""
    overrides: dict[str, object] = {"output": f"sheet{download['suffix']}"}
    if download["content"] == "hints":
        overrides["hint_cards"] = True
    if download["content"] == "marks":
        overrides["mark_book"] = True
    is_book = (download["recipe"].get("layout"), download["recipe"].get("key")) == (
        "booklet",
        "append",
    )
    if is_book and download["content"] in ("key", "hints"):
        return overrides | {"output": "sheet.pdf"}
    if download["content"] == "key" and download["recipe"].get("key") in ("append", "none"):
        overrides["key"] = "separate"
    if download["content"] in ("key", "hints", "marks") and download["suffix"] == ".docx":
        # Word has no other layout, and these files are the same in all but a poster's.
        is_poster = download["recipe"].get("layout") == "poster"
        overrides["layout"] = "poster" if is_poster else "pages"
    return overrides


def _printout_to_keep(records: Records) -> PrintoutToKeep:
    stored = stored_form(records).decode()
    return {
        **summary_of(records),
        "records": stored,
        "lacks": lacking_in(records),
        "isTest": records.test,
    }


def _stem_as_typed(recipe: RecipeTable, lang: str) -> str:
    """Return the stem for the recipe's title without a plan, so that unfinished work is saved."""
    with suppress(WorksheetError):
        title = in_language("title", recipe.get("title", ""), language_of(recipe))
        return file_stem(str(title), lang)
    return file_stem(None, lang)


def _recipe_with_files(request: Request[SheetArguments], stem: str) -> dict[str, bytes]:
    recipe = editable_recipe(request)
    name = free_name(f"{stem}.toml", recipe.files)
    return {**recipe.files, name: toml_text(recipe.table).encode()}


def _as_one_file(files: Mapping[str, bytes], zip_stem: str) -> dict[str, bytes]:
    """Return a single file as it is, and several in a ZIP."""
    if len(files) == 1:
        return dict(files)
    return {f"{zip_stem}.zip": zipped(files)}
