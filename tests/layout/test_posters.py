"""A poster is one page that fills its paper, whatever the sheet and the paper."""

from ctypes import c_float, c_int
from dataclasses import replace
from itertools import groupby
from zipfile import ZipFile

import pypdfium2.raw as raw
import pytest

import worksheets
from tests.layout.documents import METRICS
from tests.readback import pdf
from tests.teaching.lessons import dealt, squeezed
from worksheets import puzzles
from worksheets.app.bridge.places import task_places
from worksheets.compose.document.documents import document
from worksheets.drawing.node_ids import NO_SOURCE
from worksheets.layout.laying_out import lay_out

POSTERS = ("queens-poster", "knight-poster", "ant-poster")
SIZES = {
    "a5": (148, 210),
    "a4": (210, 297),
    "letter": (216, 279),
    "a3": (297, 420),
    "a2": (420, 594),
}
SUDOKU = {"exercise": "sudoku.solve", "count": 1}


def built(recipe, **options):
    if not isinstance(recipe, str):
        recipe = {"layout": "poster", "task": recipe}
    return worksheets.build(recipe, **{"lang": "en", "paper": "a3", "seed": 1, "jobs": 1} | options)


def refusal_of(recipe, **options):
    with pytest.raises(worksheets.WorksheetError) as error:
        built(recipe, **options)
    return error.value


def sizes_of(path):
    return [tuple(round(side / pdf.MM) for side in page.get_size()) for page in pdf.opened(path)]


def widest_gap(path):
    """The tallest band without ink on the first page, as a share of the page's height."""
    page = pdf.opened(path)[0]
    picture = page.render(scale=600 / page.get_height(), grayscale=True).to_pil()
    _, rows = picture.point(lambda grey: 255 if grey < 245 else 0).getprojection()
    return max(len(list(run)) for has_ink, run in groupby(rows) if not has_ink) / len(rows)


def line_widths(path):
    widths = set()
    for drawn in pdf.opened(path)[0].get_objects([raw.FPDF_PAGEOBJ_PATH], max_depth=1):
        fill, is_stroked, width = c_int(), c_int(), c_float()
        raw.FPDFPath_GetDrawMode(drawn, fill, is_stroked)
        raw.FPDFPageObj_GetStrokeWidth(drawn, width)
        if is_stroked.value:
            widths.add(width.value)
    return sorted(widths)


def height_of(path, word):
    textpage = pdf.opened(path)[0].get_textpage()
    start, _ = textpage.search(word, match_case=True).get_next()
    _, bottom, _, top = textpage.get_charbox(start)
    return top - bottom


@pytest.mark.parametrize("template", POSTERS)
@pytest.mark.parametrize(
    ("paper", "lang", "theme"),
    [
        ("a5", "de", "color"),
        ("a4", "de", "print"),
        ("letter", "en", "color"),
        ("a3", "de", "large-print"),
        ("a2", "en", "color"),
    ],
)
def test_a_template_is_one_full_page_in_a_small_file(template, paper, lang, theme):
    [poster] = built(template, paper=paper, lang=lang, theme=theme).files
    assert sizes_of(poster) == [SIZES[paper]]
    assert pdf.faults(poster) == []
    assert widest_gap(poster) < 0.08
    assert poster.stat().st_size < 100_000


@pytest.mark.parametrize("paper", ["a4", "letter", "legal", "a3", "a2"])
@pytest.mark.parametrize("lang", ["en", "de"])
@pytest.mark.parametrize("template", ["queens-poster", "queens-12"])
def test_larger_type_never_squeezes_the_twelve_boards(template, paper, lang):
    [poster] = built(template, layout="poster", paper=paper, lang=lang).files
    widths = [8 * seen.cell for seen in pdf.boards(poster) if len(seen.pieces) == 8]
    assert len(widths) == 12 and min(widths) > pdf.opened(poster)[0].get_width() / 7


def test_type_and_lines_are_twice_as_large_on_a2_as_on_a4():
    small, large = (built("queens-poster", paper=paper).files[0] for paper in ("a4", "a2"))
    for word in ("Eight", "Families", "Together", "Code"):
        assert height_of(large, word) == pytest.approx(2 * height_of(small, word), rel=0.01)
    thin, thick = (line_widths(path) for path in (small, large))
    # On A4, the finest lines are held at the least width that prints.
    assert thin[0] == pytest.approx(0.4) and thick[0] > 0.6
    assert thick[-5:] == pytest.approx([2 * width for width in thin[-5:]], abs=0.01)


def test_only_a_coloured_banner_is_filled():
    def inside_banner(theme):
        page = pdf.opened(built("knight-poster", paper="a4", theme=theme).files[0])[0]
        return page.render().to_pil().convert("RGB").getpixel((50, 55))

    assert inside_banner("color") == (0x00, 0x60, 0xA0)
    assert inside_banner("print") == (255, 255, 255)


@pytest.mark.parametrize("options", [{"paper": "a3"}, {"paper": "a2"}, {"layout": "poster"}])
def test_a_handout_fills_a_large_paper(options):
    [handout] = built("queens-12", **{"paper": "a4"} | options).files
    assert len(sizes_of(handout)) == 1 and widest_gap(handout) < 0.08
    assert len([seen for seen in pdf.boards(handout) if len(seen.pieces) == 8]) == 12


def test_a_worksheet_and_a_teachers_own_text_keep_their_pages_on_a3():
    for task in (SUDOKU, {"exercise": "text", "text": "Welcome."}):
        assert "Page 1 of 1" in pdf.text(built([task], layout="pages").files[0])


def test_a_sudoku_for_the_wall_is_large_and_its_key_and_hints_are_on_a4():
    poster, key, hints = built([SUDOKU], paper="a2", hint_cards=True).files
    assert sizes_of(poster) == [SIZES["a2"]]
    assert max(seen.cell for seen in pdf.boards(poster)) > 35 * pdf.MM
    assert set(sizes_of(key) + sizes_of(hints)) == {SIZES["a4"]}
    assert worksheets.make_key(poster).files[0].read_bytes() == key.read_bytes()


def test_an_appended_key_is_on_a4_and_a_key_to_a_letter_poster_on_letter():
    assert sizes_of(built([SUDOKU], key="append").files[0]) == [SIZES["a3"], SIZES["a4"]]
    assert sizes_of(built([SUDOKU], paper="letter").files[1]) == [SIZES["letter"]]


def test_the_mark_book_of_a_test_on_a2_can_be_made():
    files = built([SUDOKU], layout="pages", paper="a2", test=True, mark_book=True).files
    assert b'paperSize="66"' in ZipFile(files[-1]).read("xl/worksheets/sheet1.xml")


def test_each_copy_is_a_poster_of_its_own_with_an_empty_back_if_asked_for():
    texts = pdf.page_texts(built("ant-poster", copies=2, duplex=True).files[0])
    assert ["Sheet 1" in texts[0], texts[1], "Sheet 2" in texts[2], texts[3]] == [True, ""] * 2


def test_a_teachers_words_take_the_place_of_the_templates():
    [recipe] = worksheets.new_recipe("knight-poster").files
    text = recipe.read_text(encoding="utf-8")
    text = text.replace("The knight’s tour", "Our horse").replace("It always lands", "It hops")
    recipe.write_text(text, encoding="utf-8")
    printed = squeezed(pdf.text(built(str(recipe)).files[0]))
    assert "Ourhorse" in printed and "Ithops" in printed and "Italwayslands" not in printed


def test_the_recipe_of_a_printed_poster_gives_the_same_poster():
    [poster] = built("ant-poster").files
    [recipe] = worksheets.new_recipe(from_=poster, output="again.toml").files
    [again] = worksheets.build(recipe).files
    assert pdf.page_texts(again) == pdf.page_texts(poster) and sizes_of(again) == [SIZES["a3"]]


def test_a_word_file_has_the_texts_and_figures_and_says_that_it_is_no_poster():
    result = built("ant-poster", output="ant.docx")
    xml = ZipFile(result.files[0]).read("word/document.xml").decode()
    assert "Dark: turn left" in xml and xml.count("<w:drawing") >= 4
    assert [notice.problem.code for notice in result.notices] == ["poster-in-word"]


def test_a_word_file_has_a3_in_place_of_a2_and_says_so():
    result = built([SUDOKU], layout="pages", paper="a2", output="large.docx")
    assert b'w:w="16838" w:h="23811"' in ZipFile(result.files[0]).read("word/document.xml")
    assert [notice.problem.code for notice in result.notices] == ["paper-too-large-for-word"]


def test_a_poster_can_be_slides_and_can_have_notes():
    slides, notes = built("ant-poster", layout="slides", notes=True).files
    assert "The highway" in pdf.text(slides) and pdf.faults(slides) == []
    assert "complex pattern" in pdf.text(notes)


@pytest.mark.parametrize("more", [[], [{"exercise": "knight.moves", "count": 2}]])
def test_every_shape_leads_back_to_its_node_so_that_the_preview_finds_each_task(more):
    note = {"exercise": "text", "title": "Note", "text": "Words.", "figure": "ant-left"}
    tasks = [{"exercise": "text", "text": "Hello."}, SUDOKU | {"size": 4}, *more, note]
    content = document(dealt(tasks, 1, layout="poster"), "pupils")
    [page] = lay_out(content, replace(METRICS, paper="a2"))
    assert [shape for shape in page.shapes if shape.source == NO_SOURCE] == []
    places = task_places(content, [page])
    downs = [places[position].down for position in range(1, len(tasks) + 1)]
    assert downs == sorted(downs)


def test_too_much_is_refused_with_a_paper_that_holds_it():
    tasks = [{"exercise": "text", "text": "A line.\n" * 62}]
    error = refusal_of(tasks, paper="a4")
    assert [problem.code for problem in error.problems] == ["too-much-for-a-poster"]
    assert "a3" in str(error)
    assert pdf.text(built(tasks, paper="a3").files[0]).count("A line.") == 62
    assert "a2" not in str(refusal_of("queens-lesson", layout="poster"))


@pytest.mark.parametrize(
    ("task", "options", "code"),
    [
        (SUDOKU | {"count": 500}, {}, "too-many-parts-for-a-poster"),
        (SUDOKU, {"test": True}, "poster-is-no-test"),
    ],
)
def test_what_cannot_be_a_poster_is_refused_before_dealing(monkeypatch, task, options, code):
    monkeypatch.delattr("worksheets.api.rendering.compose")
    assert [problem.code for problem in refusal_of([task], **options).problems] == [code]


@pytest.mark.slow
@pytest.mark.parametrize("name", [name for name in puzzles.exercise_names() if name != "text"])
@pytest.mark.parametrize("show", ["question", "answer"])
def test_one_part_of_any_exercise_makes_a_poster_without_a_fault(name, show):
    # All 92 solutions under the headings of their families are more than a page.
    size = {"size": 5} if name == "queens.all" else {}
    poster = built([{"exercise": name, "count": 1, "show": show, **size}], key="none").files[0]
    assert sizes_of(poster) == [SIZES["a3"]] and pdf.faults(poster) == []


@pytest.mark.parametrize("layout", ["half", "booklet"])
def test_the_numbers_of_a_gallery_stay_out_of_the_margin(layout):
    [sheet] = built("queens-poster", paper="a4", layout=layout).files
    for page in pdf.opened(sheet):
        assert all(letter.box[0] >= 10 * pdf.MM for letter in pdf.characters(page))
