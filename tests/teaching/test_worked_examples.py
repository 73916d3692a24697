"""An answer that is printed as an example has its own words."""

import pytest

import worksheets
from tests.readback import pdf
from tests.teaching.lessons import EXERCISES, LANGUAGES, dealt, squeezed, within
from worksheets.model.blocks import Question
from worksheets.puzzles import NAMES

# These notes explain a picture, which an example needs as much as a key does.
LEGENDS = ("allowed.legend", "mistake.note", "notation.marks", "notation.sight")
SIZES = {"queens.all": 5, "queens.fundamental": 5, "knight.tour": 5, "knight.fill": 5}


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("puzzle", NAMES)
def test_an_example_has_no_marking_note_and_gives_no_order(puzzle, lang):
    seed = LANGUAGES.index(lang)
    tasks = [
        {"exercise": name, "show": "answer", "count": 1}
        | ({"size": size} if (size := 6 if puzzle == "sudoku" else SIZES.get(name)) else {})
        for name in EXERCISES
        if name.startswith(puzzle)
    ]
    [file] = worksheets.build({"task": tasks}, lang=lang, seed=seed, jobs=1).files
    text, worksheet = squeezed(pdf.text(file)), dealt(tasks, seed, lang=lang)
    for entry in worksheet.sheets[0].entries:
        [record], [part], name = entry.records, entry.parts, entry.task.exercise
        say = (
            record.artist(worksheet.view).say
            if puzzle == "sudoku"
            else worksheet.view.words(puzzle)
        )
        legends = [say(key) for key in LEGENDS if key in say]
        prompts = [question.prompt for question in within(part.question, Question)]
        orders = [part.instructions, part.tip, *(p for p in prompts if not p.endswith("?"))]
        notes = [note for note in (*part.notes, part.right_answers) if note not in legends]
        assert part.example and squeezed(part.example) in text, name
        assert [one for one in (*orders, *notes) if one and squeezed(one) in text] == [], name
