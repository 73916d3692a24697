"""Recipes as they are typed and pasted."""

from pathlib import Path

import pytest

import worksheets
from tests.readback import pdf
from worksheets.files.source import InputFile
from worksheets.files.toml import read_toml
from worksheets.files.toml_backslashes import check_backslashes

TASK = '[[task]]\nexercise = "text"\n'
RECIPE = f'title = "a\xa0b"\n{TASK}markdown = """\n```python\nx\xa0= 1\n```\n"""\n'


def read(text):
    return read_toml(InputFile("r.toml", text.encode()))[0]


@pytest.mark.parametrize(
    ("typed", "named"),
    [
        (r'"3 \times 4"', r"\times"),
        (r'"\frac{1}{2}"', r"\frac"),
        (r'"a \neq b"', r"\neq"),
        (r'"\beta"', r"\beta"),
        (r'"a \rightarrow b"', r"\rightarrow"),
        (r'["fine", { en = "2\times2" }]', r"\times"),
        (r'"\\\times"', r"\times"),
        (r'"3 \cdot 4"', "backslash"),
        ('"""\\\n3 \\cdot 4"""', "backslash"),
        ('"""\\\n3 \\times 4"""', r"\times"),
    ],
)
def test_a_backslash_that_would_eat_text_is_refused_with_its_line(typed, named):
    with pytest.raises(worksheets.WorksheetError) as error:
        read(f"# it's \\times\ntext = {typed}")
    assert named in str(error.value) and f"line {2 + typed.count(chr(10))}:" in str(error.value)


@pytest.mark.parametrize(
    ("typed", "meant", "notices"),
    [
        (r'"one\ntwo\nequal\ne) five"', "one\ntwo\nequal\ne) five", 0),
        (r'"Name\tDate\t1\r\nnext"', "Name\tDate\t1\r\nnext", 0),
        (r'"3 \\times \"4\" \u00d7"', '3 \\times "4" ×', 0),
        (r"'3 \times 4'", r"3 \times 4", 0),
        ("'''\"\n\\times'''", '"\n\\times', 0),
        (r'"left\tright"', "left\tright", 1),
        (r'"a \to b \ne c"', "a \to b \ne c", 2),
        (r'"Open C:\neu or data\names.csv"', "Open C:\neu or data\names.csv", 2),
    ],
)
def test_what_may_be_meant_is_read_as_before(typed, meant, notices):
    assert read(f"text = {typed}") == {"text": meant}
    assert len(check_backslashes(f"text = {typed}", "r.toml")) == notices


def test_a_doubtful_backslash_is_named_beside_the_sheet():
    Path("r.toml").write_text(TASK + r'text = "a \to b\nsecond"')
    result = worksheets.build("r.toml")
    assert [notice[:36] for notice in result.notices] == [r"r.toml, line 3: The backslash in \to"]
    assert "b second" in pdf.text(result.files[0])


@pytest.mark.parametrize("key", ["roster", "output", "logo", "font", "theme"])
@pytest.mark.parametrize("path", [r"C:\temp\neu.csv", r"lists\neu.pdf"])
def test_a_garbled_path_is_refused(cli, key, path):
    Path("r.toml").write_text(f'{key} = "{path}"\n{TASK}text = "a"')
    outcome = cli("build r.toml")
    assert outcome.status == 2 and f"line 1: {key}: A backslash" in outcome.err


@pytest.mark.parametrize(
    "pasted",
    [
        f"```toml\n{RECIPE}```\n",
        f"~~~\n{RECIPE}~~~",
        f'```toml title="r.toml"\n{RECIPE}```',
        f"```\n{RECIPE}",
        f'Here\'s the recipe:\n\n````toml\n{RECIPE}````\nSave it as "r.toml".',
        "```toml\n" + RECIPE.replace(TASK, f"```\nAnd then:\n```toml\n{TASK}") + "```",
        "```toml\n" + RECIPE.replace(TASK, f"```\n{TASK}```toml\n") + "```",
        RECIPE.replace(" = ", "\xa0=\u202f").replace("[[", "\xa0\xa0\u200b[["),
    ],
)
def test_a_pasted_recipe_is_the_same_recipe(pasted):
    task = {"exercise": "text", "markdown": "```python\nx\xa0= 1\n```\n"}
    assert read(pasted) == {"title": "a\xa0b", "task": [task]}


def test_a_fault_in_a_pasted_recipe_keeps_its_line():
    with pytest.raises(worksheets.WorksheetError, match="line 4: 'easy' cannot be read"):
        read("Try this:\n```toml\nseed\xa0= 1\nlevel = easy\n```")
