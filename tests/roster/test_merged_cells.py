"""A cell that is merged down holds for all its rows, in every format that has such cells."""

import io
from pathlib import Path

import pytest
from openpyxl import Workbook

from tests.roster.test_signs import read, seen
from tests.roster.writers import ods_of
from worksheets.files.tables import read_tables

# A pair is a cell and the number of its rows; None is covered from above.
ROWS = [
    ["Group", "Name", "Level"],
    [("A", 3), "Mia", ("easy", 2)],
    [None, "Tom", None],
    [None, "Lena", ("hard", 2)],
    [("B", 2), "Ravi", None],
    [None, "Zoe", ""],
]
PUPILS = (
    ("Mia", "easy", "A"), ("Tom", "easy", "A"), ("Lena", "hard", "A"),
    ("Ravi", "hard", "B"), ("Zoe", None, "B"),
)  # fmt: skip


def placed(cells):
    for column, cell in enumerate(cells, 1):
        if cell is not None:
            yield column, *(cell if isinstance(cell, tuple) else (cell, 1))


def xlsx(rows):
    book = Workbook()
    for line, cells in enumerate(rows, 1):
        for column, text, height in placed(cells):
            book.active.cell(line, column, text)
            book.active.merge_cells(None, line, column, line + height - 1, column)
    book.save(buffer := io.BytesIO())
    return buffer.getvalue()


def html(rows):
    lines = ("".join(f"<td rowspan={n}>{text}" for _, text, n in placed(row)) for row in rows)
    return "<table><tr>" + "<tr>".join(lines) + "</table>"


def ods(rows):
    def cells(row):
        form = '<table-cell number-rows-spanned="{}"><p>{}</p></table-cell>'
        own = {column: form.format(height, text) for column, text, height in placed(row)}
        return "".join(own.get(n + 1, "<covered-table-cell/>") for n in range(len(row)))

    return ods_of(f"<table>{''.join(f'<table-row>{cells(r)}</table-row>' for r in rows)}</table>")


def excel_xml(rows):
    form = '<Cell ss:Index="{}" ss:MergeDown="{}"><Data>{}</Data></Cell>'
    lines = ("".join(form.format(c, n - 1, text) for c, text, n in placed(row)) for row in rows)
    sheet = f"<Worksheet><Row>{'</Row><Row>'.join(lines)}</Row></Worksheet>"
    return f'<?xml version="1.0"?><?mso-application?><Workbook>{sheet}</Workbook>'


def xls(_):
    return (Path(__file__).parent / "saved" / "merged.xls").read_bytes()


@pytest.mark.parametrize("write", [xlsx, xls, ods, excel_xml, html])
def test_levels_and_groups(write):
    roster = read(write(ROWS))
    assert ([pupil[:3] for pupil in roster.pupils], roster.remarks) == (list(PUPILS), ())


def test_levels_before_the_names_without_headings():
    rows = [[("easy", 2), "Mia"], [None, "Tom"], [("hard", 2), "Zoe"], [None, "Ali"]]
    assert [pupil.level for pupil in read(xlsx(rows)).pupils] == ["easy", "easy", "hard", "hard"]


@pytest.mark.parametrize("write", [xlsx, html])
def test_a_merged_name_is_one_pupil_and_a_merged_surname_two(write):
    rows = [
        ["Surname", "First name", "Call"],
        [("Roth", 2), ("Mia", 2), "mother"],
        [None, None, "father"],
        [("Park", 2), "Tom", "mother"],
        [None, "Zoe", "mother"],
    ]
    assert seen(write(rows)) == (["Mia Roth", "Tom Park", "Zoe Park"], [])


def test_a_puzzle_gets_no_second_digit_from_a_merged_cell():
    (table,) = read_tables(xlsx([[("1", 2), "2"], [None, "3"]]), "grid")
    assert [row.cells for row in table.rows] == [["1", "2"], ["", "3"]]


def test_merged_cells_that_were_saved_as_csv():
    text = "Name,Level\nMia,easy\nTom,\nZoe,hard\nAli,\n"
    assert [pupil.level for pupil in read(text).pupils] == ["easy", None, "hard", None]
    assert seen(text)[1] == ["written-once"]
    assert seen(text.replace("Ali,", "Ali,easy"))[1] == []


def test_a_merged_heading_is_no_pupil():
    rows = [[("Surname", 2), ("First name", 2), "Week"], [None, None, "Mo"], ["Roth", "Mia", "x"]]
    assert seen(xlsx(rows)) == (["Mia Roth"], [])
