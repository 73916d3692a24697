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


def test_half_a_character_in_an_unprinted_answer_reaches_the_answers_file():
    task = {"exercise": "text", "text": "Why?", "answer": "So \ud800"}
    files = worksheets.render({"task": [task]}, key="none", answers=True)
    [sheet] = json.loads(files["worksheet-answers.json"])["sheets"]
    assert sheet["parts"][0]["responses"][0]["rule"] == task["answer"]
