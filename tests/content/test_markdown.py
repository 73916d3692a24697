from pathlib import Path

import docx
import pdfplumber
import pytest

import worksheets
from tests.readback import pdf
from tests.shaping.sheets import built, codes, words

SAMPLE = """# Heading
Plain **strong** *slanted* ***both*** `x[0]` <b>tag</b> [site](file:///notes.txt)

3. third
4. fourth
   - inner

| Left | Right |
|---|--:|
| *cell* | 12 |

```
if a < b:
    pass
```
"""


def task(markdown, **more):
    return {"exercise": "text", "markdown": markdown, **more}


def test_each_style_has_its_font_and_html_and_links_stay_text():
    [sheet] = built(task(SAMPLE)).files
    with pdfplumber.open(sheet) as document:
        [page] = document.pages
        seen = {word["text"]: word for word in page.extract_words(extra_attrs=["fontname"])}
        assert not page.annots
    fonts = {"Heading": "-Bold", "Plain": "-Regular", "strong": "-Bold", "slanted": "-Italic"}
    for word, ending in (fonts | {"both": "-BoldItalic", "cell": "-Italic"}).items():
        assert seen[word]["fontname"].endswith(ending)
    assert "Cascadia" in seen["x[0]"]["fontname"] and "Cascadia" in seen["pass"]["fontname"]
    assert "<b>tag</b> site (file:///notes.txt) 3. third 4. fourth • inner" in words(sheet)
    assert seen["inner"]["x0"] > seen["third"]["x0"] > seen["Plain"]["x0"]
    assert seen["12"]["x1"] == pytest.approx(seen["Right"]["x1"], abs=0.1)
    assert pdf.faults(sheet) == []


def test_long_content_wraps_and_loses_nothing():
    table = "|head|b|\n|-|-|\n" + "|row|some words|\n" * 90
    [sheet] = built(task("**W**" + "q" * 300 + " *one* two" * 300 + "\n\n" + table)).files
    text = words(sheet)
    assert (text.count("q"), text.count("two"), text.count("row")) == (300, 300, 90)
    assert text.count("head") > 1 and pdf.faults(sheet) == []


def test_it_goes_with_lines_an_answer_and_a_board_and_stays_editable(cli):
    board = {"size": "4x5", "queens": "b4", "arrows": "a1-e2", "labels": "c1=?"}
    sheet, key = built(task(SAMPLE, lines=2, answer="Because.", board=board)).files
    assert "Because." not in words(sheet) and "Because." in words(key) and "**" not in words(key)
    assert worksheets.make_key(sheet).files[0].read_bytes() == key.read_bytes()
    assert cli("new -o again.toml --from", sheet).status == 0
    assert SAMPLE in Path("again.toml").read_text(encoding="utf-8")
    assert worksheets.build("again.toml").files[0].read_bytes() == sheet.read_bytes()


@pytest.mark.parametrize(
    ("markdown", "code"),
    [
        ("".join("  " * depth + "- a\n" for depth in range(5)), "markdown-too-deep"),
        ("> " * 9000 + "a", "markdown-too-deep"),
        ("![a](a.png)", "markdown-image"),
        ("|a" * 13 + "\n" + "|-" * 13, "markdown-table-too-wide"),
        ("|a|b|\n|-|-|\n|1|2|3|", "markdown-row-too-long"),
        (f"```\n{'x' * 121}\n```", "markdown-code-too-wide"),
        ("| a |\n|-|\n| \u6f22 |", "character-missing"),
    ],
    ids=lambda value: value[:25],
)
def test_bad_markdown_is_refused(markdown, code):
    assert codes(task(markdown)) == [code]


def test_pasted_line_ends_break_the_line():
    assert "one two three" in words(built(task("one\vtwo\u2028three")).files[0])


def test_text_and_markdown_are_refused_together():
    assert codes(task("a", text="b")) == ["text-and-markdown"]


def test_a_table_that_is_too_wide_for_the_paper_is_refused():
    with pytest.raises(worksheets.WorksheetError, match="smaller tables"):
        built(task(f"|{'m' * 40}" * 8 + "\n" + "|-" * 8))
    assert not Path("output").exists()


def test_word_has_real_runs_lists_and_tables():
    document = docx.Document(str(built(task(SAMPLE), output="a.docx").files[0]))
    runs = {run.text: run for paragraph in document.paragraphs for run in paragraph.runs}
    assert runs["strong"].bold and runs["slanted"].italic and not runs["slanted"].bold
    assert runs["x[0]"].font.name == "Courier New" and "    pass" in runs
    listed = [p.text for p in document.paragraphs if p._p.pPr.numPr is not None]
    assert listed == ["third", "fourth", "inner"]
    assert [cell.text for cell in document.tables[-1].rows[1].cells] == ["cell", "12"]
