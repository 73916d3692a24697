"""A page fits a key exactly when the key shows its code."""

import re
from pathlib import Path
from random import Random

import docx
import pytest

import worksheets
from tests.printouts.marking import CODE, assert_key_fits, codes_by_name
from tests.readback import pdf
from tests.shaping.sheets import built, words
from worksheets import puzzles
from worksheets.model.blocks import questions_in
from worksheets.model.exercise import View

SUDOKU = {"exercise": "sudoku.solve", "size": 6, "count": 2}
QUEENS = {"exercise": "queens.complete", "size": 6}
QUESTION = {"exercise": "text", "text": "What is 2 + 2?", "answer": "4"}
SAME_QUESTIONS_IN_SIMPLER_WORDS = {
    *("ant.leave", "ant.mistake", "hanoi.play", "knight.verse"),
    *("sudoku.ambiguous", "sudoku.cage-sums", "sudoku.next-step", "sudoku.relabel"),
    *("queens.trace", "queens.families", "queens.fundamental", "queens.all"),
}


def with_class(*rows):
    Path("7b.csv").write_text("\n".join(rows), encoding="utf-8")
    return {"roster": "7b.csv"}


def test_the_result_the_json_the_pages_and_the_key_have_the_same_codes(cli):
    with_class("Ada Muster", "Ben Muster")
    made = cli("sudoku sheet --size 6 --count 8 --roster 7b.csv --copies 3 --json").json
    sheet, key = made["files"]
    assert list(codes_by_name(sheet).values()) == made["codes"] and len(set(made["codes"])) == 3
    assert len(pdf.page_texts(sheet)) > 3
    assert_key_fits(sheet, key)


def test_a_code_has_no_signs_that_look_alike_and_spells_no_word():
    codes = built({"exercise": "sudoku.solve", "size": 4, "count": 1}, copies=60).codes
    for half in (half for code in codes for half in code.split("-")):
        assert len(half) == 3 and not set(half) & set("0O1IL5S8B") and not half.isalpha()
    assert len(set(codes)) == 60


@pytest.mark.parametrize(
    ("task", "top"),
    [
        ({}, {"title": "Other", "subtitle": "More"}),
        ({}, {"theme": "junior", "paper": "letter", "lang": "de"}),
        ({}, {"layout": "half"}),
        ({}, {"test": True}),
        ({}, {"output": "a.docx"}),
        ({"minutes": 9, "title": "Own", "instructions": "Go.", "per_page": 2}, {}),
        ({"explain": True, "candidates": True}, {}),
    ],
    ids=str,
)
def test_title_look_and_layout_leave_the_code(task, top):
    assert built(SUDOKU | task, QUESTION, **top).codes == built(SUDOKU, QUESTION).codes


def test_whatever_changes_the_answers_changes_the_code():
    verse, colors = {"exercise": "knight.verse"}, {"exercise": "knight.colors"}
    sheets = [
        built(SUDOKU, QUEENS),
        built(QUEENS, SUDOKU),
        built(SUDOKU, QUEENS, seed=2),
        built(SUDOKU, QUEENS, reroll="1b"),
        built(SUDOKU, QUEENS, coordinates="index"),
        built(SUDOKU | {"symbols": "letters"}, QUEENS),
        built(QUESTION),
        built(QUESTION | {"text": "What is 3 + 1?"}),
        built({"exercise": "text", "text": "A tower has 3 disks."}, QUESTION),
        built({"exercise": "text", "text": "A tower has 4 disks."}, QUESTION),
        built(SUDOKU | {"points": 5}, QUEENS),
        built(verse),
        built(verse, lang="de"),
        built(colors),
        built(colors | {"questions": [""]}),
    ]
    assert len({made.codes[0] for made in sheets}) == len(sheets)


def test_an_introduction_or_a_corrected_answer_leaves_the_code():
    introduction = {"exercise": "text", "text": "Hello"}
    assert built(introduction, SUDOKU).codes == built(SUDOKU).codes
    assert built(QUESTION | {"answer": "Four"}).codes == built(QUESTION).codes


@pytest.mark.parametrize("name", [name for name in puzzles.exercise_names() if name != "text"])
def test_an_exercise_says_if_children_get_other_questions(name):
    """Children's questions are others if their number differs, or one has another prompt."""
    exercise = puzzles.exercise(name)
    for lang in ("en", "de"):
        options = exercise.options(
            **({"lang": lang} if "lang" in exercise.options.declared else {})
        )
        record = exercise.generate(options, Random(1))
        usual, simple = (
            [one.prompt for one in questions_in(exercise.present(record, view).question)]
            for view in (View(lang), View(lang, junior=True))
        )
        is_only_reworded = name in SAME_QUESTIONS_IN_SIMPLER_WORDS and len(usual) == len(simple)
        assert exercise.asks_children_otherwise == (usual != simple and not is_only_reworded)


def test_other_questions_for_children_change_the_code():
    count = {"exercise": "hanoi.count"}
    assert (
        built(count, theme="junior").codes
        != built(count).codes
        == built(count, theme="color").codes
    )


@pytest.mark.parametrize(
    "options",
    [
        {"layout": "half"},
        {"layout": "booklet"},
        {"layout": "cards"},
        {"layout": "slides"},
        {"duplex": True},
        {"test": True, "groups": "A,B"},
    ],
    ids=str,
)
def test_every_page_has_its_code_and_the_key_and_the_hints_have_all(options):
    made = built(SUDOKU, hint_cards=True, **with_class("Ada Muster", "Ben Muster"), **options)
    sheet, key, hints = made.files
    on_pages = [set(re.findall(CODE, text)) for text in pdf.page_texts(sheet)]
    assert all(on_pages) and set().union(*on_pages) == set(made.codes)
    for file in (key, hints):
        assert set(re.findall(CODE, words(file))) == set(made.codes)


def test_word_has_each_sheets_code_in_its_own_footers():
    made = built(SUDOKU, copies=3, output="a.docx")
    for section, code in zip(docx.Document("a.docx").sections, made.codes, strict=True):
        for footer in (section.footer, section.first_page_footer):
            assert re.findall(CODE, footer.paragraphs[0].text) == [code]
    key = " ".join(one.text for one in docx.Document("a-key.docx").paragraphs)
    assert re.findall(CODE, key) == made.codes


def test_a_key_that_is_the_same_for_all_says_whose_sheets_it_fits():
    made = built({"exercise": "queens.place"}, **with_class("Ada Muster", "Ben Muster"))
    [code] = set(made.codes)
    assert f"Ada Muster {code} 2 Ben Muster {code}" in words(made.files[1])


def test_every_page_of_a_key_shows_the_code_of_the_answers_on_it():
    made = worksheets.build("backtracking-test", seed=1)
    pages = [text for text in pdf.page_texts(made.files[1]) if "Group" in text]
    assert len(pages) > 4 and all(set(re.findall(CODE, text)) & set(made.codes) for text in pages)


def test_a_series_has_the_codes_of_all_its_sheets_in_order():
    made = built(SUDOKU, series=2, copies=2)
    printed = [code for sheet in made.files[::2] for code in codes_by_name(sheet).values()]
    assert printed == made.codes and len(set(printed)) == 4


def test_the_same_records_have_the_same_codes_in_every_version():
    """Printed pages cannot be changed, so a key that is made later must show their codes."""
    stored = Path(__file__).parents[1] / "released" / "0.2.0"
    codes = [worksheets.make_key(stored / f"{name}.pdf").codes for name in ("series-02", "options")]
    assert codes == [["P6E-HW6"], ["H64-N99", "W93-Q4X", "26K-4PK"]]
