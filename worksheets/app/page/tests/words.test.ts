import "./support/browser";
import assert from "node:assert/strict";
import { test } from "node:test";
import { lang, say } from "../src/words";

await test("a message takes its language's plural form, or else the form other", () => {
  lang.value = "pl";
  const said = [1, 22, 5].map((n) => say("tasks.parts", { n }));
  assert.deepEqual(said, ["1 plik", "22 pliki", "5 plików"]);
});
