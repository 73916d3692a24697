"""A named pupil's puzzles depend on the seed, the name and their own level, and on nobody else."""

import re
from pathlib import Path
from random import Random

import pytest

import worksheets
from tests.printouts.marking import assert_key_fits, codes_by_name
from tests.readback import pdf
from tests.shaping.sheets import built, parts, records, words

# These have so few puzzles that a class runs into repeats.
TASKS = [
    {"exercise": "sudoku.solve", "size": 4, "count": 2},
    {"exercise": "queens.complete", "size": 6, "count": 2},
]
NAMES = [f"{given} Muster" for given in "Ada Ben Cem Dana Eli Fay Gus Hana Ivo Jo".split()]  # noqa: SIM905
LEVELS = ["", "beginner", "easy", "medium"]


def listed(pupils):
    rows = (f"{name},{level}" for name, level in pupils.items())
    Path("7b.csv").write_text("\n".join(["Name,Level", *rows]), encoding="utf-8")
    return "7b.csv"


def codes_of(pupils, *tasks, **options):
    codes = built(*(tasks or TASKS), roster=listed(pupils), key="none", **options).codes
    return {name: codes[seat :: len(pupils)] for seat, name in enumerate(pupils)}


def edited_class(pupils, rng):
    pupils, name = dict(pupils), rng.choice(NAMES)
    if name not in pupils or rng.random() < 0.5:
        pupils[name] = rng.choice(LEVELS)
    elif len(pupils) > 2:
        del pupils[name]
    return dict(rng.sample(list(pupils.items()), len(pupils)))


@pytest.mark.parametrize("trial", range(3))
def test_after_any_edits_each_key_fits_and_nobody_else_has_other_puzzles(trial):
    rng, seen, printed, sheets = Random(trial), {}, [], 0
    pupils, tasks, rerolls = dict.fromkeys(NAMES[:4], ""), list(TASKS), ()
    for step in range(8):
        pupils = edited_class(pupils, rng)
        if rng.random() < 0.3:
            rerolls = rng.choice([(), ("1a",), ("2b", "1a")])
        words_of_sheet = {"title": f"Week {step}", "lang": rng.choice(["en", "de"])}
        own = [task | {"instructions": f"Try number {step}."} for task in tasks[:1]] + tasks[1:]
        options = {"roster": listed(pupils), "reroll": rerolls or None, "output": "class.pdf"}
        made = built(*own, seed=5, **words_of_sheet, **options)
        assert_key_fits(*made.files)
        for name, code in codes_by_name(made.files[0]).items():
            assert seen.setdefault((name, pupils[name], rerolls), code) == code
        sheets += len(pupils)
        printed.append(made.files[0].read_bytes())
    assert len(seen) < sheets, "Some pupils must have been compared."
    for step, data in enumerate(printed):
        Path(sheet := f"handed-out-{step}.pdf").write_bytes(data)
        assert_key_fits(sheet, worksheets.make_key(sheet).files[0])


@pytest.mark.parametrize(
    "options", [{"series": 2}, {"reroll": "2a"}, {"groups": "level"}, {"copies": 9}], ids=str
)
def test_others_may_leave_join_and_change_their_level(options):
    before = dict(zip(NAMES[:5], ["easy", "", "easy", "beginner", ""], strict=True))
    after = {NAMES[7]: "medium", NAMES[4]: "", NAMES[2]: "easy", NAMES[3]: "easy", NAMES[0]: "easy"}
    old, new = codes_of(before, **options), codes_of(after, **options)
    same = [name for name in NAMES[:5] if name in new and new[name][0] == old[name][0]]
    assert same == [NAMES[0], NAMES[2], NAMES[4]]
    if "series" in options:
        assert all(new[name] == old[name] and len(set(new[name])) == 2 for name in same)


def test_spare_sheets_do_not_depend_on_the_names():
    one, other = (
        built(*TASKS, roster=listed(dict.fromkeys(names, "")), copies=len(names) + 2).codes[-2:]
        for names in (NAMES[:2], NAMES[3:7])
    )
    assert one == other and len(set(one)) == 2


def test_namesakes_go_by_their_order_and_spelling_does_not_matter():
    def codes(*names):
        Path("7b.csv").write_text("\n".join(names), encoding="utf-8")
        return built(*TASKS, roster="7b.csv").codes

    first, second = codes("Zoë Muster", "Zoë Muster")
    assert first != second
    assert codes("Ben Muster", "ZOE\u0308  MUSTER", "Cem Muster", "Zoë Muster")[1::2] == [
        first,
        second,
    ]


def test_the_teachers_own_puzzles_follow_the_name_too():
    lines = [one.puzzle for one in worksheets.generate_sudoku(6, count=9, seed=1).puzzles]
    Path("own.txt").write_text("\n".join(lines))
    task = {"exercise": "sudoku.solve", "input": "own.txt", "count": 1}
    whole, fewer = (codes_of(dict.fromkeys(names, ""), task) for names in (NAMES, NAMES[:0:-1]))
    assert fewer.items() < whole.items() and len({codes[0] for codes in whole.values()}) > 3


def test_a_recipe_from_a_key_keeps_each_pupils_puzzles_when_the_class_changes():
    pupils = dict(zip(NAMES[:4], LEVELS, strict=True))
    sheet, key = built(*TASKS, roster=listed(pupils)).files
    recipe, class_list = worksheets.new_recipe(from_=key).files
    assert [one.level or "" for one in worksheets.read_roster(class_list).pupils] == LEVELS
    changed = {NAMES[8]: "", NAMES[3]: "medium", NAMES[1]: "easy", NAMES[0]: ""}
    again = worksheets.build(recipe, roster=listed(changed), seed=77).files
    old, new = codes_by_name(sheet), codes_by_name(again[0])
    assert [name for name in changed if new[name] in old.values()] == [NAMES[3], NAMES[0]]
    assert (new[NAMES[3]], new[NAMES[0]]) == (old[NAMES[3]], old[NAMES[0]])
    assert_key_fits(*again)


def test_groups_by_level_show_no_rank():
    pupils = dict(zip(NAMES, ["beginner", "easy", "medium", "hard"], strict=False))
    of_beginners = set()
    for seed in range(6):
        sheet, key = built(TASKS[1], roster=listed(pupils), groups="level", seed=seed).files
        groups = [re.search(r"Group (\w+)", text)[1] for text in pdf.page_texts(sheet)]
        assert len(set(groups)) == 4 and all(len(name) > 2 for name in groups)
        assert all(f"Group {name}" in words(key) for name in groups)
        of_beginners.add(groups[0])
    assert len(of_beginners) > 2


def test_two_templates_with_one_seed_have_other_puzzles_and_a_copy_has_the_same():
    def first_trace(recipe):
        key = worksheets.build(recipe, seed=5).files[1]
        exercises = [task["exercise"] for task in records(key)["tasks"]]
        return parts(key)[exercises.index("sudoku.solve")]

    for template in worksheets.list_templates():
        copy = worksheets.new_recipe(template.name).files[0]
        assert f'template = "{template.name}"' in copy.read_text(encoding="utf-8")
    task = {"task": [{"exercise": "sudoku.solve"}]}
    assert first_trace(task | {"template": "one"}) != first_trace(task | {"template": "other"})
    copy = worksheets.new_recipe("sudoku-kids", output="mine.toml").files[0]
    assert first_trace(copy) == first_trace("sudoku-kids")
