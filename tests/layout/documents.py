"""Makes documents and lays them out, for tests that look at placed shapes."""

from worksheets.drawing.fonts import Fonts
from worksheets.drawing.theme import load_theme
from worksheets.layout.laying_out import lay_out
from worksheets.layout.metrics import Metrics
from worksheets.model.document import Chapter, Document, Section

METRICS = Metrics("a4", load_theme(None), Fonts())


def document_of(*tasks, **fields):
    return Document("Name", "Title", "", "en", [], [Section([Chapter(tasks)])], **fields)


def shapes_of(document):
    return [shape for page in lay_out(document, METRICS) for shape in page.shapes]
