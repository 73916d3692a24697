"""Layouts in the manner of school software, each with the pupils that a reader would see in it."""

import pytest

from worksheets.base.problems import WorksheetError
from worksheets.files.source import InputFile
from worksheets.roster import Pupil, read_roster

PARTS = [("Käthe", "Platzhalter"), ("Sam", "Muster"), ("Renée", "Probe"), ("Kim", "Beispiel")]
NAMES = [" ".join(parts) for parts in PARTS]
TURNED = [f"{surname}, {given}" for given, surname in PARTS]
SURNAME_FIRST = [name.replace(",", "") for name in TURNED]


def read(text, class_name=None):
    return read_roster(InputFile("list.csv", text.encode()), class_name)


def names(roster):
    return [pupil.name for pupil in roster.pupils]


def rows(form, parts=PARTS):
    """g is the given name, s the surname, m an address, and n the row's number."""
    return "".join(
        form.format(n=n, g=g, s=s, m=f"p{n}@example.org") + "\n"
        for n, (g, s) in enumerate(parts, 1)
    )


PLAIN, MAILED = rows("{g} {s}"), "First name,Last name,Email,Quiz\n" + rows("{g},{s},{m},7")


@pytest.mark.parametrize(
    ("heading", "form"),
    [
        ("Nom;Prénom;Né(e) le", "{s};{g};0{n}/02/2013"),
        ("Nom de l'élève;Prénom de l'élève;Classe", "{s};{g};5e B"),
        ("Élève;Sexe", "{g} {s};F"),
        ("Nombre;Apellido(s);Dirección de correo", "{g};{s};{m}"),
        ("Nombre y apellidos", "{g} {s}"),
        ("Alumno/a;Grupo", "{g} {s};1ºA"),
        ("Stamnummer;Roepnaam;Tussenvoegsel;Achternaam;Klas", "10{n};{g};;{s};2b"),
        ("Naam", "{g} {s}"),
        ("Cognome;Nome", "{s};{g}"),
        ("Cognome e nome", "{g} {s}"),
        ("Lp.;Nazwisko;Imię", "{n};{s};{g}"),
        ("Adı;Soyadı", "{g};{s}"),
        ("Фамилия;Имя", "{s};{g}"),
        ("Sorszám;Tanuló", "{n};{g} {s}"),
        ("name;longName;foreName", "{s}{g};{s};{g}"),
        ("Name,First name,Last name", "user{n},{g},{s}"),
        ("Name,Display name", "a.b{n},{g} {s}"),
        ("Username,Name", "ab{n},{g} {s}"),
        ("Legal Forename,Legal Surname,Forename,Surname", "Other,Former,{g},{s}"),
        ("Legal first name,Preferred name,Last name", "Other,{g},{s}"),
        ("First name,Last name,Preferred name", "Other,{s},{g} {s}"),
        ("First name,Last name,Preferred surname", "{g},Former,{s}"),
        ("First name,Last name,Preferred name", "{g},{s},"),
        ("Name,Preferred name", "Other {s},{g}"),
        ("Name;Rufname", "{s};{g}"),
        ("Nachname;Vornamen;Rufname", "{s};Alex {g};{g}"),
        ("First name,Last name,Nickname", "{g},{s},Spike"),
        ("First Name [Required],Last Name [Required],Email Address [Required]", "{g},{s},{m}"),
        ("sourcedId,role,username,givenName,familyName", "u{n},student,x{n},{g},{s}"),
        ("Schüler_Nachname;Schüler_Vorname;Eltern_Nachname", "{s};{g};Anders"),
        ("Name (Mutter);Name;Vorname", "Anders;{s};{g}"),
        ("Name;Vorname;Klasse;Name;Vorname;Telefon", "{s};{g};7b;Anders;Pat;0123"),
        ("Schüler;;Eltern;\nName;Vorname;Name;Vorname", "{s};{g};Anders;Pat"),
        ("No,Name,,Email\n,First,Last,", "{n},{g},{s},{m}"),
        ("Name (Original Name),User Email,Duration", "{g} {s} (Guest),{m},45"),
        ("Timestamp,What is your name?,Score", "2026-09-0{n} 10:00,{g} {s},3"),
        ("Class:,7b\nTeacher:,Pat Anders\n\nStudent,Mark", "{g} {s},A"),
        ("Name:,Pat Anders,Class:,7b\nSurname,Forename", "{s},{g}"),
        ("Teacher:\nName,Email\nPat Anders,t@example.org\n\nStudents\nName,Email", "{g} {s},{m}"),
        ("", "{g} {s} <{m}>"),
        ("", "{g} {s} ({m})"),
        ("", "{m}\t{g} {s}"),
        ("", "{g} {s},Student,{m}"),
        ("", "{g},{s}"),
        ("", "{g};{s};weiblich;Neustadt;0{n}.02.2013"),
        ("", "{g} {s}\t{s}\t{g}"),
        ("", "{g} {s}\tp.{n}x"),
        ("", "{n}   {g} {s}    7b"),
        ("", "{g} {s} 0{n}.02.2013"),
        ("", "{g} {s}\n{m}"),
        ("", "{g}\x0b{s}"),
        ("Table 1", "{g} {s}"),
        ("Example High School", "{g} {s}"),
        ("Lehrkräfte\nPat Anders\n", "{g} {s}"),
        ("", "{g}{s};{g};;;;{s};10{n}"),
        ("", "{g} {s} - easy"),
        ("7b", "{g} {s}"),
        ("Chess Club", "{g} {s}"),
        ("Teachers\nPat Anders\nStudents", "{g} {s}"),
        ("Klassenlehrerin: Pat Anders", "{g} {s}"),
        ("Nr.;Nachn.;Vorn.", "{n};{s};{g}"),
        ("SNAME,FNAME", "{s},{g}"),
        ("First name,Last initial", "{g},{s}"),
        ("Vorname / First name;Nachname / Surname", "{g};{s}"),
        ("Name,Code,Student", "Lower Latin,L7,{g} {s}"),
        ("Nr  Nachname     Vorname", "{n}   {s:13}{g}"),
        ("ID,Name", '="00{n}",="{g} {s}"'),
        ("", "- [x] {g} {s}"),
        ("", "✓ {g} {s}"),
        ("", "▪ {g} {s}"),
        ("", "a) {g} {s}"),
        ("", "#{n} {g} {s}"),
        ("", "20260{n} {g} {s}"),
        ("", "{g} {s} - {n} March"),
        ("txtID,txtSurname,txtForename", "{n},{s},{g}"),
        ("Name;Rolle\nPat Anders;LuL", "{g} {s};SuS"),
        ("Absent", "{g} {s}"),
    ],
)
def test_columns(heading, form):
    assert names(read(f"{heading}\n{rows(form)}")) == NAMES


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Voornaam;Tussenvoegsel;Achternaam\nSam;van der;Proef", "Sam van der Proef"),
        ("Vorname;Namenszusatz;Name\nSam;von;von Probe", "Sam von Probe"),
        ("Nombre;Primer apellido;Segundo apellido\nSam;Muestra;Prueba", "Sam Muestra Prueba"),
        ('Student,Preferred name\n"Muster, Samuel",Sam', "Muster, Sam"),
        ("Sam;van;Proef\nKim;;Muster", "Sam van Proef"),
        ("Muestra Prueba\tSam\nEjemplo Modelo\tKim", "Muestra Prueba Sam"),
    ],
)
def test_a_name_keeps_all_its_parts(text, name):
    assert names(read(text))[0] == name


@pytest.mark.parametrize(
    ("text", "reasons"),
    [
        (MAILED + "Overall average,,,7", ["label"]),
        (MAILED + ",Gesamtdurchschnitt,,7", ["label"]),
        (MAILED + "Max,,,7\nMin,,,2", ["label", "label"]),
        (MAILED + "Test,Student,,", ["test-account"]),
        (MAILED + "Pat,Anders_PreviewUser,t@example.org,", ["test-account"]),
        (MAILED + "\nLegend\nVery Good,,3\nGood,,1", ["label", *["other-section"] * 2]),
        (MAILED + "\nStaff\nPat,Anders,t@example.org", ["staff", "staff"]),
        (MAILED + "\nAbsences\nName,Day\nSam Muster,Monday", ["title", "other-section"]),
        (MAILED + "\nLog\n" + MAILED, ["title", *["repeated"] * 4]),
        ("Name,Role\nPat Anders,Non-editing teacher\n" + rows("{g} {s},Student"), ["staff"]),
        ("Name;Rolle\n" + rows("{g} {s};Teilnehmer/in") + "Pat Anders;Trainer/in", ["staff"]),
        ("Pat Anders,Teacher\n" + rows("{g} {s},Student"), ["staff"]),
        ("Name,Status\n" + rows("{g} {s},Active") + "Pat Anders,Withdrawn", ["gone"]),
        ("Student,ID\n    Points Possible,\n" + rows("{g} {s},10{n}"), ["label"]),
        ("Name\nFrau Anders\n" + PLAIN, ["staff"]),
        (PLAIN + "Pat Anders (Teacher)", ["staff"]),
        (PLAIN + "Testschüler 1", ["test-account"]),
        (PLAIN + "0\n01.09.2026", ["number", "number"]),
        ("Name;Vorname\n" + rows("{s};{g}") + "0;0\n" * 9, ["number"] * 9),
        (rows("{n};{g} {s}") + "5;#NV\n" * 9, ["error"] * 9),
        (PLAIN + "3. September\nSept 3, 2026\nN.N.", ["number", "number", "nameless"]),
        ("Name,Quiz\nOut of,10\n" + rows("{g} {s},3") + "Ø,3", ["label", "label"]),
        ("Nr;Name;Vorname\n" + rows("{n};{s};{g}") + "Klassenleitung;Anders;Pat", ["staff"]),
        ("Name,Groups\nPat Anders,Teachers\n" + rows("{g} {s},7b"), ["staff"]),
        (PLAIN + "3-Sep-2026", ["number"]),
        (PLAIN + "#NV\n#ÜBERLAUF!\nErr:502\n#N/A\n#¡REF!\n#ЗНАЧ!\n#NAME?", ["error"] * 7),
        (PLAIN + "Page 1 of 1\nPrinted 01/09/2026", ["label", "label"]),
        (PLAIN + "4 Schülerinnen und Schüler", ["label"]),
        (PLAIN + "\nPlease bring pencils", ["label"]),
        (PLAIN + "Notes:\nBring Pencils", ["label", "other-section"]),
        ("Mädchen\n" + rows("{g} {s}", PARTS[:2]) + "\nJungen\n" + rows("{g} {s}", PARTS[2:]),
         ["label", "label"]),
    ],
    ids=lambda value: value[-25:] if isinstance(value, str) else "",
)  # fmt: skip
def test_rows_that_are_no_pupils_are_left_out_with_a_reason(text, reasons):
    roster = read(text)
    assert names(roster) == NAMES
    assert [row.reason.code for row in roster.skipped] == [f"skipped-{one}" for one in reasons]
    assert all(row.reason.text("de") != row.reason.text("en") for row in roster.skipped)


@pytest.mark.parametrize(
    ("text", "doubtful"),
    [
        ("Owl Class\n" + PLAIN, ["Owl Class"]),
        ("Igelklasse\n" + PLAIN, ["Igelklasse"]),
        (MAILED + "Keskiarvo,,,7", ["Keskiarvo"]),
        (MAILED + "\nDrivers\nPhone,Name\n1,Pat Anders", ["Pat Anders"]),
        (MAILED + "\nGrade bands\nVery Good,,,3\nGood,,,1", ["Grade bands", "Very Good", "Good"]),
    ],
    ids=range(5),
)
def test_rows_without_a_telling_word_stay_and_are_named(text, doubtful):
    roster = read(text)
    assert len(roster.pupils) == len(NAMES) + len(doubtful)
    named = [remark.parameters["name"] for remark in roster.remarks]
    assert named == [f"'{name}'" for name in doubtful]


TELLING = [
    ("Max", "Mean"), ("Tom", "Lehrer"), ("Mark", "Page"), ("Kim", "Kind"), ("D.", "Date"),
    ("Sam", "Test"), ("Lee", "Child"), ("Max", "Lehrer"), ("Van", "Ta"), ("A.", "Parent"),
    ("Max", "List"), ("Nia", "de la Form"), ("Ben", "Schüler"), ("Grace", "Low"), ("Al", "Last"),
    ("Gail", "Player"),
]  # fmt: skip


@pytest.mark.parametrize("first", range(len(TELLING)))
@pytest.mark.parametrize(
    ("heading", "form", "printed"),
    [
        ("", "{g} {s}", "{g} {s}"),
        ("", "{s}, {g}", "{s}, {g}"),
        ("", "{s}\t{g}", "{s} {g}"),
        ("Name;Vorname\n", "{s};{g}", "{g} {s}"),
        ("Name,Email\n", "{g} {s},{m}", "{g} {s}"),
    ],
)
def test_a_telling_word_in_a_name_loses_no_pupil(heading, form, printed, first):
    parts = [TELLING[first], *PARTS, TELLING[first - 1]]
    assert names(read(heading + rows(form, parts))) == rows(printed, parts).splitlines()


@pytest.mark.parametrize("added", ["Pat,Anders", "\nPat,Anders", "Pat,,,", "Pat,anders"])
def test_a_pupil_added_by_hand_stays(added):
    roster = read(MAILED + added)
    assert names(roster) == [*NAMES, added.replace(",", " ").strip()]
    is_doubtful = added != "Pat,Anders"
    assert [one.code for one in roster.remarks] == ["pupil-doubtful"] * is_doubtful


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (", ".join(NAMES), NAMES),
        ("; ".join(TURNED), TURNED),
        ("\t".join(NAMES), NAMES),
        ("7b: " + ", ".join(NAMES[:3]) + " und " + NAMES[3], NAMES),
        (", ".join(NAMES[:3]) + ",\n" + NAMES[3], NAMES),
        ("Sam, Kim, Jo", ["Sam", "Kim", "Jo"]),
        ("Muster, Sam", ["Muster, Sam"]),
        (rows('"{s}, {g}" <{m}>,').replace("\n", " "), TURNED),
        (rows("{g} {s} <{m}>;").replace("\n", " "), NAMES),
    ],
)
def test_names_on_one_line(text, expected):
    assert names(read(text)) == expected


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (rows("{g};{s}"), "name-columns-joined"),
        ("Name;Class;Name;Phone\n" + rows("{g} {s};7b;Pat Anders;1"), "heading-repeated"),
        ("Name,exitDate\n" + rows("{g} {s},").rstrip() + "1.2.2027", "pupil-leaving"),
    ],
)
def test_a_guess_is_told(text, code):
    roster = read(text)
    assert (names(roster), [remark.code for remark in roster.remarks]) == (NAMES, [code])


@pytest.mark.parametrize("typed", [["Sam 1", "Sam 2", "Kim", "Jo", "Al"], ["Jo", "April", "Nn"]])
def test_given_names_alone(typed):
    assert names(read("\n".join(typed))) == typed
    assert names(read(rows("{n}. {g}", [(name, "") for name in typed]))) == typed


def test_short_names_that_were_cut_from_a_surname_with_a_space():
    parts = [*PARTS, ("Jo", "de Proef")]
    roster = read(rows("{s:.6}{g:.3};{s};;;{g};10{n}", parts))
    assert names(roster) == rows("{s} {g}", parts).splitlines()


@pytest.mark.parametrize("tail", [" (Q1)", " (2026{n})", " 20260{n}"])
def test_a_code_after_the_given_name_does_not_cost_it(tail):
    assert names(read(rows("{s}, {g}" + tail))) == TURNED


def test_the_players_of_a_quiz():
    text = "Quiz\nRank,Player,Score\n" + rows("{n},{g},90{n}") + "\nSee the other tabs for more"
    assert names(read(text)) == [given for given, _ in PARTS]


def test_a_pupil_named_like_a_role_leaves_the_heading_a_heading():
    assert names(read("Ward;Student\nPat Anders;Tom Lehrer\nJo Other;Kim Probe")) == [
        "Tom Lehrer",
        "Kim Probe",
    ]


def test_a_first_pupil_without_a_number():
    assert names(read(rows("{n},{g},{s},7b").removeprefix("1"))) == NAMES


def two_blocks(form):
    lines = rows(form).splitlines()
    return f"{lines[0]};;{lines[2]}\n{lines[1]};;{lines[3]}\n"


@pytest.mark.parametrize(
    "text",
    [
        "Nr;Name;Vorname;;Nr;Name;Vorname\n" + two_blocks("{n};{s};{g}"),
        "Name;;Name\n" + two_blocks("{g} {s}"),
        "Girls;;Boys\n" + two_blocks("{g} {s}"),
        two_blocks("{n};{g} {s}"),
        two_blocks("{g} {s}"),
        two_blocks("{g};{s}"),
        "Name;Vorname;;Name;Vorname;Note\n" + two_blocks("{s};{g}"),
    ],
)
def test_blocks_side_by_side(text):
    assert names(read(text)) == NAMES


def by_class(form, title=""):
    halves = {"7a": PARTS[:2], "7b": PARTS[2:]}
    return "".join((title + rows(form, p)).replace("CLASS", name) for name, p in halves.items())


@pytest.mark.parametrize(
    "text",
    [
        "Name;Klasse\n" + by_class("{g} {s};CLASS"),
        by_class("{n};{g};{s};CLASS"),
        "Klasse;Name\n7a;{}\n;{}\n7b;{}\n;{}".format(*NAMES),
        by_class("{g} {s}", "\nKlasse CLASS\n"),
        by_class("{s};{g}", "Class CLASS, Mrs Anders\nSurname;Forename\n"),
        by_class("{s};{g}", "\nKlasse:;CLASS\nLehrer:;Pat Anders\nName;Vorname\n"),
        "7a;;7b\n" + two_blocks("{g} {s}"),
        "7a;;;7b\nName;Vorname;;Name;Vorname\n" + two_blocks("{s};{g}"),
    ],
)
def test_one_class_of_several(text):
    every = read(text)
    assert (names(every), every.classes) == (NAMES, ("7a", "7b"))
    assert "classes-mixed" in [remark.code for remark in every.remarks]
    assert names(read(text, "7a")) == NAMES[:2]
    assert names(read(text, "Klasse 07B")) == NAMES[2:]
    with pytest.raises(WorksheetError, match=r"no class '7'\. Use '7a' or '7b'") as caught:
        read(text, "7")
    assert caught.value.problems[0].parameters["classes"] == ("7a", "7b")


@pytest.mark.parametrize(
    "cell",
    [
        '<span style="display:none">{n}x</span>{g} {s}',
        '<i aria-hidden="true">person</i> {g} {s}',
        '{g}<span style="display:none"> {s}</span>',  # Excel hides what overflows a column.
    ],
)
def test_a_web_page_has_more_in_a_cell_than_the_name(cell):
    assert names(read("<table><tr><th>Name" + rows("<tr><td>" + cell))) == NAMES


def test_one_class_of_a_whole_school():
    text = "Name,Class\n" + "".join(f"Sam Muster,{n // 30}a\n" for n in range(1500))
    assert len(read(text, "12a").pupils) == 30
    with pytest.raises(WorksheetError, match="limit of 1,000") as caught:
        read(text)
    assert len(caught.value.problems[0].parameters["classes"]) == 50


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("First name,Last name\nSam,#NV", "damaged"),
        (rows("{m}"), "no names"),
        ("Level,Born\neasy,2013-02-01\nhard,2013-03-04", "none of these headings"),
        (rows("{g} {s};Pat {s}"), "unclear"),
    ],
)
def test_what_is_unclear_is_refused(text, cause):
    with pytest.raises(WorksheetError, match=cause):
        read(text)


@pytest.mark.parametrize("heading", ["Name,Level,Group", '\ufeff"Name","Level","Group"'])
def test_the_exact_form_is_taken_at_its_word(heading):
    typed = ["Teacher", "Test Student", "Name", "Total", "1. Sam", "#NV", "0", "a@b.de", "W?o", "-"]
    text = "".join(f'"{name}","",""\r\n' for name in typed) + '"","",""\n"""Jo"", A","hard","B"'
    roster = read(f"{heading}\r\n{text}")
    assert roster.pupils == (*(Pupil(name, None) for name in typed), Pupil('"Jo", A', "hard", "B"))
    assert not roster.skipped
    assert not read(f'{heading}\n"Sam","",""').has_levels
