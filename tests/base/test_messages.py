import ast
import re
import tomllib
from pathlib import Path

import pytest
from babel import Locale

import worksheets
from tests.base.translations import faults, placeholders
from tests.readback import pdf
from tests.tasks import generated
from worksheets.base.locale_files import read_language
from worksheets.base.messages import LANGUAGES, messages
from worksheets.model.exercise import View
from worksheets.puzzles import exercise

PACKAGE = Path(worksheets.__file__).parent
OWNERS = ["", *sorted(folder.parent.name for folder in PACKAGE.glob("puzzles/*/locales"))]


@pytest.mark.parametrize("puzzle", OWNERS)
@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_language_has_every_message_in_its_own_forms(puzzle, lang):
    assert faults(puzzle, lang) == []


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_language_declares_its_direction_numbers_and_lists(lang):
    own, english = read_language(lang), read_language("en")
    assert own.direction == Locale.parse(lang).text_direction
    assert (own.number.keys(), own.list.keys()) == (english.number.keys(), english.list.keys())
    assert all(placeholders(pattern) == {"others", "last"} for pattern in own.list.values())


def dotted_keys(table):
    for key, value in table.items():
        if isinstance(value, dict):
            yield from (f"{key}.{inner}" for inner in dotted_keys(value))
        else:
            yield key


def test_no_message_stands_in_two_topics():
    topics = list(PACKAGE.glob("locales/en/problems/*.toml"))
    keys = [k for f in topics for k in dotted_keys(tomllib.loads(f.read_text(encoding="utf-8")))]
    assert len(topics) > 5 and len(keys) == len(set(keys))


@pytest.mark.parametrize(
    ("symbols", "which"), [("digits", "Welche Ziffer"), ("letters", "Welches Zeichen")]
)
def test_german_articles_follow_the_gender_of_the_symbols(symbols, which):
    record = generated("sudoku.mistake", {"size": 4, "symbols": symbols}, 1)
    assert which in exercise("sudoku.mistake").present(record, View("de")).instructions


def test_numbers_and_lists_follow_the_language():
    english, german = messages("queens", "en"), messages("queens", "de")
    assert english("count", count=14200) == "14,200 solutions"
    assert german("count", count=14200) == "14\u202f200 Lösungen"
    assert german("count", count=2680) == "2680 Lösungen"
    assert (german("count", count=1), german.number(2.6)) == ("1 Lösung", "2,6")
    assert german.listed("abc") == "a, b und c"


@pytest.mark.parametrize(
    ("locale", "word", "width"),
    [("de_AT.UTF-8", "Klasse", 595), ("en_US.UTF-8", "Class", 612), ("fr_FR", "Class", 595)],
)
def test_language_and_paper_come_from_the_locale(monkeypatch, locale, word, width):
    monkeypatch.setenv("LC_ALL", locale)
    sheet = worksheets.sheet("queens").files[0]
    assert word in pdf.text(sheet) and round(pdf.opened(sheet)[0].get_width()) == width


@pytest.mark.parametrize("lang", LANGUAGES)
def test_plurals_follow_the_unicode_rules(lang):
    own, unicode = read_language(lang).plural_form, Locale.parse(lang).plural_form
    assert [count for count in (*range(1000), 1.5) if own(count) != unicode(count)] == []


def coded_calls():
    for path in sorted(Path(worksheets.__file__).parent.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            name = isinstance(node, ast.Call) and ast.unparse(node.func).rpartition(".")[2]
            if name in ("refusal", "problem", "phrase"):
                code = node.args[isinstance(node.func, ast.Attribute)]
                if isinstance(code, ast.Constant):
                    yield code.value, {keyword.arg for keyword in node.keywords}


def test_every_problem_has_its_message_and_the_values_that_it_needs():
    calls = list(coded_calls())
    assert len(calls) > 150
    for code, given in calls:
        puzzle, _, key = code.rpartition(".")
        for count in (1, 2):
            template = messages(puzzle, "en", "problems").template(key, {"count": count})
            assert None in given or set(re.findall(r"{(\w+)", template)) <= given, code
