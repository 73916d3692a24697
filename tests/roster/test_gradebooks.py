"""A gradebook has titles above its pupils and totals below them. No pupil goes with those."""

import pytest

from tests.roster.test_signs import NAMES, read, rows, seen
from tests.roster.writers import WRITERS
from worksheets.roster.notices import roster_notices

TITLES = [
    [["Gradebook"], ["Mathematics 7b"], []],
    [["Hill View Primary School"], ["Mrs Anders"], ["Autumn term 2026"]],
    [["Year 7 maths marks"]],
    [["English"]],
    [["Deutsch 7b", "Herr Anders"]],
    [["Fractions and decimals"], []],
    [["Hill View"], [], ["Spring marks"]],
    [["Teacher:", "Pat Anders"], ["Subject:", "Music"], []],
    [["Notenliste Klasse 7b"], ["Schuljahr 2026/27"]],
    [["Mathe 7b – 1. Halbjahr"], ["Frau Anders"], []],
    [["Relevé de notes"], ["Classe de 5e B"], ["Premier trimestre"]],
    [["Calificaciones 1º ESO"], ["Primera evaluación"], []],
]
OVER_THE_MARKS = [
    [],
    [["", "", "Test 1", "Test 2"]],
    [["", "", "Fractions", "Angles"], ["Out of", "", "20", "30"]],
    [["", "", "Homework", ""], ["", "", "3 May", "9 May"], ["Points possible", "", "20", "30"]],
    [["7b", "", "KA 1", "KA 2"]],
    [["Students", "", "Quiz", "Exam"]],
    [["Name", "", "Quiz", "Exam"]],
]
TOTALS = [
    "Class average", "Class Average (%)", "Average mark", "Highest score", "Std. deviation",
    "Klassendurchschnitt", "Notendurchschnitt", "Ø Klasse", "Moyenne de la classe", "Note maximale",
    "Media de la clase", "Promedio del grupo", "Nota media", "Media",
]  # fmt: skip
PUPILS = [line.split(";") for line in rows("{g};{s};{i};{j}").splitlines()]


def names_in(table, form="semicolons"):
    return [pupil.name for pupil in read(WRITERS[form](table)).pupils]


@pytest.mark.parametrize("titles", TITLES, ids=lambda titles: titles[0][0])
@pytest.mark.parametrize("headings", OVER_THE_MARKS, ids=range(len(OVER_THE_MARKS)))
@pytest.mark.parametrize("count", [2, 6])
def test_titles_above_two_name_columns_without_headings(titles, headings, count):
    table = [*titles, *headings, *PUPILS[:count], ["Class average", "", "3.5", "8"]]
    assert names_in(table) == NAMES[:count]


@pytest.mark.parametrize("form", WRITERS)
def test_a_gradebook_in_each_format(form):
    table = [*TITLES[1], *OVER_THE_MARKS[2], *PUPILS, [], ["Class average", "", "3.5", "8"]]
    assert names_in(table, form) == NAMES


@pytest.mark.parametrize("total", TOTALS)
@pytest.mark.parametrize("column", [0, 1])
def test_totals_by_their_words(total, column):
    last = ["", "", "3.5", "8"]
    last[column] = total
    assert names_in([*PUPILS, last]) == NAMES


def test_numbered_pupils_with_a_total_in_the_column_of_numbers():
    numbered = [[str(number), *pupil] for number, pupil in enumerate(PUPILS, 1)]
    assert names_in([["Maths 7b"], *numbered, ["Class average", "", "", "3.5", "8"]]) == NAMES


@pytest.mark.parametrize("marks", ["3.5;8", "3,50;8,00"])
def test_a_pupil_whose_marks_are_the_averages_stays_and_is_named(marks):
    roster = read("Name;Test 1;Test 2\n" + rows("{n};{i};{j}") + f"Fay Fox;{marks}")
    assert [pupil.name for pupil in roster.pupils] == [*NAMES, "Fay Fox"]
    [remark] = roster.remarks
    assert "'Fay Fox' counts as a pupil" in remark.text("en")


def test_a_last_row_with_the_sums_stays_and_ends_the_summary():
    roster = read("Name;Test 1;Test 2\n" + rows("{n};{i};{j}") + "Kaikki Yhteensä;21;48")
    assert "7 pupils, from 'Mia Roth' to 'Kaikki Yhteensä'" in roster_notices(roster)[-1].text("en")


def test_a_title_that_may_be_a_name_stays_and_is_named():
    names, remarks = seen("Hill View\n" + rows("{g};{s};{i};{j}"))
    assert (names, remarks[-1]) == (["Hill View", *NAMES], "pupil-doubtful")


def test_letters_as_marks():
    assert seen(rows("{g};{s};B+;A").replace("Roth;B+", "Roth;C-"))[0] == NAMES


def test_namesakes_with_a_row_for_each_mark_are_named():
    marks = "{n};Quiz;{i}\n{n};Essay;{j}"
    text = "Name;Task;Mark\n" + rows(marks) + marks.format(n="Mia Roth", i=9, j=9)
    assert seen(text) == (NAMES, ["pupil-many-rows"])


def test_a_second_table_of_the_same_pupils():
    text = "Name;Test 1\n" + rows("{n};{i}") + "\nSecond half\nName;Test 2\n" + rows("{n};{j}")
    assert seen(text) == (NAMES, [])


@pytest.mark.parametrize(
    "name",
    [
        "Léa Mathé",
        "Anna Schüle",
        "Max Mean",
        "May Lehrer",
        "Sum Le",
        "Mark English",
        "Summer Page",
        "Anna Herr",
    ],
)
@pytest.mark.parametrize(
    "form", ["{g};{s};1;2", "{s};{g};1;2", "{g} {s};1;2", "{g} {s}", "{s}, {g}"]
)
def test_a_name_with_a_titles_word_stays(name, form):
    given, surname = name.split()
    line = form.format(g=given, s=surname) + "\n"
    others = rows(form.replace("1;2", "{i};{j}"))
    assert len(read(line + others).pupils) == len(read(others + line).pupils) == 7
