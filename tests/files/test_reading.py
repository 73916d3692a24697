import codecs
import contextlib
import io
import sys
import zipfile
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

import worksheets
from worksheets.base.limits import MOST_INPUT_BYTES
from worksheets.base.problems import WorksheetError
from worksheets.files.decoding import decode
from worksheets.files.reading import read_file

GERMAN = "Käthe Müster\nSören Großbeispiel\nRenée Übung\n"


def test_reads_a_file(tmp_path):
    (tmp_path / "a.txt").write_bytes(b"\xff1")
    assert read_file(tmp_path / "a.txt").data == b"\xff1"


def test_names_a_missing_file_and_a_folder(tmp_path):
    with pytest.raises(WorksheetError, match=r"none\.txt does not exist"):
        read_file(tmp_path / "none.txt")
    with pytest.raises(WorksheetError, match="is a folder"):
        read_file(tmp_path)


def test_names_a_lack_of_permission(tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError

    monkeypatch.setattr(type(tmp_path), "open", refuse)
    with pytest.raises(WorksheetError, match="permission was denied"):
        read_file(tmp_path / "locked.xlsx")


def test_refuses_a_file_past_the_limit(tmp_path):
    with (tmp_path / "big.txt").open("wb") as file:
        file.truncate(MOST_INPUT_BYTES + 1)
    with pytest.raises(WorksheetError, match="limit of 50 MB"):
        read_file(tmp_path / "big.txt")


def test_refuses_an_endless_stream(monkeypatch):
    monkeypatch.setattr(sys, "stdin", SimpleNamespace(buffer=SimpleNamespace(read=bytes)))
    with pytest.raises(WorksheetError, match="limit of 50 MB"):
        read_file("-")


def test_names_a_closed_standard_input(monkeypatch):
    monkeypatch.setattr(sys, "stdin", None)
    with pytest.raises(WorksheetError, match="Standard input"):
        read_file("-")


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
@pytest.mark.parametrize("text", [GERMAN, "Иван Пример\nЮлия Проба\n", "王一\n李例\n", "1..4" * 4])
def test_unicode(text, encoding, mark):
    assert decode((mark + text).encode(encoding), "f") == (text, ())


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (GERMAN, "cp1252"),
        ("MüllerJör;Müller\nGroßAnn;Groß\nKrügerMia;Krüger\n", "cp1252"),
        (GERMAN, "mac_roman"),
        (GERMAN, "cp850"),
        ("Björn Muster\n", "mac_roman"),
        ("Max Weiß\n", "cp850"),
        ("Hélène Façade\nNiño Ejemplo\nJoão Exemplo\nSøren Prøve\nMiloš Test\n", "cp1252"),
        ("„Füchse“ – Liste\nSeán O’Sample\n", "cp1252"),
        ("Paweł Przykład\nMałgorzata Próba\n", "cp1250"),
        ("Jiří Příklad\nZdeněk Vzor\n", "cp1250"),
        ("Ayşe Örnek\nÇağrı Deneme\n", "cp1254"),
        ("Иван Пример\nЮлия Проба\n", "cp1251"),
        ("Μαρία Δοκιμή\nΝίκος Παράδειγμα\n", "cp1253"),
        ("张三\n李四\n王五\n", "gbk"),
        ("陳大文\n林小明\n王美麗\n", "cp950"),
        ("山田 太郎\n見本 はなこ\n", "cp932"),
        ("محمد مثال\nليلى تجربة\n", "cp1256"),
    ],
)
def test_code_pages(text, encoding):
    decoded = decode(text.encode(encoding), "f")
    assert decoded.text == text
    assert [notice.code for notice in decoded.notices] == ["read-in-old-encoding"]


def test_an_old_encoding_is_named_with_its_accented_words():
    [notice] = decode(("Max Muster\n" * 30_000 + GERMAN).encode("cp1252"), "f").notices
    words = "'Käthe', 'Müster', 'Sören', 'Großbeispiel', 'Renée' and 'Übung'"
    assert "was read as Windows-1252" in notice.text() and words in notice.text()
    assert "Windows-1252" in notice.text("de")


def test_two_encodings_in_one_file_and_a_file_that_is_cut_off():
    data = GERMAN.encode() + "Jürgen\n".encode("cp1252")
    assert "'KÃ¤the'" in decode(data, "f").notices[0].text()
    with pytest.raises(WorksheetError, match=r"f, line 4: .*UTF-8"):
        decode((GERMAN + "Jü").encode()[:-1], "f")


def test_a_class_list_and_a_recipe_say_how_they_were_read(tmp_path):
    (tmp_path / "7b.csv").write_bytes(GERMAN.encode("cp1252"))
    recipe = 'title = "Übung für Käthe"\n[[task]]\nexercise = "knight.moves"'
    (tmp_path / "r.toml").write_bytes(recipe.encode("cp1252"))
    result = worksheets.build(
        tmp_path / "r.toml", roster=tmp_path / "7b.csv", output=tmp_path / "a"
    )
    told = [notice for notice in result.notices if "was read as Windows-1252" in notice]
    assert sorted("'für'" in notice for notice in told) == [False, True]


def test_line_ends_accents_and_padding():
    assert decode("a\r\nb\rc\r\r\nA\u0308\0\n\x1a".encode(), "f").text == "a\nb\nc\nÄ\n"


def zipped(part, content=""):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        archive.writestr(part, content)
    return buffer.getvalue()


@pytest.mark.parametrize(
    ("data", "kind"),
    [
        (b"%PDF-1.7\n", "a PDF"),
        (b"{\\rtf1 Max}", "rich text"),
        (b"\x89PNG\r\n\x1a\n", "a picture"),
        (b"\xff\xd8\xff\xe0", "a picture"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", r"\.xls "),
        (zipped("word/document.xml"), "Word"),
        (zipped("mimetype", "application/vnd.oasis.opendocument.spreadsheet"), r"\.ods"),
        (zipped("a.txt"), "zip archive"),
        (bytes(range(256)), "not a text file"),
        (bytes(100), "not a text file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_says_what_a_binary_file_is(data, kind):
    with pytest.raises(WorksheetError, match=kind):
        decode(data, "f")


@given(st.sampled_from([b"", codecs.BOM_UTF8, codecs.BOM_UTF16_LE]), st.binary())
def test_any_bytes_give_text_or_our_error(mark, data):
    with contextlib.suppress(WorksheetError):
        assert "\r" not in decode(mark + data, "f").text
