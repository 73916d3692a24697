"""Word files are read back with python-docx, and compared with the document they came from."""

import dataclasses
import io
import re
import zipfile
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

import docx
import pytest
from docx.oxml.ns import qn
from PIL import Image, ImageChops, ImageStat

import worksheets
from worksheets import puzzles
from worksheets.api import rendering
from worksheets.drawing.figure import Box, Figure
from worksheets.drawing.fonts import Fonts
from worksheets.drawing.theme import load_theme
from worksheets.layout.metrics import Metrics
from worksheets.model.blocks import Board, Code, Gap, LetterColumn, Panel, Table, Words
from worksheets.model.document import Chapter, Document, Section, Task
from worksheets.model.printed import printed_document
from worksheets.writers.png import paint_png, paint_stand_in
from worksheets.writers.word.writing import write_word

TEMPLATES = sorted(path.stem for path in (Path(__file__).parents[2] / "templates").glob("*.toml"))
EXERCISES = [
    f"{name}.{exercise}" for name in puzzles.NAMES for exercise in puzzles.puzzle(name).exercises
]
UNPRINTED = {
    "legend",
    "page_heading",
    "exercise",
    "style",
    "use",
    "topic",
    "level",
    "name",
    "spare",
    "bookmark",
    "tiles",
}
IN_THE_FOOTER = {"footer", "mark"}
UNPRINTED |= {"source", "responses", "also"}
SUDOKU = {"task": [{"exercise": "sudoku.solve", "size": 4, "count": 1}]}


def opened(data):
    return docx.Document(io.BytesIO(data))


def made(recipe, files=None, **options):
    return worksheets.render(recipe, files, output="a.docx", seed=1, **options)


def written(*tasks):
    document = Document("T", "T", "", "en", [], [Section([Chapter(tasks)])])
    return opened(write_word(document, Metrics("a4", load_theme(None), Fonts())))


def squeezed(text):
    return "".join(text.split())


def count_to(file):
    """Each paragraph, with the label that its list gives it."""
    starts = {
        entry.get(qn("w:abstractNumId")): [
            next(entry.iter(qn(f"w:{name}"))).get(qn("w:val"))
            for name in ("start", "numFmt", "lvlText")
        ]
        for entry in file.part.numbering_part.element.iter(qn("w:abstractNum"))
    }
    seen = Counter()
    for paragraph in file.element.body.iter(qn("w:p")):
        label = ""
        for number in paragraph.xpath("w:pPr/w:numPr/w:numId/@w:val"):
            first, kind, pattern = starts[number]
            value = int(first) + seen[number]
            seen[number] += 1
            label = pattern.replace("%1", chr(96 + value) if kind == "lowerLetter" else str(value))
        yield label, paragraph


def text_of(file):
    return squeezed("".join(label + paragraph.text for label, paragraph in count_to(file)))


def contents(thing, filled=True):
    """Every text and figure below it. It knows few blocks by name, so it finds new ones too."""
    if isinstance(thing, str | Figure):
        yield thing
    elif isinstance(thing, Gap):
        yield thing.answer * filled
    elif isinstance(thing, LetterColumn) and thing.has_pictures:
        yield from (thing.task, thing.ring_label, thing.name)
        for emoji, letter in thing.rows:
            yield from (Figure(Box(0, 0, 1, 1), (), "", description=emoji), letter)
    elif isinstance(thing, list | tuple):
        for item in thing:
            yield from contents(item, filled)
    elif dataclasses.is_dataclass(thing) and not (isinstance(thing, Chapter) and not thing.tasks):
        if isinstance(thing, Task) and thing.number:
            yield f"{thing.number}{thing.title}"
        for field in dataclasses.fields(thing):
            if field.name not in UNPRINTED | IN_THE_FOOTER:
                yield from contents(getattr(thing, field.name), getattr(thing, "filled", filled))


@pytest.fixture
def compare(monkeypatch):
    """Builds a recipe, and checks each file against its document."""

    def check(content, metrics, crowded=None):
        data = write_word(content, metrics, crowded)
        file, wanted = opened(data), list(contents(printed_document(content).sections))
        text = text_of(file)
        for sentence, times in Counter(squeezed(s) for s in wanted if isinstance(s, str)).items():
            assert not sentence or text.count(sentence) >= times, sentence
        footers = [section.footer.paragraphs[0].text for section in file.sections]
        assert all(any(own.footer in text for text in footers) for own in content.sections)
        alts = Counter(file.element.xpath("//wp:docPr/@descr"))
        assert not Counter(f.description or f.title for f in wanted if isinstance(f, Figure)) - alts
        assert "" not in alts
        for link in file.element.xpath("//a:blip//@r:embed"):
            assert file.part.related_parts[link].blob.startswith((b"\x89PNG", b"<?xml"))
        styles = {style.style_id for style in file.styles}
        assert set(file.element.xpath("(//w:pStyle|//w:rStyle|//w:tblStyle)/@w:val")) <= styles
        page = file.sections[0]
        room = page.page_width - page.left_margin - page.right_margin
        for table in file.tables:
            assert sum(column.width for column in table.columns) <= room * 1.02
        checked.append(content)
        return data

    def build(recipe, **options):
        assert len(made(recipe, **options)) == len(checked)

    checked = []
    monkeypatch.setattr(rendering, "word_of", check)
    return build


@pytest.mark.parametrize("name", EXERCISES)
@pytest.mark.slow
def test_every_exercise_is_all_there(compare, name):
    look = [{}, {"theme": "junior"}, {"theme": "color", "lang": "de"}][EXERCISES.index(name) % 3]
    compare({"task": [{"exercise": name}]}, notes=True, hint_cards=True, **look)


@pytest.mark.parametrize("name", TEMPLATES)
@pytest.mark.slow
def test_every_template_is_all_there(compare, name, monkeypatch):
    # The test above has painted each exercise's pictures.
    monkeypatch.setattr("worksheets.writers.png.paint_stand_in", lambda *_: b"\x89PNG")
    compare(name, lang="de", layout="pages", key="separate" if "test" in name else "append")


def test_a_test_in_groups_is_all_there(compare):
    compare("queens-lesson", test=True, groups="A,B", grades="de")


def test_a_series_has_a_key_for_each_sheet():
    assert list(made(SUDOKU, series=2)) == [
        "a-01.docx",
        "a-01-key.docx",
        "a-02.docx",
        "a-02-key.docx",
    ]


def test_the_pupils_file_has_no_answers_in_its_gaps():
    file = written(
        Task(parts=[[Table(("A",), ((Gap("secret"),),)), Code((("x", Gap("secret")),))]])
    )
    assert "secret" not in file.element.xml


def test_headings_code_and_tables_are_real():
    blocks = [
        Words("Why?", leads=True, label="a)"),
        Code((("  x = 1",),)),
        Table(("A",), (("1",),)),
    ]
    file = written(Task(number=3, title="Search", level="easy", points="6 P.", parts=[blocks]))
    assert [(p.style.name, p.text.replace("\xa0", "")) for p in file.paragraphs if p.text] == [
        ("Heading 2", "Search\t6 P."),
        ("Question", "Why?"),
        ("Code", "  x = 1"),
    ]
    assert [label for label, _ in count_to(file) if label] == ["3", "a)"]
    assert [cell.text for cell in file.tables[-1].columns[0].cells] == ["A", "1"]


def test_a_board_has_its_printed_size():
    file = opened(made({"task": [{"exercise": "sudoku.solve", "count": 1}]})["a.docx"])
    assert 90 <= max(shape.width.mm for shape in file.inline_shapes) <= 130


def test_paper_language_title_and_page_fields():
    file = opened(made(SUDOKU, paper="a5", lang="de", title="Montag")["a.docx"])
    [page] = file.sections
    assert (round(page.page_width.mm), round(page.page_height.mm)) == (148, 210)
    assert file.core_properties.title == "Montag"
    assert file.styles.element.xpath("//w:lang/@w:val") == ["de-DE"]
    assert page.footer._element.xpath("//w:instrText/text()") == ["PAGE", "NUMPAGES"]
    assert "Montag" in page.header.paragraphs[0].text


def test_children_get_large_type_and_their_key_does_not():
    styles = opened(made(SUDOKU, theme="junior", key="append")["a.docx"]).styles
    assert (styles["Body Text"].font.size.pt, styles["Key Body Text"].font.size.pt) == (14, 11)


def test_each_pupil_starts_a_page():
    files = made(SUDOKU, {"c.txt": "Zoë\nשרה כהן\n".encode()}, roster="c.txt")
    sections = opened(files["a.docx"]).sections
    assert [section.start_type.name for section in sections] == ["NEW_PAGE"] * 2
    for section, name in zip(sections, ("Zoë", "שרה כהן"), strict=True):
        assert name in section.header.paragraphs[0].text
        assert squeezed(name) in text_of(opened(files["a-key.docx"]))


def test_users_text_stays_text():
    typed = '</w:t><w:fldSimple w:instr="DATE"/> & {PAGE} <page> https://example.org'
    recipe = {"title": typed, "task": [{"exercise": "text", "title": typed, "text": typed}]}
    data = made(recipe)["a.docx"]
    assert text_of(opened(data)).count(squeezed(typed)) == 3
    assert opened(data).core_properties.title == typed
    archive = zipfile.ZipFile(io.BytesIO(data))
    for name in archive.namelist():
        if name.endswith((".xml", ".rels")):
            tags = {element.tag for element in ElementTree.fromstring(archive.read(name)).iter()}
            assert not tags & {qn("w:fldSimple"), qn("w:hyperlink")}
            assert b"TargetMode" not in archive.read(name)


def test_control_characters_in_alt_text_become_spaces():
    figure = dataclasses.replace(puzzles.puzzle("queens").emblem, description='a\x00"b\uffff')
    file = written(Task(panels=[Panel("t", "T", "L", picture=figure)], parts=[[Board(figure)]]))
    assert file.element.xpath("//wp:docPr/@descr") == ['a "b '] * 2


def test_the_fallback_looks_like_the_figure(monkeypatch):
    seen = []
    monkeypatch.setattr(rendering, "word_of", lambda content, *_: seen.append(content) or b"")
    made("chess-kids", key="append")
    for figure in [item for item in contents(seen[0].sections) if isinstance(item, Figure)][::4]:
        look = (figure, load_theme(None), Fonts(), 30)
        ours, true = (
            Image.open(io.BytesIO(png)).convert("L").resize((40, 40))
            for png in (paint_stand_in(*look), paint_png(*look, 160))
        )
        assert ImageStat.Stat(ImageChops.difference(ours, true)).mean[0] < 6


def test_another_process_writes_the_same_bytes_without_lxml_or_cairo(process):
    blocked = "import sys; sys.modules.update(lxml=None, cairosvg=None)"
    run = process("queens sheet --seed 1 -o a.docx", blocked, {"TZ": "Asia/Tokyo"})
    assert not run.communicate()[1]
    worksheets.sheet("queens", seed=1, output="b.docx")
    assert Path("a.docx").read_bytes() == Path("b.docx").read_bytes()
    assert {entry.date_time[0] for entry in zipfile.ZipFile("a.docx").infolist()} == {1980}


def test_a_stale_key_goes_unless_it_is_edited_or_a_pdf(cli):
    cli("queens sheet -o a.pdf")
    cli("queens sheet --hint-cards -o a.docx")
    docx.Document().save("a-hints.docx")
    outcome = cli("queens sheet --key none -o a.docx")
    assert re.search("Removed .*a-key.docx", outcome.err)
    left = {path.name for path in Path().glob("a*")}
    assert left == {"a.docx", "a-hints.docx", "a.pdf", "a-key.pdf"}


def test_what_does_not_fit_is_refused_and_changes_nothing(cli):
    cli("queens sheet --key none -o a.docx")
    earlier = Path("a.docx").read_bytes()
    outcome = cli("knight sheet --size 30 --per-page 2 --paper a5 -o a.docx")
    assert outcome.status == 2 and "too small to read" in outcome.err
    assert [path.read_bytes() for path in Path().iterdir()] == [earlier]


def test_no_key_comes_from_a_word_file_without_a_code(cli):
    docx.Document().save("a.docx")
    outcome = cli("key a.docx")
    assert outcome.status == 2 and "a.docx is a Word file" in outcome.err
