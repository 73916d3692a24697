/** A choice on a task's card wins over the options that are folded away beneath it. */
import { ask } from "../engine/client";
import { fieldsNamed } from "../fields/binding";
import type { FormField } from "../protocol";
import type { OpenSheet } from "../state/openSheet";
import { filesOf, recipeOf } from "../state/sheet";
import { taskOf, withTask } from "../state/tasks";
import { toast } from "../state/toast";
import { withoutOptions } from "../state/values";
import type { Table } from "../tables";
import { say } from "../words";

/** Changes the task, then clears the folded options that rule the change out, and says so. */
export async function chooseOnCard(
  openSheet: OpenSheet,
  key: string,
  fields: FormField[],
  edit: (task: Table) => Table,
): Promise<void> {
  const sheet = openSheet.now.peek();
  const before = taskOf(sheet, key);
  if (!before) return;
  const task = edit(before);
  // The engine is asked before the change, so that it answers ahead of a preview with a problem.
  const values = { recipe: recipeOf(sheet), pupils: sheet.pupils, task };
  const reply = ask("conflictingOptions", values, filesOf(sheet));
  openSheet.change((now) => withTask(now, key, () => task));
  // If the call fails, the preview will say why.
  const { options } = await reply.catch(() => ({ options: [] }));
  const wasChangedAgain = taskOf(openSheet.now.peek(), key) !== task;
  if (!options.length || wasChangedAgain) return;
  openSheet.amend((now) => withTask(now, key, () => withoutOptions(task, options)));
  const labels = fieldsNamed(fields, options).map(({ label }) => label);
  const takeBack = () => openSheet.change((now) => withTask(now, key, () => before));
  toast.value = {
    text: say("tasks.gave_way", { settings: labels.join(", ") }),
    details: task.title || task.instructions ? [say("tasks.check_words")] : [],
    action: { label: say("undo"), run: takeBack },
  };
}
