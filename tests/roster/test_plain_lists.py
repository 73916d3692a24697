import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from worksheets.base.problems import WorksheetError
from worksheets.files.reading import read_file
from worksheets.roster import Pupil, read_roster

PARTS = [("Käthe", "Platzhalter"), ("Sam", "Sample"), ("Renée", "von Test")]
NAMES = [" ".join(parts) for parts in PARTS]


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("rosters") / "class.csv"

    def read(content):
        if isinstance(content, dict):
            book = Workbook()
            for title, rows in content.items():
                sheet = book.create_sheet(title)
                for row in rows:
                    sheet.append(row)
            book.save(path)
        else:
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_roster(read_file(path))

    return read


def listed(form):
    return "".join(
        form.format(n=n, given=given, surname=surname, name=f"{given} {surname}") + "\n"
        for n, (given, surname) in enumerate(PARTS, 1)
    )


def names(roster):
    return [pupil.name for pupil in roster.pupils]


@pytest.mark.parametrize(
    ("heading", "form"),
    [
        ("", "{name}"),
        ("", " {given}\xa0 {surname} \n"),
        ("", "{n}. {name}"),
        ("", "{n}) {name}"),
        ("", "- {name}"),
        ("", "{n}\t{name}"),
        ("", '"{name}",'),
        ("", "{n};{name};7b;p{n}@example.org"),
        ("", "Klasse 7b;{name}"),
        ("Klasse 7b", "{name}"),
        ("Class 7b, Mrs Example", "{name}"),
        ("Maths 2025\n", "{name}"),
        ("Our club", "{n}. {name}"),
        ("Teilnehmende:", "{name}"),
        ("Name", "{name}"),
        ("Schüler*innen", "{name}"),
        ("Student ID,Student's Name", "{n},{name}"),
        ("Student,Full name", "{n},{name}"),
        ("Nr.;Name des Schülers", "{n};{name}"),
        ("Vor- und Nachname;Klasse", "{name};7b"),
        ("Name;Vorname", "{surname};{given}"),
        ("Name;Vorname", "{name};{given}"),
        ("Rufname;Familienname", "{given};{surname}"),
        ("Name,Surname", "{given},{surname}"),
        ("last_name,firstName,Parent name", "{surname},{given},Pat Parent"),
        ("Legal Surname\tForename(s)", "{surname}\t{given}"),
        ("Name:;Frau Beispiel\n;\nNachname;Vorname", "{surname};{given}"),
        ("Pupil,\nFirst,Last", "{given},{surname}"),
        ("# Exported: today\nname,email", "{name},"),
        ("| No | Name |\n|---|---|", "| {n} | {name} |"),
        ("Name;Stufe", "{name};7"),
        ("Name,Level", "{name},Year {n}"),
    ],
)
def test_layouts(read, heading, form):
    pupils = tuple(Pupil(name, None) for name in NAMES)
    roster = read(heading + "\n" + listed(form))
    assert (roster.pupils, roster.has_levels) == (pupils, False)


@pytest.mark.parametrize("heading", ["", "Name\n"])
def test_names_stay_as_typed(read, heading):
    typed = [
        "Sample, Sam",
        "Sample, Sam",
        "Kind, Kim",
        "<b>A&B</b>",
        '"Jo" o\'Test',
        "=1+1",
        "王例",
    ]
    assert names(read(heading + "\n".join(typed))) == typed


@pytest.mark.parametrize("typed", [["Kind, Kim", "Test, Sam"], ["Sample", "Test", "Probe", "Last"]])
def test_a_surname_that_is_also_a_heading(read, typed):
    assert names(read("\n".join(typed))) == typed


def test_placeholders_with_numbers_are_names(read):
    assert names(read("Pupil 1\nPupil 2\n")) == ["Pupil 1", "Pupil 2"]
    assert names(read("1\n2\n")) == ["1", "2"]


def test_totals_unused_rows_and_repeated_headings_are_no_pupils(read):
    text = "Nr;Name\n1;Sam\nNr;Name\n2;Kim\n3;\nSumme;2\n;Total: 2\n"
    assert names(read(text)) == ["Sam", "Kim"]


@pytest.mark.parametrize("heading", ["", "Name;Level", "NAME;Niveau", "Kind;Stufe"])
def test_levels(read, heading):
    typed = {
        "beginner": ["Beginner", "Einstieg", "Anfänger"],
        "easy": ["EASY", "leicht"],
        "medium": ["medium", "Mittel"],
        "hard": ["hard", "schwer"],
        "expert": ["expert", "Sehr schwer", "Experte"],
        None: ["", "-"],
    }
    roster = read(heading + "".join(f"\nSam;{word}" for words in typed.values() for word in words))
    assert roster.has_levels
    assert [p.level for p in roster.pupils] == [level for level in typed for _ in typed[level]]


def test_a_level_column_beside_the_school_year(read):
    assert read("Name;Stufe;Schwierigkeit\nSam;7;leicht").pupils == (Pupil("Sam", "easy"),)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("name,level\nSam,easy\nKim,hart", r"class\.csv, line 3: 'hart' .*beginner, easy"),
        ("name,level\nSam,1\nKim,3", "line 2: '1' is not a level.*rename"),
        ("name,level\nSam,easy\n,hard", "line 3: this row has no name"),
        ("Sam Sample;Pat Parent\nKim Test;Jo Other", "line 1: it is unclear which columns"),
        ("Sam;Kim;Pat\nJo;Al;Ed", "one name on each line"),
        ("Sam\nPawe? Przyk?ad", "line 2: .* damaged when the file was saved"),
        ("Name\n#REF!", "line 2: .* damaged"),
        ("Level\neasy", "line 1: none of these headings"),
        ("", "contains no names"),
        ("Name;Vorname\n;\n", "contains no names"),
        ("Sam\n" * 1001, "limit of 1,000"),
        ("Sam\n" * 5000, "limit of 1,000"),
    ],
    ids=lambda value: value[:20],
)
def test_refusals(read, text, message):
    with pytest.raises(WorksheetError, match=message):
        read(text)


def test_a_class_at_the_limit(read):
    assert len(read("Name\n" + "Sam\n" * 1000).pupils) == 1000


def test_workbooks(read):
    sheet = [["Class 7b"], [], [None, "Given name", "Surname"], *([None, *p] for p in PARTS)]
    assert names(read({"Notes": [["Bring pencils"]], "7b": sheet})) == NAMES
    assert names(read({"7b": [[None, name] for name in NAMES]})) == NAMES
    with pytest.raises(WorksheetError, match=r"several sheets.*'7a' or '7b'"):
        read({"7a": sheet, "7b": sheet})


PIECES = ["Name", "Vorname", "level", "Stufe", "Kind", "Sam", "easy", "7b", "1.", "Total", ":"]


@given(st.binary() | st.lists(st.sampled_from([*PIECES, *',;\t|"\n\n\n #\u200b'])).map("".join))
def test_any_file_gives_pupils_or_our_error(read, content):
    with contextlib.suppress(WorksheetError):
        assert all(names(read(content)))
