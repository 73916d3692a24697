"""The key of a class: its table follows from the pupils' pages, and it takes few pages."""

import html
import json
import re
import zipfile
from pathlib import Path

import pytest

import worksheets
from tests.marking.pupils import TASKS, class_list, pages_of_each_sheet, work_out
from tests.readback import pdf
from tests.readback.marking import boards_with_rings, marking_table


def built(tasks=TASKS, **options):
    return worksheets.build({"task": tasks}, **{"seed": 7, "lang": "en", "jobs": 1} | options)


def rings_in(path):
    return [rings for page in pdf.opened(path) for _, rings in boards_with_rings(page)]


@pytest.mark.parametrize(("lang", "seed"), [("en", 1), ("de", 2)])
def test_each_line_follows_from_that_pupils_printed_pages(lang, seed):
    names = class_list(6)
    result = built(roster="class.txt", answers=True, lang=lang, seed=seed)
    sheet, key, answers = result.files
    lines = marking_table(key)
    data = json.loads(answers.read_text())["sheets"]
    assert [line["Name"] for line in lines.values()] == names
    assert [line["Code"] for line in lines.values()] == result.codes

    for line, pages, as_data in zip(lines.values(), pages_of_each_sheet(sheet), data, strict=True):
        quick = {part["part"]: part["quick"] for part in as_data["parts"]}
        for part, work in work_out(pages).items():
            assert re.findall(r"\w+", line[part]) == work.values and 1 <= len(work.values) <= 3
            assert quick[part] == line[part]
    assert pdf.faults(sheet) == pdf.faults(key) == []


@pytest.mark.parametrize(
    ("template", "most_pages"), [("classroom-pack", 20), ("sudoku-kids", 16), ("knight-lesson", 34)]
)
@pytest.mark.parametrize("lang", ["en", pytest.param("de", marks=pytest.mark.slow)])
def test_a_key_for_28_pupils_is_short_and_each_block_is_on_the_page_that_its_line_names(
    template, most_pages, lang
):
    names = class_list(28)
    key = worksheets.build(template, roster="class.txt", seed=5, paper="a4", lang=lang).files[1]
    texts = pdf.page_texts(key)
    assert len(texts) <= most_pages and all(name in texts[0] for name in names)
    for line in marking_table(key).values():
        page = int(line["Page" if lang == "en" else "Seite"])
        has_code = [number for number, text in enumerate(texts, 1) if line["Code"] in text]
        assert has_code == [1, page]


@pytest.mark.parametrize("seed", [102, pytest.param(105, marks=pytest.mark.slow)])
def test_pupils_with_tall_blocks_still_share_pages(seed):
    key = worksheets.build(copies=28, seed=seed, paper="a4", lang="en").files[1]
    assert len(pdf.opened(key)) <= 20


def test_answers_come_before_notes_and_a_shared_verse_stands_once():
    key = worksheets.build("knight-lesson", copies=5, seed=1, lang="en").files[1]
    titles = [title for title, _ in pdf.bookmarks(key)]
    assert titles[:2] == ["Marking table", "The same for everyone"]
    assert titles[-2:] == ["Sheet 5", "Notes for the teacher"]
    assert pdf.text(key).count("two steps ahead and one aside") == 1


def test_a_block_that_is_longer_than_a_page_keeps_its_name_on_each():
    key = built([{"exercise": "sudoku.solve", "size": 4, "count": 150}], copies=2).files[1]
    with_boards = [page for page in pdf.opened(key) if pdf.page_boards(page)]
    texts = [page.get_textpage().get_text_range() for page in with_boards]
    assert len(texts) > 2 and all(re.search(r"Sheet \d", text) for text in texts)


def test_walk_throughs_follow_the_answers_of_the_whole_class():
    key = built([{"exercise": "sudoku.solve", "size": 6, "explain": True}], copies=2).files[1]
    titles = [title for title, _ in pdf.bookmarks(key)]
    assert titles[-4:] == ["Sheet 1", "Sheet 2", "Sheet 1: step by step", "Sheet 2: step by step"]
    assert pdf.text(key).count("Step 1") == 4


def test_a_table_with_too_many_parts_for_the_paper_is_cut_and_loses_none():
    tasks = [{"exercise": "knight.fill", "size": 6, "count": 20}]
    _, key, answers = built(tasks, copies=3, answers=True).files
    lines = marking_table(key).values()
    for line, sheet in zip(lines, json.loads(answers.read_text())["sheets"], strict=True):
        assert all(line[part["part"]] == part["quick"] for part in sheet["parts"])
    assert pdf.faults(key) == []


@pytest.mark.parametrize(
    ("options", "has_rings"),
    [
        ({}, False),
        ({"rings": True}, True),
        ({"copies": 2}, True),
        ({"groups": "A,B"}, True),
        ({"copies": 2, "rings": False}, False),
        ({"copies": 2, "test": True}, False),
        ({"copies": 2, "test": True, "rings": True}, True),
    ],
    ids=str,
)
def test_rings_are_on_where_sheets_differ_and_the_key_lists_just_those_printed(options, has_rings):
    sheet, key = built(TASKS[-1:], **options).files
    assert {len(rings) for rings in rings_in(sheet)} == {3 if has_rings else 0}
    assert any("1" in line for line in marking_table(key).values()) == has_rings
    assert ("dotted outlines" in pdf.text(sheet)) == has_rings


def test_a_lost_key_and_a_recipe_from_the_key_have_the_same_rings(cli):
    sheet, key = built(copies=2, rings=False, secret_word=True, output="a.pdf").files
    assert worksheets.make_key(sheet).files[0].read_bytes() == key.read_bytes()
    assert cli("new", "--from", "a-key.pdf", "-o", "again.toml").status == 0
    again = worksheets.build("again.toml", output="b.pdf").files
    assert rings_in(again[0]) == rings_in(sheet) and marking_table(again[1]) == marking_table(key)


def test_word_has_the_same_lines_and_says_where_the_rings_are():
    class_list(3)
    Path("class.txt").write_text(Path("class.txt").read_text() + "\nQ&A <b>")
    options = {"roster": "class.txt", "secret_word": True}
    lines = marking_table(built(**options).files[1])
    sheet, key = built(output="a.docx", **options).files
    rows = re.findall(r"<w:tr>.*?</w:tr>", _word_xml(key))
    for line in lines.values():
        row = next(row for row in rows if line["Code"] in row)
        cells = [html.unescape(re.sub("<.*?>", "", cell)) for cell in row.split("</w:tc>")]
        expected = [text for heading, text in line.items() if heading != "Page"]
        assert cells[: len(expected)] == expected
    assert _word_xml(sheet).count("Find the secret word") == 4
    assert "The dotted ring A marks row" in _word_xml(sheet)


def _word_xml(path):
    with zipfile.ZipFile(path) as archive:
        return archive.read("word/document.xml").decode()


def test_hints_that_all_pupils_share_are_printed_once_and_the_others_by_pupil():
    names = class_list(5)
    tasks = [{"exercise": "sudoku.mistake", "size": 6, "count": 2}]
    hints = built(tasks, roster="class.txt", hint_cards=True).files[2]
    text = pdf.text(hints)
    assert [title for title, _ in pdf.bookmarks(hints)] == ["The same for everyone", *names]
    assert text.count("Hint 2") == text.count("Task 1 · Hint 2") == 1
    owners = re.findall(r"Task 1[ab] · Hint 1 (\w+ Muster)", text)
    assert owners == [name for name in names for _ in "ab"]
