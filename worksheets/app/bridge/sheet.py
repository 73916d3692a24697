"""The sheet that the page is editing, as a recipe and its files."""

import re
import unicodedata
from contextlib import suppress

from worksheets import puzzles
from worksheets.app.bridge.request import Request
from worksheets.base.problems import WorksheetError
from worksheets.compose.plan import Plan, plan
from worksheets.compose.recipe import FORMAT, Recipe, task_options
from worksheets.files.naming import plain_name
from worksheets.roster.exact import exact_file

CLASS_LIST = "class-list.csv"
_NAME, _LONGEST_NAME = "worksheet", 60


def whole(request: Request) -> Request:
    """With the table of pupils as a file, so that the command line could build it too."""
    table, files = {"format": FORMAT, **request.values["recipe"]}, dict(request.files)
    known = set[str]()
    for task in table["task"]:
        with suppress(WorksheetError):
            known |= task_options(puzzles.exercise_name(task.get("exercise"))).keys()
    # Deleting the last task that had such an option is no mistake.
    for key in puzzles.whole_sheet_options().keys() - known:
        table.pop(key, None)
    if pupils := [row for row in request.values["pupils"] if row["name"].strip()]:
        rows = ((row["name"].strip(), row["level"] or "", row["group"].strip()) for row in pupils)
        table["roster"], files[CLASS_LIST] = CLASS_LIST, exact_file(rows)
    return Request({**request.values, "recipe": table}, files)


def planned(request: Request, **overrides: object) -> Plan:
    sheet = whole(request)
    # A recipe may ask for processes, which a browser does not have.
    return plan(Recipe(_NAME, sheet.values["recipe"]), {"jobs": 1, **overrides}, sheet.read)


def file_stem(title: str | None) -> str:
    """A name for the downloads that every system takes."""
    typed = unicodedata.normalize("NFC", (title or "").replace("{n}", "").lower())
    stem = "-".join(re.findall(r"\w+", re.sub("['’]", "", typed)))[:_LONGEST_NAME].strip("-")
    try:
        return plain_name(stem, [""])[0]
    except WorksheetError:
        return _NAME
