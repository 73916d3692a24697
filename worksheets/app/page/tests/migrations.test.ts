import "./support/browser";
import assert from "node:assert/strict";
import { test } from "node:test";
import { entryFor, readStoredSheet } from "../src/state/migrations";
import { bytes } from "./support/examples";

/** A sheet as storage has it, spelt out so that no renaming in the code can change it unseen. */
const WORK = {
  id: "m1",
  recipe: { seed: 5, task: [{ exercise: "first" }] },
  keys: ["a"],
  files: { "a.png": bytes("picture") },
  pupils: [{ name: "Pupil 1", level: "hard", group: "", keptTag: "t1", dealtGroups: { 2: "A" } }],
  skipped: [],
  keepsNames: false,
  isNameless: true,
  template: "",
  history: "[]",
};
const ENTRY = { format: 2, work: WORK, time: 5 };

await test("a sheet of format 2 is read whole, and is stored again as it was", () => {
  const stored = readStoredSheet(ENTRY);
  assert.deepEqual(stored, { sheet: WORK, time: 5 });
  assert.deepEqual(entryFor(stored), ENTRY);
});

await test("a sheet of format 1 is marked for its upgrade, and keeps all else", () => {
  const work = { ...WORK, recipe: { ...WORK.recipe, no_records: true }, history: undefined };
  const migrated = readStoredSheet({ format: 1, work, time: 5, handedOut: null });
  const marks = { history: "", needsUpgrade: true, lacksRecords: true, goesByOrder: true };
  assert.deepEqual(migrated, { sheet: { ...WORK, ...marks }, time: 5 });
  const named = readStoredSheet({ format: 1, work: { ...work, isNameless: false }, time: 5 });
  assert.equal(named?.sheet.goesByOrder, false);
});

await test("an entry of a later release, or one that is no sheet, is passed over", () => {
  for (const entry of [null, 7, [], {}, { ...ENTRY, format: 3 }, { ...ENTRY, time: "5" }]) {
    assert.equal(readStoredSheet(entry), null);
  }
});

const DAMAGES = {
  "no id": { id: undefined },
  "no history": { history: undefined },
  "no list of tasks": { recipe: { task: {} } },
  "a task that is no table": { recipe: { task: ["first"] } },
  "a null deep in a task": { recipe: { task: [{ board: { size: [null] } }] } },
  "fewer keys than tasks": { keys: [] },
  "a key that is no text": { keys: [1] },
  "a file that is text": { files: { "a.png": "picture" } },
  "a pupil without a name": { pupils: [{ group: "" }] },
  "a left-out row that is null": { skipped: [null] },
};
for (const [damage, changes] of Object.entries(DAMAGES)) {
  await test(`a sheet with ${damage} is passed over`, () => {
    assert.equal(readStoredSheet({ ...ENTRY, work: { ...WORK, ...changes } }), null);
  });
}
