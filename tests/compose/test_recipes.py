import contextlib
import tomllib
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import worksheets
from tests.readback import pdf
from worksheets.compose.recipe.reading import task_options
from worksheets.puzzles import exercise_names

RECIPE = """title = "Übung <b>1</b>"
seed = 7

[[task]]
exercise = "queens.complete"
size = 6
level = "easy"
"""


def build(text, **options):
    Path("r.toml").write_text(text, encoding="utf-8")
    return worksheets.build("r.toml", **options)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_recipe_survives_notepad_and_any_letter_case(encoding):
    typed = RECIPE.replace("queens.complete", "Queens.Complete").replace("easy", "EASY")
    Path("n.toml").write_bytes(typed.replace("size", "Size").replace("\n", "\r\n").encode(encoding))
    sheet = worksheets.build("n.toml").files[0]
    assert sheet.read_bytes() == build(RECIPE).files[0].read_bytes()
    assert "Übung <b>1</b>" in pdf.text(sheet)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"easy"', "“easy”", "line 7: “ is a curly quote"),
        ('"easy"', "„easy“", "line 7: „ is a curly quote"),
        ('"easy"', "easy", "line 7: 'easy' cannot be read"),
        ('"easy"', '"esy"', "line 7: level: 'esy' is not one of the choices. Did you mean 'easy'?"),
        ("level", "levle", "line 7: levle: there is no such option here. Did you mean 'level'?"),
        ("title", "titel", "line 1: titel: there is no such option here. Did you mean 'title'?"),
        ("complete", "compleet", "line 5: exercise: 'queens.compleet'"),
        ("exercise", "exercize", "Did you mean 'exercise'?"),
        ("size = 6", "size = 3", "line 6: size: queens.complete does not work at size 3. Use 4 to"),
        ("size = 6", "size = 6\nsize = 7", "line 7: 'size' is given twice"),
        ("size = 6", 'lang = "de"', "Move it above the first task"),
        ("size = 6", "new_page = 7", "use true or false"),
        ("size = 6", "count = true", "line 6: count"),
        ("size = 6", "size = 4\ncount = 99", "line 7: count: these options give only"),
        ("seed = 7", "format = 2", "format 2"),
        ("seed = 7", 'roster = "C:\\Users\\7b.csv"', "line 2: A backslash"),
        ("[[task]]", "[task]", "[[task]]"),
    ],
)
def test_a_fault_is_named_with_its_line(old, new, message):
    with pytest.raises(worksheets.WorksheetError) as error:
        build(RECIPE.replace(old, new))
    assert message in str(error.value) and str(error.value).startswith("r.toml")


def test_a_fault_that_shows_only_in_drawing_is_named_with_its_line_too():
    with pytest.raises(
        worksheets.WorksheetError, match=r"r\.toml, line 3: size: .* no closed tour"
    ):
        build('[[task]]\nexercise = "knight.tour"\nsize = 5\nclosed = true', copies=9, jobs=2)


def test_options_override_the_recipe():
    result = build(RECIPE + 'coordinates = "none"', seed=8, title="Mine", coordinates="index")
    assert result.seed == 8 and pdf.text(result.files[0]).startswith("Mine")
    assert "0 1 2 3 4 5" in pdf.text(result.files[0])


def test_paths_are_relative_to_the_recipe():
    folder = Path("week 3")
    folder.mkdir()
    (folder / "own.txt").write_text("12.43..22..34.21")
    (folder / "names.txt").write_text("A Muster\n")
    (folder / "big.toml").write_text("[size]\ntext = 13\n")
    (folder / "r.toml").write_text(
        'roster = "names.txt"\ntheme = "big.toml"\n'
        '[[task]]\nexercise = "sudoku.solve"\ninput = "own.txt"\n'
    )
    sheet = worksheets.build(folder / "r.toml").files[0]
    assert sheet == Path("output/r.pdf") and "A Muster" in pdf.text(sheet)
    assert pdf.boards(sheet)[0].grid()[:4] == (1, 2, 0, 4)
    assert 13 in {letter.size for letter in pdf.characters(pdf.opened(sheet)[0])}


def test_own_text_examples_and_new_pages():
    sheet, key = build(
        '[[task]]\nexercise = "text"\ntext = "Read <img src=x> & {this}."\n'
        '[[task]]\nexercise = "queens.complete"\nshow = "answer"\ncount = 1\n'
        '[[task]]\nexercise = "text"\ntext = "Why?"\nlines = 4\nnew_page = true\n'
        '[[task]]\nexercise = "knight.moves"\ntitle = "Hop"\ninstructions = "x<y"\n'
    ).files
    first, second = pdf.page_texts(sheet)
    assert "Read <img src=x> & {this}." in first and "\nExample: " in first
    assert len(pdf.boards(sheet)[0].queens) == 8
    assert "Why?" in second and "x<y" in second
    assert pdf.bookmarks(key) == [("2 Hop", 0)]


def test_with_no_question_there_is_no_key():
    assert len(build(RECIPE + 'show = "Answer"').files) == 1
    assert len(build('[[task]]\nexercise = "text"\ntext = "Hello"').files) == 1


@pytest.mark.parametrize("name", [template.name for template in worksheets.list_templates()])
def test_new_copies_a_template_with_its_comments(name):
    [copy] = worksheets.new_recipe(name).files
    assert "# How to edit" in copy.read_text(encoding="utf-8")
    template = Path(__file__).parents[2] / "templates" / f"{name}.toml"
    assert tomllib.loads(copy.read_text("utf-8")) == tomllib.loads(template.read_text("utf-8"))
    assert worksheets.new_recipe(name).files == [Path(f"output/{name}-2.toml")]


VALUES = [
    "0",
    "-1",
    "5",
    "1.5",
    "true",
    '""',
    '"x"',
    '"a1"',
    "[]",
    "[[1, 2]]",
    "{}",
    "{en = 1}",
    "1979-05-27",
]


@settings(max_examples=150, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.data())
def test_any_value_gives_a_worksheet_or_our_own_error(data):
    name = data.draw(st.sampled_from(exercise_names()))
    option = data.draw(st.sampled_from(list(task_options(name))))
    line = f"{option} = {data.draw(st.sampled_from(VALUES))}"
    with contextlib.suppress(worksheets.WorksheetError):
        result = build(f'[[task]]\nexercise = "{name}"\n{line}', output="x.pdf", key="none", seed=1)
        assert pdf.page_texts(result.files[0])
