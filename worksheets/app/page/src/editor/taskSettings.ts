/** Which fields a task's card has, and how they change the task. */
import { type Binding, fieldsExcept, fieldsNamed, isTyped, valueWithFile } from "../fields/binding";
import type { ExerciseCard, FieldState, FormField, MenuItem, RuledOutReply } from "../protocol";
import { groupNames } from "../state/groups";
import { setting, type Sheet, sheetLanguage, withFile } from "../state/sheet";
import { taskOf, withTask, withTaskOptions } from "../state/tasks";
import { asText, isOn, withChanges, withoutOptions } from "../state/values";
import type { Table, Value } from "../tables";
import { lang, language, say } from "../words";
import type { Editing } from "./editing";

export const WORDING_OPTIONS = ["title", "instructions", "questions"];
export const PLACING_OPTIONS = [
  "show",
  "per_page",
  "new_page",
  "points",
  "demand",
  "group",
  "sheets",
  "rules",
  "minutes",
  "optional",
  "seed",
];
const ONLY_FOR_PUZZLES = ["instructions", "questions", "count", "per_page", "seed"];
/** The page splits a level like "easy..hard" into two fields. This is the name of the second. */
export const LAST_LEVEL = "last level";

export interface EditedTask {
  editing: Editing;
  task: Table;
  taskKey: string;
  /** Missing if a recipe names an exercise that does not exist. */
  exercise: ExerciseCard | undefined;
}

function levelsOf(task: Table): { first: string; last: string } {
  const [first = "", last = ""] = asText(task.level).split(/\s*\.{2,}\s*/);
  return { first, last };
}

/** Returns the levels that are harder than this one. */
function levelsAbove(level: string): MenuItem[] {
  const { levels } = language.value;
  return levels.slice(levels.findIndex(({ value }) => value === level.toLowerCase()) + 1);
}

/** Returns the option `level` for both fields. A rise that would not lead upwards is dropped. */
function joinLevels(first: string, last: string): string {
  const rises = levelsAbove(first).some(({ value }) => value === last.toLowerCase());
  return rises ? `${first}..${last}` : first;
}

/** Returns the level that the card shows, whether or not the task names one. */
function firstLevel({ editing, task, taskKey, exercise }: EditedTask): string {
  const implied = editing.factsOf(taskKey)?.fields.level?.inForce;
  const usual = exercise?.fields.find(({ name }) => name === "level")?.default;
  return levelsOf(task).first || asText(implied ?? usual ?? language.value.levels[0]?.value);
}

/** Returns the task after a field was changed. Emptying one also empties those that need it. */
function withFieldChanged(
  edited: EditedTask,
  task: Table,
  name: string,
  value: Value | undefined,
): Table {
  if (name === LAST_LEVEL) {
    return withChanges(task, { level: joinLevels(firstLevel(edited), asText(value)) });
  }
  if (name === "level" && value) {
    return withChanges(task, { level: joinLevels(asText(value), levelsOf(task).last) });
  }
  const changed = withChanges(task, { [name]: value });
  if (value) return changed;
  const fields = edited.exercise?.fields ?? [];
  const dependent = fields.filter(({ needs }) => needs === name).map((field) => field.name);
  return withoutOptions(changed, dependent);
}

/** Returns what the last preview says of the task's fields, with the choices that would fail. */
function taskStates(
  { editing, taskKey }: EditedTask,
  ruledOut: RuledOutReply["fields"],
): Record<string, FieldState> {
  const states = { ...editing.factsOf(taskKey)?.fields };
  // While the sheet has a problem, the preview is an old one. No field stays locked for that.
  if (editing.preview.problems.value.length) {
    for (const [name, { inForce }] of Object.entries(states)) states[name] = { inForce };
  }
  for (const [name, choices] of Object.entries(ruledOut)) {
    states[name] = { ...states[name], ruledOut: choices };
  }
  return states;
}

/** Returns the names of the fields that have no effect. */
export function lockedFields(edited: EditedTask): string[] {
  const states = Object.entries(taskStates(edited, {}));
  return states.filter(([, state]) => state.whyNoEffect).map(([name]) => name);
}

export function taskBinding(edited: EditedTask, ruledOut: RuledOutReply["fields"] = {}): Binding {
  const { editing, task, taskKey: key, exercise } = edited;
  const { sheet, openSheet } = editing;
  const facts = editing.factsOf(key);
  const states = taskStates(edited, ruledOut);
  const { first, last } = levelsOf(task);
  const usual: Binding["usual"] = {
    count: String(exercise?.count),
    points: facts?.points?.toLocaleString(lang.value),
    title: facts?.title,
  };
  for (const { name } of language.value.forAllTasks)
    usual[name] = setting(sheet, name) || undefined;
  /** Changes the sheet by a choice that wins over the task's other options. */
  const choose = (name: string, edit: (now: Sheet) => Sheet) => {
    const before = taskOf(openSheet.now.peek(), key);
    openSheet.change(edit);
    const after = taskOf(openSheet.now.peek(), key);
    const card = { fields: exercise?.fields ?? [], withoutEffect: lockedFields(edited) };
    if (before && after) editing.noteChoice({ taskKey: key, name, before, after, ...card });
  };
  return {
    values: { ...task, level: first || undefined, [LAST_LEVEL]: last || undefined },
    lang: sheetLanguage(sheet),
    problems: editing.problemsOf(key),
    files: sheet.files,
    usual,
    states,
    usualSentences: facts && { instructions: [facts.instructions], questions: facts.questions },
    onChange: (field, value) => {
      const { name } = field;
      const edit = (typed: Value | undefined) => (now: Sheet) =>
        withTask(now, key, (before) => withFieldChanged(edited, before, name, typed));
      if (field.widget !== "menu") {
        openSheet.change(edit(value), isTyped(field) ? `${key}/${name}` : "");
        return;
      }
      // A menu with a default has no entry "Automatic", so the default takes the option out.
      const isDefault = value === field.default && name !== "level" && usual[name] === undefined;
      choose(name === LAST_LEVEL ? "level" : name, edit(isDefault ? undefined : value));
    },
    onFile: (field, file) =>
      choose(field.name, (now) => {
        const added = withFile(now, file);
        const value = valueWithFile(field, taskOf(now, key)?.[field.name], added.name);
        return withTaskOptions(added.sheet, key, { [field.name]: value });
      }),
  };
}

/**
 * Returns the fields that make sense for the task as it stands. Those that were filled in the task
 * `whenOpened` stay, since a field must not vanish while it is being emptied.
 */
export function taskFields(edited: EditedTask, whenOpened: Table = {}): FormField[] {
  const { editing, task, taskKey, exercise } = edited;
  const facts = editing.factsOf(taskKey);
  const needless = [];
  if (!facts?.questions.length) needless.push("questions");
  if (!isOn(editing.sheet.recipe.test)) needless.push("points", "demand", "criteria");
  if (!groupNames(editing.sheet).length) needless.push("group");
  if (!exercise?.puzzle) needless.push(...ONLY_FOR_PUZZLES);
  const hidden = needless.filter((name) => !(name in task || name in whenOpened));
  const fields = fieldsExcept(exercise?.fields ?? [], ["reroll", ...hidden])
    .filter(({ name, needs }) => !needs || needs in task || name in task)
    .map((field) => withGroups(field, editing.sheet));
  if (task.fixed && !facts?.canBeDealt) {
    return fieldsNamed(fields, [...WORDING_OPTIONS, ...PLACING_OPTIONS]);
  }
  return fields.flatMap((field) =>
    field.name === "level" ? [field, lastLevel(field, firstLevel(edited))] : [field],
  );
}

/** Offers the sheet's groups in the field `group`, and those that other tasks are for. */
function withGroups(field: FormField, sheet: Sheet): FormField {
  if (field.name !== "group") return field;
  const ofTasks = sheet.recipe.task.map((task) => asText(task.group).trim()).filter(Boolean);
  const names = [...groupNames(sheet), ...ofTasks];
  const isFirst = (name: string, index: number) =>
    names.findIndex((other) => other.toLowerCase() === name.toLowerCase()) === index;
  const choices = names.filter(isFirst).map((name) => ({ value: name, label: name }));
  return { ...field, widget: "menu-or-text", default: null, choices };
}

function lastLevel(level: FormField, first: string): FormField {
  return {
    ...level,
    name: LAST_LEVEL,
    label: say("tasks.last_level"),
    hint: say("tasks.last_level_hint"),
    choices: levelsAbove(first),
    default: null,
    unset: say("tasks.same_level"),
  };
}
