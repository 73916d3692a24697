"""Runs the manual. `console` blocks are commands; "This is `name`:" introduces a file."""

import re
import runpy
import shlex
from pathlib import Path
from types import SimpleNamespace

import pytest

import worksheets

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


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https:)([^)#]+)", read(page))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_gallery_is_up_to_date():
    script = SimpleNamespace(**runpy.run_path(str(ROOT / "docs/make_gallery.py")))
    # The pictures take long, and differ with the renderer's version.
    script.main.__globals__.update(pages=lambda *_: [None], save_row=lambda *_: None)
    script.main(Path("made"))
    assert read(Path("made/gallery.md")) == read(ROOT / "docs/gallery.md")


def test_the_readme_counts_rightly():
    counts = len(worksheets.list_exercises()) - 1, len(worksheets.list_templates())
    assert "{} exercises and {} templates".format(*counts) in read(ROOT / "README.md")
