"""Printouts are kept without names, and a code or the pupils' file brings the key back."""

import gzip
import os
import re
from pathlib import Path

import pypdfium2
import pytest

import worksheets
from tests.printouts.marking import assert_key_fits
from tests.readback import pdf
from tests.shaping.sheets import built, words

SUDOKU = {"exercise": "sudoku.solve", "size": 6, "count": 1}
NAMES = ["Adalbert Muster", "Probe, Brunhilde", "Σοφία Δείγμα"]


def entries():
    return sorted(Path(os.environ["WORKSHEETS_DATA"]).rglob("*.*"))


def with_class(names=NAMES):
    Path("7b.txt").write_text("Name\n" + "\n".join(f'"{name}"' for name in names), encoding="utf-8")
    return {"roster": "7b.txt"}


def test_the_store_holds_no_name_and_nothing_made_from_one():
    built(SUDOKU, **with_class())
    [entry] = entries()
    inside = gzip.decompress(entry.read_bytes()).decode()
    assert '"puzzle"' in inside and not re.search(r"Muster|Probe|\\u03|7b\.|tag", inside)


@pytest.mark.parametrize("spelt", [str, str.lower, lambda code: code.replace("-", "")])
def test_any_sheets_code_gives_the_key_by_sheet_numbers(cli, spelt):
    made = built(SUDOKU, **with_class())
    again = cli("key --json", spelt(made.codes[1])).json
    assert again["codes"] == made.codes and again["seed"] == made.seed
    assert Path(again["files"][0]).name == f"{made.codes[1]}-key.pdf"
    assert_key_fits(made.files[0], again["files"][0], as_named="Sheet {}")


@pytest.mark.parametrize(
    "options",
    [{}, {"groups": "A,B"}, {"copies": 5}]
    + [{"layout": layout} for layout in ("half", "booklet", "cards", "slides")],
    ids=str,
)
def test_the_pupils_pdf_gives_the_very_key_with_the_names_on_its_pages(options):
    pytest.importorskip("uharfbuzz")
    names = [*NAMES, "مريم سلم " + "Long " * 15 + "End"]
    sheet, key = built(SUDOKU, **with_class(names), **options).files
    built(SUDOKU, title="The same puzzles, printed later", **with_class(names), **options)
    assert worksheets.make_key(sheet).files[0].read_bytes() == key.read_bytes()


def test_a_word_file_gives_its_key():
    made = built(SUDOKU, output="a.docx", **with_class())
    key = worksheets.make_key("a.docx").files[0]
    assert words(key) == words(built(SUDOKU, **with_class()).files[1]) and made.codes[2] in words(
        key
    )


@pytest.mark.parametrize("more", ["", "--key none"])
def test_the_key_of_a_test_that_was_replaced_is_not_lost(cli, more):
    first = cli(f"sudoku sheet --size 6 --test --copies 2 -o t.pdf --json {more}").json
    Path("printed.pdf").write_bytes(Path("t.pdf").read_bytes())
    assert cli("sudoku sheet --size 6 --test --copies 2 -o t.pdf --json").json != first
    assert_key_fits("printed.pdf", worksheets.make_key(first["codes"][0]).files[0])


def test_key_alone_lists_the_latest_printouts(cli):
    assert cli("key --json").json == [] and "No printouts" in cli("key").out
    old, new = built(SUDOKU, title="Monday"), built(SUDOKU, title="Fri\nday", copies=3, seed=2)
    for entry in entries():
        time = 1e9 if b"Monday" in gzip.decompress(entry.read_bytes()) else 1.1e9
        os.utime(entry, (time, time))
    assert [(one["title"], one["codes"]) for one in cli("key --json").json] == [
        ("Fri\nday", new.codes),
        ("Monday", old.codes),
    ]
    first, second, *_ = cli("key").out.splitlines()
    assert re.fullmatch(rf"2004-11-\d\d \d\d:\d\d  {new.codes[0]}  Fri day \(3 sheets\)", first)
    assert second.endswith(f"{old.codes[0]}  Monday")
    assert cli("key -o a.pdf").status == 2


def test_an_unknown_code_or_sheet_gets_a_clear_error(cli):
    made = built(SUDOKU, no_records=True)
    assert entries() == [] and pdf.attached(made.files[1]) is None
    for command in ("key", "new --from"):
        for typed in (made.codes[0].lower(), *made.files):
            outcome = cli(command, typed)
            assert outcome.status == 2 and made.codes[0] in outcome.err
            assert "printout on this computer has" in outcome.err


def test_render_and_a_failed_build_keep_nothing():
    worksheets.render({"task": [SUDOKU]})
    Path("a-key.pdf").write_text("Someone else's")
    with pytest.raises(worksheets.WorksheetError):
        built(SUDOKU, output="a.pdf")
    assert entries() == []


def test_a_key_works_on_another_computer(monkeypatch):
    key = built(SUDOKU, **with_class()).files[1]
    monkeypatch.setenv("WORKSHEETS_DATA", "elsewhere")
    assert worksheets.make_key(key).files[0].read_bytes() == key.read_bytes()


def test_a_store_that_cannot_be_written_only_gets_a_notice(cli, monkeypatch):
    Path("blocked").write_text("a file, not a folder")
    monkeypatch.setenv("WORKSHEETS_DATA", "blocked")
    outcome = cli("sudoku sheet --size 4 -o a.pdf")
    assert outcome.status == 0 and "could not be kept" in outcome.err and pdf.attached("a-key.pdf")
    assert cli("key --json").json == []


def test_a_user_without_a_home_folder_only_gets_a_notice(cli, monkeypatch):
    def unknown(*_, **__):
        raise RuntimeError("could not determine the home directory")

    monkeypatch.delenv("WORKSHEETS_DATA")
    monkeypatch.setattr("platformdirs.user_data_path", unknown)
    outcome = cli("sudoku sheet --size 4 -o a.pdf")
    assert outcome.status == 0 and "could not be kept in ~," in outcome.err
    assert pdf.attached("a-key.pdf")
    assert cli("key --json").json == []


DAMAGE = {
    "empty": lambda data: b"",
    "not packed": lambda data: b"hello",
    "cut short": lambda data: data[:-40],
    "no summary": lambda data: gzip.compress(b"[1]\n{}"),
    "no codes": lambda data: gzip.compress(b'{"id": "a", "title": "T", "codes": []}\n{}'),
    "no records": lambda data: gzip.compress(gzip.decompress(data).splitlines()[0] + b"\n{"),
}


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_damaged_entry_costs_only_its_own_printout(cli, kind):
    lost = built(SUDOKU)
    [entry] = entries()
    entry.write_bytes(DAMAGE[kind](entry.read_bytes()))
    sound = built(SUDOKU, seed=2)
    assert sound.codes in [one["codes"] for one in cli("key --json").json]
    assert sound.codes[0] in cli("key").out
    assert cli("key", sound.codes[0]).status == 0
    outcome = cli("key", lost.codes[0])
    assert outcome.status == 2 and lost.codes[0] in outcome.err
    assert built(SUDOKU).codes == lost.codes and cli("key", lost.codes[0]).status == 0


def test_runs_at_the_same_time_all_keep_their_printouts(process):
    seeds = [1, 1, 2, 3]
    runs = [process(f"queens sheet --seed {seed} -o {n}.pdf") for n, seed in enumerate(seeds)]
    assert [run.communicate()[1] for run in runs] == [b""] * 4
    assert len(entries()) == len(worksheets.list_printouts()) == 3
    for number in range(4):
        again = worksheets.make_key(f"{number}.pdf").files[0]
        assert again.read_bytes() == Path(f"{number}-key.pdf").read_bytes()


def test_sheets_of_two_printouts_in_one_file_are_pointed_out():
    larger, other = built(SUDOKU, copies=2), built(SUDOKU, seed=2)
    both = pypdfium2.PdfDocument.new()
    for made in (other, larger):
        both.import_pages(pdf.opened(made.files[0]))
    both.save("both.pdf")
    result = worksheets.make_key("both.pdf")
    assert result.codes == larger.codes and other.codes[0] in result.notices[0]


def test_the_usual_place_is_the_users_data_folder(monkeypatch):
    monkeypatch.delenv("WORKSHEETS_DATA")
    monkeypatch.setattr("platformdirs.user_data_path", lambda name, **_: Path("home", name))
    built(SUDOKU)
    assert len(list(Path("home", "worksheets", "printouts").iterdir())) == 1


def test_a_key_that_is_joined_to_other_sheets_says_what_it_leaves_out():
    first, other = built(SUDOKU), built(SUDOKU, seed=2)
    both = pypdfium2.PdfDocument(first.files[1].read_bytes())
    both.import_pages(pdf.opened(other.files[0]))
    both.save("both.pdf")
    assert other.codes[0] in worksheets.make_key("both.pdf").notices[0]


def test_the_word_key_of_a_class_leads_to_its_printout():
    made = built(SUDOKU, output="a.docx", copies=3)
    assert worksheets.make_key("a-key.docx").codes == made.codes
