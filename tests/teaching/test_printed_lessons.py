"""The templates' pages, read back from the PDF."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import groupby

import pypdfium2
import pypdfium2.raw as raw
import pytest

from tests.per_puzzle import gathered
from tests.readback import pdf
from tests.teaching.lessons import (
    EXERCISES,
    TEMPLATES,
    boards_of,
    lesson,
    printed_grid,
    seen_in,
    squeezed,
    template_plan,
    with_pages,
)
from tests.teaching.stepwise import SINGLES, worked
from worksheets import list_templates
from worksheets.api.rendering import pdf_of
from worksheets.compose.document.documents import document
from worksheets.layout.metrics import Metrics

pytestmark = pytest.mark.slow

PAPER_OF_SEED = {1: "a4", 2: "a4", 3: "letter", 4: "letter"}
POSTERS = [name for name in TEMPLATES if name.endswith("-poster")]
PAPERS = {"a4": (210, 297), "letter": (216, 279)}
each_printing = pytest.mark.parametrize(
    "seed", PAPER_OF_SEED, ids=["en-a4", "de-a4", "en-letter", "de-letter"]
)
each_template = pytest.mark.parametrize("template", TEMPLATES)

# In millimetres. For older pupils, cells may shrink from 9 to 8.5 to keep the gutter.
CELLS = {
    False: {"write": (8.5, 11), "pencil": (14, 14), "cut": (25, 25)},
    True: {"write": (12, 18), "pencil": (14, 18), "cut": (25, 25)},
}
ANSWERED_BESIDE_THE_BOARD = gathered("teaching", "ANSWERED_BESIDE_THE_BOARD")
WITHOUT_CELLS = gathered("teaching", "WITHOUT_CELLS", set())
_ON_BOARDS = {name.partition(".")[0] for name in EXERCISES if name not in WITHOUT_CELLS}
WITH_CELLS = [one.name for one in list_templates() if _ON_BOARDS & set(one.puzzles)]
WITH_CELLS = [name for name in WITH_CELLS if name not in POSTERS]


@cache
def _printed(template, seed):
    worksheet = lesson(template, seed)
    plan = template_plan(template, worksheet.view.lang, PAPER_OF_SEED[seed])
    metrics = Metrics(plan.settings.paper, plan.theme, plan.fonts)
    whole = document(worksheet, "pupils")
    return pdf_of(replace(whole, sections=whole.sections[:1]), metrics)


def pages(template, seed):
    return list(pypdfium2.PdfDocument(_printed(template, seed)))


@cache
def inked(template, seed):
    """Each page as a picture with a pixel to a point, in which ink is not zero."""
    pictures = (page.render(grayscale=True).to_pil() for page in pages(template, seed))
    return [picture.point(lambda grey: 255 if grey < 245 else 0) for picture in pictures]


def pieces_of_text(page):
    textpage = page.get_textpage()
    found = page.get_objects([raw.FPDF_PAGEOBJ_TEXT], max_depth=1, textpage=textpage)
    return [squeezed(piece.extract()).casefold() for piece in found]


def contents(seen):
    """Equal for a board in a figure and the same board in the PDF."""
    written = {at: seen.texts.get(at, "") + "".join(seen.small.get(at, ())) for at in seen.squares}
    return seen.rows, [sorted(text) for text in written.values()], set(seen.pieces)


@cache
def printed_boards(template, seed):
    boards = (seen for page in pages(template, seed) for seen in pdf.page_boards(page))
    return [(contents(seen), round(seen.cell / pdf.MM, 1)) for seen in boards]


def cells_of_the_wrong_size(template, seed, exercises):
    worksheet, wrong = lesson(template, seed), set()
    ranges, asked = CELLS[worksheet.view.junior], []
    for entry, task in with_pages(worksheet):
        if entry.task.exercise in exercises:
            boards = [board for board in boards_of(task.parts) if board.use in ranges]
            assert boards, f"task {task.number}"
            asked += [(task, contents(s), ranges[b.use]) for b in boards for s in seen_in(b)]
    assert asked
    for task, wanted, own in asked:
        sizes = {size for found, size in printed_boards(template, seed) if found == wanted}
        assert sizes, f"task {task.number}"
        # Boards that read alike cannot be told apart, so each size must suit one of them.
        alike = [limits for _, other, limits in asked if other == wanted]
        unfit = {size for size in sizes if not any(least <= size <= most for least, most in alike)}
        has_own = any(own[0] <= size <= own[1] for size in sizes)
        wrong |= {(task.exercise, size) for size in (unfit if has_own else sizes)}
    return wrong


@each_printing
@each_template
def test_no_page_but_the_last_is_more_than_a_quarter_empty(template, seed):
    shares = []
    for picture in inked(template, seed):
        _, rows = picture.getprojection()
        gaps = (len(list(run)) for has_ink, run in groupby(rows) if not has_ink)
        shares.append(round(max(gaps) / picture.height, 3))
    assert max(shares[:-1], default=0) <= 0.25, shares
    assert len(shares) > 1 or template in ("queens-12", "puzzle-of-the-week", *POSTERS)


@each_printing
@each_template
def test_no_ink_is_within_10_mm_of_the_edge(template, seed):
    for number, picture in enumerate(inked(template, seed), 1):
        size = sorted(side / pdf.MM for side in picture.size)
        assert size == pytest.approx(PAPERS[PAPER_OF_SEED[seed]], abs=1)
        left, top, right, bottom = picture.getbbox()
        margins = left, top, picture.width - right, picture.height - bottom
        assert min(margins) >= 10 * pdf.MM, f"page {number}"


@each_printing
@each_template
def test_each_panel_that_a_task_needs_stands_once(template, seed):
    entries = lesson(template, seed).sheets[0].entries
    needed = {
        (entry.puzzle, panel.topic): panel.title
        for entry in entries
        for part in entry.parts
        for panel in part.panels
    }
    wants_rules = lesson(template, seed).records.rules
    taught = [entry for entry in entries if entry.puzzle and wants_rules and entry.task.rules]
    assert {(entry.puzzle, "rule") for entry in taught} <= needed.keys()
    titles = Counter(squeezed(title).casefold() for title in needed.values())
    printed = Counter(text for page in pages(template, seed) for text in pieces_of_text(page))
    assert {title: printed[title] for title in titles} == titles


@each_printing
@pytest.mark.parametrize(
    "template",
    [name for name in WITH_CELLS if name not in ("queens-12", "backtracking-test", "puzzle-book")],
)
def test_cells_to_write_in_have_the_size_for_the_age(template, seed):
    exercises = set(EXERCISES) - ANSWERED_BESIDE_THE_BOARD - {"queens.tree"}
    assert cells_of_the_wrong_size(template, seed, exercises - WITHOUT_CELLS) == set()


def test_the_boards_of_a_search_tree_have_room_for_a_dot():
    """Six boards stand side by side, so their cells cannot have the usual size."""
    for seed in PAPER_OF_SEED:
        small = cells_of_the_wrong_size("queens-lesson", seed, ["queens.tree"])
        assert min(size for _, size in small) >= 6


@each_printing
@pytest.mark.parametrize("template", ["sudoku-lesson", "sudoku-booklet"])
def test_a_sudoku_that_needs_pencil_marks_has_room_for_them(template, seed):
    uses = [
        boards_of(part.question)[0].use
        for entry in lesson(template, seed).sheets[0].entries
        if entry.task.exercise == "sudoku.solve"
        for record, part in zip(entry.records, entry.parts, strict=True)
        if 0 in worked(printed_grid(record, part), SINGLES)
    ]
    assert set(uses) == {"pencil"}


@each_printing
@each_template
def test_only_a_childrens_sheet_ends_with_the_self_check(template, seed):
    view, every = lesson(template, seed).view, pages(template, seed)
    question = view.words("")("self_check")
    texts = [squeezed(page.get_textpage().get_text_range()) for page in every]
    counts = [text.count(squeezed(question)) for text in texts]
    is_for_children = template.endswith("-kids")
    assert not any(counts[:-1]) and counts[-1] <= is_for_children
    if is_for_children and not counts[-1]:
        # On a full page, the secret word is the only self-check.
        assert squeezed(view.words("")("secret.closing")) in texts[-1]
    elif is_for_children:
        textpage = every[-1].get_textpage()
        start, _ = textpage.search(question).get_next()
        below = squeezed(textpage.get_text_bounded(top=textpage.get_charbox(start)[1] - 5))
        footer = [
            document(lesson(template, seed), "pupils").sections[0].footer,
            view.words("")("page", page=len(every), pages=len(every)),
        ]
        for words in footer:
            below = below.replace(squeezed(words), "")
        assert below == ""
