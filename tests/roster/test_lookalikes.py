"""A sign that marks some rows as no pupils must not catch a pupil who shows it by chance."""

import pytest
from openpyxl.styles import Font

from tests.roster.test_signs import GIVEN, NAMES, PARTS, rows, seen, workbook
from tests.roster.writers import ods_of

STRUCK = Font(strike=True)


def marks(*columns):
    lines = zip(NAMES, *(column.split() for column in columns), strict=True)
    return "Name;T1;T2\n" + "\n".join(map(";".join, lines))


@pytest.mark.parametrize(
    "text",
    [
        marks("0 1 0 2 0 3", "1 0 0 0 2 3"),
        marks("2 3 1 4 2 2,4", "3 2 3 4 3 3"),
        marks("01.05.2026 1 2 3 4 5", "3 2 3 4 3 1"),
        marks("1:30 1 2 3 4 5", "1:45 2 3 4 3 1"),
    ],
    ids=["sum", "mean", "mark-turned-date", "time"],
)
def test_marks_that_look_like_a_summary(text):
    assert seen(text)[0] == NAMES


def test_a_total_in_a_small_table_beside_the_names():
    beside = [1, 2, "=SUM(C2:C3)", None, None, None]
    lines = [["Name"], *([name, None, cell] for name, cell in zip(NAMES, beside, strict=True))]
    assert seen(workbook(lines))[0] == NAMES


def test_running_numbers_from_a_formula():
    lines = [[name, f"=MAX(B$1:B{n})+1" if n > 4 else n] for n, name in enumerate(NAMES, 1)]
    assert seen(workbook([["Name", "No"], *lines])) == (NAMES, [])


@pytest.mark.parametrize(("cell", "gone"), [("A4", ""), ("B4", "Lena Park"), ("C4", "")])
def test_only_a_struck_name_counts(cell, gone):
    lines = [["Class", "Name", "Note"], *(["7b", name, "owes 2"] for name in NAMES)]
    assert seen(workbook(lines, [(cell, STRUCK)]))[0] == [n for n in NAMES if n != gone]


@pytest.mark.parametrize(("cell", "gone"), [("A3", "Tom Okafor"), ("C3", "Zoe Vega")])
def test_a_struck_name_spares_the_one_beside_it(cell, gone):
    lines = [["Name", None, "Name"], *([NAMES[n], None, NAMES[n + 3]] for n in range(3))]
    assert seen(workbook(lines, [(cell, STRUCK)]))[0] == [n for n in NAMES if n != gone]


def test_a_struck_name_in_the_second_column_of_an_ods_file():
    row = '<table-row><table-cell><p>7b</p></table-cell><table-cell style-name="{}"><p>{}</p>'
    body = "".join(row.format(name[0], name) + "</table-cell></table-row>" for name in NAMES)
    style = '<style name="M"><text-properties text-line-through-style="solid"/></style>'
    assert seen(ods_of(f"<d>{style}<table>{body}</table></d>"))[0] == NAMES[1:]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Name,Sent\nJo,5/3/2025 9:01\nAl,5/3/2025 9:02\nJo,5/3/2025 9:03", ["Jo", "Al", "Jo"]),
        ("Name;Born;Seen\nJo Li;1.2.2013;3.5.2025 9:01\nJo Li;4.3.2013;3.5.2025 9:02",
         ["Jo Li"] * 2),
        ("Name,Mental Maths,Long Division,Word Problems\n" + rows("S{i},1,2,3"),
         rows("S{i}").split()),
        ("Mia Roth\nEva Smit - de Vries\nTom Park", None),
        ("Mia\nBaja\nTom\nLena", None),
        ("Eva Claß\nMia Roth\nTom Class\nJo Klasse", None),
        ("AJ Adams Jr\nMia Roth\nTom Park", None),
        ("Name,Reading,Writing,Spelling\n" + rows("{g},1,2,3"), GIVEN),
    ],
    ids=range(8),
)  # fmt: skip
def test_names_that_look_like_something_else(text, expected):
    assert seen(text)[0] == (expected or text.splitlines())


def test_namesakes_in_a_table_with_a_row_for_each_mark():
    parts = [*PARTS, PARTS[0]]
    lines = (f"{100 + n},{g} {s},{task}" for n, (g, s) in enumerate(parts) for task in "AB")
    assert seen("ID,Name,Task\n" + "\n".join(lines))[0] == [*NAMES, NAMES[0]]


@pytest.mark.parametrize("second", ["{n},easy", "{n},hard"])
def test_a_class_that_is_listed_twice_on_purpose(second):
    assert seen("Name,Level\n" + rows("{n},easy") + rows(second))[0] == NAMES * 2


def test_namesakes_are_named_whatever_their_letter_case_or_class():
    text = "Name;Class\nMia Roth;7a\nTom Park;7a\nMia ROTH;7b\n"
    assert seen(text)[1] == ["classes-mixed", "pupil-twice"]
