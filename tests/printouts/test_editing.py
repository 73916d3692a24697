"""An edit changes what it names, and nothing else. This drives the core as the editor does."""

import io
import json
import zipfile
from dataclasses import dataclass, replace
from itertools import count, product
from pathlib import Path
from random import Random

import pytest

import worksheets
from tests.printouts.marking import assert_key_fits
from tests.shaping.sheets import built, parts
from worksheets.api.rendering import rendered
from worksheets.app.bridge import downloads
from worksheets.app.bridge.calls import Bridge
from worksheets.app.bridge.edited_sheet import plan_of_sheet
from worksheets.app.bridge.request import Request
from worksheets.compose.deal.composing import compose
from worksheets.compose.deal.draws import remembered

# With so few puzzles, tasks often draw the same one, and one of them must draw again.
KINDS = [
    {"exercise": "sudoku.solve", "size": 4},
    {"exercise": "sudoku.solve", "size": 4, "level": "beginner"},
    {"exercise": "queens.complete", "size": 6},
    {"exercise": "queens.complete", "size": 7},
]
NAMES = [f"{given} Muster" for given in ("Ada", "Ben", "Cem", "Dana", "Eli")]
DRAWS = {}
"""As in the editor, a draw is made only once."""


@dataclass(frozen=True)
class Sheet:
    tasks: dict
    pupils: tuple = ()
    settings: tuple = ()
    history: str = ""

    def values(self):
        recipe = {"seed": 1, "lang": "en", "paper": "a4", **dict(self.settings)}
        return {
            "lang": "en",
            "recipe": recipe | {"task": list(self.tasks.values())},
            "keys": list(self.tasks),
            "pupils": [{"name": name, "level": level, "group": ""} for name, level in self.pupils],
            "history": self.history,
        }

    def puzzles(self):
        """Return the record of each part, by pupil, task and part."""
        plan = plan_of_sheet(Request("en", self.values(), {}))
        token = remembered.set(DRAWS)
        [records] = compose(plan)
        remembered.reset(token)
        return {
            ((sheet.name or seat, sheet.level), key, part): record
            for seat, sheet in enumerate(records.sheets)
            for key, own in zip(self.tasks, sheet.tasks, strict=True)
            for part, record in enumerate(own)
        }


class Editor:
    def __init__(self, sheet):
        self._bridge = Bridge(lambda done, total: None)
        self.past = []
        self.sheet = sheet
        self.change(sheet)

    def ask(self, name, files=None, **values):
        reply, made = self._bridge.call(name, json.dumps({"lang": "en"} | values), files or {})
        return json.loads(reply) | {"files": made}

    def change(self, sheet):
        """Return the codes of the problems. Without any, the sheet notes its history."""
        self.past.append(self.sheet)
        reply = self.ask("preview", **sheet.values(), view="hints", seat=0, week=0)
        history = reply["dealingNotes"]["history"] if "dealingNotes" in reply else sheet.history
        self.sheet = replace(sheet, history=history)
        return [problem["code"] for problem in reply.get("problems", ())]

    def change_task(self, key, **changes):
        tasks = self.sheet.tasks | {key: self.sheet.tasks[key] | changes}
        return self.change(replace(self.sheet, tasks=tasks))

    def download(self, part):
        return self.ask("download", **self.sheet.values(), content=part, suffix=".pdf")


def random_edit(sheet, rng, keys):
    """Return the edited sheet, and which of its parts the edit names."""
    tasks, key = dict(sheet.tasks), rng.choice(list(sheet.tasks))
    task, named = tasks[key], lambda task_key, part: False
    match rng.choice(["copy", "move", "delete", "kind", "count", "reroll", "words", "class"]):
        case "copy" if len(tasks) < 4:
            tasks = dict(rng.sample([*tasks.items(), (next(keys), task)], len(tasks) + 1))
        case "delete" if len(tasks) > 1:
            del tasks[key]
        case "kind":
            tasks[key], named = rng.choice(KINDS), lambda task_key, part: task_key == key
        case "count":
            tasks[key] = task | {"count": rng.choice([1, 2, 3])}
        case "reroll":
            letter = rng.choice("ab"[: task.get("count", 2)])
            tasks[key] = task | {"reroll": [*task.get("reroll", ()), letter]}
            named = lambda task_key, part: (task_key, "abc"[part]) == (key, letter)  # noqa: E731
        case "words":
            tasks[key] = task | {"title": f"Task {rng.random():.3}", "minutes": rng.randrange(9)}
            settings = dict(sheet.settings) | {"lang": rng.choice(["en", "de"])}
            sheet = replace(sheet, settings=tuple(settings.items()))
        case "class" if sheet.pupils:
            levels = dict(sheet.pupils) | {rng.choice(NAMES): rng.choice([None, "easy"])}
            sheet = replace(sheet, pupils=tuple(rng.sample(list(levels.items()), 3)))
        case "class":
            settings = dict(sheet.settings) | {"copies": rng.choice([2, 3, 4])}
            sheet = replace(sheet, settings=tuple(settings.items()))
        case _:
            tasks = dict(rng.sample(list(tasks.items()), len(tasks)))
    return replace(sheet, tasks=tasks), named


def saved(reply, name):
    [data] = reply["files"].values()
    Path(name).write_bytes(data)
    return name


@pytest.mark.parametrize(
    "trial", [0, 1, *(pytest.param(n, marks=pytest.mark.slow) for n in range(2, 12))]
)
def test_random_edits_change_only_what_they_name_and_every_printout_keeps_its_key(trial):
    rng, keys = Random(trial), (f"task {n}" for n in count())
    first = Sheet({next(keys): rng.choice(KINDS) for _ in range(3)}, settings=(("copies", 3),))
    if trial % 2:
        first = replace(first, pupils=tuple((name, None) for name in NAMES[:3]), settings=())
    editor, printed = Editor(first), []
    before = editor.sheet.puzzles()
    for step in range(25):
        edited, named = random_edit(editor.sheet, rng, keys)
        assert editor.change(edited) == []
        after = editor.sheet.puzzles()
        assert after == edited.puzzles(), "The history that is noted must change nothing."
        changed = {place for place in before.keys() & after.keys() if before[place] != after[place]}
        assert [place for place in changed if not named(*place[1:])] == [], step
        if rng.random() < 0.15:
            editor.sheet = editor.past.pop()
            assert editor.sheet.puzzles() == before
        else:
            before = after
        if step % 8 == 0:
            reply = editor.download("sheet")
            printed.append((saved(reply, f"{step}.pdf"), *reply["printed"]))
            assert_key_fits(f"{step}.pdf", saved(editor.download("key"), "key.pdf"))
    for sheet, entry in printed:
        files = {"printout/records": entry["records"].encode()}
        key = editor.ask("printAgain", files, content="key", chosen={"title": "", "names": []})
        assert_key_fits(sheet, saved(key, "key.pdf"), as_named="Sheet {}")
    [copy] = editor.download("all")["files"].values()
    zipfile.ZipFile(io.BytesIO(copy)).extractall("copy")
    [recipe] = Path("copy").glob("*.toml")
    assert worksheets.build(recipe).files[0].read_bytes() == recipe.with_suffix(".pdf").read_bytes()


@pytest.mark.parametrize("seed", range(6))
def test_a_replacement_survives_a_mistyped_value_and_another_number_of_parts(seed):
    tasks = {"a": KINDS[3] | {"count": 2}, "b": KINDS[3]}
    editor = Editor(Sheet(tasks, settings=(("seed", seed),)))
    plain = editor.sheet.puzzles()
    editor.change_task("a", reroll=["b"])
    replaced = editor.sheet.puzzles()
    assert [place[1:] for place in plain if plain[place] != replaced[place]] == [("a", 1)]
    assert editor.change_task("a", size="7x") != []
    for changes in ({"size": 8}, {"size": 7}, {"count": 1}, {"count": 3}):
        assert editor.change_task("a", **changes) == []
    assert replaced.items() < editor.sheet.puzzles().items()


def test_the_history_stays_short_and_an_unedited_copy_has_none():
    editor = Editor(Sheet({"a": KINDS[2], "b": KINDS[3]}))
    assert b"history" not in Path(saved(editor.download("recipe"), "a.toml")).read_bytes()
    for size in [5, 6, 7, 8, 9, 10] * 3:
        editor.change_task("b", size=size)
    assert len(json.loads(editor.sheet.history)) == 2


@pytest.mark.parametrize("history", ["{", "3", "[[1]]", '[[["a",1,"text",{},999999,[]]]]'])
def test_a_damaged_history_is_named(history):
    [problem] = worksheets.check({"history": history, "task": KINDS[:1]})
    assert problem.code == "history-damaged"


def test_the_order_of_two_rerolls_does_not_matter_even_with_few_puzzles():
    for seed in range(12):
        one, other = (built(KINDS[2], seed=seed, reroll=both).codes for both in ("1a,1b", "1b,1a"))
        assert one == other, seed


def test_a_later_reroll_leaves_an_earlier_one_in_a_task_of_the_same_kind():
    for seed, added in product(range(8), ("1a", "1b")):
        before, after = (
            parts(built(KINDS[2], KINDS[2], seed=seed, reroll=rerolls).files[1])
            for rerolls in ("2b", f"2b,{added}")
        )
        assert before[1] == after[1] and before[0] != after[0], seed


@pytest.mark.parametrize("template", ["chess-kids", "sudoku-kids"])
def test_replacing_one_part_never_changes_another_in_either_order(template):
    def first_task(seed, *rerolls):
        key = worksheets.build(template, seed=seed, reroll=rerolls or None, notes=False).files[1]
        return next(own for own in parts(key) if len(own) > 1)

    for seed in range(4):
        plain, only_b = first_task(seed), first_task(seed, "1b")
        assert only_b[0] == plain[0] and only_b[1] not in plain
        for both in (first_task(seed, "1b", "1a"), first_task(seed, "1a", "1b")):
            assert both[1:] == only_b[1:] and both[0] not in (*plain, *only_b)


def test_a_further_copy_changes_no_replacement():
    fewer, more = (built(KINDS[2], copies=n, reroll="1a").codes for n in (5, 9))
    assert more[:5] == fewer and len(set(fewer)) == 5


def test_sheet_and_key_are_made_once_though_the_history_arrives_between_them(monkeypatch):
    made, editor = [], Editor(Sheet({"a": KINDS[0]}))

    def counted(*arguments, **options):
        made.append(1)
        return rendered(*arguments, **options)

    monkeypatch.setattr(downloads, "rendered", counted)
    noted, editor.sheet = editor.sheet, replace(editor.sheet, history="")
    assert editor.download("sheet")["dealingNotes"]["history"] == noted.history
    editor.sheet = noted
    assert editor.download("key")["files"] and made == [1]
