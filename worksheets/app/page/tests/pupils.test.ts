import "./support/browser";
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  countUnmatched,
  hasRealNames,
  withClass,
  withNamesOf,
  withoutNames,
  withoutPupil,
  withPupil,
} from "../src/state/pupils";
import { withSettings } from "../src/state/sheet";
import { pupil, rowsOf, sheetFor } from "./support/examples";
import { tagFor } from "./support/worker";

const namelessClass = () =>
  withoutNames(sheetFor(pupil("Ada", "hard"), pupil("Ben", "easy"), pupil("Cem", "expert")));

await test("without names, a sheet keeps each pupil's tag, level and group", () => {
  const skipped = [{ row: 1, text: "Ms Teacher", reason: "" }];
  const named = { ...sheetFor(pupil("Ada", "hard", "B"), pupil(" "), pupil("Ben")), skipped };
  const nameless = withoutNames(named);
  assert.deepEqual(rowsOf(nameless), ["Pupil 1/hard/B", "Pupil 2//"]);
  const tags = withoutNames(nameless).pupils.map(({ keptTag }) => keptTag);
  assert.deepEqual(tags, [tagFor("Ada"), tagFor("Ben")]);
  assert.doesNotMatch(JSON.stringify(nameless), /Ada|Ben|Teacher/);
  assert.equal(withoutNames(sheetFor()).isNameless, false);
});

await test("levels follow the names when one pupil leaves and one joins", () => {
  const given = [pupil("Dana"), pupil("Cem"), pupil("Ada")];
  assert.equal(countUnmatched(namelessClass(), given), 1);
  const again = withClass(namelessClass(), given, []);
  assert.deepEqual(rowsOf(again), ["Dana//", "Cem/expert/", "Ada/hard/"]);
  assert.equal(again.isNameless, false);
  assert.equal(countUnmatched(again, [pupil("Ben")]), 0);
});

await test("a list with levels of its own wins, and namesakes go by their order", () => {
  const before = sheetFor(pupil("Ada", "hard", "A"), pupil("Ada", "easy", "B"));
  const given = [pupil("Ada"), pupil("Ada", "medium")];
  assert.deepEqual(rowsOf(withClass(before, given, [])), ["Ada//A", "Ada/medium/B"]);
});

await test("a class whose tags are not known is matched by order, if it is as large", () => {
  const sheet = { ...sheetFor(pupil("Pupil 1", "hard"), pupil("Pupil 2")), goesByOrder: true };
  const named = withClass(sheet, [pupil("Ben"), pupil("Ada")], []);
  assert.deepEqual([...rowsOf(named), named.goesByOrder], ["Ben/hard/", "Ada//", false]);
  assert.deepEqual(rowsOf(withClass(sheet, [pupil("Ben")], [])), ["Ben//"]);
});

await test("spare copies stay only for the same class, and only if they are enough", () => {
  const sheet = withSettings(sheetFor(pupil("Ada")), { copies: 2 });
  const copiesFor = (...names: string[]) =>
    withClass(
      sheet,
      names.map((name) => pupil(name)),
      [],
    ).recipe.copies;
  assert.equal(copiesFor("Ada", "Ben"), 2);
  assert.equal(copiesFor("Ada", "Ben", "Cem"), undefined);
  assert.equal(copiesFor("Ben"), undefined);
});

await test("a typed name replaces its stand-in and its tag, and a new level does not", () => {
  const nameless = withoutNames(sheetFor(pupil("Ada", "hard")));
  const named = withPupil(nameless, 0, { name: "Ben" });
  assert.equal(withoutNames(named).pupils[0]?.keptTag, tagFor("Ben"));
  assert.equal(named.isNameless, false);
  const easier = withPupil(nameless, 0, { level: "easy" });
  assert.deepEqual(easier.pupils, [{ ...pupil("Pupil 1", "easy"), keptTag: tagFor("Ada") }]);
});

await test("once the last numbered pupil is removed, no names are missing", () => {
  assert.deepEqual(rowsOf(withoutPupil(namelessClass(), 1)), ["Pupil 1/hard/", "Pupil 3/expert/"]);
  assert.equal(withoutPupil(namelessClass(), 1).isNameless, true);
  assert.equal(withoutPupil(withoutNames(sheetFor(pupil("Ada"))), 0).isNameless, false);
  const numbered = sheetFor(pupil("Pupil 1"), pupil("Pupil 2"));
  const byOrder = withoutPupil({ ...numbered, isNameless: true, goesByOrder: true }, 0);
  assert.equal(byOrder.isNameless, true);
  assert.equal(withoutPupil(byOrder, 0).isNameless, false);
});

await test("one real name among numbers counts as a name, and an empty row does not", () => {
  assert.equal(hasRealNames(namelessClass()), false);
  assert.equal(hasRealNames(withPupil(namelessClass(), 0, { name: "Dana" })), true);
  assert.equal(hasRealNames(sheetFor(pupil(" "))), false);
  assert.equal(hasRealNames({ ...sheetFor(pupil("Pupil 1")), goesByOrder: true }), false);
});

await test("another tab's version gets back the names that this tab knows", () => {
  const stored = withoutNames(sheetFor(pupil("Cem"), pupil("Ben", "hard")));
  const followed = withNamesOf(stored, sheetFor(pupil("Ada"), pupil("Ben")));
  assert.deepEqual(rowsOf(followed), ["Pupil 1//", "Ben/hard/"]);
  assert.deepEqual(rowsOf(withNamesOf(stored, followed)), rowsOf(followed));
});

await test("a class that goes by order has no real names to give to another tab's version", () => {
  const byOrder = { ...sheetFor(pupil("Ada")), goesByOrder: true };
  assert.deepEqual(rowsOf(withNamesOf(withoutNames(byOrder), byOrder)), ["Pupil 1//"]);
});
