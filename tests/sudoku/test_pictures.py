"""Sudoku with pictures: the named sets, emoji, and a teacher's own files."""

import io
import json
import re
import shutil
import zipfile
from dataclasses import replace
from pathlib import Path

import pdfplumber
import pytest
from PIL import Image

import worksheets
from tests.readback import pdf
from tests.tasks import generated
from worksheets.app.bridge.calls import Bridge
from worksheets.base.messages import LANGUAGES, messages
from worksheets.base.problems import WorksheetError
from worksheets.drawing.figure import Icon, Text
from worksheets.model.blocks import boards_in
from worksheets.model.exercise import View
from worksheets.puzzles import exercise
from worksheets.puzzles.sudoku.alphabets import alphabet
from worksheets.puzzles.sudoku.presenting.naming import Namer

EXERCISES = ["solve", "mistake", "candidates", "next-step", "relabel", "ambiguous"]
PUZZLE, SOLUTION = "12.43..22..34.21", "1234341221434321"
COLOURS = {"red.png": (255, 0, 0), "a b.jpg": (0, 128, 0), "blue.webp": (0, 0, 255)}
FILES = [*COLOURS, "black.svg"]


@pytest.fixture
def recipe():
    """A recipe in a folder of its own, with a plain picture in each format beside it."""
    folder = Path("unit")
    folder.mkdir()
    for name, colour in COLOURS.items():
        Image.new("RGB", (900, 700), colour).save(folder / name)
    square = '<rect width="9" height="9"/>'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{square}</svg>'
    (folder / "black.svg").write_text(svg)
    task = '[[task]]\nexercise = "sudoku.{}"\nsize = 4\nsymbols = {}\n'.format
    text = task("solve", json.dumps(FILES)) + task("mistake", json.dumps(", ".join(FILES)))
    (folder / "own.toml").write_text(text)
    return folder / "own.toml"


def presented(name, lang="en", **options):
    record = generated(f"sudoku.{name}", {"symbols": "animals", "size": 4, **options}, 1)
    return record, exercise(f"sudoku.{name}").present(record, View(lang, junior=True))


def read_grid(figure):
    """Return what stands in each cell of a 4×4 figure, and its legend as a letter by picture."""
    marks = [s for s in figure.shapes if isinstance(s, Icon | Text) and min(s.x, s.y) > 0]
    shown = {s: s.character[0] if isinstance(s, Icon) else s.text for s in marks}
    cells = {int(s.y) * 4 + int(s.x): text for s, text in shown.items() if s.y < 4}
    below = [shown[s] for s in sorted((s for s in marks if s.y > 4), key=lambda s: s.x)]
    return cells, dict(zip(below[::2], below[1::2], strict=True))


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("name", ["animals", "fruit", "vehicles"])
def test_the_nine_pictures_of_a_set_have_nine_letters(name, lang):
    letters = Namer.of(alphabet(name, 9), lang).alphabet
    assert len(set(letters)) == 9 and all(letter.isupper() for letter in letters)


@pytest.mark.parametrize(
    ("symbols", "lang", "legend"),
    [
        ("animals", "en", {"🐶": "D", "🐰": "R", "🐭": "M", "🐸": "F"}),
        ("animals", "de", {"🐶": "H", "🐰": "K", "🐭": "M", "🐸": "F"}),
        ("⚽ 🎈, ✈️;🦄", "en", {"⚽": "1", "🎈": "2", "✈": "3", "🦄": "4"}),
    ],
)
def test_the_key_has_the_given_pictures_and_what_pupils_write(symbols, lang, legend):
    _, part = presented("solve", lang, symbols=symbols, puzzle=PUZZLE)
    pictures, written = list(legend), list(legend.values())
    givens = {cell: pictures[int(digit) - 1] for cell, digit in enumerate(PUZZLE) if digit != "."}
    solution = [written[int(digit) - 1] for digit in SOLUTION]
    [question], [answer] = boards_in(part.question), boards_in(part.answer)
    assert read_grid(question.figure) == (givens, legend)
    assert read_grid(answer.figure) == (dict(enumerate(solution)) | givens, {})
    assert [text for row in question.responses[0].right[0] for text in row] == solution


def test_sentences_and_alt_texts_name_the_pictures():
    namer = Namer.of(alphabet("animals", 6), "de")
    where = namer.notes("hint.hidden-single", symbols=namer.symbols([1, 6]))
    assert "für den Hund und den Löwen?" in where
    assert namer.notes("hint.entry", symbol=namer.symbol(2), cell="…").startswith("Das Kaninchen")
    [board] = boards_in(presented("solve", puzzle=PUZZLE)[1].question)
    assert "dog, rabbit, _, frog; mouse, _, _, rabbit" in board.figure.description
    assert "D for the dog" in board.figure.description


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("name", EXERCISES)
def test_every_exercise_has_a_legend_and_hints_with_pictures(name, lang):
    record, part = presented(name, lang, symbols="fruit")
    _, legend = read_grid(next(boards_in(part.question)).figure)
    assert list(legend) == list("🍎🍌🍒🍓")
    assert exercise(f"sudoku.{name}").hints(record, View(lang))


def test_a_sentence_for_pictures_takes_the_place_of_a_plain_one():
    for book in ("pages", "notes"):
        say = messages("sudoku", "en", book)
        tables = ("note", "solve", "mistake", "candidates", "relabel", "step", "hint")
        keys = [f"{table}.{key}" for table in tables for key in say.under(table)]
        replaced = [key.replace("_pictures", "") for key in keys if "_pictures" in key]
        assert replaced and [key for key in replaced if key not in say] == []


@pytest.mark.parametrize(
    ("symbols", "code"),
    [
        ("🐶🐱🐭", "sudoku.picture-count"),
        ("🐶🐱🐭🐶", "sudoku.emoji-twice"),
        ("🐶🐱🐭👍🏽", "sudoku.emoji-of-parts"),
        ("🐶🐱🐭🇩🇪", "sudoku.emoji-of-parts"),
        ("🐶🐱🐭👩\u200d🚀", "sudoku.emoji-of-parts"),
        ("🐶🐱🐭\U0001faff", "sudoku.emoji-missing"),
        ("🐶🐱🐭?", "sudoku.not-a-picture"),
        ("unit/red.png,🐱,🐭,x", "sudoku.not-a-picture"),
        ("unit/red.png,unit/blue.webp", "sudoku.picture-count"),
        ("unit/red.png,🐱,🐭,unit/copy.png", "picture-twice"),
        ("unit/red.png,🐱,🐭,unit/none.png", "file-missing"),
        (["unit/red.png"] * 26, "too-many-pictures"),
    ],
)
def test_pictures_that_do_not_suit_are_refused(recipe, symbols, code):
    shutil.copy("unit/red.png", "unit/copy.png")
    with pytest.raises(WorksheetError) as refused:
        generated("sudoku.solve", {"size": 4, "symbols": symbols}, 1)
    assert [(found.code, found.option) for found in refused.value.problems] == [(code, "symbols")]


def test_words_and_signs_stay_the_teachers_own_symbols():
    assert alphabet("FRUITS", 6) == tuple("FRUITS")
    assert alphabet("♠️♣️♥️♦️", 4) == tuple("♠♣♥♦")
    assert alphabet("A,B,C,🐶", 4) == tuple("ABC🐶")


def test_emoji_in_the_records_of_an_earlier_release_get_no_legend():
    record, _ = presented("solve", puzzle=PUZZLE)
    part = exercise("sudoku.solve").present(replace(record, symbols=tuple("🐶🐰🐭🐸")), View("en"))
    cells, legend = read_grid(part.answer[0].figure)
    assert set(cells.values()) == set("🐶🐰🐭🐸") and part.question[0].figure.box.height == 4
    assert not legend


def test_only_a_theme_with_colours_has_a_wash_for_each_picture(cli):
    def discs(theme):
        assert cli(f"sudoku draw {PUZZLE} --symbols animals --theme {theme} -o a.svg").status == 0
        svg = Path("a.svg").read_text()
        return re.findall(r'<circle[^>]* fill="(#\w+)"', svg)

    in_colour = discs("color")
    assert not discs("print") and len(in_colour) == 10 + 4
    legend = in_colour[-4:]
    assert len(set(legend)) == 4
    assert in_colour[:-4] == [legend[int(digit) - 1] for digit in PUZZLE.replace(".", "")]


@pytest.mark.parametrize("ending", ["png", "svg", "pdf"])
def test_a_figure_shows_each_own_picture_in_its_cells(recipe, ending):
    files = [recipe.parent / name for name in FILES]
    file = Path(f"a.{ending}")
    worksheets.draw_sudoku(PUZZLE, symbols=files, solution=True).save(file)
    if ending == "svg":
        cairosvg = pytest.importorskip("cairosvg")
        image = Image.open(io.BytesIO(cairosvg.svg2png(file.read_bytes())))
    elif ending == "pdf":
        with pdfplumber.open(file) as document:
            image = document.pages[0].to_image().original
    else:
        image = Image.open(file)
    colours = [*COLOURS.values(), (0, 0, 0)]
    for cell, digit in enumerate(SOLUTION):
        middle = [int(image.width * (index + 0.5) / 4) for index in (cell % 4, cell // 4)]
        seen = image.convert("RGB").getpixel(tuple(middle))
        assert seen == pytest.approx(colours[int(digit) - 1], abs=8)


def test_records_hold_own_pictures_once_and_give_the_sheet_again_without_the_files(recipe, cli):
    first = worksheets.build(recipe, seed=1, copies=3, output="first.pdf")
    stored = json.dumps(pdf.records("first-key.pdf"))
    assert len(re.findall('"picture": "', stored)) == 4 and len(stored) < 20_000
    assert "red.png" not in stored
    shutil.rmtree(recipe.parent)

    assert cli("key first-key.pdf -o key.pdf").status == 0
    with pdfplumber.open("key.pdf") as key:
        sizes = {image["srcsize"] for page in key.pages for image in page.images}
    assert sizes == {(240, 187), (240, 240)}
    assert cli("new --from first-key.pdf -o again.toml").status == 0
    assert worksheets.build("again.toml", output="again.pdf").codes == first.codes

    text = Path("again.toml").read_text()
    assert len(re.findall('"picture":"', text)) == 2 * 4
    Path("digits.toml").write_text(re.sub(r"(?m)^symbols = \[[^]]*]", "", text))
    worksheets.build("digits.toml", output="digits.pdf")
    with pdfplumber.open("digits.pdf") as sheet:
        assert not sheet.images


def test_a_word_file_has_the_own_pictures_in_its_figures(recipe):
    worksheets.build(recipe, seed=1, output="own.docx")
    with zipfile.ZipFile("own.docx") as file:
        figures = [file.read(name) for name in file.namelist() if name.endswith(".svg")]
        assert "picture 1" in file.read("word/document.xml").decode()
    assert sum(figure.count(b"<image") == 4 for figure in figures) >= 4


def test_the_browser_finds_the_pictures_of_an_opened_recipe(recipe):
    files = {file.name: file.read_bytes() for file in recipe.parent.iterdir()}
    reply, _ = Bridge(lambda done, total: None).call("open", '{"lang": "en"}', files)
    opened = json.loads(reply)
    names = ["red.png", "a b.jpg", "blue.png", "black.png"]
    assert [task["symbols"] for task in opened["recipe"]["task"]] == [names, names]
    assert {name: one["box"] for name, one in opened["unprepared"].items()} == {
        name: [240, 240] for name in names
    }


def test_the_childrens_unit_has_no_ring_under_a_tile_and_pictures_in_its_letter_table():
    worksheets.build("sudoku-kids", seed=41, lang="en", rings=True, answers=True, output="a.pdf")
    [sheet] = json.loads(Path("a-answers.json").read_text())["sheets"]
    quick = {part["part"]: part["quick"] for part in sheet["parts"]}
    assert quick["4"] is None and re.fullmatch("[DRMF] [DRMF] [DRMF]", quick["3a"])
    *_, with_tiles, last = pdf.page_texts("a.pdf")
    assert "Cut out" in with_tiles
    assert all(animal in last for animal in "🐶🐰🐭🐸")
