"""Builds a recipe, and reads back the records that its files hold."""

import json
from pathlib import Path

import pypdfium2

import worksheets
from tests.readback import pdf


def built(*tasks, **options):
    return worksheets.build({"task": list(tasks)}, **{"seed": 1, "lang": "en"} | options)


def records(path):
    with pypdfium2.PdfDocument(Path(path).read_bytes()) as document:
        if not document.count_attachments():
            return None
        return json.loads(bytes(document.get_attachment(0).get_data()))


def parts(path, sheet=0):
    return records(path)["sheets"][sheet]["tasks"]


def words(path):
    return " ".join(pdf.text(path).split())


def codes(*tasks, **top):
    return [found.code for found in worksheets.check({"task": list(tasks), **top})]
