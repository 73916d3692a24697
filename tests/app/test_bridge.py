"""What the page asks of the core, without a browser."""

import gc
import io
import tomllib
import zipfile
from pathlib import Path

import pytest
from PIL import Image

import worksheets
from worksheets import puzzles
from worksheets.api.sheets import _plan_from
from worksheets.app.bridge.download_names import file_stem
from worksheets.app.bridge.zip_files import zipped
from worksheets.base import workers
from worksheets.compose.deal import draws
from worksheets.compose.deal.composing import compose, excerpt
from worksheets.files.toml_writing import toml_text

SUDOKU = {"exercise": "sudoku.solve", "size": 4}
QUEENS = {"exercise": "queens.complete", "size": 5}


def sheet(*tasks, pupils=(), **settings):
    rows = [{"name": name, "level": None, "group": ""} for name in pupils]
    recipe = {"seed": 1, "lang": "en", "paper": "a4", **settings, "task": list(tasks)}
    return {"recipe": recipe, "pupils": rows, "view": "pupils", "seat": 0, "week": 0}


@pytest.mark.parametrize(
    ("settings", "task"),
    [
        ({"copies": 9}, {}),
        ({"copies": 9}, {"reroll": ["a"]}),
        ({"copies": 9}, {"seed": 3}),
        ({"copies": 5, "groups": "A,B,C"}, {}),
        ({"copies": 4, "series": 2}, {}),
    ],
)
def test_the_preview_deals_what_the_download_will(settings, task):
    plan = _plan_from({**settings, "task": [QUEENS | task, QUEENS]}, {}, {})
    for week, whole in enumerate(compose(plan)):
        for seats in (1, 3):
            shown = excerpt(plan, week, seats).sheets
            assert len(shown) >= seats and shown == whole.sheets[: len(shown)]


def test_a_change_generates_only_its_own_task_and_only_for_the_first_pupils(ask, monkeypatch):
    made, generated = [], draws._generate
    monkeypatch.setattr(draws, "_generate", lambda s, n: made.append(s) or generated(s, n))
    own_page = SUDOKU | {"new_page": True}
    before = ask("preview", **sheet(QUEENS, own_page, copies=30))["pages"]
    assert {slot.sheet for slot in made} == {0, 1}
    made.clear()
    after = ask("preview", **sheet(QUEENS, own_page | {"size": 6}, copies=30))["pages"]
    assert {slot.draw.exercise for slot in made} == {"sudoku.solve"}
    worded = ask("preview", **sheet(QUEENS, own_page | {"size": 6, "title": "X"}, copies=30))
    same = [a["id"] == b["id"] for a, b in zip(after, worded["pages"], strict=True)]
    assert len(before) == 2 and same == [True, False]


def test_a_page_is_painted_as_the_pdf_has_it(ask):
    import pypdfium2

    (page,) = ask("preview", **sheet(SUDOKU, theme="color"))["pages"]
    painted = ask("paint", page=page["id"], width=300)
    ours = Image.frombytes("RGBA", (300, painted["height"]), bytes(painted["files"]["pixels"]))
    pdf = worksheets.render(sheet(SUDOKU, theme="color")["recipe"])["worksheet.pdf"]
    true = pypdfium2.PdfDocument(pdf)[0].render(scale=300 / page["size"][0]).to_pil()
    small = [picture.convert("RGB").resize((20, 28)).tobytes() for picture in (ours, true)]
    assert min(small[0]) < 200 and max(abs(a - b) for a, b in zip(*small, strict=True)) < 12


@pytest.mark.parametrize("layout", ["pages", "half", "cards", "slides"])
def test_each_task_is_found_on_the_page_that_has_it(ask, layout):
    own = {"exercise": "text", "text": "Now for something different. " * 15, "new_page": True}
    shown = ask("preview", **sheet(SUDOKU, own, QUEENS, layout=layout))
    words = ["Solve the Sudoku", "Now for something", "Add the missing"]
    places = [task["place"] for task in shown["tasks"]]
    assert [
        w in shown["pages"][page]["text"] for w, (page, _) in zip(words, places, strict=True)
    ] == [True] * 3
    assert [task["varies"] for task in shown["tasks"]] == [True, False, True]


@pytest.mark.parametrize(
    ("lang", "label"), [("en", "“This is a test”"), ("de", "„Das ist ein Test“")]
)
def test_a_problem_names_labels_and_its_own_field(ask, lang, label):
    wrong = sheet(SUDOKU, QUEENS | {"size": 99}, grades="us")
    of_sheet, of_task = ask("preview", **wrong | {"lang": lang})["problems"]
    assert label in of_sheet["text"] and (of_sheet["task"], of_sheet["option"]) == (None, "grades")
    assert (of_task["task"], of_task["option"]) == (2, "size")
    assert "queens." not in of_task["text"] and "size:" not in of_task["text"]


def test_a_fault_of_ours_becomes_a_problem(ask, monkeypatch):
    monkeypatch.setattr("worksheets.app.bridge.previewed_files.lay_out", lambda *_: 1 / 0)
    (found,) = ask("preview", **sheet(SUDOKU))["problems"]
    assert "ZeroDivisionError" in found["text"] and "WORKSHEETS_DEBUG" not in found["text"]


def test_everything_is_what_its_recipe_builds_and_opens_again(ask):
    names = ["Teacher", 'Ada "A." Lovelace, Jr.']
    own = sheet(SUDOKU, pupils=[*names, " "], title="Week 3: C:\\temp", code_language="java")
    ((name, archive),) = ask("download", **own, content="all", suffix=".pdf")["files"].items()
    zipfile.ZipFile(io.BytesIO(archive)).extractall()
    built = worksheets.build("week-3-c-temp.toml").files
    assert len(built) == 2 and all(
        path.read_bytes() == Path(path.name).read_bytes() for path in built
    )
    again = ask("open", {name: archive})
    del own["recipe"]["code_language"]
    assert again["recipe"] == own["recipe"] and [p["name"] for p in again["pupils"]] == names


def test_the_answers_are_in_the_zip_and_never_in_the_pupils_download(ask):
    own = sheet(QUEENS, answers=True)
    (archive,) = ask("download", **own, content="all", suffix=".pdf")["files"].values()
    answers = zipfile.ZipFile(io.BytesIO(archive)).read("worksheet-answers.json")
    assert answers == worksheets.render(own["recipe"])["worksheet-answers.json"]
    for_pupils = ask("download", **own, content="sheet", suffix=".pdf")["files"]
    assert list(for_pupils) == ["worksheet.pdf"]


def test_a_key_that_is_asked_for_comes_even_if_the_sheet_has_none(ask):
    reply = ask("download", **sheet(SUDOKU, key="none"), content="key", suffix=".pdf")
    assert list(reply["files"]) == ["worksheet-key.pdf"]
    only_text = sheet({"exercise": "text", "text": "Hello"})
    assert (
        ask("download", **only_text, content="key", suffix=".pdf")["problems"][0]["code"]
        == "no-key"
    )


def test_a_key_opens_with_its_class_and_its_logo(ask, tmp_path):
    Image.new("RGB", (40, 20), "red").save("logo.png")
    (tmp_path / "7b.txt").write_text("Ada Lovelace\nAlan Turing\n")
    pdf = worksheets.sheet("sudoku", size=4, roster="7b.txt", logo="logo.png").files[1]
    found = ask("open", {"a.pdf": pdf.read_bytes()})
    assert [pupil["name"] for pupil in found["pupils"]] == ["Ada Lovelace", "Alan Turing"]
    assert list(found["files"]) == [found["recipe"]["logo"]] and found["unprepared"] == {}


def test_a_recipe_opens_with_what_javascript_cannot_hold_as_text(ask):
    text = 'Seed = 18446744073709551615\ntitle = 2027-01-05\nroster = "x/7b.csv"\n'
    text += '[[task]]\nexercise = "Sudoku.Solve"\npoints = nan'
    found = ask("open", {"a.toml": text.encode()})
    task = {"exercise": "sudoku.solve", "points": "nan"}
    assert found["recipe"] == {"seed": str(2**64 - 1), "title": "2027-01-05", "task": [task]}
    assert "7b.csv" in found["notices"][0]["text"]


def pictured(*names):
    return "".join(f'[[task]]\nexercise = "text"\nimage = {name}\n' for name in names).encode()


def images_in(found):
    return [found["files"].get(task["image"]) for task in found["recipe"]["task"]]


def test_a_zip_keeps_pictures_of_one_name_apart_however_its_system_spells_them(ask):
    recipe = pictured("'a\\pic.png'", '"b/pic.png"', '"Bär.PNG"', '"./b/pic.png"', '"c/pic.png"')
    files = {"w/a.toml": recipe, "w/a/pic.png": b"a", "w/b/pic.png": b"b", "w/ba__r.png": b"c"}
    # macOS takes an umlaut apart, and does not say that its names are UTF-8.
    archive = zipped(files).replace(b"ba__r", "ba\u0308r".encode())
    assert images_in(ask("open", {"w.zip": archive})) == [b"a", b"b", b"c", b"b", None]


def test_a_loose_picture_is_taken_only_if_it_is_clear_which_it_is(ask):
    recipe = pictured('"x/one.png"', '"a/pic.png"', '"b/pic.png"')
    found = ask("open", {"a.toml": recipe, "one.png": b"1", "pic.png": b"?"})
    assert images_in(found) == [b"1", None, None]


def test_each_language_keeps_its_picture(ask):
    recipe = pictured('{ en = "x/en.png", de = "x/de.png" }')
    found = ask("open", {"a.toml": recipe, "en.png": b"en", "de.png": b"de"})
    assert found["recipe"]["task"][0]["image"] == {"en": "en.png", "de": "de.png"}
    assert found["files"].keys() == found["unprepared"].keys() == {"en.png", "de.png"}


def test_choices_open_in_the_spelling_that_the_page_knows(ask):
    text = (
        b'layout = "Cards"\ntest = "y"\nkey = "soon"\n[[task]]\nexercise = "text"\nnew_page = "T"'
    )
    task = {"exercise": "text", "new_page": True}
    wanted = {"layout": "cards", "test": True, "key": "soon", "task": [task]}
    assert ask("open", {"a.toml": text})["recipe"] == wanted


def test_an_editable_copy_can_be_made_of_a_sheet_with_a_mistake(ask):
    own = sheet(SUDOKU | {"count": "x"}, title={"de": "Woche", "en": "Week"})
    assert list(ask("download", **own, content="recipe", suffix=".pdf")["files"]) == ["week.toml"]


def test_a_recipe_does_not_take_the_name_of_its_theme(ask):
    own, theme = sheet(SUDOKU, title="School", theme="school.toml"), {"school.toml": b"format = 1"}
    made = ask("download", theme, **own, content="recipe", suffix=".pdf")["files"]
    assert ask("open", made).get("files") == theme


def test_a_recipe_starts_no_processes(ask, monkeypatch):
    asked = []
    monkeypatch.setattr(workers, "_results", lambda f, all, jobs: asked.append(jobs) or map(f, all))
    ask("download", **sheet(SUDOKU, jobs=4), content="sheet", suffix=".pdf")
    assert set(asked) == {1}


def test_a_step_that_is_gone_is_saved_as_the_last_one(ask):
    wish = {"figure": "queens", "options": {"size": 4}, "step": 9}
    saved = ask("saveFigure", **wish, kind="svg")["files"]
    assert saved == {"queens.svg": ask("figure", **wish)["files"]["svg"]}


@pytest.mark.parametrize(
    "kind",
    [{"size": 4}, {"size": 9, "level": "medium"}, {"size": 6, "variant": "jigsaw"}],
)
def test_another_puzzle_for_a_figure_is_of_the_same_kind(ask, kind):
    (old,) = worksheets.generate_sudoku(**kind, seed=1).puzzles
    options = ask("anotherPuzzle", figure="sudoku", options={"puzzle": old.puzzle}, wishes={})[
        "options"
    ]
    (new,) = worksheets.solve_sudoku(options["puzzle"])
    assert new.puzzle != old.puzzle and len(new.solution) == len(old.solution)
    assert (new.level, new.variant) == (old.level, old.variant)


@pytest.mark.parametrize("typed", [{}, {"puzzle": "nonsense"}, {"puzzle": "." * 16}])
def test_another_puzzle_needs_no_sound_one_before_it(ask, typed):
    options = ask("anotherPuzzle", figure="sudoku", options=typed, wishes={})["options"]
    assert worksheets.solve_sudoku(options["puzzle"])[0].status == "unique"


def test_a_zip_that_unpacks_to_too_much_is_refused(ask):
    with zipfile.ZipFile(
        buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1
    ) as archive:
        archive.writestr("a.toml", bytes(51_000_000))
    assert ask("open", {"a.zip": buffer.getvalue()})["problems"][0]["code"] == "file-too-large"


@pytest.mark.parametrize("template", [one.name for one in worksheets.list_templates()])
def test_a_recipe_is_written_as_it_was_read(template):
    table = tomllib.loads(worksheets.new_recipe(template).files[0].read_text(encoding="utf-8"))
    table |= {"subtitle": "a\\b 'c'\n\"d\"\x7f", "grades": {"very good": 90, "ü": 0}}
    assert tomllib.loads(toml_text(table)) == table


@pytest.mark.parametrize(
    ("title", "stem"),
    [("The knight’s tour {n}", "the-knights-tour"), ("CON", "worksheet"), ("../?", "worksheet")],
)
def test_downloads_get_a_name_that_every_system_takes(title, stem):
    assert file_stem(title, "en") == stem


def test_a_call_leaves_no_garbage_behind(ask):
    recipe = {"seed": 1, "task": [{"exercise": "knight.moves"}]}
    preview = ask("preview", recipe=recipe, pupils=[], view="pupils", seat=0, week=0)
    gc.collect()
    gc.disable()
    try:
        assert ask("paint", page=preview["pages"][0]["id"], width=100)["files"]
        assert gc.collect() < 20
    finally:
        gc.enable()


def test_a_figure_is_that_of_the_library(ask):
    wish = {"figure": "queens", "options": {"size": 4, "steps": True, "lang": "en"}, "step": 999}
    shown, drawn = ask("figure", **wish), worksheets.draw_queens(4, steps=True, lang="en")
    assert (shown["steps"], shown["files"]["svg"]) == (len(drawn), drawn.to_bytes())
    left, top, width, height = shown["box"]
    assert left < 0 and top < 0 and width > 4 and height > 4
    (found,) = ask("figure", figure=puzzles.FREE_BOARD, options={"queens": "z9"}, step=0)[
        "problems"
    ]
    assert found["option"] == "queens"


@pytest.mark.parametrize(
    ("task", "options"),
    [
        ({"level": "easy", "taught": "hidden-single", "symbols": "shapes"}, []),
        ({"level": "hard", "taught": "hidden-single", "symbols": "shapes"}, ["taught"]),
        ({"size": 4, "level": "hard", "taught": "last-cell", "symbols": "shapes"}, ["taught"]),
        ({"level": "easy", "technique": "pointing"}, ["technique"]),
        (
            {"variant": "killer", "taught": "hidden-single", "symbols": "shapes"},
            ["symbols", "taught"],
        ),
        ({"size": 6, "symbols": "N,O,S,W"}, []),
        ({"size": 8, "variant": "killer", "taught": "hidden-single"}, []),
    ],
)
def test_the_fewest_settings_give_way_and_never_a_typed_one(ask, task, options):
    elsewhere = sheet(QUEENS | {"size": 99}, code_language="java", reroll=["7c"])
    card = {"task": {"exercise": "sudoku.solve"} | task, "withoutEffect": []}
    assert ask("conflictingOptions", **elsewhere, **card, chosen="level")["options"] == options


@pytest.mark.parametrize(("title", "is_shaped"), [("Zoë", False), ("สมชาย", True)])
def test_harfbuzz_loads_only_for_text_that_needs_it(process, title, is_shaped):
    if is_shaped:
        pytest.importorskip("uharfbuzz")
    Path("a.toml").write_bytes(toml_text(sheet(QUEENS, title=title)["recipe"]).encode())
    as_in_the_browser = (
        "import atexit, sys; from worksheets.app.bridge.calls import start; start(print)\n"
        "atexit.register(lambda: print('uharfbuzz' in sys.modules))"
    )
    printed, errors = process("build a.toml -o a.pdf", as_in_the_browser).communicate()
    assert not errors and printed.decode().split()[-1] == str(is_shaped)
    own = worksheets.build("a.toml", output="own/a.pdf").files[0]
    assert Path("a.pdf").read_bytes() == own.read_bytes()


def test_only_the_pages_of_the_last_previews_are_kept_in_memory(ask):
    ids = [ask("preview", **sheet(SUDOKU, seed=seed))["pages"][0]["id"] for seed in range(5)]
    is_kept = [bool(ask("paint", page=page, width=20)["files"]) for page in ids]
    assert is_kept == [False, False, True, True, True]
