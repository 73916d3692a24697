"""Each control of the whole sheet changes its files or says why not, and shows what is in force."""

import io
import json
import tomllib
from collections import defaultdict
from functools import cache
from pathlib import Path

import pytest
import reportlab
from PIL import Image

import worksheets
from tests.app.whole_sheets import PROSE, QUEENS, QUESTION, SUDOKU, EditedSheet
from worksheets.api import rendering
from worksheets.app.bridge.calls import Bridge
from worksheets.app.bridge.edited_sheet import plan_of_sheet
from worksheets.app.bridge.request import Request
from worksheets.app.bundler.catalogue import make_catalogue
from worksheets.app.bundler.thumbnails import Thumbnail
from worksheets.base.problems import WorksheetError
from worksheets.compose.deal.draws import remembered
from worksheets.drawing.page import PlacedText
from worksheets.files.shipped import TEMPLATES

NAMES_SQUARES = {"exercise": "queens.allowed", "count": 1}
PROGRAM = {"exercise": "hanoi.trace"}
SHEETS = {
    "plain": ([QUEENS], {}),
    "test": ([SUDOKU], {"test": True}),
    "test without key": ([SUDOKU], {"test": True, "key": "none"}),
    "appended key": ([SUDOKU], {"key": "append"}),
    "small paper": ([SUDOKU], {"paper": "a5"}),
    "half": ([SUDOKU], {"layout": "half"}),
    "cards": ([SUDOKU], {"layout": "cards"}),
    "booklet": ([SUDOKU], {"layout": "booklet"}),
    "slides": ([SUDOKU], {"layout": "slides"}),
    "slides of prose": ([PROSE], {"layout": "slides"}),
    "prose without a title": ([PROSE], {"title": ""}),
    "own question": ([QUESTION], {}),
    "worked example": ([SUDOKU | {"show": "answer"}], {}),
    "class": ([SUDOKU], {"pupils": ["Ada", "Ben"]}),
    "class with levels": (
        [SUDOKU],
        {"pupils": ["Ada/easy", "Ben", "Cem", "Dana"], "groups": "A,B"},
    ),
    "series for children": ([SUDOKU], {"series": 2, "theme": "junior"}),
    "secret word": ([SUDOKU | {"count": 2}], {"secret_word": True}),
    "own secret words": ([SUDOKU], {"secret_words": "FIR"}),
    "secret word put off": ([SUDOKU], {"secret_word": False, "rings": True}),
    "named squares": ([NAMES_SQUARES], {}),
    "program": ([PROGRAM], {}),
    "task with its own settings": ([QUEENS | {"coordinates": "index", "seed": 4}], {}),
}
# The fields that are typed into get these values. A new such field must be added here.
TYPED = {
    "seed": [77],
    "title": ["Other"],
    "subtitle": ["Other"],
    "copies": [5],
    "series": [3],
    "logo": ["logo.png"],
    "font": ["own.ttf"],
    "reroll": [],
    "secret_words": ["OAK, ELM"],
}


@cache
def translation():
    return make_catalogue(defaultdict(lambda: Thumbnail("", 1)))["languages"]["en"]


@cache
def own_files():
    Image.new("RGB", (40, 20), "red").save(logo := io.BytesIO(), "PNG")
    return {
        "logo.png": logo.getvalue(),
        "own.ttf": (Path(reportlab.__file__).parent / "fonts/Vera.ttf").read_bytes(),
    }


def shown_fields(recipe):
    """Return the fields that the page has for this recipe, in any tab or among the downloads."""
    used = {task["exercise"] for task in recipe["task"]}
    exercises = [exercise for exercise in translation()["exercises"] if exercise["name"] in used]
    of_tasks = {field["name"] for exercise in exercises for field in exercise["fields"]}
    shared = [field for field in translation()["forAllTasks"] if field["name"] in of_tasks]
    hidden = () if "test" in recipe else ("grades", "mark_book")
    own = [field for field in translation()["sheet"] if field["name"] not in hidden]
    return own + shared


def values_of(field):
    if field["widget"] == "flag":
        return [False, True]
    return [choice["value"] for choice in field["choices"]] or TYPED[field["name"]]


@pytest.fixture
def outcome(monkeypatch):
    """Returns what the files of a sheet show, with some settings changed, or None for a refusal."""
    shown = []

    def note(pages, content, metrics, records=None):
        for page in pages:
            # The key names the seed, whether or not anything follows from it.
            shapes = [
                s for s in page.shapes if not isinstance(s, PlacedText) or "Seed" not in s.text
            ]
            shown.append((page.size, shapes, json.dumps(metrics.theme.stored())))
        shown.append(metrics.fonts.width("Some words"))
        return b"%PDF"

    monkeypatch.setattr(rendering, "painted", note)
    # A code covers the secret word even on cards, which do not print it.
    monkeypatch.setattr("worksheets.compose.presenting.sheet_code", lambda *_: "K7M-4QX")
    monkeypatch.setattr("worksheets.writers.look.Look.paint", lambda *_, **__: b"")
    monkeypatch.setattr("worksheets.writers.figure_files.with_checksum", lambda data, _: data)

    def of(sheet, **changes):
        shown.clear()
        values = {"recipe": sheet.recipe | changes, "pupils": sheet.rows}
        try:
            plan = plan_of_sheet(Request("en", values, own_files()))
            rendered = rendering.rendered(plan, ".pdf")
            names = [name for name, _ in rendered.files]
        except WorksheetError:
            return None
        # Every test's mark book is among the downloads, and shows its marks even without a key.
        shown.append(rendered.printed[0].grades)
        # These two are written even if there is nothing to list in them.
        has_questions = any(task.is_numbered for task in plan.tasks)
        empty = ("index.html",) if has_questions else ("index.html", ".json")
        return [name for name in names if not name.endswith(empty)], list(shown)

    token = remembered.set({})
    yield of
    remembered.reset(token)


def faults_of(sheet, field, state, before, outcome):
    """Yield each way in which the field misleads. `before` is the sheet's own outcome."""
    name = field["name"]
    if "whyNoEffect" in state:
        for value in values_of(field):
            if outcome(sheet, **{name: value}) not in (None, before):
                yield f"{name} is locked, though {value} would do something"
        return
    shown = value_shown(sheet, field, state)
    if shown is not None and outcome(sheet, **{name: shown}) != before:
        yield f"{name} shows {shown}, which is not in force"
    ruled_out = [choice["value"] for choice in state.get("ruledOut", [])]
    for value in values_of(field):
        if value == shown:
            continue
        after = outcome(sheet, **{name: value})
        if (after is None) != (value in ruled_out):
            yield f"{name} is wrong about whether {value} would fail"
        elif after == before:
            yield f"{name} changes nothing with {value}, and does not say why"


def value_shown(sheet, field, state):
    """Return the value that the field shows as in force, or None if it shows none."""
    shown = sheet.recipe.get(field["name"], state.get("inForce", field["default"]))
    if field["widget"] == "flag":
        return bool(shown)
    # The words for an empty menu may be those of one of its choices.
    unset = [
        choice["value"] for choice in field["choices"] if choice["label"] == field.get("unset")
    ]
    return unset[0] if shown is None and unset else shown


@pytest.mark.slow
@pytest.mark.parametrize("kind", SHEETS)
def test_each_control_does_something_or_says_why_not(kind, outcome):
    tasks, settings = SHEETS[kind]
    sheet = EditedSheet(*tasks, **settings)
    states = sheet.first_look()["fields"]
    faults, before = [], outcome(sheet)
    for field in shown_fields(sheet.recipe):
        faults += faults_of(sheet, field, states.get(field["name"], {}), before, outcome)
    assert faults == []


@pytest.mark.slow
def test_no_template_sets_what_its_controls_would_hide():
    bridge = Bridge(lambda done, total: None)
    for path in TEMPLATES.glob("*.toml"):
        recipe = tomllib.loads(path.read_text(encoding="utf-8"))
        sheet = EditedSheet(*recipe.pop("task"), bridge=bridge, **recipe)
        states = sheet.first_look("hints")["fields"]
        shown = {field["name"] for field in shown_fields(sheet.recipe)}
        settings = recipe.keys() - {"format", "template", "about"}
        assert settings <= shown, path.stem
        assert [name for name in settings if "whyNoEffect" in states.get(name, {})] == [], path.stem


def test_a_locked_or_empty_field_shows_what_a_layout_a_class_or_a_language_sets():
    def in_force(name, **settings):
        return EditedSheet(SUDOKU, **settings).first_look()["fields"][name].get("inForce")

    assert in_force("duplex", layout="booklet") is True
    assert not in_force("duplex", layout="slides", duplex=True)
    assert [in_force("copies", groups="A,B,C"), in_force("copies", pupils="AB")] == [3, 2]
    assert in_force("title", lang="de") == "Arbeitsblatt"
    assert in_force("title", title="") == ""


def test_rings_and_the_secret_word_show_what_holds_while_they_are_not_set():
    def state(name, **settings):
        return EditedSheet(SUDOKU, **settings).first_look()["fields"][name]

    assert state("rings") == state("rings", copies=2, test=True) == {"inForce": False}
    assert state("rings", copies=2) == {"inForce": True}
    assert state("secret_word", secret_words="FIR") == {"inForce": True}
    for settings in ({"test": True}, {"layout": "cards"}):
        locked = state("secret_word", secret_word=True, **settings)
        assert locked["whyNoEffect"] and not locked["inForce"]


@pytest.mark.parametrize(
    ("task", "name", "value"),
    [(QUESTION, "secret_word", True), (SUDOKU, "secret_words", "ELEPHANT")],
)
def test_a_secret_word_that_the_sheet_cannot_spell_is_refused_at_its_field(task, name, value):
    [problem] = EditedSheet(task, **{name: value}).first_look()["problems"]
    assert problem["option"] == name and not problem.get("task")


def test_the_seed_does_nothing_for_a_printouts_own_puzzles_until_there_are_more_sheets():
    key = worksheets.sheet("sudoku", size=4, count=1).files[1]
    opened = EditedSheet(files={"key.pdf": key.read_bytes()}).ask("open")["recipe"]
    tasks = opened.pop("task")
    states = [
        EditedSheet(*tasks, **opened | more).first_look()["fields"] for more in ({}, {"copies": 2})
    ]
    assert ["whyNoEffect" in state.get("seed", {}) for state in states] == [True, False]


@pytest.mark.parametrize(
    ("lang", "reason"),
    [("en", "Not with “This is a test”"), ("de", "Nicht mit „Das ist ein Test“")],
)
def test_a_layout_that_would_fail_names_the_control_in_its_way(lang, reason):
    sheet = EditedSheet(SUDOKU, test=True, grades="us")
    reply = sheet.ask("preview", view="pupils", seat=0, week=0, lang=lang)
    ruled_out = reply["fields"]["layout"]["ruledOut"]
    layouts = ("cards", "slides", "poster")
    assert ruled_out == [{"value": layout, "reason": reason} for layout in layouts]
