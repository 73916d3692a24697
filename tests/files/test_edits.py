"""`-o` never replaces a Word file, a recipe or a figure that someone has edited."""

import codecs
import hashlib
import io
import shutil
import zipfile
from pathlib import Path

import docx
import pytest
from PIL import Image

import worksheets
from tests.files.test_ownership import in_the_way, sheet, snapshot
from worksheets.api.make_figures import make_figures
from worksheets.files import png_format
from worksheets.files.checksums import is_unedited
from worksheets.files.stamps import read_stamp, stamped

RELEASED = Path(__file__).parents[1] / "released/0.2.0"
every_figure = pytest.mark.parametrize("kind", ["svg", "png", "pdf"])


def edited(function, *arguments, **options):
    return in_the_way(function, *arguments, code="edited-in-the-way", **options)


def save_with_python_docx(path):
    document = docx.Document(path)
    document.add_paragraph("My own question")
    document.save(path)


def repack(path, *, keeps_dates):
    """Change the text, as a zip tool would that keeps the archive's comment."""
    packed = io.BytesIO(Path(path).read_bytes())
    with zipfile.ZipFile(packed) as old, zipfile.ZipFile(path, "w") as new:
        new.comment = old.comment
        for entry in old.infolist():
            content = old.read(entry)
            if entry.filename == "word/document.xml":
                content = content.replace(b"</w:t>", b"!</w:t>", 1)
                if not keeps_dates:
                    entry.date_time = (2026, 9, 1, 8, 0, 0)
            new.writestr(entry, content)


def repack_with_a_new_date(path):
    repack(path, keeps_dates=False)


def repack_without_a_trace(path):
    repack(path, keeps_dates=True)


@pytest.mark.parametrize(
    "edit", [save_with_python_docx, repack_with_a_new_date, repack_without_a_trace]
)
def test_an_edited_word_sheet_is_refused(edit):
    sheet("a.docx")
    edit("a.docx")
    assert edited(sheet, "a.docx") == ["a.docx"]


@pytest.mark.parametrize("name", ["a-01.docx", "a-02-key.docx", "a-02-hints.docx"])
def test_an_edited_word_file_in_a_series_is_refused(name):
    sheet("a.docx", series=2, hint_cards=True)
    repack_without_a_trace(name)
    assert name in in_the_way(sheet, "a.docx", 2, series=2, hint_cards=True)


def test_a_series_leaves_an_edited_file_with_its_bare_name_alone():
    Path("a.docx").write_text("mine")
    assert len(sheet("a.docx", series=1).files) == 2 and Path("a.docx").read_text() == "mine"


def test_an_edited_key_is_not_removed_with_its_sheet():
    sheet("a.docx")
    save_with_python_docx("a-key.docx")
    [notice] = sheet("a.docx", 2, key="none").notices
    assert "a-key.docx" in notice and "My own question" in docx.Document("a-key.docx").element.xml


def test_a_pdf_key_with_one_changed_byte_is_refused():
    key = sheet("a.pdf").files[1]
    key.write_bytes(key.read_bytes().replace(b"%PDF-1.", b"%PDF-2.", 1))
    assert in_the_way(sheet, "a.pdf", 2) == ["a-key.pdf"]


COMMANDS = [
    "sudoku sheet --size 4 -o a.docx",
    "build queens-12 -o a.DOCX",
    "new -o a.toml",
    "queens draw --size 4 -o a.svg",
    "board --dpi 30 -o a.png",
    "queens draw --size 4 -o a.pdf",
]


@pytest.mark.parametrize("words", COMMANDS)
@pytest.mark.parametrize(("lang", "advice"), [("en", "another name"), ("de", "anderen Namen")])
def test_another_programs_file_is_named_with_what_to_do(cli, words, lang, advice):
    name = words.split()[-1]
    Path(name).write_text("mine")
    before = snapshot()
    run = cli(f"{words} --lang {lang}")
    assert run.status == 2 and name in run.err and advice in run.err and "--output" in run.err
    assert snapshot() == before


@pytest.mark.parametrize("words", COMMANDS)
def test_an_empty_file_and_then_our_own_are_replaced(cli, words):
    path = Path(words.split()[-1])
    path.touch()
    assert cli(words).status == 0 and path.stat().st_size > 0
    assert cli(f"{words} --lang de").status == 0


def test_an_empty_file_with_the_keys_name_is_replaced():
    Path("a-key.docx").touch()
    assert sheet("a.docx").files[1].stat().st_size > 0


def copy_released_word_files():
    for name in ("word.docx", "word-key.docx"):
        shutil.copy(RELEASED / name, name)


def test_word_files_without_a_checksum_are_refused():
    copy_released_word_files()
    assert edited(sheet, "word.docx", key="none") == ["word.docx"]
    Path("word.docx").unlink()
    assert in_the_way(sheet, "word.docx") == ["word-key.docx"]


def test_a_series_without_checksums_is_refused():
    names = ["series-02.pdf", "series-02-key.pdf"]
    for name in names:
        shutil.copy(RELEASED / name, name)
    assert in_the_way(sheet, "series.pdf", series=2) == names


def from_a_template():
    return worksheets.new_recipe("sudoku-kids", output="a.toml")


def from_a_pdf():
    return worksheets.new_recipe(from_=RELEASED / "options.pdf", output="a.toml")


both_recipes = pytest.mark.parametrize("write", [from_a_template, from_a_pdf])


@both_recipes
@pytest.mark.parametrize(
    "edit",
    [
        lambda text: text.replace(b"format = 1", b"format = 1 "),
        lambda text: text + b'[[task]]\nexercise = "sudoku.solve"\n',
        lambda text: text.rstrip() + b" and a note\n",
        lambda text: text[: text.rindex(b"#")],
    ],
    ids=["a space", "a task at the end", "a note in the last line", "no last line"],
)
def test_an_edited_recipe_is_refused(write, edit):
    path = write().files[0]
    path.write_bytes(edit(path.read_bytes()))
    assert edited(write) == ["a.toml"]


@both_recipes
@pytest.mark.parametrize(
    "save",
    [
        lambda text: text,
        lambda text: text.replace(b"\n", b"\r\n"),
        lambda text: codecs.BOM_UTF8 + text,
        lambda text: codecs.BOM_UTF8 + text.replace(b"\n", b"\r\n").rstrip(),
    ],
    ids=["untouched", "line endings", "byte-order mark", "both, and no last line ending"],
)
def test_a_recipe_that_was_only_saved_again_is_replaced(write, save):
    path = write().files[0]
    first = path.read_bytes()
    path.write_bytes(save(first))
    assert write().files[0].read_bytes() == first


def edit_figure(path):
    """Change it as little as possible, and keep all that tells who made it."""
    data = path.read_bytes()
    if path.suffix == ".png":
        picture = Image.open(io.BytesIO(data)).convert("RGB")
        picture.putpixel((9, 9), (255, 0, 0))
        picture.save(saved := io.BytesIO(), "PNG")
        old, new = (png_format.read_png(one).deflated_rows for one in (data, saved.getvalue()))
        changed = data.replace(png_format.chunk(b"IDAT", old), png_format.chunk(b"IDAT", new))
    elif path.suffix == ".pdf":
        changed = data.replace(b"%PDF-1.", b"%PDF-2.", 1)
    else:
        changed = data.replace(b"#fff", b"#ffe", 1)
    assert changed != data
    path.write_bytes(changed)


@every_figure
def test_an_edited_figure_is_refused(kind):
    drawing = worksheets.draw_queens(4, dpi=30)
    [path] = drawing.save(f"a.{kind}")
    assert path.read_bytes() == drawing.to_bytes(kind)
    edit_figure(path)
    assert edited(drawing.save, path) == [path.name]


@every_figure
def test_an_edited_step_is_neither_replaced_nor_removed(kind):
    steps = worksheets.draw_knight("3x4", steps=True, dpi=30)
    *_, third, fourth = steps[:4].save(f"a.{kind}")
    edit_figure(third)
    assert in_the_way(steps[:3].save, f"a.{kind}") == [third.name]
    steps[:2].save(f"a.{kind}")
    assert third.exists() and not fourth.exists()


@every_figure
def test_an_edited_figure_from_a_figures_file_is_refused(kind):
    Path("f.toml").write_text(f'dpi = 30\n[[figure]]\nname = "one.{kind}"\ndraw = "board"\n')
    [path] = make_figures("f.toml", "images").files
    assert make_figures("f.toml", "images").files == [path]
    edit_figure(path)
    assert edited(make_figures, "f.toml", "images") == [path.name]


@every_figure
def test_an_edited_figure_of_a_sheet_is_refused(kind):
    sheet("a.pdf", figures=kind)
    answer = sheet("a.pdf", 2, figures=kind).files[-1]
    edit_figure(answer)
    assert in_the_way(sheet, "a.pdf", 3, figures=kind) == [answer.name]


def test_an_edited_index_is_refused():
    index = sheet("a.pdf", figures="svg").files[2]
    edit_figure(index)
    assert "index.html" in in_the_way(sheet, "a.pdf", 2, figures="svg")


def test_figures_of_the_second_release_are_never_lost():
    copy_released_word_files()
    shutil.copytree(RELEASED / "word-figures", "word-figures")
    assert "index.html" in in_the_way(sheet, "word.pdf", figures="svg")
    for name in ("figure.svg", "figure.png"):
        shutil.copy(RELEASED / "figures" / name, name)
        assert edited(worksheets.draw_queens(4).save, name) == [name]


def test_a_png_with_its_checksum_is_sound():
    with Image.open(io.BytesIO(worksheets.draw_queens(4, dpi=30).to_bytes("png"))) as picture:
        assert picture.text["Comment"].startswith("worksheets checksum ")


@every_figure
def test_any_changed_or_added_byte_is_an_edit(kind):
    data = worksheets.draw_queens(4, dpi=30).to_bytes(kind)
    assert is_unedited(data) and not is_unedited(data + b"x")
    for place in range(0, data.index(b"worksheets checksum"), 97):
        assert not is_unedited(data[:place] + bytes([data[place] ^ 64]) + data[place + 1 :])


@pytest.mark.parametrize("name", ["a.pdf", "a.docx"])
def test_the_fingerprint_is_that_of_the_records(name):
    if name == "a.pdf":
        plain = (RELEASED / "figures/figure.pdf").read_bytes()
    else:
        docx.Document().save(name)
        plain = Path(name).read_bytes()
    data = stamped(plain, name.removeprefix("a."), "hints", 3, b"records")
    assert read_stamp(data) == ("hints", 3, hashlib.sha256(b"records").hexdigest()[:32])
    assert is_unedited(data)
