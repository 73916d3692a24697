import "./support/browser";
import assert from "node:assert/strict";
import { test } from "node:test";
import { type Sheet, withSettings } from "../src/state/sheet";
import {
  rerollsOf,
  taskOf,
  withNewPuzzles,
  withNewTask,
  withoutTask,
  withRerolls,
  withTaskAt,
  withTaskCopied,
  withTaskMoved,
  withTaskOptions,
} from "../src/state/tasks";
import { asText } from "../src/state/values";
import { sheetFor } from "./support/examples";

/** Returns each task as `key:exercise`. */
function order({ keys, recipe }: Sheet): string {
  assert.equal(keys.length, recipe.task.length);
  return recipe.task.map((task, at) => `${keys[at] ?? ""}:${asText(task.exercise)}`).join(" ");
}

await test("a new task comes last, and a teacher's own question has lines", () => {
  const added = withNewTask(sheetFor(), "d", { name: "fourth", puzzle: "some" });
  assert.equal(order(added), "a:first b:second c:third d:fourth");
  assert.deepEqual(taskOf(added, "d"), { exercise: "fourth" });
  const own = withNewTask(added, "e", { name: "text", puzzle: "" });
  assert.deepEqual(taskOf(own, "e"), { exercise: "text", lines: 3 });
});

await test("a task keeps its key when it is moved up or down", () => {
  assert.equal(order(withTaskMoved(sheetFor(), "c", 0)), "c:third a:first b:second");
  assert.equal(order(withTaskMoved(sheetFor(), "a", 1)), "b:second a:first c:third");
  assert.equal(order(withTaskMoved(sheetFor(), "a", 2)), "b:second c:third a:first");
});

await test("a deleted task can be put back in its place, but only once", () => {
  const fewer = withoutTask(sheetFor(), "b");
  assert.equal(order(fewer), "a:first c:third");
  const back = withTaskAt(fewer, 1, "b", { exercise: "second" });
  assert.equal(order(back), order(sheetFor()));
  assert.equal(withTaskAt(back, 1, "b", { exercise: "second" }), back);
});

await test("a copy follows its original, and is changed on its own", () => {
  const copied = withTaskCopied(sheetFor(), "b", { key: "d", canBeDealt: true });
  assert.equal(order(copied), "a:first b:second d:second c:third");
  const changed = withTaskOptions(copied, "d", { exercise: "other" });
  assert.equal(order(changed), "a:first b:second d:other c:third");
});

await test("a copy keeps fixed puzzles only if no others can be dealt", () => {
  const sheet = withTaskOptions(sheetFor(), "a", { fixed: ["1"] });
  const copy = (canBeDealt: boolean) => withTaskCopied(sheet, "a", { key: "d", canBeDealt });
  assert.deepEqual(taskOf(copy(true), "d"), { exercise: "first" });
  assert.deepEqual(taskOf(copy(true), "a")?.fixed, ["1"]);
  assert.deepEqual(taskOf(copy(false), "d")?.fixed, ["1"]);
});

await test("an edit of a task that is gone leaves the sheet as it is", () => {
  const sheet = sheetFor();
  assert.deepEqual(withTaskOptions(sheet, "gone", { size: 4 }), sheet);
  assert.deepEqual(withTaskMoved(sheet, "gone", 0), sheet);
  assert.deepEqual(withTaskCopied(sheet, "gone", { key: "d", canBeDealt: true }), sheet);
  assert.deepEqual(withoutTask(sheet, "gone"), sheet);
});

await test("no edit changes the version that undo goes back to", () => {
  const sheet = sheetFor();
  const before = structuredClone(sheet);
  withTaskOptions(sheet, "a", { size: 4 });
  withTaskMoved(sheet, "a", 2);
  withTaskCopied(sheet, "a", { key: "d", canBeDealt: true });
  withNewPuzzles(sheet, ["a"]);
  assert.deepEqual(sheet, before);
});

await test("rerolls are read from a list or a text, and the last one leaves no trace", () => {
  assert.deepEqual(rerollsOf({ reroll: "a , b,a" }), ["a", "b", "a"]);
  assert.deepEqual(rerollsOf({}), []);
  const rerolled = withRerolls(sheetFor(), "b", ["a", "a"]);
  assert.deepEqual(rerolled.recipe.task.map(rerollsOf), [[], ["a", "a"], []]);
  assert.deepEqual(taskOf(withRerolls(rerolled, "b", []), "b"), { exercise: "second" });
});

await test("new puzzles spare the teacher's own, and a task with its own seed", () => {
  const task = [{ fixed: ["1"], reroll: ["a"] }, { fixed: ["2"] }, { seed: 7, reroll: ["a"] }];
  const sheet = withSettings(sheetFor(), { task, seed: 1, reroll: ["1a"] });
  const { recipe } = withNewPuzzles(sheet, ["a", "c"]);
  assert.deepEqual(recipe.task, [{}, task[1], task[2]]);
  assert.notEqual(recipe.seed, 1);
  assert.equal(recipe.reroll, undefined);
});
