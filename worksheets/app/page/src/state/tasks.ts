/** Changes to a sheet's tasks. Each finds its task by the key, and returns a changed copy. */
import type { ExerciseCard } from "../protocol";
import type { Table } from "../tables";
import { newSeed, type Sheet, withSettings } from "./sheet";
import { asList, withChanges } from "./values";

/** A teacher's own question starts with this many lines to answer on. */
const FIRST_LINES = 3;

export function taskOf(sheet: Sheet, key: string): Table | undefined {
  return sheet.recipe.task[sheet.keys.indexOf(key)];
}

export function withTask(sheet: Sheet, key: string, edit: (task: Table) => Table): Sheet {
  const tasks = sheet.recipe.task.map((task, at) => (sheet.keys[at] === key ? edit(task) : task));
  return withSettings(sheet, { task: tasks });
}

/** Sets some of a task's options. A change to `undefined` takes the option out. */
export function withTaskOptions(sheet: Sheet, key: string, changes: Table): Sheet {
  return withTask(sheet, key, (task) => withChanges(task, changes));
}

/** Inserts the task, unless the sheet has one with that key already. */
export function withTaskAt(sheet: Sheet, index: number, key: string, task: Table): Sheet {
  if (sheet.keys.includes(key)) return sheet;
  return {
    ...withSettings(sheet, { task: withItemAt(sheet.recipe.task, index, task) }),
    keys: withItemAt(sheet.keys, index, key),
  };
}

function withItemAt<Item>(items: Item[], index: number, item: Item): Item[] {
  return [...items.slice(0, index), item, ...items.slice(index)];
}

/** Adds a task of this exercise at the end. */
export function withNewTask(
  sheet: Sheet,
  key: string,
  { name, puzzle }: Pick<ExerciseCard, "name" | "puzzle">,
): Sheet {
  const task = puzzle ? { exercise: name } : { exercise: name, lines: FIRST_LINES };
  return withTaskAt(sheet, sheet.keys.length, key, task);
}

export function withoutTask(sheet: Sheet, key: string): Sheet {
  const tasks = sheet.recipe.task.filter((_, at) => sheet.keys[at] !== key);
  const keys = sheet.keys.filter((other) => other !== key);
  return { ...withSettings(sheet, { task: tasks }), keys };
}

export function withTaskMoved(sheet: Sheet, key: string, index: number): Sheet {
  const task = taskOf(sheet, key);
  return task ? withTaskAt(withoutTask(sheet, key), index, key, task) : sheet;
}

/** Puts a copy after the task. If new puzzles can be dealt, the copy gets none of the fixed ones. */
export function withTaskCopied(
  sheet: Sheet,
  key: string,
  copy: { key: string; canBeDealt: boolean },
): Sheet {
  const task = taskOf(sheet, key);
  if (!task) return sheet;
  const copied = copy.canBeDealt ? withChanges(task, { fixed: undefined }) : task;
  return withTaskAt(sheet, sheet.keys.indexOf(key) + 1, copy.key, copied);
}

/** Returns the letters of the parts that got another puzzle, once for each time. */
export function rerollsOf(task: Table): string[] {
  return asList(task.reroll);
}

export function withRerolls(sheet: Sheet, key: string, parts: string[]): Sheet {
  return withTaskOptions(sheet, key, { reroll: parts.length ? parts : undefined });
}

/** Gives the sheet a new seed. The tasks whose keys are `dealable` lose their fixed puzzles. */
export function withNewPuzzles(sheet: Sheet, dealable: string[]): Sheet {
  const tasks = sheet.recipe.task.map((task, index) => {
    // A task with a seed of its own stays as it is.
    if (task.seed !== undefined) return task;
    const fixed = dealable.includes(sheet.keys[index] ?? "") ? undefined : task.fixed;
    return withChanges(task, { reroll: undefined, fixed });
  });
  return withSettings(sheet, { seed: newSeed(), reroll: undefined, task: tasks });
}
