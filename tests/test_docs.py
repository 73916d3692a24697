"""Runs the manual. `console` blocks are commands; "This is `name`:" introduces a file."""

import re
import runpy
import shlex
from pathlib import Path
from types import SimpleNamespace

import pytest

import worksheets
from worksheets.compose.recipe.settings import Settings, TaskSettings

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"(?:This is\s`([^`]+)`[^`]*?\n\n)?```(\w+)\n(.*?)```", re.DOTALL)


def read(page):
    return page.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "page",
    [p for p in PAGES if re.search("```(console|python)", read(p)) and p.name != "code.md"],
    ids=lambda p: p.name,
)
@pytest.mark.slow
def test_the_examples_work(page, cli):
    blocks = BLOCK.findall(read(page))
    for name, _, text in blocks:
        if name:
            Path(Path(name).name).write_text(text, encoding="utf-8")
    for _, language, text in blocks:
        if language == "python":
            Path("example.py").write_text(text, encoding="utf-8")
            assert runpy.run_path("example.py")
        for line in text.splitlines() if language == "console" else ():
            program, *words = shlex.split(line)
            outcome = cli("", *words)
            assert (program, outcome.status) == ("worksheets", 0), (line, outcome.err)


def anchors(page):
    headings = re.findall(r"^#+ (.+)", BLOCK.sub("", read(page)), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)", read(page)):
        target = page.parent / name if name else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


def test_the_readme_lists_every_page():
    listed = re.findall(r"^\| \[.+\]\(docs/(.+)\) \|", read(ROOT / "README.md"), re.MULTILINE)
    assert sorted(listed) == [page.name for page in PAGES[1:]]


@pytest.mark.parametrize(
    ("page", "names"),
    [("python.md", worksheets.__all__), ("recipes.md", Settings.declared | TaskSettings.declared)],
    ids=["python.md", "recipes.md"],
)
def test_a_reference_leaves_out_no_name(page, names):
    named = set(re.findall(r"`(\w+)", read(ROOT / "docs" / page)))
    assert {name.removesuffix("_") for name in names} - named == set()


@pytest.mark.slow
def test_the_gallery_is_up_to_date():
    script = SimpleNamespace(**runpy.run_path(str(ROOT / "docs/make_gallery.py")))
    # The pictures take long, and differ with the renderer's version.
    script.main.__globals__.update(
        pages=lambda *_: [None], save_row=lambda *_: None, ready_files=lambda *_: None
    )
    script.main(Path("made"))
    assert read(Path("made/gallery.md")) == read(ROOT / "docs/gallery.md")


def test_the_readme_counts_rightly():
    counts = len(worksheets.list_exercises()) - 1, len(worksheets.list_templates())
    assert "{} exercises and {} templates".format(*counts) in read(ROOT / "README.md")
