import contextlib
import io
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from worksheets.base.limits import MOST_INPUT_BYTES
from worksheets.base.problems import WorksheetError
from worksheets.files.tables import read_tables

SHEET = "xl/worksheets/sheet1.xml"


def rows_of(data):
    data = data.encode() if isinstance(data, str) else data
    return [(row.line, row.cells) for table in read_tables(data, "f") for row in table.rows]


def saved(*rows, book=None):
    book = book or Workbook()
    for row in rows:
        book.active.append(row)
    book.save(buffer := io.BytesIO())
    return buffer.getvalue()


def with_part(data, name, change):
    buffer = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(data)) as old,
        zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as new,
    ):
        for part in old.namelist():
            new.writestr(part, change(old.read(part)) if part == name else old.read(part))
    return buffer.getvalue()


SMALL = saved(["a", 1], ["b", 2])


@pytest.mark.parametrize("separator", ",;\t|")
def test_separators(separator):
    text = "Title\n\na, b\n,c\n".replace(",", separator)
    assert rows_of(text) == [(1, ["Title"]), (3, ["a", "b"]), (4, ["", "c"])]


def test_commas_inside_values_do_not_outvote_the_separator():
    assert rows_of("a, b;1,5\nc, d;2,5")[1] == (2, ["c, d", "2,5"])


def test_a_declared_separator():
    assert rows_of("sep=:\na,b:c") == [(2, ["a,b", "c"])]


def test_quotes_keep_separators_and_line_numbers():
    assert rows_of('"a,""b""", "c\nd"\ne,f') == [(1, ['a,"b"', "c\nd"]), (3, ["e", "f"])]


def test_a_stray_quote_swallows_nothing():
    assert rows_of('"Jo" Sample,1\n"Al,2\nEd,3') == [
        (1, ['"Jo" Sample', "1"]),
        (2, ['"Al', "2"]),
        (3, ["Ed", "3"]),
    ]


def test_a_markdown_table_has_no_cells_outside_its_bars():
    assert rows_of("| a |  |\n| b | c |") == [(1, ["a", ""]), (2, ["b", "c"])]


@pytest.mark.parametrize(
    ("text", "cause"),
    [("<html><table>", "web page"), ("a" * 100_001, "longer"), ("\n" * 2_000_001, "lines")],
    ids=["html", "wide", "long"],
)
def test_refuses_what_is_no_table(text, cause):
    with pytest.raises(WorksheetError, match=cause):
        rows_of(text)


def test_workbook_values_become_text():
    data = saved([], [None, 7.0, 2.5, " A\u0308 ", 2.83e79])
    assert rows_of(data) == [(2, ["", "7", "2.5", "Ä", "2.83E+79"])]


def test_sheets_are_named_and_hidden_ones_left_out():
    book = Workbook()
    book.create_sheet("Two").append(["b"])
    book.create_sheet("Hidden").sheet_state = "hidden"
    tables = read_tables(saved(["a"], book=book), "f")
    assert [str(table.where(1)) for table in tables] == [
        "f, sheet 'Sheet', row 1",
        "f, sheet 'Two', row 1",
    ]


@pytest.mark.parametrize("size", [b"A1:XFD1048576", b"A1:A1"])
def test_the_declared_size_of_a_sheet_is_ignored(size):
    data = with_part(SMALL, SHEET, lambda xml: xml.replace(b"A1:B2", size))
    assert rows_of(data) == [(1, ["a", "1"]), (2, ["b", "2"])]


def test_a_formula_gives_its_saved_result_or_an_error():
    data = with_part(SMALL, SHEET, lambda xml: xml.replace(b"<v>2</v>", b"<f>1+1</f><v>2</v>"))
    assert rows_of(data)[1] == (2, ["b", "2"])
    with pytest.raises(WorksheetError, match="formula in cell B1"):
        rows_of(saved(["a", "=1+1"]))


def test_the_limit_holds_once_unpacked():
    with pytest.raises(WorksheetError, match="50 MB once unpacked"):
        rows_of(with_part(SMALL, SHEET, lambda xml: xml + b" " * MOST_INPUT_BYTES))


@pytest.mark.parametrize("part", [SHEET, "xl/workbook.xml", "[Content_Types].xml"])
def test_a_damaged_workbook(part):
    with pytest.raises(WorksheetError, match="damaged workbook"):
        rows_of(with_part(SMALL, part, lambda xml: xml[: len(xml) * 3 // 4]))


@given(st.integers(0, len(SMALL)), st.binary(max_size=4))
def test_any_damage_to_a_workbook_gives_rows_or_our_error(position, noise):
    with contextlib.suppress(WorksheetError):
        rows_of(SMALL[:position] + noise + SMALL[position + 2 :])


@given(st.text(alphabet='a,;|\t"\n\r sep='))
def test_any_text_gives_rows_in_order(text):
    lines = [line for line, _ in rows_of(text)]
    assert lines == sorted(set(lines))
