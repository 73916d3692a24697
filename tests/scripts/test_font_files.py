"""Installed fonts, the teacher's own, and signs that no font has."""

from pathlib import Path

import pytest
from fontTools.ttLib import TTCollection

import worksheets
from tests.readback import pdf
from tests.scripts.ink import bars, painted
from tests.scripts.made_fonts import TAMIL, TAMIL_RULES, font, saved
from worksheets.api.system_fonts import find_font, folders
from worksheets.drawing.fonts import Fonts, load_fonts
from worksheets.files.reading import read_file


def sheet(title, **options):
    return worksheets.sheet("queens", "stack", title=title, seed=1, **options)


def refused(title, **options):
    with pytest.raises(worksheets.WorksheetError) as error:
        sheet(title, **options)
    return error.value.problems[0]


def test_an_installed_font_prints_a_name_and_is_named():
    pytest.importorskip("uharfbuzz")
    saved(font(TAMIL, "Madurai", rules=TAMIL_RULES), "installed/deep/Ä.TTF")
    saved(font("王一", "Xian", cff=True), "installed/b.otf")
    Path("class.csv").write_text("name\nகெக்ஷ\n王一\nAda", encoding="utf-8")
    result = sheet("Queens", roster="class.csv", count=1)
    said = [notice for notice in result.notices if notice.problem.code == "installed-font-used"]
    assert said == [
        "This computer's font 'Madurai' was used for 'கெக்ஷ'.",
        "This computer's font 'Xian' was used for '王一'.",
    ]
    assert all(name in pdf.text(file) for name in ("கெக்ஷ", "王一") for file in result.files)
    again = worksheets.make_key(result.files[0], output="again.pdf")
    assert again.files[0].read_bytes() == result.files[1].read_bytes() and again.notices == said


def test_check_render_and_figures_find_it_too():
    saved(font("王", "Xian"), "installed/a.ttf")
    recipe = {"title": "王", "seed": 1, "task": [{"exercise": "queens.stack"}]}
    assert worksheets.check(recipe) == []
    built = worksheets.build(recipe).files[0]
    assert worksheets.render(recipe)[built.name] == built.read_bytes()
    assert "'Xian'" in worksheets.draw_board(2, labels="a1=王").notices[0]
    assert not worksheets.build(recipe, output="word.docx").notices


def test_the_right_font_of_a_collection_is_used():
    collection = TTCollection()
    collection.fonts = [font("一"), font("王", "Second", lowest=700)]
    saved(collection, "installed/both.ttc")
    assert bars(painted("王", "pdf", Fonts(None, find_font))) == [7]


def test_the_choice_is_by_family_and_weight_and_for_a_whole_word():
    saved(font("王一", "Aardvark", lowest=100), "installed/a.ttf")
    saved(font("王", "Noto Sans Test", lowest=300, weight=100), "installed/b.ttf")
    saved(font("王", "Noto Sans Test", lowest=500, weight=700), "installed/c.ttf")
    saved(font("王", "Noto Sans Test", lowest=400), "installed/d.ttf")
    fonts = Fonts(None, find_font)
    assert bars(painted("王一", "pdf", fonts)) == [1, 2]
    assert bars(painted("王", "pdf", fonts)) == [4]
    assert fonts.runs("王", "bold")[0].face.outline("王").bounds[3] == 500


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("王", {"rights": 2}),
        ("王", {"rights": 0x200}),
        ("王", {"lowest": 0}),
        ("王", {"family": ".LastResort"}),
        ("கெ", {"rules": ""}),
        ("\uf123", {}),
    ],
)
def test_an_unfit_font_is_passed_over_and_a_font_file_is_asked_for(text, options):
    saved(font(text, **options), "installed/unfit.ttf")
    Path("installed/damaged.ttf").write_bytes(Path("installed/unfit.ttf").read_bytes()[:300])
    found = refused(text)
    assert found.code == "character-missing" and "choose a font file" in found.text()


@pytest.mark.parametrize(
    ("system", "expected"),
    [
        ("win32", ["D:/Win/Fonts", "D:/Local/Microsoft/Windows/Fonts"]),
        ("darwin", ["/System/Library/Fonts", "~/Library/Fonts"]),
        ("linux", ["/usr/share/fonts", "~/.local/share/fonts", "~/.fonts"]),
    ],
)
def test_each_system_has_its_folders(system, expected, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("sys.platform", system)
        patch.setenv("WINDIR", "D:/Win")
        patch.setenv("LOCALAPPDATA", "D:/Local")
        patch.delenv("XDG_DATA_DIRS", raising=False)
        patch.delenv("XDG_DATA_HOME", raising=False)
        found = folders()
    assert {Path(name).expanduser() for name in expected} <= set(found)


@pytest.mark.parametrize("rights", [2, 0x100, 0x204])
def test_an_own_font_that_forbids_embedding_is_refused(rights):
    found = refused("王", font=saved(font("王", rights=rights), "own.ttf"))
    assert (found.code, found.option) == ("font-not-embeddable", "font")


@pytest.mark.parametrize("rights", [0, 4, 8, 2 | 4])
def test_an_own_font_that_allows_it_is_embedded(rights):
    assert "王" in pdf.text(sheet("王", font=saved(font("王", rights=rights), "own.ttf")).files[0])


def test_a_damaged_glyph_is_blamed_on_the_font():
    data = bytearray(Path(saved(font("王"), "own.ttf")).read_bytes())
    start = int.from_bytes(data[data.index(b"glyf") + 8 :][:4])
    data[start : start + 2] = b"\x7f\xff"
    Path("own.ttf").write_bytes(data)
    assert refused("王", font="own.ttf").code == "not-a-font"


def test_two_fonts_with_one_postscript_name_keep_their_own_glyphs():
    for name, lowest in (("a.ttf", 100), ("b.ttf", 500)):
        fonts = load_fonts(read_file(saved(font("王一", lowest=lowest), name)))
        assert bars(painted("王一", "pdf", fonts)) == [lowest // 100, lowest // 100 + 1]
    saved(font("二", lowest=300), "installed/c.ttf")
    both = load_fonts(read_file("b.ttf"), find_font)
    assert bars(painted("王二一", "pdf", both)) == [5, 3, 6]


@pytest.mark.parametrize(
    ("title", "printed"),
    [("20 ℃ ① a ∈ M", "20 ℃ ① a ∈ M"), ("3 ㎏", "3 kg"), ("Step 1\ufe0f\u20e3", "Step 1")],
)
def test_signs_beyond_the_main_font_are_printed(title, printed):
    result = sheet(title)
    assert printed in pdf.text(result.files[0]) and not result.notices


NEW_EMOJI = "\U0001f1ad"
"""No font of ours has this picture."""


def test_an_emoji_prints_as_a_line_drawing():
    result = sheet("🦄 Summer party")
    assert "🦄 Summer party" in pdf.text(result.files[0]) and not result.notices


def test_an_emoji_that_no_font_has_is_left_out_with_a_notice():
    result = sheet(f"{NEW_EMOJI} Summer {NEW_EMOJI} party")
    assert pdf.page_texts(result.files[0])[0].startswith("Summer party")
    [notice] = result.notices
    assert notice.problem.code == "pictures-left-out" and NEW_EMOJI in notice


def test_an_installed_font_prints_an_emoji():
    saved(font(NEW_EMOJI, "Pictures"), "installed/a.ttf")
    result = sheet(f"Party {NEW_EMOJI}")
    assert f"Party {NEW_EMOJI}" in pdf.text(result.files[0]) and "'Pictures'" in result.notices[0]


@pytest.mark.parametrize(
    ("task", "option"),
    [
        ({"exercise": "sudoku.solve", "size": 4, "symbols": f"AB{NEW_EMOJI}C"}, "symbols"),
        ({"exercise": "text", "board": {"labels": f"a1={NEW_EMOJI}"}}, "board"),
    ],
)
def test_an_emoji_on_a_board_is_never_left_out(task, option):
    [found] = worksheets.check({"task": [task]})
    assert (found.code, found.option) == ("character-missing", option)
