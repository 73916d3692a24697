"""The pupils' file holds only what it prints."""

import csv
import re
import zipfile
import zlib
from pathlib import Path

import pypdfium2
import pytest

import worksheets
from tests.readback import pdf
from tests.shaping.sheets import built, words

SUDOKU = {"exercise": "sudoku.solve", "size": 6, "count": 1}
SEED = 918273645
NAMES = ["Adalbert Muster", "Brunhilde Probe", "Cornelius Beispiel"]


def with_class(names=NAMES):
    with Path("7b.csv").open("w", newline="", encoding="utf-8") as file:
        rows = [("Name", "Level", "Group"), *((name, "easy", "") for name in names)]
        csv.writer(file, quoting=csv.QUOTE_ALL).writerows(rows)
    return {"roster": "7b.csv"}


def all_inside(path):
    """Return the file's bytes, with all that is packed or written in hexadecimal spelt out."""
    data = Path(path).read_bytes()
    if zipfile.is_zipfile(path):
        with zipfile.ZipFile(path) as archive:
            return data + b"".join(map(archive.read, archive.namelist()))
    for packed in re.findall(rb"stream\r?\n(\x78.*?)endstream", data, re.DOTALL):
        data += zlib.decompressobj().decompress(packed)
    spelt = re.findall(rb"<((?:[0-9a-fA-F]{2})+)>", data)
    return data + b"".join(bytes.fromhex(one.decode()) for one in spelt)


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"no_records": True},
        {"key": "append"},
        {"key": "none"},
        {"layout": "cards"},
        {"series": 1},
        {"output": "a.docx"},
    ],
    ids=str,
)
def test_neither_sheet_nor_hints_hold_records_or_the_seed(options):
    made = built(SUDOKU, seed=SEED, hint_cards=True, **with_class(), **options)
    for file in (made.files[0], made.files[-1]):
        inside = all_inside(file)
        assert b"Adalbert" in inside and str(SEED).encode() not in inside
        assert b"EmbeddedFile" not in inside and b'"puzzle"' not in inside


def test_the_key_has_both():
    key = built(SUDOKU, seed=SEED, **with_class()).files[1]
    assert [sheet["name"] for sheet in pdf.attached(key)["sheets"]] == NAMES
    assert f"Seed {SEED}" in words(key) and b'"puzzle"' in all_inside(key)


def test_a_page_that_is_split_off_knows_only_its_own_pupil():
    sheet = built(SUDOKU, **with_class()).files[0]
    single = pypdfium2.PdfDocument.new()
    single.import_pages(pdf.opened(sheet), [1])
    single.save("one.pdf")
    assert [name.encode() in all_inside("one.pdf") for name in NAMES] == [False, True, False]
    key = worksheets.make_key("one.pdf").files[0]
    assert [title for title, _ in pdf.bookmarks(key)][-3:] == ["Sheet 1", NAMES[1], "Sheet 3"]


def test_a_name_never_becomes_a_formula_and_comes_back_as_it_was():
    names = ["=SUM(A1:A9)", "+Ben", "-Cem", "@Dana", "'t Hart", "O'Neil"]
    sheet, key = built(SUDOKU, **with_class(names)).files
    recipe, class_list = worksheets.new_recipe(from_=key).files
    with class_list.open(encoding="utf-8-sig", newline="") as file:
        assert not [cell for row in csv.reader(file) for cell in row if re.match("[=+@-]", cell)]
    assert [pupil.name for pupil in worksheets.read_roster(class_list).pupils] == names
    assert worksheets.build(recipe).files[0].read_bytes() == sheet.read_bytes()
