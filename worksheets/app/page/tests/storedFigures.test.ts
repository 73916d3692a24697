import { pass } from "./support/browser";
import assert from "node:assert/strict";
import { test } from "node:test";
import { bytes } from "./support/examples";
import { entriesOf, hearFromOtherTab, storage } from "./support/storage";

const STORED = { kind: "other", options: { other: { size: 5 } }, files: {} };

function inStorage(): unknown {
  return entriesOf("figures").get(1);
}

async function changeInOtherTab(entry: unknown): Promise<void> {
  entriesOf("figures").set(1, entry);
  hearFromOtherTab("worksheets-figures", "");
  await pass();
}

// The module reads storage when it is first imported.
entriesOf("figures").set(1, STORED);
const { figureState } = await import("../src/figures/storedFigures");
await pass();
const broadcastsAtStart = [...storage.broadcasts];

await test("the stored figures are shown, with nothing to undo and nothing written", () => {
  assert.deepEqual([figureState.now.value, figureState.canUndo.value], [STORED, false]);
  assert.deepEqual(broadcastsAtStart, []);
});

await test("a change is stored with the files in use, and so is its undoing", async () => {
  const options = { other: { font: "used" } };
  figureState.change((now) => ({ ...now, options, files: { used: bytes("a"), old: bytes("b") } }));
  await pass();
  assert.deepEqual(inStorage(), { kind: "other", options, files: { used: bytes("a") } });
  figureState.undo();
  await pass();
  assert.deepEqual(inStorage(), STORED);
});

await test("another tab's options are followed without an echo, but not its kind", async () => {
  const theirs = { kind: "board", options: { board: { size: 3 } }, files: {} };
  storage.broadcasts = [];
  await changeInOtherTab(theirs);
  assert.deepEqual(figureState.now.value, { ...theirs, kind: "other" });
  assert.deepEqual(storage.broadcasts, []);
});

await test("a damaged entry is passed over", async () => {
  const before = figureState.now.value;
  for (const damage of [{ kind: 1 }, { options: { board: null } }, { files: { a: "text" } }]) {
    await changeInOtherTab({ ...STORED, ...damage });
    assert.equal(figureState.now.value, before);
  }
});
