"""What maths and computing teachers type is printed, although Markdown has a use for its signs."""

from random import Random

import docx
import pdfplumber
import pytest

from tests.content.test_markdown import task
from tests.readback import pdf
from tests.shaping.sheets import built
from worksheets.model.blocks import Lines
from worksheets.model.markdown import paragraphs_of, read_markdown

AS_TYPED = [
    "Work out 2*3*4.",
    "Three take 2*3+1 moves, and four take 2*7+1.",
    "a*b*c, n*(n-1)*2 and (a+b)*(c+d)*(e+f)",
    "2**3**2, a**b**c and x**2 + y**2",
    "2 * 3 * 4 and 2 *3* 4",
    "length*width*height, n!*2*m! and 2*-3*-4",
    "Schüler*innen und Lehrer*innen",
    "a*b* matches aab",
    "*.txt or *.* or (*) or (*)",
    'Type "*" or "*", and /*this*/.',
    "T(4)=___+___ at (___,___)",
    "___*___*___ = 24",
    "_ _ _",
    "___",
    "_at and ca_",
    "x_1 + x_2 in __init__",
    "How many?\na) seven\nb) eight",
    "1. a\n1. b\n1. c",
    "3) a\n5) b",
    "01. a\n02. b",
    "12. Mai ist ein Montag.",
    "12. 3. 2025",
    "1) - 5 + 3\n2) > or <",
    "+ fast",
    "3\n---\n4",
    "52\n- 17\n----\n35\n====",
    "12\n* 3",
    "*\n**\n***",
    "* * *",
    "- - -",
    "> 5 moves",
    ">>> 2**3\n8",
    "for disk in tower:\n    move(disk)",
    r"\\server\share, C:\*.txt, A \ B, \{1\} and \d+\.\d",
    "Open C:\\\nnow",
    "a[i](x) and <xs:element>",
    "[1]: Euler",
    "Write &lt; for <.",
    "Wie geht`s, was gibt`s?",
]


def marked(text):
    """Return the printed text, with <b>, <i> or <c> around what is bold, italic or code."""
    printed = ""
    for block in read_markdown(text):
        for span in block.content:
            style = "".join(name for name, is_on in zip("bic", span[1:], strict=True) if is_on)
            printed += f"<{style}>{span.text}</{style}>" if style else span.text
    return printed


@pytest.mark.parametrize("text", AS_TYPED)
def test_it_prints_as_typed(text):
    assert paragraphs_of(read_markdown(text)) == text


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("**2*3*4** is *2*12*.", "<b>2*3*4</b> is <i>2*12</i>."),
        ("*Try 2*-3 now*", "<i>Try 2*-3 now</i>"),
        ("(*one*), „**two**“ and ***three***!", "(<i>one</i>), „<b>two</b>“ and <bi>three</bi>!"),
        ("**yes**/**no**, x=**5**", "<b>yes</b>/<b>no</b>, x=<b>5</b>"),
        ("**Task 1** 3 disks: **___**", "<b>Task 1</b> 3 disks: <b>___</b>"),
        ("un**believ**able, the *n*th", "un<b>believ</b>able, the <i>n</i>th"),
        ("**one\ntwo** `a*b` *`c`*", "<b>one\ntwo</b> <c>a*b</c> <ic>c</ic>"),
        (r"\*a\* and \_\_", "*a* and __"),
        ("\\- a\n12\\. Mai", "- a\n12. Mai"),
        ('[a](b.org "c") <https://d.org>', 'a (b.org) "c" https://d.org'),
    ],
)
def test_styles_escapes_and_links_work_among_it(text, printed):
    assert marked(text) == printed


def test_lists_quotations_and_writing_lines_work_among_it():
    *blocks, last = read_markdown("Choose:\n- 4\n- 8\n  * even\n\n* * *\n> 1. said\n\n---")
    shapes = [(block.depth, block.label) for block in blocks]
    assert shapes == [(0, ""), (1, "•"), (1, "•"), (2, "•"), (0, ""), (2, "1.")]
    assert last == Lines(1)
    assert paragraphs_of(read_markdown("* a\n\n* * *")) == "• a\n* * *"


def test_no_calculation_loses_a_sign():
    rng = Random(1)
    operands = ["2", "17", "-3", "0.5", "n", "x_1", "n!", "(n-1)", "a[i]", "___", "?", "π", "x²"]
    for _ in range(300):
        signs = rng.choices(["*", "*", "**", " * ", "+", " = ", "/"], k=rng.randint(2, 6))
        text = rng.choice(operands) + "".join(sign + rng.choice(operands) for sign in signs)
        assert marked(f"Find **all** of {text}.") == f"Find <b>all</b> of {text}."


def test_the_sheet_and_the_key_keep_the_lines_and_the_margin():
    text = "Say:\nIs 2*3*4 ___?\na) yes\n    surely\n\n20250. far\n\n3) c\n5) d"
    for file in built(task(text, lines=1, answer="No.")).files:
        with pdfplumber.open(file) as document:
            left = {line["text"]: line["x0"] for line in document.pages[0].extract_text_lines()}
        assert {"Is 2*3*4 ___?", "a) yes", "surely", "20250. far", "3) c", "5) d"} <= set(left)
        assert left["20250. far"] >= left["a) yes"] - 0.1
        assert pdf.faults(file) == []


def test_an_indent_is_printed_unless_it_fills_the_line():
    [sheet] = built(task(f"first\n    second\n{' ' * 400}third")).files
    with pdfplumber.open(sheet) as document:
        left = {word["text"]: word["x0"] for word in document.pages[0].extract_words()}
    assert left["second"] > left["first"] + 5
    assert left["third"] == pytest.approx(left["first"])


def test_word_keeps_the_lines_and_counts_as_typed():
    text = "Is 2*3*4 ___?\na) yes\n\n3) c\n5) d\n\n07. e"
    document = docx.Document(str(built(task(text), output="a.docx").files[0]))
    paragraphs = {paragraph.text: paragraph._p for paragraph in document.paragraphs}
    assert {"Is 2*3*4 ___?\na) yes", "07.\te"} <= set(paragraphs)
    for item, first in (("c", "3"), ("d", "5")):
        number = paragraphs[item].pPr.numPr.numId.val
        level = f"w:abstractNum[@w:abstractNumId={number}]/w:lvl[1]"
        counting = f"{level}/w:start/@w:val | {level}/w:lvlText/@w:val"
        assert document.part.numbering_part.element.xpath(counting) == [first, "%1)"]
