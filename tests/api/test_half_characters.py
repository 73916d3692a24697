import json
import tomllib

from reportlab.pdfgen.canvas import Canvas

import worksheets
from tests.readback import pdf
from worksheets.writers.attachment import attach


def test_a_recipe_is_made_from_records_that_hold_half_a_character():
    records = pdf.records(worksheets.sheet("queens", seed=1).files[0])
    canvas = Canvas("damaged.pdf")
    attach(canvas, json.dumps(records | {"title": "Week \ud800"}).encode())
    canvas.showPage()
    canvas.save()
    [recipe] = worksheets.new_recipe(from_="damaged.pdf").files
    assert tomllib.loads(recipe.read_text(encoding="utf-8"))["title"] == "Week ?"
