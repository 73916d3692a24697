import tomllib
from pathlib import Path
from string import Formatter

import pytest

import worksheets
from tests.readback import pdf
from worksheets.base.messages import LANGUAGES, messages

FOLDERS = sorted(Path(worksheets.__file__).parent.glob("*/locales"))


def placeholders(table, prefix=""):
    found = {}
    for key, value in table.items():
        if isinstance(value, dict):
            found |= placeholders(value, f"{prefix}{key}.")
        else:
            found[prefix + key] = {name for _, name, _, _ in Formatter().parse(value) if name}
    return found


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.parent.name)
@pytest.mark.parametrize("lang", [lang for lang in LANGUAGES if lang != "en"])
def test_each_language_has_every_message_with_the_same_placeholders(folder, lang):
    english, other = (
        placeholders(tomllib.loads((folder / f"{name}.toml").read_text(encoding="utf-8")))
        for name in ("en", lang)
    )
    assert other == english


def test_numbers_and_lists_follow_the_language():
    english, german = messages("queens", "en"), messages("queens", "de")
    assert english("count", count=14200) == "14,200 solutions"
    assert german("count", count=14200) == "14.200 Lösungen"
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
