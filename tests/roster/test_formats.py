import io
import struct
import zipfile
from pathlib import Path

import pytest
from openpyxl import Workbook

from tests.files.test_tables import SHEET, SMALL, with_part
from tests.roster.writers import ODF, as_ods, as_xlsx, ods_of
from worksheets.base.problems import WorksheetError
from worksheets.files.source import InputFile
from worksheets.files.tables import read_tables
from worksheets.puzzles.sudoku.reading import read_puzzles
from worksheets.roster import Pupil, read_roster

SAVED = Path(__file__).parent / "saved"
"""One workbook, as LibreOffice saves it."""
LIST = [["Name"], ["Sam Muster"], ["Kim Probe"]]
NAMES = ["Sam Muster", "Kim Probe"]


def read(data, class_name=None):
    return read_roster(InputFile("list", data), class_name)


def names(data, class_name=None):
    return [pupil.name for pupil in read(data, class_name).pupils]


def cells(data):
    return [[row.cells for row in table.rows] for table in read_tables(data, "f")]


def refused(data):
    with pytest.raises(WorksheetError) as caught:
        read(data)
    return caught.value.problems[0]


def workbook(sheets, change=lambda book: None):
    book = Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    change(book)
    book.save(buffer := io.BytesIO())
    return buffer.getvalue()


@pytest.mark.parametrize("suffix", ["ods", "xls", "html"])
def test_files_of_a_spreadsheet_program(suffix):
    data = (SAVED / f"two-classes.{suffix}").read_bytes()
    problem = refused(data)
    assert problem.code == "several-class-lists"
    assert [name[-2:] for name in problem.parameters["classes"]] == ["7a", "7b"]
    assert names(data, problem.parameters["classes"][1]) == ["Ada Quill", "Dev Ibis", "Łucja Żółta"]
    roster = read(data, "7A")
    assert roster.pupils == (
        Pupil("Jördis Übelacker", "easy"),
        Pupil("Bo Tern", None),
        Pupil("Cleo Marie Weiß", "hard"),
        Pupil("Sam Sam", None),
    )
    hidden = [(row.row, row.text) for row in roster.skipped if row.reason.code == "skipped-hidden"]
    assert hidden == ([] if suffix == "html" else [(6, "Ist Weg")])


def test_rows_that_a_filter_hides():
    def hide(*numbers):
        return lambda book: [setattr(book["A"].row_dimensions[n], "hidden", True) for n in numbers]

    assert names(workbook({"A": LIST}, hide(2))) == ["Kim Probe"]
    assert refused(workbook({"A": LIST}, hide(2, 3))).code == "names-hidden"


def test_a_formula_needs_its_result_only_where_it_is_read():
    def hide(book):
        book["B"].sheet_state = "hidden"

    assert names(workbook({"A": LIST, "B": [["=1+1"]]}, hide)) == NAMES
    assert names(as_xlsx([["Name", "Sum"], *([name, "=1+1"] for name in NAMES)])) == NAMES
    assert refused(as_xlsx([*LIST, ["=A2"]])).parameters["cell"] == "A4"


def test_escaped_line_breaks():
    assert names(as_xlsx([["Sam_x000B_Muster"], ["Kim_x000D_\nProbe"]])) == NAMES


def test_strict_open_xml():
    with zipfile.ZipFile(io.BytesIO(as_xlsx(LIST))) as usual:
        parts = {part: usual.read(part) for part in usual.namelist()}
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as strict:
        for part, xml in parts.items():
            for kind in (b"spreadsheetml", b"officeDocument"):
                old = b"schemas.openxmlformats.org/%s/2006" % kind
                xml = xml.replace(old, b"purl.oclc.org/ooxml/" + kind)
            strict.writestr(part, xml)
    assert names(buffer.getvalue()) == NAMES


@pytest.mark.parametrize(
    "other",
    [
        [["Exported from another program."], ["Sheet Name", "Table Name", "Worksheet Name"]],
        [["English"], ["History"], ["Music"]],
        [["Name", "Mark"], *([name, 3] for name in reversed(NAMES))],
    ],
)
def test_other_sheets_beside_the_list(other):
    roster = read(workbook({"List": LIST, "Other": other, "Teachers": [["Name"], ["Pat Anders"]]}))
    assert [pupil.name for pupil in roster.pupils] == NAMES
    assert "'List'" in roster.remarks[0].text()


def test_web_pages():
    page = """<!DOCTYPE html><meta charset=iso-8859-2><style>td {}</style>
    <table><tr><td>Home<td><table><tr><th colspan=2>Name<span class=sr-only>Sort</span><th>Level
    <tr><td rowspan=2>7b<td>Łucja<br>&Zdot;ółta<script>x</script><tr style="display: none"><td>Kim
    </table></table>"""
    inner = [["Name", "", "Level"], ["7b", "Łucja Żółta"], ["", "Kim"]]
    assert cells(page.encode("iso-8859-2")) == [inner, [["Home"]]]
    pages = "".join(f"<table><tr><th>Name<tr><td>{name}</table>" for name in NAMES)
    assert names(pages.encode("utf-16")) == NAMES
    assert refused(b"<html><p>Please sign in").code == "file-is-html"


def test_the_xml_of_excel_leaves_cells_out():
    xml = b"""<Workbook><Worksheet ss:Name="A"><Table><Row ss:Index="3"><Cell ss:MergeAcross="1">
    <Data>a</Data></Cell><Cell><Data>b</Data></Cell><Cell ss:Index="5"><Data>c</Data></Cell></Row>
    </Table></Worksheet><Worksheet><Table><Row><Cell><Data>x</Data></Cell></Row></Table>
    <WorksheetOptions><Visible>SheetHidden</Visible></WorksheetOptions></Worksheet></Workbook>"""
    [table] = read_tables(xml, "f")
    assert [(row.line, row.cells) for row in table.rows] == [(3, ["a", "", "b", "", "c"])]


def repeated(text, rows, columns):
    cell = f'<table-cell number-columns-repeated="{columns}"><p>{text}</p></table-cell>'
    return f'<table-row number-rows-repeated="{rows}">{cell}</table-row>'


def merge_everything(xml):
    merged = b'<mergeCells><mergeCell ref="A9:XFD1048576"/></mergeCells>'
    return xml.replace(b"</sheetData>", b"</sheetData>" + merged)


def test_repeated_empty_cells_cost_nothing():
    body = repeated("", 10**9, 10**9) + repeated("a", 2, 2)
    [table] = read_tables(ods_of(f"<table>{body}</table>"), "f")
    assert [(row.line - 10**9, row.cells) for row in table.rows] == [
        (n, ["a", "a"]) for n in (1, 2)
    ]


@pytest.mark.parametrize(
    ("make", "code"),
    [
        (lambda: ods_of(f"<table>{repeated('a', 10**9, 1)}</table>"), "workbook-too-large"),
        (lambda: ods_of(f"<table>{repeated('a', 10**4, 10**9)}</table>"), "too-many-cells"),
        (lambda: ods_of(b" " * 50_000_001), "workbook-too-large"),
        (lambda: ods_of('<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'), "workbook-damaged"),
        (lambda: f"<office:document {ODF}>".encode() + b"<a>" * 999, "workbook-damaged"),
        (lambda: b"<table>" + b"<tr><td colspan=999>a" * 2000, "too-many-cells"),
        (lambda: with_part(SMALL, SHEET, merge_everything), "too-many-cells"),
        (lambda: b"<table>" + b"<td>" * 300_000, "too-many-cells"),
    ],
)
def test_bounds(make, code):
    assert refused(make()).code == code


def test_a_circle_of_sectors_in_an_old_workbook():
    data = bytearray((SAVED / "two-classes.xls").read_bytes())
    [table] = struct.unpack_from("<i", data, 60)
    struct.pack_into("<i", data, 512 * (table + 1) + 4, 0)
    assert refused(bytes(data)).code == "workbook-damaged"


def test_puzzles_are_read_from_the_same_formats():
    rows = [list(row) for row in ("12.4", "3..2", "2..3", "4.21")]
    [found], [typed] = read_puzzles(as_ods(rows), "f"), read_puzzles(b"12.43..22..34.21", "f")
    assert found.grid == typed.grid
