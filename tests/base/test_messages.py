import ast
import re
import tomllib
from pathlib import Path

import pytest
from babel import Locale

import worksheets
from tests.readback import pdf
from worksheets.base.messages import LANGUAGES, messages

FILES = sorted(Path(worksheets.__file__).parent.rglob("locales/en/**/*.toml"))


def placeholders(table, prefix=""):
    found = {}
    for key, value in table.items():
        if isinstance(value, dict):
            found |= placeholders(value, f"{prefix}{key}.")
        else:
            found[prefix + key] = set(re.findall(r"{(@?\w+)", value))
    return found


@pytest.mark.parametrize("file", FILES, ids=lambda file: "-".join(file.parts[-4:]))
@pytest.mark.parametrize("lang", [lang for lang in LANGUAGES if lang != "en"])
def test_each_language_has_every_message_with_the_same_placeholders(file, lang):
    own = next(folder for folder in file.parents if folder.name == "en")
    english, other = (
        placeholders(tomllib.loads((folder / file.relative_to(own)).read_text(encoding="utf-8")))
        for folder in (own, own.with_name(lang))
    )
    # A puzzle's nouns are at hand in every sentence, and each language takes those that it needs.
    pages = tomllib.loads((own / "pages.toml").read_text(encoding="utf-8"))
    nouns = {name for forms in pages.get("noun", {}).values() for name in forms}
    assert other.keys() == english.keys()
    assert [key for key in english if (other[key] ^ english[key]) - nouns] == []


def test_no_message_stands_in_two_topics():
    topics = [file for file in FILES if file.parent.name == "problems"]
    keys = [k for f in topics for k in placeholders(tomllib.loads(f.read_text(encoding="utf-8")))]
    assert len(topics) > 5 and len(keys) == len(set(keys))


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
    say, rule = messages("queens", lang), Locale.parse(lang).plural_form
    for count in (0, 1, 1.5, 2, 5, 11, 21, 101):
        assert say.template("count", {"count": count}) == say.template(f"count.{rule(count)}", {})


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
