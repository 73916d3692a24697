"""Age belongs to the wording and the look to the theme. Rule boxes can be left out."""

import tomllib
from pathlib import Path

import pdfplumber
import pytest

import worksheets
from tests.shaping.sheets import built, words
from worksheets.base.messages import messages

HANOI = {"exercise": "hanoi.count"}
QUEENS = {"exercise": "queens.complete", "size": 5, "count": 1}
QUEENS_RULE = messages("queens", "en")("rule.title")


def type_sizes(path):
    with pdfplumber.open(path) as document:
        return [char["size"] for page in document.pages for char in page.chars]


@pytest.mark.parametrize("theme", ["print", "color", "large-print", "junior"])
def test_no_theme_changes_what_a_childrens_template_asks(theme):
    usual = worksheets.build("hanoi-kids", seed=4, lang="en", key="none")
    other = worksheets.build("hanoi-kids", seed=4, lang="en", key="none", theme=theme)
    assert other.codes == usual.codes
    assert "formula" not in words(other.files[0]) and "How did it go?" in words(other.files[0])


def test_the_junior_theme_implies_the_simple_wording_unless_another_is_named():
    simple, implied = built(HANOI, wording="simple"), built(HANOI, theme="junior")
    assert words(simple.files[0]) == words(implied.files[0])
    assert "formula" not in words(implied.files[0])
    assert "formula" in words(built(HANOI, theme="junior", wording="standard").files[0])


def test_children_get_their_size_of_type_in_a_theme_with_smaller_type():
    sizes = type_sizes(built(QUEENS, wording="simple", theme="color").files[0])
    assert max(set(sizes), key=sizes.count) == pytest.approx(14)


def test_large_print_is_at_least_18_points_for_children():
    sheet = worksheets.build("sudoku-kids", seed=41, lang="de", theme="large-print").files[0]
    with pdfplumber.open(sheet) as document:
        found = [word for page in document.pages for word in page.extract_words()]
    # A ring's tag is one letter within a figure.
    assert min(word["height"] for word in found if len(word["text"]) > 1) >= 17.99


def test_a_recipe_from_a_childrens_sheet_names_its_theme_and_wording():
    key = built(QUEENS, wording="simple", theme="color").files[1]
    [recipe] = worksheets.new_recipe(from_=key, output="again.toml").files
    table = tomllib.loads(Path(recipe).read_text(encoding="utf-8"))
    assert (table["theme"], table["wording"]) == ("color", "simple")


@pytest.mark.parametrize("layout", ["pages", "cards", "slides"])
def test_rules_can_be_left_out_of_a_sheet(layout):
    lead = "attacks every square"
    with_rules, without = (built(QUEENS, layout=layout, rules=rules) for rules in (True, False))
    assert lead in words(with_rules.files[0]) and lead not in words(without.files[0])
    assert with_rules.codes == without.codes


def test_the_command_line_leaves_rules_out(cli):
    assert cli("queens sheet --no-rules --lang en -o a.pdf").status == 0
    assert QUEENS_RULE not in words("a.pdf")


def test_a_later_task_prints_the_rule_that_an_earlier_one_left_out():
    first, second = QUEENS | {"rules": False, "title": "First"}, QUEENS | {"title": "Second"}
    text = words(built(first, second).files[0])
    assert text.index("First") < text.index(QUEENS_RULE) < text.index("Second")


@pytest.mark.parametrize(("task", "top"), [({"rules": False}, {}), ({}, {"rules": False})])
def test_a_recipe_from_a_sheet_keeps_its_rules_out(task, top):
    [recipe] = worksheets.new_recipe(
        from_=built(QUEENS | task, **top).files[1], output="a.toml"
    ).files
    assert QUEENS_RULE not in words(worksheets.build(recipe).files[0])


def test_pupils_are_told_which_tasks_are_optional_and_once_what_the_dots_mean():
    text = words(
        built(QUEENS, QUEENS | {"optional": True, "title": "More", "new_page": True}).files[0]
    )
    assert text.count("Extra") == text.count("Extra: More") == text.count("filled dots") == 1


def test_a_long_title_is_never_cut_short():
    title = "Acht Damen und die Suche mit Backtracking im Unterricht"
    sheet = built(QUEENS, QUEENS | {"new_page": True}, title=title, copies=2).files[0]
    assert "…" not in words(sheet) and words(sheet).count(title) == 4
