import "./stand-ins";
import assert from "node:assert/strict";
import { test } from "node:test";
import type { Pupil, Summary } from "../src/engine/protocol";
import { differingSheets, placeOfCode, unfitting } from "../src/state/comparing";
import { sheetValues, withSettled } from "../src/state/dealing";
import { History } from "../src/state/history";
import { keptFrom } from "../src/state/migrations";
import { withClass, withNamesOf, withoutNames, withPupil } from "../src/state/pupils";
import { noteTags } from "../src/state/tags";
import {
  newWork,
  withNewPuzzles,
  withoutTask,
  withSettings,
  withTaskMoved,
  type Work,
} from "../src/state/work";

noteTags(["Ada", "Ben", "Cem", "Dana"], ["t1", "t2", "t3", "t4"]);

function pupil(name: string, level: string | null = null, group = ""): Pupil {
  return { name, level, group };
}

function sheet(...pupils: Pupil[]): Work {
  const task = [{ exercise: "first" }, { exercise: "second" }, { exercise: "third" }];
  return newWork({ task }, { pupils, keys: ["a", "b", "c"] });
}

function rows({ pupils }: { pupils: Pupil[] }): string[] {
  return pupils.map(({ name, level, group }) => `${name}/${level ?? ""}/${group}`);
}

function summary(labels: string[], codes: string[]): Summary {
  return { id: "", title: "", number: 0, labels, codes };
}

await test("without names, a sheet keeps each pupil's tag, level and group", () => {
  const kept = withoutNames(sheet(pupil("Ada", "hard", "B"), pupil(" "), pupil("Ben")));
  assert.deepEqual(rows(kept), ["Pupil 1/hard/B", "Pupil 2//"]);
  assert.deepEqual(
    withoutNames(kept).pupils.map(({ keptTag }) => keptTag),
    ["t1", "t2"],
  );
  assert.doesNotMatch(JSON.stringify(kept), /Ada|Ben/);
});

await test("levels follow the names when one pupil leaves and one joins", () => {
  const kept = withoutNames(
    sheet(pupil("Ada", "hard"), pupil("Ben", "easy"), pupil("Cem", "expert")),
  );
  const again = withClass(kept, [pupil("Dana"), pupil("Cem"), pupil("Ada")], []);
  assert.deepEqual(rows(again), ["Dana//", "Cem/expert/", "Ada/hard/"]);
  assert.equal(again.isNameless, false);
});

await test("a list with levels of its own wins, and namesakes go by their order", () => {
  const before = sheet(pupil("Ada", "hard", "A"), pupil("Ada", "easy", "B"));
  const given = [pupil("Ada"), pupil("Ada", "medium")];
  assert.deepEqual(rows(withClass(before, given, [])), ["Ada//A", "Ada/medium/B"]);
});

await test("a typed name replaces its stand-in and its tag", () => {
  const named = withPupil(withoutNames(sheet(pupil("Ada", "hard"))), 0, { name: "Ben" });
  assert.equal(withoutNames(named).pupils[0]?.keptTag, "t2");
  assert.equal(named.isNameless, false);
});

await test("another tab's version gets back the names that this tab knows", () => {
  const stored = withoutNames(sheet(pupil("Cem"), pupil("Ben", "hard")));
  const followed = withNamesOf(stored, sheet(pupil("Ada"), pupil("Ben")));
  assert.deepEqual(rows(followed), ["Pupil 1//", "Ben/hard/"]);
  assert.deepEqual(rows(withNamesOf(stored, followed)), rows(followed));
});

await test("a group that came in turn stays with its pupil", () => {
  const dealt = withSettings(sheet(pupil("Ada"), pupil("Ben"), pupil("Cem")), { groups: "A,B" });
  const notes = { history: "noted", groups: ["A", "B", "A"], upgraded: null };
  const settled = withSettled(dealt, notes);
  assert.equal(withSettled(settled, notes), settled);
  const fewer = withClass(settled, [pupil("Ben"), pupil("Cem"), pupil("Dana")], []);
  assert.deepEqual(rows(sheetValues(fewer)), ["Ben//B", "Cem//A", "Dana//"]);
  const regrouped = withSettings(fewer, { groups: "X,Y" });
  assert.deepEqual(rows(sheetValues(regrouped)), ["Ben//", "Cem//", "Dana//"]);
  const tried = withSettled(regrouped, { ...notes, groups: ["X", "Y", "X"] });
  assert.deepEqual(sheetValues(withSettings(tried, { groups: "A,B" })), sheetValues(fewer));
});

await test("a task keeps its key when tasks are moved or deleted", () => {
  const { keys, recipe } = withoutTask(withTaskMoved(sheet(), "c", 0), "a");
  assert.deepEqual(keys, ["c", "b"]);
  assert.deepEqual(recipe.task, [{ exercise: "third" }, { exercise: "second" }]);
});

await test("new puzzles spare the teacher's own, and a task with its own seed", () => {
  const task = [{ fixed: ["1"], reroll: ["a"] }, { fixed: ["2"] }, { seed: 7, reroll: ["a"] }];
  const renewed = withNewPuzzles(withSettings(sheet(), { task, seed: 1 }), ["a", "c"]);
  assert.deepEqual(renewed.recipe.task, [{}, task[1], task[2]]);
  assert.notEqual(renewed.recipe.seed, 1);
});

await test("a printed sheet differs if its pupil is gone or has other puzzles", () => {
  const printed = summary(["t1/0", "t2/0", "t3/0"], ["A", "B", "C"]);
  assert.deepEqual(differingSheets(printed, summary(["t3/0", "t1/0"], ["X", "A"])), [1, 2]);
  const larger = summary(["t4/0", "t3/0", "t2/0", "t1/0"], ["D", "C", "B", "A"]);
  assert.deepEqual(differingSheets(printed, larger), []);
});

await test("each week of a series is compared with its own last printout", () => {
  const week = (number: number, code: string) => ({ ...summary(["0"], [code]), number });
  const newestFirst = [week(2, "B"), week(1, "A"), week(2, "old"), week(3, "C")];
  const found = unfitting(newestFirst, [week(1, "A"), week(2, "B"), week(3, "X"), week(4, "D")]);
  assert.deepEqual(found, [{ printout: week(3, "C"), places: [0] }]);
  assert.deepEqual(unfitting([week(0, "A")], [week(1, "A"), week(2, "B")]), []);
});

await test("a code is found however it is typed", () => {
  const printed = summary([], ["A7C-DE4", "K7M-4QX"]);
  const places = [" k7m 4qx", "K7M4", "4QX", "-"].map((typed) => placeOfCode(printed, typed));
  assert.deepEqual(places, [1, 1, -1, -1]);
});

await test("a sheet of format 1 is migrated, and a damaged or later one is passed over", () => {
  const work = { ...withSettings(sheet(), { no_records: true }), history: undefined };
  const migrated = keptFrom({ format: 1, work, time: 5, handedOut: null })?.work;
  assert.deepEqual(migrated?.recipe, { ...sheet().recipe, seed: work.recipe.seed });
  assert.equal(migrated.lacksRecords, true);
  assert.equal(keptFrom({ format: 2, work, time: 5 }), null);
  assert.equal(keptFrom({ format: 3, work: sheet(), time: 5 }), null);
});

await test("undo takes back a whole word, with what was added to that step", () => {
  const history = new History("");
  for (const letter of "ab") history.change((now) => now + letter, "title");
  history.amend((now) => `${now}!`);
  history.change((now) => `${now}c`);
  history.undo();
  assert.equal(history.now.value, "ab!");
  history.undo();
  assert.equal(history.now.value, "");
  history.redo();
  assert.equal(history.now.value, "ab!");
});
