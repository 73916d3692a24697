"""Lists that were typed by hand, or pasted from a message, a PDF or a screen."""

import pytest

from tests.roster.test_signs import GIVEN, NAMES, PARTS, PLAIN, read, rows, seen
from tests.roster.writers import as_xlsx
from worksheets.base.problems import WorksheetError
from worksheets.files.source import InputFile
from worksheets.roster import read_roster

TURNED = rows("{s}, {g}").splitlines()


def halves(first, second, between=""):
    """The first three pupils in one form, and the others in another."""
    upper, lower = (rows(form).splitlines(keepends=True) for form in (first, second))
    return "".join([*upper[:3], between, *lower[3:]])


@pytest.mark.parametrize(
    "form",
    [
        "CLASS {n}", "CLASS: {n}", "{i}. CLASS {n}", "{n} CLASS",
        "{n} (CLASS)", "{n}/CLASS", "{n}, Kl. CLASS", "{n} aus der CLASS", "{n} 0{i}.03.2014 CLASS",
    ],
)  # fmt: skip
@pytest.mark.parametrize("heading", ["", "Name\n"])
def test_a_class_beside_the_name(form, heading):
    text = heading + halves(form.replace("CLASS", "7a"), form.replace("CLASS", "10b"))
    assert seen(text) == (NAMES, ["classes-mixed"])
    chosen = read_roster(InputFile("list", text.encode()), "10b")
    assert [pupil.name for pupil in chosen.pupils] == NAMES[3:]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (rows("7b {s}, {g}"), TURNED),
        (rows("{n} 7b") + "Puzzle Day 2025", NAMES),
        (rows("{s}, {g} 1002{i} F 04"), TURNED),
        (rows("4410{i} {s}, {g} 07"), TURNED),
        (rows("{n} Tel. +44 7700 90000{i}"), NAMES),
        (rows("{i}.) {n}"), NAMES),
        (rows("{i}.- {s}, {g}"), TURNED),
        (rows("{n} _________"), NAMES),
        (rows("b. {n} ....... ☐ ☐"), NAMES),
        (rows("Picture of {n}\n{n}"), NAMES),
        (rows("{n}\np{i}@example.org\nStudent\n"), NAMES),
        (halves("{n}", "{n}", "- 1 -\n"), NAMES),
        (" • ".join(NAMES), NAMES),
        ("[01.09.25, 10:02] Helen: " + ", ".join(GIVEN), GIVEN),
        ("No.\nSurname\nFirst name\n" + rows("{i}\n{s}\n{g}"), NAMES),
        ("Vorname\nName\n" + rows("{g}\n{s}"), NAMES),
        ("Class 7b\nSurname\nFirst name\n" + rows("{s}\n{g}"), NAMES),
        ("Table 1;Table 2\nMia;Ravi\nTom;Zoe\nLena;Ali", GIVEN),
        ("Class: 7b\n" + ", ".join(NAMES), NAMES),
        ("Name;Mark\n" + rows("{n};1") + "A. Last;2", [*NAMES, "A. Last"]),
        ("Name\nClass\n" + rows("{n}\n7B"), NAMES),
        ("Klasse\nName\n" + PLAIN, NAMES),
        ('Name;Vorname\nRoth;Mia\n";Tom\n', ["Mia Roth", "Tom Roth"]),
        ("Child;Paid;Contact\n" + rows("{n};yes;Pat {s}"), NAMES),
        ("First Name [Required],Last Name [Required]\n" + rows("{g},{s}"), NAMES),
    ],
    ids=lambda value: value[:24] if isinstance(value, str) else "",
)
def test_only_the_names_are_read(text, names):
    assert seen(text) == (names, [])


@pytest.mark.parametrize(
    "text",
    [
        f"Hallo Frau Marsh,\n\nhier die Namen:\n\n{PLAIN}\nViele Grüße\nHelen Marsh",
        f"From: Helen\nTo: Pat\n\nHi Pat,\nthese are all who come.\n{PLAIN}Thanks, Helen",
        f"Bonjour Pat,\n\n{PLAIN}\nBonne journée,\nHelen",
        f"Here you are.\n> Hello,\n{rows('> {n}')}> Regards Helen",
        f"{PLAIN}\nKind regards\nHelen Marsh",
    ],
    ids=lambda text: text[:12],
)
def test_a_message_around_the_list(text):
    assert seen(text) == (NAMES, [])
    assert "skipped-letter" in [row.reason.code for row in read(text).skipped]


@pytest.mark.parametrize(
    "typed",
    [
        "Liebe, Mia\nGruß, Tom\nDanke, Zoe",
        "Hoi Yan Lam\n\nCher Wong\n\nMerci Okoro\n\nBen Hard",
        "Mia Roth\nTom Park\nAl Roy\n\nMerci Okoro\nBo Li\nEd Kay",
        "Sam 1\nSam 2\nKim",
        "Mia (tall)\nMia (small)\nTom (Tommy)",
        "Mia Roth\nTom Park (7a)\nZoe Vega",
        "Mia R\nTom M\nZoe F\nAli M\nLena F",
        "Tom Leicht\nEva Schwer\nMia Roth",
        "José Ortega y Gasset\nSam St. John Jr.\nJean-Luc O'Neil",
    ],
)
def test_names_that_only_look_like_more(typed):
    assert seen(typed) == ([line for line in typed.splitlines() if line], [])


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (PLAIN.replace("Park", "Park (new)"), NAMES),
        (PLAIN.replace("Park", "Park ✓"), NAMES),
    ],
)
def test_what_is_taken_from_a_name_is_said(text, names):
    assert seen(text) == (names, ["name-trimmed"])


@pytest.mark.parametrize(
    ("line", "remark"),
    [
        ("Sam & Kim", "pupils-together"),
        ("Sam Muster und Kim Probe", "pupils-together"),
        ("Sam Muster/Kim", "pupils-together"),
        ("Ana y Luis", "pupils-together"),
        ("Sam, Kim, Jo", "pupils-together"),
        ("(Sam Muster)", "name-with-extras"),
        ("Sam Muster?", "name-with-extras"),
        ("Sam Muster.pdf", "name-with-extras"),
        ("Sam Muster - Kim Probe", "name-with-extras"),
    ],
)
def test_a_line_that_is_more_than_a_name_stays_with_a_word(line, remark):
    assert seen(f"Name\n{PLAIN}{line}") == ([*NAMES, line], [remark])


@pytest.mark.parametrize(
    "text",
    [
        rows("7 b {n}"),
        rows("Y4 {n}"),
        rows("* **{n}**"),
        rows("@{n}"),
        halves("{n} easy", "{n} hard"),
        halves("{n} Easy", "{n} Hard"),
        "R\nRoth, Mia\nO\nOkafor, Tom\n",
    ],
    ids=range(7),
)
def test_rare_extras_are_printed_with_a_word(text):
    assert seen(text) == (text.splitlines(), ["name-with-extras"])


@pytest.mark.parametrize(
    ("text", "names", "remark"),
    [
        (rows("{n} w 0{i}.03.2014"), rows("{n} w").splitlines(), "name-with-extras"),
        ("e.g. Sam Sample\n" + PLAIN, ["e.g. Sam Sample", *NAMES], "pupil-doubtful"),
        ("1. Mia 3. Zoe\n2. Tom 4. Ali", ["Mia 3. Zoe", "Tom 4. Ali"], "name-with-extras"),
        ("1 Mia 2 Tom 3 Lena", ["Mia 2 Tom 3 Lena"], "pupils-together"),
        ("Mia, Tom, Zoe y Ali.", ["Mia", "Tom", "Zoe y Ali"], "pupils-together"),
    ],
    ids=range(5),
)
def test_no_name_is_lost_from_a_rare_layout(text, names, remark):
    assert seen(text) == (names, [remark])


def test_names_inside_a_sentence_all_stay():
    text = f"Hi Pat,\n\nthe children are {', '.join(NAMES[:5])} and Ali Khan.\n\nBest,\nHelen"
    roster = read(text)
    assert all(any(name in pupil.name for pupil in roster.pupils) for name in NAMES)
    assert "the children are" in roster.remarks[0].text("en")


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("1. Mia Roth\t3. Zoe Vega\n2. Tom Okafor\t4. Ali Khan", "Choose them"),
        ("1. Mia Roth   3. Zoe Vega\n2. Tom Okafor  4. Ali Khan", "Choose them"),
        ("Team;Pupil 1;Pupil 2\n1;Mia;Ravi\n2;Tom;Zoe\n3;Lena;Ali", "Choose the columns"),
        (rows("Klasse 7b - {n}"), "Put one name on each line"),
    ],
    ids=range(4),
)
def test_a_rare_layout_is_refused_with_advice(text, advice):
    with pytest.raises(WorksheetError, match=advice):
        read(text)


def test_a_blank_for_the_teacher_takes_no_pupils_with_it():
    assert seen("Teacher:\n" + PLAIN) == (NAMES, [])


def test_several_names_without_anything_between_them():
    assert seen(" ".join(GIVEN))[1] == ["pupils-together"]
    assert seen(as_xlsx([["Name"], ["Mia\nTom\nZoe"], ["Ali"]]))[1] == ["pupils-together"]
    assert seen(as_xlsx([["Name"], ["Mia\nRoth"], ["Ali"]]))[1] == []


@pytest.mark.parametrize(
    "text",
    [
        PLAIN + "Spare\nSpare",
        "Time;Pupil;Parent\n" + halves("15:{i}0;{n};Pat", "16:{i}0;{n};Pat", "17:00;Break;\n"),
        "Name;Paid\n" + rows("{n};yes") + "\nAlso coming along\nHelen Marsh\n",
    ],
)
def test_a_row_with_other_things_beside_its_name_is_doubted(text):
    assert "pupil-doubtful" in seen(text)[1]


def test_words_or_signs_that_cling_to_every_name_are_named():
    assert seen(rows("{n} girl left-handed"))[1] == ["name-with-extras"]
    assert seen(rows("[{i}] {g};{s}")) == (NAMES, ["name-columns-joined"])


def test_a_caption_beside_each_name_is_for_the_teacher_to_tell():
    with pytest.raises(WorksheetError, match="unclear which columns"):
        read(rows("Select '{n}'\t{n}\tp{i}@example.org"))


def test_two_whole_names_with_spaces_between_them_are_refused():
    with pytest.raises(WorksheetError, match="unclear which columns"):
        read("Mia Roth    Ravi Shah\nTom Okafor  Zoe Vega")


def test_a_pasted_table_that_has_lost_a_cell_is_refused():
    with pytest.raises(WorksheetError, match="each cell on a line of its own"):
        read("Surname\nFirst name\n" + rows("{s}\n{g}") + "Muster")


@pytest.mark.parametrize(
    "data",
    [
        halves("7b {n} -> easy", "7b {n} → hard"),
        "Name\n" + halves("{n} (easy)", "{n} (hard)"),
        "Puzzles for 4a\n\neasy:\n" + halves("{n}", "{n}", "hard:\n"),
        "Name;easy;medium;hard\n" + halves("{n};x;;", "{n};;;✓"),
        "Prénom;Nom;Difficulté\n" + halves("{g};{s};facile", "{g};{s};difficile"),
        as_xlsx([["Puzzles"], ["easy", "hard"], *zip(NAMES[:3], NAMES[3:], strict=True)]),
    ],
    ids=range(6),
)
def test_levels(data):
    levels = ["easy"] * 3 + ["hard"] * 3
    assert [pupil[:2] for pupil in read(data).pupils] == [*zip(NAMES, levels, strict=True)]


def test_a_record_of_solved_puzzles_gives_no_levels():
    assert not read("Name;easy;hard\n" + rows("{n};{j};")).has_levels
    assert not read("Name;easy;hard\n" + rows("{n};x;x")).has_levels


@pytest.mark.parametrize(
    "text",
    [
        "Gruppe A\n" + halves("{g}", "{g}", "\nGruppe B\n"),
        "Group A;Group B\nMia;Ravi\nTom;Zoe\nLena;Ali",
        "Group A: Mia, Tom, Lena\nGroup B: Ravi, Zoe, Ali",
    ],
)
def test_groups_above_the_names(text):
    assert seen(text) == (GIVEN, [])
    assert [pupil.group for pupil in read(text).pupils] == [*"AAABBB"]


def test_a_single_group_is_the_name_of_the_class():
    assert [pupil.group for pupil in read("Group A\n" + PLAIN).pupils] == [""] * len(PARTS)


@pytest.mark.parametrize("word", ["Team", "Tisch", "Group", "Gruppe", "Table", "Station"])
@pytest.mark.parametrize("marks", ["123", "ABC"])
def test_a_list_of_teams(word, marks):
    teams = [f"{word} {mark}" for mark in marks]
    assert seen("\n".join(teams))[0] == teams


def test_a_class_that_tells_namesakes_apart_stays():
    assert seen("Mia 7a\nMia 7b\nTom 7a\nLea 7b")[0] == ["Mia 7a", "Mia 7b", "Tom", "Lea"]


def test_a_spanish_list():
    roster = read(
        "Alumno;Dificultad\nRuiz y Gil, Ana;fácil\nSanz Mora, Luis;difícil\nRey, Eva;medio"
    )
    assert [pupil.level for pupil in roster.pupils] == ["easy", "hard", "medium"]
    assert roster.remarks == ()
