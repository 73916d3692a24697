"""A seeded walk over recipes that mix every way of shaping a sheet, with every exercise.

For a longer one than the tests take: python -m tests.shaping.walk FIRST_SEED COUNT
"""

import io
import re
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random

import docx
from PIL import Image

import worksheets
from tests.readback import pdf
from worksheets import puzzles
from worksheets.compose.recipe.settings import Settings
from worksheets.files.shipped import THEMES, names_in

CLASS = "Name,Level\nZoë Müller-Lüdenscheidt,easy\nBen <b>O'Neil,beginner\nCem,easy\n"
MARKDOWN = "**Look** & `think`:\n\n1. one\n   - two\n\n| a | b |\n|---|---|\n| 1 | |"
ADVICE = re.compile(
    r"\b(Use|Add|Give|Try|Choose|Write|Change|Shorten|Leave|Delete|Remove|Set|Name|give|"
    r"end at|task has|exists only in)\b"
)
LARGEST_SIZE = 9
"""Larger puzzles are slow to make, and have tests of their own."""


def _files():
    Image.new("RGB", (90, 40), "navy").save(picture := io.BytesIO(), "PNG")
    return {"class.csv": CLASS.encode(), "picture.png": picture.getvalue()}


def _some(rng, chances):
    return {
        key: rng.choice(values) for key, (share, values) in chances.items() if rng.random() < share
    }


def _own_options(rng, name):
    chances = {}
    for key, option in puzzles.exercise(name).options.declared.items():
        values = [True] if option.kind == "flag" else list(option.choices)
        values = [v for v in values if type(v) is not int or v <= LARGEST_SIZE]
        if values and key not in ("lang", "level", "technique"):
            chances[key] = 0.25, values
    return _some(rng, chances)


def _task(rng, name):
    task = {"exercise": name} | _some(
        rng,
        {
            "points": (0.3, [0.5, 3, 7.5]),
            "seed": (0.1, [7]),
            "questions": (0.05, [["In *my* words?"], [""]]),
            "show": (0.07, ["answer"]),
            "per_page": (0.05, [1, 2, 4]),
            "new_page": (0.05, [True]),
        },
    )
    if name != "text":
        return task | {"count": rng.choice([1, 1, 1, 2])} | _own_options(rng, name)
    content = {"image": (0.4, ["picture.png"]), "board": (0.4, [{"size": 4, "queens": "a1"}])}
    content |= {"lines": (0.6, [2]), "answer": (0.6, ["One. And two."])}
    return task | {"markdown": MARKDOWN} | _some(rng, content)


def recipe_for(seed):
    """Seeds in a row take the exercises in turn."""
    rng, names, declared = Random(seed), puzzles.exercise_names(), Settings.declared
    chosen = [names[seed % len(names)], *rng.choices([None, "text", rng.choice(names)])]
    top = _some(
        rng,
        {
            "layout": (0.65, declared["layout"].choices),
            "test": (0.3, [True]),
            "groups": (0.3, ["A,B", "A,B", "level"]),
            "series": (0.12, [2]),
            "reroll": (0.12, ["1", "1a"]),
            "logo": (0.3, ["picture.png"]),
            "roster": (0.25, ["class.csv"]),
            "copies": (0.08, [3]),
            "theme": (0.5, names_in(THEMES)),
            "key": (0.25, declared["key"].choices),
            "notes": (0.2, [True]),
            "hint_cards": (0.15, [True]),
            "duplex": (0.2, [True]),
        },
    )
    # Most walks keep clear of the pairs that are refused by their names alone.
    if top.get("layout") in ("cards", "slides") and rng.random() < 0.9:
        top = {key: value for key, value in top.items() if key not in ("test", "key")}
    top |= _some(rng, {"grades": (0.6 if "test" in top else 0.02, declared["grades"].choices)})
    top |= _some(rng, {"output": (0.02 if "layout" in top else 0.5, ["sheet.docx"])})
    top |= _some(rng, {"roster": (0.9 if top.get("groups") == "level" else 0, ["class.csv"])})
    top["paper"] = rng.choice(["a4", "a4", "a4", "letter", "letter", *declared["paper"].choices])
    top |= {"seed": seed, "lang": rng.choice(declared["lang"].choices), "jobs": 1}
    return top | {"task": [_task(rng, name) for name in chosen if name]}


def walk(seed):
    """Returns "sound", or the code of a refusal that says what would work. Writes files here."""
    recipe = recipe_for(seed)
    output = recipe.pop("output", None)
    try:
        made = worksheets.render(recipe, _files(), output=output)
    except worksheets.WorksheetError as error:
        for found in error.problems:
            assert ADVICE.search(found.text("en")) and found.text("de") != found.text("en"), error
            layouts = [] if output else re.findall(r'layout = "(\w+)"', found.text("en"))
            for layout in layouts:
                if found.code == "too-large-for-layout" and len(recipe["task"]) == 1:
                    worksheets.render(recipe | {"layout": layout}, _files())
        return error.problems[0].code
    assert not (foreseen := worksheets.check(recipe, _files())), foreseen
    for name, data in made.items():
        Path(name).write_bytes(data)
        if output:
            assert docx.Document(name).paragraphs
        else:
            assert not (faults := pdf.faults(name, may_be_blank=True)), (name, faults)
    sheet = next(iter(made))
    if not output:
        assert pdf.attached(sheet) is None
        is_named = "roster" in recipe and recipe.get("layout") not in ("cards", "slides")
        assert not is_named or "Ben <b>O'Neil" in pdf.text(sheet)
    return "sound"


if __name__ == "__main__":
    import contextlib

    first, count = map(int, sys.argv[1:])
    outcomes, slowest = Counter(), (0.0, 0)
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        for number in range(first, first + count):
            start = time.process_time()
            try:
                outcome = walk(number)
            except Exception as fault:
                outcome = "FAULT"
                print(number, repr(fault)[:300], recipe_for(number), flush=True)
            outcomes[outcome] += 1
            if outcome not in ("sound", "FAULT"):
                slowest = max(slowest, (time.process_time() - start, number))
    print(dict(outcomes), f"Slowest refusal: {slowest[0]:.1f} s, seed {slowest[1]}")
