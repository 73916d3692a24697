import { ArrowDown, ArrowUp, CircleAlert, Copy, Trash2 } from "lucide";
import { useEffect, useRef, useState } from "preact/hooks";
import { fieldsNamed } from "../fields/binding";
import type { ExerciseCard, FieldState, FormField, TaskFacts } from "../protocol";
import { newKey, sheetLanguage } from "../state/sheet";
import { withoutTask, withTaskAt, withTaskCopied, withTaskMoved } from "../state/tasks";
import { toast } from "../state/toast";
import { asText, inLanguage } from "../state/values";
import type { Table } from "../tables";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { language, say } from "../words";
import type { Editing } from "./editing";
import { Rerolls } from "./Rerolls";
import { TaskForm } from "./TaskForm";

const WORDS_ON_A_CARD = 6;

interface Props {
  editing: Editing;
  task: Table;
  taskKey: string;
  index: number;
}

/** Returns an option's value in a few words, or an empty text if the task has none. */
function valueInShort(field: FormField, task: Table, state: FieldState = {}) {
  const { name, label, choices, widget } = field;
  const inForce = state.whyNoEffect
    ? state.inForce
    : (task[name] ?? state.inForce ?? field.default);
  // A level may rise from one value to another.
  const values = asText(inForce).split("..");
  const [first] = values;
  if (!first) return "";
  if (name === "size" && /^\d+$/.test(first)) return `${first} × ${first}`;
  if (widget === "integer") return `${label}: ${first}`;
  const labels = values.map((typed) => choices.find(({ value }) => String(value) === typed)?.label);
  if (labels.every(Boolean)) return labels.join(" – ");
  return first.replace(/(?<=\d)x(?=\d)/, " × ");
}

/** Returns the start of a text without a title, by which its card is told from the others. */
function firstWords(task: Table, lang: string): string {
  if (task.title) return "";
  const words = asText(inLanguage(task.text ?? task.markdown, lang)).split(/\s+/);
  const start = words.slice(0, WORDS_ON_A_CARD).join(" ");
  return words.length > WORDS_ON_A_CARD ? `${start} …` : start;
}

/** Returns the values of the task's main options, or else what its exercise is about. */
function taskInShort(exercise: ExerciseCard, task: Table, facts?: TaskFacts): string {
  if (!exercise.puzzle) return "";
  const hasNoOptions = facts?.isFixed && !facts.canBeDealt;
  const names = hasNoOptions ? [] : exercise.main.filter((name) => name !== "count");
  const words = fieldsNamed(exercise.fields, names).map((field) =>
    valueInShort(field, task, facts?.fields[field.name]),
  );
  const count = facts?.parts.length ?? 1;
  if (count > 1) words.push(say("tasks.parts", { count }));
  return words.filter(Boolean).join(" · ") || exercise.summary;
}

function Actions({ editing, task, taskKey: key, index, title }: Props & { title: string }) {
  const { openSheet, sheet } = editing;
  const move = (to: number) => {
    openSheet.change((now) => withTaskMoved(now, key, to));
    editing.chosen.value = { key };
  };
  const copy = () => {
    const copied = { key: newKey(), canBeDealt: editing.factsOf(key)?.canBeDealt ?? false };
    openSheet.change((now) => withTaskCopied(now, key, copied));
    editing.chosen.value = { key: copied.key };
  };
  const remove = () => {
    openSheet.change((now) => withoutTask(now, key));
    document.getElementById("panel")?.focus();
    const putBack = () => openSheet.change((now) => withTaskAt(now, index, key, task));
    toast.value = {
      text: say("start.deleted", { title }),
      action: { label: say("undo"), run: putBack },
    };
  };
  const isLast = index === sheet.keys.length - 1;
  return (
    <div class="card-actions">
      <Button
        icon={ArrowUp}
        look="quiet"
        label={say("tasks.up")}
        disabled={index === 0}
        onClick={() => move(index - 1)}
      />
      <Button
        icon={ArrowDown}
        look="quiet"
        label={say("tasks.down")}
        disabled={isLast}
        onClick={() => move(index + 1)}
      />
      <Button icon={Copy} look="quiet" onClick={copy}>
        {say("tasks.copy")}
      </Button>
      <Button icon={Trash2} look="quiet" onClick={remove}>
        {say("tasks.delete")}
      </Button>
    </div>
  );
}

export function TaskCard(props: Props) {
  const { editing, task, taskKey: key } = props;
  const card = useRef<HTMLDivElement>(null);
  const exercise = language.value.exercises.find(({ name }) => name === task.exercise);
  const facts = editing.factsOf(key);
  const hasProblem = editing.problemsOf(key).length > 0;
  const chosen = editing.chosen.value?.key === key ? editing.chosen.value : null;
  const summary = exercise?.summary ?? asText(task.exercise);
  const title = facts?.title || (exercise && !exercise.puzzle ? say("tasks.own") : summary);
  const group = asText(task.group);
  const inShort = [
    group && say("tasks.for_group", { group }),
    facts?.isPrinted === false && say("tasks.not_printed"),
    exercise && taskInShort(exercise, task, facts),
    exercise && !exercise.puzzle && firstWords(task, sheetLanguage(editing.sheet)),
  ];
  useEffect(() => {
    if (chosen) card.current?.scrollIntoView({ block: "nearest" });
  }, [chosen]);
  // Only a sheet of its own group shows what is typed into the card.
  useEffect(() => {
    if (chosen && group) editing.showGroup(group);
  }, [chosen, group]);
  // A problem opens the card. It stays open while that is put right, or it would lose the cursor.
  const [wasOpenedByProblem, setOpenedByProblem] = useState(hasProblem);
  useEffect(() => setOpenedByProblem((was) => was || hasProblem), [hasProblem]);
  useEffect(() => setOpenedByProblem((was) => was && hasProblem), [editing.chosen.value?.key]);
  const isOpen = chosen !== null || wasOpenedByProblem;
  const toggle = () => {
    setOpenedByProblem(false);
    if (chosen || !isOpen) editing.chosen.value = chosen ? null : { key };
  };
  return (
    <div ref={card} class={chosen ? "card chosen" : "card"} role="group" aria-label={title}>
      <div class="card-head" draggable>
        <button type="button" aria-expanded={isOpen} onClick={toggle}>
          <span class={facts?.number ? "number" : "number none"}>{facts?.number}</span>
          <span>
            <strong>{title}</strong>
            <span class="facts">{inShort.filter(Boolean).join(" · ")}</span>
          </span>
          {hasProblem && (
            <span class="alarm-mark" role="img" aria-label={say("tasks.has_problem")}>
              <Icon of={CircleAlert} />
            </span>
          )}
        </button>
      </div>
      {isOpen && (
        <div class="card-body">
          <TaskForm {...props} exercise={exercise}>
            <Rerolls {...props} />
          </TaskForm>
          <Actions {...props} title={title} />
        </div>
      )}
    </div>
  );
}
