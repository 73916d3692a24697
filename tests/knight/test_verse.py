import pytest

import worksheets
from tests.readback import pdf
from worksheets.puzzles.knight.hidden_text import cut, fitting_unit


@pytest.mark.parametrize(
    ("text", "unit", "pieces"),
    [
        ("Grüße, Welt!", "letters", "G/R/Ü/ß/E/W/E/L/T"),
        ("3 + 4 = 7", "words", "3 +/4 =/7"),
        ("Su-do-ku is fun-ny", "syllables", "Su/do/ku/is/fun/ny"),
        ("Rät|sel-Heft", "syllables", "Rät/sel-Heft"),
        ("Mathematik-Aufgabe", "syllables", "Ma/the/ma/tik/Auf/ga/be"),
    ],
)
def test_cutting(text, unit, pieces):
    assert cut(text, unit, "de") == pieces.split("/")


def test_the_unit_suits_the_text():
    texts = ("Hello there", "word " * 12, "Su-do-ku is fun-ny", "a well-known fact")
    assert list(map(fitting_unit, texts)) == ["letters", "words", "syllables", "letters"]


def test_the_key_shows_the_text_as_typed():
    text = "My mother-in-law is well-known"
    assert text in pdf.text(worksheets.sheet("knight", "verse", text=text).files[1])
