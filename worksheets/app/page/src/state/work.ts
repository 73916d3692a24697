/** One sheet as the teacher has it, and the changes to it. Each returns a new one. */
import { catalogue, type Recipe, type Table } from "../catalogue";
import type { Files, Pupil, Skipped } from "../engine/protocol";
import { lang, say } from "../words";
import { asText, changed, filesNamedIn, freeName, inLanguage, type NamedFile } from "./values";

export interface Work {
  id: string;
  recipe: Recipe;
  /** One for each task. It stays with the task when that moves. */
  keys: string[];
  files: Files;
  pupils: Pupil[];
  skipped: Skipped[];
  keepsNames: boolean;
  /** Its pupils have numbers in the place of their names. */
  isNameless: boolean;
  /** The one that it was made from, for its picture. */
  template: string;
  /** The engine's note of the earlier lists of tasks, by which each task keeps its puzzles. */
  history: string;
  /** The key of the printout that it was opened from. */
  origin?: string;
  /** Its tasks are still as release 0.2.0 stored them. */
  needsUpgrade?: boolean;
  /** It was stored without the records of what was printed, and the teacher has yet to be told. */
  lacksRecords?: boolean;
  /** Its pupils' names were left out without their tags, so only their order is known. */
  goesByOrder?: boolean;
}

/** Short enough to copy from the key's footer. */
const [LEAST_SEED, SEEDS] = [100_000, 900_000];

function randomNumber(below: number): number {
  return (crypto.getRandomValues(new Uint32Array(1))[0] ?? 0) % below;
}

export function newKey(): string {
  return Date.now().toString(36) + randomNumber(36 ** 5).toString(36);
}

function newSeed(): number {
  return LEAST_SEED + randomNumber(SEEDS);
}

function usualPaper(): string {
  const country = /-([A-Z]{2})\b/.exec(navigator.language)?.[1] ?? "";
  return catalogue.letterCountries.includes(country) ? "letter" : "a4";
}

/** What the command line takes from the system is written down, so that both build the same. */
export function newWork(recipe: Recipe, more: Partial<Work> = {}): Work {
  const usual = { lang: lang.value, paper: usualPaper(), seed: newSeed() };
  return {
    id: newKey(),
    recipe: { ...usual, ...recipe },
    keys: recipe.task.map(newKey),
    files: {},
    pupils: [],
    skipped: [],
    keepsNames: false,
    isNameless: false,
    template: "",
    history: "",
    ...more,
  };
}

/** What stands in for an emptied field. Left to chance, no two builds would be alike. */
export function usualSettings({ id }: Work): { lang: string; paper: string; seed: number } {
  const seed = LEAST_SEED + (parseInt(id.slice(-6), 36) % SEEDS || 0);
  return { lang: lang.value, paper: usualPaper(), seed };
}

/** As it is built. */
export function recipeOf(work: Work): Recipe {
  return { ...usualSettings(work), ...work.recipe };
}

export function sheetLanguage(work: Work): string {
  return asText(recipeOf(work).lang).toLowerCase();
}

export function setting(work: Work, name: string): string {
  return asText(inLanguage(work.recipe[name], sheetLanguage(work)));
}

export function titleOf(work: Work): string {
  return setting(work, "title").replaceAll("{n}", "").trim() || say("editor.untitled");
}

export function filesOf(work: Work): Files {
  return filesNamedIn([work.recipe, ...work.recipe.task], work.files);
}

export function withSettings(work: Work, changes: Table): Work {
  return { ...work, recipe: changed(work.recipe, changes) };
}

export function withFile(work: Work, file: NamedFile): [Work, string] {
  const files = filesOf(work);
  const name = freeName(file.name, files);
  return [{ ...work, files: { ...files, [name]: file.data } }, name];
}

/** `renewable` has the keys of the tasks that can do without their fixed puzzles. */
export function withNewPuzzles(work: Work, renewable: string[]): Work {
  const task = work.recipe.task.map((one, index) => {
    // A task with a seed of its own stays as it is.
    if (one.seed !== undefined) return one;
    const fixed = renewable.includes(work.keys[index] ?? "") ? undefined : one.fixed;
    return changed(one, { reroll: undefined, fixed });
  });
  return withSettings(work, { seed: newSeed(), reroll: undefined, task });
}

type Entry = [key: string, task: Table];

function withTasks(work: Work, edit: (entries: Entry[]) => Entry[]): Work {
  const entries = edit(work.recipe.task.map((task, index) => [work.keys[index] ?? "", task]));
  const task = entries.map(([, one]) => one);
  return { ...withSettings(work, { task }), keys: entries.map(([key]) => key) };
}

export function taskOf(work: Work, key: string): Table | undefined {
  return work.recipe.task[work.keys.indexOf(key)];
}

export function withTask(work: Work, key: string, edit: (task: Table) => Table): Work {
  return withTasks(work, (all) => all.map(([own, task]) => [own, own === key ? edit(task) : task]));
}

export function withTaskAt(work: Work, index: number, key: string, task: Table): Work {
  return withTasks(work, (all) => [...all.slice(0, index), [key, task], ...all.slice(index)]);
}

export function withoutTask(work: Work, key: string): Work {
  return withTasks(work, (all) => all.filter(([own]) => own !== key));
}

export function withTaskMoved(work: Work, key: string, index: number): Work {
  const task = taskOf(work, key);
  return task ? withTaskAt(withoutTask(work, key), index, key, task) : work;
}
