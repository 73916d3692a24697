import "./stand-ins";
import assert from "node:assert/strict";
import { test } from "node:test";
import { differingSheets, placeOfCode, unfitting } from "../src/printouts/comparing";
import type { PrintoutSummary } from "../src/protocol";
import { sheetArguments, withDealingNotes } from "../src/state/dealingNotes";
import { readStoredSheet } from "../src/state/migrations";
import { noteTags } from "../src/state/nameTags";
import { withClass, withNamesOf, withoutNames, withPupil } from "../src/state/pupils";
import {
  newSheet,
  type Pupil,
  type Sheet,
  withNewPuzzles,
  withoutTask,
  withSettings,
  withTaskMoved,
} from "../src/state/sheet";
import { Undoable } from "../src/state/undoable";

noteTags(["Ada", "Ben", "Cem", "Dana"], ["t1", "t2", "t3", "t4"]);

function pupil(name: string, level: Pupil["level"] = null, group = ""): Pupil {
  return { name, level, group };
}

function sheetOf(...pupils: Pupil[]): Sheet {
  const task = [{ exercise: "first" }, { exercise: "second" }, { exercise: "third" }];
  return newSheet({ task }, { pupils, keys: ["a", "b", "c"] });
}

function rows({ pupils }: { pupils: Pupil[] }): string[] {
  return pupils.map(({ name, level, group }) => `${name}/${level ?? ""}/${group}`);
}

function summary(labels: string[], codes: string[]): PrintoutSummary {
  return { id: "", title: "", number: 0, labels, codes };
}

await test("without names, a sheet keeps each pupil's tag, level and group", () => {
  const kept = withoutNames(sheetOf(pupil("Ada", "hard", "B"), pupil(" "), pupil("Ben")));
  assert.deepEqual(rows(kept), ["Pupil 1/hard/B", "Pupil 2//"]);
  assert.deepEqual(
    withoutNames(kept).pupils.map(({ keptTag }) => keptTag),
    ["t1", "t2"],
  );
  assert.doesNotMatch(JSON.stringify(kept), /Ada|Ben/);
});

await test("levels follow the names when one pupil leaves and one joins", () => {
  const kept = withoutNames(
    sheetOf(pupil("Ada", "hard"), pupil("Ben", "easy"), pupil("Cem", "expert")),
  );
  const again = withClass(kept, [pupil("Dana"), pupil("Cem"), pupil("Ada")], []);
  assert.deepEqual(rows(again), ["Dana//", "Cem/expert/", "Ada/hard/"]);
  assert.equal(again.isNameless, false);
});

await test("a list with levels of its own wins, and namesakes go by their order", () => {
  const before = sheetOf(pupil("Ada", "hard", "A"), pupil("Ada", "easy", "B"));
  const given = [pupil("Ada"), pupil("Ada", "medium")];
  assert.deepEqual(rows(withClass(before, given, [])), ["Ada//A", "Ada/medium/B"]);
});

await test("a typed name replaces its stand-in and its tag", () => {
  const named = withPupil(withoutNames(sheetOf(pupil("Ada", "hard"))), 0, { name: "Ben" });
  assert.equal(withoutNames(named).pupils[0]?.keptTag, "t2");
  assert.equal(named.isNameless, false);
});

await test("another tab's version gets back the names that this tab knows", () => {
  const stored = withoutNames(sheetOf(pupil("Cem"), pupil("Ben", "hard")));
  const followed = withNamesOf(stored, sheetOf(pupil("Ada"), pupil("Ben")));
  assert.deepEqual(rows(followed), ["Pupil 1//", "Ben/hard/"]);
  assert.deepEqual(rows(withNamesOf(stored, followed)), rows(followed));
});

await test("a group that came in turn stays with its pupil", () => {
  const dealt = withSettings(sheetOf(pupil("Ada"), pupil("Ben"), pupil("Cem")), { groups: "A,B" });
  const notes = { history: "noted", groups: ["A", "B", "A"], upgraded: null };
  const settled = withDealingNotes(dealt, notes);
  assert.equal(withDealingNotes(settled, notes), settled);
  const fewer = withClass(settled, [pupil("Ben"), pupil("Cem"), pupil("Dana")], []);
  assert.deepEqual(rows(sheetArguments(fewer)), ["Ben//B", "Cem//A", "Dana//"]);
  const regrouped = withSettings(fewer, { groups: "X,Y" });
  assert.deepEqual(rows(sheetArguments(regrouped)), ["Ben//", "Cem//", "Dana//"]);
  const tried = withDealingNotes(regrouped, { ...notes, groups: ["X", "Y", "X"] });
  assert.deepEqual(sheetArguments(withSettings(tried, { groups: "A,B" })), sheetArguments(fewer));
});

await test("a task keeps its key when tasks are moved or deleted", () => {
  const { keys, recipe } = withoutTask(withTaskMoved(sheetOf(), "c", 0), "a");
  assert.deepEqual(keys, ["c", "b"]);
  assert.deepEqual(recipe.task, [{ exercise: "third" }, { exercise: "second" }]);
});

await test("new puzzles spare the teacher's own, and a task with its own seed", () => {
  const task = [{ fixed: ["1"], reroll: ["a"] }, { fixed: ["2"] }, { seed: 7, reroll: ["a"] }];
  const renewed = withNewPuzzles(withSettings(sheetOf(), { task, seed: 1 }), ["a", "c"]);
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
  const sheet = { ...withSettings(sheetOf(), { no_records: true }), history: undefined };
  const migrated = readStoredSheet({ format: 1, work: sheet, time: 5, handedOut: null })?.sheet;
  assert.deepEqual(migrated?.recipe, { ...sheetOf().recipe, seed: sheet.recipe.seed });
  assert.equal(migrated.lacksRecords, true);
  assert.equal(readStoredSheet({ format: 2, work: sheet, time: 5 }), null);
  assert.equal(readStoredSheet({ format: 3, work: sheetOf(), time: 5 }), null);
});

await test("undo takes back a whole word, with what was added to that step", () => {
  const history = new Undoable("");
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
