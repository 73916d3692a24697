from html.parser import HTMLParser

import pytest

import worksheets


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags = []
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))


@pytest.mark.parametrize("kind", ["svg", "png", "pdf"])
def test_the_index_shows_every_figure_with_its_alt_text(kind):
    title = '"><script>alert(1)</script>'
    options = {"size": 4, "symbols": '<>&"', "count": 1, "title": title}
    _, _, index, *figures = worksheets.sheet("sudoku", figures=kind, **options).files
    names = [f"task-01-sudoku-solve-{side}.{kind}" for side in ("question", "answer")]
    assert [path.name for path in figures] == names
    tags = Page(index.read_text(encoding="utf-8")).tags
    shown = [values for tag, values in tags if tag in ("img", "object")]
    assert [values.get("src") or values["data"] for values in shown] == names
    question, answer = (values.get("alt") or values["title"] for values in shown)
    assert question.count("_") > answer.count("_") and answer.count('"') == 4
    assert "script" not in {tag for tag, _ in tags}


def test_a_class_set_names_the_sheet_and_writes_common_figures_once():
    files = worksheets.sheet("queens", ["place", "trace"], size=4, copies=2, figures="svg").files
    names = [path.name for path in files[3:]]
    assert len(set(names)) == len(names)
    assert sum("place-question" in name for name in names) == 1
    assert "sheet-002-task-02-queens-trace-question-start.svg" in names
