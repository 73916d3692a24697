import { pass } from "./support/browser";
import assert from "node:assert/strict";
import { afterEach, beforeEach, test } from "node:test";
import { Editing } from "../src/editor/editing";
import { generation } from "../src/engine/client";
import { OpenSheet } from "../src/state/openSheet";
import { type Sheet, withSettings } from "../src/state/sheet";
import { addPrintouts, printoutsOf } from "../src/state/storedPrintouts";
import { withoutTask, withTaskMoved, withTaskOptions } from "../src/state/tasks";
import { asText } from "../src/state/values";
import { lang } from "../src/words";
import { lateAnswer, previewOf, printed, problem, pupil, sheetFor } from "./support/examples";
import { answers, callsTo } from "./support/worker";

let stopWatching: () => void;

async function watching(sheet = sheetFor()): Promise<Editing> {
  const editing = new Editing(new OpenSheet(sheet));
  stopWatching = editing.watch();
  await pass();
  return editing;
}

async function change(editing: Editing, edit: (now: Sheet) => Sheet): Promise<void> {
  editing.openSheet.change(edit);
  await pass();
}

/** Makes the next preview wait, and returns the function that ends the wait. */
function holdNextPreview(): () => Promise<void> {
  const late = lateAnswer<null>();
  answers.preview = async (values) => {
    answers.preview = previewOf;
    await late.promise;
    return previewOf(values);
  };
  return () => {
    late.give(null);
    return pass();
  };
}

beforeEach(() => {
  answers.preview = previewOf;
});
afterEach(() => stopWatching());

await test("the preview's notes join the sheet without a step of undo or a second preview", async () => {
  const editing = await watching();
  assert.equal(editing.sheet.history, "a,b,c");
  assert.equal(editing.openSheet.canUndo.value, false);
  assert.equal(callsTo("preview").length, 1);
});

await test("undo and redo bring back the preview, and the history with it", async () => {
  const editing = await watching();
  await change(editing, (now) => withoutTask(now, "b"));
  const shown = () => [editing.preview.result.value?.keys.join(), editing.sheet.history];
  editing.openSheet.undo();
  await pass();
  assert.deepEqual(shown(), ["a,b,c", "a,b,c"]);
  editing.openSheet.redo();
  await pass();
  assert.deepEqual(shown(), ["a,c", "a,c"]);
});

await test("another view, pupil, week or language asks for another preview", async () => {
  const editing = await watching();
  editing.view.value = "key";
  editing.seat.value = 2;
  editing.week.value = 1;
  await pass();
  const { view, seat, week } = callsTo("preview").at(-1) ?? {};
  assert.deepEqual([view, seat, week, editing.preview.result.value?.view], ["key", 2, 1, "key"]);
  lang.value = "de";
  await pass();
  assert.match(JSON.stringify(callsTo("preview").at(-1)), /^\{"lang":"de"/);
  lang.value = "en";
});

await test("of several quick changes only the last is made, and an outdated reply is dropped", async () => {
  const editing = await watching();
  const release = holdNextPreview();
  for (const key of ["a", "b"]) await change(editing, (now) => withTaskMoved(now, key, 2));
  await change(editing, (now) => withoutTask(now, "a"));
  assert.equal(editing.preview.isBusy.value, true);
  await release();
  assert.deepEqual(
    callsTo("preview").map(({ keys }) => keys?.join("")),
    ["abc", "bca", "cb"],
  );
  assert.deepEqual([editing.sheet.history, editing.preview.isBusy.value], ["c,b", false]);
});

await test("an outdated preview that takes long is ended by a restart", async () => {
  const editing = await watching();
  holdNextPreview();
  await change(editing, (now) => withoutTask(now, "a"));
  await change(editing, (now) => withoutTask(now, "b"));
  await pass(2500);
  assert.deepEqual(editing.preview.result.value?.keys, ["c"]);
  assert.equal(editing.preview.result.value.generation, generation.value);
});

await test("a preview that the teacher stopped is made again only when asked", async () => {
  holdNextPreview();
  const editing = await watching();
  editing.preview.stop();
  await pass(10);
  assert.deepEqual(
    editing.preview.problems.value.map(({ code }) => code),
    ["stopped"],
  );
  assert.equal(callsTo("preview").length, 1);
  editing.preview.again();
  await pass();
  assert.equal(editing.factsOf("a")?.title, "first");
});

await test("facts and problems stay with their task while it is moved", async () => {
  const editing = await watching();
  const [ofTask, ofSheet] = [problem("size", { task: 3 }), problem("paper")];
  answers.preview = () => ({ problems: [ofTask, ofSheet] });
  await change(editing, (now) => withTaskOptions(now, "c", { size: 99 }));
  const release = holdNextPreview();
  await change(editing, (now) => withTaskMoved(now, "c", 0));
  assert.equal(editing.factsOf("c")?.title, "third");
  assert.deepEqual(
    ["a", "b", "c"].map((key) => editing.problemsOf(key)),
    [[], [], [ofTask]],
  );
  assert.deepEqual(editing.sheetProblems.value, [ofSheet]);
  await release();
  assert.deepEqual(editing.problemsOf("c"), []);
});

await test("a sheet without tasks has no preview, and asks for none", async () => {
  const editing = await watching();
  await change(editing, (now) => now.keys.reduce(withoutTask, now));
  assert.deepEqual([editing.preview.result.value, callsTo("preview").length], [null, 1]);
});

await test("the whole class is dealt only if there is a printout to compare with", async () => {
  answers.summarise = ({ recipe }) => ({ weeks: [printed({ Ada: asText(recipe.seed) })] });
  const editing = await watching(withSettings(sheetFor(pupil("Ada")), { seed: 1 }));
  await pass(1000);
  assert.deepEqual(callsTo("summarise"), []);
  await addPrintouts(editing.sheet, [printed({ Ada: "1" })]);
  await pass(1000);
  assert.deepEqual([callsTo("summarise").length, editing.mismatch.value], [1, null]);
  await change(editing, (now) => withSettings(now, { seed: 2 }));
  await pass(1000);
  assert.deepEqual(editing.mismatch.value?.printouts, printoutsOf(editing.sheet));
});

await test("a sheet with a problem is not compared with its printout", async () => {
  answers.preview = () => ({ problems: [problem("paper")] });
  const editing = await watching();
  await addPrintouts(editing.sheet, [printed({ Ada: "1" })]);
  await pass(1000);
  assert.deepEqual(callsTo("summarise"), []);
});
