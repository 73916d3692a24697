import { browser } from "./support/browser";
import assert from "node:assert/strict";
import { test } from "node:test";
import { filesOf, newSheet, recipeOf, titleOf, withFile, withSettings } from "../src/state/sheet";
import { withTaskOptions } from "../src/state/tasks";
import { asText, freeName, withLanguage } from "../src/state/values";
import { bytes, sheetFor } from "./support/examples";

await test("a new sheet names its language, paper and seed, unless its recipe does", () => {
  const { recipe, keys } = newSheet({ task: [{}, {}] });
  assert.match(
    `${asText(recipe.lang)} ${asText(recipe.paper)} ${asText(recipe.seed)}`,
    /^en a4 \d{6}$/,
  );
  assert.equal(new Set(keys).size, 2);
  const own = { lang: "de", paper: "a5", seed: 1, task: [] };
  assert.deepEqual(newSheet(own).recipe, own);
});

await test("the paper goes by the browser's country", () => {
  browser.navigator.language = "en-US";
  assert.equal(newSheet({ task: [] }).recipe.paper, "letter");
  browser.navigator.language = "en-GB";
});

await test("with its seed emptied, a sheet is still built alike each time", () => {
  for (const id of ["k3x9a1b2c", "?"]) {
    const sheet = { ...withSettings(sheetFor(), { seed: undefined }), id };
    assert.match(asText(recipeOf(sheet).seed), /^\d{6}$/);
    assert.equal(recipeOf(sheet).seed, recipeOf(sheet).seed);
  }
});

await test("the title is in the sheet's language, without the number of a series", () => {
  const title = { en: "Week {n}", de: "Woche {n}" };
  assert.equal(titleOf(withSettings(sheetFor(), { title, lang: "DE" })), "Woche");
  assert.equal(titleOf(withSettings(sheetFor(), { title: { de: "Nur" } })), "Nur");
  assert.equal(titleOf(sheetFor()), "editor.untitled");
});

await test("a change in one language keeps a teacher's translations, but not a template's", () => {
  assert.deepEqual(withLanguage({ en: "A", de: "B" }, "de", "C"), { en: "A", de: "C" });
  assert.deepEqual(withLanguage({ en: "A", de: "B" }, "de", undefined), { en: "A", de: "" });
  assert.equal(withLanguage({ en: "Puzzles", de: "Rätsel" }, "de", "C"), "C");
  assert.equal(withLanguage({ good: 50 }, "de", "us"), "us");
});

await test("a sheet's files are those that a setting or a task names, in any language", () => {
  const files = Object.fromEntries(["logo", "en", "de", "old"].map((name) => [name, bytes(name)]));
  const sheet = withSettings({ ...sheetFor(), files }, { logo: "logo" });
  const pictured = withTaskOptions(sheet, "b", { image: { en: "en", de: "de" } });
  assert.deepEqual(Object.keys(filesOf(pictured)), ["logo", "en", "de"]);
});

await test("a new file never replaces one that is in use", () => {
  const files = { "a.png": bytes("logo"), "a-2.png": bytes("unused") };
  const sheet = withSettings({ ...sheetFor(), files }, { logo: "a.png" });
  const added = withFile(sheet, { name: "a.png", data: bytes("new") });
  assert.equal(added.name, "a-2.png");
  assert.deepEqual(added.sheet.files, { "a.png": bytes("logo"), "a-2.png": bytes("new") });
  assert.equal(freeName("a", { a: bytes(""), "a-2": bytes("") }), "a-3");
});
