"""Every screen and state at three widths. `WORKSHEETS_SCREENSHOTS=FOLDER` keeps their pictures."""

import os
from pathlib import Path

import pytest

from worksheets.app.bundler.fetching import PAGE

AXE = PAGE / "node_modules" / "axe-core" / "axe.min.js"
WIDTHS = {"desktop": (1440, 900), "tablet": (820, 1180), "phone": (390, 844)}
SCREENSHOTS = (
    os.environ.get("WORKSHEETS_SCREENSHOTS")
    and Path(os.environ["WORKSHEETS_SCREENSHOTS"]).resolve()
)
CLASS = b"Name,Level\nAda Lovelace,hard\nAlan Turing,easy\nEmmy Noether,\nAverage,\n"


@pytest.mark.parametrize("device", WIDTHS)
def test_every_screen_is_accessible_and_fits(visit, device):
    width, height = WIDTHS[device]
    teacher = visit(viewport={"width": width, "height": height}, has_touch=device != "desktop")
    page, findings = teacher.page, []
    page.evaluate(AXE.read_text(encoding="utf-8"))

    def look(name, *, waits=True):
        if waits:
            teacher.wait()
        if SCREENSHOTS:
            page.screenshot(path=SCREENSHOTS / f"{device}-{name}.png")
        for found in page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]:
            if found["impact"] in ("serious", "critical"):
                findings.append((name, found["id"], found["nodes"][0]["html"]))
        if page.evaluate("document.documentElement.scrollWidth") > width:
            findings.append((name, "wider than the screen"))

    def side(name):
        if device == "phone":
            teacher.click(name)

    look("start")
    teacher.give("Open a file", {"notes.txt": b"Dear parents"})
    page.get_by_role("alert").wait_for()
    look("wrong-file")
    teacher.click("OK")
    teacher.click("Paste your own Sudoku")
    look("paste")
    teacher.click("Cancel")
    teacher.template("Queens, knights and Sudoku")
    look("editor")
    teacher.tab("Answer key")
    look("key")
    teacher.tab("Hint cards")
    look("hints")
    page.get_by_role("tab", name="Sheet", exact=True).click()
    side("Make changes")
    teacher.card(8)
    look("card")
    for title in ("More options", "Your own wording", "On the page"):
        teacher.unfold(title)
    look("card-unfolded")
    teacher.field("Parts").fill("many")
    look("problem")
    teacher.click("Undo")
    teacher.click("Add a task")
    look("catalogue")
    teacher.click("Your own text, question or picture")
    teacher.unfold("More options")
    teacher.click("Add a board")
    teacher.click("b7")
    look("board-in-task")
    teacher.click("Done")
    teacher.tab("Title and look")
    look("sheet")
    teacher.tab("Class")
    look("class-empty")
    teacher.give("Choose a file", {"7b.csv": CLASS})
    page.get_by_text("3 pupils").wait_for()
    look("class")
    teacher.click("Save, Word …")
    look("downloads")
    teacher.download("Sheet: PDF")
    side("Pages")
    look("downloaded")
    teacher.click("New puzzles")
    teacher.download("Download sheet")
    teacher.click("Undo")
    teacher.button("Key to last printout").wait_for()
    look("changed-since")
    teacher.click("Printouts")
    page.get_by_text("3 sheets, from code").first.click()
    look("printouts")
    page.keyboard.press("Escape")
    side("Make changes")
    teacher.field("Number of different sheets").fill("900")
    teacher.click("Download sheet")
    page.get_by_role("dialog").wait_for()
    look("progress", waits=False)
    page.get_by_role("dialog").get_by_role("button", name="Cancel").click()
    page.get_by_role("link", name="All sheets").click()
    look("recent")
    page.get_by_role("link", name="Figures").click()
    teacher.click("d5")
    look("free-board")
    teacher.choose("What to draw", "The queens puzzle")
    teacher.choose("Size", "4 × 4")
    teacher.field("Step by step").check()
    look("steps")
    teacher.choose("Language of this page", "Deutsch")
    page.get_by_role("link", name="Blätter").click()
    look("german-start")
    teacher.template("Test: Backtracking")
    side("Ändern")
    teacher.card(1)
    look("german-editor")
    assert findings == []
