/** A choice on a task's card wins over the settings that are folded away beneath it. */
import { ask } from "../engine/client";
import { fieldsNamed } from "../fields/Form";
import type { FormField } from "../protocol";
import type { OpenSheet } from "../state/openSheet";
import { filesOf, recipeOf, taskOf, withTask } from "../state/sheet";
import { toast } from "../state/toast";
import { withChanges } from "../state/values";
import type { Table } from "../tables";
import { say } from "../words";

export async function choose(
  openSheet: OpenSheet,
  key: string,
  fields: FormField[],
  edit: (task: Table) => Table,
): Promise<void> {
  const sheet = openSheet.now.peek();
  const before = taskOf(sheet, key);
  if (!before) return;
  const task = edit(before);
  const isWanted = () => taskOf(openSheet.now.peek(), key) === task;
  // Asked before the change, so that the answer comes ahead of a preview with a problem.
  const asked = ask(
    "conflictingOptions",
    { recipe: recipeOf(sheet), pupils: sheet.pupils, task },
    filesOf(sheet),
  );
  openSheet.change((now) => withTask(now, key, () => task));
  // If it fails, the preview will say why.
  const { options } = await asked.catch(() => ({ options: [] }));
  if (!options.length || !isWanted()) return;
  const gone = Object.fromEntries(options.map((name) => [name, undefined]));
  openSheet.amend((now) => withTask(now, key, () => withChanges(task, gone)));
  const labels = fieldsNamed(fields, options).map(({ label }) => label);
  const takeBack = () => openSheet.change((now) => withTask(now, key, () => before));
  toast.value = {
    text: say("tasks.gave_way", { settings: labels.join(", ") }),
    details: task.title || task.instructions ? [say("tasks.check_words")] : [],
    action: { label: say("undo"), run: takeBack },
  };
}
