import { ArrowDown, ArrowUp, CircleAlert, Copy, Trash2 } from "lucide";
import { useEffect, useRef } from "preact/hooks";
import { fieldsNamed } from "../fields/Form";
import type { ExerciseCard, TaskFacts } from "../protocol";
import { newKey, withoutTask, withTaskAt, withTaskMoved } from "../state/sheet";
import { toast } from "../state/toast";
import { asText, withChanges } from "../state/values";
import type { Table } from "../tables";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { language, say } from "../words";
import type { Editing } from "./editing";
import { Rerolls } from "./Rerolls";
import { TaskForm } from "./TaskForm";

interface Props {
  editing: Editing;
  task: Table;
  taskKey: string;
  index: number;
}

/** The values of its main options, or else what the exercise is about. */
function inShort(
  { fields, main, puzzle, summary }: ExerciseCard,
  task: Table,
  facts?: TaskFacts,
): string {
  if (!puzzle) return "";
  const parts = facts?.parts.length ?? 1;
  const words = fieldsNamed(fields, facts?.isFixed && !facts.canBeDealt ? [] : main).map(
    ({ name, label, choices, ...field }) => {
      const values = asText(task[name] ?? field.default).split("..");
      const found = values.map((one) => choices.find(({ value }) => String(value) === one)?.label);
      if (name === "count" || !values[0]) return "";
      if (name === "size" && /^\d+$/.test(values[0])) return `${values[0]} × ${values[0]}`;
      if (field.widget === "integer") return `${label}: ${values[0]}`;
      return found.every(Boolean) ? found.join(" – ") : values[0].replace(/(?<=\d)x(?=\d)/, " × ");
    },
  );
  if (parts > 1) words.push(say("tasks.parts", { count: parts }));
  return words.filter(Boolean).join(" · ") || summary;
}

function Actions({ editing, task, taskKey: key, index, title }: Props & { title: string }) {
  const { openSheet, sheet } = editing;
  const move = (to: number) => {
    openSheet.change((now) => withTaskMoved(now, key, to));
    editing.chosen.value = { key };
  };
  const copy = () => {
    const own = newKey();
    // A copy gets puzzles of its own, where there are any.
    const fixed = editing.factsOf(key)?.canBeDealt ? undefined : task.fixed;
    openSheet.change((now) => withTaskAt(now, index + 1, own, withChanges(task, { fixed })));
    editing.chosen.value = { key: own };
  };
  const remove = () => {
    openSheet.change((now) => withoutTask(now, key));
    document.getElementById("panel")?.focus();
    const putBack = () =>
      openSheet.change((now) => (now.keys.includes(key) ? now : withTaskAt(now, index, key, task)));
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
        disabled={!index}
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
  useEffect(() => {
    if (chosen) card.current?.scrollIntoView({ block: "nearest" });
  }, [chosen]);
  const toggle = () => (editing.chosen.value = chosen ? null : { key });
  return (
    <div ref={card} class={chosen ? "card chosen" : "card"} role="group" aria-label={title}>
      <div class="card-head" draggable>
        <button type="button" aria-expanded={chosen !== null} onClick={toggle}>
          <span class={facts?.number ? "number" : "number none"}>{facts?.number}</span>
          <span>
            <strong>{title}</strong>
            <span class="facts">{exercise && inShort(exercise, task, facts)}</span>
          </span>
          {hasProblem && (
            <span class="alarm-mark" role="img" aria-label={say("tasks.has_problem")}>
              <Icon of={CircleAlert} />
            </span>
          )}
        </button>
      </div>
      {(chosen ?? hasProblem) && (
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
