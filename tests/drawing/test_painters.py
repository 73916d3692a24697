import io
import re
from pathlib import Path
from xml.etree import ElementTree

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageFilter

import worksheets
from tests.checkers import knight, queens
from tests.readback import svg

PUZZLE = "12.43..22..34.21"
FIGURES = {
    "gallery": lambda **look: worksheets.draw_queens(5, fundamental=True, **look),
    "attacks": lambda **look: worksheets.draw_queens(queens="a1,d4", attacks=True, **look),
    "tour": lambda **look: worksheets.draw_knight(6, closed=True, **look),
    "hints": lambda **look: worksheets.draw_knight(path="a1,b3", hints=True, **look),
    "shapes": lambda **look: worksheets.draw_sudoku(
        PUZZLE, solution=True, symbols="shapes", **look
    ),
    "steps": lambda **look: worksheets.draw_sudoku(PUZZLE, steps=True, symbols="ÄБψé", **look),
}
NO_CAIRO = """
import sys
class NoCairo:
    def find_spec(self, name, *_):
        if name == "cairocffi":
            raise OSError("no library called cairo-2 was found")
sys.meta_path.insert(0, NoCairo())
"""


def differing_share(one, other):
    """Blurred first, since renderers smooth edges differently."""
    other = other.resize(one.size)
    one, other = (
        image.convert("RGB").filter(ImageFilter.GaussianBlur(2)) for image in (one, other)
    )
    far = (
        ImageChops.difference(one, other).convert("L").point(lambda value: 255 if value > 48 else 0)
    )
    return far.histogram()[255] / (one.width * one.height)


@pytest.mark.parametrize("name", FIGURES)
@pytest.mark.parametrize("theme", ["print", "color"])
def test_the_svg_and_pdf_painters_agree(name, theme):
    try:
        import cairosvg
    except OSError:
        pytest.skip("needs system Cairo to render SVG")
    drawing = FIGURES[name](theme=theme, width="100mm")
    from_svg = Image.open(io.BytesIO(cairosvg.svg2png(drawing.to_bytes("svg"), dpi=200)))
    from_pdf = pypdfium2.PdfDocument(drawing.to_bytes("pdf"))[0].render(200 / 72).to_pil()
    assert differing_share(from_svg, from_pdf) < 0.0002
    assert differing_share(from_svg, ImageChops.offset(from_pdf, 4, 0)) > 0.002


@pytest.mark.parametrize("name", FIGURES)
def test_an_svg_uses_only_what_every_program_understands(name):
    root = ElementTree.fromstring(FIGURES[name](width="8cm").to_bytes())
    tags = {item.tag.removeprefix(svg.SVG) for item in root.iter()}
    assert tags <= {"svg", "title", "desc", "defs", "path", "use", "rect", "circle", "polyline"}
    assert not {key for item in root.iter() for key in item.attrib} & {"style", "class"}
    assert root.get("width") == "80.00mm" and root.find(svg.SVG + "title").text
    assert len(root.find(svg.SVG + "desc").text) > 20


def test_two_figures_share_no_ids():
    one, other = (worksheets.draw_queens(size).to_bytes().decode() for size in (8, 9))
    ids = [set(re.findall(r' id="(.*?)"', text)) for text in (one, other)]
    assert all(ids) and not ids[0] & ids[1]


def test_drawn_answers_read_back(cli):
    cli("queens draw --queens b1 -o q.svg")
    cli("knight draw --size 5x6 --closed --style numbers -o k.svg")
    seen = svg.board("q.svg", 8, 8)
    assert queens.is_solution(seen.queens, 8) and seen.pieces[7, 1] == "♛"
    assert knight.is_tour(svg.board("k.svg", 5, 6).route, 5, 6, closed=True)


def test_the_slides_follow_the_search():
    files = worksheets.draw_queens(4, steps=True).save()
    changes = [frozenset(after) for event, _, after in queens.search(4) if event != "refuse"]
    assert [svg.board(file, 4, 4).queens for file in files] == [frozenset(), *changes[:13]]


def test_hints_show_the_onward_counts(cli):
    cli("knight draw --path a1,b3 --hints -o h.svg")
    counts = {(3, 0): "3", (3, 2): "7", (4, 3): "7", (6, 3): "5", (7, 2): "3"}
    assert svg.board("h.svg", 8, 8).texts == counts
    assert "choice is a5" in Path("h.svg").read_text(encoding="utf-8")


def test_png_works_without_cairo(process):
    words = "knight draw --size 5 --width 4in --dpi 150 -o"
    run = process(f"{words} plain.png", NO_CAIRO)
    assert run.communicate()[1] == b"" and run.returncode == 0
    worksheets.draw_knight(5, width="4in", dpi=150).save("usual.png")
    plain, usual = Image.open("plain.png"), Image.open("usual.png")
    for image in (plain, usual):
        assert (image.width, round(image.info["dpi"][0])) == (600, 150)
        assert image.getpixel((0, 0)) == (255, 255, 255)
    assert plain.size == usual.size and differing_share(usual, plain) < 0.002


def test_a_pdf_figure_is_cropped_tight():
    [page] = pypdfium2.PdfDocument(worksheets.draw_sudoku(PUZZLE).to_bytes("pdf"))
    picture = page.render(2, grayscale=True).to_pil()
    left, top, right, bottom = picture.point(lambda grey: 255 if grey < 128 else 0).getbbox()
    assert max(left, top, picture.width - right, picture.height - bottom) < 0.03 * picture.width


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[colours]\nink = 1", "Did you mean '[colors]'?"),
        ('[colors]\nink = "red"', "like"),
        ("[lines]\ngird = 1", "Did you mean 'grid'?"),
        ("[lines]\ngrid = 0.1", "from 0.4"),
        ("format = 2", "newer version"),
    ],
)
def test_a_bad_theme_is_explained(cli, text, message):
    Path("t.toml").write_text(text)
    outcome = cli("queens draw --theme t.toml")
    assert outcome.status == 2 and "t.toml" in outcome.err and message in outcome.err


def test_a_png_keeps_its_colours():
    image = Image.open(io.BytesIO(worksheets.draw_queens(theme="color").to_bytes("png")))
    commonest = [color for _, color in sorted(image.getcolors(100_000))[-2:]]
    assert sorted(commonest) == [(0xCF, 0xE2, 0xF1), (255, 255, 255)]
