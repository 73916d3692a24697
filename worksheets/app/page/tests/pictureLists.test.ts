import "./support/browser";
import assert from "node:assert/strict";
import { test } from "node:test";
import { valueWithFile } from "../src/fields/binding";
import type { FormField } from "../src/protocol";
import { filesNamedIn } from "../src/state/values";
import { bytes } from "./support/examples";

await test("a chosen picture joins a list of pictures, and replaces any other value", () => {
  const symbols = { widget: "menu-or-text" } as FormField;
  assert.deepEqual(valueWithFile(symbols, "animals", "a.png"), ["a.png"]);
  assert.deepEqual(valueWithFile(symbols, ["a,b.png"], "c.jpg"), ["a,b.png", "c.jpg"]);
  assert.equal(valueWithFile({ widget: "picture" } as FormField, "a.png", "b.png"), "b.png");
});

await test("the files that a list names are kept", () => {
  const files = { "a.png": bytes("a"), "b.png": bytes("b") };
  assert.deepEqual(Object.keys(filesNamedIn([{ symbols: ["🐶", "b.png"] }], files)), ["b.png"]);
});
