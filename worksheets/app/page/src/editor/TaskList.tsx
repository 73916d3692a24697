import { Plus } from "lucide";
import { useState } from "preact/hooks";
import type { ExerciseCard } from "../protocol";
import { newKey } from "../state/sheet";
import { withNewTask, withTaskMoved } from "../state/tasks";
import { Button } from "../ui/Button";
import { say } from "../words";
import type { Editing } from "./editing";
import { ExerciseCatalogue } from "./ExerciseCatalogue";
import { TaskCard } from "./TaskCard";

export function TaskList({ editing }: { editing: Editing }) {
  const { sheet, openSheet } = editing;
  const [isAdding, setAdding] = useState(!sheet.keys.length && !openSheet.canUndo.value);
  const [dragged, setDragged] = useState<{ key: string; over: number } | null>(null);
  const add = (exercise: ExerciseCard) => {
    const key = newKey();
    openSheet.change((now) => withNewTask(now, key, exercise));
    editing.chosen.value = { key };
    setAdding(false);
  };
  const from = dragged ? sheet.keys.indexOf(dragged.key) : -1;
  return (
    <>
      <ol class="cards">
        {sheet.recipe.task.map((task, index) => {
          const key = sheet.keys[index] ?? "";
          const isTarget = dragged?.over === index && index !== from;
          const landing = index < from ? "goes-above" : "goes-below";
          return (
            <li
              key={key}
              class={isTarget ? landing : undefined}
              onDragStart={(event) => {
                if (event.target instanceof HTMLElement && event.target.matches(".card-head")) {
                  event.dataTransfer?.setData("application/x-task", key);
                  setDragged({ key, over: index });
                }
              }}
              onDragOver={(event) => {
                if (!dragged) return;
                event.preventDefault();
                if (dragged.over !== index) setDragged({ ...dragged, over: index });
              }}
              onDrop={() => {
                if (isTarget) openSheet.change((now) => withTaskMoved(now, dragged.key, index));
              }}
              onDragEnd={() => setDragged(null)}
            >
              <TaskCard editing={editing} task={task} taskKey={key} index={index} />
            </li>
          );
        })}
      </ol>
      <div class="panel-foot">
        <Button icon={Plus} look="wide" onClick={() => setAdding(true)}>
          {say("tasks.add")}
        </Button>
      </div>
      {isAdding && <ExerciseCatalogue onChoose={add} onClose={() => setAdding(false)} />}
    </>
  );
}
