"""Rows and columns that only their place, print or figures give away; and pupils who look alike."""

import io

import pytest
from openpyxl import Workbook
from openpyxl.styles import Font

from tests.roster.writers import ods_of
from worksheets.files.source import InputFile
from worksheets.roster import read_roster
from worksheets.roster.notices import roster_notices

PARTS = [
    ("Mia", "Roth"), ("Tom", "Okafor"), ("Lena", "Park"),
    ("Ravi", "Shah"), ("Zoe", "Vega"), ("Ali", "Khan"),
]  # fmt: skip
NAMES, GIVEN = [" ".join(parts) for parts in PARTS], [given for given, _ in PARTS]


def rows(form):
    """n is the name, g and s are its halves, and i and j are marks."""
    marked = zip((3, 1, 6, 2, 5, 4), PARTS, strict=True)
    lines = (form.format(n=f"{g} {s}", g=g, s=s, i=i, j=2 * i + 1) for i, (g, s) in marked)
    return "".join(f"{line}\n" for line in lines)


def read(data):
    return read_roster(InputFile("list", data.encode() if isinstance(data, str) else data), None)


def seen(data):
    roster = read(data)
    return [pupil.name for pupil in roster.pupils], [remark.code for remark in roster.remarks]


PLAIN, MARKS = rows("{n}"), "Name;T1;T2\n" + rows("{n};{i};{j}")


@pytest.mark.parametrize(
    "text",
    [
        MARKS + "Most Common;3;5",
        MARKS.replace("T2\n", "T2\nOut Of;20;30\n"),
        "Name;Class\n" + rows("{n};7b") + "\nMales: 3;Females: 3\nPrinted By Helen Marsh",
        "Name;Info\n" + rows("{n};7b") + "Helen Marsh;Lehrer",
        "Navn;Rolle\n" + rows("{n};Elev") + "Helen Marsh;Lærer",
        "Nom;Prénom 1;Prénom 2\n" + rows("{s};{g};"),
        "Jina kamili\n" + PLAIN,
        PLAIN + "Estudiante de prueba",
        PLAIN + "Pat Anders (withdrawn)",
        PLAIN + "\nAbgemeldet:\nPat Anders",
        "Name,Email\n" + rows("{n},{g}@example.org") + "Mia Roth,Mia@example.org",
        "Name;Joined\n" + rows("{n};9:00") + "\n3. Activities\nName;Left\nMia Roth;9:45",
        rows("{n}\t{i}0").replace("30", "absent"),
        rows("{n},").replace(",\n", ", ", 1)[:-2],
        rows("{n}: {j}"),
        rows("{n} {j}/20"),
        rows("{n} ({j}%)"),
        rows("{n}\nMember"),
        "Name;Mon;Tue\n" + rows("{n};x;") + "Present;6;0",
        "Name,Role\n" + rows("{n},student") + "Helen Marsh,aide",
        "Row Labels,Sum of Merits\n" + rows("{n},{i}") + "(blank),\nGrand Total,21",
        "First name,Last name\nRequired,Required\n" + rows("{g},{s}"),
        "Name,Task,Mark\n" + rows("{n},Quiz,{i}") + rows("{n},Essay,{j}"),
        "ID,Name,Task ID\n" + rows("10{i},{n},501\n10{i},{n},502"),
    ],
    ids=lambda text: text[-25:],
)
def test_only_the_pupils_are_read(text):
    assert seen(text) == (NAMES, [])


@pytest.mark.parametrize(
    ("text", "remark"),
    [
        (f"Group 1: {', '.join(NAMES[:4])}\nGroup 2: {' and '.join(NAMES[4:])}", "classes-mixed"),
        ("Mia Roth;;Ravi Shah\nTom Okafor;;Zoe Vega\nLena Park;;Ali Khan", "blocks-side-by-side"),
        (f"Name;{';'.join(NAMES)}\nTest 1;1;2;3;4;5;6\nQuiz;6;5;4;3;2;1", "names-across"),
        (f";{';'.join(NAMES)}\nLesen;1;2;3;4;5;6\nRechnen;6;5;4;3;2;1", "names-across"),
        (PLAIN.replace("Park", "Park\tDyslexia"), "column-unread"),
        (PLAIN.replace("Park", "Park - needs large print"), "name-trimmed"),
        ("Name,Ability\n" + rows("{n},easy"), "levels-unread"),
    ],
)  # fmt: skip
def test_an_unusual_layout_is_read_with_a_word(text, remark):
    assert seen(text) == (NAMES, [remark])


@pytest.mark.parametrize("form", ["{g}\tweak", "{g}\tWeak", "{g}\t**"])
def test_a_teachers_own_levels_do_not_vanish(form):
    assert seen(rows(form)) == (GIVEN, ["levels-unread"])
    assert form[-2:] in read(rows(form)).remarks[0].text("de")


@pytest.mark.parametrize(
    ("form", "printed", "remark"),
    [("{g}, stark", "{g}", "levels-unread"), ("{g} - low", "{g} - low", "name-with-extras")],
)
def test_a_teachers_own_levels_beside_the_name_are_shown(form, printed, remark):
    assert seen(rows(form)) == (rows(printed).splitlines(), [remark])
    assert form[-3:] in read(rows(form)).remarks[0].text("de")


def test_initials_that_were_copied_from_a_screen_are_named():
    assert seen(rows("{g[0]}{s[0]}{n}"))[1] == ["name-with-extras"]
    assert seen(rows("{g[0]}{s[0]}\n{n}"))[1] == ["name-with-extras"]


def test_given_names_along_the_first_row():
    text = f"Name;{';'.join(GIVEN)}\nTest 1;1;2;3;4;5;6\nReading;6;5;4;3;2;1"
    assert seen(text) == (GIVEN, ["names-across"])


def test_half_a_name_under_an_unknown_heading_is_pointed_out():
    assert seen("Vorname;Sippe\n" + rows("{g};{s}")) == (GIVEN, ["column-unread"])


@pytest.mark.parametrize(
    "text",
    [
        "Mia (easy)\nTom - easy\nLena: hard",
        "easy: Mia, Tom\nhard: Lena",
        "Leicht\nMia\nTom\n\nSchwer\nLena",
        "easy\thard\nMia\tLena\nTom",
    ],
)
def test_levels_as_they_are_typed(text):
    pupils = [(pupil.name, pupil.level) for pupil in read(text).pupils]
    assert pupils == [("Mia", "easy"), ("Tom", "easy"), ("Lena", "hard")]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (PLAIN + "\nBring Calculators", "Bring Calculators"),
        (MARKS + "Genel Ortalama;3,5;8,0", "Genel Ortalama"),
        (MARKS.replace("T2\n", "T2\nSet On;03/05/2025;10/05/2025\n"), "Set On"),
        ("Name\tTime\n" + rows("{n}\t5/3/2025, 9:0{i}") + "Mia Roth\t5/3/2025, 9:30", "Mia Roth"),
        ("Nr;Name;Vorname\n" + rows("{i};{s};{g}") + "\nTool 2.1;Soft Ware;;Seite 1", "Soft Ware"),
        (MARKS + "Luokan Keskiarvo;3,5", "Luokan Keskiarvo"),
        ("Ingoa\n" + PLAIN, "Ingoa"),
        ("Nafn Nemanda\n" + PLAIN, "Nafn Nemanda"),
        ("INGOA KATOA\n" + PLAIN, "INGOA KATOA"),
        ("Name,Role\n" + rows("{n},Student") + "Helen Marsh,Librarian", "Helen Marsh"),
        (PLAIN + "Mia Roth", "Mia Roth"),
    ],
    ids=lambda text: text[-16:],
)
def test_a_row_in_doubt_stays_and_is_named(text, name):
    roster = read(text)
    assert len(roster.pupils) == 7
    (remark,) = roster.remarks
    assert f"'{name}'" in remark.text("en")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Most Akter\nTop Sokha\nBest Okoro\nDella Ward\nJo Former\nMercy Test", None),
        ("Stark, Anna\nGut, Ben\nKaya, Cem", None),
        ("Leicht\nRoth\nPark", None),
        ("1 Roth, Mia 01.02.2013 w\n2 Park, Lena 04.05.2013 w", ["Roth, Mia", "Park, Lena"]),
        ("Roth,Mia,\nPark,Lena", ["Roth Mia", "Park Lena"]),
        ("Name;T\nMia;2\nTom;3\nLena;2,5", GIVEN[:3]),
        ("Name,Born\nMia,01/02/2013\nTom,41300\nLena,41400", GIVEN[:3]),
        ("Name,Saved\n" + "Jo,2025-05-03 09:00\n" * 2, ["Jo", "Jo"]),
        ("Name,Tutor\nJo,t@example.org\nJo,t@example.org\nAl,t@example.org", ["Jo", "Jo", "Al"]),
        ("Name,Mental Maths,Long Division,Word Problems\nJo 1,1,2,3\nJo 2,3,4,5", ["Jo 1", "Jo 2"]),
    ],
)
def test_no_pupil_is_lost_to_a_sign(text, expected):
    assert seen(text)[0] == (expected or text.splitlines())


def workbook(lines, fonts=()):
    book = Workbook()
    for line in lines:
        book.active.append(line)
    for cell, font in fonts:
        book.active[cell].font = font
    book.save(buffer := io.BytesIO())
    return buffer.getvalue()


def test_bold_rows_between_the_pupils_stay_and_are_named():
    marks = [[name, 8] for name in GIVEN]
    lines = [["Name", "Age"], ["Owls"], *marks[:3], ["Foxes"], *marks[3:]]
    names, remarks = seen(workbook(lines, [("A2", Font(b=True)), ("A6", Font(b=True))]))
    assert (names, remarks) == ([line[0] for line in lines[1:]], ["pupil-doubtful"] * 2)


def test_a_bold_heading_and_a_name_that_is_struck_through():
    lines = [[name] for name in ("Ingoa Katoa", *NAMES, "Pat Anders")]
    data = workbook(lines, [("A1", Font(b=True)), ("A8", Font(strike=True))])
    assert seen(data) == (["Ingoa Katoa", *NAMES], ["pupil-doubtful"])


@pytest.mark.parametrize(
    "marks", [["=MODE(B2:B7)", "=MODE(C2:C7)"], ["=AVERAGE(B2:B7)", 9], ["=RANK(C8,B2:B7)"]]
)
def test_a_formula_over_the_column_leaves_nobody_out(marks):
    lines = [["Name", "T1", "T2"], *([name, 1, 2] for name in NAMES), ["Rough Guide", *marks]]
    assert seen(workbook(lines))[0] == [*NAMES, "Rough Guide"]


def test_the_same_signs_in_an_ods_file():
    def row(name, style="", beside=""):
        cell = f'<table-cell style-name="{style}"><p>{name}</p></table-cell>'
        return f"<table-row>{cell}{beside}</table-row>"

    styles = '<style name="b"><text-properties font-weight="bold"/></style>'
    styles += '<style name="s"><text-properties text-line-through-style="solid"/></style>'
    total = '<table-cell formula="of:=MODE([.B2:.B8])" value-type="float" value="2"/>'
    body = [
        row("Ingoa Katoa", "b"),
        *map(row, NAMES),
        row("Jo Lee", "s"),
        row("Rough Guide", "", total),
    ]
    names, remarks = seen(ods_of(f"<d>{styles}<table>{''.join(body)}</table></d>"))
    assert (names, remarks) == (["Ingoa Katoa", *NAMES, "Rough Guide"], ["pupil-doubtful"])


def test_a_run_names_the_first_and_the_last_pupil():
    (notice,) = roster_notices(read(PLAIN))
    assert notice.text("en") == "The class list has 6 pupils, from 'Mia Roth' to 'Ali Khan'."
