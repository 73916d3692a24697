/** One sheet as the teacher has it, and the changes to it. Each returns a new one. */
import type { Files } from "../engine/messages";
import { pageData } from "../pageData";
import type { LeftOutRow, PupilRow } from "../protocol";
import type { Recipe, Table } from "../tables";
import { lang, say } from "../words";
import { asText, filesNamedIn, freeName, inLanguage, type NamedFile, withChanges } from "./values";

export interface Pupil extends PupilRow {
  /** For each value that `groups` has had, the group that came to this pupil in turn. */
  dealtGroups?: Record<string, string>;
}

export interface Sheet {
  id: string;
  recipe: Recipe;
  /** One for each task. It stays with the task when that moves. */
  keys: string[];
  files: Files;
  pupils: Pupil[];
  skipped: LeftOutRow[];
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
  return pageData.letterCountries.includes(country) ? "letter" : "a4";
}

/** What the command line takes from the system is written down, so that both build the same. */
export function newSheet(recipe: Recipe, more: Partial<Sheet> = {}): Sheet {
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
export function usualSettings({ id }: Sheet): { lang: string; paper: string; seed: number } {
  const seed = LEAST_SEED + (parseInt(id.slice(-6), 36) % SEEDS || 0);
  return { lang: lang.value, paper: usualPaper(), seed };
}

/** As it is built. */
export function recipeOf(sheet: Sheet): Recipe {
  return { ...usualSettings(sheet), ...sheet.recipe };
}

export function sheetLanguage(sheet: Sheet): string {
  return asText(recipeOf(sheet).lang).toLowerCase();
}

export function setting(sheet: Sheet, name: string): string {
  return asText(inLanguage(sheet.recipe[name], sheetLanguage(sheet)));
}

export function titleOf(sheet: Sheet): string {
  return setting(sheet, "title").replaceAll("{n}", "").trim() || say("editor.untitled");
}

export function filesOf(sheet: Sheet): Files {
  return filesNamedIn([sheet.recipe, ...sheet.recipe.task], sheet.files);
}

export function withSettings(sheet: Sheet, changes: Table): Sheet {
  return { ...sheet, recipe: withChanges(sheet.recipe, changes) };
}

export function withFile(sheet: Sheet, file: NamedFile): [Sheet, string] {
  const files = filesOf(sheet);
  const name = freeName(file.name, files);
  return [{ ...sheet, files: { ...files, [name]: file.data } }, name];
}

/** `renewable` has the keys of the tasks that can do without their fixed puzzles. */
export function withNewPuzzles(sheet: Sheet, renewable: string[]): Sheet {
  const task = sheet.recipe.task.map((one, index) => {
    // A task with a seed of its own stays as it is.
    if (one.seed !== undefined) return one;
    const fixed = renewable.includes(sheet.keys[index] ?? "") ? undefined : one.fixed;
    return withChanges(one, { reroll: undefined, fixed });
  });
  return withSettings(sheet, { seed: newSeed(), reroll: undefined, task });
}

type Entry = [key: string, task: Table];

function withTasks(sheet: Sheet, edit: (entries: Entry[]) => Entry[]): Sheet {
  const entries = edit(sheet.recipe.task.map((task, index) => [sheet.keys[index] ?? "", task]));
  const task = entries.map(([, one]) => one);
  return { ...withSettings(sheet, { task }), keys: entries.map(([key]) => key) };
}

export function taskOf(sheet: Sheet, key: string): Table | undefined {
  return sheet.recipe.task[sheet.keys.indexOf(key)];
}

export function withTask(sheet: Sheet, key: string, edit: (task: Table) => Table): Sheet {
  return withTasks(sheet, (all) =>
    all.map(([own, task]) => [own, own === key ? edit(task) : task]),
  );
}

export function withTaskAt(sheet: Sheet, index: number, key: string, task: Table): Sheet {
  return withTasks(sheet, (all) => [...all.slice(0, index), [key, task], ...all.slice(index)]);
}

export function withoutTask(sheet: Sheet, key: string): Sheet {
  return withTasks(sheet, (all) => all.filter(([own]) => own !== key));
}

export function withTaskMoved(sheet: Sheet, key: string, index: number): Sheet {
  const task = taskOf(sheet, key);
  return task ? withTaskAt(withoutTask(sheet, key), index, key, task) : sheet;
}
