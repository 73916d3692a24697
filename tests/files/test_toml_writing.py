"""Written recipes read back as they were, and look like the templates."""

import tomllib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from worksheets.files.source import InputFile
from worksheets.files.toml import read_toml
from worksheets.files.toml_backslashes import check_backslashes
from worksheets.files.toml_writing import toml_text

TEXTS = st.text(st.sampled_from("a ü.#'\"\\\n\r\t\x1b\x7f"), max_size=8)
VALUES = st.recursive(
    TEXTS | st.booleans() | st.integers(-(10**6), 10**6) | st.floats(-100, 100),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXTS, inner, max_size=3),
    max_leaves=8,
)
TABLES = st.dictionaries(TEXTS, VALUES, max_size=4)


@given(VALUES)
def test_any_value_reads_back(value):
    assert tomllib.loads(toml_text({"a": [value]}))["a"] == [value]


@given(TABLES, st.lists(TABLES, min_size=1, max_size=3))
def test_any_recipe_reads_back(settings, tasks):
    recipe = {"task": tasks, **settings}
    assert tomllib.loads(toml_text(recipe)) == recipe


@pytest.mark.parametrize(
    "text", ["3\times 4", "if x:\n\tprint('no')", "it's\tdone", r"C:\new", "\na \\times b\n"]
)
def test_tabs_and_backslashes_are_written_as_they_are_and_so_raise_no_doubt(text):
    written = toml_text({"text": text})
    assert text in written and check_backslashes(written, "a.toml") == []
    assert read_toml(InputFile("a.toml", written.encode()))[0]["text"] == text


def test_a_recipe_is_laid_out_for_editing():
    tasks = [{"exercise": "text", "text": "One\nTwo"}, {"exercise": "b", "board": {"size": [5, 6]}}]
    recipe = {"task": tasks, "title": {"en": "Moves", "de": "Züge"}, "seed": 1, "logo": None}
    assert toml_text(recipe).splitlines() == [
        'title.en = "Moves"',
        'title.de = "Züge"',
        "seed = 1",
        "",
        "[[task]]",
        'exercise = "text"',
        'text = """One',
        'Two"""',
        "",
        "[[task]]",
        'exercise = "b"',
        "board.size = [5, 6]",
    ]
