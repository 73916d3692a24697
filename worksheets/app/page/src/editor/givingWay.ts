/** A choice on a task's card wins over the settings that are folded away beneath it. */
import type { Field, Table } from "../catalogue";
import { ask } from "../engine/client";
import { named } from "../fields/Form";
import { note } from "../state/notes";
import type { OpenSheet } from "../state/session";
import { changed } from "../state/values";
import { filesOf, recipeOf, taskOf, withTask } from "../state/work";
import { say } from "../words";

export async function choose(
  sheet: OpenSheet,
  key: string,
  fields: Field[],
  edit: (task: Table) => Table,
): Promise<void> {
  const work = sheet.now.peek();
  const before = taskOf(work, key);
  if (!before) return;
  const task = edit(before);
  const isWanted = () => taskOf(sheet.now.peek(), key) === task;
  // Asked before the change, so that the answer comes ahead of a preview with a problem.
  const asked = ask(
    "inTheWay",
    { recipe: recipeOf(work), pupils: work.pupils, task },
    filesOf(work),
  );
  sheet.change((now) => withTask(now, key, () => task));
  // If it fails, the preview will say why.
  const { options } = await asked.catch(() => ({ options: [] }));
  if (!options.length || !isWanted()) return;
  const gone = Object.fromEntries(options.map((name) => [name, undefined]));
  sheet.amend((now) => withTask(now, key, () => changed(task, gone)));
  const labels = named(fields, options).map(({ label }) => label);
  const takeBack = () => sheet.change((now) => withTask(now, key, () => before));
  note.value = {
    text: say("tasks.gave_way", { settings: labels.join(", ") }),
    details: task.title || task.instructions ? [say("tasks.check_words")] : [],
    action: { label: say("undo"), run: takeBack },
  };
}
