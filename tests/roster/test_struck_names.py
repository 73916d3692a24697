"""A name that is struck through is left out, however the file says so."""

from pathlib import Path

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font

from tests.roster.test_signs import NAMES, seen, workbook
from tests.roster.writers import ods_of

SAVED = Path(__file__).parent / "saved"


def xlsx(*runs):
    blocks = [TextBlock(InlineFont(strike=is_struck), text) for text, is_struck in runs]
    return workbook([["Name"], *([name] for name in NAMES), [CellRichText(blocks)]])


def ods(*runs):
    spans = "".join(f'<span style-name="{is_struck}">{text}</span>' for text, is_struck in runs)
    form = "<table-row><table-cell><p>{}</p></table-cell></table-row>"
    style = '<style name="True"><text-properties text-line-through-style="solid"/></style>'
    return ods_of(f"<d>{style}<table>{''.join(map(form.format, [*NAMES, spans]))}</table></d>")


def excel_xml(*runs):
    text = "".join(f"<S>{text}</S>" if is_struck else text for text, is_struck in runs)
    body = "".join(f"<Row><Cell><Data>{name}</Data></Cell></Row>" for name in [*NAMES, text])
    return f"<Workbook><Worksheet><Table>{body}</Table></Worksheet></Workbook>"


def page(last_row):
    style = "<style><!-- .a {color: red} td.b, .gone {text-decoration: line-through} --></style>"
    return f"<html>{style}<table>{''.join(f'<tr><td class=a>{n}' for n in NAMES)}{last_row}</table>"


def html(*runs):
    return page("<tr><td>" + "".join(f"<s>{t}</s>" if is_struck else t for t, is_struck in runs))


@pytest.mark.parametrize("write", [xlsx, ods, excel_xml, html])
@pytest.mark.parametrize(
    "runs",
    [
        [("Ben Cole", True), (" ", False)],
        [("Ben", True), (" ", False), ("Cole", True)],
        [("Be", True), ("n Cole", True)],
        [("7. ", False), ("Ben Cole", True), (" (moved away)", False)],
    ],
    ids=["whole", "words", "letters", "remark"],
)
def test_text_that_is_struck_through_inside_a_cell(write, runs):
    assert seen(write(*runs)) == (NAMES, [])


@pytest.mark.parametrize("write", [xlsx, ods, excel_xml, html])
def test_a_name_that_is_partly_struck_through_stays_and_is_named(write):
    data = write(("Ben ", False), ("Cole", True), (" Hill", False))
    assert seen(data) == ([*NAMES, "Ben Cole Hill"], ["pupil-struck"])


@pytest.mark.parametrize(
    "row",
    [
        "<tr><td><del>Ben Cole</del>",
        "<tr><td><strike><b>Ben</b> Cole</strike>",
        '<tr><td><span style="text-decoration: line-through">Ben Cole</span>',
        '<tr><td style="text-decoration-line:line-through">Ben Cole',
        '<tr style="text-decoration: line-through"><td>Ben Cole',
        "<tr><td class=b>Ben Cole",
        '<tr><td><font class="x gone">Ben Cole</font>',
    ],
)
def test_each_way_of_a_web_page(row):
    assert seen(page(row + "<tr><td>Zed Last")) == ([*NAMES, "Zed Last"], [])


def test_an_old_workbook():
    """The file has a struck cell, a struck name with a remark, and a name with one struck word."""
    names, remarks = seen((SAVED / "struck.xls").read_bytes())
    assert (names, remarks) == ([*NAMES, "Jo Old Hill"], ["pupil-struck"])


def test_names_that_were_ticked_off_all_stay():
    struck = [(f"A{line}", Font(strike=True)) for line in range(1, 6)]
    assert seen(workbook([[name] for name in NAMES], struck)) == (NAMES, ["pupil-struck"] * 5)
