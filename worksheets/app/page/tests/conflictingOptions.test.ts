import "./support/browser";
import assert from "node:assert/strict";
import { test } from "node:test";
import { chooseOnCard } from "../src/editor/conflictingOptions";
import { OpenSheet } from "../src/state/openSheet";
import { titleOf, withSettings } from "../src/state/sheet";
import { taskOf, withTaskOptions } from "../src/state/tasks";
import { toast } from "../src/state/toast";
import type { Table } from "../src/tables";
import { field, problem, sheetFor } from "./support/examples";
import { answers, callsTo } from "./support/worker";

const FIELDS = [field("size"), field("symbols"), field("taught")];
const TASK = { exercise: "first", size: 9, symbols: "letters", taught: "pairs" };

function openTask(more: Table = {}) {
  const openSheet = new OpenSheet(withTaskOptions(sheetFor(), "a", { ...TASK, ...more }));
  const chooseSize = (size: number) =>
    chooseOnCard(openSheet, "a", FIELDS, (before) => ({ ...before, size }));
  return { openSheet, chooseSize, task: () => taskOf(openSheet.now.value, "a") };
}

await test("options that rule out a choice are cleared in the same step, and named", async () => {
  answers.conflictingOptions = () => ({ options: ["taught", "symbols"] });
  const { openSheet, chooseSize, task } = openTask();
  await chooseSize(4);
  assert.deepEqual(callsTo("conflictingOptions")[0]?.task, { ...TASK, size: 4 });
  assert.deepEqual(task(), { exercise: "first", size: 4 });
  assert.deepEqual([toast.value?.text, toast.value?.details], ["Cleared: TAUGHT, SYMBOLS.", []]);
  openSheet.undo();
  assert.deepEqual(task(), TASK);
});

await test("the toast takes the choice back, and asks to check the teacher's own words", async () => {
  answers.conflictingOptions = () => ({ options: ["taught"] });
  const { openSheet, chooseSize, task } = openTask({ title: "Pairs" });
  await chooseSize(4);
  assert.deepEqual(toast.value?.details, ["tasks.check_words"]);
  openSheet.change((now) => withSettings(now, { title: "Later" }));
  toast.value.action?.run();
  assert.deepEqual([task(), titleOf(openSheet.now.value)], [{ ...TASK, title: "Pairs" }, "Later"]);
});

await test("without a conflict, or without an answer, only the choice changes", async () => {
  for (const answer of [{ options: [] }, { problems: [problem("unforeseen")] }]) {
    answers.conflictingOptions = () => answer;
    const { chooseSize, task } = openTask();
    await chooseSize(4);
    assert.deepEqual([task(), toast.value], [{ ...TASK, size: 4 }, null]);
  }
});

await test("a late answer clears nothing if the choice was undone or changed meanwhile", async () => {
  answers.conflictingOptions = (asked) => ({ options: asked.task.size === 4 ? ["taught"] : [] });
  const undone = openTask();
  const choosing = undone.chooseSize(4);
  undone.openSheet.undo();
  await choosing;
  assert.deepEqual(undone.task(), TASK);
  const changed = openTask();
  await Promise.all([changed.chooseSize(4), changed.chooseSize(6)]);
  assert.deepEqual([changed.task(), toast.value], [{ ...TASK, size: 6 }, null]);
});
