import os
import re
import shutil
import subprocess
import sys
import unicodedata
from pathlib import Path

import pymupdf_fonts
import pytest
from hypothesis import given
from hypothesis import strategies as st

import worksheets
from tests.readback import pdf
from tests.scripts import made_fonts
from tests.scripts.ink import EM, bars, ink, painted, pieces, stray_pixels
from worksheets.drawing.fonts import Fonts, load_fonts
from worksheets.drawing.shaping import can_shape
from worksheets.files.reading import read_file
from worksheets.layout.wrapping import wrap

pytest.importorskip("uharfbuzz")

NAMES = {
    "thai": "น้ำผึ้ง ปิ่นแก้ว",
    "devanagari": "क्षितिजशर्मा",
    "arabic": "عبد السلام لؤلؤة",
    "arabic with vowels": "مُحَمَّد",
    "persian": "علی\u200cرضا",
    "hebrew": "שָׂרָה כֹּהֵן",
    "yoruba": "Ọ̀ṣọ́ ẹ́mí",
}
MIXED = ["Ali (علي) 12", "שרה (7) כהן 35"]
NOTO_TAMIL = Path("/usr/share/fonts/truetype/noto/NotoSansTamil-Regular.ttf")


def by_pango(text, font_data):
    """Set the text with Pango, which gets only this font, whatever the system has."""
    if sys.platform != "linux" or not shutil.which("rsvg-convert"):
        pytest.skip("needs rsvg-convert with fontconfig")
    folder = Path("pango").resolve()
    folder.mkdir()
    (folder / "only.ttf").write_bytes(font_data)
    config = folder / "fonts.conf"
    config.write_text(f"<fontconfig><dir>{folder}</dir><cachedir>{folder}</cachedir></fontconfig>")
    direction = "ltr" if unicodedata.bidirectional(text[0]) == "L" else "rtl"
    svg = (
        '<svg xmlns="http://www.w3.org/2000/svg" width="2400" height="300">'
        '<rect width="2400" height="300" fill="white"/>'
        f'<text x="1200" y="190" font-size="{EM}" direction="{direction}">{text}</text></svg>'
    )
    environment = os.environ | {"FONTCONFIG_FILE": str(config)}
    return ink(subprocess.check_output("rsvg-convert", input=svg.encode(), env=environment))


@pytest.mark.parametrize("text", [*NAMES.values(), *MIXED], ids=[*NAMES, "in latin", "in hebrew"])
def test_a_name_looks_as_pango_sets_it(text):
    expected = by_pango(text, pymupdf_fonts.fontbuffers["figo"]())
    from_svg = subprocess.check_output(
        ["rsvg-convert", "-d", "72", "-p", "72"], input=painted(text, "svg")
    )
    for data in (painted(text, "pdf"), painted(text, "png"), from_svg):
        assert stray_pixels(ink(data), expected) < 20


@pytest.mark.skipif(not NOTO_TAMIL.exists(), reason="needs Noto Sans Tamil")
def test_tamil_looks_as_pango_sets_it():
    text, fonts = "கௌசல்யாஸ்ரீ", load_fonts(read_file(NOTO_TAMIL))
    expected = by_pango(text, NOTO_TAMIL.read_bytes())
    assert stray_pixels(ink(painted(text, "pdf", fonts)), expected) < 20


@pytest.mark.parametrize("kind", ["pdf", "png"])
@pytest.mark.parametrize(
    ("text", "count"), [("ที่", 3), ("Ọ̀", 3), ("ǖ́", 5), ("سلم", 1), ("س\u200cلم", 2)]
)
def test_accents_stand_clear_and_arabic_letters_join(text, count, kind):
    assert pieces(painted(text, kind)) == count


@pytest.mark.parametrize("cff", [False, True])
def test_a_vowel_moves_before_its_consonant_and_consonants_fuse(cff):
    made = made_fonts.font(made_fonts.TAMIL, rules=made_fonts.TAMIL_RULES, cff=cff)
    fonts = load_fonts(read_file(made_fonts.saved(made, "tamil.otf")))
    for kind in ("pdf", "png"):
        assert bars(painted("கெக்ஷஷ", kind, fonts)) == [2, 1, 5, 3]
    assert fonts.width("கெக்ஷஷ") == pytest.approx(4 * 0.6)


def test_names_can_be_copied_from_sheet_and_key():
    names = [unicodedata.normalize("NFC", name) for name in NAMES.values()]
    Path("class.csv").write_text("\n".join(["name", *names]), encoding="utf-8")
    result = worksheets.sheet("queens", "stack", roster="class.csv", count=1)
    for file in result.files:
        text = unicodedata.normalize("NFC", pdf.text(file))
        # PDFium orders right-to-left words, and their vowel signs, by the rest of their line.
        spelt = [sorted(word) for word in re.split(r"[\s\u200c]", text)]
        for word in re.split("[ \u200c]", " ".join(names)):
            is_beside_a_code = file == result.files[1]
            assert word in text or (is_beside_a_code and sorted(word) in spelt), word
        assert names[0] in text and names[-1] in text


def test_more_clusters_than_one_pdf_font_holds():
    words = [chr(letter) + vowel for letter in range(0x915, 0x929) for vowel in "ािीुूृेैोौंः"]
    assert len(words) > 223
    sheet = worksheets.build({"task": [{"exercise": "text", "text": " ".join(words)}]}).files[0]
    assert " ".join(words) in pdf.text(sheet)


@pytest.mark.parametrize("letter", ["ที่", "เก้า", "क्षि", "ọ́"])
def test_a_long_word_breaks_between_letters_and_fills_its_lines(letter):
    fonts = Fonts()
    lines = wrap(letter * 23, fonts.width(letter * 5) * 10 + 0.1, 10, fonts)
    assert lines == [letter * 5] * 4 + [letter * 3]


@given(st.text("aب1٣ש्ּׁकि่ก ()[]-.\u200c\u200d\u200e\u200f\u2067\u202e\u202f🦄\ufe0f"))
def test_any_mixture_keeps_its_letters_and_digits(text):
    printed = "".join(run.text for run in Fonts().runs(text))
    assert sorted(filter(str.isalnum, printed)) == sorted(filter(str.isalnum, text))


@pytest.mark.parametrize("accents", ["\u0301" * 11, "\u0301\u0323" * 190, "\u0301\u200b" * 190])
def test_a_heap_of_accents_is_refused(accents):
    [found] = worksheets.check({"title": "a" + accents, "task": [{"exercise": "queens.stack"}]})
    assert (found.code, found.option) == ("too-many-accents", "title")
    assert "10 accents" in found.text()


def test_a_heap_of_accents_is_never_sorted_whole(monkeypatch):
    """The time for that grows with the square of its height."""
    lengths, normalize = [], unicodedata.normalize
    monkeypatch.setattr(
        unicodedata,
        "normalize",
        lambda form, text: lengths.append(len(text)) or normalize(form, text),
    )
    heap = "a" + "\u0301\u0323" * 3000
    Path("heap.toml").write_text(f'[[task]]\nexercise = "text"\ntext = "{heap}"', encoding="utf-8")
    assert [found.code for found in worksheets.check("heap.toml")] == ["too-many-accents"]
    assert max(lengths) < 200


def test_without_harfbuzz_latin_prints_and_the_rest_is_refused(monkeypatch, request):
    monkeypatch.setitem(sys.modules, "uharfbuzz", None)
    can_shape.cache_clear()
    request.addfinalizer(can_shape.cache_clear)
    assert "Nguyễn Жук" in pdf.text(worksheets.sheet("queens", title="Nguyễn Жук").files[0])
    with pytest.raises(worksheets.WorksheetError, match="in the browser"):
        worksheets.sheet("queens", title="سلم")
