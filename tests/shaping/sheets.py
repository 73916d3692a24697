"""Builds a recipe, and reads back the records that its files hold."""

import worksheets
from tests.readback import pdf


def built(*tasks, **options):
    return worksheets.build({"task": list(tasks)}, **{"seed": 1, "lang": "en"} | options)


records = pdf.records


def parts(path, sheet=0):
    return records(path)["sheets"][sheet]["tasks"]


def words(path):
    return " ".join(pdf.text(path).split())


def codes(*tasks, **top):
    return [found.code for found in worksheets.check({"task": list(tasks), **top})]
