/** Tells whether the key to one version of a sheet is that of another too. */
import { catalogue } from "../catalogue";
import type { Bytes } from "../engine/protocol";
import { withSheets } from "./pupils";
import { filesNamedIn } from "./values";
import { recipeOf, type Work } from "./work";

const OF_ALL_TASKS = catalogue.languages.en.forAllTasks.map(({ name }) => name);
const SHAPING = ["seed", "task", "copies", "groups", "series", "reroll", ...OF_ALL_TASKS];

function facts(work: Work): string {
  const recipe = recipeOf(work);
  const pupils = withSheets(work.pupils).map(({ level, group }) => [level, group]);
  return JSON.stringify([SHAPING.map((name) => recipe[name]), pupils]);
}

function areEqual(one: Bytes, other: Bytes | undefined): boolean {
  return one === other || (one.length === other?.length && one.every((n, at) => n === other[at]));
}

export function hasSamePuzzles(one: Work, other: Work): boolean {
  // A file's name may have gone to another file since.
  const files = Object.entries(filesNamedIn(one.recipe.task, one.files));
  return (
    facts(one) === facts(other) && files.every(([name, data]) => areEqual(data, other.files[name]))
  );
}
