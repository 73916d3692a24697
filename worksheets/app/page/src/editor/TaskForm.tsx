import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import {
  type Binding,
  fieldsExcept,
  fieldsNamed,
  FoldedForm,
  Form,
  isAbout,
  isOn,
} from "../fields/Form";
import type { ExerciseCard, FormField, WordedProblem } from "../protocol";
import { setting, sheetLanguage, withFile, withTask } from "../state/sheet";
import { asText, withChanges } from "../state/values";
import type { Table, Value } from "../tables";
import { Button } from "../ui/Button";
import { Notices, Problems } from "../ui/Messages";
import { lang, language, say } from "../words";
import { choose } from "./conflictingOptions";
import type { Editing } from "./editing";
import { isTyped } from "./sheetSettings";

const WORDING = ["title", "instructions", "questions"];
const PLACING = ["show", "per_page", "new_page", "points", "minutes", "optional", "seed"];
/** The page splits a level like "easy..hard" into two fields. */
const LAST_LEVEL = "last level";

interface Props {
  editing: Editing;
  task: Table;
  taskKey: string;
  exercise: ExerciseCard | undefined;
  children: ComponentChildren;
}

function levelsOf(task: Table): [string, string] {
  const [first = "", last = ""] = asText(task.level).split(/\s*\.{2,}\s*/);
  return [first, last];
}

function withValue(task: Table, field: FormField, value: Value | undefined): Table {
  const [first, last] = levelsOf(task);
  const rise = (from: string, to: string) =>
    to && to !== from
      ? `${from || asText(language.value.levels[0]?.value)}..${to}`
      : from || undefined;
  const changes =
    field.name === LAST_LEVEL
      ? { level: rise(first, asText(value)) }
      : { [field.name]: field.name === "level" ? value && rise(asText(value), last) : value };
  return withChanges(task, changes);
}

function bindingOf({ editing, task, taskKey: key, exercise }: Props): Binding {
  const { sheet, openSheet } = editing;
  const facts = editing.factsOf(key);
  const [first, last] = levelsOf(task);
  const withoutNeeding = (one: Table, gone: FormField) => {
    const needing = exercise?.fields.filter(({ needs }) => needs === gone.name) ?? [];
    return withChanges(one, Object.fromEntries(needing.map(({ name }) => [name, undefined])));
  };
  const forAll = language.value.forAllTasks.map(({ name }) => [
    name,
    setting(sheet, name) || undefined,
  ]);
  return {
    values: { ...task, level: first || undefined, [LAST_LEVEL]: last || undefined },
    lang: sheetLanguage(sheet),
    problems: editing.problemsOf(key),
    files: sheet.files,
    usual: {
      ...(Object.fromEntries(forAll) as Record<string, string | undefined>),
      count: String(facts?.parts.length ?? exercise?.count),
      points: facts?.points?.toLocaleString(lang.value),
      title: facts?.title,
      instructions: facts && [facts.instructions],
      questions: facts?.questions,
    },
    onChange: (field, value) => {
      const edit = (one: Table) =>
        withValue(value ? one : withoutNeeding(one, field), field, value);
      if (exercise?.main.includes(field.name) && field.widget === "menu") {
        void choose(openSheet, key, exercise.fields, edit);
      } else {
        openSheet.change(
          (now) => withTask(now, key, edit),
          isTyped(field) ? `${key}/${field.name}` : "",
        );
      }
    },
    onFile: (field, file) =>
      openSheet.change((now) => {
        const [next, name] = withFile(now, file);
        return withTask(next, key, (one) => withValue(one, field, name));
      }),
  };
}

/** Those that make sense for this task as it stands. */
function fieldsOf({ editing, task, taskKey, exercise }: Props): FormField[] {
  const asks = editing.factsOf(taskKey)?.questions.length || task.questions;
  const hidden = ["reroll", ...(asks ? [] : ["questions"])];
  if (!isOn(editing.sheet.recipe.test) && task.points === undefined) hidden.push("points");
  if (!exercise?.puzzle)
    hidden.push(
      ...["instructions", "questions", "count", "per_page", "seed"].filter(
        (name) => !(name in task),
      ),
    );
  const fields = fieldsExcept(exercise?.fields ?? [], hidden).filter(
    ({ name, needs }) => !needs || needs in task || name in task,
  );
  if (task.fixed && !editing.factsOf(taskKey)?.canBeDealt)
    return fieldsNamed(fields, [...WORDING, ...PLACING]);
  return fields.flatMap((field) => {
    if (field.name !== "level") return [field];
    const words = { label: say("tasks.last_level"), hint: say("tasks.last_level_hint") };
    return [
      field,
      { ...field, ...words, name: LAST_LEVEL, default: null, unset: say("tasks.same_level") },
    ];
  });
}

/** A recipe may bring a setting for which there is no field. */
function Strays({
  problems,
  task,
  onDrop,
}: {
  problems: WordedProblem[];
  task: Table;
  onDrop: (name: string) => void;
}) {
  return problems.map(({ text, option }) => {
    const isGiven = option !== null && option !== "exercise" && option in task;
    return (
      <Problems key={text} of={[{ text }]}>
        {isGiven && (
          <Button onClick={() => onDrop(option)}>{say("field.drop", { name: option })}</Button>
        )}
      </Problems>
    );
  });
}

export function TaskForm(props: Props) {
  const { editing, task, taskKey: key, exercise, children } = props;
  const [binding, fields] = [bindingOf(props), fieldsOf(props)];
  const drop = (name: string) =>
    editing.openSheet.change((now) =>
      withTask(now, key, (one) => withChanges(one, { [name]: undefined })),
    );
  const facts = editing.factsOf(key);
  const isTest = isOn(editing.sheet.recipe.test);
  // Settled when the card opens, since a field that moved would lose the cursor.
  const [filled] = useState(() =>
    fields.filter(
      ({ name, widget }) =>
        name in task && ["file", "long-text"].includes(widget) && !WORDING.includes(name),
    ),
  );
  const main = [
    ...new Set([
      ...(exercise?.main ?? []),
      ...filled.map(({ name }) => name),
      ...(isTest ? ["points"] : []),
    ]),
  ];
  const strays = binding.problems.filter((one) => !fields.some((field) => isAbout(one, field)));
  const rest = fieldsExcept(fields, main);
  // The hints of the main fields would crowd the card.
  const plain = fieldsNamed(fields, main).map((field) =>
    field.widget === "text" && field.name !== "points" ? field : { ...field, hint: "" },
  );
  return (
    <>
      <Strays problems={strays} task={task} onDrop={drop} />
      {facts?.isFixed && (
        <Notices of={[{ text: say("tasks.fixed") }]}>
          {facts.canBeDealt && <Button onClick={() => drop("fixed")}>{say("tasks.unfix")}</Button>}
        </Notices>
      )}
      <div class="main-fields">
        <Form fields={plain} binding={binding} />
      </div>
      {children}
      <div>
        <FoldedForm
          title={say("tasks.more")}
          fields={fieldsExcept(rest, [...WORDING, ...PLACING])}
          binding={binding}
        />
        <FoldedForm
          title={say("tasks.wording")}
          fields={fieldsNamed(rest, WORDING)}
          binding={binding}
        />
        <FoldedForm
          title={say("tasks.placing")}
          fields={fieldsNamed(rest, PLACING)}
          binding={binding}
        />
      </div>
    </>
  );
}
