"""The preview has the pages of the downloaded file, and no download is offered that would fail."""

import io
import zipfile
from itertools import product

import pypdfium2
import pytest

from tests.app.whole_sheets import PROSE, QUEENS, QUESTION, SUDOKU, EditedSheet
from worksheets.api import rendering
from worksheets.app.bridge import preview, previewed_files
from worksheets.base.papers import LAYOUTS
from worksheets.drawing.page import PlacedText
from worksheets.layout import laying_out
from worksheets.layout.ladder import DoesNotFit

CLASS = ("Ada", "Ben/easy", "Cem")
TASKS = (SUDOKU, PROSE, QUEENS | {"new_page": True})


@pytest.fixture
def downloaded(monkeypatch):
    """Returns the size and the words of each page of a download."""
    pages_by_pdf, painted = {}, rendering.painted

    def noting(pages, *more):
        pdf = painted(pages, *more)
        pages_by_pdf[pdf] = pages
        return pdf

    monkeypatch.setattr(rendering, "painted", noting)

    def pages_of(sheet, content, **values):
        [pdf] = sheet.download(content, **values)["files"].values()
        # Only the last lines differ from what was painted: they have the stamp.
        [pages] = [pages for start, pages in pages_by_pdf.items() if pdf.startswith(start[:-100])]
        assert len(pypdfium2.PdfDocument(pdf)) == len(pages)
        return [(list(page.size), words_on(page)) for page in pages]

    return pages_of


def words_on(page):
    return " ".join(shape.text for shape in page.shapes if isinstance(shape, PlacedText))


def pages_in(reply):
    return [(page["size"], page["text"]) for page in reply["pages"]]


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(
    "settings",
    [{}, {"pupils": CLASS}, {"copies": 3, "duplex": True}, {"groups": "A,B", "copies": 3}],
    ids=["alone", "class", "duplex", "groups"],
)
def test_each_pupils_preview_has_their_pages_of_the_file(downloaded, layout, settings):
    sheet = EditedSheet(*TASKS, layout=layout, **settings)
    in_file = downloaded(sheet, "sheet")
    first_look = sheet.first_look()
    previews = [sheet.preview(seat=seat) for seat in range(len(first_look["sheets"]))]
    for seat, shown in enumerate(previews):
        assert shown["file"]["pageCount"] == len(in_file)
        assert [in_file[number - 1] for number in shown["file"]["pageNumbers"]] == pages_in(shown)
        assert [page for page in pages_in(shown) if page not in in_file] == []
        # A booklet has the name only on its cover.
        if "pupils" in settings and layout != "booklet":
            name = sheet.rows[seat]["name"]
            assert [page for page in pages_in(shown) if page[1]] == [
                page for page in in_file if name in page[1]
            ]
    shown_to_anyone = [page for shown in previews for page in pages_in(shown)]
    assert [page for page in in_file if page not in shown_to_anyone] == []
    assert first_look["file"]["pageCount"] in (None, len(in_file))
    if first_look["file"]["hasThesePages"]:
        assert pages_in(first_look) == pages_in(previews[0])


@pytest.mark.parametrize("view", ["key", "hints"])
@pytest.mark.parametrize(
    "settings",
    [
        {"duplex": True},
        {"pupils": CLASS, "layout": "cards"},
        {"key": "append"},
        {"key": "append", "layout": "booklet"},
    ],
)
def test_the_key_and_the_hints_are_previewed_whole(downloaded, view, settings):
    sheet = EditedSheet(*TASKS, **settings)
    shown = sheet.preview(view)
    assert pages_in(shown) == downloaded(sheet, view)
    assert shown["file"]["pageCount"] == len(shown["pages"])


@pytest.mark.parametrize("pupils", [(), CLASS])
def test_a_key_in_the_pupils_file_follows_their_pages(downloaded, pupils):
    sheet = EditedSheet(*TASKS, key="append", pupils=pupils)
    assert sheet.first_look()["file"]["hasThesePages"] == (not pupils)
    shown, in_file = sheet.preview(), downloaded(sheet, "sheet")
    key = [page for page in in_file if "Answer key" in page[1]]
    assert key and pages_in(shown) == in_file[:2] + key
    assert [task["place"][0] for task in shown["tasks"]] == [0, 0, 1]


def test_each_week_of_a_series_has_its_own_file(downloaded):
    sheet = EditedSheet(SUDOKU, layout="cards", pupils=CLASS, series=2)
    weeks = [pages_in(sheet.preview(week=week)) for week in (0, 1)]
    assert weeks == [downloaded(sheet, "sheet", week=week) for week in (0, 1)]
    assert weeks[0] != weeks[1]


def test_a_task_is_found_on_the_pupils_own_card():
    sheet = EditedSheet(SUDOKU, QUEENS, layout="cards", pupils=CLASS)
    downs = [[task["place"][1] for task in sheet.preview(seat=seat)["tasks"]] for seat in (0, 1)]
    assert max(downs[0]) < 0.5 < min(downs[1])


def test_the_whole_file_is_made_in_steps_and_never_for_an_earlier_sheet(monkeypatch):
    monkeypatch.setattr(preview, "_SECONDS_IN_A_STEP", 0)
    sheet = EditedSheet(SUDOKU, layout="half", copies=4, title="Old")
    sheet.first_look()
    assert [sheet.ask("wholeFile")["isDone"] for _ in range(8)] == [False] * 8
    assert sheet.first_look()["file"]["pageCount"] is None
    assert sheet.preview()["file"]["pageCount"] == 2
    sheet.recipe["title"] = "New"
    assert sheet.first_look()["file"]["isComing"]
    assert "Old" not in sheet.preview()["pages"][0]["text"]


def test_a_class_that_is_too_large_to_preview_gets_no_count(monkeypatch):
    monkeypatch.setattr(previewed_files, "_MOST_PARTS", 3)
    for layout, has_these_pages in (("pages", True), ("cards", False)):
        file = EditedSheet(SUDOKU, layout=layout, copies=4).first_look()["file"]
        assert (file["pageCount"], file["isComing"]) == (None, False)
        assert file["hasThesePages"] == has_these_pages


def test_the_preview_finds_what_fails_only_for_the_last_pupil(monkeypatch):
    section_pages = laying_out.section_pages

    def failing_for_cem(document, section, *more):
        if section.name == "Cem":
            raise DoesNotFit
        return section_pages(document, section, *more)

    monkeypatch.setattr(laying_out, "section_pages", failing_for_cem)
    sheet = EditedSheet(SUDOKU, pupils=CLASS)
    assert "problems" not in sheet.first_look()
    assert sheet.preview()["problems"] == sheet.download("sheet")["problems"]


ENDINGS = {
    "sheet": "worksheet.pdf",
    "key": "-key.pdf",
    "hints": "-hints.pdf",
    "answers": ".json",
    "marks": "-marks.xlsx",
    "figures": ".svg",
    "recipe": ".toml",
}


@pytest.mark.slow
@pytest.mark.parametrize("task", [SUDOKU, PROSE, QUESTION, SUDOKU | {"show": "answer"}], ids=str)
def test_a_download_is_offered_exactly_where_it_works(task):
    extras = {"hint_cards": True, "answers": True, "figures": "svg"}
    tried = 0
    for layout, key, test in product(LAYOUTS, ("separate", "append", "none"), (False, True)):
        more = {"mark_book": key == "none"} if test else extras
        sheet = EditedSheet(task, layout=layout, key=key, test=test, **more)
        offers = sheet.first_look().get("offers")
        if not offers:
            assert "problems" in sheet.download("sheet")
            continue
        tried += 1
        wishes = product((".pdf", ".docx"), ("sheet", "key", "hints", "marks"))
        for suffix, content in wishes:
            if content == "key" and key == "none":
                assert not offers["key"] and sheet.first_look("key")["pages"] == []
                continue
            is_offered = (
                offers["word"] or suffix == ".pdf" if content == "sheet" else offers[content]
            )
            works = "problems" not in sheet.download(content, suffix)
            assert works == is_offered, (sheet.recipe, content, suffix)
        [archive] = sheet.download("all")["files"].values()
        names = zipfile.ZipFile(io.BytesIO(archive)).namelist()
        in_zip = [item for item, end in ENDINGS.items() if any(n.endswith(end) for n in names)]
        assert offers["inZip"] == in_zip, sheet.recipe
    assert tried >= 13
