import io

from pdfminer.pdfdocument import PDFDocument
from pdfminer.pdfparser import PDFParser
from pdfminer.pdftypes import PDFObjRef, resolve1

import worksheets


def rendered(seed):
    return worksheets.render({"seed": seed, "task": [{"exercise": "queens.complete"}]})


def parsed(data):
    return PDFDocument(PDFParser(io.BytesIO(data)))


def test_each_file_has_its_own_id_and_the_same_input_the_same_bytes():
    files = [*rendered(1).values(), *rendered(2).values()]
    ids = [parsed(data).xrefs[0].get_trailer()["ID"] for data in files]
    assert len({first for first, _ in ids}) == 4
    assert all(first == second and len(first) == 16 for first, second in ids)
    assert [*rendered(1).values()] == files[:2]


def test_the_records_file_specification_is_an_indirect_object():
    names = resolve1(parsed(rendered(1)["worksheet-key.pdf"]).catalog["Names"])
    _, specification = resolve1(names["EmbeddedFiles"])["Names"]
    assert isinstance(specification, PDFObjRef)
    assert specification.resolve()["Type"].name == "Filespec"
