"""The main jobs from start to end. What is downloaded is read back."""

import io
import json
from pathlib import Path

import docx
import openpyxl
import pdfplumber
import pytest
from PIL import Image
from playwright.sync_api import expect

import worksheets
from tests.browser.driving import unzipped
from tests.checkers import sudoku
from tests.readback import pdf
from worksheets import puzzles

PACK, SUDOKU = "Queens, knights and Sudoku", "Solve a Sudoku"
SAVED = Path(__file__).parents[1] / "roster" / "saved"
OWN = "1.3..4.22.4..3.1"


def text_of(data):
    with pdfplumber.open(io.BytesIO(data)) as document:
        return "\n".join(page.extract_text() for page in document.pages)


def grids_in(data, tmp_path):
    (path := tmp_path / "sheet.pdf").write_bytes(data)
    return [board.grid() for board in pdf.boards(path) if board.rows == 9]


def assert_same_as_built(files, command_line):
    built = command_line(files)
    assert built and [name for name in built if files.get(name) != built[name]] == []


def test_a_ready_sheet_is_two_clicks_away_and_holds_no_answers(teacher, command_line):
    teacher.page.get_by_text(PACK, exact=True).click()
    name, sheet = teacher.download("Download sheet")
    assert name == "queens-knights-and-sudoku.pdf" and "Place 4 queens" in text_of(sheet)
    assert b"worksheets-records" not in sheet
    expect(teacher.page.get_by_text("The pupils’ file holds no answers")).to_be_visible()
    key_name, key = teacher.download("Download key")
    assert command_line(dict([teacher.more("Editable copy: File")])) == {name: sheet, key_name: key}


@pytest.mark.parametrize("lang", ["en", "de"])
def test_every_exercise_gives_the_bytes_of_the_command_line(teacher, command_line, lang):
    tasks = "".join(f'[[task]]\nexercise = "{name}"\n' for name in puzzles.exercise_names())
    top = f'lang = "{lang}"\nseed = 18446744073709551615\nnotes = true\nhint_cards = true\n'
    teacher.open({"all.toml": f'{top}{tasks}text = "x"'.encode()})
    files = teacher.everything()
    assert len(files) == 4
    assert_same_as_built(files, command_line)


def test_every_template_gives_the_bytes_of_the_command_line(teacher, command_line):
    for template in worksheets.list_templates():
        teacher.page.locator(".gallery").get_by_text(template.summary, exact=True).click()
        assert_same_as_built(teacher.everything(), command_line)
        teacher.page.get_by_role("link", name="All sheets").click()


def test_word_files_are_those_of_the_command_line(teacher, command_line):
    teacher.template("A party at the castle")
    files = dict(map(teacher.more, ["Sheet: Word", "Answer key: Word"]))
    document = docx.Document(io.BytesIO(files["a-party-at-the-castle.docx"]))
    assert "Which squares are attacked?" in document.element.xml
    assert command_line(dict([teacher.more("Editable copy: File")]), ".docx") == files


def test_the_answers_come_as_data_in_the_zip_if_the_teacher_asks(teacher, command_line, tmp_path):
    teacher.new_sheet(SUDOKU)
    assert [name for name in teacher.everything() if name.endswith(".json")] == []
    teacher.click("Save, Word …")
    teacher.field("Put the answers into the ZIP as data, for other programs").check()
    files = unzipped(teacher.download("Everything: ZIP")[1])
    (sheet,) = json.loads(files["worksheet-answers.json"])["sheets"]
    assert sheet["code"] in text_of(files["worksheet.pdf"])
    puzzles_printed = grids_in(files["worksheet.pdf"], tmp_path)
    for puzzle, part in zip(puzzles_printed, sheet["parts"], strict=True):
        (rows,) = part["responses"][0]["right"]
        assert sudoku.is_solution(puzzle, [int(cell) for row in rows for cell in row])
    assert_same_as_built(files, command_line)


def test_another_puzzle_changes_one_part_and_can_be_undone(teacher, tmp_path):
    def grids():
        return grids_in(teacher.download("Download sheet")[1], tmp_path)

    def picture():
        teacher.wait()
        return teacher.page.locator("canvas").first.evaluate("canvas => canvas.toDataURL()")

    teacher.new_sheet(SUDOKU)
    (first, second), before = grids(), picture()
    teacher.click("Another puzzle for part b")
    assert picture() != before
    kept, other = grids()
    assert kept == first and other != second
    answers = grids_in(teacher.download("Download key")[1], tmp_path)
    assert [sudoku.is_solution(*pair) for pair in zip([kept, other], answers, strict=True)] == [
        True
    ] * 2
    teacher.page.keyboard.press("Control+z")
    assert grids() == [first, second] and picture() == before
    teacher.click("Redo")
    assert grids() == [first, other]


def test_tasks_are_added_moved_copied_and_deleted(teacher):
    def titles():
        teacher.wait()
        return teacher.page.locator(".card-head strong").all_text_contents()

    teacher.new_sheet(SUDOKU)
    teacher.click("Add a task")
    teacher.click("Place all the queens on an empty board")
    teacher.choose("Size", "5 × 5")
    assert titles() == ["Solve the Sudoku", "Place 5 queens"]
    teacher.click("Move up")
    teacher.click("Copy")
    assert titles() == ["Place 5 queens", "Place 5 queens", "Solve the Sudoku"]
    teacher.click("Delete")
    heads = teacher.page.locator(".card-head")
    heads.last.drag_to(heads.first)
    assert titles() == ["Solve the Sudoku", "Place 5 queens"]
    text = " ".join(teacher.pages())
    assert text.index("Solve the Sudoku") < text.index("Place 5 queens")


def test_choosing_a_task_scrolls_to_it_and_a_click_on_the_page_chooses_one(teacher):
    teacher.template(PACK)
    expect(teacher.page.locator(".card .facts", has_text="The third puzzle is")).to_have_count(1)
    teacher.page.get_by_role("group", name="Start with small grids").get_by_role("button").click()
    page = teacher.page.locator(".page", has_text="Start with small grids").first
    expect(page).to_be_in_viewport(ratio=0.3)
    teacher.page.locator("canvas").first.click(position={"x": 300, "y": 500})
    expect(teacher.page.locator(".card.chosen")).to_contain_text("Place 4 queens")


def test_a_class_list_is_corrected_in_the_table_and_printed(teacher, command_line):
    book = openpyxl.Workbook()
    for row in ("Name", "Level"), ("Ada Lovelace", "hard"), ("Alan Turin", "easy"), ("Average", ""):
        book.active.append(row)
    book.save(saved := io.BytesIO())
    teacher.new_sheet(SUDOKU)
    teacher.tab("Class")
    teacher.give("Choose a file", {"7b.xlsx": saved.getvalue()})
    expect(teacher.page.locator(".left-out")).to_contain_text("Average")
    teacher.field("Name 2").fill("Alan Turing")
    teacher.click("Add a pupil")
    teacher.field("Name 3").fill("น้ำฝน प्रिया مريم")
    teacher.choose("Whose sheet", "Alan Turing")
    assert "Alan Turing" in teacher.pages()[0]
    files = teacher.everything()
    text = text_of(files["worksheet.pdf"])
    assert "Ada Lovelace" in text and "Alan Turing" in text and "Average" not in text
    assert_same_as_built(files, command_line)
    shared = b"".join(unzipped(teacher.more("Editable copy: ZIP")[1]).values())
    assert b'"Pupil 2","easy"' in shared and b"Alan" not in shared


def test_the_columns_of_the_name_are_chosen_above_the_table(teacher):
    teacher.new_sheet(SUDOKU)
    teacher.tab("Class")
    teacher.page.get_by_role("textbox", name="Paste").fill("Roth;Bonn;Mia\nPark;Kiel;Tom")
    teacher.click("Use these names")
    expect(teacher.page.get_by_text("unclear which columns")).to_contain_text("“Name columns”")
    teacher.choose("Column for part 1 of the name", "C: Mia")
    expect(teacher.field("Name 2")).to_have_value("Tom")
    teacher.choose("Column for part 2 of the name", "A: Roth")
    expect(teacher.field("Name 2")).to_have_value("Tom Park")
    assert "Mia Roth" in teacher.pages()[0]

    old_export = "Nr;Name;Vorname\n1;Müller;Jörg\n2;Weiß;Käthe".encode("cp1252")
    teacher.give("Choose another file", {"7b.csv": old_export})
    expect(teacher.field("Name 1")).to_have_value("Jörg Müller")
    expect(teacher.page.get_by_text("was read as Windows-1252")).to_be_visible()
    teacher.choose("Column for part 1 of the name", "B: Name")
    expect(teacher.field("Name 1")).to_have_value("Müller Jörg")


def test_one_class_is_chosen_from_each_kind_of_spreadsheet(teacher):
    teacher.new_sheet(SUDOKU)
    teacher.tab("Class")
    for path in sorted(SAVED.glob("two-classes.*")):
        teacher.give("Choose a file", {path.name: path.read_bytes()})
        last = teacher.page.get_by_role("group", name="several classes").get_by_role("button").last
        class_name = last.text_content()
        last.click()
        expected = worksheets.read_roster(path, class_=class_name).pupils
        expect(teacher.field(f"Name {len(expected)}")).to_have_value(expected[-1].name)
        teacher.click("Remove all names")


def test_a_test_in_groups_then_a_series_of_cards(teacher, command_line):
    teacher.new_sheet(SUDOKU)
    teacher.choose("Size", "4 × 4")
    teacher.tab("Class")
    teacher.choose("Groups", "A and B")
    teacher.tab("Title and look")
    teacher.field("This is a test").check()
    teacher.choose("Marks", "Your own …")
    teacher.field("Marks").press_sequentially("top = 80\n2: 50 %\n1 = 0")
    teacher.choose("Whose sheet", "Group B")
    assert "Group B" in teacher.pages()[0] and "Points" in teacher.pages()[0]
    assert " top" in text_of(teacher.download("Download key")[1])
    assert_same_as_built(teacher.everything(), command_line)
    teacher.field("This is a test").uncheck()
    teacher.choose("Layout", "Cards, with answers on the back")
    teacher.field("Sheets in a series").fill("3")
    assert list(unzipped(teacher.download("Download 3 sheets")[1])) == [
        f"worksheet-0{number}.pdf" for number in (1, 2, 3)
    ]
    expect(teacher.page.get_by_text("The pupils’ file shows the answers.")).to_be_visible()
    assert_same_as_built(teacher.everything(), command_line)


def test_pictures_and_a_board_go_into_the_sheet_and_its_recipe(teacher, command_line):
    logo, photo, turned = io.BytesIO(), io.BytesIO(), Image.Exif()
    Image.new("RGBA", (1800, 400), (200, 0, 0, 128)).save(logo, "PNG")
    turned[0x0112], turned[0x013B] = 6, "A private name"
    Image.radial_gradient("L").resize((300, 200)).save(photo, "JPEG", exif=turned)
    teacher.new_sheet("Your own text, question or picture")
    teacher.give("Choose a picture", {"photo.jpg": photo.getvalue()})
    teacher.unfold("More options")
    teacher.field("Width").fill("2 cm")
    teacher.field("Formatted text").press_sequentially("Look **closely**")
    expect(teacher.field("Formatted text")).to_have_value("Look **closely**")
    for name in ("Add a board", "c4", "Done"):
        teacher.click(name)
    teacher.tab("Title and look")
    teacher.give("Choose a picture", {"logo.png": logo.getvalue()})
    teacher.button("Remove logo.png").wait_for()
    name, archive = teacher.more("Everything: ZIP")
    files = unzipped(archive)
    with pdfplumber.open(io.BytesIO(files["worksheet.pdf"])) as document:
        assert [image["srcsize"] for image in document.pages[0].images] == [(900, 200), (200, 300)]
    assert Image.open(io.BytesIO(files["logo.png"])).getpixel((9, 9)) == pytest.approx(
        (227, 127, 127), abs=1
    )
    assert b"private" not in files["photo.jpg"] and b'queens = "c4"' in files["worksheet.toml"]
    assert_same_as_built(files, command_line)
    teacher.page.get_by_role("link", name="All sheets").click()
    teacher.open({name: archive})
    assert teacher.download("Download sheet")[1] == files["worksheet.pdf"]


def test_a_key_from_the_command_line_is_made_again_and_its_sheet_can_be_changed(teacher, tmp_path):
    sheet, key = worksheets.sheet("sudoku", seed=5, lang="en", paper="a4").files
    teacher.give("Open a file", {"lost-key.pdf": key.read_bytes()})
    assert teacher.download("Get the answer key") == ("lost-key.pdf", key.read_bytes())
    teacher.click("Change the sheet")
    teacher.tab("Title and look")
    teacher.field("Title").fill("Once more")
    changed = teacher.download("Download sheet")[1]
    assert "Once more" in text_of(changed)
    assert grids_in(changed, tmp_path) == grids_in(sheet.read_bytes(), tmp_path) != []


def test_own_sudoku_are_pasted_or_opened(teacher, command_line):
    teacher.click("Paste your own Sudoku")
    teacher.page.get_by_role("textbox").fill("11..............")
    teacher.click("Use these puzzles")
    expect(teacher.page.get_by_role("alert")).to_contain_text("twice")
    teacher.page.get_by_role("textbox").fill(OWN)
    teacher.click("Use these puzzles")
    teacher.page.locator("canvas").wait_for()
    assert_same_as_built(teacher.everything(), command_line)
    pasted = teacher.pages()[0]
    teacher.page.get_by_role("link", name="All sheets").click()
    teacher.open({"mine.txt": OWN.encode()})
    assert teacher.pages()[0] == pasted


def test_a_board_is_clicked_together_saved_and_copied(visit):
    teacher = visit(permissions=["clipboard-read", "clipboard-write"])
    teacher.page.get_by_role("link", name="Figures").click()
    for name in ("a8", "h1", "Arrows", "b2", "e4", "Labels", "c3", "Eraser", "h1, Queens"):
        teacher.click(name)
    drawn = worksheets.draw_board(queens="a8", arrows="b2-e4", labels="c3=?", lang="en")
    assert teacher.download("SVG") == ("board.svg", drawn.to_bytes())
    expect(teacher.page.get_by_alt_text(drawn.alt_text)).to_be_visible()
    ours, true = (
        Image.open(io.BytesIO(d)) for d in (teacher.download("PNG")[1], drawn.to_bytes("png"))
    )
    assert ours.size == true.size and ours.convert("L").getextrema() == (0, 255)
    teacher.click("Copy")
    teacher.page.get_by_text("The figure was copied.").wait_for()
    assert teacher.page.evaluate("async () => (await navigator.clipboard.read())[0].types") == [
        "image/png"
    ]
    teacher.page.reload()
    expect(teacher.page.get_by_alt_text(drawn.alt_text)).to_be_visible()


def test_every_puzzle_draws_what_the_command_line_draws(teacher):
    teacher.page.get_by_role("link", name="Figures").click()
    for name in puzzles.NAMES:
        teacher.field("What to draw").select_option(name)
        typed = [area.input_value() for area in teacher.page.locator("textarea.code").all()]
        drawn = getattr(worksheets, f"draw_{name}")(*typed, lang="en")
        assert teacher.download("SVG")[1] == drawn.to_bytes()
    teacher.field("What to draw").select_option("queens")
    teacher.choose("Size", "4 × 4")
    teacher.field("Step by step").check()
    deck = worksheets.draw_queens(4, steps=True, layout="slides", lang="en")
    assert teacher.download("All as slides")[1] == deck.to_bytes("pdf")
    assert len(unzipped(teacher.download("All as PNG")[1])) == len(deck)


def test_print_opens_the_very_pdf(teacher):
    teacher.new_sheet(SUDOKU)
    teacher.page.evaluate(
        """() => {
          const make = URL.createObjectURL;
          URL.createObjectURL = (blob) => (window.made = blob, window.address = make(blob));
          window.open = (address) => (window.opened = address);
        }"""
    )
    teacher.click("Print sheet")
    teacher.page.get_by_text("has opened in a new tab").wait_for()
    printed = teacher.page.evaluate(
        "async () => opened === address && made.type === 'application/pdf'"
        " && [...new Uint8Array(await made.arrayBuffer())]"
    )
    assert bytes(printed) == teacher.download("Download sheet")[1]


def test_it_works_in_german_from_a_web_server(visit, app, own_server):
    address, asked = own_server
    teacher = visit(address + app.name, locale="de-AT")
    teacher.template("Ein Fest auf der Burg")
    assert asked == [f"/{app.name}"]
    assert "Welche Felder" in text_of(teacher.download("Blatt herunterladen")[1])
    assert teacher.page.locator("html").get_attribute("lang") == "de"


def test_the_keyboard_alone_makes_a_sheet(teacher):
    page = teacher.page

    def press(words):
        for _ in range(120):
            page.keyboard.press("Tab")
            if page.locator("button:focus", has_text=words).count():
                return page.keyboard.press("Enter")
        pytest.fail(f"{words} cannot be reached")

    press("Empty sheet")
    press(SUDOKU)
    with page.expect_download() as download:
        press("Download sheet")
    assert download.value.suggested_filename == "worksheet.pdf"
