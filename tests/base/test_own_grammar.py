"""A language brings its plurals, genders and direction in its own files, with no change to code.

The made-up language `xx` has the plural forms of Arabic, two genders, and runs from right to left.
"""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest

import worksheets
from tests.base.translations import faults
from tests.tasks import generated
from tests.teaching.lessons import lesson
from worksheets.base import locale_files
from worksheets.base.messages import messages
from worksheets.base.phrases import AllOf, Phrase
from worksheets.compose.document.documents import document
from worksheets.model.exercise import View
from worksheets.puzzles import exercise

PACKAGE = Path(worksheets.__file__).parent
LANGUAGE = """
direction = "rtl"
number = { thousands = " ", grouped_from = "1000", decimal = "," }
list = { and = "{others} et {last}", or = "{others} ou {last}" }

[plural]
zero = "n = 0"
one = "n = 1"
two = "n = 2"
few = "n % 100 = 3..10"
many = "n % 100 = 11..99"
"""
ENGLISH = """
noun.digit = { digit = "digit" }
noun.shape = { digit = "shape" }
row = "row {number}"
box = "box {number}"
title = "Find the {digit}"
full = "{unit} is full."
left.one = "1 {digit} is left in {unit}."
left.other = "{count} {digit}s are left in {unit}."
tower = "Take {disks} disks."
"""
MADE_UP = """
noun.digit = { digit = "chiffre", dual = "chiffran" }
noun.shape = { digit = "forme", dual = "forman" }
row = "la ligne {number}"
box = "le bloc {number}"
title = "Trouve: {digit}"
full."{unit}".feminine = "{unit} est pleine."
full."{unit}".masculine = "{unit} est plein."

[left."{digit}".masculine]
zero = "aucun {digit} en {unit}"
one = "un {digit} en {unit}"
two = "{dual} verts en {unit}"
few = "{count} {digit}i verts en {unit}"
many = "{count} {digit}u verts en {unit}"
other = "{count} {digit}o verts en {unit}"

[left."{digit}".feminine]
zero = "aucune {digit} en {unit}"
one = "une {digit} en {unit}"
two = "{dual} vertes en {unit}"
few = "{count} {digit}i vertes en {unit}"
many = "{count} {digit}u vertes en {unit}"
other = "{count} {digit}o vertes en {unit}"

[tower."{disks}"]
zero = "Prends rien."
one = "Prends un disk."
two = "Prends diskan."
few = "Prends {disks} diski."
many = "Prends {disks} disku."
other = "Prends {disks} disko."

[gender]
noun.digit = "masculine"
noun.shape = "feminine"
row = "feminine"
box = "masculine"
"""


@pytest.fixture
def package(tmp_path, monkeypatch):
    """Return a stand-in for the package, in whose locales `xx` starts as a copy of `en`."""
    folder = tmp_path / "package"
    for locales in [PACKAGE / "locales", *PACKAGE.glob("puzzles/*/locales")]:
        for lang in ("en", "xx"):
            shutil.copytree(locales / "en", folder / locales.relative_to(PACKAGE) / lang)
    write(folder / "locales/xx/language.toml", LANGUAGE)
    write(folder / "puzzles/toy/locales/en/pages.toml", ENGLISH)
    write(folder / "puzzles/toy/locales/xx/pages.toml", MADE_UP)
    monkeypatch.setattr(locale_files, "_PACKAGE", folder)
    yield folder
    for cached in (messages, locale_files.read_book, locale_files.read_language):
        cached.cache_clear()


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def change(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    write(path, text.replace(old, new))


@pytest.mark.parametrize(
    ("noun", "count", "text"),
    [
        ("digit", 0, "aucun chiffre"),
        ("shape", 0, "aucune forme"),
        ("shape", 1, "une forme"),
        ("digit", 2, "chiffran verts"),
        ("shape", 2, "forman vertes"),
        ("digit", 103, "103 chiffrei verts"),
        ("shape", 1011, "1 011 formeu vertes"),
        ("digit", 100, "100 chiffreo verts"),
        ("shape", 2.5, "2,5 formeo vertes"),
    ],
)
def test_a_sentence_varies_by_gender_and_plural_at_once(package, noun, count, text):
    say = messages("toy", "xx")
    assert say.with_values(say.forms_of(noun))("left", count=count, unit="A") == f"{text} en A"


def test_a_sentence_may_have_plural_forms_where_english_has_none(package):
    say = messages("toy", "xx")
    said = [say("tower", disks=disks) for disks in (2, 3, 64)]
    assert said == ["Prends diskan.", "Prends 3 diski.", "Prends 64 disku."]
    assert said[1].pattern == "Prends {disks} diski."


def test_any_message_can_be_a_noun_with_a_gender(package):
    say = messages("toy", "xx")
    assert say("full", unit=say("row", number=2)) == "la ligne 2 est pleine."
    assert say("full", unit=say("box", number=2)) == "le bloc 2 est plein."
    assert say("full", unit=say.listed([say("box", number=2)])) == "le bloc 2 est plein."


def test_phrases_agree_too_and_a_list_takes_the_first_variant(package):
    row, box = (Phrase(f"toy.{unit}", {"number": 2}, "pages") for unit in ("row", "box"))
    said = [Phrase("toy.full", {"unit": unit}, "pages") for unit in (box, AllOf([box, row]))]
    assert said[0].text("xx") == "le bloc 2 est plein."
    assert said[0].text("en") == "box 2 is full."
    assert said[1].text("xx") == "le bloc 2 et la ligne 2 est pleine."


def test_the_childrens_wording_replaces_a_message_whole(package):
    simpler = '[junior]\ntower = "Des disk."\nrow.one = "une"\nrow.other = "des"\n\n[gender]'
    change(package / "puzzles/toy/locales/xx/pages.toml", "[gender]", simpler)
    say = messages("toy", "xx", junior=True)
    assert (say("tower", disks=3), say("row", count=1)) == ("Des disk.", "une")


def test_a_sudoku_agrees_with_its_symbols_and_its_regions(package):
    pages = package / "puzzles/sudoku/locales/xx/pages.toml"
    variants = "\n".join(
        f'instructions."{{digit}}".{first}."{{box}}".{of_box} = "{what} {{digit}}, {the} {{box}}"'
        for first, what in (("m", "Quel"), ("f", "Quelle"))
        for of_box, the in (("m", "le"), ("f", "la"))
    )
    genders = '[gender.noun]\ndigit = "m"\nshape = "f"\nsymbol = "m"\nbox = "m"\nregion = "f"\n'
    change(pages, 'instructions = "Exactly one cell is wrong.', f"{variants}\n# ")
    change(pages, "[rule]\n", f"{genders}[rule]\n")
    for options, text in (
        ({}, "Quel digit, le box"),
        ({"symbols": "shapes"}, "Quelle shape, le box"),
        ({"symbols": "letters", "variant": "jigsaw"}, "Quel symbol, la region"),
    ):
        record = generated("sudoku.mistake", {"size": 4, **options}, 1)
        assert exercise("sudoku.mistake").present(record, View("xx")).instructions == text


def test_a_document_has_the_direction_of_its_language(package):
    worksheet = lesson("sudoku-kids", 1)
    for audience in ("pupils", "key"):
        assert document(worksheet, audience).direction == "ltr"
        assert document(replace(worksheet, view=View("xx")), audience).direction == "rtl"


def test_a_language_is_complete_with_its_own_forms(package):
    assert faults("toy", "xx") == []


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("title =", "# ", "title is missing"),
        ("title =", 'extra = "x"\ntitle =', "extra is not in English"),
        ('few = "Prends', "# ", "tower lacks the form few"),
        ('other = "Prends', "# ", "tower lacks the form other"),
        ('many = "{count} {digit}u vertes', "# ", "left.feminine lacks the form many"),
        ('full."{unit}".feminine', "# ", "full lacks the variant feminine"),
        ('shape = "feminine"', 'shape = "neuter"', "left lacks the variant neuter"),
        (
            'shape = "feminine"',
            'shape = "masculine"',
            "left has the variant feminine, but no such noun",
        ),
        ('noun.shape = "feminine"', "", "left needs the gender of noun.shape.digit"),
        (', dual = "forman"', "", "noun.shape lacks the form dual"),
        ("noun.shape = {", "# ", "noun.shape is missing"),
        ("{disks} diski", "diski", "tower.few lacks the placeholder {disks}"),
        ("une {digit} en {unit}", "une", "left.feminine.one lacks the placeholder {unit}"),
        ("{disks} disku", "{disks} {disku}", "tower.many has the unknown placeholder {disku}"),
        ('tower."{disks}"', 'tower."{count}"', "tower varies by the unknown placeholder {count}"),
    ],
)
def test_the_check_of_a_translation_names_the_fault(package, old, new, fault):
    change(package / "puzzles/toy/locales/xx/pages.toml", old, new)
    assert f"pages: {fault}" in faults("toy", "xx")


def test_a_copy_of_english_lacks_the_languages_own_plural_forms(package):
    assert "pages: count lacks the form few" in faults("queens", "xx")


def test_the_teachers_notes_cannot_take_a_noun(package):
    change(package / "puzzles/sudoku/locales/xx/notes.toml", "grid row by row", "{box}")
    assert "notes: mistake.goal has the unknown placeholder {box}" in faults("sudoku", "xx")


def test_a_form_for_several_numbers_must_show_its_number(package):
    change(package / "locales/xx/language.toml", '"n = 1"', '"n % 100 = 1"')
    assert "pages: left.feminine.one lacks the placeholder {count}" in faults("toy", "xx")
