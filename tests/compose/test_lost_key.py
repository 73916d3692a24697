import json
from pathlib import Path

import pypdfium2
import pytest

import worksheets
from tests.readback import pdf


def with_records(data):
    document = pypdfium2.PdfDocument.new()
    document.new_page(100, 100)
    document.new_attachment("worksheets-records.json").set_data(data)
    document.save("edited.pdf")
    return "edited.pdf"


def test_the_same_key_comes_from_the_pupils_pdf_alone(cli):
    Path("class.csv").write_text("name,level\nA Muster,hard\nB Muster,\n")
    Path("mine.toml").write_text('[colors]\nink = "#203040"\n')
    words = "build --roster class.csv --theme mine.toml --lang de --paper a5 --json"
    made = cli(words).json
    for name in ("class.csv", "mine.toml"):
        Path(name).unlink()
    again = cli("key --json", made["files"][0]).json
    assert again["seed"] == made["seed"] and again["files"][0].endswith(f"-{made['seed']}-key.pdf")
    assert Path(again["files"][0]).read_bytes() == Path(made["files"][1]).read_bytes()


def test_no_records_leaves_them_out(cli):
    sheet, key = cli("queens sheet --no-records --json").json["files"]
    assert pdf.opened(sheet).count_attachments() == 0
    for file in (sheet, key):
        assert "holds no records" in cli("key", file).err


def test_the_key_never_replaces_its_sheet(cli):
    sheet = worksheets.sheet("queens").files[0]
    assert "itself" in cli("key", sheet, "-o", sheet).err and pdf.records(sheet)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda r: r.update(format=2), "newer version"),
        (lambda r: r.pop("format"), "not a format"),
        (lambda r: r.update(lang="../x"), "lang"),
        (lambda r: r.update(sheets=[]), "sheets"),
        (lambda r: r["theme"]["lines"].update(grid=1e9), "grid"),
        (lambda r: r["tasks"][0].update(exercise="os.system"), "no exercise 'os.system'"),
        (lambda r: r["sheets"][0]["tasks"].clear(), "number of tasks"),
        (lambda r: r["sheets"][0]["tasks"][0][0].update(puzzle="." * 81), "exactly one solution"),
    ],
)
def test_records_are_checked_like_any_other_input(cli, change, message):
    records = pdf.records(worksheets.sheet("sudoku").files[0])
    change(records)
    outcome = cli("key", with_records(json.dumps(records).encode()))
    assert outcome.status == 2 and "edited.pdf" in outcome.err and message in outcome.err


def test_other_files_are_refused(cli):
    Path("x.pdf").write_text("hello")
    assert "x.pdf is not a PDF" in cli("key x.pdf").err
    assert "not JSON" in cli("key", with_records(b"\xff[")).err
